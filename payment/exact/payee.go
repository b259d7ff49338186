package exact

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/x402"
)

// sharingBlocks is for how long a payment may share a transaction. One that is
// still unpaid then goes alone, so that no bad neighbour can hold it up twice.
const sharingBlocks = 3

// Payee implements payment.Payee.
type Payee struct {
	scheme
	facilitator *Facilitator
	tab         payment.Tab
}

// NewPayee makes one that settles through a facilitator or, if that is nil, with its own gas.
func NewPayee(parts payment.Parts, facilitator *Facilitator) *Payee {
	return &Payee{scheme: scheme{parts}, facilitator: facilitator}
}

// Requirements implements payment.Payee.
func (p *Payee) Requirements(terms payment.Terms) (x402.Requirements, bool) {
	return p.requirements(terms), true
}

// Read implements payment.Payee.
func (p *Payee) Read(payload x402.Payload) (payment.Tender, error) {
	a, err := decode(payload.Payload)
	return payment.Tender{Payment: a.payment(), Expires: a.ValidBefore, Accept: func(ctx context.Context) (payment.Settlement, payment.Hold, error) {
		err := p.verify(ctx, a)
		if err == nil {
			err = p.tab.Add(ctx, p.Follower, a.From, a.Nonce, a.Value)
		}
		return payment.Undecided, payment.Hold{Release: func(journalled bool) {
			if !journalled {
				p.tab.Clear(a.From, a.Nonce)
			}
		}}, err
	}}, err
}

// verify leaves the signature to the token, by simulating the very call that
// settles it, so the two cannot disagree. That also covers smart wallets.
func (p *Payee) verify(ctx context.Context, a signedAuthorization) (err error) {
	if !payment.GoodExpiry(a.ValidBefore, p.Follower.Now()) {
		return x402.BadExpiry
	}
	if p.facilitator == nil {
		err = p.Sender.Vet(ctx, a.From, p.call(a))
	} else if err = p.Client.Try(ctx, p.call(a)); err == nil {
		err = p.facilitator.verify(ctx, p.forFacilitator(a))
	}
	if revert, ok := errors.AsType[chain.RevertError](err); ok {
		return codeOf(revert)
	}
	return err
}

func codeOf(revert chain.RevertError) x402.Code {
	for words, code := range map[string]x402.Code{
		"invalid signature": x402.InvalidSignature,
		"exceeds balance":   x402.InsufficientFunds,
		"used or canceled":  x402.NonceUsed,
		"not yet valid":     x402.NotYetValid,
		"is expired":        x402.BadExpiry,
	} {
		if strings.Contains(revert.Reason, words) {
			return code
		}
	}
	return x402.SimulationFailed
}

func (p *Payee) call(a signedAuthorization) chain.Call {
	return p.Client.Contracts.Settle(a.Authorization, a.signature)
}

// forFacilitator leaves out what is none of its business: the buyer's secret, and what was bought.
func (p *Payee) forFacilitator(a signedAuthorization) x402.Payload {
	return x402.Payload{Version: x402.V2, Accepted: p.requirements(a.payment().Terms), Payload: a.encode()}
}

// Settle implements payment.Payee.
func (p *Payee) Settle(ctx context.Context, entry payment.Entry) error {
	a, err := decode(entry.Payload.Payload)
	head := p.Follower.Tick().Head
	switch {
	case err != nil || head.Time >= a.ValidBefore:
		return err
	case p.facilitator != nil:
		return p.facilitator.settle(ctx, entry.Serial, p.forFacilitator(a), head.Number)
	}
	return p.Sender.Relay(ctx, a.From, p.call(a), head.Number <= entry.Since+p.Client.Confirmations+sharingBlocks)
}

// Carrier implements payment.Payee.
func (p *Payee) Carrier(entry payment.Entry) (tx common.Hash) {
	if p.facilitator != nil {
		return p.facilitator.carrier(entry.Serial)
	}
	if a, err := decode(entry.Payload.Payload); err == nil {
		tx = p.Sender.Carrier(p.call(a).Intent)
	}
	return tx
}

// Moved implements payment.Scheme.
func (p *Payee) Moved(entry payment.Entry) payment.Change {
	p.tab.Clear(entry.Payer, entry.Nonce)
	if p.redeem(entry); p.facilitator != nil {
		p.facilitator.conclude(entry)
	}
	return payment.Change{}
}

// Extra implements payment.Payee.
func (*Payee) Extra(payment.Entry) json.RawMessage { return nil }
