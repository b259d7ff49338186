package protocol

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

// BasisPoints is a probability in ten-thousandths.
type BasisPoints uint16

// Certain is a probability of one.
const Certain BasisPoints = 10_000

// A question has between MinOutcomes and MaxOutcomes outcomes.
const (
	MinOutcomes = 2
	MaxOutcomes = 16
)

func (b BasisPoints) String() string { return fmt.Sprintf("%.4g%%", float64(b)/100) }

// Outcome names one of a question's outcomes, counted from 1.
type Outcome uint8

// NoOutcome is what a sentinel attests to make a question void.
const NoOutcome Outcome = 0

// Probabilities has one entry per outcome, and sums to Certain.
type Probabilities []BasisPoints

// Validate checks the count and the sum.
func (p Probabilities) Validate() error {
	if len(p) < MinOutcomes || len(p) > MaxOutcomes {
		return fmt.Errorf("there are %d probabilities, not %d to %d", len(p), MinOutcomes, MaxOutcomes)
	}
	sum := 0
	for _, b := range p {
		sum += int(b)
	}
	if sum != int(Certain) {
		return fmt.Errorf("the probabilities sum to %d basis points, not %d", sum, Certain)
	}
	return nil
}

// Apportion scales weights to Probabilities. The basis points that rounding
// leaves over go to the largest remainders.
func Apportion(weights []float64) (Probabilities, error) {
	total := 0.0
	for _, w := range weights {
		if !(w >= 0) {
			return nil, fmt.Errorf("%v is not a probability", w)
		}
		total += w
	}
	if total == 0 || math.IsInf(total, 0) {
		return nil, errors.New("the probabilities have no positive, finite sum")
	}
	p := make(Probabilities, len(weights))
	remainders := make([]float64, len(weights))
	order := make([]int, len(weights))
	left := Certain
	for i, w := range weights {
		whole, remainder := math.Modf(w / total * float64(Certain))
		p[i], remainders[i], order[i] = BasisPoints(whole), remainder, i
		left -= p[i]
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(remainders[b], remainders[a]) })
	for _, i := range order[:left] {
		p[i]++
	}
	return p, p.Validate()
}

// ParseProbabilities reads what a stranger's program gave for some outcomes:
// fractions, percentages or basis points, which add up but for rounding.
func ParseProbabilities(numbers []float64, outcomes int) (Probabilities, error) {
	if len(numbers) != outcomes {
		return nil, fmt.Errorf("it has %d probabilities for the question's %d outcomes", len(numbers), outcomes)
	}
	sum := 0.0
	for _, number := range numbers {
		sum += number
	}
	const rounding = 0.02 + 1e-9
	if !slices.ContainsFunc([]float64{1, 100, float64(Certain)}, func(whole float64) bool { return math.Abs(sum/whole-1) <= rounding }) {
		return nil, fmt.Errorf("its probabilities sum to %.4g, not 1", sum)
	}
	return Apportion(numbers)
}

// Even is the guess that knows nothing.
func Even(outcomes int) Probabilities {
	p := slices.Repeat(Probabilities{Certain / BasisPoints(outcomes)}, outcomes)
	for i := range int(Certain) % outcomes {
		p[i]++
	}
	return p
}

// Fractions is the probabilities as numbers from 0 to 1.
func (p Probabilities) Fractions() []float64 {
	fractions := make([]float64, len(p))
	for i, b := range p {
		fractions[i] = float64(b) / float64(Certain)
	}
	return fractions
}

// Score is a Brier score in squared basis points, so that Go and Solidity
// agree to the unit. Lower is better.
type Score uint32

// WorstScore is a Brier score of 2: certain, and wrong.
const WorstScore = 2 * Score(Certain) * Score(Certain)

// Brier sums the squared error over all outcomes.
func (p Probabilities) Brier(happened Outcome) Score {
	var sum Score
	for i, b := range p {
		if Outcome(i+1) == happened {
			b = Certain - b
		}
		sum += Score(b) * Score(b)
	}
	return sum
}

// ScoreOf is the nearest to a number on the usual scale.
func ScoreOf(brier float64) Score {
	return Score(math.Round(min(max(brier, 0), 2) * float64(WorstScore/2)))
}

// Float is the score on its usual scale of 0 to 2.
func (s Score) Float() float64 { return float64(s) / float64(WorstScore/2) }

func (s Score) String() string { return fmt.Sprintf("%.3f", s.Float()) }

// ChanceOf rounds a fraction, and reports whether it then lies strictly between 0 and 1.
func ChanceOf(fraction float64) (BasisPoints, bool) {
	points := math.Round(fraction * float64(Certain))
	if points > 0 && points < float64(Certain) {
		return BasisPoints(points), true
	}
	return 0, false
}
