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

// A provider is left after maxMisses in a row, and a leg after so many laps of its providers.
const maxMisses, laps = 3, 3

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
		legs.Go(func() error { return b.walk(buying, id, questions, leg) })
	}
	if err := legs.Wait(); ctx.Err() != nil || (err != nil && b.Follower.Now() < stop) {
		return cmp.Or(ctx.Err(), err) // it goes on at the next block
	}
	if j, err = b.Get(id); err != nil {
		return err
	}
	if !slices.ContainsFunc(j.Answers, func(r protocol.Routed) bool { return r.Probabilities != nil }) {
		return errors.New("no provider has answered, so there is nothing to deliver")
	}
	delivery, err := protocol.Sign(b.Signer, protocol.Delivery{Promise: id, Route: j.Route, Answers: j.Answers})
	if err != nil {
		return err
	}
	err = b.Update(id, func(j *job.Job) []store.Op {
		j.Delivery, j.Assembled = delivery, b.Follower.Now()
		return []store.Op{store.NewRecords(b.DB).Keep(delivery.Bytes())}
	})
	for i, answer := range j.Answers {
		if err == nil && answer.Probabilities != nil && b.Follower.Now() < questions[i].Body().Closes {
			err = b.Study(ctx, questions[i], answer.Provider)
		}
	}
	return err
}

// monitor is where the calls of one leg have come to. It follows from them alone, so a restart changes nothing.
type monitor struct {
	// turns counts the providers that have been left, and misses those in a row of the present one.
	turns, misses int
	// next is the question to ask, or -1 if all are answered. One that was missed comes round again.
	next int
}

func monitorOf(j job.Job, inLeg func(question int) bool) (m monitor) {
	last := -1
	for _, call := range j.Calls {
		if !inLeg(call.Question) {
			continue
		}
		if last, m.misses = call.Question, m.misses+1; call.Result == job.Answered {
			m.misses = 0
		} else if m.misses == maxMisses {
			m.turns, m.misses = m.turns+1, 0
		}
	}
	for ahead := range len(j.Answers) {
		if m.next = (last + 1 + ahead) % len(j.Answers); inLeg(m.next) && j.Answers[m.next].Probabilities == nil {
			return m
		}
	}
	m.next = -1
	return m
}

func (b Broker) walk(ctx context.Context, id protocol.ID, questions []agents.Question, leg protocol.Leg) error {
	for ctx.Err() == nil {
		j, err := b.Get(id)
		m := monitorOf(j, func(i int) bool { return questions[i].Body().Domain == leg.Domain })
		if err != nil || m.next < 0 || m.turns >= laps*len(leg.Providers) || len(j.Calls) > job.MaxCalls-len(j.Route.Legs) {
			return err
		}
		if lap := m.turns / len(leg.Providers); lap > 0 && m.misses == 0 && m.turns%len(leg.Providers) == 0 && j.Calls[len(j.Calls)-1].Result != job.Answered {
			now := b.Follower.Now()
			resume := now.Add(j.Promise.Body().DeliverBy.Sub(now) / 8) // all have failed, and one may come back
			err = b.Follower.Until(ctx, func(tick chain.Tick) (bool, error) { return tick.Head.Time >= resume, nil })
		}
		if err == nil {
			err = b.call(ctx, j, m.next, questions[m.next], leg.Providers[m.turns%len(leg.Providers)])
		}
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// call notes a miss like an answer. Its error is the broker's own trouble.
func (b Broker) call(ctx context.Context, j job.Job, place int, question agents.Question, provider protocol.Address) error {
	fee, started := j.Promise.Body().Fee, time.Now()
	timed, cancel := context.WithTimeout(ctx, b.Latency)
	defer cancel()
	answer, err := b.Order(timed, question, provider, min(dearestShares*fee/protocol.Money(len(j.Answers)), mostFees*fee-j.Spent()))
	call := job.Call{Question: place, Provider: provider, Result: job.Answered, Milliseconds: time.Since(started).Milliseconds(), Price: answer.Price}
	switch {
	case err == nil:
	case ctx.Err() != nil:
		return ctx.Err()
	case timed.Err() != nil:
		call.Result = job.Late
	case errors.Is(err, market.ErrMissed):
		call.Result = job.Failed
	default:
		return err
	}
	return b.Update(j.Promise.ID(), func(j *job.Job) []store.Op {
		if j.Calls = append(j.Calls, call); call.Result == job.Answered {
			j.Answers[place] = protocol.RoutedOf(answer.Opening)
		}
		return nil
	})
}
