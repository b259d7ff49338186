package chain_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/protocol"
)

func TestTheListOfPeersIsBoundedAndFreeIdentitiesCannotHoldIt(t *testing.T) {
	t.Parallel()
	const seats = 32
	c := chaintest.Start(t)
	enter := c.Config.Contracts.Enter([]byte("here"))
	holding := func(usdc protocol.Money) *chaintest.Account {
		a := c.Connect(c.Config, chaintest.Key(t), chaintest.Store(t))
		c.Grant(a.Address(), usdc, true)
		return a
	}
	holders := func() (all []protocol.Address) {
		live, err := c.Reader.Seats(t.Context(), c.Head())
		require.NoError(t, err)
		for _, seat := range live {
			all = append(all, seat.Holder)
		}
		return all
	}

	early := holding(protocol.USDC)
	early.Do(enter)
	early.Do(enter)
	require.Equal(t, []protocol.Address{early.Address()}, holders(), "one seat each")
	require.Equal(t, chain.RevertError{Reason: "TooLong"}, early.Sender.Simulate(t.Context(), c.Config.Contracts.Enter(make([]byte, 161))))
	for range seats - 1 {
		squatter := holding(0)
		squatter.Do(enter)
		squatter.Stop()
	}
	penniless, late := holding(0), holding(1)
	require.Equal(t, chain.RevertError{Reason: "NoSeat"}, penniless.Sender.Simulate(t.Context(), enter))
	late.Do(enter)
	holding(1000 * protocol.USDC).Do(enter)
	require.Len(t, holders(), seats)
	require.Subset(t, holders(), []protocol.Address{early.Address(), late.Address()}, "the squatters go first")

	c.Advance(6 * 24 * time.Hour)
	early.Do(enter)
	c.Advance(24 * time.Hour)
	penniless.Do(enter)
	require.ElementsMatch(t, []protocol.Address{early.Address(), penniless.Address()}, holders(), "the rest have lapsed")
}
