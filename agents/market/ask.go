package market

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// askPatience is for how many blocks Ask waits for pundits to seal. One may wait for others, and must then buy.
const askPatience = maxWaitBlocks + 10

// Ask is a person's wish for some answers.
type Ask struct {
	Question agents.Question
	// From is the one seller. Without it, Count opinions of best value are bought.
	From  *Offer
	Count int
	// MaxPrice is for each answer.
	MaxPrice protocol.Money
	// DryRun stops at the quotes.
	DryRun bool
}

// Asked is what came of an Ask.
type Asked struct {
	Answers []Heard
	// Consensus pools the answers.
	Consensus protocol.Probabilities
	// Short says why there are fewer answers than were wanted, if so.
	Short error
}

// Heard is an answer, and how it came to be picked.
type Heard struct {
	Answer
	// Choice is nil unless trust picked it, from among Rivals others. Next is the best of those after it.
	Choice, Next *Choice
	Rivals       int
	// Share is its weight in the consensus.
	Share float64
}

// asking is one Ask under way.
type asking struct {
	*Market
	Ask
	heard []Heard
	// signed is the sellers with whom a place is taken, whether or not they delivered.
	signed  []Offer
	sealed  map[protocol.Address]bool
	quoted  protocol.Money
	failure error
}

// Ask counts every payment that is out on the question toward the wish, so
// asking twice never pays twice. It fails only if it gets no answer at all.
func (m *Market) Ask(ctx context.Context, ask Ask) (Asked, error) {
	id := ask.Question.ID()
	unlock, err := m.asking.Lock(ctx, id[:])
	if err != nil {
		return Asked{}, err
	}
	defer unlock()
	first, err := m.ordered(ctx, id)
	if first = slices.DeleteFunc(first, func(o Offer) bool { return !isPundit(o) }); ask.From != nil {
		first = []Offer{*ask.From}
	}
	if err == nil && !ask.DryRun {
		err = m.Await(ask.Question)
	}
	if err != nil {
		return Asked{}, err
	}
	a := &asking{Market: m, Ask: ask}
	for _, seller := range first[:min(len(first), ask.Count)] {
		a.failure = cmp.Or(a.failure, a.patiently(ctx, []Choice{{Seller: seller}}))
	}
	for taken := -1; ask.From == nil && taken < len(a.signed) && len(a.signed) < ask.Count; {
		taken = len(a.signed)
		choices, err := a.pundits(ctx)
		if err == nil {
			err = a.patiently(ctx, choices)
		}
		a.failure = cmp.Or(a.failure, err)
	}
	return a.result()
}

// pundits is those not yet bought from, the best value first.
func (a *asking) pundits(ctx context.Context) ([]Choice, error) {
	sellers := slices.DeleteFunc(a.selling(a.Question.Body()), func(o Offer) bool { return !isPundit(o) || among(a.signed, o) })
	if len(sellers) == 0 && len(a.signed) > 0 {
		return nil, fmt.Errorf("only %d of the %d opinions are on sale", len(a.signed), a.Count)
	}
	if len(sellers) == 0 {
		return nil, ErrNoSellers
	}
	if len(sellers) > discovery.Crowd { // a seal costs gas, so this one call is the end of most who only pretend
		var err error
		if a.sealed, err = a.sealedOn(ctx, a.Question, sellers); err != nil {
			return nil, err
		}
		sellers = preferring(sellers, func(o Offer) bool { return a.sealed[o.Author()] })
	}
	// With none within the price, the cheapest is left to give the refusal.
	within := max(a.MaxPrice, priceOf(slices.MinFunc(sellers, func(x, y Offer) int { return cmp.Compare(priceOf(x), priceOf(y)) })))
	sellers = slices.DeleteFunc(sellers, func(o Offer) bool { return priceOf(o) > within })
	return a.rank(a.Question, sellers, a.signed)
}

// rank orders sellers by what they add to those held, less their price. Those that have just failed us come last.
func (m *Market) rank(question agents.Question, sellers, held []Offer) ([]Choice, error) {
	q, id := questionOf(question), question.ID()
	learnt, err := m.trust.read(authors(slices.Concat(sellers, held)))
	if err != nil {
		return nil, err
	}
	choices, err := m.judge(learnt, q.Domain, id[:], sellers, held, func(shelf, held []trust.Offer) []trust.Choice {
		return learnt.Rank(q, shelf, held, m.Worth)
	})
	if m.rests(strangers) {
		choices = FirstThose(choices, func(c Choice) bool { return !m.isStranger(learnt, c.Seller) })
	}
	return FirstThose(choices, func(c Choice) bool { return !m.isResting(c.Seller) }), err
}

// patiently gets one answer, from the first of the choices that has one. It
// moves on only while it has signed nothing, and its error is the first
// seller's that is not merely "no opinion yet".
func (a *asking) patiently(ctx context.Context, choices []Choice) error {
	blocks := 0
	return a.Follower.Until(ctx, func(chain.Tick) (bool, error) {
		var refused, early error
		signed, failures := a.tryEach(ctx, choices)
		for _, err := range failures {
			switch {
			case isSigned(err):
				return true, err
			case isEarly(err):
				early = cmp.Or(early, err)
			default:
				refused = cmp.Or(refused, err)
			}
		}
		if signed {
			return true, nil
		}
		// Waiting mends no refusal that is our own, such as an empty wallet.
		if blocks++; early != nil && blocks < askPatience && (refused == nil || isSellers(refused)) {
			return false, nil
		}
		if failure := cmp.Or(refused, early); len(choices) == 1 || (refused != nil && !isSellers(refused)) {
			return true, failure
		}
		return true, fmt.Errorf("none of the %d pundits has an answer, such as %w", len(choices), cmp.Or(refused, early))
	})
}

// tryEach goes on until a payment is out, or would be. failures has a place for each choice.
func (a *asking) tryEach(ctx context.Context, choices []Choice) (signed bool, failures []error) {
	requests := make([]request, len(choices))
	for i, choice := range choices {
		requests[i] = request{Question: a.Question, Seller: choice.Seller, MaxPrice: a.MaxPrice, sealed: a.sealed[choice.Seller.Author()]}
	}
	for failures = make([]error, len(choices)); !signed; {
		i := a.firstToQuote(ctx, requests, failures)
		if i < 0 {
			break
		}
		failures[i] = a.try(ctx, requests[i], choices, i)
		signed = failures[i] == nil || isSigned(failures[i])
	}
	for i, failure := range failures {
		if failure != nil {
			failures[i] = fmt.Errorf("%s: %w", choices[i].Seller.Body().Name, failure)
		}
	}
	return signed, failures
}

func (a *asking) try(ctx context.Context, r request, choices []Choice, i int) (err error) {
	var answer Answer
	choice := choices[i]
	if a.DryRun {
		answer, err = a.quote(ctx, &r)
	} else {
		answer, err = a.buy(ctx, r)
	}
	if err == nil && a.DryRun && !answer.Repeat {
		err = a.wouldFit(answer.Price)
	}
	if err == nil || isSigned(err) {
		a.signed = append(a.signed, choice.Seller)
	}
	if err != nil {
		return err
	}
	heard := Heard{Answer: answer}
	if choice.Price > 0 { // else it was named, or ordered before
		heard.Choice, heard.Rivals = &choice, len(choices)-1-i
		if i+1 < len(choices) {
			heard.Next = &choices[i+1]
		}
	}
	a.heard = append(a.heard, heard)
	return nil
}

// wouldFit counts a dry run's quotes together, as the budget would their payments.
func (a *asking) wouldFit(price protocol.Money) error {
	budget, _, err := a.Budget()
	if err == nil && a.quoted+price > budget.Left {
		return fmt.Errorf("paying %s more would be %w, %s", price, payment.ErrDailyCap, budget.PerDay)
	}
	a.quoted += price
	return err
}

func (a *asking) result() (Asked, error) {
	if len(a.heard) == 0 {
		return Asked{}, a.failure
	}
	asked := Asked{Answers: a.heard, Short: a.failure}
	if a.DryRun {
		return asked, nil
	}
	bought := make([]Answer, len(a.heard))
	for i, heard := range a.heard {
		bought[i] = heard.Answer
	}
	learnt, answers, err := a.see(a.Question, bought)
	if err != nil {
		return Asked{}, err
	}
	var shares []float64
	asked.Consensus, shares = learnt.Consensus(questionOf(a.Question), answers)
	for i, share := range shares {
		asked.Answers[i].Share = share
	}
	return asked, nil
}
