package sentinel

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// docket holds the questions that await this sentinel's vote or a price, by their close.
func (s Sentinel) docket() store.Table[agents.Question] {
	return store.NewTable[agents.Question](s.DB, "sentinel/docket")
}

// heard holds followed publishers' questions until their records are read.
// They come from the chain, as gossip has nothing for a sentinel that was
// down for as long as a question was open.
func (s Sentinel) heard() store.Table[chain.Registration] {
	return store.NewTable[chain.Registration](s.DB, "sentinel/heard")
}

func (s Sentinel) hear(r chain.Registration) store.Op { return s.heard().Put(r.Question[:], r) }

// read dockets each question heard of.
func (s Sentinel) read(ctx context.Context, tick chain.Tick) error {
	heard, err := s.heard().All()
	for _, r := range heard {
		err = cmp.Or(err, s.readOne(ctx, tick, r))
	}
	return err
}

func (s Sentinel) readOne(ctx context.Context, tick chain.Tick, r chain.Registration) error {
	states, err := s.Client.Questions(ctx, tick.Confirmed, r.Question)
	if err != nil {
		return err
	}
	ops := []store.Op{s.heard().Delete(r.Question[:])}
	if stage := states[0].Stage; stage == chain.Open || stage == chain.Closed {
		data, err := s.Fetch(ctx, r.Record)
		if err != nil {
			return err
		}
		question, err := protocol.Verify[protocol.Question](s.Client.Network(), data)
		if err == nil && protocol.KeyOfQuestion(question) == r.Question {
			ops = append(ops, s.enter(question)...)
		}
	}
	return s.DB.Write(ops...)
}

func (s Sentinel) enter(question agents.Question) []store.Op {
	if q := question.Body(); !q.ByPrice() && !slices.Contains(q.Sentinels, s.Self) {
		return nil
	}
	return []store.Op{s.docket().Put(agents.KeyByClose(question), question)}
}

// Docket enters a question that was registered before its publisher was followed.
func (s Sentinel) Docket(question agents.Question) error { return s.DB.Write(s.enter(question)...) }

// Docketed is all that it has yet to decide, open or closed, the first to close first.
func (s Sentinel) Docketed() ([]agents.Question, error) { return s.docket().All() }

// Due is the closed questions that await its vote or a price. It drops those that never will again.
func (s Sentinel) Due(ctx context.Context, tick chain.Tick) (due []agents.Question, err error) {
	closed, err := s.docket().List(store.Range{Before: store.Number(tick.Head.Time + 1)})
	if err != nil {
		return nil, err
	}
	states, confirmed, err := s.statesOf(ctx, tick, closed)
	if err != nil {
		return nil, err
	}
	for i, question := range closed {
		awaits := func(state chain.QuestionState) bool {
			return state.Stage == chain.Closed && !state.AttestedBy(question.Body(), s.Self)
		}
		if awaits(states[i]) && slices.Contains(s.Follows(), question.Author()) {
			due = append(due, question)
		} else if tick.Confirmed.Time >= question.Body().Closes && !awaits(confirmed[i]) {
			s.report(question, confirmed[i])
			err = errors.Join(err, s.DB.Write(s.docket().Delete(agents.KeyByClose(question))))
		}
	}
	return due, err
}

func (s Sentinel) report(question agents.Question, state chain.QuestionState) {
	switch q := question.Body(); state.Stage {
	case chain.Closed:
		s.Log.Info("voted; others have yet to", "question", q.Text)
	case chain.Decided, chain.Void:
		s.Log.Info("decided", "question", q.Text, "outcome", q.Label(state.Outcome))
	default:
	}
}
