package trust

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/credence/credence/protocol"
)

const (
	// maxPairs bounds the sellers that one entry is compared with.
	maxPairs = 12
	// recentKept is what Entry.Recent keeps at each answer. A seller has
	// changed once that spread is spreadChange times the old, or as much less.
	recentKept, spreadChange = 0.975, 2.2
	// slumpOdds is the log odds at which a seller is taken to have turned bad.
	slumpOdds = 7
	// deliveryKept is what an entry's Delivery keeps at each payment.
	deliveryKept = 0.95
	// Common.Strangers takes a seller's first firstAnswers, and keeps
	// strangersKept at each question. Blurring them keeps one bold seller from speaking for all.
	firstAnswers, strangersKept, strangerBlur = 5, 0.995, 3
)

// Question is as much of one as the policy needs.
type Question struct {
	Domain   protocol.Domain
	Outcomes int
}

// Offer is an answer on sale.
type Offer struct {
	Seller protocol.Address
	Price  protocol.Money
	// Opinion says that it is a pundit's, who may have bought what we buy.
	Opinion bool
	// Public is the seller's record on chain, by domain.
	Public map[protocol.Domain]PublicRecord
}

// Answer is what a seller was paid for.
type Answer struct {
	Offer
	// Probabilities is nil if nothing usable came.
	Probabilities protocol.Probabilities
}

// Delivered is the answers that came.
func Delivered(answers []Answer) []Answer {
	return slices.DeleteFunc(slices.Clone(answers), func(a Answer) bool { return a.Probabilities == nil })
}

// touch gives an entry to change, faded to the present.
func (m *Map) touch(seller protocol.Address, domain protocol.Domain) *Entry {
	if m.Sellers[seller] == nil {
		m.Sellers[seller] = &Seller{Entries: map[protocol.Domain]*Entry{}}
	}
	s := m.Sellers[seller]
	if _, proven := s.proof(); !proven {
		s.Welcome = m.welcome()
	}
	if s.Entries[domain] == nil {
		s.Entries[domain] = &Entry{Pairs: map[protocol.Address]Pair{}}
	}
	e := s.Entries[domain]
	k := m.fading(domain, e)
	e.Record, e.AsOf = e.faded(k), m.field(domain).Asked
	for other, pair := range e.Pairs {
		e.Pairs[other] = pair.times(k)
	}
	return e
}

// Bought learns what one question's paid answers show without the outcome.
func (m *Map) Bought(q Question, answers []Answer, now protocol.Time) {
	base, came := m.baseRate(q), Delivered(answers)
	strays := make([]vector, len(came))
	for i, a := range came {
		strays[i] = m.stray(q, a, base)
	}
	for _, a := range answers {
		e := m.touch(a.Seller, q.Domain)
		e.Payments++
		e.Spent, e.Last, e.Delivery = e.Spent+a.Price, now, e.Delivery.times(deliveryKept)
		if a.Probabilities == nil {
			e.Misses, e.Missed = e.Misses+1, e.Missed+1
		} else {
			e.Kept++
		}
	}
	for i, a := range came {
		e, own := m.entry(a.Seller, q.Domain), strays[i]
		e.Usual = vectorOf(a.Probabilities).plus(math.Exp2(-1.0/halfLife), m.usual(q, a))
		e.see(own.squared())
		for j, b := range came {
			if other := strays[j]; i != j {
				e.compare(b.Seller, Pair{1, vectorOf(a.Probabilities).minus(vectorOf(b.Probabilities)).squared(), own.dot(other), own.squared(), other.squared()})
			}
		}
	}
}

func (e *Entry) see(strayed float64) {
	answer := Straying{1, strayed}
	e.Straying, e.Recent = e.Straying.plus(answer), e.Recent.times(recentKept).plus(answer)
	if now, before := e.Recent.spread(), e.spread(); e.Seen > 2*e.Recent.Seen && max(now, before) > spreadChange*min(now, before) {
		e.Straying = e.Recent
		clear(e.Pairs)
	}
}

func (e *Entry) compare(other protocol.Address, shown Pair) {
	if _, known := e.Pairs[other]; !known && len(e.Pairs) >= maxPairs {
		// The least alike is the least missed.
		unlike := func(seller protocol.Address) float64 {
			return e.Pairs[seller].Apart / e.Pairs[seller].Seen / e.Pairs[seller].Seen
		}
		delete(e.Pairs, slices.MaxFunc(slices.Collect(maps.Keys(e.Pairs)), func(a, b protocol.Address) int {
			return cmp.Or(cmp.Compare(unlike(a), unlike(b)), a.Cmp(b))
		}))
	}
	e.Pairs[other] = e.Pairs[other].plus(shown)
}

// Resolved learns from an outcome. answers have been through Bought, and may be none.
func (m *Map) Resolved(q Question, answers []Answer, happened protocol.Outcome) {
	base, outcome := m.baseRate(q), certainty(q.Outcomes, happened)
	for _, a := range Delivered(answers) {
		was := m.assess(q.Domain, a.Offer)
		if was.entry == nil {
			continue // it was forgotten meanwhile
		}
		e, shown := m.touch(a.Seller, q.Domain), calibrationOf(m.stray(q, a, base), outcome.minus(base))
		e.Answers, e.Calibration, e.Slump = e.Answers+1, e.Calibration.plus(shown), e.Slump.plus(shown)
		if was.scored < firstAnswers { // answers that share an outcome say less than their number
			m.Common.Strangers = m.Common.Strangers.plus(shown.blurred(strangerBlur).times(1 / math.Sqrt(float64(len(answers)))))
		}
		if !was.proven {
			// What belief in it earned goes back to the allowance. For noise that averages nothing.
			m.Common.Tried = m.Common.Tried.plus(-1, was.risking(2*was.reliability*shown.Lean/float64(q.Outcomes)))
		}
		// These are the odds that the slump's answers are noise, against their being as good as ever.
		odds := was.reliability * (was.reliability*e.Slump.Weight/2 - e.Slump.Lean)
		if odds > slumpOdds {
			e.Calibration = e.Slump
			clear(e.Pairs)
		}
		if odds > slumpOdds || odds <= 0 {
			e.Slump = Calibration{}
		}
	}
	field := m.field(q.Domain)
	field.Outcomes[q.Outcomes] = outcome.plus(math.Exp2(-1.0/(4*halfLife)), field.Outcomes[q.Outcomes])
	m.Domains[q.Domain] = field
}

// calibrationOf is what one claim shows, given how the outcome differed from
// the base rate. In any one direction that varies by about 1/outcomes.
func calibrationOf(claim, surprise vector) Calibration {
	return Calibration{claim.squared(), claim.dot(surprise)}.times(float64(len(claim)))
}

// Scored is a forecast on the public record.
type Scored struct {
	// Probabilities is nil for a seal that was never opened.
	Probabilities protocol.Probabilities
	Happened      protocol.Outcome
}

// PublicRecord sums up Count forecasts.
type PublicRecord struct {
	Record
	Count int
	// Bias is the Brier that it loses by leaning one way throughout. Pooling
	// takes that out of an answer, but a person gets the answer as it is.
	Bias float64
}

// RecordOf sums up one agent's scored forecasts in one domain. It judges them
// by the base rate of those same questions, so picking easy ones earns nothing.
func RecordOf(forecasts []Scored) PublicRecord {
	var record Record
	said, came := map[int]vector{}, map[int]vector{} // by the number of outcomes
	for _, f := range forecasts {
		if n := len(f.Probabilities); n > 0 {
			said[n], came[n] = said[n].plus(1, vectorOf(f.Probabilities)), came[n].plus(1, certainty(n, f.Happened))
		}
	}
	for _, f := range forecasts {
		n := len(f.Probabilities)
		if n == 0 {
			record.Missed++
			continue
		}
		record.Kept++
		count := came[n].sum()
		stray := vectorOf(f.Probabilities).plus(-1/count, said[n])
		// Each mean uses up one answer.
		record = record.plus(Record{Straying: Straying{1 - 1/count, stray.squared()}, Calibration: calibrationOf(stray, certainty(n, f.Happened).plus(-1/count, came[n]))})
	}
	bias := 0.0
	for _, n := range slices.Sorted(maps.Keys(came)) {
		count := came[n].sum()
		lean, chance := said[n].minus(came[n]).times(1/count), outcomeVariance/count
		bias += lean.times(believed(lean, beyondChance*chance, chance)).squared() * count / float64(len(forecasts))
	}
	return PublicRecord{record, len(forecasts), bias}
}
