package sentinel

import (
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

func docketKey(question agents.Question) store.Key {
	return store.Join(store.Number(question.Body().Closes), keyOf(question))
}

// Run implements agents.Role. It dockets each followed question that names
// this sentinel as soon as it is heard of, since the board forgets it at the close.
func (s Sentinel) Run(ctx context.Context) {
	for docketed := map[protocol.ID]bool{}; ctx.Err() == nil; {
		changed, open := s.Board.Changed(), map[protocol.ID]bool{}
		for _, question := range s.Board.Questions() {
			if !docketed[question.ID()] && slices.Contains(question.Body().Sentinels, s.Signer.Address()) {
				if err := s.DB.Write(s.docket().Put(docketKey(question), question)); err != nil {
					s.Log.Error("cannot docket a question", "error", err)
					continue
				}
			}
			open[question.ID()] = true
		}
		docketed = open
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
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
			err = errors.Join(err, s.DB.Write(s.docket().Delete(docketKey(question))))
		}
	}
	return calls, err
}
