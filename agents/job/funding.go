package job

import (
	"cmp"
	"context"
	"fmt"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Afford gives the most that some gas would cost, or says why this side cannot spare that and some USDC.
func (b *Book) Afford(ctx context.Context, amount protocol.Money, gas uint64) (protocol.Money, error) {
	price, err := b.Sender.Price(ctx, gas)
	if err != nil {
		return 0, err
	}
	budget, _, err := b.Budget()
	balance, kept, unread := b.Sender.Funds(ctx)
	if b.Client.Contracts.GasIsUSDC() {
		kept += price
	}
	switch err = cmp.Or(err, unread); {
	case err != nil:
	case amount+price > budget.Left:
		err = fmt.Errorf("%s, with up to %s of gas, would be %w, of which %s is left", amount, price, payment.ErrDailyCap, budget.Left)
	case amount > balance-kept:
		err = fmt.Errorf("%w: it takes %s, and %s can spare %s", chain.ErrNoFunds, amount, b.Self, max(balance-kept, 0))
	}
	return price, err
}

// ClientGas is all that a job could take of its client's.
func ClientGas(questions int) uint64 { return chain.FundingGas + chain.FinishingGas(questions) }

// funding is the client's steps up to the bond. None of them is on its way.
func (b *Book) funding(ctx context.Context, v view) ([]chain.Call, error) {
	p := v.Promise.Body()
	if budget := v.head.Escrow.Budget; v.Refusal == "" && budget != 0 && budget != p.Fee {
		v.Refusal = fmt.Sprintf("the broker set the budget to %s, and the fee is %s", budget, p.Fee)
		if err := b.refuse(v.Job, v.Refusal); err != nil {
			return nil, err
		}
	}
	wanted := v.Refusal == "" && v.head.Escrow.Status == chain.Unfunded && v.tick.Head.Time < p.BondBy.Add(-Step(b.Client.Config)/2)
	allowed, err := b.Client.Allowance(ctx, v.tick.Head, b.Self)
	switch {
	case err != nil || (!wanted && allowed == 0):
		return nil, err
	case !wanted:
		return []chain.Call{b.Client.Contracts.Allow(0)}, nil
	case v.head.EscrowID == 0:
		return []chain.Call{v.on.Create(), b.Client.Contracts.Allow(p.Fee)}, nil
	case allowed != p.Fee:
		return []chain.Call{b.Client.Contracts.Allow(p.Fee)}, nil
	case v.head.Escrow.Agreed && v.head.Escrow.Budget == p.Fee && v.confirmed.Escrow.Budget == p.Fee: // or a reorg could have it funded with nothing
		return []chain.Call{v.on.Fund(v.head.EscrowID)}, nil
	}
	return nil, nil
}

func (b *Book) refuse(j Job, why string) error {
	return b.Update(j.Promise.ID(), func(j *Job) []store.Op { j.Refusal = cmp.Or(j.Refusal, why); return nil })
}
