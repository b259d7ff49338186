package trust

import (
	"cmp"
	"math"
	"slices"

	"github.com/credence/credence/protocol"
)

// A route stands or falls by its one best seller. So each that could be it gets routeLooks
// trials in a domain, unless its price is beyond what fineGain, in Brier, is worth.
const routeLooks, trialsAtOnce, fineGain = 12, 3, 0.06

// Outlook is what to expect of one seller's answer, passed on as it is.
type Outlook struct {
	Choice
	// Brier is its expected score. Error is how wrong that may be, for all its answers alike, and Luck the variance of one.
	Brier, Error, Luck float64
}

// BaseBrier is what the base rate is expected to score.
func (m *Map) BaseBrier(q Question) float64 { return 1 - m.baseRate(q).squared() }

// Outlook has in its choice what one order takes of the allowance for trials.
func (m *Map) Outlook(q Question, offer Offer, worth protocol.Money) Outlook {
	a, base := m.assess(q.Domain, offer), m.baseRate(q)
	// Nothing shrinks the answer or takes its tilt out, as pooling would.
	gain := (2*min(a.calibration.mean(), 1) - 1) * a.spread
	tilt := m.claim(q, Answer{offer, protocol.Even(q.Outcomes)}, base).minus(vectorOf(protocol.Even(q.Outcomes)).minus(base))
	gain -= max(tilt.squared(), offer.Public[q.Domain].Bias)
	bold := a.spread + base.squared() - 1/float64(q.Outcomes)
	o := Outlook{
		Choice: Choice{Offer: offer, Verdict: Worthwhile, Adds: protocol.Money(gain * float64(worth) * a.delivery.rate())},
		Brier:  m.BaseBrier(q) - gain, Luck: 4*bold/float64(q.Outcomes) + spreadNoise*spreadNoise*a.spread*a.spread,
		Error: math.Hypot(2*a.spread/math.Sqrt(a.calibration.Weight), gain*spreadNoise/math.Sqrt(a.seen)),
	}
	o.Risk = m.newPlanner(q, nil, Unlimited(worth)).riskOf(a, o.Choice)
	return o
}

// Route is the sellers to turn to, the best value first. Once trials have had their allowance, it has only proven ones.
func (m *Map) Route(q Question, shelf []Offer, worth protocol.Money) (route []Outlook) {
	for _, offer := range shelf {
		if o := m.Outlook(q, offer, worth); m.Common.Tried.allows(o.Risk) {
			route = append(route, o)
		}
	}
	// One that looked dull by chance would never be heard again, so each has the benefit of the doubt.
	value := func(o Outlook) float64 { return float64(o.Adds-o.Price) + o.Error*float64(worth) }
	slices.SortStableFunc(route, func(a, b Outlook) int { return cmp.Compare(value(b), value(a)) })
	return route[:min(len(route), protocol.MaxLeg)]
}

// Trials is what is worth buying beside a held answer, only to learn from it.
func (m *Map) Trials(q Question, shelf, held []Offer, terms Terms) []Choice {
	p := m.newPlanner(q, held, terms)
	p.setAsideCopies(shelf)
	p.drawStranger()
	p.pick(Trial, p.trialPayoff, 1, trialsAtOnce)
	p.pick(Trial, func(a assessment) float64 {
		if float64(a.Price) >= p.worthOf(fineGain) {
			return 0
		}
		return float64(routeLooks - cmp.Or(a.entry, &Entry{}).Payments)
	}, 0, 1)
	return p.picked
}

// Pricing is how a broker turns outlooks into a promise.
type Pricing struct {
	// Confidence is the share of promises that it means to keep.
	Confidence float64
	// Margin is what it adds to the price of the answers, for trials and profit.
	Margin float64
}

// UsualPricing is a broker's default.
var UsualPricing = Pricing{Confidence: 0.86, Margin: 0.4}

// Quote is a promise on some questions, each with its first seller's outlook. The fee covers those
// answers, some other costs, and the shortfall that it expects to pay from a bond as large as itself.
func (p Pricing) Quote(outlooks []Outlook, costs protocol.Money) (promise protocol.Score, fee protocol.Money) {
	mean, spread, needed := p.prospect(outlooks, costs)
	room := spread * math.Sqrt2 * math.Erfinv(2*p.Confidence-1)
	return protocol.ScoreOf(mean + room), protocol.Money(math.Ceil(needed / (1 - BondAtRisk(room, spread))))
}

// Stands reports whether an earlier quote still does: whether that promise would now take at most a quarter more than that fee.
func (p Pricing) Stands(outlooks []Outlook, costs protocol.Money, promise protocol.Score, fee protocol.Money) bool {
	mean, spread, needed := p.prospect(outlooks, costs)
	return needed <= float64(fee+fee/4)*(1-BondAtRisk(promise.Float()-mean, spread))
}

// prospect is a job's expected score, how far luck spreads that, and what must be left of its fee after any shortfall.
func (p Pricing) prospect(outlooks []Outlook, costs protocol.Money) (mean, spread, needed float64) {
	n, variance, prices := float64(len(outlooks)), 0.0, 0.0
	errors := map[protocol.Address]float64{}
	for _, o := range outlooks {
		mean, variance, prices = mean+o.Brier/n, variance+o.Luck/n/n, prices+float64(o.Price)
		variance += o.Error / n * (2*errors[o.Seller] + o.Error/n) // one seller's errors add up before they are squared
		errors[o.Seller] += o.Error / n
	}
	return mean, math.Sqrt(variance), prices*(1+p.Margin) + float64(costs)
}

// BondAtRisk is the share of a bond that is expected to be paid out, for a promise with some room over a score that luck spreads.
func BondAtRisk(room, spread float64) float64 {
	full := protocol.FullShortfall.Float()
	return spread * (excess(room/spread) - excess((room+full)/spread)) / full
}

// excess is how far a standard normal value is expected to lie past z.
func excess(z float64) float64 {
	return math.Exp(-z*z/2)/math.Sqrt(2*math.Pi) - z*math.Erfc(z/math.Sqrt2)/2
}
