package market

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	// maxPlans bounds how often Gather turns to other sellers. In a crowd it goes on while it has no answer, and keeps to a draw of drawSize.
	maxPlans, drawSize = 3, 16
	// A pundit's opinion is waited for during at most maxWaitBlocks, and at
	// most waitShare of the time that the question has left.
	maxWaitBlocks, waitShare = 10, 0.4
)

// ErrPaced means that a question is passed over so that the budget lasts.
var ErrPaced = errors.New("spending is ahead of the pace at which the budget lasts the day")

// ErrUntried means that a question is passed over as only unproven sellers
// seem worth buying, and they have had their allowance.
var ErrUntried = errors.New("no seller is proven yet and the allowance for trials is used up; it comes back with each question")

// gathering is the buying for one forecast.
type gathering struct {
	*Market
	question agents.Question
	// waitUntil is when to stop waiting for opinions that are not sealed yet.
	waitUntil protocol.Time
	tried     []Offer
	answers   []Answer
	// draw is set once a crowd has failed us.
	draw []Offer
}

func (m *Market) newGathering(question agents.Question) *gathering {
	now := m.Follower.Now()
	wait := min(maxWaitBlocks*m.Client.BlockTime, time.Duration(waitShare*float64(question.Body().Closes.Sub(now))))
	return &gathering{Market: m, question: question, waitUntil: now.Add(max(wait, time.Second))}
}

// Plan is what Gather would start by buying, at the offered prices. It changes nothing.
func (m *Market) Plan(ctx context.Context, question agents.Question) ([]Answer, error) {
	g := m.newGathering(question)
	sellers, err := g.sellers(ctx)
	if err != nil {
		return nil, err
	}
	learnt, err := m.trust.read(authors(sellers))
	if err != nil {
		return nil, err
	}
	picks, _, err := g.pick(learnt, sellers)
	plan := make([]Answer, len(picks))
	for i, pick := range picks {
		plan[i] = Answer{Seller: pick.Seller, Price: pick.Price}
	}
	return plan, err
}

// Gather buys the evidence and opinions that trust picks, and pools what has
// come by the time that ctx ends. It fails only if it wanted some and got none.
// Called again, it starts from what was ordered before.
func (m *Market) Gather(ctx context.Context, question agents.Question) ([]Answer, protocol.Probabilities, error) {
	g := m.newGathering(question)
	m.gatherings.Add(1)
	defer m.gatherings.Add(-1)
	ordered, err := m.ordered(ctx, question.ID())
	if err = cmp.Or(err, m.Await(question)); err != nil {
		return nil, nil, err
	}
	var failure error
	if len(ordered) > 0 {
		resumed := make([]Choice, len(ordered))
		for i, seller := range ordered {
			resumed[i].Seller = seller
		}
		failure = g.buyAll(ctx, resumed)
	}
	for plans, short := 0, len(ordered) == 0 || failure != nil; short && (plans < maxPlans || (g.draw != nil && len(g.answers) == 0)) && ctx.Err() == nil; plans++ {
		picks, err := g.commit(ctx, plans == maxPlans-1)
		if err == nil {
			err = g.buyAll(ctx, picks)
		}
		failure, short = cmp.Or(failure, err), err != nil && len(picks) > 0
	}
	if err := cmp.Or(failure, ctx.Err()); len(g.answers) == 0 && err != nil {
		return nil, nil, err
	}
	learnt, answers, err := m.see(question, g.answers)
	if err != nil {
		return nil, nil, err
	}
	return g.answers, learnt.Pool(questionOf(question), answers), nil
}

// sellers is whom we have yet to try. An answer that must be sealed is on the shelf once it
// is, or for a while if it is evidence or its pundit drew a lower lot than we did on this
// question. So pundits wait for each other in one direction only.
func (g *gathering) sellers(ctx context.Context) ([]Offer, error) {
	sellers, key, head := g.selling(g.question.Body()), protocol.KeyOfQuestion(g.question), g.Follower.Tick().Head
	sealed, err := g.sealedOn(ctx, g.question, sellers)
	if err != nil {
		return nil, err
	}
	available := func(o Offer) bool {
		awaited := head.Time < g.waitUntil && (!isPundit(o) || trust.Lot(o.Author(), key[:]) < trust.Lot(g.Self, key[:]))
		return !isSealed(o) || sealed[o.Author()] || awaited
	}
	if sellers = slices.DeleteFunc(sellers, func(o Offer) bool { return !available(o) || among(g.tried, o) }); len(sellers) == 0 {
		return nil, ErrNoSellers
	}
	if sellers = slices.DeleteFunc(sellers, g.aboveCap); len(sellers) == 0 {
		return nil, fmt.Errorf("every source's price is %w, %s", payment.ErrPaymentCap, g.Buyer.Caps().PerPayment)
	}
	return preferring(sellers, func(o Offer) bool { return !g.isResting(o) }), nil
}

// preferring is the sellers that pass a test or, if none does, all of them.
func preferring(sellers []Offer, test func(Offer) bool) []Offer {
	if passed := slices.DeleteFunc(slices.Clone(sellers), func(o Offer) bool { return !test(o) }); len(passed) > 0 {
		return passed
	}
	return sellers
}

func (g *gathering) pick(learnt *trust.Map, sellers []Offer) ([]Choice, trust.Budget, error) {
	budget, err := g.forecastBudget()
	if err != nil {
		return nil, budget, err
	}
	q, id, terms := questionOf(g.question), g.question.ID(), learnt.Paced(g.Worth, budget, g.Follower.Now())
	choices, err := g.judge(learnt, q.Domain, id[:], sellers, sellersOf(g.answers), func(shelf, held []trust.Offer) []trust.Choice {
		return learnt.Plan(q, shelf, held, terms)
	})
	// A forecast made blind for want of money would only spoil our record.
	starved := terms.PacedWorth < terms.Worth || slices.ContainsFunc(choices, func(c Choice) bool { return c.Verdict == trust.NoBudget })
	untried := slices.ContainsFunc(choices, func(c Choice) bool { return c.Verdict == trust.NoAllowance && c.Adds > c.Price })
	picks := slices.DeleteFunc(choices, func(c Choice) bool { return !c.Picked() })
	switch {
	case err != nil || len(picks) > 0:
	case starved:
		err = ErrPaced
	case untried:
		err = ErrUntried
	}
	return picks, budget, err
}

// commit picks, and counts the picks as spent before another question can.
// The last plan keeps to sellers that have delivered before, if any are on
// sale, so that no crowd of dead offers can keep us from them.
func (g *gathering) commit(ctx context.Context, last bool) (picks []Choice, err error) {
	sellers, err := g.sellers(ctx)
	if err != nil {
		return nil, err
	}
	err = g.trust.update(g.question.Body().Domain, authors(slices.Concat(sellers, g.tried)), nil, func(learnt *trust.Map) (_ []store.Op, err error) {
		if sellers = g.narrow(learnt, sellers); len(sellers) == 0 {
			return nil, ErrNoSellers
		}
		if last {
			sellers = preferring(sellers, func(o Offer) bool { return learnt.HasDelivered(o.Author()) })
		}
		var budget trust.Budget
		if picks, budget, err = g.pick(learnt, sellers); err != nil {
			return nil, err
		}
		learnt.Spend(trust.Choice{}, budget, g.Follower.Now()) // the gas counts even with no pick
		for _, pick := range picks {
			learnt.Spend(pick.Choice, budget, g.Follower.Now())
		}
		return nil, nil
	})
	return picks, err
}

// narrow has a gathering that a crowd has failed keep to those that have delivered before, and to a draw of the rest.
// Otherwise the cheapest would always be next, and a cheat can always be cheapest.
func (g *gathering) narrow(learnt *trust.Map, sellers []Offer) []Offer {
	if g.draw == nil && len(g.tried) > 0 && len(g.answers) == 0 && len(sellers) > discovery.Crowd {
		id := g.question.ID()
		g.draw = slices.SortedFunc(slices.Values(sellers), byLot(slices.Concat(g.Self[:], id[:])))[:drawSize]
	}
	return slices.DeleteFunc(sellers, func(o Offer) bool { return g.draw != nil && !among(g.draw, o) && !learnt.HasDelivered(o.Author()) })
}

// buyAll buys picks side by side, and returns the first failure.
func (g *gathering) buyAll(ctx context.Context, picks []Choice) error {
	answers, errs := make([]Answer, len(picks)), make([]error, len(picks))
	var buying sync.WaitGroup
	for i, pick := range picks {
		buying.Go(func() { answers[i], errs[i] = g.buyOne(ctx, pick) })
	}
	buying.Wait()
	for i, pick := range picks {
		if g.tried = append(g.tried, pick.Seller); errs[i] == nil {
			g.answers = append(g.answers, answers[i])
		} else {
			g.Log.Debug("cannot buy", "seller", pick.Seller.Body().Name, "error", errs[i])
		}
	}
	return cmp.Or(errs...)
}

func (g *gathering) buyOne(ctx context.Context, pick Choice) (answer Answer, err error) {
	r := request{Question: g.question, Seller: pick.Seller, MaxPrice: priceOf(pick.Seller), Charge: charge{pick.Price, pick.Risk}}
	err = g.Follower.Until(ctx, func(tick chain.Tick) (_ bool, err error) {
		if answer, err = g.buy(ctx, r); isEarly(err) && tick.Head.Time < g.waitUntil {
			return false, nil
		}
		return true, err
	})
	if err != nil && !isSigned(err) {
		err = errors.Join(err, g.refund(r.holding(), r.Charge))
	}
	return answer, err
}

// isEarly reports whether an error is only "no opinion yet".
func isEarly(err error) bool {
	refusal, _ := errors.AsType[payment.Refusal](err)
	return refusal.Temporary() && !isSigned(err)
}

// isSigned reports whether an error leaves a payment out.
func isSigned(err error) bool { return errors.As(err, new(payment.UndeliveredError)) }

func sellersOf(answers []Answer) []Offer {
	sellers := make([]Offer, len(answers))
	for i, answer := range answers {
		sellers[i] = answer.Seller
	}
	return sellers
}
