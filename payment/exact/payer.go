package exact

import (
	"context"
	"encoding/json"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// Payer implements payment.Payer. It keeps nothing: the chain alone says what became of a payment.
type Payer struct{ scheme }

// NewPayer makes one.
func NewPayer(parts payment.Parts) *Payer { return &Payer{scheme{parts}} }

// Draft implements payment.Payer.
func (p *Payer) Draft(ctx context.Context, deal payment.Deal) (payment.Draft, error) {
	asked := p.requirements(deal.Terms)
	if deal.Quoted != nil {
		asked = *deal.Quoted
	}
	if _, err := payment.ExtraOf(asked); err != nil {
		return payment.Draft{}, err
	}
	signed := signedAuthorization{Authorization: chain.Authorization{
		Transfer:    chain.Transfer{From: p.Key.Address(), To: deal.PayTo, Value: deal.Amount, Nonce: deal.Nonce()},
		ValidBefore: payment.Expiry(asked, p.Follower.Now()),
	}}
	if err := p.Sender.Earmark(ctx, signed.Authorization); err != nil {
		return payment.Draft{}, err
	}
	draft := payment.Draft{Accepted: asked, Hold: payment.Hold{Release: func(journalled bool) {
		if !journalled {
			p.Sender.Redeem(signed.Nonce)
		}
	}}}
	var err error
	signed.signature, err = p.Key.Sign(signed.Digest(p.Domain))
	draft.Payment, draft.Payload = signed.payment(), signed.encode()
	return draft, err
}

// Resend implements payment.Payer.
func (*Payer) Resend(payment.Entry) bool { return true }

// Served implements payment.Payer.
func (*Payer) Served(*payment.Entry, json.RawMessage) {}

// Failed implements payment.Payer.
func (*Payer) Failed(payment.Entry, error) {}

// Moved implements payment.Scheme.
func (p *Payer) Moved(entry payment.Entry) payment.Change {
	p.redeem(entry)
	return payment.Change{}
}

// Locked implements payment.Payer.
func (*Payer) Locked() protocol.Money { return 0 }
