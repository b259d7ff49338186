package football

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/fetch"
	"github.com/credence/credence/protocol"
)

const (
	// pastSeasons is how many before the match's own are learnt from.
	pastSeasons = 2
	// leastMatches is how many of a league's results a model needs.
	leastMatches = 50
	// homeEdge and drawBand are in log odds. Between equal teams they give 44%, 28% and 28%.
	homeEdge, drawBand = 0.35, 0.58
)

// chances is an ordered logit of home, draw and away, from the home side's lead in log odds.
func chances(lead float64) []float64 {
	home, away := 1/(1+math.Exp(drawBand-lead-homeEdge)), 1/(1+math.Exp(drawBand+lead+homeEdge))
	return []float64{home, 1 - home - away, away}
}

// history is what a model may know of a league before a match.
type history struct {
	fixture
	// seasons has the oldest first, and each has its results in order of play.
	seasons [][]match
	fetched []protocol.Fetched
}

// before leaves out every result from a day that is not over, or is not over
// by the close, whatever the files hold.
func (f Feed) before(ctx context.Context, q protocol.Question) (h history, err error) {
	if h.fixture, err = fixtureOf(q); err != nil {
		return h, err
	}
	// Anyone can word an ad hoc question, and must not send us after every file there is.
	if now := seasonAt(f.Now()); q.Domain != h.league.Domain() || h.season < now || h.season > now+1 {
		return h, source.ErrUnknown
	}
	known, count := min(f.Now(), q.Closes), 0
	for s := h.season - pastSeasons; s <= h.season; s++ {
		matches, fetched, err := f.matches(ctx, h.league, s)
		if errors.Is(err, fetch.ErrNotFound) && s < h.season {
			continue
		}
		if err != nil {
			return h, err
		}
		if s == h.season && !slices.ContainsFunc(matches, func(m match) bool { return h.is(m) && !m.playedBy(known) }) {
			return h, source.Abstain("openfootball lists no such match to come")
		}
		played := slices.DeleteFunc(slices.Clone(matches), func(m match) bool { return !m.playedBy(known) })
		slices.SortStableFunc(played, func(a, b match) int { return cmp.Compare(a.Date, b.Date) })
		h.seasons, h.fetched, count = append(h.seasons, played), append(h.fetched, fetched), count+len(played)
	}
	if count < leastMatches {
		return h, source.Abstain("it knows only %d results in that league", count)
	}
	return h, nil
}

// Elo is a source.Source that rates teams by their results and margins.
type Elo struct{ Feed }

// These are in Elo points.
const (
	average, promoted, step = 1500, 1400, 20
	logOddsPerPoint         = math.Ln10 / 400
	// carriedOver is the share of a team's distance from the average that outlasts a summer.
	carriedOver = 0.85
)

// ratings is teams' Elo. One that is not in it starts at newcomer.
type ratings struct {
	teams    map[string]float64
	newcomer float64
}

func (r ratings) of(team string) float64 { return cmp.Or(r.teams[team], r.newcomer) }

func (r ratings) chances(m match) []float64 {
	return chances((r.of(m.Home) - r.of(m.Away)) * logOddsPerPoint)
}

func (r ratings) play(m match) {
	p, points := r.chances(m), float64(cmp.Compare(m.margin(), 0)+1)/2
	gain := step * math.Sqrt(max(math.Abs(float64(m.margin())), 1)) * (points - p[0] - p[1]/2)
	r.teams[m.Home], r.teams[m.Away] = r.of(m.Home)+gain, r.of(m.Away)-gain
}

// afterSummer keeps only the teams that played a season.
func (r ratings) afterSummer(played []match) ratings {
	next := ratings{map[string]float64{}, promoted}
	for _, m := range played {
		next.teams[m.Home] = average + carriedOver*(r.of(m.Home)-average)
	}
	return next
}

// Estimate implements source.Source.
func (e Elo) Estimate(ctx context.Context, brief source.Brief) (source.Reading, error) {
	h, err := e.before(ctx, brief.Question)
	if err != nil {
		return source.Reading{}, err
	}
	r := ratings{map[string]float64{}, average}
	for i, played := range h.seasons {
		if i > 0 {
			r = r.afterSummer(h.seasons[i-1])
		}
		for _, m := range played {
			r.play(m)
		}
	}
	return source.ReadingOf(r.chances(h.match), fmt.Sprintf("Elo ratings: %s %.0f, %s %.0f.", h.Home, r.of(h.Home), h.Away, r.of(h.Away)), h.fetched)
}

// Form is a source.Source that goes by each team's latest matches.
type Form struct{ Feed }

const (
	formMatches, leastForm = 8, 3
	logOddsPerGoal         = 0.4
)

// form is a team's goal difference in its latest matches, and how many those are.
func (h history) form(team string) (goals, count int) {
	for _, m := range slices.Backward(slices.Concat(h.seasons[max(len(h.seasons)-2, 0):]...)) {
		switch {
		case count == formMatches:
		case m.Home == team:
			goals, count = goals+m.margin(), count+1
		case m.Away == team:
			goals, count = goals-m.margin(), count+1
		}
	}
	return goals, count
}

// Estimate implements source.Source.
func (f Form) Estimate(ctx context.Context, brief source.Brief) (source.Reading, error) {
	h, err := f.before(ctx, brief.Question)
	if err != nil {
		return source.Reading{}, err
	}
	home, homeMatches := h.form(h.Home)
	away, awayMatches := h.form(h.Away)
	if min(homeMatches, awayMatches) < leastForm {
		return source.Reading{}, source.Abstain("one team has fewer than %d recent results in that league", leastForm)
	}
	reason := fmt.Sprintf("Goal difference: %s %+d in its last %d matches, %s %+d in %d.", h.Home, home, homeMatches, h.Away, away, awayMatches)
	return source.ReadingOf(chances(logOddsPerGoal*float64(home-away)/formMatches), reason, h.fetched)
}
