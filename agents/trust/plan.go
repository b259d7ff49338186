package trust

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"github.com/credence/credence/protocol"
)

const (
	// MaxPicks bounds the answers bought for one question.
	MaxPicks = 8
	// horizon is how many more questions a new domain is expected to have. An
	// old one is expected to have as many again as it has had.
	horizon = 200
	// negligible is a difference in Brier that is not worth a second seller.
	negligible = 0.001
	// shortRoom is when an allowance is running short.
	shortRoom = 0.5
	// leastRisk, in Brier, keeps free answers from being tried without end,
	// which would prove some by luck.
	leastRisk = 0.02
)

// Verdict is what a plan says of one offer.
type Verdict string

// Only the first two are bought.
const (
	Worthwhile  Verdict = "worthwhile"   // it adds more than it costs
	Trial       Verdict = "trial"        // what it may yet prove is worth its price
	Copy        Verdict = "copy"         // another seller says much the same for no more
	Overpriced  Verdict = "overpriced"   // it adds less than it costs
	NoAllowance Verdict = "no allowance" // it is wanted, but trials have had their share, or the picks are at their most
	NoBudget    Verdict = "no budget"    // it would be bought, but for the budget
)

// Choice is an offer with a plan's verdict on it.
type Choice struct {
	Offer
	Verdict Verdict
	// Adds is what it is expected to add to the sellers picked before it.
	Adds protocol.Money
	// Like is whom a Copy is like.
	Like protocol.Address
	// Risk is what it takes of the allowance for trials: the price of a trial
	// and, for an unproven seller, also what believing it could lose.
	Risk Risk
}

// Picked reports whether it is to be bought.
func (c Choice) Picked() bool { return c.Verdict == Worthwhile || c.Verdict == Trial }

// Plan judges each offer on a shelf, the picks first, given those that are held
// already. Ties go to the earlier on the shelf. It changes nothing.
func (m *Map) Plan(q Question, shelf, held []Offer, terms Terms) []Choice {
	p := m.newPlanner(q, held, terms)
	p.setAsideCopies(shelf)
	p.drawStranger()
	for picked := true; picked; { // each pick changes what the others add
		picked = p.pick(Worthwhile, p.surplus, 0, 1)
	}
	// Trials are weighed against the sellers bought on merit, and not against each other.
	p.pick(Trial, p.trialPayoff, 1, MaxPicks)
	p.pick(Trial, p.looksOwed, 0, 1)
	for _, a := range p.left {
		p.passed = append(p.passed, Choice{Offer: a.Offer, Verdict: Overpriced, Adds: p.adds(a)})
	}
	return append(p.picked, p.passed...)
}

// Rank orders a shelf by value, given what is held, for a person who wants an
// answer whatever it is worth. Its choices have no verdict.
func (m *Map) Rank(q Question, shelf, held []Offer, worth protocol.Money) []Choice {
	p := m.newPlanner(q, held, Unlimited(worth))
	for _, offer := range shelf {
		p.left = append(p.left, m.assess(q.Domain, offer))
	}
	bias := func(a assessment) float64 { return p.worthOf(a.Public[q.Domain].Bias) }
	p.sortLeft(func(a assessment) float64 { return p.surplus(a) - bias(a) })
	ranked := make([]Choice, len(p.left))
	for i, a := range p.left {
		ranked[i] = Choice{Offer: a.Offer, Adds: max(p.adds(a)-protocol.Money(bias(a)), 0)}
	}
	return ranked
}

// planner is one plan in the making.
type planner struct {
	*Map
	question Question
	terms    Terms
	tried    Risk

	bought         []assessment
	gain           float64 // of bought, in Brier
	cost           protocol.Money
	left           []assessment
	picked, passed []Choice
}

func (m *Map) newPlanner(q Question, held []Offer, terms Terms) *planner {
	p := &planner{Map: m, question: q, terms: terms, tried: m.Common.Tried}
	for _, offer := range held {
		p.add(m.assess(q.Domain, offer))
	}
	return p
}

func (p *planner) add(a assessment) {
	p.bought, p.cost = append(p.bought, a), p.cost+a.Price
	_, p.gain = blend(p.bought)
}

func (p *planner) worthOf(brier float64) float64 { return brier * float64(p.terms.PacedWorth) }

// setAsideCopies fills left with all but the offers that could not be better
// than another by the difference in price.
func (p *planner) setAsideCopies(shelf []Offer) {
	all := map[protocol.Address]assessment{}
	for _, offer := range shelf {
		all[offer.Seller] = p.assess(p.question.Domain, offer)
	}
	for _, offer := range shelf {
		a := all[offer.Seller]
		if like, found := p.originalOf(a, all); found {
			p.passed = append(p.passed, Choice{Offer: offer, Verdict: Copy, Like: like.Seller})
		} else {
			p.left = append(p.left, a)
		}
	}
}

func (p *planner) originalOf(a assessment, shelf map[protocol.Address]assessment) (closest assessment, found bool) {
	if a.entry == nil {
		return closest, false
	}
	for seller := range a.entry.Pairs {
		b, onSale := shelf[seller]
		// A seller that often keeps the money is dearer than its price.
		saving := float64(a.Price)/a.delivery.rate() - float64(b.Price)/b.delivery.rate()
		preferred := cmp.Or(cmp.Compare(saving, 0), cmp.Compare(b.seen, a.seen), a.Seller.Cmp(b.Seller)) > 0
		if onSale && preferred && p.worthOf(a.pair(b).furthest()-negligible) < saving &&
			(!found || cmp.Or(cmp.Compare(a.pair(b).furthest(), a.pair(closest).furthest()), cmp.Compare(b.Price, closest.Price), b.Seller.Cmp(closest.Seller)) < 0) {
			closest, found = b, true
		}
	}
	return closest, found
}

// drawStranger leaves only the first of the sellers never bought, once their
// allowance runs short. Otherwise the cheapest of a flood would take it all.
func (p *planner) drawStranger() {
	drawn := false
	p.left = slices.DeleteFunc(p.left, func(a assessment) bool {
		fresh := p.Sellers[a.Seller] == nil
		passed := fresh && drawn && p.tried.Strangers > TrialPot-shortRoom
		if drawn = drawn || fresh; passed {
			p.passed = append(p.passed, Choice{Offer: a.Offer, Verdict: NoAllowance})
		}
		return passed
	})
}

// looksOwed is how many answers a seller is owed whatever we expect of it, so
// that a dear one is not ruled out unseen. In a young domain it is owed them
// only while nobody else is worth buying; later, one more whenever the domain's
// questions double. A seller dearer than certainty is worth is owed none.
func (p *planner) looksOwed(a assessment) float64 {
	const firstLooks, young = 3, 150
	age := float64(p.field(p.question.Domain).Asked) / young
	if float64(a.Price) >= p.worthOf(1-1/float64(p.question.Outcomes)) || (age < 1 && len(p.bought) > 0) {
		return 0
	}
	here, anywhere := 0.0, 0.0
	if seller := p.Sellers[a.Seller]; seller != nil {
		for domain, e := range seller.Entries {
			if anywhere += float64(e.Payments); domain == p.question.Domain {
				here = float64(e.Payments)
			}
		}
	}
	return max(firstLooks-anywhere, math.Floor(math.Log2(age))-here)
}

// adds is what an offer is expected to be worth on top of what is bought.
func (p *planner) adds(a assessment) protocol.Money {
	for _, b := range p.bought {
		if a.likeness(b) == 1 {
			return 0
		}
	}
	_, gain := blend(append(slices.Clip(p.bought), a))
	return protocol.Money(p.worthOf(max(gain-p.gain, 0)) * a.delivery.rate())
}

func (p *planner) surplus(a assessment) float64 { return float64(p.adds(a) - a.Price) }

// trialPayoff is what a run of trials is expected to earn over the domain's
// future, for each unit that it costs. It earns if it shows that this seller
// should be bought in place of those that are.
func (p *planner) trialPayoff(a assessment) (best float64) {
	behind := math.Abs(p.worthOf(p.gain-a.expected()) - float64(p.cost-a.Price))
	future, cost := float64(horizon+p.field(p.question.Domain).Asked), max(-p.surplus(a), 1)
	for _, run := range []float64{2, 8, 32} {
		swing := 1 + p.worthOf(a.swing(run, p.question.Outcomes))
		improvement := swing * excess(behind/swing)
		best = max(best, future*improvement/(run*cost))
	}
	return best
}

// sortLeft puts the highest score first, and gives the scores.
func (p *planner) sortLeft(score func(assessment) float64) map[protocol.Address]float64 {
	scores := make(map[protocol.Address]float64, len(p.left))
	for _, a := range p.left {
		scores[a.Seller] = score(a)
	}
	slices.SortStableFunc(p.left, func(a, b assessment) int { return cmp.Compare(scores[b.Seller], scores[a.Seller]) })
	return scores
}

// pick goes down the offers that score above least until it has picked most,
// and reports whether it picked any.
func (p *planner) pick(verdict Verdict, score func(assessment) float64, least float64, most int) bool {
	scores, before := p.sortLeft(score), len(p.picked)
	for ; len(p.left) > 0 && scores[p.left[0].Seller] > least && len(p.picked) < before+most; p.left = p.left[1:] {
		p.decide(p.left[0], verdict)
	}
	return len(p.picked) > before
}

func (p *planner) riskOf(a assessment, choice Choice) Risk {
	worth := max(float64(p.terms.Worth), 1)
	risk := float64(a.Price) / worth
	switch {
	case !a.proven:
		risk += max(float64(choice.Adds)/worth, leastRisk)
	case choice.Verdict != Trial:
		return Risk{}
	}
	return a.risking(risk)
}

// decide picks a wanted offer, unless a bound forbids it.
func (p *planner) decide(a assessment, verdict Verdict) {
	choice := Choice{Offer: a.Offer, Verdict: verdict, Adds: p.adds(a)}
	choice.Risk = p.riskOf(a, choice)
	switch {
	case p.terms.InHand <= 0 || a.Price > p.terms.Left:
		choice.Verdict = NoBudget
	case len(p.bought) >= MaxPicks || !p.tried.allows(choice.Risk):
		choice.Verdict = NoAllowance
	}
	if !choice.Picked() {
		p.passed = append(p.passed, choice)
		return
	}
	p.terms.InHand, p.terms.Left = p.terms.InHand-a.Price, p.terms.Left-a.Price
	p.tried = p.tried.plus(1, choice.Risk)
	p.picked = append(p.picked, choice)
	p.add(a)
}

// Lot is a seller's place in a draw that depends on seed alone.
func Lot(seller protocol.Address, seed []byte) uint64 {
	drawn := protocol.IDOf(slices.Concat(seed, seller[:]))
	return binary.BigEndian.Uint64(drawn[:])
}

// Shuffle orders a shelf by lot, so that ties do not all go to one seller.
func Shuffle(shelf []Offer, seed []byte) {
	lots := make(map[protocol.Address]uint64, len(shelf))
	for _, offer := range shelf {
		lots[offer.Seller] = Lot(offer.Seller, seed)
	}
	slices.SortFunc(shelf, func(a, b Offer) int { return cmp.Compare(lots[a.Seller], lots[b.Seller]) })
}
