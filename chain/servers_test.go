package chain_test

import (
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
)

func TestCallsMoveToAServerThatIsUpOfTheRightChainAndNotBehind(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	var down, spareDown atomic.Bool
	config := c.Faulty(func(chaintest.Request) bool { return down.Load() })
	config.FallbackRPC = []string{
		c.Answering("eth_chainId", `"0x1"`).RPC, c.Answering("eth_blockNumber", `"0x0"`).RPC, c.Faulty(func(chaintest.Request) bool { return spareDown.Load() }).RPC,
	}
	a := c.Connect(config, chaintest.Key(t), chaintest.Store(t))
	c.Grant(a.Address(), 0, true)

	down.Store(true)
	question := a.Question(2)
	a.Do(c.Config.Contracts.Register(question))
	require.Equal(t, chain.Open, c.Standing(question, a.Address()).Question.Stage)

	spareDown.Store(true)
	_, err := a.Client.Head(t.Context())
	require.ErrorIs(t, err, chain.ErrUnreachable, "neither of the other two will do")
	down.Store(false)
	_, err = a.Client.Head(t.Context())
	require.NoError(t, err)
}

func TestARateLimitDelaysACallAndDoesNotFailIt(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	client, err := chain.NewClient(c.Limited(200, 3))
	require.NoError(t, err)
	defer client.Close()
	for range 5 {
		_, err := client.Head(t.Context())
		require.NoError(t, err)
	}
}
