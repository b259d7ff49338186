package broker

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/protocol"
)

// maxReplans bounds the search for providers with which a quote still stands.
const maxReplans = 8

// plan is what it would do on some questions now.
type plan struct {
	questions []agents.Question
	route     protocol.Route
	// first is the outlook of each question's first provider, and costs what the job's gas is likely to be worth.
	first []trust.Outlook
	costs protocol.Money
}

func gasOf(questions int) uint64 { return chain.BondingGas(questions) + chain.FinishingGas(questions) }

// plan puts first, where it can, providers that cost no more than most.
func (b Broker) plan(client protocol.Address, ids []protocol.ID, most protocol.Money) (p plan, _ error) {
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
			route, err := b.Route(question, most)
			if routes[kind] = route; len(route) == 0 {
				return p, cmp.Or(err, error(discovery.Refusal(fmt.Sprintf("it has no provider for %s, or may risk no more on unproven ones until outcomes are in", q.Domain))))
			}
			p.addLeg(q.Domain, route)
		}
		p.questions, p.first = append(p.questions, question), append(p.first, routes[kind][0])
	}
	// The most that it could cost allows for doubled fees, and for steps that are seldom taken.
	p.costs = b.Gas.Worth(gasOf(len(ids))) / 2
	return p, nil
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

// planToKeep is one that keeps an earlier promise. A dearer provider may have become the best since, and then a cheaper one leads.
func (b Broker) planToKeep(promise protocol.Promise, ids []protocol.ID) (plan, error) {
	most := protocol.MaxMoney
	for range maxReplans {
		p, err := b.plan(promise.Client, ids, most)
		if err != nil || b.Pricing.Stands(p.first, p.costs, promise.Brier, promise.Fee) {
			return p, err
		}
		dearest := slices.MaxFunc(p.first, func(x, y trust.Outlook) int { return cmp.Compare(x.Price, y.Price) }).Price
		if dearest > most {
			break
		}
		most = dearest - 1
	}
	return plan{}, discovery.Refusal("its providers have changed; hire again for a new quote")
}
