// Package sentinel is the role that publishes questions and attests their outcomes.
package sentinel

import (
	"context"
	"log/slog"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Sentinel implements agents.Role.
type Sentinel struct {
	agents.Idle
	Signer protocol.Signer
	Client *chain.Client
	DB     *store.DB
	// Follows is the publishers on whose questions it will vote.
	Follows []protocol.Address
	// Fetch gets a published record.
	Fetch func(ctx context.Context, id protocol.ID) ([]byte, error)
	// Announce tells the swarm of a question. Repeating it is harmless.
	Announce func(ctx context.Context, question []byte) error
	// Replay gives its questions, and its own knowledge of outcomes.
	Replay    source.Replay
	Schedules []Schedule
	Log       *slog.Logger
}

// Duties implements agents.Role.
func (s Sentinel) Duties() []chain.Duty {
	return append(track.Sweep(s.Client, s.DB, s.Signer.Address()),
		s.Client.WatchQuestions(s.DB, s.Follows, s.hear),
		chain.Chore("read questions", s.read),
		chain.Duty{Name: "publish questions", Due: s.publish},
		chain.Duty{Name: "attest outcomes", Due: s.attest})
}

// statesOf reads questions' states at a block.
func (s Sentinel) statesOf(ctx context.Context, at chain.Block, questions []agents.Question) ([]chain.QuestionState, error) {
	keys := make([]protocol.QuestionKey, len(questions))
	for i, question := range questions {
		keys[i] = protocol.KeyOfQuestion(question)
	}
	return s.Client.Questions(ctx, at, keys...)
}
