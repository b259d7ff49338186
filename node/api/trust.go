package api

import (
	"context"

	"github.com/credence/credence/agents/trust"
)

// TrustRow is what one seller has been worth in one domain.
type TrustRow struct {
	trust.Entry
	Name string `json:"name,omitempty"`
	// Edge is the Brier that its next answer is expected to save over an even guess.
	Edge float64 `json:"edge"`
}

// TrustResult is the private trust map.
type TrustResult struct {
	Entries []TrustRow `json:"entries"`
	// Awaiting counts the questions bought on that have no outcome yet.
	Awaiting int `json:"awaiting"`
	Staleness
}

// Trust shows the private trust map.
var Trust = Op[None, TrustResult]{Name: "trust", do: func(ctx context.Context, b *Backend, _ None) (TrustResult, error) {
	result := TrustResult{Entries: []TrustRow{}, Staleness: b.updateBooks(ctx)}
	entries, err := b.Market.Trust()
	if err != nil {
		return result, err
	}
	for _, entry := range entries {
		result.Entries = append(result.Entries, TrustRow{entry, b.nameOf(entry.Seller), entry.Edge()})
	}
	result.Awaiting, err = b.Market.Awaiting()
	return result, err
}}
