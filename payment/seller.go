package payment

import (
	"bytes"
	"cmp"
	"context"
	"crypto/subtle"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	workTimeout = 15 * time.Second
	// settleTimeout is how long one request waits for the chain before it is
	// told that its payment is pending.
	settleTimeout = 15 * time.Second
)

var errOthersPayment = Refusal{http.StatusConflict, "this payment was made for another request or by another buyer; sign a new one"}

// Seller takes payments for services. An answer is in the journal before its
// payment is settled, and leaves only once the chain shows the money.
type Seller struct {
	follower *chain.Follower
	schemes  Schemes
	journal  *journal
	owed     owed
	log      *slog.Logger
	selling  store.Locks
}

// NewSeller takes up the journal in db.
func NewSeller(db *store.DB, follower *chain.Follower, schemes Schemes, log *slog.Logger) *Seller {
	s := &Seller{follower: follower, schemes: schemes, journal: newJournal(db, "sales", schemes), log: log}
	s.journal.onChange = func(entry Entry) { s.owed.clear(entry.Payment) }
	return s
}

// paidRequest is a request that came with a payment.
type paidRequest struct {
	seller  protocol.Address
	service Service
	terms   Terms
	body    []byte
	payload x402.Payload
	// caller is who the transport has proved the sender to be, or else zero.
	caller protocol.Address
}

// sell returns the paid entry for a request. Its error is an x402.Code if the
// payment is at fault or pending, and a Refusal if the request is.
func (s *Seller) sell(ctx context.Context, request paidRequest) (Entry, error) {
	if request.payload.Version != x402.Version {
		return Entry{}, x402.InvalidVersion
	}
	scheme, err := s.schemes.named(request.payload.Accepted.Scheme)
	if err != nil {
		return Entry{}, err
	}
	payment, err := scheme.Read(request.payload.Payload)
	if err != nil {
		return Entry{}, BadRequest(err)
	}
	entry, err := s.answer(ctx, scheme, payment, request)
	if err != nil {
		return Entry{}, err
	}
	return s.collect(ctx, scheme, entry)
}

// answer journals the one answer that a payment buys, or finds it there.
// Copies of a payment queue for the lock, so the work is done once.
func (s *Seller) answer(ctx context.Context, scheme Scheme, payment Payment, request paidRequest) (Entry, error) {
	name := store.Join(payment.Payer[:], payment.Nonce[:])
	unlock, err := s.selling.Lock(ctx, name)
	if err != nil {
		return Entry{}, err
	}
	defer unlock()
	entry, found, err := s.journal.find(name)
	if found && !request.repeats(entry, payment) {
		return Entry{}, errOthersPayment
	}
	if found || err != nil {
		return entry, err
	}

	tick := s.follower.Tick()
	entry = Entry{
		Payment: payment, Settlement: Settlement{State: Unknown}, Time: tick.Head.Time, Since: tick.Confirmed.Number,
		Peer: payment.Payer, Service: request.service.Name, Request: request.body, Payload: request.payload,
	}
	switch {
	case !scheme.Requirements(request.terms).SameDeal(request.payload.Accepted):
		return Entry{}, x402.InvalidRequirements
	case payment.PayTo != request.terms.PayTo:
		return Entry{}, x402.RecipientMismatch
	case payment.Amount != request.terms.Amount:
		return Entry{}, x402.ValueMismatch
	case !entry.receipt(request.seller).Earned(request.seller):
		return Entry{}, x402.UnboundNonce
	}
	if entry.Answer, err = s.work(ctx, scheme, payment, request); err == nil {
		err = s.journal.add(name, entry)
	}
	if err != nil {
		s.owed.clear(payment)
	}
	return entry, err
}

// work answers a request, if its payment is good.
func (s *Seller) work(ctx context.Context, scheme Scheme, payment Payment, request paidRequest) ([]byte, error) {
	work, err := request.service.Prepare(ctx, request.body)
	if err != nil {
		return nil, err
	}
	if err := scheme.Verify(ctx, request.payload.Payload); err != nil {
		return nil, err
	}
	if ahead := s.owed.add(payment); ahead > 0 {
		if funds, err := scheme.Funds(ctx, payment.Payer); err != nil || funds < ahead+payment.Amount {
			return nil, cmp.Or(err, error(x402.InsufficientFunds))
		}
	}
	ctx, cancel := context.WithTimeout(ctx, workTimeout)
	defer cancel()
	answer, err := work(ctx)
	if err == nil && (len(answer) == 0 || len(answer) > MaxAnswerSize) {
		err = fmt.Errorf("the answer has %d bytes, not 1 to %d", len(answer), MaxAnswerSize)
	}
	return answer, err
}

// repeats reports whether the request may have an entry's answer again. A
// settled payment is public, so showing it is not enough.
func (r paidRequest) repeats(entry Entry, payment Payment) bool {
	secret, shown := entry.Payload.Extensions.Identifier.Info.ID, r.payload.Extensions.Identifier.Info.ID
	knowsSecret := len(secret) >= x402.MinIdentifier && subtle.ConstantTimeCompare([]byte(secret), []byte(shown)) == 1
	return (r.caller == entry.Payer || knowsSecret) &&
		payment == entry.Payment && r.service.Name == entry.Service && bytes.Equal(r.body, entry.Request)
}

// collect waits for an entry's money. Short of proof either way, it says
// pending and never failed, as the duty goes on trying.
func (s *Seller) collect(ctx context.Context, scheme Scheme, entry Entry) (Entry, error) {
	ctx, cancel := context.WithTimeout(ctx, settleTimeout)
	defer cancel()
	err := s.follower.Until(ctx, func(tick chain.Tick) (done bool, err error) {
		if entry, err = s.journal.reconcile(ctx, entry, tick); err != nil || entry.State != Unknown {
			return true, err
		}
		return false, ignoreRevert(scheme.Settle(ctx, entry.Payload.Payload))
	})
	switch {
	case err != nil:
		if !errors.Is(err, context.Canceled) { // as when the buyer hangs up
			s.log.Warn("a sale is not settled yet", "buyer", entry.Payer, "error", err)
		}
		return entry, x402.SettlementPending
	case entry.State == Unpaid:
		return entry, x402.InvalidState
	}
	return entry, nil
}

// ignoreRevert drops the token's refusal to settle: somebody else may have
// settled first, or the payer's balance may come back. Reconciling tells.
func ignoreRevert(err error) error {
	if _, reverted := errors.AsType[chain.RevertError](err); reverted {
		return nil
	}
	return err
}

// Duty collects each journalled sale until the chain shows it paid or dead.
func (s *Seller) Duty() chain.Duty {
	return chain.Chore("collect payments", func(ctx context.Context, tick chain.Tick) error {
		unknown, err := s.journal.reconcileOpen(ctx, tick)
		for _, entry := range unknown {
			scheme, failure := s.schemes.named(entry.Payload.Accepted.Scheme)
			if failure == nil {
				failure = ignoreRevert(scheme.Settle(ctx, entry.Payload.Payload))
			}
			err = cmp.Or(err, failure)
		}
		return err
	})
}

// Reconcile brings the sales up to a tick, and sends nothing.
func (s *Seller) Reconcile(ctx context.Context, tick chain.Tick) error {
	_, err := s.journal.reconcileOpen(ctx, tick)
	return err
}

// Sales lists the newest payments taken, newest first; all if limit is 0.
func (s *Seller) Sales(limit int) ([]Entry, error) { return s.journal.latest(limit) }
