package market

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// ErrNoSellers means that no live offer covers a question.
var ErrNoSellers = errors.New("nobody is selling on that question")

// shelf is who sells one service on one question.
type shelf struct {
	// fresh is in an order that differs by buyer and question, so that ties
	// do not all go to one seller.
	fresh []trust.Candidate
	// ordered is those to whom a payment for it is out.
	ordered []trust.Candidate
	offers  map[protocol.Address]Offer
}

func (m *Market) shelf(ctx context.Context, question agents.Question, service protocol.Service) (shelf, error) {
	s, domain, id := shelf{offers: map[protocol.Address]Offer{}}, question.Body().Domain, question.ID()
	for _, offer := range m.Swarm.Directory.Offers() {
		seller := offer.Author()
		if seller == m.Self || !offer.Body().Sells(service, domain) {
			continue
		}
		entry, err := m.Entry(seller, domain)
		if err != nil {
			return shelf{}, err
		}
		_, ordered, err := m.Buyer.Find(ctx, holding{id, seller, service}.order())
		if err != nil {
			return shelf{}, err
		}
		s.offers[seller] = offer
		if candidate := (trust.Candidate{Entry: entry, Price: offer.Body().Prices[service]}); ordered {
			s.ordered = append(s.ordered, candidate)
		} else {
			s.fresh = append(s.fresh, candidate)
		}
	}
	if len(s.offers) == 0 {
		return s, ErrNoSellers
	}
	lot := func(c trust.Candidate) string {
		return protocol.IDOf(slices.Concat(m.Self[:], id[:], c.Seller[:])).String()
	}
	slices.SortFunc(s.fresh, func(a, b trust.Candidate) int { return cmp.Compare(lot(a), lot(b)) })
	return s, nil
}

// Plan is the evidence that trust picks for a question, at its offered price.
// If some was ordered before, it is just that.
func (m *Market) Plan(ctx context.Context, question agents.Question) ([]Answer, error) {
	s, err := m.shelf(ctx, question, protocol.EvidenceService)
	if err != nil {
		return nil, err
	}
	picks := s.ordered
	if len(picks) == 0 {
		picks = trust.Choose(slices.DeleteFunc(s.fresh, func(c trust.Candidate) bool { return c.Price > m.Buyer.Caps().PerPayment }), m.Worth)
	}
	plan := make([]Answer, len(picks))
	for i, pick := range picks {
		plan[i] = Answer{Seller: s.offers[pick.Seller], Price: pick.Price, Repeat: len(s.ordered) > 0}
	}
	return plan, nil
}

// Gather buys the plan. It fails only if it wanted some evidence and got none.
func (m *Market) Gather(ctx context.Context, question agents.Question) ([]Answer, error) {
	answers, err := m.Plan(ctx, question)
	if err != nil {
		return nil, err
	}
	errs := make([]error, len(answers))
	var buying sync.WaitGroup
	for i, planned := range answers {
		buying.Go(func() {
			answers[i], errs[i] = m.Buy(ctx, Request{question, planned.Seller, protocol.EvidenceService, planned.Price})
		})
	}
	buying.Wait()
	if answers = slices.DeleteFunc(answers, func(a Answer) bool { return a.Probabilities == nil }); len(answers) == 0 {
		return nil, cmp.Or(errs...)
	}
	return answers, nil
}

// Pundits is who to ask for an opinion, the best value first. If a payment for
// one is out it is that seller alone, so that asking twice never pays twice.
func (m *Market) Pundits(ctx context.Context, question agents.Question) ([]Offer, error) {
	s, err := m.shelf(ctx, question, protocol.OpinionService)
	if err != nil {
		return nil, err
	}
	if len(s.ordered) > 0 {
		s.fresh = s.ordered
	}
	trust.Rank(s.fresh, m.Worth)
	offers := make([]Offer, len(s.fresh))
	for i, candidate := range s.fresh {
		offers[i] = s.offers[candidate.Seller]
	}
	return offers, nil
}

// Ask is the wish for one answer, from the first of Sellers that has one.
type Ask struct {
	Question agents.Question
	Sellers  []Offer
	MaxPrice protocol.Money
	// DryRun stops at the quote.
	DryRun bool
}

// askPatience is for how many blocks Ask waits for a pundit to seal.
const askPatience = 15

// Ask moves on to the next seller only while it has signed nothing. Its error
// is the first seller's that is not merely "no opinion yet".
func (m *Market) Ask(ctx context.Context, ask Ask) (answer Answer, err error) {
	get, blocks := m.Buy, 0
	if ask.DryRun {
		get = m.Quote
	}
	err = m.Follower.Until(ctx, func(chain.Tick) (bool, error) {
		var refused, early error
		for _, seller := range ask.Sellers {
			var err error
			if answer, err = get(ctx, Request{ask.Question, seller, ServiceOf(seller), ask.MaxPrice}); err == nil {
				return true, nil
			}
			err = fmt.Errorf("%s: %w", seller.Body().Name, err)
			if _, signed := errors.AsType[payment.UndeliveredError](err); signed {
				return true, err
			}
			if refusal, _ := errors.AsType[payment.Refusal](err); refusal.Temporary() {
				early = cmp.Or(early, err)
			} else {
				refused = cmp.Or(refused, err)
			}
		}
		if blocks++; early != nil && blocks < askPatience {
			return false, nil
		}
		return true, cmp.Or(refused, early, ErrNoSellers)
	})
	return answer, err
}

// ServiceOf is what to ask a seller for.
func ServiceOf(seller Offer) protocol.Service {
	if seller.Body().Role == protocol.Informant {
		return protocol.EvidenceService
	}
	return protocol.OpinionService
}
