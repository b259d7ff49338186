package payment

import (
	"maps"
	"sync"
	"time"

	"github.com/credence/credence/protocol"
)

// priceNotice is how long news of a price takes to reach every buyer.
const priceNotice = time.Minute

// Price is what a service costs. When it moves, buyers still hold the old
// offer or quote, so a rise is asked only after notice, and a former price is
// taken for as long as a payment on it can be under way.
type Price struct {
	mu     sync.Mutex
	listed protocol.Money
	former map[protocol.Money]protocol.Time // when each was last replaced
}

// NewPrice starts at an amount.
func NewPrice(amount protocol.Money) *Price {
	return &Price{listed: amount, former: map[protocol.Money]protocol.Time{}}
}

// Listed is the amount to advertise. No quote is above it.
func (p *Price) Listed() protocol.Money {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.listed
}

// Move lists another amount.
func (p *Price) Move(amount protocol.Money, now protocol.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	maps.DeleteFunc(p.former, func(_ protocol.Money, replaced protocol.Time) bool { return lapsed(replaced, now) })
	if amount != p.listed {
		p.former[p.listed], p.listed = now, amount
	}
}

func lapsed(replaced, now protocol.Time) bool { return now.Sub(replaced) >= priceNotice+Life }

// asked is the amount that a buyer has offered, if we take that, and else the one to quote.
func (p *Price) asked(offered protocol.Money, now protocol.Time) protocol.Money {
	p.mu.Lock()
	defer p.mu.Unlock()
	if replaced, was := p.former[offered]; offered == p.listed || (was && !lapsed(replaced, now)) {
		return offered
	}
	quoted := p.listed
	for amount, replaced := range p.former {
		if now.Sub(replaced) < priceNotice {
			quoted = min(quoted, amount)
		}
	}
	return quoted
}
