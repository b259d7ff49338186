package sentinel

import (
	"context"
	"errors"
	"slices"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// drafts holds signed questions until a confirmed block has registered them.
func (s Sentinel) drafts() store.Table[agents.Question] {
	return store.NewTable[agents.Question](s.DB, "sentinel/drafts")
}

// Sign names a question's sentinels, unless a price decides it. With none given, this one decides alone.
func (s Sentinel) Sign(q protocol.Question, sentinels []protocol.Address) (agents.Question, error) {
	if len(sentinels) == 0 {
		sentinels = []protocol.Address{s.Self}
	}
	if !q.ByPrice() {
		q.Sentinels = protocol.SortedAddresses(sentinels)
	}
	return protocol.Sign(s.Signer, q)
}

// Draft stores a question, and with it any other changes. From then on Publishing sees it through.
func (s Sentinel) Draft(question agents.Question, with ...store.Op) error {
	records := store.NewRecords(s.DB)
	s.Log.Info("publishing", "question", question.Body().Text, "closes", question.Body().Closes)
	return s.DB.Write(append(slices.Concat(with, s.enter(question), records.Publish(question.ID())), s.drafts().Put(agents.KeyByID(question), question), records.Keep(question.Bytes()))...)
}

// Drafts is the questions that are on their way to the chain.
func (s Sentinel) Drafts() ([]agents.Question, error) { return s.drafts().All() }

// Publishing tells the swarm of a question only once it is on chain, so that
// nobody buys evidence for a forecast that cannot be sealed.
func (s Sentinel) Publishing() chain.Duty {
	return chain.Duty{Name: "publish questions", Due: s.publish}
}

func (s Sentinel) publish(ctx context.Context, tick chain.Tick) (calls []chain.Call, err error) {
	drafts, err := s.Drafts()
	if err != nil {
		return nil, err
	}
	states, confirmed, err := s.statesOf(ctx, tick, drafts)
	if err != nil {
		return nil, err
	}
	for i, question := range drafts {
		closed := tick.Head.Time >= question.Body().Closes
		if states[i].Stage == chain.Unregistered && !closed {
			calls = append(calls, s.Client.Contracts.Register(question))
			continue
		}
		failure := s.Announce(ctx, question.Bytes())
		if failure == nil && (closed || confirmed[i].Stage != chain.Unregistered) {
			failure = s.DB.Write(s.drafts().Delete(agents.KeyByID(question)))
		}
		err = errors.Join(err, failure)
	}
	return calls, err
}
