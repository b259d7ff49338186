package job

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain"
)

// consentPatience is the longest that a broker waits for a signature.
const consentPatience = 10 * time.Minute

// brokering is the steps that only a job's broker can take. They are here so that changing role abandons no bond.
func (b *Book) brokering(ctx context.Context, v view) (calls []chain.Call, _ error) {
	p, now, step := v.Promise.Body(), v.tick.Head.Time, Step(b.Client.Config)
	switch opening := v.head.Stage == chain.Unbonded && v.head.Escrow.Agreed && now < p.BondBy; {
	case opening && v.head.Escrow.Status == chain.Unfunded && v.head.Escrow.Budget == 0:
		return []chain.Call{v.on.SetBudget(v.head.EscrowID, p.Fee)}, nil
	case opening && v.head.Escrow.Status == chain.Funded && v.head.Escrow.Budget == p.Fee:
		call, err := b.Sender.Bond(ctx, v.on, v.head.EscrowID, v.Route)
		if err != nil {
			return nil, err
		}
		return []chain.Call{call}, nil
	case !v.HasDelivery():
		return nil, nil
	}
	// Without a signature the answers become public, so that is put off for as long as is safe.
	lastChance := min(v.Assembled.Add(consentPatience), p.DeliverBy.Add(-max(p.DeliverBy.Sub(p.BondBy)/4, 3*step)))
	lastChance = max(lastChance, min(v.Assembled.Add(2*step), p.DeliverBy.Add(-3*step)))
	delivers := v.head.Stage == chain.Bonded && now < p.DeliverBy && (v.Signature != "" || now >= lastChance)
	if delivers {
		calls = append(calls, v.on.Deliver(v.Delivery, []byte(v.Signature)))
	}
	if v.head.Escrow.Status == chain.Funded && (delivers || v.head.Answers != (common.Hash{})) {
		calls = append(calls, v.on.Submit(v.head.EscrowID, chain.HashOfAnswers(v.Answers)))
	}
	return calls, nil
}
