package calibrate

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/review"
	"github.com/credence/credence/protocol"
)

func build(t testing.TB, r Recipe) []Row {
	rows, err := r.Build(t.Context())
	require.NoError(t, err)
	return rows
}

func TestRulesAloneTellGoodFromBadOnTheHeldOutSplit(t *testing.T) {
	recipe := Recipe{Seed: 7, Questions: 100, MaxSize: review.UsualMaxSize}
	g, err := recipe.Run(t.Context(), review.Examiner{}, slices.DeleteFunc(build(t, recipe), func(row Row) bool { return row.Split != HeldOut }))
	require.NoError(t, err)
	require.Len(t, g.Kinds, len(mutations))
	require.Zero(t, g.Broken.Failed)
	require.NoError(t, g.RulesFit())
	require.GreaterOrEqual(t, g.Sound.Score-g.Broken.Score, float64(leastGap), "with the unprovable defects too")
}

func TestEachMutationIsCaughtForWhatItIs(t *testing.T) {
	caught := []protocol.Rule{
		review.Forged, review.Forged, review.Misplaced, review.Forged, review.Stale, review.Future, review.Twice, review.Twice,
		review.Uncited, review.Dangling, review.Unsupported, review.Unbound, review.NoEdge, review.OverCap, review.OverKelly,
	}
	recipe := Recipe{Seed: 2, Questions: 10, MaxSize: 3 * protocol.USDC}
	rows := build(t, recipe)
	for i, rule := range caught {
		for _, row := range slices.DeleteFunc(slices.Clone(rows), func(row Row) bool { return row.Mutation != mutations[i].name }) {
			c, err := review.Read(network, row.Request)
			require.NoError(t, err)
			require.Equal(t, rule, c.Prove(review.Facts{Now: row.Now, MaxSize: recipe.MaxSize})[0].Rule, row.Mutation)
			require.NotRegexp(t, "stale|forge|alter|future|twice|kelly|defect|mutat", strings.ToLower(string(row.Request)))
		}
	}
}

func TestACorpusFollowsFromItsRecipeAndKeepsEachLineageInOneSplit(t *testing.T) {
	recipe := Recipe{Seed: 3, Questions: 12, MaxSize: review.UsualMaxSize}
	rows := build(t, recipe)
	_, seal := Seal(rows)
	_, again := Seal(build(t, recipe))
	require.Equal(t, seal, again)
	recipe.Seed++
	_, other := Seal(build(t, recipe))
	require.NotEqual(t, seal, other)

	splits := map[string]Split{}
	for _, row := range rows {
		c, err := review.Read(network, row.Request)
		require.NoError(t, err)
		if was, seen := splits[c.Asked.Body().Text]; seen {
			require.Equal(t, was, row.Split)
		}
		splits[c.Asked.Body().Text] = row.Split
	}
}

func TestASentinelThatStopsSoundTradesIsUnfit(t *testing.T) {
	rows := build(t, Recipe{Seed: 1, Questions: 5, MaxSize: review.UsualMaxSize})
	g, err := Recipe{MaxSize: 1}.Run(t.Context(), review.Examiner{}, rows)
	require.NoError(t, err)
	require.ErrorIs(t, g.RulesFit(), ErrUnfit)
}

// A review here is from the request's bytes to its signed verdict, of the largest trace.
func BenchmarkMechanicalReview(b *testing.B) {
	recipe := Recipe{Seed: 1, Questions: 5, MaxSize: review.UsualMaxSize}
	row := slices.MaxFunc(build(b, recipe), func(x, y Row) int { return len(x.Request) - len(y.Request) })
	signer := (&world{}).signer("sentinel")
	for b.Loop() {
		c, err := review.Read(network, row.Request)
		require.NoError(b, err)
		reasoning, err := review.Examiner{}.Examine(b.Context(), c, protocol.Reasoning{}, review.Facts{Now: row.Now, MaxSize: recipe.MaxSize})
		require.NoError(b, err)
		_, err = protocol.SignReview(signer, protocol.Verdict{}, reasoning)
		require.NoError(b, err)
	}
}
