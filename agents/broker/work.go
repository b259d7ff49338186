package broker

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/job"
	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// A provider is left after maxMisses in a row, and a leg after so many laps of its providers with no answer.
const maxMisses, laps = 3, 3

// longestRest is between two laps.
const longestRest = 30 * time.Second

// wantsWork waits for a confirmed bond, so the route is sealed before anything is bought.
func (b Broker) wantsWork(j job.Job) bool {
	return b.Brokers(j) && j.Standing.Stage == chain.Bonded && !j.HasDelivery() && b.Follower.Now() < j.Promise.Body().DeliverBy
}

// work buys each domain's answers side by side, and makes a delivery of those that it has in time.
func (b Broker) work(ctx context.Context, j job.Job) error {
	questions, err := b.QuestionsOf(j)
	if err != nil {
		return err
	}
	id, stop := j.Promise.ID(), j.Promise.Body().DeliverBy.Add(-4*job.Step(b.Client.Config))
	buying, cancel := b.Follower.WithDeadline(ctx, stop)
	defer cancel()
	var legs errgroup.Group
	for _, leg := range j.Route.Legs {
		legs.Go(func() error { return b.walk(buying, id, questions, leg, stop) })
	}
	if err := legs.Wait(); ctx.Err() != nil || (err != nil && b.Follower.Now() < stop) {
		return cmp.Or(ctx.Err(), err) // it goes on at the next block
	}
	if err = b.assemble(id, questions); err == nil {
		j, err = b.Get(id)
	}
	for i, answer := range j.Answers {
		if err == nil && answer.Probabilities != nil && answer.Provider != b.Self && b.Follower.Now() < questions[i].Body().Closes {
			err = b.Study(ctx, questions[i], answer.Provider)
		}
	}
	return err
}

// assemble fills the gaps with the base rate, or a client could win its fee back by adding questions that nobody
// answers. With no answer at all it delivers none, so that the bond repays the fee.
func (b Broker) assemble(id protocol.ID, questions []agents.Question) error {
	j, err := b.Get(id)
	if err != nil {
		return err
	}
	records, answered := store.NewRecords(b.DB), slices.ContainsFunc(j.Answers, func(r protocol.Routed) bool { return r.Probabilities != nil })
	var ops []store.Op
	for i, question := range questions {
		if !answered || j.Answers[i].Probabilities != nil {
			continue
		}
		base, err := b.BaseRate(question)
		filled, unsigned := protocol.Sign(b.Signer, protocol.Evidence{Estimate: protocol.NewEstimate(question.ID(), base), Source: "the base rate, as no provider answered", Observed: b.Follower.Now()})
		if err = cmp.Or(err, unsigned); err != nil {
			return err
		}
		j.Answers[i], ops = protocol.RoutedOf(protocol.OpeningOf(filled)), append(ops, records.Keep(filled.Bytes()))
		j.Calls = append(j.Calls, job.Call{Question: i, Provider: b.Self, Result: job.Answered})
	}
	delivery, err := protocol.Sign(b.Signer, protocol.Delivery{Promise: id, Route: j.Route, Answers: j.Answers})
	if err != nil {
		return err
	}
	return b.Update(id, func(stored *job.Job) []store.Op {
		stored.Answers, stored.Calls, stored.Delivery, stored.Assembled = j.Answers, j.Calls, delivery, b.Follower.Now()
		return append(ops, records.Keep(delivery.Bytes()))
	})
}

// monitor is where the calls of one leg have come to. It follows from them alone, so a restart changes nothing.
type monitor struct {
	// turns counts the providers that have been left, and drought the misses since the last answer.
	turns, drought int
	// next is the question to ask, of so many left. One that was missed comes round again.
	next, left int
}

func monitorOf(j job.Job, inLeg func(question int) bool) (m monitor) {
	last := -1
	for _, call := range j.Calls {
		if !inLeg(call.Question) {
			continue
		}
		if last, m.drought = call.Question, m.drought+1; call.Result == job.Answered {
			m.drought = 0
		} else if m.drought%maxMisses == 0 {
			m.turns++
		}
	}
	for ahead := len(j.Answers); ahead > 0; ahead-- {
		if i := (last + ahead) % len(j.Answers); inLeg(i) && j.Answers[i].Probabilities == nil {
			m.next, m.left = i, m.left+1
		}
	}
	return m
}

func (b Broker) walk(ctx context.Context, id protocol.ID, questions []agents.Question, leg protocol.Leg, stop protocol.Time) error {
	providers := leg.Providers[:len(leg.Providers)-1] // the last is the broker
	lap := maxMisses * len(providers)
	for ctx.Err() == nil {
		j, err := b.Get(id)
		m := monitorOf(j, func(i int) bool { return questions[i].Body().Domain == leg.Domain })
		if err != nil || m.left == 0 || m.drought >= max(laps*lap, m.left*len(providers)) || len(j.Calls) >= job.MaxCalls-2*len(questions) {
			return err
		}
		spare := stop.Sub(b.Follower.Now())
		if m.drought > 0 && m.drought%lap == 0 { // all have failed, and one may come back
			resume := b.Follower.Now().Add(min(spare/16, longestRest))
			err = b.Follower.Until(ctx, func(tick chain.Tick) (bool, error) { return tick.Head.Time >= resume, nil })
		}
		// A slow provider must leave time for the others, though a payment may take two steps.
		patience := min(b.Latency, max(spare/time.Duration(m.left+lap), 2*job.Step(b.Client.Config)))
		if err == nil {
			err = b.call(ctx, j, m.next, questions[m.next], providers[m.turns%len(providers)], patience)
		}
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// call notes a miss like an answer. Its error is the broker's own trouble.
func (b Broker) call(ctx context.Context, j job.Job, place int, question agents.Question, provider protocol.Address, patience time.Duration) error {
	fee, started := j.Promise.Body().Fee, time.Now()
	timed, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	answer, err := b.Order(timed, question, provider, min(dearestShares*fee/protocol.Money(len(j.Answers)), mostFees*fee-j.Spent()))
	call := job.Call{Question: place, Provider: provider, Milliseconds: time.Since(started).Milliseconds(), Price: answer.Price}
	var trouble error
	switch late := timed.Err() != nil; {
	case err == nil:
		call.Result = job.Answered
	case ctx.Err() != nil:
		trouble = ctx.Err()
	case b.MayBeOurs(ctx, provider, err): // or a minute's outage would use up its laps, and cost it the bond
		trouble = err
	case late:
		call.Result = job.Late
	case errors.Is(err, market.ErrMissed):
		call.Result = job.Failed
	default:
		trouble = err
	}
	if trouble != nil && call.Price == 0 {
		return trouble
	}
	return cmp.Or(trouble, b.Update(j.Promise.ID(), func(j *job.Job) []store.Op {
		if j.Note(call); call.Result == job.Answered {
			j.Answers[place] = protocol.RoutedOf(answer.Opening)
		}
		return nil
	}))
}
