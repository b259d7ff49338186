package track

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/protocol"
)

const (
	// maxAnswering bounds how many questions are worked on at once.
	maxAnswering = 4
	// sealBlocks is left for the seal, and leadBlocks for evidence and the seal.
	sealBlocks = 2
	leadBlocks = sealBlocks + 1
)

// attempt is how the work on one question stands.
type attempt struct {
	running  bool
	failures int
	first    protocol.Time
	retryAt  protocol.Time
}

type outcome struct {
	question agents.Question
	err      error
}

// Answering is an agent's work on the open questions in some domains, or in all if none is named.
type Answering struct {
	*Book
	Board   agents.Board
	Domains []protocol.Domain
}

// InTime is a context that ends while there is still time to seal on a question.
func (b *Book) InTime(ctx context.Context, question agents.Question) (context.Context, context.CancelFunc) {
	return b.Follower.WithDeadline(ctx, question.Body().Closes.Add(-sealBlocks*b.Client.BlockTime))
}

// Run has answer commit to each question once. It is told when it first
// tried that one, and waits twice as long after each failure.
func (w Answering) Run(ctx context.Context, answer func(ctx context.Context, question agents.Question, first protocol.Time) error) {
	attempts, finished, running := map[protocol.ID]attempt{}, make(chan outcome), 0
	for ctx.Err() == nil {
		tick, ticked := w.Follower.Watch()
		changed := w.Board.Changed()
		questions, err := w.Unanswered()
		if err != nil {
			w.Log.Error("cannot read the book", "error", err)
		}
		live := map[protocol.ID]attempt{}
		for _, question := range slices.Backward(questions) { // the first to close goes first
			a := attempts[question.ID()]
			if !a.running && a.retryAt <= tick.Head.Time && running < maxAnswering {
				a.running, a.first = true, cmp.Or(a.first, tick.Head.Time)
				running++
				go func() { finished <- outcome{question, answer(ctx, question, a.first)} }()
			}
			live[question.ID()] = a
		}
		attempts = live

		select {
		case done := <-finished:
			running--
			attempts[done.question.ID()] = w.after(attempts[done.question.ID()], done, ctx.Err() == nil)
		case <-ticked:
		case <-changed:
		case <-ctx.Done():
		}
	}
	for range running {
		<-finished
	}
}

func (w Answering) after(a attempt, done outcome, report bool) attempt {
	const maxDoublings = 10
	w.lastFailure.Store(&done.err)
	if done.err != nil && a.failures == 1 && report && !errors.Is(done.err, source.ErrNoAnswer) { // the first may be only a race with gossip
		w.Log.Warn("no answer to seal", "question", done.question.Body().Text, "error", done.err)
	}
	return attempt{first: a.first, failures: a.failures + 1, retryAt: w.Follower.Now().Add(time.Second << min(a.failures, maxDoublings))}
}

// LastFailure is why the last try at an answer to seal failed, if it did.
func (b *Book) LastFailure() string {
	if failure := b.lastFailure.Load(); failure != nil && *failure != nil {
		return (*failure).Error()
	}
	return ""
}

// Unanswered is those of the questions that have no answer and time enough for one.
func (w Answering) Unanswered() (questions []agents.Question, err error) {
	soonest := w.Follower.Now().Add(leadBlocks * w.Client.BlockTime)
	for _, question := range w.Board.Questions() {
		answered, err := w.entries.Has(agents.KeyByID(question))
		if err != nil {
			return nil, err
		}
		if !answered && question.Body().Closes > soonest && question.Body().Domain.Among(w.Domains) {
			questions = append(questions, question)
		}
	}
	return questions, nil
}
