// Package trust decides whom to buy from, and how to pool what was bought. It
// is pure: it learns only from what it is told, so a live node and a replay
// run the same code. docs/trust.md gives the reasoning.
//
// A seller is worth reliability² × spread in Brier. Spread, how far its answers
// stray from its usual one, is seen at once. Reliability, how much of that
// straying the outcomes bear out, is learnt slowly and carries across domains.
package trust

import (
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/credence/credence/protocol"
)

const (
	// halfLife is in how many of a domain's questions old evidence halves.
	halfLife = 600
	// leastKept is what an entry keeps of its evidence through any silence.
	leastKept = 0.1
	// ArchiveAfter is the silence after which an entry is archived.
	ArchiveAfter = 30 * 24 * time.Hour
)

// Map is what one buyer has learnt. A part of it will do for any one call, if
// it holds Common, all Domains, and the Sellers that the call is about. It is
// not safe for concurrent use.
type Map struct {
	Sellers map[protocol.Address]*Seller `json:"sellers"`
	Domains map[protocol.Domain]*Field   `json:"domains"`
	Common  Common                       `json:"common"`
}

// NewMap knows nothing.
func NewMap() *Map {
	return &Map{Sellers: map[protocol.Address]*Seller{}, Domains: map[protocol.Domain]*Field{}}
}

// Common is what belongs to no one seller or domain.
type Common struct {
	// Tried is how much of the allowance for trials is used up.
	Tried Risk `json:"tried"`
	// Strangers is how reliable sellers have lately been in their first answers.
	Strangers Calibration `json:"strangers"`
	// Drawn is how far spending was ahead of its pace at DrawnAt, when Budget.Gas was Gas.
	Drawn   protocol.Money `json:"drawn"`
	DrawnAt protocol.Time  `json:"drawn_at"`
	Gas     protocol.Money `json:"gas"`
}

// Field is what is known of a domain.
type Field struct {
	// Asked counts its questions. It is the clock by which its entries fade.
	Asked int `json:"asked"`
	// Outcomes counts how often each came, by how many the question had.
	Outcomes map[int]vector `json:"outcomes"`
}

// Seller is what is known of one seller.
type Seller struct {
	// Welcome is the reliability that strangers had when it last was one.
	Welcome float64                    `json:"welcome"`
	Entries map[protocol.Domain]*Entry `json:"entries"`
}

// Entry is what one seller's paid answers in one domain have shown.
type Entry struct {
	Record
	// Pairs compares it with sellers that were bought on the same questions.
	Pairs map[protocol.Address]Pair `json:"pairs"`
	// AsOf is the domain's clock when Record and Pairs were last faded.
	AsOf int `json:"as_of"`

	// Usual sums its answers, the older ones less.
	Usual vector `json:"usual"`
	// Recent and Slump watch for a change: they are its last few dozen answers,
	// and its latest ones for as long as they look worthless.
	Recent Straying    `json:"recent"`
	Slump  Calibration `json:"slump"`

	// Of its Payments, Answers counts those whose outcome is known, and Misses
	// those that bought nothing usable. Nothing from here on fades.
	Payments int            `json:"payments"`
	Answers  int            `json:"answers"`
	Misses   int            `json:"misses"`
	Spent    protocol.Money `json:"spent"`
	Last     protocol.Time  `json:"last"`
}

// Record sums up a run of answers.
type Record struct {
	Straying
	Calibration
	Delivery
}

// Delivery counts the payments that bought an answer, and those that bought nothing usable.
type Delivery struct {
	Kept   float64 `json:"kept"`
	Missed float64 `json:"missed"`
}

// Straying is the evidence on spread, which by itself is Strayed/Seen.
type Straying struct {
	Seen    float64 `json:"seen"`
	Strayed float64 `json:"strayed"`
}

// Calibration is the evidence on reliability, which by itself is Lean/Weight
// with a variance of 1/Weight. Evidence adds up.
type Calibration struct {
	Weight float64 `json:"weight"`
	Lean   float64 `json:"lean"`
}

// Pair is how two sellers' answers to the same questions compare.
type Pair struct {
	Seen float64 `json:"seen"`
	// Apart sums the squared distance between their answers.
	Apart float64 `json:"apart"`
	// These sum the products of their straying: with each other, and each with itself.
	Together float64 `json:"together"`
	Own      float64 `json:"own"`
	Other    float64 `json:"other"`
}

func (s Straying) plus(t Straying) Straying { return Straying{s.Seen + t.Seen, s.Strayed + t.Strayed} }
func (s Straying) times(k float64) Straying { return Straying{k * s.Seen, k * s.Strayed} }
func (s Straying) spread() float64          { return s.Strayed / s.Seen }

// atMost is the same evidence, worth less than so many answers.
func (s Straying) atMost(answers float64) Straying { return s.times(answers / (answers + s.Seen)) }

func (d Delivery) plus(e Delivery) Delivery { return Delivery{d.Kept + e.Kept, d.Missed + e.Missed} }
func (d Delivery) times(k float64) Delivery { return Delivery{k * d.Kept, k * d.Missed} }
func (d Delivery) payments() float64        { return d.Kept + d.Missed }
func (d Delivery) rate() float64            { return d.Kept / d.payments() }

func belief(mean, variance float64) Calibration { return Calibration{1 / variance, mean / variance} }

func (c Calibration) plus(d Calibration) Calibration {
	return Calibration{c.Weight + d.Weight, c.Lean + d.Lean}
}
func (c Calibration) times(k float64) Calibration { return Calibration{k * c.Weight, k * c.Lean} }
func (c Calibration) mean() float64               { return c.Lean / c.Weight }

// blurred is the same evidence, on a value that differs from ours by a variance.
func (c Calibration) blurred(variance float64) Calibration {
	return c.times(1 / (1 + c.Weight*variance))
}

func (r Record) plus(s Record) Record {
	return Record{r.Straying.plus(s.Straying), r.Calibration.plus(s.Calibration), r.Delivery.plus(s.Delivery)}
}

func (r Record) times(k float64) Record {
	return Record{r.Straying.times(k), r.Calibration.times(k), r.Delivery.times(k)}
}

// faded lets go of deliveries sooner than the rest, as outages pass.
func (r Record) faded(k float64) Record {
	const sooner = 6
	r = r.times(k)
	r.Delivery = r.Delivery.times(math.Pow(k, sooner-1))
	return r
}

func (p Pair) plus(q Pair) Pair {
	return Pair{p.Seen + q.Seen, p.Apart + q.Apart, p.Together + q.Together, p.Own + q.Own, p.Other + q.Other}
}

func (p Pair) times(k float64) Pair {
	return Pair{k * p.Seen, k * p.Apart, k * p.Together, k * p.Own, k * p.Other}
}

// fading is how much of an entry's evidence still counts.
func (m *Map) fading(domain protocol.Domain, e *Entry) float64 {
	return max(math.Exp2(float64(e.AsOf-m.field(domain).Asked)/halfLife), leastKept)
}

// field is never nil, but is not in the map until the domain is asked about.
func (m *Map) field(domain protocol.Domain) *Field {
	if field := m.Domains[domain]; field != nil {
		return field
	}
	return &Field{Outcomes: map[int]vector{}}
}

// UsualQuestion is a domain's question with as many outcomes as most have had.
func (m *Map) UsualQuestion(domain protocol.Domain) Question {
	q, seen := Question{domain, protocol.MinOutcomes}, m.field(domain).Outcomes
	for _, outcomes := range slices.Sorted(maps.Keys(seen)) {
		if seen[outcomes].sum() > seen[q.Outcomes].sum() {
			q.Outcomes = outcomes
		}
	}
	return q
}

// HasDelivered reports whether a seller has ever given a usable answer.
func (m *Map) HasDelivered(seller protocol.Address) bool {
	known := m.Sellers[seller]
	return known != nil && slices.ContainsFunc(slices.Collect(maps.Values(known.Entries)), func(e *Entry) bool { return e.Usual != nil })
}

func (m *Map) entry(seller protocol.Address, domain protocol.Domain) *Entry {
	if known := m.Sellers[seller]; known != nil {
		return known.Entries[domain]
	}
	return nil
}

// related reports whether two domains start with the same word.
func related(a, b protocol.Domain) bool {
	first, _, _ := strings.Cut(string(a), "/")
	return protocol.Domain(first).Covers(b)
}

// inOrder keeps sums, and so decisions, the same from run to run.
func inOrder[T any](byDomain map[protocol.Domain]T) []protocol.Domain {
	return slices.Sorted(maps.Keys(byDomain))
}
