package payment

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Order is one thing to buy. Orders with the same seller, service and request
// are the same purchase, and are paid for once.
type Order struct {
	// Seller must sign the receipt, unless it is Foreign.
	Seller protocol.Address
	// Foreign says that the seller speaks x402, but is not a Credence node.
	Foreign bool
	// URL is where it takes the request.
	URL     string
	Service protocol.Service
	Request []byte
	// MaxPrice is the most to pay. The buyer's caps hold as well.
	MaxPrice protocol.Money
	// Slow says that the service may be.
	Slow bool
	// Terms, if known from a live offer, saves asking for a quote.
	Terms *Terms

	quote *x402.PaymentRequired // set by Quote
}

func (o Order) name() store.Key {
	request := protocol.IDOf(o.Request)
	return store.Join(o.Seller[:], request[:], []byte(o.Service))
}

func (o Order) allows(price protocol.Money) error {
	if price > o.MaxPrice {
		return PriceError{price, o.MaxPrice}
	}
	return nil
}

// PriceError is ErrMaxPrice with its figures.
type PriceError struct{ Price, Max protocol.Money }

func (e PriceError) Error() string {
	return fmt.Sprintf("the price of %s is %v, %s", e.Price, ErrMaxPrice, e.Max)
}

func (PriceError) Unwrap() error { return ErrMaxPrice }

// Purchase is a delivered order.
type Purchase struct {
	Entry
	// Repeat says that an earlier call had signed the payment.
	Repeat bool
}

// UndeliveredError means that a payment was signed, and no good answer came.
// Buying the same order again resumes it, and never pays a second time.
type UndeliveredError struct {
	Entry Entry
	Cause error
}

func (e UndeliveredError) Error() string {
	switch e.Entry.State {
	case Paid:
		return fmt.Sprintf("%v; %s was paid, and trying again costs nothing more", e.Cause, e.Entry.Amount)
	case Unpaid:
		return fmt.Sprintf("%v; nothing was paid", e.Cause)
	default:
		if refusal, _ := errors.AsType[Refusal](e.Cause); refusal.Abstains() {
			return fmt.Sprintf("%v; it says that it takes nothing, and the %s that was signed for counts against the budget until it lapses; trying again will not pay twice", e.Cause, e.Entry.Amount)
		}
		return fmt.Sprintf("%v; the payment of %s may still go through, and trying again will not pay twice", e.Cause, e.Entry.Amount)
	}
}

func (e UndeliveredError) Unwrap() error { return e.Cause }

// Buyer pays for answers, within caps.
type Buyer struct {
	Book
	// Forgetful says that the journal may lack purchases, so that no quote is skipped. Set it before any use.
	Forgetful bool

	chain    chain.Config
	follower *chain.Follower
	payers   []Payer
	wire     Wire
	budget   *budget
	habits   habits
	buying   store.Locks
}

// NewBuyer takes up the journal in db. transport reaches sellers, and payers has the preferred first.
func NewBuyer(db *store.DB, on chain.Config, follower *chain.Follower, payers []Payer, transport http.RoundTripper, caps Caps) (*Buyer, error) {
	purchases, err := openJournal(db, "purchases", payers)
	if err != nil {
		return nil, err
	}
	b := &Buyer{Book: Book{purchases}, chain: on, follower: follower, payers: payers, wire: Wire{Transport: transport}}
	if b.budget, err = loadBudget(caps, b.Locked, purchases, follower.Now()); err != nil {
		return nil, err
	}
	purchases.onChange = b.budget.conclude
	return b, nil
}

// Buy gets an order's answer, with a checked receipt. Any error but an
// UndeliveredError means that this call sent no payment.
func (b *Buyer) Buy(ctx context.Context, order Order) (Purchase, error) {
	unlock, err := b.buying.Lock(ctx, order.name())
	if err != nil {
		return Purchase{}, err
	}
	defer unlock()

	entry, repeat, err := b.Find(ctx, order)
	switch {
	case err != nil:
	case !repeat:
		entry, err = b.sign(ctx, order)
		if reply, bought := asRecalled(order, err); bought {
			entry, err = b.recalled(order, reply)
			repeat = true
		}
	case entry.Answer == nil && entry.State == Unknown:
		err = order.allows(entry.Amount)
	}
	if err != nil {
		return Purchase{}, err
	}
	if entry.Answer == nil {
		if entry, err = b.deliver(ctx, order, entry, repeat); err != nil {
			return Purchase{}, UndeliveredError{entry, err}
		}
	}
	return Purchase{entry, repeat}, nil
}

// Find gives the payment that Buy would resume for an order, if there is one.
func (b *Buyer) Find(ctx context.Context, order Order) (Entry, bool, error) {
	entry, found, err := b.journal.find(order.name())
	if !found || entry.Answer != nil {
		return entry, found, err
	}
	entry, err = b.journal.reconcile(ctx, entry, b.follower.Tick())
	return entry, err == nil && entry.State != Unpaid, err
}

var errReplaced = errors.New("another purchase is taking this payment's place")

// deliver sends an entry's payment, and again at each block for as long as the
// seller says that it is pending and the chain does not say that it is dead.
func (b *Buyer) deliver(ctx context.Context, order Order, entry Entry, sentBefore bool) (Entry, error) {
	payer, err := named(b.payers, entry.Scheme)
	if err != nil {
		return entry, err
	}
	pendingBlocks, putOff := 0, false
	err = b.follower.Until(ctx, func(tick chain.Tick) (bool, error) {
		if sentBefore && !payer.Resend(entry) {
			return true, errReplaced
		}
		sentBefore = true
		served, failure := b.send(ctx, order, payer, entry)
		if failure == nil {
			entry = served
			b.habits.add(order.Seller, entry.Amount, tick.Head.Time)
			return true, nil
		}
		payer.Failed(entry, failure)
		entry, _ = b.journal.reconcile(ctx, entry, tick) // on an error it stays as it was, for the duty
		if entry.State == Paid {
			pendingBlocks++
		}
		if errors.Is(failure, x402.SettlementPending) && entry.State != Unpaid && pendingBlocks <= maxSellerLag {
			putOff = true
			return false, nil
		}
		return true, failure
	})
	if err != nil && putOff && ctx.Err() != nil {
		err = fmt.Errorf("%w: %w", ErrPutOff, err)
	}
	return entry, err
}

// ErrPutOff means that we stopped waiting for a seller that called a payment pending.
var ErrPutOff = errors.New("the seller was still settling")

// maxSellerLag is for how many blocks a seller may call a paid payment pending.
const maxSellerLag = 5

// send pays once, and journals the answer.
func (b *Buyer) send(ctx context.Context, order Order, payer Payer, entry Entry) (Entry, error) {
	answer, settled, err := Wire{b.wire.Transport, order.Slow}.Pay(ctx, order.URL, order.Request, *entry.Payload)
	if err != nil {
		return entry, err
	}
	var receipt []byte
	if entry.Answer = answer; len(answer) == 0 {
		err = errors.New("it is empty")
	} else if !order.Foreign {
		settled.Extra = nil // the receipt says what was charged
		receipt, err = b.checkReceipt(settled, entry)
	}
	if err != nil {
		return entry, fmt.Errorf("%w: %w", ErrBadReply, err)
	}
	return b.journal.edit(entry, func(stored *Entry) {
		if stored.Answer, stored.Receipt = answer, receipt; !stored.Final {
			payer.Served(stored, settled.Extra)
		}
	})
}

func (b *Buyer) checkReceipt(settled x402.SettleResponse, entry Entry) ([]byte, error) {
	data := settled.Extensions.Receipt.Info
	if data == nil {
		return nil, errors.New("it has no PAYMENT-RESPONSE header with a receipt")
	}
	entry.Transaction = common.HexToHash(settled.Transaction) // only the chain can vouch for this
	if _, err := protocol.Expect(b.chain.Network(), entry.Peer, entry.receipt(entry.Peer), data); err != nil {
		return nil, errors.New("its receipt is not the seller's for this payment and answer")
	}
	return data, nil
}

// Duty reconciles at every tick.
func (b *Buyer) Duty() chain.Duty {
	return chain.Chore("reconcile purchases", func(ctx context.Context, tick chain.Tick) error {
		b.habits.forget(tick.Head.Time)
		return b.Reconcile(ctx, tick)
	})
}

// Caps is what the buyer was given.
func (b *Buyer) Caps() Caps { return b.budget.caps }

// SpentSince is when the oldest of the payments in Spent was made.
func (b *Buyer) SpentSince() protocol.Time { return b.budget.since(b.follower.Now()) }

// Spent is the payments that count against the daily cap now.
func (b *Buyer) Spent() protocol.Money { return b.budget.spent(b.follower.Now()) }

// Locked is what waits in channels, and counts against the daily cap too.
func (b *Buyer) Locked() (sum protocol.Money) {
	for _, payer := range b.payers {
		sum += payer.Locked()
	}
	return sum
}
