package chain

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

// follow polls a chain whose blocks come gap turns apart. It gives the polls for each block, and the share of turns at which it was behind.
func follow(gap func() float64) (polls, behind float64) {
	const turns = 10_000
	var c cadence
	head, next := uint64(0), 0.5
	for turn := range turns {
		for ; next <= float64(turn); next += gap() {
			head++
		}
		if c.due() {
			polls++
			c.saw(head)
		}
		if c.head != head {
			behind++
		}
	}
	return polls / float64(head), behind / turns
}

func TestASteadyChainCostsTwoPollsABlockAndNoneIsHeardOfLate(t *testing.T) {
	luck := rand.New(rand.NewPCG(1, 2))
	polls, behind := follow(func() float64 { return pollsPerBlock + luck.Float64() - 0.5 })
	require.InDelta(t, 2, polls, 0.1)
	require.Zero(t, behind)
}

func TestAChainThatSpeedsUpOrSlowsDownIsPolledAtEveryTurn(t *testing.T) {
	for _, changed := range []float64{0.5, 1, 2, 20} {
		blocks := 0
		_, behind := follow(func() float64 {
			if blocks++; blocks < 10 {
				return pollsPerBlock
			}
			return changed
		})
		require.Less(t, behind, 0.001, "a block every %v turns", changed)
	}
}
