package league

import (
	"math/rand/v2"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

func TestNeitherEasyQuestionsNorWeakCompanyWinTheLeague(t *testing.T) {
	best, steady, picker, stooge, loner, hider := protocol.Address{1}, protocol.Address{2}, protocol.Address{3}, protocol.Address{4}, protocol.Address{5}, protocol.Address{6}
	random := rand.New(rand.NewPCG(1, 1))
	var rounds []Round
	for n := range 400 {
		round, difficulty := Round{Decision: chain.Decision{Outcomes: 2}}, 0.2+0.6*random.Float64()
		score := func(agent protocol.Address, brier float64) {
			result := chain.Result{SealRef: chain.SealRef{Agent: agent}, Score: protocol.Score(brier * 1e8), Probabilities: protocol.Even(2).Word()}
			if brier == 2 {
				result.Probabilities = common.Hash{}
			}
			round.Results = append(round.Results, result)
		}
		if n%100 == 50 {
			score(loner, 0)
		} else {
			score(best, difficulty-0.05)
			score(steady, difficulty)
		}
		if n%100 != 50 && difficulty < 0.35 {
			score(picker, difficulty+0.02)
			score(stooge, difficulty+0.6)
		}
		if n < 3 {
			score(hider, 2)
		}
		rounds = append(rounds, round)
	}

	table := Rank(rounds)
	var order []protocol.Address
	for _, s := range table {
		order = append(order, s.Agent)
	}
	require.Equal(t, []protocol.Address{best, steady, picker, hider, stooge, loner}, order)
	require.Less(t, table[2].Brier, table[0].Brier, "by its mean alone, the picker would lead")
	require.InDelta(t, 0.05, table[0].Edge-table[1].Edge, 0.005)
	require.Equal(t, 4, table[0].Skipped)
	require.Greater(t, table[2].Skipped, 250)
	require.Equal(t, 3, table[3].Unopened)
	require.Zero(t, table[3].Skipped, "what came before it joined is not skipped")
}
