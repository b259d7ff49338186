package verify

import (
	"context"
	"fmt"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// Seal checks that a record is the one that its author sealed before the close, and gives the stake behind it.
func (v Verifier) Seal(ctx context.Context, asked protocol.Signed[protocol.Question], record protocol.Opening) (Check, protocol.Money) {
	standing, err := v.standing(ctx, asked, record.Author)
	if err != nil {
		return seal.is(Unknown, "%v", err), 0
	}
	return checkSeal(asked, record, standing)[0], standing.Stake.Amount
}

// sealAndScore has nothing to say against evidence with no seal, which needs none.
func (v Verifier) sealAndScore(ctx context.Context, asked protocol.Signed[protocol.Question], record protocol.Opening, needed bool) []Check {
	if asked.Body().AdHoc {
		return []Check{seal.is(Skipped, "the question is ad hoc, so no answer to it is sealed or scored")}
	}
	switch standing, err := v.standing(ctx, asked, record.Author); {
	case err != nil:
		return []Check{seal.is(Unknown, "%v", err)}
	case !needed && !standing.Sealed():
		return nil
	default:
		return checkSeal(asked, record, standing)
	}
}

func checkSeal(asked protocol.Signed[protocol.Question], record protocol.Opening, standing chain.Standing) []Check {
	closes := asked.Body().Closes
	switch {
	case standing.Question.Stage == chain.Unregistered:
		return []Check{seal.is(Fail, "its question is not on chain, so it was never sealed")}
	case !standing.Sealed() && standing.Question.Stage == chain.Open:
		return []Check{seal.is(Unknown, "its author has sealed nothing so far, and has until %s", closes)}
	case !standing.Sealed() || standing.SealedAt >= closes:
		return []Check{seal.is(Fail, "its author sealed nothing before the close")}
	case standing.Seal != record.Seal(protocol.KeyOfQuestion(asked)):
		return []Check{seal.is(Fail, "its author sealed a different forecast")}
	}
	staked := ""
	if stake := standing.Stake; stake.Forfeited > 0 {
		staked = fmt.Sprintf("; it forfeited %s of a stake of %s, and has refunded %s", stake.Forfeited, stake.Amount, stake.Refunded)
	} else if stake.Amount > 0 {
		staked = ", with a stake of " + stake.Amount.String()
	}
	return []Check{
		seal.is(Pass, "on chain since %s, %s before the close%s", standing.SealedAt, closes.Sub(standing.SealedAt), staked),
		checkScore(asked.Body(), record.Estimate, standing),
	}
}

func checkScore(asked protocol.Question, forecast protocol.Estimate, standing chain.Standing) Check {
	switch stage := standing.Question.Stage; {
	case stage == chain.Void:
		return score.is(Skipped, "the question is void, so it is not scored")
	case stage != chain.Decided:
		return score.is(Skipped, "the question is not decided yet")
	}
	outcome, brier := asked.Label(standing.Question.Outcome), forecast.Probabilities.Brier(standing.Question.Outcome)
	switch {
	case !standing.Scored:
		return score.is(Skipped, "the outcome is %q, for a Brier of %s that is not on chain yet", outcome, brier)
	case !standing.Opened:
		return score.is(Pass, "never opened, so the chain gives it the worst Brier, %s, in place of %s", standing.Score, brier)
	case standing.Score != brier:
		return score.is(Fail, "the chain gives Brier %s, but its probabilities score %s", standing.Score, brier)
	}
	return score.is(Pass, "the outcome is %q; Brier %s, on chain and recomputed", outcome, brier)
}
