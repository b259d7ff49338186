package trust

import (
	"time"

	"github.com/credence/credence/protocol"
)

// Risk is what trials and unproven sellers could cost, in prices and in
// misplaced belief. It is in units of Brier, so that it follows worth. Sellers
// that we have come to know have an account of their own, so that neither they
// nor a flood of strangers can starve the other.
type Risk struct {
	Strangers float64 `json:"strangers"`
	Known     float64 `json:"known"`
}

// Each account of Risk may stand at TrialPot, and falls by TrialRefill at each
// question. That bounds what any number of new identities can cost.
const (
	TrialPot    = 5
	TrialRefill = 0.002
)

func (r Risk) plus(k float64, s Risk) Risk {
	return Risk{max(r.Strangers+k*s.Strangers, 0), max(r.Known+k*s.Known, 0)}
}

// risking puts an amount in the seller's account.
func (a assessment) risking(brier float64) Risk {
	if a.scored < provenAnswers {
		return Risk{Strangers: brier}
	}
	return Risk{Known: brier}
}

// allows lets one more risk overdraw its account, so that the last room goes to
// the most promising trial and not to the cheapest.
func (r Risk) allows(more Risk) bool {
	return (more.Strangers == 0 || r.Strangers < TrialPot) && (more.Known == 0 || r.Known < TrialPot)
}

// Terms is what a plan may spend, and for what.
type Terms struct {
	// Worth is what one unit of Brier is worth. PacedWorth is less while
	// spending is ahead of its pace, so that only the best value is bought.
	Worth, PacedWorth protocol.Money
	// InHand is what the pace allows now; one answer may overdraw it. Left is
	// what remains of the budget, and is never passed.
	InHand, Left protocol.Money
}

// Unlimited is the terms of a buyer with no budget.
func Unlimited(worth protocol.Money) Terms {
	return Terms{worth, worth, protocol.MaxMoney, protocol.MaxMoney}
}

// Allowance is what strangers can still cost.
func (m *Map) Allowance(worth protocol.Money) protocol.Money {
	return protocol.Money(max(TrialPot-m.Common.Tried.Strangers, 0) * float64(worth))
}

// Budget is one day's money.
type Budget struct {
	// PerDay is all of it, and Left what can still be spent.
	PerDay, Left protocol.Money
	// Gas is all that was ever spent on it. It counts against the pace as answers do.
	Gas protocol.Money
}

// A quarter of the budget may go at once, and the rest comes evenly, so it lasts the day.
const burstShare = 4

func (m *Map) drawn(budget Budget, now protocol.Time) protocol.Money {
	days := float64(max(now.Sub(m.Common.DrawnAt), 0)) / float64(24*time.Hour)
	earned := days * float64(budget.PerDay-budget.PerDay/burstShare)
	// No debt outlasts the day, whatever changes to the budget or the price of gas.
	debt := min(m.Common.Drawn+max(budget.Gas-m.Common.Gas, 0), budget.PerDay)
	return protocol.Money(max(float64(debt)-earned, 0))
}

// Paced is the terms that make a budget last.
func (m *Map) Paced(worth protocol.Money, budget Budget, now protocol.Time) Terms {
	burst := max(budget.PerDay/burstShare, 1)
	inHand := max(burst-m.drawn(budget, now), 0)
	return Terms{worth, protocol.Money(float64(worth) * min(2*float64(inHand)/float64(burst), 1)), inHand, budget.Left}
}

// Asked counts a question, once, before it is planned for.
func (m *Map) Asked(q Question) {
	field := m.field(q.Domain)
	field.Asked++
	m.Domains[q.Domain] = field
	m.Common.Strangers = m.Common.Strangers.times(strangersKept)
	m.Common.Tried = m.Common.Tried.plus(-1, Risk{TrialRefill, TrialRefill})
}

// Spend counts a pick before it is paid for, and any gas since the last call.
func (m *Map) Spend(pick Choice, budget Budget, now protocol.Time) {
	m.Common.Drawn, m.Common.DrawnAt, m.Common.Gas = m.drawn(budget, now)+pick.Price, now, budget.Gas
	m.Common.Tried = m.Common.Tried.plus(1, pick.Risk)
}

// Refund takes back a Spend for which nothing was paid.
func (m *Map) Refund(price protocol.Money, risk Risk) {
	m.Common.Drawn = max(m.Common.Drawn-price, 0)
	m.Common.Tried = m.Common.Tried.plus(-1, risk)
}
