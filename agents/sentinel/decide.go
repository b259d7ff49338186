package sentinel

import (
	"cmp"
	"context"
	"errors"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/pyth"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// publishersTurn is for how many blocks the gas of submitting a price is left to its question's publisher.
const publishersTurn = 10

// Ruling is how a question is to be decided: by our vote for Outcome, or else by a price.
type Ruling struct {
	Call    chain.Call
	Outcome protocol.Outcome
}

// Rule looks a question's outcome or price up. Its error is source.ErrNoAnswer while there is none.
func (s Sentinel) Rule(ctx context.Context, at chain.Block, question agents.Question) (r Ruling, err error) {
	q := question.Body()
	if !q.ByPrice() {
		r.Outcome, err = s.Oracle.Outcome(ctx, q)
		r.Call = s.Client.Contracts.Attest(question, r.Outcome)
		return r, err
	}
	if at.Time <= q.Price.Time {
		return r, source.Abstain("its price is the one at %s", q.Price.Time)
	}
	price, err := s.Prices.At(ctx, q.Price.Feed, q.Price.Time)
	if err == nil {
		r.Call, err = s.Client.SubmitPrice(ctx, at, question, price.Update)
	}
	return r, err
}

// Deciding votes only for an outcome that this sentinel has looked up itself, and
// submits prices. Without either it waits, and the question may go void.
func (s Sentinel) Deciding() chain.Duty { return chain.Duty{Name: "decide questions", Due: s.decide} }

func (s Sentinel) decide(ctx context.Context, tick chain.Tick) (calls []chain.Call, err error) {
	due, err := s.Due(ctx, tick)
	for _, question := range due {
		q, ours := question.Body(), question.Author() == s.Self
		if q.ByPrice() && !ours && tick.Head.Time.Sub(q.Price.Time) < publishersTurn*s.Client.BlockTime {
			continue
		}
		switch ruling, failure := s.Rule(ctx, tick.Head, question); {
		case failure == nil:
			calls = append(calls, ruling.Call)
		case errors.Is(failure, source.ErrNoAnswer):
		case errors.Is(failure, pyth.ErrKey) && !ours: // it is only standing in
		default:
			err = cmp.Or(err, failure)
		}
	}
	return calls, err
}
