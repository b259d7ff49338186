// Package exact is x402's `exact` scheme on EVM chains: one EIP-3009
// authorization a payment, settled on chain before the answer leaves.
package exact

import (
	"context"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

// scheme is what both ends share.
type scheme struct{ payment.Parts }

// Name implements payment.Scheme.
func (scheme) Name() protocol.Scheme { return protocol.Exact }

func (s scheme) requirements(terms payment.Terms) x402.Requirements {
	asked := payment.Requirements(s.Client.Config, protocol.Exact, terms)
	asked.Extra = x402.Raw(x402.Extra{Name: s.Domain.Name, Version: s.Domain.Version})
	return asked
}

// Reconcile implements payment.Scheme. Paid takes the nonce's use and the
// matching transfer, whoever sent them. Unpaid takes a confirmed block in
// which the nonce went on something else, or that is past the expiry.
func (s scheme) Reconcile(ctx context.Context, entry payment.Entry, tick chain.Tick) (payment.Settlement, error) {
	a, err := decode(entry.Payload.Payload)
	if err != nil {
		return payment.Undecided, err
	}
	spent, err := s.Client.NonceSpent(ctx, tick.Head, a.Transfer)
	switch {
	case err != nil:
		return payment.Undecided, err
	case !spent && tick.Confirmed.Time >= a.ValidBefore:
		return payment.Dead, nil
	case !spent:
		return payment.Undecided, nil
	}
	spending, err := s.Client.FindSpending(ctx, a.Transfer, entry.Since, tick.Head.Number)
	confirmed := spending.Block <= tick.Confirmed.Number
	switch {
	case err != nil:
		return payment.Undecided, err
	case spending.Paid:
		return payment.Settlement{State: payment.Paid, Transaction: spending.Transaction, Final: confirmed}, nil
	case confirmed:
		return payment.Dead, nil
	}
	return payment.Undecided, nil
}

// redeem tells the wallet of a payment of its own that is no longer in doubt.
func (s scheme) redeem(entry payment.Entry) {
	if s.Sender != nil && entry.Payer == s.Key.Address() && entry.State != payment.Unknown {
		s.Sender.Redeem(entry.Nonce)
	}
}
