package node_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/source/football"
	"github.com/credence/credence/agents/source/polymarket"
	"github.com/credence/credence/agents/source/pyth"
	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

// publisher is a sentinel that later agents follow, and its first question.
func (w *world) publisher(change func(*home.Config)) (*agent, agents.Question) {
	w.t.Helper()
	sentinel := w.add(protocol.Sentinel, change)
	w.network.Publishers = []home.Address{home.AddressOf(sentinel.Address)}
	var question agents.Question
	w.until("its question", func() bool {
		open := sentinel.Swarm.Directory.Questions()
		i := slices.IndexFunc(open, func(q agents.Question) bool { return q.Author() == sentinel.Address })
		if i >= 0 {
			question = open[i]
		}
		return i >= 0
	})
	return sentinel, question
}

func (w *world) state(question agents.Question) chain.QuestionState {
	return w.Standing(question, protocol.Address{}).Question
}

// caughtUp waits until a sentinel has done its deciding at the newest block.
func (w *world) caughtUp(a *agent) {
	w.current(a)
	s, err := a.Sentinel()
	require.NoError(w.t, err)
	require.NoError(w.t, a.Keeper.Once(w.t.Context(), append(s.Listening(), s.Deciding())...))
	w.until("its transactions", a.Sender.Idle)
}

func TestEachSentinelLooksAMatchUpItself(t *testing.T) {
	w := newWorld(t)
	// The match is tomorrow, and in the file of whichever season that is.
	now := time.Unix(int64(w.Now()), 0).UTC()
	year := now.AddDate(0, -6, 0).Year()
	serve := func(s *sourcetest.Server, score string) {
		past := strings.Repeat(`{"date":"2020-01-01","team1":"Lakeside","team2":"Moorland","score":{"ft":[2,0]}},`, 50)
		s.Reply(fmt.Sprintf("/%d-%02d/en.1.json", year, (year+1)%100),
			fmt.Sprintf(`{"matches":[%s{"round":"Last","date":%q,"time":"20:00","team1":"Lakeside","team2":"Moorland","score":{%s}}]}`, past, now.AddDate(0, 0, 1).Format(time.DateOnly), score))
	}
	quick, slow := sourcetest.Start(t, 0), sourcetest.Start(t, 0)
	serve(quick, "")
	serve(slow, "")
	judge := w.add(protocol.Sentinel, func(c *home.Config) { c.Feeds.Football = slow.URL })
	publisher, question := w.publisher(func(c *home.Config) {
		c.Feeds.Football = quick.URL
		c.Publish = []home.Schedule{{Feed: home.Football, Leagues: []football.League{"en.1"}, Sentinels: []home.Address{home.AddressOf(judge.Address)}}}
	})
	w.until("the question to spread", func() bool { return judge.Swarm.Directory.OpenCounts()[publisher.Address] == 1 })
	do(w, api.Follow, judge, api.FollowInput{Publisher: publisher.Address.Hex()})

	elo := w.add(protocol.Informant, func(c *home.Config) { c.Source.Model, c.Feeds.Football = home.Elo, quick.URL })
	buyer := w.buyerFrom(elo.Address)
	answer := do(w, api.Ask, buyer, api.AskInput{Question: "lakeside", From: elo.Address.Hex()})
	require.Greater(t, answer.Probabilities[0], protocol.BasisPoints(7000))
	require.Contains(t, held[protocol.Evidence](w, buyer, answer.Record).Body().Fetched[0].From, "/en.1.json")

	w.Advance(2 * time.Hour)
	w.caughtUp(publisher)
	require.Equal(t, 1, publisher.Swarm.Directory.OpenCounts()[publisher.Address], "a match is published once")
	serve(quick, `"ft":[0,1]`)
	w.Advance(3 * 24 * time.Hour)
	w.caughtUp(judge)
	require.Equal(t, chain.Closed, w.state(question).Stage, "its own file has no result")
	serve(slow, `"ft":[0,1]`)
	w.Advance(time.Hour)
	w.until("the decision", func() bool { return w.state(question).Outcome == 3 })
}

func TestAMarketIsPublishedAskedByItsURLAndDecided(t *testing.T) {
	w := newWorld(t)
	s := sourcetest.Start(t, 0)
	serve := func(slug, digit string, closed bool, prices string) {
		condition := "0x" + strings.Repeat(digit, 64)
		listing := fmt.Sprintf(`[{"question":"Will the %s open?","slug":%[1]q,"conditionId":%q,"outcomes":["Yes","No"],"outcomePrices":%s,"active":true,"closed":%t,"endDate":%q}]`,
			slug, condition, prices, closed, w.Now().Add(48*time.Hour))
		s.Reply("/markets?slug="+slug+"&closed=false", listing)
		s.Reply("/markets?closed=true&condition_ids="+condition, listing)
		s.Reply("/markets/"+condition, fmt.Sprintf(`{"closed":%t,"tokens":[{"token_id":"1","outcome":"Yes"},{"token_id":"2","outcome":"No","winner":%[1]t}]}`, closed))
	}
	serve("bridge", "a", false, "[0.3,0.7]")
	serve("tunnel", "b", false, "[0.3,0.7]")
	s.Reply("/book?token_id=1", `{"bids":[{"price":"0.29"}],"asks":[{"price":"0.31"}]}`)
	s.Reply("/book?token_id=2", `{"bids":[{"price":"0.69"}],"asks":[{"price":"0.71"}]}`)
	w.feeds.Gamma, w.feeds.CLOB = w.endpoint(s.URL), w.endpoint(s.URL)
	_, question := w.publisher(func(c *home.Config) {
		c.Publish = []home.Schedule{{Feed: home.Polymarket, Markets: []polymarket.Link{"bridge"}}}
	})
	w.add(protocol.Informant, func(c *home.Config) { c.Source.Model = home.OrderBook })
	pundit := w.add(protocol.Pundit, nil)
	w.until("the seal", func() bool { entry, _, _ := pundit.Book.Entry(question.ID()); return entry.Sealed })
	buyer := w.buyerFrom(pundit.Address)

	require.Equal(t, question.ID(), do(w, api.Ask, buyer, api.AskInput{Question: "https://polymarket.com/event/bridge"}).Question.ID)
	adHoc := do(w, api.Ask, buyer, api.AskInput{Question: "https://polymarket.com/event/tunnel"})
	require.True(t, adHoc.Question.AdHoc)
	require.Equal(t, protocol.Probabilities{3000, 7000}, adHoc.Probabilities)

	serve("bridge", "a", true, "[0,1]")
	w.Advance(25 * time.Hour)
	w.until("the score", func() bool { return w.Standing(question, pundit.Address).Scored })
	require.Equal(t, protocol.Outcome(2), w.state(question).Outcome)
}

func TestAPriceQuestionIsPublishedAnsweredAndDecided(t *testing.T) {
	t.Parallel()
	// The made-up prices follow from the time, and so does the volatility that they seem to have.
	w := worldOn(t, chaintest.StartBehind(t, time.Since(time.Date(2026, time.March, 3, 12, 30, 0, 0, time.UTC))))
	_, question := w.publisher(func(c *home.Config) {
		c.Publish = []home.Schedule{{Feed: home.Pyth, Assets: pyth.Assets[:1], Every: home.Duration{Duration: 1000 * time.Hour}}}
	})
	informant := w.add(protocol.Informant, func(c *home.Config) { c.Source.Model, c.Seal = home.Volatility, true })
	w.until("the seal", func() bool { return w.Standing(question, informant.Address).Sealed() })
	w.Advance(8 * time.Hour)
	w.until("the score", func() bool { return w.Standing(question, informant.Address).Scored })

	s, err := w.sentinel.Sentinel()
	require.NoError(t, err)
	rule := question.Body().Price
	price, err := s.Prices.At(t.Context(), rule.Feed, rule.Time)
	require.NoError(t, err)
	standing := w.Standing(question, informant.Address)
	require.Equal(t, price.Value > rule.Threshold.Float(), standing.Question.Outcome == 1)
	require.InDelta(t, 2800, float64(standing.Probabilities[0]), 1500, "the threshold is half a usual move above the price")
}

func TestAQuestionInWordsWaitsForItsSentinelsVote(t *testing.T) {
	w := newWorld(t)
	in := api.PublishInput{Text: "Who wins the cup?", Wording: api.Wording{Outcomes: []string{"Lakeside", " Moorland"}}, Closes: "1h"}
	published := do(w, api.Publish, w.sentinel, in)
	question := held[protocol.Question](w, w.sentinel, published.ID)
	_, err := api.Publish.Do(t.Context(), w.sentinel.Backend, in)
	require.ErrorContains(t, err, "open already")
	resolve := func(outcome string) error {
		_, err := api.Resolve.Do(t.Context(), w.sentinel.Backend, api.ResolveInput{Question: "cup", Outcome: outcome})
		return err
	}
	require.ErrorContains(t, resolve("1"), "is open until")

	w.Advance(90 * time.Minute)
	w.caughtUp(w.sentinel)
	require.Contains(t, strings.Join(do(w, api.Status, w.sentinel, api.None{}).Problems, ""), "await its vote, 1 in all")
	require.ErrorContains(t, resolve(""), "no feed knows")
	require.ErrorContains(t, resolve("3"), "not an outcome")
	require.NoError(t, resolve("moorland"))
	require.Equal(t, protocol.Outcome(2), w.state(question).Outcome)
}
