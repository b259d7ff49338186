package trust

import (
	"math"
	"slices"

	"github.com/credence/credence/protocol"
)

const (
	// Until they have been compared, two sellers are taken to be this alike.
	// An opinion is taken to rest on much the same evidence as anything else.
	// Either guess counts for likenessDoubt answers.
	evidenceLikeness, opinionLikeness, likenessDoubt = 0.8, 0.97, 8
	// caution holds back a seller whose spread rests on few answers, so that
	// the boldest first answer does not take all the weight.
	caution = 0.5
	// leastChance keeps a pool from being certain.
	leastChance = 0.002
)

func (a assessment) pair(b assessment) Pair {
	if a.entry == nil {
		return Pair{}
	}
	return a.entry.Pairs[b.Seller].times(a.fading)
}

// furthest is how far apart, squared, two sellers' answers could well be on
// average. Neither can add more Brier than that to the other. One matching
// pair of answers says much, and is doubted again as it fades.
func (p Pair) furthest() float64 {
	const rounding, oneAnswer = 1e-5, 100 // one answer leaves room for 100 times its distance
	if p.Seen == 0 {
		return math.Inf(1)
	}
	return (p.Apart/p.Seen + rounding) * math.Pow(oneAnswer, math.Pow(p.Seen, -0.75))
}

// likeness is the correlation of two sellers' straying.
func (a assessment) likeness(b assessment) float64 {
	guess, p := evidenceLikeness, a.pair(b)
	// Fading is a reason to look again, and none to believe that they now differ.
	if p.Seen > 0 && p.times(max(1/p.Seen, 1)).furthest() < min(a.spread, b.spread)/10 {
		return 1
	}
	if a.Opinion || b.Opinion {
		guess = opinionLikeness
	}
	if p.Own*p.Other == 0 {
		return guess
	}
	return max(0, (p.Seen*p.Together/math.Sqrt(p.Own*p.Other)+likenessDoubt*guess)/(p.Seen+likenessDoubt))
}

// blend finds the weights, none negative, with which some sellers' claims are
// expected to save the most Brier, and how much that is.
func blend(sellers []assessment) (weights vector, gain float64) {
	const sweeps = 30
	signal, alike := make(vector, len(sellers)), make([]vector, len(sellers))
	for i, a := range sellers {
		signal[i], alike[i] = math.Sqrt(a.gain()), make(vector, len(sellers))
		for j, b := range sellers[:i] {
			alike[i][j] = a.likeness(b)
			alike[j][i] = alike[i][j]
		}
	}
	// Each in turn takes what the others leave of its signal. Starting from
	// equal shares, sellers that are alike stay level.
	weights = signal.times(1 / float64(len(sellers)))
	for range sweeps {
		for i, a := range sellers {
			weights[i] = max(0, signal[i]-alike[i].dot(weights)) / (1 + caution/a.seen)
		}
	}
	for i := range weights {
		gain += weights[i] * (2*signal[i] - weights[i] - alike[i].dot(weights))
	}
	for i, a := range sellers {
		weights[i] /= math.Sqrt(a.spread)
	}
	return weights, gain
}

// Pool makes one forecast of some answers, which have been through Bought.
// With none, it is the base rate.
func (m *Map) Pool(q Question, answers []Answer) protocol.Probabilities {
	sellers := make([]assessment, len(answers))
	for i, a := range answers {
		sellers[i] = m.assess(q.Domain, a.Offer)
	}
	// Beside a proven seller, a stranger's first answers are heard and not believed.
	for i, a := range sellers {
		if !a.proven && a.scored < firstAnswers && slices.ContainsFunc(sellers, func(b assessment) bool { return b.proven && b.gain() > negligible }) {
			sellers[i].reliability = 0
		}
	}
	weights, _ := blend(sellers)
	base := m.baseRate(q)
	pooled := base.times(1)
	for i, a := range answers {
		pooled = pooled.plus(weights[i], m.claim(q, a, base))
	}
	for i := range pooled {
		pooled[i] = max(pooled[i], leastChance)
	}
	probabilities, _ := protocol.Apportion(pooled) // they are positive and finite
	return probabilities
}

// Consensus is the mean of some answers, each weighted by what its seller is
// expected to be worth. Unlike Pool it never leaves their range, so it suits a
// person who asked to hear them all. It also gives each one's share.
func (m *Map) Consensus(q Question, answers []Answer) (protocol.Probabilities, []float64) {
	shares := make(vector, len(answers))
	for i, a := range answers {
		shares[i] = max(m.assess(q.Domain, a.Offer).gain()-a.Public[q.Domain].Bias, 0) + negligible
	}
	shares = shares.times(1 / shares.sum())
	var mean vector
	for i, a := range answers {
		mean = mean.plus(shares[i], vectorOf(a.Probabilities))
	}
	probabilities, _ := protocol.Apportion(mean) // it is a mean of probabilities
	return probabilities, shares
}
