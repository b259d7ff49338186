package sentinel

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// docket holds the questions that await this sentinel's vote, by their close.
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

// read dockets each question heard of that names this sentinel.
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
		question, err := protocol.Verify[protocol.Question](s.Signer.Network, data)
		if err == nil && protocol.KeyOfQuestion(question) == r.Question && slices.Contains(question.Body().Sentinels, s.Signer.Address()) {
			ops = append(ops, s.docket().Put(agents.KeyByClose(question), question))
		}
	}
	return s.DB.Write(ops...)
}

// attest votes only for an outcome that this sentinel has looked up itself.
// Without one it waits, and the question may go void.
func (s Sentinel) attest(ctx context.Context, tick chain.Tick) (calls []chain.Call, err error) {
	closed, err := s.docket().List(store.Range{Before: store.Number(tick.Head.Time + 1)})
	if err != nil {
		return nil, err
	}
	states, err := s.statesOf(ctx, tick.Head, closed)
	if err != nil {
		return nil, err
	}
	confirmed, err := s.statesOf(ctx, tick.Confirmed, closed)
	if err != nil {
		return nil, err
	}
	for i, question := range closed {
		awaitsVote := func(state chain.QuestionState) bool {
			return state.Stage == chain.Closed && !state.AttestedBy(question.Body(), s.Signer.Address())
		}
		if awaitsVote(states[i]) {
			outcome, failure := s.Replay.Outcome(ctx, question.Body())
			if failure == nil {
				calls = append(calls, s.Client.Contracts.Attest(question, outcome))
			} else if !errors.Is(failure, source.ErrNoAnswer) {
				err = errors.Join(err, failure)
			}
		} else if tick.Confirmed.Time >= question.Body().Closes && !awaitsVote(confirmed[i]) {
			err = errors.Join(err, s.DB.Write(s.docket().Delete(agents.KeyByClose(question))))
		}
	}
	return calls, err
}
