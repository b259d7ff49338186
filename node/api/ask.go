package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/protocol"
)

// askTimeout bounds a purchase on a chain that has stopped making blocks.
const askTimeout = 2 * time.Minute

// AskInput says what to buy.
type AskInput struct {
	// Question is an ID, or words from an open question.
	Question string `json:"question"`
	// From is a seller's name or address. Without it, the best value is picked.
	From     string          `json:"from,omitempty"`
	MaxPrice *protocol.Money `json:"max_price,omitempty"`
	DryRun   bool            `json:"dry_run,omitempty"`
}

// Answer is one purchase.
type Answer struct {
	Seller  protocol.Address `json:"seller"`
	Name    string           `json:"name"`
	Service protocol.Service `json:"service"`
	Price   protocol.Money   `json:"price"`
	// Repeat says that an earlier command paid for it, and this one paid nothing more.
	Repeat        bool                   `json:"repeat"`
	Probabilities protocol.Probabilities `json:"probabilities,omitempty"`
	Reason        string                 `json:"reason,omitempty"`
	Record        protocol.ID            `json:"record,omitzero"`
	Receipt       protocol.ID            `json:"receipt,omitzero"`
}

func answerOf(a market.Answer) Answer {
	return Answer{a.Seller.Author(), a.Seller.Body().Name, market.ServiceOf(a.Seller), a.Price, a.Repeat, a.Probabilities, a.Reason, a.Record, a.Receipt}
}

// AskResult is the answer, or on a dry run its price.
type AskResult struct {
	Question Question `json:"question"`
	Answer
	DryRun bool `json:"dry_run,omitempty"`
}

// Ask buys a pundit's opinion, or an informant's evidence.
var Ask = Op[AskInput, AskResult]{Name: "ask", Spends: true, do: func(ctx context.Context, b *Backend, in AskInput) (AskResult, error) {
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	if err := b.catchUp(ctx); err != nil {
		return AskResult{}, err
	}
	b.updateBooks(ctx) // stale books err on the safe side
	question, err := findQuestion(b.Swarm.Directory.Questions(), in.Question)
	if err != nil {
		return AskResult{}, err
	}
	ask := market.Ask{Question: question, MaxPrice: *cmp.Or(in.MaxPrice, new(protocol.MaxMoney)), DryRun: in.DryRun}
	if in.From != "" {
		if ask.From, err = sellerOn(b, question, in.From); err != nil {
			return AskResult{}, err
		}
	}
	answer, err := b.Market.Ask(ctx, ask)
	return AskResult{describe(b, question), answerOf(answer), in.DryRun}, err
}}

func sellerOn(b *Backend, question agents.Question, from string) (*market.Offer, error) {
	seller, err := findSeller(b.Swarm.Directory.Offers(), from)
	switch offer, domain := seller.Body(), question.Body().Domain; {
	case err != nil:
		return nil, err
	case seller.Author() == b.Address:
		return nil, errors.New("that is this node itself; see its own forecasts with `credence status --json`")
	case !offer.Sells(market.ServiceOf(seller), domain):
		return nil, fmt.Errorf("%s, a %s, sells nothing on %s; see `credence market`", offer.Name, offer.Role, domain)
	}
	return &seller, nil
}

// ForecastInput says whether to stop before buying.
type ForecastInput struct {
	DryRun bool `json:"dry_run,omitempty"`
}

// ForecastResult is a sealed forecast of the node's own, or the plan for one.
type ForecastResult struct {
	Address       protocol.Address       `json:"address"`
	Question      Question               `json:"question"`
	Probabilities protocol.Probabilities `json:"probabilities,omitempty"`
	Record        protocol.ID            `json:"record,omitzero"`
	Bought        []Answer               `json:"bought"`
}

// Forecast makes and seals one forecast. A running pundit does so unasked, so
// the socket does not serve it.
var Forecast = Op[ForecastInput, ForecastResult]{Name: "forecast", Spends: true, do: func(ctx context.Context, b *Backend, in ForecastInput) (ForecastResult, error) {
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	if err := b.catchUp(ctx); err != nil {
		return ForecastResult{}, err
	}
	b.updateBooks(ctx) // stale books err on the safe side
	forecast := b.Pundit.Once
	if in.DryRun {
		forecast = b.Pundit.Plan
	}
	made, err := forecast(ctx)
	if err != nil {
		return ForecastResult{}, err
	}
	result := ForecastResult{b.Address, describe(b, made.Question), made.Forecast.Body().Probabilities, made.Forecast.ID(), []Answer{}}
	for _, answer := range made.Bought {
		result.Bought = append(result.Bought, answerOf(answer))
	}
	return result, nil
}}
