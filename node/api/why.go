package api

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/protocol"
)

// roughly drops the digits that an expectation does not have.
func roughly(m protocol.Money) protocol.Money {
	const step = 100
	return (m + step/2) / step * step
}

// grounds is what an estimate rests on.
func grounds(e trust.Estimate) string {
	var parts []string
	if paid := e.Answers + e.Misses; paid > 0 {
		parts = append(parts, fmt.Sprintf("your own purchases (%d scored, %d missed)", e.Answers, e.Misses))
	}
	if e.PublicAnswers > 0 {
		parts = append(parts, fmt.Sprintf("its record on chain (%d scored)", e.PublicAnswers))
	}
	return cmp.Or(strings.Join(parts, " and "), "what is usual, as it has no scored record in this domain")
}

// whyPicked says why ask took an answer after so many others.
func whyPicked(heard market.Heard, others int) string {
	c := heard.Choice
	if c == nil {
		return ""
	}
	place, worth := fmt.Sprintf("The best value of %d", heard.Rivals+1), "be worth"
	if heard.Rivals == 0 {
		place = "The only one to be had"
	}
	if others > 0 {
		worth = "add"
	}
	why := fmt.Sprintf("%s: expected to %s %s for %s, going by %s.", place, worth, roughly(c.Adds), c.Price, grounds(c.Estimate))
	if others > 0 && roughly(c.Adds) == 0 {
		return "The next best, though it is expected to say nothing that the others have not."
	}
	if next := heard.Next; next != nil {
		why += fmt.Sprintf(" Next is %s, at %s for %s.", next.Seller.Body().Name, roughly(next.Adds).Decimal(), next.Price.Decimal())
	}
	return why
}

// whyPlanned explains one of a plan's choices.
func whyPlanned(choices []market.Choice, i int, names map[protocol.Address]string) string {
	var before []string
	for _, other := range choices[:i] {
		if other.Verdict == trust.Worthwhile {
			before = append(before, other.Seller.Body().Name)
		}
	}
	c := choices[i]
	value := fmt.Sprintf("it is expected to be worth %s and costs %s", roughly(c.Adds), c.Price)
	if len(before) > 0 {
		value = fmt.Sprintf("beside %s it is expected to add %s, and costs %s", strings.Join(before, " and "), roughly(c.Adds), c.Price)
	}
	switch c.Verdict {
	case trust.Worthwhile:
		return "Bought: " + value + "."
	case trust.Trial:
		return "On trial: " + value + ", but it may yet prove the better buy."
	case trust.Copy:
		return fmt.Sprintf("Not bought: it says much the same as %s, which costs no more.", cmp.Or(names[c.Like], c.Like.Hex()))
	case trust.NoAllowance:
		return "Not bought now: it may be worth its price, but other sellers come first."
	default:
		return "Not bought: " + value + "."
	}
}
