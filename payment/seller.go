package payment

import (
	"bytes"
	"context"
	"crypto/subtle"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	// WorkTimeout is how long the work of one sale may take.
	WorkTimeout = 15 * time.Second
	// SettleTimeout is how long one request waits for the chain before it is
	// told that its payment is pending.
	SettleTimeout = 15 * time.Second
	// onlyChanceTimeout is the same for a buyer that could not prove itself on
	// a second request. It outlasts the payment that we ask for.
	onlyChanceTimeout = Life + SettleTimeout
	// MaxSaleTime bounds the handling of one request.
	MaxSaleTime = SettleTimeout + WorkTimeout + onlyChanceTimeout
)

var errOthersPayment = Refusal{http.StatusConflict, "this payment has bought an answer already, which only the same request with the same payment-identifier can fetch again"}

// Seller takes payments for services. An answer is in the journal before its
// payment is collected, and leaves only once the money is sure.
type Seller struct {
	collector
	log     *slog.Logger
	selling store.Locks
	tally   tally
	indexed store.Table[store.Key] // by answer, and then by time
	orders  store.Table[store.Key] // the latest sale of each request to each peer
}

// NewSeller takes up the journal in db. Quotes list the payees in this order.
func NewSeller(db *store.DB, follower *chain.Follower, payees []Payee, log *slog.Logger) (*Seller, error) {
	sales, err := openJournal(db, "sales", payees)
	return &Seller{
		collector: collector{Book{sales}, follower, payees}, log: log,
		indexed: store.NewCompactTable[store.Key](db, "payment/sales/answers"), orders: store.NewCompactTable[store.Key](db, "payment/sales/orders"),
	}, err
}

// Duty collects each journalled sale until it is paid or dead.
func (s *Seller) Duty() chain.Duty { return chain.Chore("collect payments", s.collect) }

// Receipts signs again the receipt of each paid sale of an indexed service's answer,
// oldest first, and reports whether another sale of it may yet be paid.
func (s *Seller) Receipts(signer protocol.Signer, answer protocol.ID) (receipts []protocol.Signed[protocol.Receipt], pending bool, err error) {
	keys, err := s.indexed.List(store.Range{Prefix: answer[:]})
	for _, key := range keys {
		entry, _, err := s.journal.entries.Get(key)
		if err != nil {
			return nil, false, err
		}
		if pending = pending || !entry.Final; entry.Final && entry.State == Paid {
			receipt, err := protocol.Sign(signer, entry.receipt(signer.Address()))
			if err != nil {
				return nil, false, err
			}
			receipts = append(receipts, receipt)
		}
	}
	return receipts, pending, err
}

// accepts is the ways in which the seller takes some terms.
func (s *Seller) accepts(service Service, terms Terms) (accepts []x402.Requirements) {
	for _, payee := range s.payees {
		if asked, offered := payee.Requirements(terms); offered {
			asked.MaxTimeoutSeconds += int(protocol.SecondsOf(slowness(service.Slow))) // the payment must outlast the work
			accepts = append(accepts, asked)
		}
	}
	return accepts
}

// sale is a request that came with a payment.
type sale struct {
	*counter
	Tender
	visit
	payee   Payee
	payload x402.Payload
	secret  x402.Secret
}

// complete returns the sale's paid entry. Its error is an x402.Code if the
// payment is at fault or pending, and a Refusal if the request is.
func (s *sale) complete(ctx context.Context) (Entry, error) {
	entry, err := s.answer(ctx)
	if err != nil || entry.Final {
		return entry, err
	}
	wait, onlyChance := SettleTimeout, s.secret == "" && s.caller != entry.Payer
	if onlyChance {
		wait = onlyChanceTimeout
	}
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	// Short of proof either way it is pending and never failed, as the duty goes on trying.
	switch entry, err = s.await(ctx, entry, onlyChance); {
	case err != nil && entry.State == Unknown:
		return entry, pendingError{s.pending(err), s.payee.Carrier(entry)}
	case err != nil:
		return entry, s.pending(err)
	case entry.State == Unpaid:
		return entry, x402.InvalidState
	}
	return entry, nil
}

// pendingError says which transaction a pending payment is in.
type pendingError struct {
	error
	transaction common.Hash
}

func (e pendingError) Unwrap() error { return e.error }

// hexOrNone writes a transaction as x402 does.
func hexOrNone(transaction common.Hash) string {
	if transaction == (common.Hash{}) {
		return ""
	}
	return transaction.Hex()
}

func (s *sale) pending(cause error) error {
	if !errors.Is(cause, context.Canceled) { // as when the buyer hangs up
		s.log.Warn("a sale is not settled yet", "buyer", s.Payer, "error", cause)
	}
	return x402.SettlementPending
}

// answer journals the one answer that a payment buys, or finds it there.
// Copies of a payment queue for the lock, so the work is done once. Until the
// journal has been read, nothing may tell the buyer that it has not paid.
func (s *sale) answer(ctx context.Context) (Entry, error) {
	name := s.name()
	unlock, err := s.selling.Lock(ctx, name)
	if err != nil {
		return Entry{}, s.pending(err)
	}
	defer unlock()
	switch earlier, found, err := s.journal.find(name); {
	case err != nil || ctx.Err() != nil:
		return Entry{}, s.pending(errors.Join(err, ctx.Err()))
	case !found || earlier.State == Unpaid:
	case s.repeats(earlier):
		return earlier, nil
	case earlier.Voucher.Total == 0: // for a spent voucher the scheme has its own reply, from which a client recovers
		return Entry{}, errOthersPayment
	}

	entry := s.journal.begin(s.follower.Tick())
	entry.Payment, entry.Peer, entry.Service, entry.Request, entry.Secret, entry.Payload = s.Payment, s.Payer, s.service.Name, s.body, s.secret, &s.payload
	if err := s.checkTerms(entry); err != nil {
		return Entry{}, err
	}
	work, err := s.service.Prepare(ctx, s.body)
	if err != nil {
		return Entry{}, err
	}
	var hold Hold
	if entry.Settlement, hold, err = s.Accept(ctx); err != nil {
		return Entry{}, s.shop.checked(ctx, err)
	}
	if s.service.Slow && s.shop.Life != nil {
		ctx = s.shop.Life() // it is dear, so a buyer that hangs up still pays, and can fetch it later
	}
	entry.Answer, err = work.run(ctx, WorkTimeout+slowness(s.service.Slow))
	if s.tally.worked(err); err == nil {
		if err = s.journal.add(name, entry, hold, s.index(entry)...); errors.Is(err, store.ErrFull) {
			err = fmt.Errorf("%w: %w", ErrCannotCollect, err)
		} else if err != nil {
			err = s.pending(err) // it may be on the disk all the same
		}
	}
	hold.release(err == nil)
	return entry, err
}

func (s *sale) index(entry Entry) (ops []store.Op) {
	if s.shop.Peers {
		ops = append(ops, s.orders.Put(orderOf(entry.Payer, entry.Service, entry.Request), entry.key()))
	}
	if s.service.Indexed {
		answer := protocol.IDOf(entry.Answer)
		ops = append(ops, s.indexed.Put(store.Join(answer[:], entry.key()), entry.key()))
	}
	return ops
}

func (s *sale) checkTerms(entry Entry) error {
	terms, seller := s.ask(s.Amount), s.shop.Signer.Address()
	offered := slices.IndexFunc(terms.accepts, func(r x402.Requirements) bool { return r.Scheme == s.Scheme })
	if offered < 0 {
		return x402.UnsupportedScheme
	}
	asked := terms.accepts[offered]
	if s.payload.Version == x402.V1 && s.payload.Accepted.Network == asked.Network {
		s.payload.Accepted = asked
	}
	switch {
	case !asked.SameDeal(s.payload.Accepted):
		return x402.InvalidRequirements
	case s.PayTo != terms.PayTo:
		return x402.RecipientMismatch
	case s.Amount != terms.Amount:
		return x402.ValueMismatch
	case s.PayTo != seller && !s.shop.SolePayee && !entry.receipt(seller).Earned(seller):
		return x402.UnboundNonce
	case s.service.Slow && s.Expires != 0 && s.Expires < s.follower.Now().Add(WorkTimeout+SlowWork+minLifeLeft):
		return x402.BadExpiry
	}
	return nil
}

func (w Work) run(ctx context.Context, timeout time.Duration) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	answer, err := w(ctx)
	if err == nil && (len(answer) == 0 || len(answer) > MaxAnswerSize) {
		err = fmt.Errorf("the answer has %d bytes, not 1 to %d", len(answer), MaxAnswerSize)
	}
	return answer, err
}

// repeats reports whether the request may have an entry's answer again. A
// settled payment is public, so showing it is not enough.
func (s *sale) repeats(entry Entry) bool {
	knowsSecret := entry.Secret != "" && subtle.ConstantTimeCompare([]byte(entry.Secret), []byte(s.secret)) == 1
	return (knowsSecret || s.caller == entry.Payer) &&
		s.Payment == entry.Payment && s.service.Name == entry.Service && bytes.Equal(s.body, entry.Request)
}

// receipt is the reply's account of a paid entry.
func (c *counter) receipt(entry Entry) (x402.SettleResponse, error) {
	receipt, err := protocol.Sign(c.shop.Signer, entry.receipt(c.shop.Signer.Address()))
	if err != nil {
		return x402.SettleResponse{}, err
	}
	settled := x402.SettleResponse{Success: true, Network: c.network, Payer: entry.Payer.Hex(), Amount: entry.Amount.Micro()}
	settled.Transaction, settled.Extensions.Receipt.Info = hexOrNone(entry.Transaction), receipt.Bytes()
	return settled, nil
}
