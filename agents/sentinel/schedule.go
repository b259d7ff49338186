package sentinel

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Schedule publishes a calendar's questions.
type Schedule struct {
	source.Calendar
	// Key names its progress.
	Key string
	// Every is how often it looks at the calendar. Time spent stopped is not made up.
	Every time.Duration
	// From is a time before which it publishes nothing.
	From protocol.Time
	// Sentinels decide those of its questions that no price does.
	Sentinels []protocol.Address
}

// progress is how far a schedule has come.
type progress struct {
	Turns int           `json:"turns"`
	Last  protocol.Time `json:"last"`
}

// following is the duty of one schedule, so that a slow feed holds up no other.
func (s Sentinel) following(place int, schedule Schedule) chain.Duty {
	table, key := store.NewTable[progress](s.DB, "sentinel/schedules"), protocol.HashText(schedule.Key).Bytes()
	var trouble error // of a turn that got only some of its questions; it stands until the next
	return chain.Duty{Name: fmt.Sprintf("publish by [[publish]] number %d", place+1), Due: func(ctx context.Context, tick chain.Tick) ([]chain.Call, error) {
		now := tick.Head.Time
		done, _, err := table.Get(key)
		if err != nil || s.Retired() || now < max(schedule.From, done.Last.Add(schedule.Every)) {
			return nil, cmp.Or(err, trouble)
		}
		var drafts []source.Draft
		if drafts, trouble = schedule.Drafts(ctx, now, done.Turns); trouble != nil && len(drafts) == 0 {
			return nil, trouble
		}
		calls, err := s.draftAll(drafts, schedule.Sentinels)
		if err == nil {
			err = s.DB.Write(table.Put(key, progress{done.Turns + 1, now}))
		}
		return calls, cmp.Or(err, trouble)
	}}
}

// eventsIn has each event's question.
func eventsIn(db *store.DB) store.Table[protocol.ID] {
	return store.NewTable[protocol.ID](db, "sentinel/events")
}

// Expire forgets the old events whose questions are no longer held.
func (s Sentinel) Expire(ctx context.Context, rule store.Retention) error {
	return eventsIn(s.DB).Expire(ctx, rule, store.NewRecords(s.DB).Has)
}

// draftAll passes over the events that have had their question, and any whose feed gave something unfit.
func (s Sentinel) draftAll(drafts []source.Draft, sentinels []protocol.Address) (calls []chain.Call, err error) {
	events := eventsIn(s.DB)
	for _, draft := range drafts {
		event := protocol.HashText(draft.Event).Bytes()
		if asked, err := events.Has(event); err != nil {
			return calls, err
		} else if asked {
			continue
		}
		question, err := s.Sign(draft.Question, sentinels)
		if err != nil {
			s.Log.Warn("passing over a question", "question", draft.Text, "error", err)
			continue
		}
		var noted []store.Op
		if draft.Event != "" {
			noted = append(noted, events.Put(event, question.ID()))
		}
		if err := s.Draft(question, noted...); err != nil {
			return calls, err
		}
		calls = append(calls, s.Client.Contracts.Register(question))
	}
	return calls, nil
}
