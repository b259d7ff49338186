package api

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/credence/credence/agents/paper"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/store"
)

// LedgerInput says how many of the newest payments to list; 0 is all.
type LedgerInput struct {
	Limit int `json:"limit"`
}

// LedgerResult is the newest payments, newest first.
type LedgerResult struct {
	Payments []Payment `json:"payments"`
	// Paper is there if the node has ever traded on paper.
	Paper *PaperResult `json:"paper,omitempty"`
	Staleness
}

// PaperResult is the newest positions, and what all of them come to. None of it is money.
type PaperResult struct {
	Positions []paper.Position `json:"positions"`
	paper.Totals
	// Profit is of the settled ones.
	Profit Net `json:"profit"`
}

func readPaper(ctx context.Context, b *Backend, limit int, current bool) (*PaperResult, error) {
	if current {
		_ = b.Keeper.Once(ctx, b.Paper.Duty()) // it then shows them as still open
	}
	positions, err := b.Paper.Positions(limit)
	if len(positions) == 0 {
		return nil, err
	}
	totals, err := b.Paper.Totals()
	return &PaperResult{positions, totals, Net(totals.Payout - totals.Cost)}, err
}

// Ledger lists payments made and taken, each with its state and the proof of that.
var Ledger = Op[LedgerInput, LedgerResult]{Name: "ledger", do: func(ctx context.Context, b *Backend, in LedgerInput) (LedgerResult, error) {
	result := LedgerResult{Staleness: b.updateBooks(ctx)}
	rows, newest := []Payment{}, store.Range{Reverse: true, Limit: in.Limit}
	err := b.Market.Stakes.Moves(newest, func(_ store.Key, move track.Move) { rows = append(rows, b.paymentOfMove(move)) })
	for _, side := range []Side{Bought, Sold, Sent} {
		err = cmp.Or(err, b.books()[side].Scan(newest, func(_ store.Key, entry payment.Entry) { rows = append(rows, paymentOf(b, side, entry)) }))
	}
	slices.SortStableFunc(rows, func(a, b Payment) int { return cmp.Compare(b.Time, a.Time) })
	if result.Payments = rows; in.Limit > 0 {
		result.Payments = rows[:min(in.Limit, len(rows))]
	}
	findClaims(ctx, b, result.Payments, &result.Staleness)
	var failure error
	result.Paper, failure = readPaper(ctx, b, in.Limit, result.Stale == "")
	return result, cmp.Or(err, failure)
}}

// PanelResult is the node's purchases on decided questions, as a panel.
type PanelResult struct {
	CSV       string `json:"csv"`
	Questions int    `json:"questions"`
	Staleness
}

// Panel exports what the node bought, for replay.
var Panel = Op[None, PanelResult]{Name: "panel", do: func(ctx context.Context, b *Backend, _ None) (PanelResult, error) {
	stale := b.updateBooks(ctx)
	events, err := b.Market.History()
	var text strings.Builder
	if err == nil {
		err = source.WritePanel(&text, events)
	}
	return PanelResult{text.String(), len(events), stale}, err
}}
