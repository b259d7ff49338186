package pundit

import (
	"context"
	"errors"
	"fmt"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/protocol"
)

// Made is a forecast, with the evidence behind it.
type Made struct {
	Question agents.Question
	Forecast protocol.Signed[protocol.Forecast]
	Bought   []market.Answer
}

// Forecast buys evidence and opinions on a question, pools it, and commits to the result.
// After a failure or a crash, calling it again pays for nothing twice.
func (p Pundit) Forecast(ctx context.Context, question agents.Question) (Made, error) {
	// Evidence is wasted on a forecast that cannot be sealed.
	if err := p.Book.CanSeal(ctx, question); err != nil {
		return Made{}, err
	}
	// A seller that hangs must not cost us the seal.
	gathering, cancel := p.Follower.WithDeadline(ctx, question.Body().Closes.Add(-sealBlocks*p.Market.Client.BlockTime))
	defer cancel()
	bought, pooled, err := p.Market.Gather(gathering, question)
	if err != nil {
		return Made{}, err
	}
	trace := protocol.Trace{Question: question.ID(), Method: "the base rate, moved by each source as far as its record warrants", Nonce: protocol.NewNonce()}
	for _, answer := range bought {
		if market.ServiceOf(answer.Seller) == protocol.OpinionService {
			trace.Opinions = append(trace.Opinions, answer.Opinion)
			continue
		}
		if web := answer.Seller.Web; web != nil { // it signs nothing, so we vouch for what it said
			heard := protocol.Evidence{Estimate: protocol.NewEstimate(question.ID(), answer.Probabilities), Source: "bought on the web from " + web.Name, Observed: p.Follower.Now()}
			if answer.Evidence, err = protocol.Sign(p.Signer, heard); err != nil {
				return Made{}, err
			}
		}
		trace.Evidence = append(trace.Evidence, answer.Evidence)
	}
	signedTrace, err := protocol.Sign(p.Signer, trace)
	if err != nil {
		return Made{}, err
	}
	forecast, err := protocol.Sign(p.Signer, protocol.Forecast{
		Estimate: protocol.NewEstimate(question.ID(), pooled), Reason: reason(len(bought)), Trace: signedTrace.ID(),
	})
	if err != nil {
		return Made{}, err
	}
	p.Log.Info("sealing", "question", question.Body().Text, "sources", len(bought))
	return Made{question, forecast, bought}, p.Book.Commit(ctx, question, forecast, signedTrace)
}

// reason becomes public, so it names no supplier.
func reason(sources int) string {
	switch sources {
	case 0:
		return "The base rate: no source on sale was worth its price."
	case 1:
		return "Rests on one paid source."
	}
	return fmt.Sprintf("Pools %d paid sources, each weighted by its record.", sources)
}

// ErrNothingOpen means that no question awaits a forecast.
var ErrNothingOpen = errors.New("no open question awaits a forecast; try again when `credence questions` shows a new one")

// Plan picks the question with the most time left that has no forecast, and
// the evidence to buy for it. It needs no key.
func (p Pundit) Plan(ctx context.Context) (Made, error) {
	questions, err := p.unanswered()
	if err != nil {
		return Made{}, err
	}
	failure := ErrNothingOpen
	for _, question := range questions {
		var plan []market.Answer
		if plan, failure = p.Market.Plan(ctx, question); !errors.Is(failure, market.ErrNoSellers) {
			return Made{Question: question, Bought: plan}, failure
		}
	}
	return Made{}, failure
}

// Once makes the forecast that Plan picks, and waits until its seal is in a block.
func (p Pundit) Once(ctx context.Context) (Made, error) {
	made, err := p.Plan(ctx)
	if err == nil {
		made, err = p.Forecast(ctx, made.Question)
	}
	if err != nil {
		return Made{}, err
	}
	return made, p.Book.AwaitSeal(ctx, made.Question, p.Signer.Address())
}
