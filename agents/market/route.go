package market

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// signing is those that could answer a question in a record of their own, within our cap.
func (m *Market) signing(question agents.Question) []Offer {
	return slices.DeleteFunc(m.selling(question.Body()), m.unfit)
}

func (m *Market) unfit(provider Offer) bool { return provider.Web != nil || m.aboveCap(provider) }

// Route is whom a broker would turn to on a question, the best first. Those dearer than most come later, and those that have just failed us last.
func (m *Market) Route(question agents.Question, most protocol.Money) ([]trust.Outlook, error) {
	q, sellers := questionOf(question), m.signing(question)
	learnt, err := m.trust.read(authors(sellers))
	if err != nil {
		return nil, err
	}
	shelf, err := m.shelve(learnt, q.Domain, sellers)
	trust.Shuffle(shelf, m.Self[:])
	var cheap, dear, resting []trust.Offer
	for _, offer := range shelf {
		if seller, _ := m.Offer(offer.Seller); m.isResting(seller) {
			resting = append(resting, offer)
		} else if offer.Price > most {
			dear = append(dear, offer)
		} else {
			cheap = append(cheap, offer)
		}
	}
	route := slices.Concat(learnt.Route(q, cheap, m.Worth), learnt.Route(q, dear, m.Worth), learnt.Route(q, resting, m.Worth))
	return route[:min(len(route), protocol.MaxLeg)], err
}

// BaseRate is what we would forecast with no evidence.
func (m *Market) BaseRate(question agents.Question) (protocol.Probabilities, error) {
	learnt, err := m.trust.read(nil)
	if err != nil {
		return nil, err
	}
	return learnt.Pool(questionOf(question), nil), nil
}

// ErrMissed marks a failure that came from the seller's end.
var ErrMissed = errors.New("the provider gave no answer")

// Order buys one seller's answer, and has trust learn from it. Beside an error, the answer has the price of any new payment.
func (m *Market) Order(ctx context.Context, question agents.Question, provider protocol.Address, most protocol.Money) (Answer, error) {
	g := m.newGathering(question)
	ordered, err := m.ordered(ctx, question.ID())
	if err = cmp.Or(err, m.Await(question)); err != nil {
		return Answer{}, err
	}
	isIt := func(o Offer) bool { return o.Author() == provider }
	var pick Choice
	again := slices.IndexFunc(ordered, isIt)
	if again >= 0 {
		pick.Seller = ordered[again]
	} else if pick.Seller, _ = m.Offer(provider); !m.covers(pick.Seller, question.Body().Domain) || m.unfit(pick.Seller) || priceOf(pick.Seller) > most {
		return Answer{}, fmt.Errorf("%w: it has no offer for %s or less", ErrMissed, most)
	} else if _, err = g.count([]Offer{pick.Seller}, func(learnt *trust.Map, shelf, _ []trust.Offer, _ trust.Terms) []trust.Choice {
		pick.Choice = learnt.Outlook(questionOf(question), shelf[0], m.Worth).Choice
		return []trust.Choice{pick.Choice}
	}); err != nil {
		return Answer{}, err
	}
	answer, err := g.buyOne(ctx, pick)
	if err == nil {
		_, _, err = m.see(question, []Answer{answer})
	} else if isSellers(err) || isEarly(err) {
		err = fmt.Errorf("%w: %w", ErrMissed, err)
	}
	if undelivered, signed := errors.AsType[payment.UndeliveredError](err); signed {
		answer.Price = undelivered.Entry.Amount
	}
	if again >= 0 {
		answer.Price = 0
	}
	return answer, err
}

// Study buys answers only to learn whether some seller would do better than one that was bought from. The allowance for trials bounds that.
func (m *Market) Study(ctx context.Context, question agents.Question, provider protocol.Address) error {
	g := m.newGathering(question)
	held, err := m.Order(ctx, question, provider, 0)
	if err != nil {
		return err
	}
	g.answers = []Answer{held}
	sellers := slices.DeleteFunc(m.signing(question), func(o Offer) bool { return o.Author() == provider || m.isResting(o) })
	picks, err := g.count(sellers, func(learnt *trust.Map, shelf, held []trust.Offer, terms trust.Terms) []trust.Choice {
		return learnt.Trials(questionOf(question), shelf, held, terms)
	})
	if err == nil {
		_ = g.buyAll(ctx, picks) // one that fails only teaches less
		_, _, err = m.see(question, g.answers)
	}
	return err
}

// count has rule pick among some sellers, and counts the picks as spent.
func (g *gathering) count(sellers []Offer, rule func(learnt *trust.Map, shelf, held []trust.Offer, terms trust.Terms) []trust.Choice) (picks []Choice, _ error) {
	domain, held, id := g.question.Body().Domain, sellersOf(g.answers), g.question.ID()
	err := g.trust.update(domain, authors(slices.Concat(sellers, held)), nil, func(learnt *trust.Map) ([]store.Op, error) {
		budget, _, err := g.Budget()
		if err == nil {
			picks, err = g.judge(learnt, domain, id[:], sellers, held, func(shelf, held []trust.Offer) []trust.Choice {
				return rule(learnt, shelf, held, learnt.Paced(g.Worth, budget, g.Follower.Now()))
			})
		}
		for _, pick := range picks {
			learnt.Spend(pick.Choice, budget, g.Follower.Now())
		}
		return nil, err
	})
	return picks, err
}
