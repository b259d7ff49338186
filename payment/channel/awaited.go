package channel

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// This file is the sales whose answer waits for the chain. Only we can claim a
// voucher, so one that we give up on is unpaid for good.

// claimMargin outlasts the sending of a claim that began just before its deadline.
const claimMargin = time.Minute

// current reads an Unknown entry's channel as it is now.
func (p *Payee) current(ctx context.Context, entry payment.Entry) (view, error) {
	c, _ := p.channel(entry.Nonce)
	if c == nil {
		return view{}, fmt.Errorf("the store has no channel %s", entry.Nonce)
	}
	err := p.see(ctx, c)
	_, v := p.channel(entry.Nonce)
	return v, err
}

// deadline is ours to set, whatever life the payer gave its deposit.
func deadline(entry payment.Entry) protocol.Time { return entry.Time.Add(payment.Life) }

// Settle implements payment.Payee.
func (p *Payee) Settle(ctx context.Context, entry payment.Entry) error {
	t, err := decode(entry.Payload.Payload)
	if err != nil {
		return err
	}
	v, err := p.current(ctx, entry)
	if err != nil || p.Follower.Now() >= deadline(entry) {
		return err
	}
	if t.Deposit != nil {
		err = p.Sender.Relay(ctx, t.Terms.Payer, t.depositCall(p.Client.Config), true)
	}
	if total := t.Voucher.Total; t.revocable() && v.head.Claimed < total && total <= v.head.Balance {
		err = errors.Join(err, p.Sender.Relay(ctx, t.Terms.Payer, p.Client.Claim(t.Terms, total, total, []byte(t.Voucher.Signature)), false))
	}
	return err
}

// Carrier implements payment.Payee.
func (p *Payee) Carrier(entry payment.Entry) (tx common.Hash) {
	if t, err := decode(entry.Payload.Payload); err == nil && t.Deposit != nil {
		tx = p.Sender.Carrier(t.depositCall(p.Client.Config).Intent)
	}
	return tx
}

// Reconcile implements payment.Scheme.
func (p *Payee) Reconcile(ctx context.Context, entry payment.Entry, tick chain.Tick) (payment.Settlement, error) {
	t, err := decode(entry.Payload.Payload)
	if err != nil {
		return payment.Undecided, err
	}
	// The queue is read before the chain, as a claim leaves the one only once it is in the other.
	claiming := p.Sender == nil || p.Sender.Queued(p.Client.ClaimIntent(t.Terms))
	v, err := p.current(ctx, entry)
	got, over := v.sure(), tick.Confirmed.Time >= deadline(entry)
	if t.revocable() {
		got, over = v.claimed(), !claiming && tick.Confirmed.Time >= deadline(entry).Add(claimMargin)
	}
	switch {
	case err != nil:
		return payment.Undecided, err
	case got >= t.Voucher.Total:
		settlement := payment.Taken
		if t.Deposit != nil {
			spending, _ := p.Client.FindSpending(ctx, t.Deposit.terms().Authorization(t.Terms.Payer, entry.Nonce).Transfer, entry.Since, p.Follower.Tick().Head.Number)
			settlement.Transaction = spending.Transaction // a courtesy: the balance is the proof
		}
		return settlement, nil
	case over:
		return payment.Dead, nil
	}
	return payment.Undecided, nil
}

// Moved implements payment.Scheme.
func (p *Payee) Moved(entry payment.Entry) payment.Change {
	p.tab.Clear(entry.Payer, entry.Nonce)
	c, _ := p.channel(entry.Nonce)
	change := c.change(func(row *account) {
		if row.Awaited = 0; entry.State == payment.Paid {
			row.take(entry.Voucher.Total, entry.Voucher.Signature)
		}
	})
	change.Urgent = true // the answer is about to leave, and the deposit that backs it may not last
	return change.Then(func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.recount(c)
	})
}
