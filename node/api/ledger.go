package api

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// Side is which end of a payment the node was.
type Side string

// The two sides.
const (
	Bought Side = "bought"
	Sold   Side = "sold"
)

// Payment is one row of the ledger.
type Payment struct {
	Time    protocol.Time    `json:"time"`
	Side    Side             `json:"side"`
	Peer    protocol.Address `json:"peer"`
	Name    string           `json:"name,omitempty"`
	Service protocol.Service `json:"service"`
	Amount  protocol.Money   `json:"amount"`
	payment.Settlement
	Nonce    common.Hash `json:"nonce"`
	Question protocol.ID `json:"question,omitzero"`
	// Record is missing from a purchase that has not been delivered.
	Record  protocol.ID `json:"record,omitzero"`
	Receipt protocol.ID `json:"receipt,omitzero"`
}

// LedgerInput says how many of the newest payments to list; 0 is all.
type LedgerInput struct {
	Limit int `json:"limit"`
}

// LedgerResult is the newest payments, newest first.
type LedgerResult struct {
	Payments []Payment `json:"payments"`
	Staleness
}

// Ledger lists payments made and taken, each with its state on the chain.
var Ledger = Op[LedgerInput, LedgerResult]{Name: "ledger", do: func(ctx context.Context, b *Backend, in LedgerInput) (LedgerResult, error) {
	result := LedgerResult{[]Payment{}, b.updateBooks(ctx)}
	purchases, failed := b.Buyer.Purchases(in.Limit)
	sales, err := b.Seller.Sales(in.Limit)
	for _, entry := range purchases {
		result.Payments = append(result.Payments, paymentOf(b, Bought, entry))
	}
	for _, entry := range sales {
		result.Payments = append(result.Payments, paymentOf(b, Sold, entry))
	}
	slices.SortStableFunc(result.Payments, func(a, b Payment) int { return cmp.Compare(b.Time, a.Time) })
	if in.Limit > 0 {
		result.Payments = result.Payments[:min(in.Limit, len(result.Payments))]
	}
	return result, cmp.Or(failed, err)
}}

func paymentOf(b *Backend, side Side, entry payment.Entry) Payment {
	var query protocol.Query
	_ = json.Unmarshal(entry.Request, &query) // a request about no question leaves it zero
	row := Payment{
		Time: entry.Time, Side: side, Peer: entry.Peer, Name: b.nameOf(entry.Peer), Service: entry.Service,
		Amount: entry.Amount, Settlement: entry.Settlement, Nonce: entry.Nonce, Question: query.Question,
	}
	if entry.Answer != nil {
		row.Record = protocol.IDOf(entry.Answer)
	}
	if entry.Receipt != nil {
		row.Receipt = protocol.IDOf(entry.Receipt)
	}
	return row
}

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
