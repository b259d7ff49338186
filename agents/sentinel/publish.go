package sentinel

import (
	"context"
	"errors"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// decideWithin is how long after its close an undecided question turns void.
const decideWithin = 7 * 24 * time.Hour

// Schedule plays a season's events as questions, one at a time.
type Schedule struct {
	Every, OpenFor time.Duration
	// From is a time before which it publishes nothing.
	From protocol.Time
	// It plays every Step-th event, after skipping Skip.
	Skip, Step int
	// Sentinels decide its questions.
	Sentinels []protocol.Address
}

// progress is how far a schedule has come.
type progress struct {
	Played int           `json:"played"`
	Last   protocol.Time `json:"last"`
}

// drafts holds signed questions until a confirmed block has registered them.
func (s Sentinel) drafts() store.Table[agents.Question] {
	return store.NewTable[agents.Question](s.DB, "sentinel/drafts")
}

// publish tells the swarm of a question only once it is on chain, so that
// nobody buys evidence for a forecast that cannot be sealed.
func (s Sentinel) publish(ctx context.Context, tick chain.Tick) (calls []chain.Call, err error) {
	for i, schedule := range s.Schedules {
		if err := s.draft(store.Number(int64(i)), schedule, tick.Head.Time); err != nil {
			return nil, err
		}
	}
	drafts, err := s.drafts().All()
	if err != nil {
		return nil, err
	}
	states, err := s.statesOf(ctx, tick.Head, drafts)
	if err != nil {
		return nil, err
	}
	confirmed, err := s.statesOf(ctx, tick.Confirmed, drafts)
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

// draft signs a schedule's next question, if it is due. Time spent stopped is not made up.
func (s Sentinel) draft(key store.Key, schedule Schedule, now protocol.Time) error {
	table := store.NewTable[progress](s.DB, "sentinel/schedules")
	done, _, err := table.Get(key)
	if err != nil || now < max(schedule.From, done.Last.Add(schedule.Every)) {
		return err
	}
	event, closes := s.Replay.Event(schedule.Skip+done.Played*schedule.Step), now.Add(schedule.OpenFor)
	question, err := protocol.Sign(s.Signer, protocol.Question{
		Text: event.Text, Outcomes: event.Outcomes, Domain: event.Domain, Subject: event.Subject,
		Closes: closes, Deadline: closes.Add(decideWithin), Sentinels: protocol.SortedAddresses(schedule.Sentinels),
	})
	if err != nil {
		return err
	}
	records := store.NewRecords(s.DB)
	s.Log.Info("publishing", "question", event.Text, "closes", closes)
	return s.DB.Write(table.Put(key, progress{done.Played + 1, now}), s.drafts().Put(agents.KeyByID(question), question),
		records.Keep(question.Bytes()), records.Publish(question.ID()))
}
