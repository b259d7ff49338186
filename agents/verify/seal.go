package verify

import (
	"context"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// Seal checks that a forecast is the one that its author sealed before the close.
func (v Verifier) Seal(ctx context.Context, asked protocol.Signed[protocol.Question], forecast protocol.Signed[protocol.Forecast]) Check {
	return v.sealAndScore(ctx, asked, forecast)[0]
}

func (v Verifier) sealAndScore(ctx context.Context, asked protocol.Signed[protocol.Question], forecast protocol.Signed[protocol.Forecast]) []Check {
	standing, err := v.standing(ctx, asked, forecast.Author())
	closes := asked.Body().Closes
	switch {
	case err != nil:
		return []Check{seal.is(Unknown, "%v", err)}
	case standing.Question.Stage == chain.Unregistered:
		return []Check{seal.is(Fail, "its question is not on chain, so it was never sealed")}
	case !standing.Sealed() && standing.Question.Stage == chain.Open:
		return []Check{seal.is(Unknown, "its author has sealed nothing so far, and has until %s", closes)}
	case !standing.Sealed() || standing.SealedAt >= closes:
		return []Check{seal.is(Fail, "its author sealed nothing before the close")}
	case standing.Seal != protocol.SealOf(protocol.KeyOfQuestion(asked), forecast):
		return []Check{seal.is(Fail, "its author sealed a different forecast")}
	}
	return []Check{
		seal.is(Pass, "on chain since %s, %s before the close", standing.SealedAt, closes.Sub(standing.SealedAt)),
		checkScore(asked.Body(), forecast.Body(), standing),
	}
}

func checkScore(asked protocol.Question, forecast protocol.Forecast, standing chain.Standing) Check {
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
