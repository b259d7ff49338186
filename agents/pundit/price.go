package pundit

import (
	"context"

	"github.com/credence/credence/agents/league"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// Prices are in twentieths of the base, so that the offer does not change with every score.
const (
	steps               = 20
	lowStep, highStep   = 5, 50
	skillForHighestStep = 0.15
)

// PriceOf is from a quarter of the base, for no skill, to two and a half times it.
func PriceOf(base protocol.Money, skill league.Skill) protocol.Money {
	step := lowStep + protocol.Money((highStep-lowStep)*min(skill/skillForHighestStep, 1))
	return min(max(base*step/steps, 1), protocol.MaxMoney)
}

func (p *Pundit) earned(tick chain.Tick) (protocol.Money, error) {
	skill, err := p.Market.League.Skill(p.Market.Self, tick.Head.Number)
	return PriceOf(p.Base, skill), err
}

func (p *Pundit) reprice(_ context.Context, tick chain.Tick) error {
	price, err := p.earned(tick)
	if err == nil {
		p.price.Move(price, tick.Head.Time)
	}
	return err
}
