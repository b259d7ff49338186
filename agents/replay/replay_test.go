package replay

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/protocol"
)

const worth = protocol.USDC / 2

// season has a match an hour, each decided three hours after its close.
func season(matches int) []source.Recorded {
	events := make([]source.Recorded, matches)
	for i := range events {
		events[i] = source.Recorded{Event: source.Simulation{Seed: 1}.Event(i), Closes: protocol.Time(3600 * (i + 1)), Resolves: protocol.Time(3600 * (i + 4))}
	}
	return events
}

func run(t testing.TB, events []source.Recorded, options Options) []Step {
	t.Helper()
	steps, err := Run(t.Context(), events, options)
	require.NoError(t, err)
	return steps
}

func share(t *testing.T, events []source.Recorded) float64 {
	t.Helper()
	return *Summarise(events, Arms(events, run(t, events, Options{Worth: worth}), worth), worth)[0].Share
}

func TestThePolicyEarnsItsKeepOnASimulatedSeason(t *testing.T) {
	t.Parallel()
	require.Greater(t, share(t, season(3000)), 0.6)
}

func TestThePolicyEarnsItsKeepOnRealMatches(t *testing.T) {
	t.Parallel()
	path := filepath.Join("..", "..", "..", "shared", "data", "panels", "league-full.csv")
	if _, err := os.Stat(path); err != nil {
		t.Skip("the recorded league is not part of this repository:", err)
	}
	panel, err := source.LoadPanel(path)
	require.NoError(t, err)
	require.GreaterOrEqual(t, share(t, panel.Events), 0.85)

	dealt, mean := make([][]source.Recorded, 9), 0.0
	for i, event := range panel.Events {
		dealt[i%9] = append(dealt[i%9], event)
	}
	for _, slice := range dealt {
		mean += share(t, slice) / 9
	}
	require.GreaterOrEqual(t, mean, 0.55)
}

func TestNothingUnboughtOrUnresolvedSwaysADecision(t *testing.T) {
	t.Parallel()
	events := season(300)
	want := run(t, events, Options{Worth: worth})

	changed := season(300)
	for i := range changed {
		slices.Reverse(changed[i].Answers)
		for j, answer := range changed[i].Answers {
			if !slices.Contains(want[i].Bought, answer.Source) {
				changed[i].Answers[j].Probabilities = protocol.Probabilities{0, 0, 10_000}
			}
		}
		if changed[i].Resolves > changed[len(changed)-1].Closes {
			changed[i].Outcome = changed[i].Outcome%3 + 1
		}
	}
	require.Equal(t, want, run(t, changed, Options{Worth: worth}))

	changed[len(changed)-4].Outcome = changed[len(changed)-4].Outcome%3 + 1
	require.NotEqual(t, want, run(t, changed, Options{Worth: worth}), "the last outcome to resolve in time does count")
}

func TestABudgetHoldsInAnyDay(t *testing.T) {
	t.Parallel()
	const perDay = protocol.USDC / 10
	steps := run(t, season(500), Options{Worth: worth, PerDay: perDay})
	for i := range len(steps) - 24 {
		var spent protocol.Money
		for _, step := range steps[i : i+24] {
			spent += step.Spend
		}
		require.LessOrEqual(t, spent, perDay)
	}
}

func TestTheReferenceBuyers(t *testing.T) {
	t.Parallel()
	event := func(outcome protocol.Outcome, closes protocol.Time) source.Recorded {
		return source.Recorded{Closes: closes, Resolves: closes + 1, Event: source.Event{Domain: "d", Outcomes: []string{"a", "b"}, Outcome: outcome, Answers: []source.Answer{
			{Source: "right", Price: 10_000, Probabilities: protocol.Probabilities{9000, 1000}},
			{Source: "wrong", Price: 1000, Probabilities: protocol.Probabilities{1000, 9000}},
		}}}
	}
	events := []source.Recorded{event(1, 10), event(1, 20)}
	arms := Arms(events, buyNothing(events), worth)
	require.Equal(t, protocol.Probabilities{5455, 4545}, arms[1].Steps[1].Probabilities)
	summaries := Summarise(events, arms, worth)
	require.InDelta(t, 0.5, summaries[2].Brier, 1e-9)
	require.EqualValues(t, 22_000, summaries[2].Total)
	require.InDelta(t, 0.02, summaries[3].Brier, 1e-9)
	require.InDelta(t, 1, *summaries[3].Share, 1e-9)
	require.Nil(t, Summarise(events, Arms(events, buyNothing(events), 1), 1)[0].Share, "where no source is worth its price")
}

func TestTheChartIsWellFormedAtAnySize(t *testing.T) {
	t.Parallel()
	for _, matches := range []int{1, 2, 500} {
		events := season(matches)
		var chart bytes.Buffer
		require.NoError(t, WriteChart(&chart, events, Arms(events, run(t, events, Options{Worth: worth}), worth)))
		var svg struct {
			Lines []struct{} `xml:"g>polyline"`
		}
		require.NoError(t, xml.Unmarshal(chart.Bytes(), &svg))
		require.Len(t, svg.Lines, 8)
		require.NotRegexp(t, `NaN|Inf|>-0<`, chart.String())
	}
}

// The time for a question should not grow with the length of the panel.
func BenchmarkRun(b *testing.B) {
	for _, matches := range []int{10_000, 100_000} {
		events := season(matches)
		b.Run(fmt.Sprint(matches), func(b *testing.B) {
			for b.Loop() {
				run(b, events, Options{Worth: worth})
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*matches), "µs/question")
		})
	}
}
