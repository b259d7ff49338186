package chain_test

import (
	"fmt"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/store"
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

func TestABrokenConnectionIsTriedOnceMore(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	var cuts atomic.Int64
	client, err := chain.NewClient(c.Cutting(func(chaintest.Request) bool { return cuts.Add(-1) >= 0 }))
	require.NoError(t, err)
	defer client.Close()

	cuts.Store(1)
	_, err = client.Head(t.Context())
	require.NoError(t, err)

	cuts.Store(5)
	_, err = client.Head(t.Context())
	require.ErrorIs(t, err, chain.ErrUnreachable)
	require.EqualValues(t, 3, cuts.Load(), "two tries")
}

func TestAFailureWithStatus200MovesToAnotherServer(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	for _, reply := range []string{"<html>Just a moment</html>", `{"jsonrpc":"2.0","id":1,"error":{"code":-32005,"message":"limit exceeded"}}`} {
		config := c.Replying(func(chaintest.Request) string { return reply })
		config.FallbackRPC = []string{c.Config.RPC}
		client, err := chain.NewClient(config)
		require.NoError(t, err)
		require.NoError(t, client.Check(t.Context()), reply)
		client.Close()
	}
}

func TestAFrozenServerIsLeftForOneThatKeepsUp(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	last := c.Head()
	config := c.Replying(func(request chaintest.Request) string {
		return map[string]string{
			"eth_blockNumber":      fmt.Sprintf(`{"id":%s,"result":"%#x"}`, request.ID, last.Number),
			"eth_getBlockByNumber": fmt.Sprintf(`{"id":%s,"result":{"number":"%#x","hash":"%s"}}`, request.ID, last.Number, last.Hash),
		}[request.Method]
	})
	config.FallbackRPC = []string{c.Config.RPC}
	a := c.Connect(config, chaintest.Key(t), chaintest.Store(t))
	c.Advance(0)
	chaintest.WaitFor(t, "the next block", func() bool { return a.Follower.Tick().Head.Number > last.Number })
}

func TestLogsAreNotAskedOfAServerThatLacksTheirBlocks(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	a := c.Connect(c.Answering("eth_blockNumber", `"0x0"`), chaintest.Key(t), chaintest.Store(t))
	watch := a.Client.WatchSeals(a.DB, a.Address(), func(chain.SealRef) store.Op { return store.Op{} })
	require.ErrorContains(t, a.Keeper.Once(t.Context(), watch), "is behind")
}
