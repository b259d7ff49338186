package polymarket

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/protocol"
)

var condition = "0x" + strings.Repeat("ab", 32)

// listing is a market as Gamma spells it. A field in more overrides an earlier one.
func listing(slug, more string) string {
	return fmt.Sprintf(`{"question":"Will the\nbridge open?","slug":%q,"conditionId":%q,"outcomes":"[\"Yes\", \"No\"]","outcomePrices":"[\"0.6\", \"0.4\"]",`+
		`"active":true,"closed":false,"enableOrderBook":true,"endDate":"2026-03-10T00:00:00Z","closedTime":null%s}`, slug, condition, more)
}

func tokens(closed, yes, no bool) string {
	return fmt.Sprintf(`{"closed":%t,"tokens":[{"token_id":"2","outcome":"No","winner":%t},{"token_id":"1","outcome":"Yes","winner":%t}]}`, closed, no, yes)
}

func start(t *testing.T) (*sourcetest.Server, Feed) {
	s := sourcetest.Start(t, sourcetest.At(t, "2026-03-01"))
	return s, Feed{s.Fetcher(), s.Fetcher()}
}

func questionOn(t *testing.T, condition string, outcomes ...string) protocol.Question {
	return protocol.Question{Outcomes: outcomes, Subject: map[string]string{"feed": feedName, "condition": condition}, Closes: sourcetest.At(t, "2020-01-01")}
}

const waits = protocol.Outcome(99)

func requireOutcome(t *testing.T, name string, q protocol.Question, gamma, clob string, want protocol.Outcome) {
	t.Helper()
	s, feed := start(t)
	s.Reply("/markets?closed=true&condition_ids="+q.Subject["condition"], "["+gamma+"]")
	s.Reply("/markets/"+q.Subject["condition"], clob)
	outcome, err := feed.Outcome(t.Context(), q)
	if want == waits {
		require.ErrorIs(t, err, source.ErrNoAnswer, name)
		return
	}
	require.NoError(t, err, name)
	require.Equal(t, want, outcome, name)
}

func TestNoOutcomeIsGuessed(t *testing.T) {
	closed := func(prices, more string) string { return listing("m", `,"closed":true,"outcomePrices":`+prices+more) }
	yes, nobody := tokens(true, true, false), tokens(true, false, false)
	for name, test := range map[string]struct {
		gamma, clob string
		want        protocol.Outcome
	}{
		"resolved":             {closed(`"[\"1\", \"0\"]"`, `,"umaResolutionStatus":"resolved"`), yes, 1},
		"real arrays":          {closed(`[0, 1]`, `,"outcomes":["Yes","No"]`), tokens(true, false, true), 2},
		"split evenly":         {closed(`[0.5, 0.5]`, `,"umaResolutionStatus":"resolved"`), nobody, protocol.NoOutcome},
		"known before closing": {closed(`[1, 0]`, `,"closedTime":"2019-12-31 23:20:15+00"`), yes, protocol.NoOutcome},
		"not listed as closed": {"", yes, waits},
		"still open":           {listing("m", `,"outcomePrices":[1, 0]`), yes, waits},
		"proposed":             {closed(`[1, 0]`, `,"umaResolutionStatus":"proposed"`), yes, waits},
		"disputed":             {closed(`[1, 0]`, `,"umaResolutionStatus":"disputed"`), yes, waits},
		"nearly sure":          {closed(`[0.9995, 0.0005]`, ""), yes, waits},
		"even, unresolved":     {closed(`[0.5, 0.5]`, ""), nobody, waits},
		"no winner":            {closed(`[0, 0]`, ""), yes, waits},
		"unconfirmed":          {closed(`[1, 0]`, ""), nobody, waits},
		"contradicted":         {closed(`[0, 1]`, ""), yes, waits},
		"outcomes reordered":   {closed(`[1, 0]`, `,"outcomes":["No","Yes"]`), yes, waits},
	} {
		requireOutcome(t, name, questionOn(t, condition, "Yes", "No"), test.gamma, test.clob, test.want)
	}
}

func TestTheRecordedSamples(t *testing.T) {
	for name, test := range map[string]struct {
		clob string
		want protocol.Outcome
	}{
		"gamma_market_closed_binary_accepting_false.json": {sourcetest.Sample(t, "clob_market_closed_binary_accepting_false.json"), 2},
		"gamma_market_closed_binary_accepting_true.json":  {tokens(true, true, false), 1},
		"gamma_market_closed_zero_zero_legacy.json":       {tokens(true, false, true), waits},
		"gamma_market_closed_nonbinary_legacy.json":       {`{"tokens":[{"outcome":"Long","winner":true},{"outcome":"Short"}]}`, waits},
		"gamma_market.json":                               {"{}", waits},
	} {
		var m market
		sample := sourcetest.Sample(t, name)
		require.NoError(t, json.Unmarshal([]byte(sample), &m))
		require.Equal(t, m.Closed, m.ClosedAt.at != 0, name)
		requireOutcome(t, name, questionOn(t, m.Condition, m.Outcomes...), sample, test.clob, test.want)
	}

	s, feed := start(t)
	s.Reply("/markets?slug=btc-updown-5m-1773307200&closed=false", "["+sourcetest.Sample(t, "gamma_market.json")+"]")
	q, err := feed.Question(t.Context(), "btc-updown-5m-1773307200", sourcetest.At(t, "2027-01-01"))
	require.NoError(t, err)
	require.Equal(t, []string{"Up", "Down"}, q.Outcomes)
	require.LessOrEqual(t, q.Closes, sourcetest.At(t, "2026-03-12 09:20"), "before its event starts")

	s.Reply("/markets/"+condition, tokens(false, false, false))
	for _, token := range []string{"1", "2"} {
		s.Reply("/book?token_id="+token, sourcetest.Sample(t, "clob_book_response_empty_ask.json"))
	}
	_, err = OrderBook{feed}.Estimate(t.Context(), source.Brief{Question: questionOn(t, condition, "Yes", "No")})
	require.ErrorContains(t, err, "one side of the order book is empty")
}

func TestTheBusiestMarketsArePagedThroughAndSifted(t *testing.T) {
	s, feed := start(t)
	const query = "ascending=false&closed=false&limit=100&order=volume24hr"
	s.Reply("/markets/keyset?"+query, `{"next_cursor":"a b","markets":[`+strings.Join([]string{
		listing("sure", `,"outcomePrices":[0.99, 0.01]`), listing("far", `,"endDate":"2027-01-01T00:00:00Z"`), listing("endless", `,"endDate":"soon"`),
		listing("started", `,"gameStartTime":"2026-02-28 20:00:00+00"`), listing("proposed", `,"umaResolutionStatus":"proposed"`),
		listing("unminted", `,"conditionId":""`), listing("garbled", `,"outcomes":"["`), listing("first", ""),
	}, ",")+`]}`)
	s.Reply("/markets/keyset?after_cursor=a+b&"+query, `{"markets":[`+listing("second", `,"gameStartTime":"2026-03-01 20:00:00+00"`)+`]}`)
	calendar := Markets{Feed: feed, Count: 5, OpenFor: 24 * time.Hour, Horizon: 14 * 24 * time.Hour}
	drafts, err := calendar.Drafts(t.Context(), s.Now(), 0)
	require.NoError(t, err)
	require.Len(t, drafts, 2)
	require.Equal(t, "Will the bridge open?", drafts[0].Text)
	require.Equal(t, []protocol.Time{sourcetest.At(t, "2026-03-02"), sourcetest.At(t, "2026-03-01 20:00")}, []protocol.Time{drafts[0].Closes, drafts[1].Closes})
	calendar.Count = 1
	drafts, err = calendar.Drafts(t.Context(), s.Now(), 0)
	require.NoError(t, err)
	require.Len(t, drafts, 1)
}

func TestALinkFindsItsMarket(t *testing.T) {
	for _, text := range []string{
		"bridge", "https://polymarket.com/event/bridge", " HTTPS://www.Polymarket.com/event/city/bridge/?tid=1#x ", "polymarket.com/market/bridge",
	} {
		link, err := ParseLink(text)
		require.NoError(t, err)
		require.Equal(t, Link("bridge"), link)
	}
	for _, text := range []string{"https://polymarket.com.example/event/bridge", "https://polymarket.com/", "a&closed=true"} {
		_, err := ParseLink(text)
		require.Error(t, err, text)
	}

	s, feed := start(t)
	for _, slug := range []string{"lone", "many", "over", "none"} {
		for _, route := range []string{"/markets?slug=%s&closed=false", "/markets?slug=%s&closed=true", "/events?slug=%s&closed=false", "/events?slug=%s&closed=true"} {
			s.Reply(fmt.Sprintf(route, slug), "[]")
		}
	}
	s.Reply("/events?slug=lone&closed=false", `[{"slug":"lone","markets":[`+listing("a", `,"closed":true`)+","+listing("b", "")+`]}]`)
	s.Reply("/events?slug=many&closed=false", `[{"slug":"many","markets":[`+listing("a", "")+","+listing("b", "")+`]}]`)
	s.Reply("/markets?slug=over&closed=true", "["+listing("over", `,"closed":true`)+"]")
	q, err := feed.AdHoc(t.Context(), "lone")
	require.NoError(t, err)
	require.Equal(t, Link("b"), LinkOf(q))
	for link, want := range map[Link]string{"many": "2 open markets", "over": "is closed", "none": "no market or event"} {
		_, err := feed.AdHoc(t.Context(), link)
		require.ErrorContains(t, err, want)
	}
}

func TestTheOrderBookGivesItsMidpointsOrAbstains(t *testing.T) {
	estimate := func(closed bool, yes string) (source.Reading, error) {
		s, feed := start(t)
		s.Reply("/markets/"+condition, tokens(closed, false, false))
		s.Reply("/book?token_id=1", yes)
		s.Reply("/book?token_id=2", `{"bids":[{"price":"0.28"}],"asks":[{"price":"0.32"}]}`)
		return OrderBook{feed}.Estimate(t.Context(), source.Brief{Question: questionOn(t, condition, "Yes", "No")})
	}
	const deep = `{"bids":[{"price":"0.01"},{"price":"0.68"}],"asks":[{"price":"0.99"},{"price":"0.72"}],"last_trade_price":""}`
	reading, err := estimate(false, deep)
	require.NoError(t, err)
	require.Equal(t, protocol.Probabilities{7000, 3000}, reading.Probabilities)
	require.Equal(t, protocol.IDOf([]byte(deep)), reading.Fetched[1].Hash)

	_, err = estimate(true, deep)
	require.ErrorIs(t, err, source.ErrNoAnswer)
	for _, book := range []string{`{"bids":[{"price":"0.1"}],"asks":[]}`, `{"bids":[{"price":"0.1"}],"asks":[{"price":"0.9"}]}`} {
		_, err = estimate(false, book)
		require.ErrorIs(t, err, source.ErrNoAnswer)
	}
}
