package trust

import (
	"time"

	"github.com/credence/credence/protocol"
)

// The allowance for trials and unproven sellers is TrialPot times worth, and
// comes back by TrialRefill times worth at each question. That bounds what any
// number of new identities can cost, in prices and in misplaced belief.
const (
	TrialPot    = 8
	TrialRefill = 0.002
)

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

func (t Terms) allowance() protocol.Money { return TrialPot * t.Worth }

// Allowance is what trials and unproven sellers can still cost.
func (m *Map) Allowance(worth protocol.Money) protocol.Money {
	return max(Unlimited(worth).allowance()-m.Common.Tried, 0)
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
	return protocol.Money(max(float64(m.Common.Drawn+max(budget.Gas-m.Common.Gas, 0))-earned, 0))
}

// Paced is the terms that make a budget last.
func (m *Map) Paced(worth protocol.Money, budget Budget, now protocol.Time) Terms {
	burst := max(budget.PerDay/burstShare, 1)
	inHand := max(burst-m.drawn(budget, now), 0)
	return Terms{worth, protocol.Money(float64(worth) * min(2*float64(inHand)/float64(burst), 1)), inHand, budget.Left}
}

// Asked counts a question, once, before it is planned for.
func (m *Map) Asked(q Question, worth protocol.Money) {
	field := m.field(q.Domain)
	field.Asked++
	m.Domains[q.Domain] = field
	m.Common.Tried = max(m.Common.Tried-protocol.Money(TrialRefill*float64(worth)), 0)
}

// Spend counts a pick before it is paid for, and any gas since the last call.
func (m *Map) Spend(pick Choice, budget Budget, now protocol.Time) {
	m.Common.Drawn, m.Common.DrawnAt, m.Common.Gas = m.drawn(budget, now)+pick.Price, now, budget.Gas
	m.Common.Tried += pick.Risk
}

// Refund takes back a Spend for which nothing was signed.
func (m *Map) Refund(pick Choice) {
	m.Common.Drawn = max(m.Common.Drawn-pick.Price, 0)
	m.Common.Tried = max(m.Common.Tried-pick.Risk, 0)
}
