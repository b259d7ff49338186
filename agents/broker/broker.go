// Package broker is the role that routes questions to providers, under a promise and a bond.
package broker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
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

// plan is what it would do and promise on some questions now.
type plan struct {
	questions []agents.Question
	route     protocol.Route
	// first is the outlook of each question's first provider, and gas the worth of the job's.
	first []trust.Outlook
	gas   protocol.Money
	brier protocol.Score
	fee   protocol.Money
}

func (b Broker) plan(ctx context.Context, client protocol.Address, ids []protocol.ID) (p plan, _ error) {
	if b.Retired() {
		return p, discovery.Refusal("it has retired")
	}
	if len(ids) == 0 || len(ids) > protocol.MaxJobQuestions {
		return p, discovery.Refusal(fmt.Sprintf("a job has 1 to %d questions", protocol.MaxJobQuestions))
	}
	routes := map[trust.Question][]trust.Outlook{}
	for _, id := range ids {
		question, followed := b.Board.Question(id)
		q := question.Body()
		if !followed {
			return p, discovery.Refusal("a question is closed, or is not from a publisher that it follows")
		}
		if question.Author() == client || slices.Contains(q.Sentinels, client) {
			return p, discovery.Refusal("it takes no job from one who has a say in an outcome")
		}
		kind := trust.Question{Domain: q.Domain, Outcomes: len(q.Outcomes)}
		if routes[kind] == nil {
			route, err := b.Route(question)
			if routes[kind] = route; len(route) == 0 {
				return p, cmp.Or(err, error(discovery.Refusal(fmt.Sprintf("it has no provider for %s", q.Domain))))
			}
			p.addLeg(q.Domain, route)
		}
		p.questions, p.first = append(p.questions, question), append(p.first, routes[kind][0])
	}
	gas := chain.BondingGas(len(ids)) + chain.FinishingGas(len(ids))
	// The most that it could cost allows for doubled fees, and for steps that are seldom taken.
	p.gas = b.Gas.Worth(gas) / 2
	p.brier, p.fee = b.Pricing.Quote(p.first, p.gas)
	return p, b.afford(ctx, p.fee, gas)
}

func (p *plan) addLeg(domain protocol.Domain, route []trust.Outlook) {
	if p.route.Providers(protocol.HashText(domain)) == nil {
		leg := protocol.Leg{Domain: domain}
		for _, outlook := range route {
			leg.Providers = append(leg.Providers, outlook.Seller)
		}
		p.route.Legs = append(p.route.Legs, leg)
	}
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
	p, err := b.plan(ctx, client, ids)
	if err != nil {
		return err
	}
	now, step := b.Follower.Now(), job.Step(b.Client.Config)
	// A bond as large as the fee, and no larger, lets no client gain by picking questions that will go badly.
	promise := protocol.Promise{Client: client, Brier: p.brier, Fee: p.fee, Bond: p.fee, DeliverBy: now.Add(job.LongestJob), Nonce: protocol.NewNonce()}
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
	p, err := b.plan(ctx, promise.Client, o.Questions)
	switch escrow := j.Standing.Escrow; {
	case err != nil:
		return err
	case escrow == chain.Escrow{}:
		return discovery.TryLater // our server may be behind the client's
	case !escrow.Agreed || escrow.Status != chain.Unfunded || !job.IsOn(promise, p.questions):
		return discovery.Refusal("the escrow or the questions are not those of its promise")
	case tick.Head.Time >= promise.BondBy || !b.Pricing.Stands(p.first, p.gas, promise.Brier, promise.Fee):
		return discovery.Refusal("that has run out, or its providers have changed")
	}
	j.Route = protocol.Route{Legs: p.route.Legs, Salt: protocol.NewNonce()}
	for i := range j.Route.Legs {
		j.Route.Legs[i].Providers = append(j.Route.Legs[i].Providers, b.Self)
	}
	_, err = b.Add(j, p.questions)
	return err
}
