package market

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// ErrNoSellers means that no live offer covers a question.
var ErrNoSellers = errors.New("nobody is selling on that question")

func questionOf(question agents.Question) trust.Question {
	return trust.Question{Domain: question.Body().Domain, Outcomes: len(question.Body().Outcomes)}
}

func priceOf(seller Offer) protocol.Money { return seller.Body().Prices[ServiceOf(seller)] }

func isPundit(seller Offer) bool { return ServiceOf(seller) != protocol.EvidenceService }

// seals reports whether a seller answers for its public record, by selling only what it has sealed.
func seals(seller Offer) bool { return isPundit(seller) || seller.Body().Seals }

// isSealed reports whether the answer that we would buy must be the sealed one.
func isSealed(seller Offer) bool { return seals(seller) && !seller.AdHoc }

// selling is the others whose live offers cover a question. Of a crowd in either role, it is a shortlist.
func (m *Market) selling(question protocol.Question) []Offer {
	var pundits, informants []Offer
	for _, o := range m.Offers() {
		switch o.AdHoc = question.AdHoc; {
		case !m.covers(o, question.Domain):
		case isPundit(o):
			pundits = append(pundits, o)
		default:
			informants = append(informants, o)
		}
	}
	return append(m.shortlist(informants, question), m.shortlist(pundits, question)...)
}

func (m *Market) covers(o Offer, domain protocol.Domain) bool {
	return o.Author() != m.Self && o.Body().Sells(ServiceOf(o), domain)
}

// sealedOn is those of some sellers that must seal their answers, and have.
func (m *Market) sealedOn(ctx context.Context, question agents.Question, sellers []Offer) (map[protocol.Address]bool, error) {
	key, sealed := protocol.KeyOfQuestion(question), map[protocol.Address]bool{}
	var refs []chain.SealRef
	for _, seller := range sellers {
		if isSealed(seller) {
			refs = append(refs, chain.SealRef{Question: key, Agent: seller.Author()})
		}
	}
	standings, err := m.Client.Standings(ctx, m.Follower.Tick().Head, refs...)
	for i, standing := range standings {
		sealed[refs[i].Agent] = standing.Sealed()
	}
	return sealed, err
}

// ordered is the sellers to whom a payment on a question is out.
func (m *Market) ordered(ctx context.Context, question protocol.ID) (sellers []Offer, err error) {
	holdings, err := m.holdings.List(store.Range{Prefix: question[:]})
	for _, h := range holdings {
		_, out, err := m.Buyer.Find(ctx, h.order())
		if err != nil {
			return nil, err
		}
		if out {
			sellers = append(sellers, h.Seller)
		}
	}
	return sellers, err
}

// among reports whether an offer's seller is one of some.
func among(sellers []Offer, offer Offer) bool {
	return slices.ContainsFunc(sellers, func(o Offer) bool { return o.Author() == offer.Author() })
}

// Public is a seller's record on chain, in a domain and all that a map knows.
func (m *Market) Public(learnt *trust.Map, domain protocol.Domain, seller protocol.Address) (map[protocol.Domain]trust.PublicRecord, error) {
	return m.League.Public(seller, append(slices.Collect(maps.Keys(learnt.Domains)), domain), m.Follower.Tick().Head.Number)
}

// shelve puts offers as trust takes them, each with any public record that its seller answers for.
func (m *Market) shelve(learnt *trust.Map, domain protocol.Domain, offers []Offer) (_ []trust.Offer, err error) {
	shelf := make([]trust.Offer, len(offers))
	for i, offer := range offers {
		shelf[i] = trust.Offer{Seller: offer.Author(), Price: priceOf(offer), Opinion: isPundit(offer)}
		if seals(offer) {
			if shelf[i].Public, err = m.Public(learnt, domain, offer.Author()); err != nil {
				return nil, err
			}
		}
	}
	return shelf, nil
}

// Choice is trust's judgement of one seller.
type Choice struct {
	trust.Choice
	Seller   Offer
	Estimate trust.Estimate
}

// judge has rule choose among sellers, given those held. Ties fall by a lot
// that differs by buyer and seed.
func (m *Market) judge(learnt *trust.Map, domain protocol.Domain, seed []byte, sellers, held []Offer, rule func(shelf, held []trust.Offer) []trust.Choice) ([]Choice, error) {
	all, err := m.shelve(learnt, domain, slices.Concat(sellers, held))
	if err != nil {
		return nil, err
	}
	trust.Shuffle(all[:len(sellers)], slices.Concat(m.Self[:], seed))
	offers := map[protocol.Address]Offer{}
	for _, offer := range sellers {
		offers[offer.Author()] = offer
	}
	var choices []Choice
	for _, choice := range rule(all[:len(sellers)], all[len(sellers):]) {
		choices = append(choices, Choice{choice, offers[choice.Seller], learnt.Estimate(domain, choice.Offer, m.Follower.Now())})
	}
	return choices, nil
}

// Review is what a plan would say of everyone selling in a domain, were there
// a question now and money in hand.
func (m *Market) Review(domain protocol.Domain) ([]Choice, error) {
	sellers := m.selling(protocol.Question{Domain: domain})
	learnt, err := m.trust.read(authors(sellers))
	if err != nil {
		return nil, err
	}
	return m.judge(learnt, domain, nil, slices.DeleteFunc(sellers, m.aboveCap), nil, func(shelf, _ []trust.Offer) []trust.Choice {
		return learnt.Plan(learnt.UsualQuestion(domain), shelf, nil, trust.Unlimited(m.Worth))
	})
}

// Held says why the budget is holding back forecasts, if it is.
func (m *Market) Held() error {
	learnt, err := m.trust.read(nil)
	if err != nil {
		return err
	}
	budget, err := m.forecastBudget()
	if terms := learnt.Paced(m.Worth, budget, m.Follower.Now()); err == nil && terms.PacedWorth < terms.Worth {
		return fmt.Errorf("%w, so only the best value is bought and questions may be passed over", ErrPaced)
	}
	return err
}

// forecastBudget leaves enough to seal and open every forecast under way, or else one.
func (m *Market) forecastBudget() (trust.Budget, error) {
	budget, gas, err := m.Budget()
	if budget.Left -= gas.PerForecast * protocol.Money(max(m.gatherings.Load(), 1)); err == nil && budget.Left < 0 {
		err = fmt.Errorf("another forecast's gas, up to %s, would be %w, %s", gas.PerForecast, payment.ErrDailyCap, budget.PerDay)
	}
	return budget, err
}

func (m *Market) aboveCap(seller Offer) bool { return priceOf(seller) > m.Buyer.Caps().PerPayment }

// Budget is the day's, with the gas that it counts.
func (m *Market) Budget() (trust.Budget, chain.GasCosts, error) {
	gas, err := m.Gas.Costs()
	stakes, failure := m.Stakes.Costs()
	perDay := m.Buyer.Caps().PerDay
	left := perDay - m.Buyer.Spent() - m.Buyer.Locked() - gas.Total() - stakes.Total()
	return trust.Budget{PerDay: perDay, Left: max(left, 0), Gas: gas.Ever}, gas, cmp.Or(err, failure)
}

// StakeRoom is how much more may be staked now. Stakes get at most half of the budget, so that evidence has the rest.
func (m *Market) StakeRoom() (protocol.Money, error) {
	budget, _, err := m.Budget()
	stakes, failure := m.Stakes.Costs()
	return max(min(budget.Left, budget.PerDay/2-stakes.Total()), 0), cmp.Or(err, failure)
}
