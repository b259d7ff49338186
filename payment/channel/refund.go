package channel

import (
	"cmp"
	"context"
	"errors"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

var errRefunding = waitError{x402.SettlementPending}

// refund gives a payer back what it has not spent, and returns once that is in a block.
func (p *Payee) refund(ctx context.Context, t payload, payTo protocol.Address) (settled x402.SettleResponse, err error) {
	if there, err := p.Client.HasChannels(ctx); !there {
		return settled, cmp.Or(err, error(x402.UnsupportedScheme))
	}
	c, leave, err := p.enter(ctx, t)
	if err != nil {
		return settled, err
	}
	defer leave()
	if t.Terms.Receiver != payTo && c.row().Total == 0 {
		return settled, x402.RecipientMismatch
	}
	if err := p.refresh(ctx, c); err != nil {
		return settled, err
	}
	if err := p.relearn(c, t); err != nil {
		return settled, err
	}
	var granted refund
	if err := p.once(ctx, c, func() (err error) { granted, err = p.grant(c, t); return err }); err != nil {
		return settled, err
	}
	call, err := p.Client.Refund(p.Key, t.Terms, granted.Amount, granted.Nonce)
	if err == nil && granted != c.row().Refund {
		err = p.Sender.Simulate(ctx, call) // one that could never land would hold up the channel for good
	}
	if errors.As(err, new(chain.RevertError)) {
		return settled, x402.BadRefundAmount
	}
	if err != nil {
		return settled, err
	}
	if granted != c.row().Refund {
		p.note(c)
		if err := c.change(func(row *account) { row.Refund, row.Sold = granted, false }).Write(p.db); err != nil {
			return settled, err
		}
		_ = p.Sender.Send(ctx, call) // from here on it is the duty's
	}
	settled = x402.SettleResponse{Success: true, Network: x402.NetworkOf(p.Client.ID), Payer: t.Terms.Payer.Hex(), Amount: granted.Amount.Micro()}
	first := p.Sender.Carrier(call.Intent)
	err = p.once(ctx, c, func() error {
		if c.head.Refunds <= granted.Nonce {
			return errRefunding
		}
		settled.Extra = x402.Raw(statement{State: stateOf(c.id, c.head, c.paid())})
		return nil
	})
	settled.Transaction = cmp.Or(p.Sender.Carrier(call.Intent), first).Hex() // it may have been repriced meanwhile
	return settled, err
}

// relearn takes a leaving payer's word that it owes more than a restored store knows. Nobody else could ever claim that money.
func (p *Payee) relearn(c *inbound, t payload) error {
	p.mu.Lock()
	forgotten := p.Forgetful && !c.row().busy() && t.Voucher.Total > c.paid() && t.Voucher.Total <= c.head.Balance
	p.mu.Unlock()
	if !forgotten {
		return nil
	}
	p.note(c)
	defer p.unhold(c)
	return c.change(func(row *account) { row.take(t.Voucher.Total, t.Voucher.Signature) }).Write(p.db)
}

// grant decides on a refund. Each costs us gas, so one of a part takes a sale since the last. The caller holds p.mu.
func (p *Payee) grant(c *inbound, t payload) (refund, error) {
	row := c.row()
	left := min(c.head.Balance, c.confirmed.Balance) - c.paid()
	switch {
	case row.Awaited > 0:
		return refund{}, errBusy
	case t.Voucher.Total != c.paid():
		return refund{}, p.mismatch(c, 0)
	case row.Refund.Amount > 0:
		return row.Refund, nil
	case c.head.Balance > c.confirmed.Balance:
		return refund{}, errUnconfirmed
	case left <= 0:
		return refund{}, x402.NothingToRefund
	case t.Amount == nil || *t.Amount >= left:
		return refund{left, c.head.Refunds}, nil
	case *t.Amount == 0 || (!row.Sold && c.head.Refunds > 0):
		return refund{}, x402.BadRefundAmount
	}
	return refund{*t.Amount, c.head.Refunds}, nil
}
