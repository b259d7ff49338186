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
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// ErrNoSellers means that no live offer covers a question.
var ErrNoSellers = errors.New("nobody is selling on that question")

// ordered is the sellers of a service to whom a payment on a question is out.
func (m *Market) ordered(ctx context.Context, question protocol.ID, service protocol.Service) (sellers []Offer, err error) {
	holdings, err := m.holdings.List(store.Range{Prefix: question[:]})
	for _, h := range holdings {
		_, out, err := m.Buyer.Find(ctx, h.order())
		if err != nil {
			return nil, err
		}
		if out && ServiceOf(h.Seller) == service {
			sellers = append(sellers, h.Seller)
		}
	}
	return sellers, err
}

// shelf is who sells a service on a question. Its order differs by buyer and
// question, so that ties do not all go to one seller.
func (m *Market) shelf(question agents.Question, service protocol.Service) (shelf []trust.Candidate, offers map[protocol.Address]Offer, err error) {
	offers = map[protocol.Address]Offer{}
	domain, id := question.Body().Domain, question.ID()
	for _, offer := range m.Swarm.Directory.Offers() {
		if offer.Author() != m.Self && ServiceOf(offer) == service && offer.Body().Sells(service, domain) {
			entry, err := m.Entry(offer.Author(), domain)
			if err != nil {
				return nil, nil, err
			}
			shelf, offers[offer.Author()] = append(shelf, trust.Candidate{Entry: entry, Price: offer.Body().Prices[service]}), offer
		}
	}
	if len(shelf) == 0 {
		return nil, nil, ErrNoSellers
	}
	lot := func(c trust.Candidate) string {
		return protocol.IDOf(slices.Concat(m.Self[:], id[:], c.Seller[:])).String()
	}
	slices.SortFunc(shelf, func(a, b trust.Candidate) int { return cmp.Compare(lot(a), lot(b)) })
	return shelf, offers, nil
}

// Plan is the evidence to buy for a question, at its offered price, from all
// but the failed sellers. If some was ordered before, it is just that.
func (m *Market) Plan(ctx context.Context, question agents.Question, failed map[protocol.Address]bool) (plan []Answer, err error) {
	ordered, err := m.ordered(ctx, question.ID(), protocol.EvidenceService)
	for _, offer := range ordered {
		if !failed[offer.Author()] {
			plan = append(plan, Answer{Seller: offer, Price: offer.Body().Prices[protocol.EvidenceService], Repeat: true})
		}
	}
	if err != nil || len(plan) > 0 {
		return plan, err
	}
	shelf, offers, err := m.shelf(question, protocol.EvidenceService)
	limit := m.Buyer.Caps().PerPayment
	if shelf = slices.DeleteFunc(shelf, func(c trust.Candidate) bool { return c.Price > limit }); err == nil && len(shelf) == 0 {
		return nil, fmt.Errorf("every source's price is %w, %s", payment.ErrPaymentCap, limit)
	}
	shelf = slices.DeleteFunc(shelf, func(c trust.Candidate) bool { return failed[c.Seller] })
	for _, pick := range trust.Choose(shelf, m.Worth) {
		plan = append(plan, Answer{Seller: offers[pick.Seller], Price: pick.Price})
	}
	return plan, err
}

// maxPlans bounds how often Gather turns to other sellers.
const maxPlans = 3

// Gather buys the plan, and returns what has come by the time that ctx ends.
// It fails only if it wanted some evidence and got none.
func (m *Market) Gather(ctx context.Context, question agents.Question) (_ []Answer, failure error) {
	failed := map[protocol.Address]bool{}
	for range maxPlans {
		plan, err := m.Plan(ctx, question, failed)
		if err != nil || len(plan) == 0 {
			return nil, cmp.Or(failure, err)
		}
		answers, errs := make([]Answer, len(plan)), make([]error, len(plan))
		var buying sync.WaitGroup
		for i, planned := range plan {
			failed[planned.Seller.Author()] = true
			buying.Go(func() { answers[i], errs[i] = m.Buy(ctx, Request{question, planned.Seller, planned.Price}) })
		}
		buying.Wait()
		if answers = slices.DeleteFunc(answers, func(a Answer) bool { return a.Probabilities == nil }); len(answers) > 0 {
			return answers, nil
		}
		failure = cmp.Or(failure, errs[0])
	}
	return nil, failure
}
