// Package source is where questions, evidence and outcomes come from: a
// recorded panel, or a simulation.
package source

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/credence/credence/protocol"
)

// ErrNoAnswer means that a source has nothing to say on a question.
var ErrNoAnswer = errors.New("the source has no answer to that question")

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
		return Event{}, ErrNoAnswer
	}
	return event, nil
}

// Outcome is what happened.
func (r Replay) Outcome(_ context.Context, question protocol.Question) (protocol.Outcome, error) {
	event, err := r.eventOf(question)
	return event.Outcome, err
}

// Desk picks one source by name.
func (r Replay) Desk(name string) (ReplayDesk, error) {
	var names []string
	for _, desk := range r.Desks() {
		if desk.Name == name {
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

// Estimate is the source's probabilities, or ErrNoAnswer.
func (d ReplayDesk) Estimate(_ context.Context, question protocol.Question) (protocol.Probabilities, error) {
	event, err := d.replay.eventOf(question)
	if err != nil {
		return nil, err
	}
	for _, answer := range event.Answers {
		if answer.Source == d.Name {
			return answer.Probabilities, nil
		}
	}
	return nil, ErrNoAnswer
}

var footballOutcomes = []string{"home", "draw", "away"}
