package football

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/protocol"
)

func FuzzSeasons(f *testing.F) {
	now := sourcetest.At(f, "2026-03-06 12:00")
	f.Add(row("2026-03-07", "15:00", ""), row("2026-02-01", "", `,"score":{"ft":[255,0]}`))
	f.Add(row("2026-03-01", "15:00", `,"status":"off\u001b"`), row("soon", "", `,"score":[1]`))
	f.Add(row("2026-03-01", "15:00", `,"score":{"ft":[1,1]}`), `{}`)
	f.Fuzz(func(t *testing.T, next, past string) {
		// One row is repeated, so that a short input gives a model enough results.
		feed := Feed{sourcetest.Always(file(append(slices.Repeat([]string{past}, 1+leastMatches/(pastSeasons+1)), next)...)).Fetcher(now)}
		drafts, err := Fixtures{feed, []League{"en.1"}, 72 * time.Hour}.Drafts(t.Context(), now, 0)
		sourcetest.RequirePlain(t, err)
		for _, draft := range drafts {
			require.NoError(t, protocol.CheckQuestionText(draft.Text))
			require.True(t, now < draft.Closes && draft.Closes <= now.Add(72*time.Hour))
			for _, model := range []source.Source{Elo{feed}, Form{feed}} {
				reading, err := model.Estimate(t.Context(), source.Brief{Question: draft.Question})
				sourcetest.RequireSound(t, len(draft.Outcomes), reading, err)
			}
		}
		asked := fixture{"en.1", 2025, match{Round: "Matchday 9", Home: "Lakeside", Away: "Moorland"}}
		outcome, err := Feed{sourcetest.Always(file(next)).Fetcher(now)}.Outcome(t.Context(), protocol.Question{Outcomes: source.HomeDrawAway, Subject: asked.subject()})
		sourcetest.RequirePlain(t, err)
		require.LessOrEqual(t, int(outcome), len(source.HomeDrawAway))
	})
}
