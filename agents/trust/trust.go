// Package trust decides whom to buy from, and how to pool what was bought. It
// is pure: it learns only from what it is told.
package trust

import (
	"cmp"
	"slices"

	"github.com/credence/credence/protocol"
)

const (
	// trialAnswers is how many answers a seller is tried for in a domain.
	trialAnswers = 4
	// doubt is how many worthless answers every record starts with.
	doubt = 2
	// maxPicks is how many sellers are bought on merit for one question.
	maxPicks = 2
)

// Entry is what one seller's paid answers in one domain turned out to be worth.
type Entry struct {
	Seller  protocol.Address `json:"seller"`
	Domain  protocol.Domain  `json:"domain"`
	Answers int              `json:"answers"`
	// Misses counts payments that bought nothing usable.
	Misses int `json:"misses"`
	// Gain sums how much less Brier its answers scored than an even guess.
	Gain  float64        `json:"gain"`
	Spent protocol.Money `json:"spent"`
}

// Observe adds a paid answer whose outcome is known. A nil answer is a miss.
func (e *Entry) Observe(price protocol.Money, answer protocol.Probabilities, happened protocol.Outcome) {
	e.Spent += price
	if answer == nil {
		e.Misses++
		return
	}
	e.Answers++
	e.Gain += protocol.Even(len(answer)).Brier(happened).Float() - answer.Brier(happened).Float()
}

// Edge is the Brier that the next answer is expected to save.
func (e Entry) Edge() float64 { return e.Gain / float64(e.Answers+e.Misses+doubt) }

// Candidate is an answer on sale.
type Candidate struct {
	Entry
	Price protocol.Money
}

// Surplus is what an answer is expected to be worth beyond its price, where
// worth is what one unit of Brier is worth.
func (c Candidate) Surplus(worth protocol.Money) protocol.Money {
	return protocol.Money(c.Edge()*float64(worth)) - c.Price
}

// Rank puts the best value first, and keeps the order of equals.
func Rank(shelf []Candidate, worth protocol.Money) {
	slices.SortStableFunc(shelf, func(a, b Candidate) int { return cmp.Compare(b.Surplus(worth), a.Surplus(worth)) })
}

// Choose picks the best sellers that are worth their price, and the first on
// the shelf that is still owed a trial.
func Choose(shelf []Candidate, worth protocol.Money) []Candidate {
	ranked := slices.Clone(shelf)
	Rank(ranked, worth)
	picks := slices.DeleteFunc(ranked[:min(maxPicks, len(ranked))], func(c Candidate) bool { return c.Surplus(worth) <= 0 })
	for _, c := range shelf {
		if c.Answers+c.Misses < trialAnswers && !slices.Contains(picks, c) {
			return append(picks, c)
		}
	}
	return picks
}

// Answer is what a seller said.
type Answer struct {
	Entry
	Probabilities protocol.Probabilities
}

// Pool averages answers by their sellers' edge. With none it guesses evenly.
func Pool(outcomes int, answers []Answer) (protocol.Probabilities, error) {
	if len(answers) == 0 {
		return protocol.Even(outcomes), nil
	}
	const strangerWeight = 0.01
	sums := make([]float64, outcomes)
	for _, answer := range answers {
		for i, p := range answer.Probabilities.Fractions() {
			sums[i] += p * (strangerWeight + max(answer.Edge(), 0))
		}
	}
	return protocol.Apportion(sums)
}
