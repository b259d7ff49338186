package trust

import (
	"math"
	"slices"
)

const (
	// domainVariance is how far, squared, a domain's base rate is expected to
	// lie from that of related domains, and theirs from an even guess.
	domainVariance = 0.0025
	// tiltVariance is the same for a seller's usual answer and the base rate.
	tiltVariance = 0.004
	// beyondChance is how many times its chance size a gap must be to outweigh either.
	beyondChance = 3
	// outcomeVariance is about how far, squared, one outcome lies from its chances.
	outcomeVariance = 0.6
	// usualDoubt is how many answers the base rate counts for in a seller's usual one.
	usualDoubt = 2
)

// baseRate is what to forecast with no evidence.
func (m *Map) baseRate(q Question) vector {
	var elsewhere vector
	for _, domain := range inOrder(m.Domains) {
		if domain != q.Domain && related(domain, q.Domain) {
			elsewhere = elsewhere.plus(1, m.Domains[domain].Outcomes[q.Outcomes])
		}
	}
	even := slices.Repeat(vector{1 / float64(q.Outcomes)}, q.Outcomes)
	return toward(m.field(q.Domain).Outcomes[q.Outcomes], toward(elsewhere, even))
}

// toward moves a prior toward the frequencies of counts: slowly, unless they
// lie further from it than chance would put them.
func toward(counts, prior vector) vector {
	n := counts.sum()
	if n == 0 {
		return prior
	}
	gap, chance := counts.times(1/n).minus(prior), (1-prior.squared()+domainVariance)/n
	variance := max(domainVariance, gap.squared()-beyondChance*chance)
	return prior.plus(variance/(variance+chance), gap)
}

// usual is the sum of a seller's answers to questions like q.
func (m *Map) usual(q Question, a Answer) vector {
	if e := m.entry(a.Seller, q.Domain); e != nil && len(e.Usual) == q.Outcomes {
		return e.Usual
	}
	return nil
}

// stray is how an answer differs from its seller's usual one. That, and not
// its distance from the base rate, is what it says about this question.
func (m *Map) stray(q Question, a Answer, base vector) vector {
	usual := m.usual(q, a)
	n := usual.sum()
	centre := usual.plus(usualDoubt, base).times(1 / (n + usualDoubt))
	return vectorOf(a.Probabilities).minus(centre).times(1 / math.Sqrt(1+n/(n+usualDoubt)/(n+usualDoubt))) // less the centre's own error
}

// claim is how an answer differs from the base rate, less its seller's tilt.
// Early on a gap between the two is more likely the base rate's error, so it stands.
func (m *Map) claim(q Question, a Answer, base vector) vector {
	claim, usual := vectorOf(a.Probabilities).minus(base), m.usual(q, a)
	n := usual.sum()
	if n == 0 {
		return claim
	}
	const priorOutcomes = 80
	tilt, outcomes := usual.times(1/n).minus(base), m.field(q.Domain).Outcomes[q.Outcomes].sum()
	chance := typicalSpread/n + outcomeVariance/(outcomes+priorOutcomes)
	return claim.plus(-believed(tilt, beyondChance*(typicalSpread/n+outcomeVariance/(outcomes+1)), chance), tilt)
}

// believed is the share of a tilt that is taken to be real: little, until its square passes what luck could explain.
func believed(tilt vector, luck, chance float64) float64 {
	variance := max(tiltVariance, tilt.squared()-luck)
	return variance / (variance + chance)
}
