package source

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/credence/credence/protocol"
)

// Event is a question of the past, with what happened and what each source said.
type Event struct {
	Text     string
	Domain   protocol.Domain
	Outcomes []string
	// Subject is what Season.Find needs to find the event again.
	Subject map[string]string
	Outcome protocol.Outcome
	Answers []Answer
}

// Answer is what one source says of an event, and what it charges.
type Answer struct {
	Source        string
	Price         protocol.Money
	Probabilities protocol.Probabilities
}

// Desk is one of a season's sources.
type Desk struct {
	Name    string
	Price   protocol.Money
	Domains []protocol.Domain
}

// Season is a run of events that agents can play as if they were live.
type Season interface {
	// Event counts from 0, and never runs out.
	Event(n int) Event
	Find(subject map[string]string) (Event, bool)
	Desks() []Desk
}

// Replay answers live questions from a season.
type Replay struct{ Season }

func (r Replay) eventOf(question protocol.Question) (Event, error) {
	event, found := r.Find(question.Subject)
	if !found || !slices.Equal(event.Outcomes, question.Outcomes) {
		return Event{}, ErrUnknown
	}
	return event, nil
}

// Outcome implements Oracle.
func (r Replay) Outcome(_ context.Context, question protocol.Question) (protocol.Outcome, error) {
	event, err := r.eventOf(question)
	return event.Outcome, err
}

// Desk picks one source by name, or with none the first.
func (r Replay) Desk(name string) (ReplayDesk, error) {
	var names []string
	for _, desk := range r.Desks() {
		if desk.Name == name || name == "" {
			return ReplayDesk{desk, r}, nil
		}
		names = append(names, desk.Name)
	}
	return ReplayDesk{}, fmt.Errorf("there is no source %q; pick one of %q", name, names)
}

// ReplayDesk answers as one of a season's sources did.
type ReplayDesk struct {
	Desk
	replay Replay
}

// Estimate implements Source.
func (d ReplayDesk) Estimate(_ context.Context, brief Brief) (Reading, error) {
	event, err := d.replay.eventOf(brief.Question)
	for _, answer := range event.Answers {
		if answer.Source == d.Name {
			return Reading{Probabilities: answer.Probabilities}, nil
		}
	}
	return Reading{}, cmp.Or(err, Abstain("none was recorded"))
}

// Playlist is a Calendar that plays every Step-th event of a season, after skipping Skip.
type Playlist struct {
	Season
	Skip, Step int
	OpenFor    time.Duration
}

// Drafts implements Calendar.
func (p Playlist) Drafts(_ context.Context, now protocol.Time, turn int) ([]Draft, error) {
	event, closes := p.Event(p.Skip+turn*p.Step), now.Add(p.OpenFor)
	return []Draft{{Question: protocol.Question{
		Text: event.Text, Outcomes: event.Outcomes, Domain: event.Domain, Subject: event.Subject, Closes: closes, Deadline: closes.Add(DecideWithin),
	}}}, nil
}
