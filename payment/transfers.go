package payment

import (
	"context"
	"errors"
	"fmt"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Transfers is the operator's own moves of money out of the wallet. Each is a
// payment that we both sign and collect, so it has the same guarantees. No cap applies.
type Transfers struct {
	collector
	payer   Payer
	sending store.Locks
}

// NewTransfers takes up the journal in db. payer and payee are of one scheme.
func NewTransfers(db *store.DB, follower *chain.Follower, payer Payer, payee Payee) (*Transfers, error) {
	sent, err := openJournal(db, "transfers", []Payee{payee})
	return &Transfers{collector: collector{Book{sent}, follower, []Payee{payee}}, payer: payer}, err
}

// Duty sees each transfer through.
func (t *Transfers) Duty() chain.Duty { return chain.Chore("send money", t.collect) }

// reported is the answer of a transfer whose sender has been told that it arrived.
var reported = []byte("reported")

// Unreported is the transfer to an address that an interrupted Send left, if there is one.
func (t *Transfers) Unreported(ctx context.Context, to protocol.Address) (Entry, bool, error) {
	entry, found, err := t.journal.find(to[:])
	if !found || entry.Answer != nil {
		return entry, false, err
	}
	entry, err = t.journal.reconcile(ctx, entry, t.follower.Tick())
	return entry, err == nil && entry.State != Unpaid, err
}

// Send moves money, and waits until it is in a block. If there is an unreported
// transfer to that address it finishes that one instead, so trying again never sends twice.
func (t *Transfers) Send(ctx context.Context, terms Terms) (Purchase, error) {
	unlock, err := t.sending.Lock(ctx, terms.PayTo[:])
	if err != nil {
		return Purchase{}, err
	}
	defer unlock()
	entry, repeat, err := t.Unreported(ctx, terms.PayTo)
	if err == nil && !repeat {
		entry, err = t.sign(ctx, terms)
	}
	if err != nil {
		return Purchase{}, err
	}
	waiting, cancel := context.WithTimeout(ctx, onlyChanceTimeout)
	defer cancel()
	if entry, err = t.await(waiting, entry, true); entry.State != Paid {
		return Purchase{}, UndeliveredError{entry, errors.Join(errors.New("the transfer is not in a block"), err)}
	}
	if entry, err = t.journal.edit(entry, func(stored *Entry) { stored.Answer = reported }); err != nil {
		return Purchase{}, fmt.Errorf("%s was sent, but cannot be noted: %w", entry.Amount, err)
	}
	return Purchase{entry, repeat}, nil
}

func (t *Transfers) sign(ctx context.Context, terms Terms) (Entry, error) {
	draft, err := t.payer.Draft(ctx, Deal{Terms: terms, Nonce: protocol.NewNonce})
	if err != nil {
		return Entry{}, err
	}
	entry := t.journal.begin(t.follower.Tick())
	entry.Payment, entry.Peer = draft.Payment, terms.PayTo
	entry.Payload = &x402.Payload{Version: x402.V2, Accepted: draft.Accepted, Payload: draft.Payload}
	err = t.journal.add(terms.PayTo[:], entry, draft.Hold)
	draft.release(err == nil)
	return entry, err
}
