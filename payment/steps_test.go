package payment_test

import (
	"context"
	"encoding/json"
	"sync/atomic"
	"time"

	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/x402"
)

// A step is a moment in a purchase at which a test may end one side's life.
type step string

// The buyer's steps, and then the seller's.
const (
	drafted  step = "drafted"  // signed, and not yet journalled
	recorded step = "recorded" // journalled, and not yet sent
	answered step = "answered" // the answer has come, and is not yet journalled
	stored   step = "stored"   // the answer is journalled, and waits for the next sync

	accepted   step = "accepted"   // the payment is verified and held
	worked     step = "worked"     // the answer is made
	journalled step = "journalled" // and is on disk with the payment
	submitted  step = "submitted"  // the transaction is out
	collected  step = "collected"  // the journal shows the money
	replying   step = "replying"   // the answer is about to leave
)

type steppingPayer struct {
	payment.Payer
	step func(step)
}

func (p steppingPayer) Draft(ctx context.Context, deal payment.Deal) (payment.Draft, error) {
	draft, err := p.Payer.Draft(ctx, deal)
	if err == nil {
		p.step(drafted)
		draft.Hold = thenStep(draft.Hold, p.step, recorded)
	}
	return draft, err
}

func (p steppingPayer) Served(entry *payment.Entry, extra json.RawMessage) {
	p.step(answered)
	p.Payer.Served(entry, extra)
}

// thenStep takes a step once a hold's payment is journalled.
func thenStep(hold payment.Hold, take func(step), next step) payment.Hold {
	return payment.Hold{Record: hold.Record, Release: func(written bool) {
		if written {
			take(next)
		}
		if hold.Release != nil {
			hold.Release(written)
		}
	}}
}

type steppingPayee struct {
	payment.Payee
	step func(step)
}

func (p steppingPayee) Read(payload x402.Payload) (payment.Tender, error) {
	tender, err := p.Payee.Read(payload)
	accept := tender.Accept
	tender.Accept = func(ctx context.Context) (payment.Settlement, payment.Hold, error) {
		settlement, hold, err := accept(ctx)
		if err == nil {
			p.step(accepted)
		}
		return settlement, thenStep(hold, p.step, journalled), err
	}
	return tender, err
}

func (p steppingPayee) Settle(ctx context.Context, entry payment.Entry) error {
	err := p.Payee.Settle(ctx, entry)
	if err == nil {
		p.step(submitted)
	}
	return err
}

func (p steppingPayee) Moved(entry payment.Entry) payment.Change {
	return p.Payee.Moved(entry).Then(func() { p.step(collected) })
}

func (p steppingPayee) Extra(entry payment.Entry) json.RawMessage {
	p.step(replying)
	return p.Payee.Extra(entry)
}

// inStep holds each of so many purchases until all are drafted, so that none finds a channel that another is opening.
func inStep(purchases int64) func(step) {
	var arrived atomic.Int64
	all := make(chan struct{})
	return func(at step) {
		if at != drafted {
			return
		}
		if arrived.Add(1) == purchases {
			close(all)
		}
		select {
		case <-all:
		case <-time.After(chaintest.Patience): // one has failed, and says why
		}
	}
}
