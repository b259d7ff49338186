// Package exact is x402's `exact` scheme on EVM chains: one EIP-3009
// authorization a payment, which the seller settles with its own gas.
package exact

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

// Name is the scheme's name on the wire.
const Name = "exact"

const (
	// Life is how long a payment that we ask for stays good.
	Life = time.Minute
	// maxSignedLife bounds how long a seller can keep our budget in doubt.
	maxSignedLife = 5 * time.Minute
	// minLifeLeft is the specification's time to get a payment into a block.
	minLifeLeft = 6 * time.Second
	// maxLifeLeft bounds how long a buyer can keep a sale in doubt.
	maxLifeLeft = 2 * maxSignedLife
)

// ErrNoFunds means that the payer's balance is below the price.
var ErrNoFunds = errors.New("not enough USDC")

// Scheme implements payment.Scheme.
type Scheme struct {
	client   *chain.Client
	follower *chain.Follower
	key      *protocol.Key
	sender   *chain.Sender
	domain   protocol.SigningDomain
	extra    json.RawMessage
}

// New makes the scheme for the token that signs under domain. Without a
// domain, key and sender, it can still read and reconcile.
func New(client *chain.Client, follower *chain.Follower, domain protocol.SigningDomain, key *protocol.Key, sender *chain.Sender) *Scheme {
	extra, _ := json.Marshal(map[string]string{"name": domain.Name, "version": domain.Version}) // strings always marshal
	return &Scheme{client: client, follower: follower, key: key, sender: sender, domain: domain, extra: extra}
}

// Requirements implements payment.Scheme.
func (s *Scheme) Requirements(terms payment.Terms) x402.Requirements {
	return x402.Requirements{
		Scheme: Name, Network: x402.NetworkOf(s.domain.Chain), Asset: s.domain.Contract.Hex(),
		Amount: terms.Amount.Micro(), PayTo: terms.PayTo.Hex(), MaxTimeoutSeconds: int(Life / time.Second), Extra: s.extra,
	}
}

// Sign implements payment.Scheme. It binds the signature to the token that we
// know, whatever domain the seller names.
func (s *Scheme) Sign(ctx context.Context, terms payment.Terms, nonce common.Hash, asked x402.Requirements) (json.RawMessage, error) {
	balance, err := s.Funds(ctx, s.key.Address())
	if err != nil {
		return nil, err
	}
	if balance < terms.Amount {
		return nil, fmt.Errorf("%w: the price is %s and %s holds %s", ErrNoFunds, terms.Amount, s.key.Address(), balance)
	}
	life := min(max(asked.MaxTimeoutSeconds, 0), int(maxSignedLife/time.Second))
	signed := signedAuthorization{Authorization: chain.Authorization{
		Transfer:    chain.Transfer{From: s.key.Address(), To: terms.PayTo, Value: terms.Amount, Nonce: nonce},
		ValidBefore: s.follower.Now() + protocol.Time(life),
	}}
	if signed.signature, err = s.key.Sign(signed.Digest(s.domain)); err != nil {
		return nil, err
	}
	return signed.encode()
}

// Funds implements payment.Scheme.
func (s *Scheme) Funds(ctx context.Context, payer protocol.Address) (protocol.Money, error) {
	tick, err := s.follower.Refresh(ctx)
	if err != nil {
		return 0, err
	}
	return s.client.Balance(ctx, tick.Head, payer)
}

// Read implements payment.Scheme.
func (s *Scheme) Read(payload json.RawMessage) (payment.Payment, error) {
	a, err := decode(payload)
	return payment.Payment{Terms: payment.Terms{Amount: a.Value, PayTo: a.To}, Payer: a.From, Nonce: a.Nonce}, err
}

// Verify implements payment.Scheme. It leaves the signature to the token, by
// simulating the very call that Settle sends, so the two cannot disagree.
func (s *Scheme) Verify(ctx context.Context, payload json.RawMessage) error {
	a, err := decode(payload)
	if err != nil {
		return x402.InvalidPayload
	}
	if now := s.follower.Now(); a.ValidBefore < now.Add(minLifeLeft) || a.ValidBefore > now.Add(maxLifeLeft) {
		return x402.BadExpiry
	}
	err = s.sender.Simulate(ctx, s.client.Contracts.Settle(a.Authorization, a.signature))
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

// Settle implements payment.Scheme.
func (s *Scheme) Settle(ctx context.Context, payload json.RawMessage) error {
	a, err := decode(payload)
	if err != nil {
		return err
	}
	return s.sender.Send(ctx, s.client.Contracts.Settle(a.Authorization, a.signature))
}

// Reconcile implements payment.Scheme. Paid takes the nonce's use and the
// matching transfer, whoever sent them. Unpaid takes a confirmed block in
// which the nonce went on something else, or that is past the expiry.
func (s *Scheme) Reconcile(ctx context.Context, payload json.RawMessage, since uint64, tick chain.Tick) (payment.Settlement, error) {
	unknown, unpaid := payment.Settlement{State: payment.Unknown}, payment.Settlement{State: payment.Unpaid, Final: true}
	a, err := decode(payload)
	if err != nil {
		return unknown, err
	}
	spent, err := s.client.NonceSpent(ctx, tick.Head, a.Transfer)
	switch {
	case err != nil:
		return unknown, err
	case !spent && tick.Confirmed.Time >= a.ValidBefore:
		return unpaid, nil
	case !spent:
		return unknown, nil
	}
	spending, err := s.client.FindSpending(ctx, a.Transfer, since, tick.Head.Number)
	confirmed := spending.Block <= tick.Confirmed.Number
	switch {
	case err != nil:
		return unknown, err
	case spending.Paid:
		return payment.Settlement{State: payment.Paid, Transaction: spending.Transaction, Final: confirmed}, nil
	case confirmed:
		return unpaid, nil
	}
	return unknown, nil
}
