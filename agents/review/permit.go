package review

import (
	"errors"
	"fmt"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/protocol"
)

// permitLife is how long a verdict opens the gate for.
const permitLife = 10 * time.Minute

// ErrShut means that a verdict lets no money follow.
var ErrShut = errors.New("the gate is shut")

// Permit is leave to make one trade. Apart from the zero value, which is for
// none, it can only be had from another agent's verdict on that very trade.
type Permit struct {
	question agents.Question
	trade    protocol.Trade
	verdict  protocol.Signed[protocol.Verdict]
}

// PermitOf is what a review of a submission allows its trader.
func PermitOf(review protocol.Review, submission protocol.Submission, trader protocol.Address) (Permit, error) {
	verdict := review.Verdict()
	question, err := verified[protocol.Question](verdict.Network(), submission.Record)
	switch {
	case err != nil || submission.Trade == nil || review.Reasoning().Subject != submission.Subject():
		return Permit{}, fmt.Errorf("%w: the verdict is not on this trade", ErrShut)
	case verdict.Author() == trader:
		return Permit{}, fmt.Errorf("%w: the verdict is the trader's own", ErrShut)
	case !verdict.Body().Gate.Allows():
		return Permit{}, fmt.Errorf("%w: the verdict is %s", ErrShut, verdict.Body().Label)
	}
	return Permit{question, *submission.Trade, verdict}, nil
}

// Use gives what is permitted, unless that has lapsed.
func (p Permit) Use(now protocol.Time) (agents.Question, protocol.Trade, protocol.ID, error) {
	if !p.verdict.Body().Gate.Allows() || now.Sub(p.verdict.Body().Issued).Abs() > permitLife {
		return agents.Question{}, protocol.Trade{}, protocol.ID{}, fmt.Errorf("%w: there is no verdict of the last %s", ErrShut, permitLife)
	}
	return p.question, p.trade, p.verdict.ID(), nil
}
