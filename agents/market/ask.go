package market

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// Ask is a person's wish for one answer.
type Ask struct {
	Question agents.Question
	// From is the seller. Without one, it is the pundit of best value.
	From     *Offer
	MaxPrice protocol.Money
	// DryRun stops at the quote.
	DryRun bool
}

// askPatience is for how many blocks Ask waits for a pundit to seal.
const askPatience = 15

// Ask moves on to the next seller only while it has signed nothing. Its error
// is the first seller's that is not merely "no opinion yet".
func (m *Market) Ask(ctx context.Context, ask Ask) (answer Answer, err error) {
	id := ask.Question.ID()
	unlock, err := m.asking.Lock(ctx, id[:])
	if err != nil {
		return Answer{}, err
	}
	defer unlock()
	sellers, err := m.sellersFor(ctx, ask)
	if err != nil {
		return Answer{}, err
	}
	get, blocks := m.Buy, 0
	if ask.DryRun {
		get = m.Quote
	}
	err = m.Follower.Until(ctx, func(chain.Tick) (bool, error) {
		var refused, early error
		for _, seller := range sellers {
			var err error
			if answer, err = get(ctx, Request{ask.Question, seller, ask.MaxPrice}); err == nil {
				return true, nil
			}
			err = fmt.Errorf("%s: %w", seller.Body().Name, err)
			if _, signed := errors.AsType[payment.UndeliveredError](err); signed {
				return true, err
			}
			if refusal, _ := errors.AsType[payment.Refusal](err); refusal.Temporary() {
				early = cmp.Or(early, err)
			} else {
				refused = cmp.Or(refused, err)
			}
		}
		if blocks++; early != nil && blocks < askPatience {
			return false, nil
		}
		return true, cmp.Or(refused, early)
	})
	return answer, err
}

// sellersFor puts the best value first. If a payment for an opinion is out it
// gives that seller alone, so that asking twice never pays twice.
func (m *Market) sellersFor(ctx context.Context, ask Ask) ([]Offer, error) {
	if ask.From != nil {
		return []Offer{*ask.From}, nil
	}
	sellers, err := m.ordered(ctx, ask.Question.ID(), protocol.OpinionService)
	if err != nil || len(sellers) > 0 {
		return sellers, err
	}
	shelf, offers, err := m.shelf(ask.Question, protocol.OpinionService)
	trust.Rank(shelf, m.Worth)
	for _, candidate := range shelf {
		sellers = append(sellers, offers[candidate.Seller])
	}
	return sellers, err
}
