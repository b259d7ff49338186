package trust

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/protocol"
)

func TestTheGoodSellerIsKeptAndWeighsMost(t *testing.T) {
	says := map[protocol.Address]protocol.Probabilities{{1}: {2000, 8000}, {2}: {8000, 2000}, {3}: nil}
	shelf := []Candidate{{Entry{Seller: protocol.Address{1}}, 1000}, {Entry{Seller: protocol.Address{2}}, 1000}, {Entry{Seller: protocol.Address{3}}, 1000}}
	for range 20 {
		for _, pick := range Choose(shelf, protocol.USDC) {
			shelf[pick.Seller[0]-1].Observe(pick.Price, says[pick.Seller], 1)
		}
	}
	require.Equal(t, shelf[1:2], Choose(shelf, protocol.USDC))
	require.Equal(t, trialAnswers, shelf[0].Answers)
	require.Equal(t, trialAnswers, shelf[2].Misses)

	pooled, err := Pool(2, []Answer{{shelf[0].Entry, says[shelf[0].Seller]}, {shelf[1].Entry, says[shelf[1].Seller]}})
	require.NoError(t, err)
	require.Greater(t, pooled[0], protocol.BasisPoints(7500))
}
