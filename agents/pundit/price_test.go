package pundit

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/league"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// priceAfter is that of an agent that forecasts some questions, whose first outcome has the chance that truth draws.
func priceAfter(t *testing.T, questions int, truth func(*rand.Rand) float64, forecast func(truth float64) float64) protocol.Money {
	random, agent := rand.New(rand.NewPCG(7, uint64(questions))), protocol.Address{1}
	var rounds []league.Round
	for range questions {
		chance, outcome := truth(random), protocol.Outcome(2)
		if random.Float64() < chance {
			outcome = 1
		}
		p, err := protocol.Apportion([]float64{forecast(chance), 1 - forecast(chance)})
		require.NoError(t, err)
		rounds = append(rounds, league.Round{
			Decision: chain.Decision{Outcomes: 2, Outcome: outcome}, Results: []chain.Result{{SealRef: chain.SealRef{Agent: agent}, Score: p.Brier(outcome)}},
		})
	}
	return PriceOf(8000, league.Skills(rounds)[agent])
}

func TestAPriceFollowsTheRecord(t *testing.T) {
	const bottom, top protocol.Money = 2000, 20_000
	varied, sure := (*rand.Rand).Float64, func(*rand.Rand) float64 { return 0.97 }
	knows, hedges, lies := func(p float64) float64 { return p }, func(float64) float64 { return 0.5 }, func(p float64) float64 { return 1 - p }
	require.Equal(t, bottom, priceAfter(t, 0, varied, knows), "a newcomer")
	require.Equal(t, bottom, priceAfter(t, 1, func(*rand.Rand) float64 { return 1 }, knows), "one lucky call")
	for _, questions := range []int{3, 30, 300, 2000} {
		require.Equal(t, bottom, priceAfter(t, questions, varied, hedges))
		require.Equal(t, bottom, priceAfter(t, questions, sure, hedges))
		require.Equal(t, bottom, priceAfter(t, questions, sure, knows), "sure things show no skill")
	}
	require.Equal(t, bottom, priceAfter(t, 300, varied, lies))
	require.Equal(t, top, priceAfter(t, 300, varied, knows))
	middling := priceAfter(t, 300, varied, func(p float64) float64 { return 0.5 + (p-0.5)/6 })
	require.Greater(t, middling, bottom)
	require.Less(t, middling, top)
}
