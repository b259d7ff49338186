// Package football has questions, results and two models from openfootball's files.
package football

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/fetch"
	"github.com/credence/credence/protocol"
)

// Root is where openfootball publishes.
const Root = "https://raw.githubusercontent.com/openfootball/football.json/master"

const (
	feedName = "football"
	fileLife = 30 * time.Minute
	// decideWithin is long, as the files change about once a week.
	decideWithin = 21 * 24 * time.Hour
)

// Feed reads the files. It is a source.Oracle.
type Feed struct{ *fetch.Client }

func (f Feed) matches(ctx context.Context, league League, s season) ([]match, protocol.Fetched, error) {
	file, fetched, err := fetch.Get[struct{ Matches []match }](ctx, f.Client, fmt.Sprintf("%s/%s.json", s, league), fileLife)
	if err != nil {
		err = fmt.Errorf("cannot read season %s of %s: %w", s, league, err)
	}
	return file.Matches, fetched, err
}

// fixture is the match that a question is about.
type fixture struct {
	league League
	season season
	match
}

func (x fixture) subject() map[string]string {
	return map[string]string{"feed": feedName, "league": string(x.league), "season": x.season.String(), "round": x.Round, "date": x.Date, "home": x.Home, "away": x.Away}
}

// fixtureOf reads a stranger's subject, parts of which go into a URL.
func fixtureOf(q protocol.Question) (fixture, error) {
	s := q.Subject
	x := fixture{league: League(s["league"]), match: match{Round: s["round"], Date: s["date"], Home: s["home"], Away: s["away"]}}
	year, _, _ := strings.Cut(s["season"], "-")
	number, err := strconv.ParseUint(year, 10, 12)
	if x.season = season(number); err != nil || s["feed"] != feedName || !leagueForm.MatchString(string(x.league)) || !slices.Equal(q.Outcomes, source.HomeDrawAway) {
		return x, source.ErrUnknown
	}
	return x, nil
}

func (x fixture) is(m match) bool { return m.Round == x.Round && m.Home == x.Home && m.Away == x.Away }

// Outcome implements source.Oracle. A match that is moved still counts, unless it began before the close.
func (f Feed) Outcome(ctx context.Context, q protocol.Question) (protocol.Outcome, error) {
	x, err := fixtureOf(q)
	if err != nil {
		return 0, err
	}
	matches, fetched, err := f.matches(ctx, x.league, x.season)
	if err != nil {
		return 0, err
	}
	listed := slices.DeleteFunc(slices.Clone(matches), func(m match) bool { return !x.is(m) })
	if len(listed) != 1 {
		return 0, source.Abstain("openfootball lists that match %d times", len(listed))
	}
	switch m := listed[0]; {
	case slices.Contains([]string{"awarded", "cancelled", "canceled", "annulled"}, strings.ToLower(m.Status)):
		return protocol.NoOutcome, nil
	case m.Status != "":
		return 0, source.Abstain("the match is marked %.20q", m.Status)
	case !m.playedBy(f.Now()):
		return 0, source.Abstain("the file that was read at %s has no result from a day that is over", fetched.Time)
	case m.closes() < q.Closes:
		return protocol.NoOutcome, nil
	default:
		return m.outcome(), nil
	}
}

// Fixtures is a source.Calendar of the matches that close within OpenFor.
type Fixtures struct {
	Feed
	Leagues []League
	OpenFor time.Duration
}

// Drafts implements source.Calendar. A league that cannot be read holds up no other.
func (c Fixtures) Drafts(ctx context.Context, now protocol.Time, _ int) (drafts []source.Draft, err error) {
	const leastOpen = 10 * time.Minute
	s := seasonAt(now)
	for _, league := range c.Leagues {
		matches, _, failure := c.matches(ctx, league, s)
		err = cmp.Or(err, failure)
		for _, m := range matches {
			if left := m.closes().Sub(now); m.Score == nil && m.Status == "" && left >= leastOpen && left <= c.OpenFor {
				x := fixture{league, s, m}
				drafts = append(drafts, source.Draft{Event: fmt.Sprintf("%q", []string{string(league), s.String(), m.Round, m.Home, m.Away}), Question: protocol.Question{
					Text:     protocol.Line(fmt.Sprintf("%s v %s (%s)", m.Home, m.Away, m.Date), protocol.MaxQuestionText),
					Outcomes: source.HomeDrawAway, Domain: league.Domain(), Subject: x.subject(), Closes: m.closes(), Deadline: m.closes().Add(decideWithin),
				}})
			}
		}
	}
	return drafts, err
}
