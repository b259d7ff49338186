package pundit

import (
	"context"
	"slices"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/protocol"
)

const (
	// maxForecasting bounds how many questions are worked on at once.
	maxForecasting = 4
	// sealBlocks is left for the seal, and leadBlocks for evidence and the seal.
	sealBlocks = 2
	leadBlocks = sealBlocks + 1
)

// attempt is how the work on one question stands.
type attempt struct {
	running  bool
	failures int
	retryAt  protocol.Time
}

type outcome struct {
	question agents.Question
	err      error
}

// Run implements agents.Role. It forecasts each open question once, and waits
// twice as long after each failure.
func (p Pundit) Run(ctx context.Context) {
	attempts, finished, running := map[protocol.ID]attempt{}, make(chan outcome), 0
	for ctx.Err() == nil {
		tick, ticked := p.Follower.Watch()
		changed := p.Board.Changed()
		questions, err := p.unanswered()
		if err != nil {
			p.Log.Error("cannot read the book", "error", err)
		}
		live := map[protocol.ID]attempt{}
		for _, question := range slices.Backward(questions) { // the first to close goes first
			a := attempts[question.ID()]
			if !a.running && a.retryAt <= tick.Head.Time && running < maxForecasting {
				a.running = true
				running++
				go func() { _, err := p.Forecast(ctx, question); finished <- outcome{question, err} }()
			}
			live[question.ID()] = a
		}
		attempts = live

		select {
		case done := <-finished:
			running--
			attempts[done.question.ID()] = p.after(attempts[done.question.ID()], done, ctx.Err() == nil)
		case <-ticked:
		case <-changed:
		case <-ctx.Done():
		}
	}
	for range running {
		<-finished
	}
}

func (p Pundit) after(a attempt, done outcome, report bool) attempt {
	const maxDoublings = 10
	if done.err != nil && a.failures == 1 && report { // the first may be only a race with gossip
		p.Log.Warn("cannot forecast", "question", done.question.Body().Text, "error", done.err)
	}
	return attempt{failures: a.failures + 1, retryAt: p.Follower.Now().Add(time.Second << min(a.failures, maxDoublings))}
}

// unanswered is the open questions that have no forecast and time enough for one.
func (p Pundit) unanswered() (questions []agents.Question, err error) {
	soonest := p.Follower.Now().Add(leadBlocks * p.Market.Client.BlockTime)
	for _, question := range p.Board.Questions() {
		answered, err := p.Book.Has(question.ID())
		if err != nil {
			return nil, err
		}
		if !answered && question.Body().Closes > soonest {
			questions = append(questions, question)
		}
	}
	return questions, nil
}
