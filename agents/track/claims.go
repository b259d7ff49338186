package track

import (
	"cmp"
	"context"
	"errors"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// sellersTurn is for how many blocks after a score the gas of a refund is left to the seller.
const sellersTurn = 20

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
				return c.db.Write(done, c.stakes.note(Refund, confirmed.Question.DecidedAt, refunded[0], claim.Opening))
			case !confirmed.Stake.Refundable(tick.Confirmed.Time):
				return c.db.Write(done)
			}
			return nil
		}))
	})
}

// Duty claims the refunds that sellers have not sent, if we have the gas and they are worth it.
func (c Claims) Duty(sender *chain.Sender) chain.Duty {
	return chain.Duty{Name: "claim refunds", Due: func(ctx context.Context, tick chain.Tick) (calls []chain.Call, err error) {
		claims, err := c.All()
		err = cmp.Or(err, eachSeal(ctx, c.client, tick, claims, Claim.Ref, func(claim Claim, head, _ chain.Standing) error {
			call := c.client.Contracts.Refund(claim.Question, claim.Opening, claim.Receipt)
			due, err := c.isDue(ctx, tick.Head, sender, claim, head.Stake)
			if due && c.client.Try(ctx, call) == nil { // else the seller has just sent it
				calls = append(calls, call)
			}
			return err
		}))
		return calls, err
	}}
}

func (c Claims) isDue(ctx context.Context, head chain.Block, sender *chain.Sender, claim Claim, stake chain.Stake) (bool, error) {
	if !stake.Refundable(head.Time) {
		return false, nil
	}
	window, err := c.client.Window(ctx, head)
	if scored := stake.RefundsEnd.Add(-window); err != nil || head.Time.Sub(scored) < min(sellersTurn*c.client.BlockTime, window/2) {
		return false, err
	}
	gas, err := sender.Price(ctx, chain.RefundGas)
	if errors.Is(err, chain.ErrNoGas) {
		return false, nil
	}
	return err == nil && gas < min(claim.Receipt.Body().Amount, stake.Pool), err
}
