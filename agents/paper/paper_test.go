package paper

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/review"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/protocol"
)

var asks = []source.Level{{Price: 5000, Shares: 2 * protocol.USDC}, {Price: 6000, Shares: 10 * protocol.USDC}, {Price: 7000, Shares: protocol.MaxMoney}}

func TestAFillWalksTheBookUpToItsLimitAndItsSize(t *testing.T) {
	for _, test := range []struct {
		limit              protocol.BasisPoints
		size, cost, shares protocol.Money
	}{
		{4999, 9_000_000, 0, 0},
		{5000, 9_000_000, 1_000_000, 2_000_000},
		{6000, 4_000_000, 4_000_000, 7_000_000},
		{6999, 9_000_000, 7_000_000, 12_000_000},
		{7000, 7_000_010, 7_000_010, 12_000_014},
	} {
		cost, shares := fill(asks, test.limit, test.size)
		require.Equal(t, []protocol.Money{test.cost, test.shares}, []protocol.Money{cost, shares}, test)
	}
}

func TestAProposalNeedsAnEdgeAndKeepsToHalfKellyAndTheRoom(t *testing.T) {
	books, bankroll := [][]source.Level{nil, asks}, 100*protocol.USDC
	require.Nil(t, Best(books, protocol.Probabilities{4800, 5200}, bankroll, bankroll))
	require.Nil(t, Best(books, protocol.Probabilities{2000, 8000}, bankroll, 0))
	require.Equal(t, &protocol.Trade{Outcome: 2, Price: 5100, Size: 5 * protocol.USDC, Bankroll: bankroll}, Best(books, protocol.Probabilities{4410, 5590}, bankroll, bankroll))
	require.Equal(t, 2*protocol.USDC, Best(books, protocol.Probabilities{2000, 8000}, bankroll, 2*protocol.USDC).Size)
}

func TestThereIsNoTradeWithoutAPermit(t *testing.T) {
	_, err := NewDesk(chaintest.Store(t), nil, nil, Limits{}).Trade(t.Context(), review.Permit{}, 0)
	require.ErrorIs(t, err, review.ErrShut)
}
