package polymarket

import (
	"cmp"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/protocol"
)

func FuzzReplies(f *testing.F) {
	now := sourcetest.At(f, "2026-03-01")
	const quotes = `{"bids":[{"price":"0.48","size":"5"}],"asks":[{"price":"0.6","size":"1e30"},{"price":"0.52","size":"7.5"}]}`
	f.Add(listing("bridge", ""), tokens(false, false, false), quotes)
	f.Add(listing("bridge", `,"closed":true,"outcomePrices":["1","0"],"closedTime":"2026-02-01 10:00:00+00"`), tokens(true, true, false), `{}`)
	f.Add(listing("a\x1b", "")+","+listing("b", ""), `{}`, `{}`)
	f.Add(`{"slug":"a\u001b[2J","active":true},`+listing("b", ""), `{}`, `{}`)
	f.Fuzz(func(t *testing.T, markets, traded, orders string) {
		client := sourcetest.Canned{Status: http.StatusOK, Body: func(path string) string {
			return cmp.Or(map[string]string{
				"/markets": "[" + markets + "]", "/markets/keyset": `{"markets":[` + markets + `]}`, "/events": `[{"slug":"bridge","markets":[` + markets + `]}]`, "/book": orders,
			}[path], traded)
		}}.Fetcher(now)
		feed, q := Feed{client, client}, questionOn(t, condition, "Yes", "No")

		_, err := feed.Question(t.Context(), "bridge", now.Add(time.Hour))
		sourcetest.RequirePlain(t, err)
		drafts, err := Markets{Feed: feed, Count: 2, OpenFor: time.Hour, Horizon: 30 * 24 * time.Hour}.Drafts(t.Context(), now, 0)
		sourcetest.RequirePlain(t, err)
		require.LessOrEqual(t, len(drafts), 2)
		for _, draft := range drafts {
			require.True(t, now < draft.Closes && draft.Closes <= now.Add(time.Hour) && draft.Closes < draft.Deadline)
		}

		outcome, err := feed.Outcome(t.Context(), q)
		sourcetest.RequirePlain(t, err)
		require.LessOrEqual(t, int(outcome), len(q.Outcomes))
		reading, err := OrderBook{feed}.Estimate(t.Context(), source.Brief{Question: q})
		sourcetest.RequireSound(t, len(q.Outcomes), reading, err)
		asks, err := feed.Asks(t.Context(), q)
		sourcetest.RequirePlain(t, err)
		for _, levels := range asks {
			cheapest := protocol.BasisPoints(1)
			for _, level := range levels {
				require.True(t, cheapest <= level.Price && level.Price < protocol.Certain && level.Shares >= 0 && level.Shares <= protocol.MaxMoney, level)
				cheapest = level.Price
			}
		}
	})
}
