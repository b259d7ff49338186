// Package sentinel is the role that publishes questions, sees them decided, and sells verdicts.
package sentinel

import (
	"context"
	"log/slog"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/pyth"
	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Sentinel implements agents.Role.
type Sentinel struct {
	agents.Idle
	Self protocol.Address
	// Signer has no key in a node that only looks.
	Signer protocol.Signer
	Client *chain.Client
	DB     *store.DB
	// Follows is the publishers whose questions it will decide.
	Follows func() []protocol.Address
	// Fetch gets a published record.
	Fetch func(ctx context.Context, id protocol.ID) ([]byte, error)
	// Announce tells the swarm of a question. Repeating it is harmless.
	Announce func(ctx context.Context, question []byte) error
	// Oracle is its own knowledge of outcomes, and Prices where it gets Pyth's.
	Oracle    source.Oracle
	Prices    pyth.Feed
	Schedules []Schedule
	Reviewer  Reviewer
	// Retired, while true, stops the schedules.
	Retired func() bool
	Log     *slog.Logger
}

// Duties implements agents.Role.
func (s Sentinel) Duties() []chain.Duty {
	duties := append(s.Listening(), s.Publishing(), s.Deciding(), track.Sweep(s.Client, s.DB, track.SweptPerDay))
	for i, schedule := range s.Schedules {
		duties = append(duties, s.following(i, schedule))
	}
	return duties
}

// Listening is the chores that learn from the chain what there is to decide and to score.
func (s Sentinel) Listening() []chain.Duty {
	return []chain.Duty{
		track.WatchSeals(s.Client, s.DB, s.Self),
		{Name: "follow questions", Due: func(ctx context.Context, tick chain.Tick) ([]chain.Call, error) {
			return s.Client.WatchQuestions(s.DB, s.Follows(), s.hear).Due(ctx, tick)
		}},
		chain.Chore("read questions", s.read),
	}
}

// statesOf reads questions' states at a tick's head, and at its confirmed block.
func (s Sentinel) statesOf(ctx context.Context, tick chain.Tick, questions []agents.Question) (head, confirmed []chain.QuestionState, err error) {
	keys := make([]protocol.QuestionKey, len(questions))
	for i, question := range questions {
		keys[i] = protocol.KeyOfQuestion(question)
	}
	if head, err = s.Client.Questions(ctx, tick.Head, keys...); err == nil {
		confirmed, err = s.Client.Questions(ctx, tick.Confirmed, keys...)
	}
	return head, confirmed, err
}
