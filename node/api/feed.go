package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	usualPage, longestPage = 50, 200
	// maxSearched is how many rows one page looks through for those that it wants.
	maxSearched = 2000
)

// FeedInput picks a page of the feed, and may narrow it to one side or one service.
type FeedInput struct {
	// Before is the Older of the page before.
	Before  hexutil.Bytes    `json:"before,omitempty"`
	Limit   int              `json:"limit,omitempty"`
	Side    Side             `json:"side,omitempty"`
	Service protocol.Service `json:"service,omitempty"`
}

// FeedRow is a payment or, if its side is Acted, one of the node's transactions with the cost of its gas.
type FeedRow struct {
	Payment
	// About is the question's text, or a report's topic. Ruling is a verdict's.
	About  string           `json:"about,omitempty"`
	Ruling *protocol.Ruling `json:"ruling,omitempty"`
	// Steps is what a transaction was for.
	Steps    []chain.Intent `json:"steps,omitempty"`
	Reverted bool           `json:"reverted,omitempty"`
}

// FeedResult has the newest first. A narrowed page can be short, or empty, and still have older ones.
type FeedResult struct {
	Rows  []FeedRow     `json:"rows"`
	Older hexutil.Bytes `json:"older,omitempty"`
	Staleness
}

// line is a row that is yet to be worked out. All keys start with their time.
type line struct {
	key     store.Key
	side    Side
	service protocol.Service
	row     func() FeedRow
}

// Feed is the ledger and the node's own transactions, a page at a time. No page costs more as they grow.
var Feed = Op[FeedInput, FeedResult]{Name: "feed", do: func(ctx context.Context, b *Backend, in FeedInput) (FeedResult, error) {
	result := FeedResult{Rows: []FeedRow{}, Staleness: b.updateBooks(ctx)}
	limit := min(cmp.Or(max(in.Limit, 0), usualPage), longestPage)
	depth := limit
	if in.Service != "" || in.Side == Refunded || in.Side == Lost { // these share a table with others
		depth = maxSearched
	}
	lines, err := b.lines(in, store.Range{Before: store.Key(in.Before), Reverse: true, Limit: depth + 1})
	for i, l := range lines {
		if len(result.Rows) == limit || i == depth {
			result.Older = hexutil.Bytes(lines[i-1].key)
			break
		}
		if l.side == cmp.Or(in.Side, l.side) && l.service == cmp.Or(in.Service, l.service) {
			result.Rows = append(result.Rows, l.row())
		}
	}
	findClaims(ctx, b, result.Rows, &result.Staleness)
	return result, err
}}

// lines merges a range of each table that could have a wanted row.
func (b *Backend) lines(in FeedInput, r store.Range) (lines []line, err error) {
	wants := func(side Side) bool { return in.Side == "" || in.Side == side }
	for side, book := range b.books() {
		if wants(side) {
			err = cmp.Or(err, book.Scan(r, func(key store.Key, entry payment.Entry) {
				lines = append(lines, line{slices.Clone(key), side, entry.Service, func() FeedRow { return b.feedRow(side, entry) }})
			}))
		}
	}
	if in.Side != Acted && (in.Service == "" || in.Service == protocol.JobService) {
		err = cmp.Or(err, b.Market.Stakes.Moves(r, func(key store.Key, move track.Move) {
			row := b.paymentOfMove(move)
			lines = append(lines, line{slices.Clone(key), row.Side, row.Service, func() FeedRow { return FeedRow{Payment: row, About: b.textOf(row.Question)} }})
		}))
	}
	if wants(Acted) && in.Service == "" {
		err = cmp.Or(err, b.Market.Gas.Transactions(r, func(key store.Key, t chain.Transaction) {
			gas := Payment{Time: t.Time, Side: Acted, Amount: t.Cost, Settlement: payment.Settlement{State: payment.Paid, Transaction: t.Hash, Final: true}}
			lines = append(lines, line{slices.Clone(key), Acted, "", func() FeedRow { return FeedRow{Payment: gas, Steps: t.Intents, Reverted: t.Reverted} }})
		}))
	}
	slices.SortFunc(lines, func(x, y line) int { return bytes.Compare(y.key, x.key) })
	return lines, err
}

func (b *Backend) feedRow(side Side, entry payment.Entry) FeedRow {
	var request struct {
		Topic  string
		Record struct{ Body struct{ Text string } }
	}
	_ = json.Unmarshal(entry.Request, &request) // any other request is about nothing that can be shown
	row := FeedRow{Payment: paymentOf(b, side, entry)}
	if row.About = cmp.Or(request.Topic, request.Record.Body.Text); row.About == "" {
		row.About = b.textOf(row.Question)
	}
	if entry.Service == protocol.VerdictService {
		if got, err := protocol.ReadReview(b.Client.Network(), entry.Answer); err == nil {
			row.Ruling = new(got.Verdict().Body().Ruling)
		}
	}
	return row
}

// textOf is empty for a question that the store lacks.
func (b *Backend) textOf(id protocol.ID) string {
	question, _ := b.heldQuestion(id)
	return question.Body().Text
}
