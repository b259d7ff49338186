package payment

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Order is one thing to buy. Orders with the same seller, service and request
// are the same purchase, and are paid for once.
type Order struct {
	// Seller must sign the receipt.
	Seller protocol.Address
	// URL is the seller's root, before /v1/SERVICE.
	URL     string
	Service protocol.Service
	Request []byte
	// MaxPrice is the most to pay. The buyer's caps hold as well.
	MaxPrice protocol.Money
	// Terms, if known from a live offer, saves asking for a quote.
	Terms *Terms
}

func (o Order) name() store.Key {
	request := protocol.IDOf(o.Request)
	return store.Join(o.Seller[:], request[:], []byte(o.Service))
}

func (o Order) allows(price protocol.Money) error {
	if price > o.MaxPrice {
		return fmt.Errorf("the price of %s is %w, %s", price, ErrMaxPrice, o.MaxPrice)
	}
	return nil
}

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
		return fmt.Sprintf("%v; the payment of %s may still go through, and trying again will not pay twice", e.Cause, e.Entry.Amount)
	}
}

func (e UndeliveredError) Unwrap() error { return e.Cause }

// Buyer pays for answers, within caps.
type Buyer struct {
	follower *chain.Follower
	schemes  Schemes
	wire     wire
	journal  *journal
	budget   *budget
	buying   store.Locks
}

// NewBuyer takes up the journal in db. transport reaches sellers.
func NewBuyer(db *store.DB, follower *chain.Follower, network protocol.Network, schemes Schemes, transport http.RoundTripper, caps Caps) (*Buyer, error) {
	b := &Buyer{follower: follower, schemes: schemes, wire: wire{transport, network}, journal: newJournal(db, "purchases", schemes)}
	var err error
	if b.budget, err = loadBudget(caps, b.journal, follower.Now()); err != nil {
		return nil, err
	}
	b.journal.onChange = b.budget.conclude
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
	case entry.Answer == nil && entry.State == Unknown:
		err = order.allows(entry.Amount)
	}
	if err != nil {
		return Purchase{}, err
	}
	if entry.Answer == nil {
		if entry, err = b.deliver(ctx, order, entry); err != nil {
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

// Quote is what a new purchase would cost, or why Buy would refuse it. It signs nothing.
func (b *Buyer) Quote(ctx context.Context, order Order) (protocol.Money, error) {
	deal, err := b.reserve(ctx, order)
	if err == nil {
		b.budget.release(deal.Amount)
	}
	return deal.Amount, err
}

// deal is terms that we can meet.
type deal struct {
	Terms
	scheme Scheme
	asked  x402.Requirements
}

func (b *Buyer) reserve(ctx context.Context, order Order) (d deal, err error) {
	if order.Terms != nil {
		d = deal{*order.Terms, b.schemes[0], b.schemes[0].Requirements(*order.Terms)}
	} else if d, err = b.wire.quote(ctx, order, b.schemes); err != nil {
		return deal{}, err
	}
	if err := order.allows(d.Amount); err != nil {
		return deal{}, err
	}
	return d, b.budget.reserve(d.Amount, b.follower.Now())
}

// sign makes a payment, which is in the journal before anyone else can see it.
func (b *Buyer) sign(ctx context.Context, order Order) (entry Entry, err error) {
	deal, err := b.reserve(ctx, order)
	if err != nil {
		return entry, err
	}
	defer func() {
		if err != nil {
			b.budget.release(deal.Amount)
		}
	}()
	payload := x402.Payload{Version: x402.Version, Accepted: deal.asked}
	payload.Extensions.Identifier = x402.IdentifierOffer()
	payload.Extensions.Identifier.Info.ID = rand.Text()
	nonce := protocol.PaymentNonce(order.Seller, order.Service, protocol.IDOf(order.Request), saltOf(payload))
	if payload.Payload, err = deal.scheme.Sign(ctx, deal.Terms, nonce, deal.asked); err != nil {
		return entry, err
	}
	tick := b.follower.Tick()
	entry = Entry{
		Settlement: Settlement{State: Unknown}, Time: tick.Head.Time, Since: tick.Confirmed.Number,
		Peer: order.Seller, Service: order.Service, Request: order.Request, Payload: payload,
	}
	if entry.Payment, err = deal.scheme.Read(payload.Payload); err != nil {
		return entry, err
	}
	return entry, b.journal.add(order.name(), entry)
}

// deliver sends an entry's payment, and again at each block for as long as the
// seller says that it is pending and the chain does not say that it is dead.
func (b *Buyer) deliver(ctx context.Context, order Order, entry Entry) (Entry, error) {
	pendingBlocks := 0
	err := b.follower.Until(ctx, func(tick chain.Tick) (bool, error) {
		answer, receipt, failure := b.wire.pay(ctx, order, entry)
		if failure == nil {
			var err error
			entry, err = b.journal.edit(ctx, entry, func(stored *Entry) { stored.Answer, stored.Receipt = answer, receipt })
			return true, err
		}
		entry, _ = b.journal.reconcile(ctx, entry, tick) // on an error it stays as it was, for the duty
		if entry.State == Paid {
			pendingBlocks++
		}
		if errors.Is(failure, x402.SettlementPending) && entry.State != Unpaid && pendingBlocks <= maxSellerLag {
			return false, nil
		}
		return true, failure
	})
	return entry, err
}

// maxSellerLag is for how many blocks a seller may call a paid payment pending.
const maxSellerLag = 5

// Duty is Reconcile at every tick.
func (b *Buyer) Duty() chain.Duty { return chain.Chore("reconcile purchases", b.Reconcile) }

// Reconcile settles every unknown payment by looking at the chain.
func (b *Buyer) Reconcile(ctx context.Context, tick chain.Tick) error {
	_, err := b.journal.reconcileOpen(ctx, tick)
	return err
}

// Caps is what the buyer was given.
func (b *Buyer) Caps() Caps { return b.budget.caps }

// SpentSince is when the oldest of the payments in Spent was made.
func (b *Buyer) SpentSince() protocol.Time { return b.budget.since(b.follower.Now()) }

// Spent is the payments that count against the daily cap now.
func (b *Buyer) Spent() protocol.Money { return b.budget.spent(b.follower.Now()) }

// Purchases lists the newest payments made, newest first; all if limit is 0.
func (b *Buyer) Purchases(limit int) ([]Entry, error) { return b.journal.latest(limit) }
