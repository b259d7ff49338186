package track

import (
	"cmp"
	"context"
	"errors"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// othersTurn is for how many blocks a buyer leaves a step's gas to the seller or the publisher.
const othersTurn = 20

// Claims is a buyer's staked answers, until each is refunded or no longer can be.
type Claims struct {
	client *chain.Client
	db     *store.DB
	stakes Stakes
	rows   store.Table[Claim]
}

// Claim is one such answer.
type Claim struct {
	Question protocol.QuestionKey              `json:"question"`
	Opening  protocol.Opening                  `json:"opening"`
	Receipt  protocol.Signed[protocol.Receipt] `json:"receipt"`
}

// Ref names its seal on chain.
func (c Claim) Ref() chain.SealRef {
	return chain.SealRef{Question: c.Question, Agent: c.Opening.Author}
}

// NewClaims takes up those in db.
func NewClaims(client *chain.Client, db *store.DB, stakes Stakes) Claims {
	return Claims{client, db, stakes, store.NewTable[Claim](db, "track/claims")}
}

// Add is the change that watches for a refund. Making it twice is harmless.
func (c Claims) Add(claim Claim) store.Op { return c.rows.Put(claim.Ref().Key(), claim) }

// All is those that may yet be refunded.
func (c Claims) All() ([]Claim, error) { return c.rows.All() }

// Watch is the chore that enters refunds in the accounts, whoever sent them.
func (c Claims) Watch() chain.Duty {
	return chain.Chore("watch for refunds", func(ctx context.Context, tick chain.Tick) error {
		claims, err := c.All()
		return cmp.Or(err, eachSeal(ctx, c.client, tick, claims, Claim.Ref, func(claim Claim, _, confirmed chain.Standing) error {
			if !confirmed.Finished() {
				return nil
			}
			done := c.rows.Delete(claim.Ref().Key())
			switch refunded, err := c.client.Refunds(ctx, tick.Confirmed, claim.Receipt); {
			case err != nil:
				return err
			case refunded[0] > 0:
				scored := confirmed.Stake.RefundsEnd.Add(-c.client.Contracts.Window) // the chain keeps no time for the refund itself
				return c.db.Write(done, c.stakes.note(Refund, scored, refunded[0], claim.Opening))
			case !confirmed.Stake.Refundable(tick.Confirmed.Time):
				return c.db.Write(done)
			}
			return nil
		}))
	})
}

// Duty claims the refunds that sellers have not sent, and has a seal scored that its
// maker and its publisher have both left. It does either only if we have the gas and the refund is worth it.
func (c Claims) Duty(sender *chain.Sender) chain.Duty {
	return chain.Duty{Name: "claim refunds", Due: func(ctx context.Context, tick chain.Tick) (calls []chain.Call, err error) {
		claims, err := c.All()
		err = cmp.Or(err, eachSeal(ctx, c.client, tick, claims, Claim.Ref, func(claim Claim, head, _ chain.Standing) error {
			due, err := c.due(ctx, tick.Head, sender, claim, head)
			calls = append(calls, due...)
			return err
		}))
		return calls, err
	}}
}

func (c Claims) due(ctx context.Context, head chain.Block, sender *chain.Sender, claim Claim, s chain.Standing) ([]chain.Call, error) {
	score, _ := s.Earned()
	abandoned := s.Scorable() && !s.Openable && score > protocol.Even(s.Question.Outcomes).Brier(s.Question.Outcome)
	if !abandoned && !s.Stake.Refundable(head.Time) {
		return nil, nil
	}
	window := c.client.Contracts.Window
	call, since, most := c.client.Contracts.Refund(claim.Question, claim.Opening, claim.Receipt), s.Stake.RefundsEnd.Add(-window), s.Stake.Pool
	if abandoned {
		call, since, most = c.client.Contracts.Score(claim.Ref()), s.Question.DecidedAt.Add(window), s.Stake.Amount/2
	}
	if head.Time.Sub(since) < min(othersTurn*c.client.BlockTime, window/2) {
		return nil, nil
	}
	switch gas, err := sender.Cost(ctx, call); {
	case err == nil && gas < min(claim.Receipt.Body().Amount, most):
		return []chain.Call{call}, nil
	case errors.Is(err, chain.ErrNoGas) || errors.As(err, new(chain.RevertError)): // as when another has just sent it
		return nil, nil
	default:
		return nil, err
	}
}
