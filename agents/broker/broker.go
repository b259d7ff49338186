// Package broker is the role that routes questions to providers, under a promise and a bond.
package broker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/job"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

const (
	// quoteLife is the longest that a client has to fund a job.
	quoteLife = 5 * time.Minute
	// A provider further down the route may cost dearestShares times a question's
	// share of the fee, and all calls together mostFees times the fee.
	dearestShares, mostFees = 4, 2
	// maxUnfunded bounds the open orders that hold no fee, as each has cost it a transaction.
	maxUnfunded = 8
)

// Broker implements agents.Role.
type Broker struct {
	agents.Idle
	*job.Book
	Board   agents.Board
	Retired func() bool
	Pricing trust.Pricing
	// Latency is the longest that it waits for one answer.
	Latency time.Duration
}

// Run implements agents.Role.
func (b Broker) Run(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	running.Go(func() { b.Attend(ctx, b.wantsWork, b.work) })
	// Every outcome teaches it a base rate, and every question refills its allowance for trials.
	for seen := map[protocol.ID]bool{}; ctx.Err() == nil; {
		changed, open := b.Board.Changed(), map[protocol.ID]bool{}
		for _, question := range b.Board.Questions() {
			open[question.ID()] = seen[question.ID()] || b.Await(question) == nil
		}
		seen = open
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
}

// Listen has a running node take its clients' calls.
func (b Broker) Listen() {
	job.Quoting.Answer(b.Swarm, b.quote)
	job.Ordering.Answer(b.Swarm, b.order)
	job.Following.Answer(b.Swarm, b.stream)
	job.Signing.Answer(b.Swarm, b.consent)
}

// afford counts a bond as a stake, beside the answers of this job and of those under way.
func (b Broker) afford(ctx context.Context, fee protocol.Money, gas uint64) error {
	room, err := b.StakeRoom()
	jobs, unread := b.Open()
	needed, unfunded := 2*fee, 0
	for _, j := range jobs {
		p, escrow := j.Promise.Body(), j.Standing.Escrow
		if b.Brokers(j) && j.Standing.Stage == chain.Unbonded && (!escrow.Holds() || escrow.Budget != p.Fee) { // one can be funded with nothing
			unfunded++
		}
		if b.Brokers(j) && j.Standing.Stage <= chain.Bonded && !j.HasDelivery() {
			needed += p.Fee
			if j.Standing.Stage == chain.Unbonded {
				needed += p.Bond
			}
		}
	}
	if unfunded >= maxUnfunded {
		return discovery.Refusal("too many of its orders are still to be funded; try again in five minutes")
	}
	if err = cmp.Or(err, unread); err == nil && fee > room {
		err = fmt.Errorf("a bond of %s would be %w, of which bonds may take half", fee, payment.ErrDailyCap)
	} else if err == nil {
		_, err = b.Afford(ctx, needed, gas)
	}
	if errors.Is(err, payment.ErrDailyCap) || errors.Is(err, chain.ErrNoFunds) || errors.Is(err, chain.ErrNoGas) {
		b.Log.Warn("turns a job down", "error", err)
		return discovery.Refusal("it cannot afford so large a job just now")
	}
	return err
}

// quote keeps nothing: the promise comes back with the order.
func (b Broker) quote(ctx context.Context, client protocol.Address, ids []protocol.ID, reply func(job.Promise)) error {
	p, err := b.plan(client, ids, protocol.MaxMoney)
	if err != nil {
		return err
	}
	brier, fee := b.Pricing.Quote(p.first, p.costs)
	if err := b.afford(ctx, fee, gasOf(len(ids))); err != nil {
		return err
	}
	now, step := b.Follower.Now(), job.Step(b.Client.Config)
	// A bond as large as the fee, and no larger, lets no client gain by picking questions that will go badly.
	promise := protocol.Promise{Client: client, Brier: brier, Fee: fee, Bond: fee, DeliverBy: now.Add(job.LongestJob), Nonce: protocol.NewNonce()}
	for _, question := range p.questions {
		promise.Questions, promise.DeliverBy = append(promise.Questions, protocol.KeyOfQuestion(question)), min(promise.DeliverBy, question.Body().Closes)
	}
	left := promise.DeliverBy.Sub(now)
	if left < job.Lead(b.Client.Config, len(ids))-step {
		return discovery.Refusal("a question closes too soon for so many answers")
	}
	promise.BondBy = now.Add(max(min(left/3, quoteLife), 6*step))
	signed, err := protocol.Sign(b.Signer, promise)
	if err != nil {
		return discovery.Refusal(err.Error())
	}
	reply(signed)
	return nil
}

// order draws the route afresh, and goes by the chain for all that the client says.
func (b Broker) order(ctx context.Context, client protocol.Address, o job.Order, reply func(struct{})) error {
	b.Taking.Lock()
	defer b.Taking.Unlock()
	promise := o.Promise.Body()
	if o.Promise.Author() != b.Self || o.Promise.Network() != b.Client.Network() || promise.Client != client {
		return discovery.Refusal("that is no promise of its own to you")
	}
	_, err := b.Get(o.Promise.ID())
	if errors.Is(err, job.ErrUnknown) {
		err = b.take(ctx, o)
	}
	if err == nil {
		reply(struct{}{})
	}
	return err
}

func (b Broker) take(ctx context.Context, o job.Order) error {
	promise, j := o.Promise.Body(), job.Job{Promise: o.Promise}
	tick, err := b.Follower.Refresh(ctx)
	if err == nil {
		j.Standing.EscrowID = o.Escrow
		j.Standing.Escrow, err = b.Client.Escrow(ctx, tick.Head, b.OnChain(j), o.Escrow)
	}
	if err != nil {
		return err
	}
	p, err := b.planToKeep(promise, o.Questions)
	if err == nil {
		err = b.afford(ctx, promise.Fee, gasOf(len(o.Questions)))
	}
	switch escrow := j.Standing.Escrow; {
	case err != nil:
		return err
	case escrow == chain.Escrow{}:
		return discovery.TryLater // our server may be behind the client's
	case !escrow.Agreed || escrow.Status != chain.Unfunded || !job.IsOn(promise, p.questions):
		return discovery.Refusal("the escrow or the questions are not those of its promise")
	case tick.Head.Time >= promise.BondBy:
		return discovery.Refusal("it has run out; hire again for a new one")
	}
	j.Route = protocol.Route{Legs: p.route.Legs, Salt: protocol.NewNonce()}
	for i := range j.Route.Legs {
		j.Route.Legs[i].Providers = append(j.Route.Legs[i].Providers, b.Self)
	}
	_, err = b.Add(j, p.questions)
	return err
}
