package exact

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// ErrNoFunds means that the payer's balance is below the price.
var ErrNoFunds = errors.New("not enough USDC")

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
	balance, err := p.Follower.Balance(ctx, p.Key.Address())
	if err != nil {
		return payment.Draft{}, err
	}
	if balance < deal.Amount {
		return payment.Draft{}, fmt.Errorf("%w: it takes %s and %s holds %s", ErrNoFunds, deal.Amount, p.Key.Address(), balance)
	}
	signed := signedAuthorization{Authorization: chain.Authorization{
		Transfer:    chain.Transfer{From: p.Key.Address(), To: deal.PayTo, Value: deal.Amount, Nonce: deal.Nonce()},
		ValidBefore: payment.Expiry(asked, p.Follower.Now()),
	}}
	signed.signature, err = p.Key.Sign(signed.Digest(p.Domain))
	return payment.Draft{Payment: signed.payment(), Accepted: asked, Payload: signed.encode()}, err
}

// Resend implements payment.Payer.
func (*Payer) Resend(payment.Entry) bool { return true }

// Served implements payment.Payer.
func (*Payer) Served(*payment.Entry, json.RawMessage) {}

// Failed implements payment.Payer.
func (*Payer) Failed(payment.Entry, error) {}

// Moved implements payment.Scheme.
func (*Payer) Moved(payment.Entry) payment.Change { return payment.Change{} }

// Locked implements payment.Payer.
func (*Payer) Locked() protocol.Money { return 0 }
