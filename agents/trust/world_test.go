package trust_test

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/protocol"
)

const (
	worth = protocol.USDC / 2
	cent  = protocol.USDC / 100
	// lag is how many questions pass before an outcome is known.
	lag   = 5
	seeds = 6
)

var question = trust.Question{Domain: "sport/one", Outcomes: 2}

// match is one question. Its outcome follows the sum of two signals.
type match struct {
	n       int
	signals [2]float64
	random  *rand.Rand
	outcome protocol.Outcome
}

func chance(logit float64) protocol.Probabilities {
	p, _ := protocol.Apportion([]float64{1, math.Exp(-logit)})
	return p
}

func (m match) truth() protocol.Probabilities { return chance(m.signals[0] + m.signals[1]) }

// Ways to answer. A nil answer takes the money and delivers nothing.
func sharp(m match) protocol.Probabilities   { return m.truth() }
func partial(m match) protocol.Probabilities { return chance(0.92 * m.signals[0]) }
func noise(m match) protocol.Probabilities   { return chance(0.9 * m.random.NormFloat64()) }
func blank(match) protocol.Probabilities     { return chance(0) }

type seller struct {
	id     int
	price  protocol.Money
	says   func(match) protocol.Probabilities
	public map[protocol.Domain]trust.PublicRecord
}

func (s seller) offer() trust.Offer {
	var address protocol.Address
	binary.BigEndian.PutUint64(address[:], uint64(s.id))
	return trust.Offer{Seller: address, Price: s.price, Opinion: s.public != nil, Public: s.public}
}

// world is one buyer's seeded life.
type world struct {
	*trust.Map
	// matches draws the same questions and outcomes whoever is bought.
	matches, sellers *rand.Rand
	asked            int
	now              protocol.Time
	terms            func() trust.Terms
	budget           trust.Budget
	pending          []func()

	// loss is in USDC: spend, plus the worth of the expected Brier above the truth's.
	loss   float64
	bought map[int]int
	spent  map[int]protocol.Money
}

func newWorld(seed uint64) *world {
	return &world{
		Map: trust.NewMap(), matches: rand.New(rand.NewPCG(seed, 1)), sellers: rand.New(rand.NewPCG(seed, 2)), now: 1,
		terms: func() trust.Terms { return trust.Unlimited(worth) }, bought: map[int]int{}, spent: map[int]protocol.Money{},
	}
}

func (w *world) draw() (match, protocol.Outcome) {
	m := match{w.asked, [2]float64{0.65 * w.matches.NormFloat64(), 0.65 * w.matches.NormFloat64()}, w.sellers, 2}
	if w.matches.Float64() < m.truth().Fractions()[0] {
		m.outcome = 1
	}
	return m, m.outcome
}

func (w *world) play(questions int, sellers ...seller) *world {
	shelf, byAddress := make([]trust.Offer, len(sellers)), map[protocol.Address]seller{}
	for i, s := range sellers {
		shelf[i], byAddress[s.offer().Seller] = s.offer(), s
	}
	for range questions {
		m, outcome := w.draw()
		w.asked, w.now = w.asked+1, w.now+60
		w.Asked(question)
		w.sellers.Shuffle(len(shelf), func(i, j int) { shelf[i], shelf[j] = shelf[j], shelf[i] })
		var answers []trust.Answer
		for _, choice := range w.Plan(question, shelf, nil, w.terms()) {
			if s := byAddress[choice.Seller]; choice.Picked() {
				w.Spend(choice, w.budget, w.now)
				answers = append(answers, trust.Answer{Offer: choice.Offer, Probabilities: s.says(m)})
				w.bought[s.id]++
				w.spent[s.id] += s.price
				w.loss += usdc(s.price)
			}
		}
		w.Bought(question, answers, w.now)
		miss := w.Pool(question, trust.Delivered(answers)).Fractions()[0] - m.truth().Fractions()[0]
		w.loss += usdc(worth) * 2 * miss * miss
		if w.pending = append(w.pending, func() { w.Resolved(question, answers, outcome) }); len(w.pending) > lag {
			w.pending[0]()
			w.pending = w.pending[1:]
		}
	}
	return w
}

// afresh keeps what was learnt, and counts from here.
func (w *world) afresh() *world {
	w.loss, w.bought, w.spent = 0, map[int]int{}, map[int]protocol.Money{}
	return w
}

func (w *world) verdictOn(s seller, others ...seller) trust.Choice {
	shelf := []trust.Offer{s.offer()}
	for _, other := range others {
		shelf = append(shelf, other.offer())
	}
	for _, choice := range w.Plan(question, shelf, nil, w.terms()) {
		if choice.Seller == s.offer().Seller {
			return choice
		}
	}
	panic("a plan judges every offer")
}

func usdc(m protocol.Money) float64 { return float64(m) / float64(protocol.USDC) }

// worst is the highest figure that any seed gives.
func worst(t *testing.T, what string, figure func(seed uint64) float64) float64 {
	t.Helper()
	highest := math.Inf(-1)
	for seed := range uint64(seeds) {
		highest = max(highest, figure(seed))
	}
	t.Logf("%s: %.2f", what, highest)
	return highest
}
