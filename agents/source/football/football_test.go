package football

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/fetch"
	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/protocol"
)

const route = "/2025-26/en.1.json"

func row(date, clock, rest string) string {
	return fmt.Sprintf(`{"round":"Matchday 9","date":%q,"time":%q,"team1":"Lakeside","team2":"Moorland"%s}`, date, clock, rest)
}

func file(rows ...string) string { return `{"matches":[` + strings.Join(rows, ",") + `]}` }

func TestOnlyMatchesToComeAreAskedAndEachClosesBeforeItsKickOff(t *testing.T) {
	s := sourcetest.Start(t, sourcetest.At(t, "2026-03-06 12:00"))
	s.Reply(route, file(
		row("2026-03-07", "15:00", `,"score":{}`), row("2026-03-08", "", ""),
		row("2026-03-06", "15:00", ""), row("2026-03-20", "15:00", ""), row("soon", "15:00", ""),
		row("2026-03-07", "17:00", `,"status":"postponed"`), row("2026-03-07", "19:00", `,"score":{"ft":[1,0]}`),
	))
	drafts, err := Fixtures{Feed{s.Fetcher()}, []League{"de.1", "en.1"}, 72 * time.Hour}.Drafts(t.Context(), s.Now(), 0)
	require.ErrorContains(t, err, "season 2025-26 of de.1")
	require.Len(t, drafts, 2)
	require.Equal(t, drafts[0].Event, drafts[1].Event, "a match that is moved is the same event")
	require.Equal(t, "Lakeside v Moorland (2026-03-07)", drafts[0].Text)
	require.Equal(t, protocol.Domain("football/epl"), drafts[0].Domain)
	require.Equal(t, sourcetest.At(t, "2026-03-07 11:00"), drafts[0].Closes)
	require.Equal(t, sourcetest.At(t, "2026-03-07 20:00"), drafts[1].Closes, "with no time, before the day starts anywhere in Europe")
}

func TestNoResultIsGuessed(t *testing.T) {
	const waits = protocol.Outcome(99)
	asked := fixture{"en.1", 2025, match{Round: "Matchday 9", Date: "2026-03-07", Time: "15:00", Home: "Lakeside", Away: "Moorland"}}
	q := protocol.Question{Outcomes: source.HomeDrawAway, Subject: asked.subject(), Closes: asked.closes()}
	on := func(rest string) string { return row("2026-03-07", "15:00", rest) }
	const won = `,"score":{"ht":[0,1],"ft":[2,1]}`
	for name, test := range map[string]struct {
		rows string
		want protocol.Outcome
	}{
		"home":                 {on(won), 1},
		"draw":                 {on(`,"score":{"ft":[0,0]}`), 2},
		"away":                 {on(`,"score":{"ft":[0,3]}`), 3},
		"played later":         {row("2026-03-11", "20:00", won), 1},
		"played earlier":       {row("2026-03-06", "20:00", won), protocol.NoOutcome},
		"awarded":              {on(won + `,"status":"awarded"`), protocol.NoOutcome},
		"cancelled":            {on(`,"status":"cancelled"`), protocol.NoOutcome},
		"postponed":            {on(`,"score":{},"status":"postponed"`), waits},
		"abandoned":            {on(won + `,"status":"abandoned"`), waits},
		"missing":              {on(`,"score":{}`), waits},
		"half time only":       {on(`,"score":{"ht":[1,0]}`), waits},
		"null goals":           {on(`,"score":{"ft":[null,null]}`), waits},
		"another shape":        {on(`,"score":"1-0"`), waits},
		"dated today":          {row("2026-03-14", "12:00", won), waits},
		"listed twice":         {on(won) + "," + on(`,"score":{"ft":[0,3]}`), waits},
		"gone from the season": {"", waits},
	} {
		s := sourcetest.Start(t, sourcetest.At(t, "2026-03-14 23:00"))
		s.Reply(route, file(test.rows))
		outcome, err := Feed{s.Fetcher()}.Outcome(t.Context(), q)
		if test.want == waits {
			require.ErrorIs(t, err, source.ErrNoAnswer, name)
		} else {
			require.NoError(t, err, name)
			require.Equal(t, test.want, outcome, name)
		}
	}
	q.Subject["league"] = "../../other"
	_, err := Feed{}.Outcome(t.Context(), q)
	require.ErrorIs(t, err, source.ErrUnknown, "a stranger's subject picks no other path")
}

// madeUpSeasons writes three seasons of a league whose teams differ in strength.
func madeUpSeasons(t *testing.T, edit func(*match)) string {
	dir, random := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	const teams = 16
	for s := season(2023); s <= 2025; s++ {
		var rows []string
		for i, pair := range random.Perm(teams * teams) {
			home, away := pair/teams, pair%teams
			lead := int(math.Round(0.3 + float64(home-away)/6 + 1.6*random.NormFloat64()))
			m := match{Date: time.Date(int(s), 8, 10+i, 0, 0, 0, 0, time.UTC).Format(time.DateOnly), Score: score{max(lead, 0), max(-lead, 0)}}
			if edit(&m); home != away {
				rows = append(rows, fmt.Sprintf(`{"date":%q,"time":"15:00","team1":"T%d","team2":"T%d","score":{"ft":[%d,%d]}}`, m.Date, home, away, m.Score[0], m.Score[1]))
			}
		}
		require.NoError(t, os.CopyFS(dir, fstest.MapFS{s.String() + "/en.1.json": {Data: []byte(file(rows...))}}))
	}
	return dir
}

// backtest asks a model about each played match of 2024-25 and 2025-26, some time before its close. It gives
// how much less Brier that scores than the base rate of those very matches, which no forecaster could have known.
func backtest(t *testing.T, dir string, leagues []League, lag time.Duration, model func(Feed) source.Source) float64 {
	var now protocol.Time
	feed := Feed{fetch.Folder("openfootball", dir, func() protocol.Time { return now })}
	var brier, asked, answered float64
	counts := make([]float64, 3)
	for _, league := range leagues {
		for s := season(2024); s <= 2025; s++ {
			matches, _, err := feed.matches(t.Context(), league, s)
			require.NoError(t, err)
			for _, m := range matches {
				if !m.playedBy(math.MaxInt32) {
					continue
				}
				now, asked = m.closes().Add(-lag), asked+1
				q := protocol.Question{Domain: league.Domain(), Outcomes: source.HomeDrawAway, Subject: fixture{league, s, m}.subject(), Closes: m.closes()}
				if reading, err := model(feed).Estimate(t.Context(), source.Brief{Question: q}); !errors.Is(err, source.ErrNoAnswer) {
					require.NoError(t, err)
					brier, answered = brier+reading.Probabilities.Brier(m.outcome()).Float(), answered+1
					counts[m.outcome()-1]++
				}
			}
		}
	}
	base := 1.0
	for _, count := range counts {
		base -= count * count / answered / answered
	}
	t.Logf("%T, %s before the close: %.0f of %.0f matches, Brier %.4f, base rate %.4f", model(feed), lag, answered, asked, brier/answered, base)
	require.Greater(t, answered, 0.95*asked)
	return base - brier/answered
}

func elo(f Feed) source.Source  { return Elo{f} }
func form(f Feed) source.Source { return Form{f} }

func TestTheModelsBeatTheBaseRateOnRealSeasons(t *testing.T) {
	t.Parallel()
	dir := sourcetest.Shared(t, "data/football")
	require.GreaterOrEqual(t, backtest(t, dir, UsualLeagues, time.Second, elo), 0.04)
	require.GreaterOrEqual(t, backtest(t, dir, UsualLeagues, 10*24*time.Hour, elo), 0.04, "asked three days ahead, from files a week old")
	require.Positive(t, backtest(t, dir, UsualLeagues, time.Second, form))
}

func TestTheModelsBeatTheBaseRateOnMadeUpSeasons(t *testing.T) {
	t.Parallel()
	dir := madeUpSeasons(t, func(*match) {})
	require.GreaterOrEqual(t, backtest(t, dir, []League{"en.1"}, time.Second, elo), 0.04)
	require.Positive(t, backtest(t, dir, []League{"en.1"}, time.Second, form))
}

func TestNoModelSeesAResultEarly(t *testing.T) {
	now := sourcetest.At(t, "2025-11-20 09:00")
	estimate := func(model func(Feed) source.Source, flipFrom string) source.Reading {
		dir := madeUpSeasons(t, func(m *match) {
			if m.Date >= flipFrom {
				m.Score = score{0, 9}
			}
		})
		feed := Feed{fetch.Folder("openfootball", dir, func() protocol.Time { return now })}
		matches, _, err := feed.matches(t.Context(), "en.1", 2025)
		require.NoError(t, err)
		m := matches[slices.IndexFunc(matches, func(m match) bool { return m.closes() > now })]
		reading, err := model(feed).Estimate(t.Context(), source.Brief{Question: protocol.Question{Domain: "football/epl", Outcomes: source.HomeDrawAway, Subject: fixture{"en.1", 2025, m}.subject(), Closes: m.closes()}})
		require.NoError(t, err)
		require.Len(t, reading.Fetched, 3)
		return reading
	}
	for _, model := range []func(Feed) source.Source{elo, form} {
		honest := estimate(model, "never").Probabilities
		require.Equal(t, honest, estimate(model, "2025-11-20").Probabilities)
		require.NotEqual(t, honest, estimate(model, "2025-10-01").Probabilities)
	}
}
