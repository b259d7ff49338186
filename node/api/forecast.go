package api

import (
	"context"

	"github.com/credence/credence/protocol"
)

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
