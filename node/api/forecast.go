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
	Reason        string                 `json:"reason,omitempty"`
	Method        string                 `json:"method,omitempty"`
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
	if b.Retirement.Retired() {
		return ForecastResult{}, errRetired
	}
	pundit, err := b.Pundit()
	if err != nil {
		return ForecastResult{}, err
	}
	forecast := pundit.Once
	if in.DryRun {
		forecast = pundit.Plan
	}
	made, err := forecast(ctx)
	if err != nil {
		return ForecastResult{}, err
	}
	f := made.Forecast.Body()
	result := ForecastResult{b.Address, describe(b, made.Question), f.Probabilities, made.Forecast.ID(), f.Reason, made.Trace.Body().Method, []Answer{}}
	for _, answer := range made.Bought {
		result.Bought = append(result.Bought, answerOf(answer))
	}
	return result, nil
}}
