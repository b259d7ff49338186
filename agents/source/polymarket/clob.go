package polymarket

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/fetch"
	"github.com/credence/credence/protocol"
)

// tradedMarket is the CLOB's account of one.
type tradedMarket struct {
	Closed bool    `json:"closed"`
	Split  bool    `json:"is_50_50_outcome"`
	Tokens []token `json:"tokens"`
}

type token struct {
	ID      string `json:"token_id"`
	Outcome string `json:"outcome"`
	Winner  bool   `json:"winner"`
}

var errOtherOutcomes = source.Abstain("the market's outcomes are not the question's")

// traded gives the market's tokens in the order of the question's outcomes.
func (f Feed) traded(ctx context.Context, q protocol.Question, condition string, maxAge time.Duration) (tradedMarket, protocol.Fetched, error) {
	m, fetched, err := fetch.Get[tradedMarket](ctx, f.CLOB, "markets/"+condition, maxAge)
	var ordered []token
	for _, outcome := range q.Outcomes {
		if i := slices.IndexFunc(m.Tokens, func(t token) bool { return strings.EqualFold(protocol.Line(t.Outcome, 100), outcome) }); i >= 0 {
			ordered = append(ordered, m.Tokens[i])
		}
	}
	if len(ordered) != len(q.Outcomes) || len(ordered) != len(m.Tokens) {
		err = cmp.Or(err, errOtherOutcomes)
	}
	m.Tokens = ordered
	return m, fetched, err
}

func (m tradedMarket) won(winner int) bool {
	for i, t := range m.Tokens {
		if t.Winner != (i == winner) {
			return false
		}
	}
	return true
}

// OrderBook is a source.Source that gives the midpoints of a market's books.
type OrderBook struct{ Feed }

const (
	bookLife = 10 * time.Second
	// widestSpread is past where a midpoint says much.
	widestSpread = 0.1
)

type book struct{ Bids, Asks []level }

type level struct {
	Price float64 `json:"price,string"`
	Size  float64 `json:"size,string"`
}

// books gives the open market's, in the order of the question's outcomes.
func (f Feed) books(ctx context.Context, q protocol.Question) (books []book, fetched []protocol.Fetched, _ error) {
	condition, err := conditionOf(q)
	if err != nil {
		return nil, nil, err
	}
	m, listed, err := f.traded(ctx, q, condition, bookLife)
	if err != nil {
		return nil, nil, err
	}
	if fetched = append(fetched, listed); m.Closed {
		return nil, nil, source.Abstain("the market has closed")
	}
	for _, t := range m.Tokens {
		b, from, err := fetch.Get[book](ctx, f.CLOB, "book?token_id="+url.QueryEscape(t.ID), bookLife)
		if err != nil {
			return nil, nil, err
		}
		books, fetched = append(books, b), append(fetched, from)
	}
	return books, fetched, nil
}

func byPrice(a, b level) int { return cmp.Compare(a.Price, b.Price) }

// Asks implements source.Books. It leaves out a level that makes no sense.
func (f Feed) Asks(ctx context.Context, q protocol.Question) ([][]source.Level, error) {
	books, _, err := f.books(ctx, q)
	asks := make([][]source.Level, len(books))
	for i, b := range books {
		for _, l := range slices.SortedFunc(slices.Values(b.Asks), byPrice) {
			if price := math.Ceil(l.Price*float64(protocol.Certain) - 1e-6); price >= 1 && price < float64(protocol.Certain) && l.Size > 0 {
				asks[i] = append(asks[i], source.Level{Price: protocol.BasisPoints(price), Shares: protocol.Money(min(l.Size*float64(protocol.USDC), float64(protocol.MaxMoney)))})
			}
		}
	}
	return asks, err
}

// Estimate implements source.Source.
func (o OrderBook) Estimate(ctx context.Context, brief source.Brief) (source.Reading, error) {
	books, fetched, err := o.books(ctx, brief.Question)
	if err != nil {
		return source.Reading{}, err
	}
	var midpoints []float64
	var quotes []string
	for i, b := range books {
		if len(b.Bids) == 0 || len(b.Asks) == 0 {
			return source.Reading{}, source.Abstain("one side of the order book is empty")
		}
		bid, ask := slices.MaxFunc(b.Bids, byPrice).Price, slices.MinFunc(b.Asks, byPrice).Price
		if bid < 0 || ask > 1 || ask < bid || ask-bid > widestSpread+1e-9 {
			return source.Reading{}, source.Abstain("the best bid and ask are too far apart, or make no sense")
		}
		midpoints, quotes = append(midpoints, (bid+ask)/2), append(quotes, fmt.Sprintf("%s %g to %g", brief.Outcomes[i], bid, ask))
	}
	return source.ReadingOf(midpoints, "Best bid and ask: "+strings.Join(quotes, ", ")+".", fetched)
}
