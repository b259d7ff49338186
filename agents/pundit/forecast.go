package pundit

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// forecast buys evidence and opinions on a question, and commits to what it makes of them.
// first is when it first tried. After a failure or a crash, calling it again pays for nothing twice.
func (p *Pundit) forecast(ctx context.Context, question agents.Question, first protocol.Time) (Made, error) {
	// Evidence is wasted on a forecast that cannot be sealed.
	if err := p.Book.CanSeal(ctx, question); err != nil {
		return Made{}, err
	}
	// A seller or a model that hangs must not cost us the seal.
	working, cancel := p.Book.InTime(ctx, question)
	defer cancel()
	bought, pooled, err := p.Market.Gather(working, question)
	if err != nil && !p.canDoWithout(err, first) {
		return Made{}, err
	}
	made, err := p.compose(working, question, bought, pooled, false)
	if err = cmp.Or(ctx.Err(), err); err != nil { // a model that was cut off by our stopping gets another try
		return Made{}, err
	}
	p.Log.Info("sealing", "question", question.Body().Text, "sources", len(bought), "record", made.Forecast.ID(), "trace", made.Trace.ID())
	if row := (unreviewed{Question: question, Forecast: made.Forecast}); p.Reviewing != nil {
		if err := p.Market.DB.Write(p.unreviewed.Put(row.key(), row)); err != nil {
			return Made{}, err
		}
	}
	return made, p.Book.Commit(ctx, question, protocol.OpeningOf(made.Forecast), made.Forecast.Bytes(), made.Trace.Bytes())
}

// canDoWithout reports whether a failure to get evidence leaves the model to answer alone.
// One for want of budget does not, and nor does one so early that offers may be on their way.
func (p *Pundit) canDoWithout(err error, first protocol.Time) bool {
	const patience = 5 * time.Second
	return p.Model != nil && first.Add(patience) <= p.Board.Now() && !errors.Is(err, market.ErrPaced) && !errors.Is(err, payment.ErrDailyCap)
}

// ErrNothingOpen means that no question awaits a forecast.
var ErrNothingOpen = errors.New("no open question awaits a forecast; try again when `credence questions` shows a new one")

// Plan picks the question with the most time left that has no forecast, and
// the evidence to buy for it. It needs no key.
func (p *Pundit) Plan(ctx context.Context) (Made, error) {
	questions, err := p.answering().Unanswered()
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
	if len(questions) > 0 && p.Model != nil {
		return Made{Question: questions[0]}, nil
	}
	return Made{}, failure
}

// Once makes the forecast that Plan picks, and waits until its seal is in a block.
func (p *Pundit) Once(ctx context.Context) (Made, error) {
	made, err := p.Plan(ctx)
	if err == nil {
		made, err = p.forecast(ctx, made.Question, 0)
	}
	if err != nil {
		return Made{}, err
	}
	return made, p.Book.AwaitSeal(ctx, made.Question, p.Signer.Address())
}
