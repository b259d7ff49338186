package chain_test

import (
	"encoding/json"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

func TestWatchMissesNoSeal(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	var down atomic.Bool
	narrow := c.Faulty(func(r chaintest.Request) bool {
		var blocks struct{ FromBlock, ToBlock hexutil.Uint64 }
		return r.Method == "eth_getLogs" && (down.Load() || json.Unmarshal(r.Params[0], &blocks) != nil || blocks.ToBlock-blocks.FromBlock >= 3)
	})
	publisher, other, agent := c.NewAccount(), c.NewAccount(), c.NewAccount()
	watcher := c.Connect(narrow, chaintest.Key(t), chaintest.Store(t))
	seen := store.NewTable[chain.SealRef](watcher.DB, "test")

	seal := func(by *chaintest.Account) chain.SealRef {
		question := by.Question(2)
		key := protocol.KeyOfQuestion(question)
		by.Do(c.Config.Contracts.Register(question))
		agent.Do(agent.Sender.Seal(key, protocol.OpeningOf(agent.Forecast(question, 5000, 5000))))
		return chain.SealRef{Question: key, Agent: agent.Address()}
	}
	// Each scan is by a new watcher, as after a restart.
	scan := func() error {
		watcher = watcher.Restart()
		return watcher.Keeper.Once(t.Context(), watcher.Client.WatchSeals(watcher.DB, publisher.Address(), func(ref chain.SealRef) store.Op {
			return seen.Put(ref.Key(), ref)
		}))
	}
	requireSeen := func(want ...chain.SealRef) {
		require.NoError(t, scan())
		got, err := seen.All()
		require.NoError(t, err)
		require.ElementsMatch(t, want, got)
	}

	first := seal(publisher)
	seal(other)
	requireSeen(first)

	second := seal(publisher)
	down.Store(true)
	require.ErrorIs(t, scan(), chain.ErrUnreachable, "a failed scan is not an empty one")
	down.Store(false)
	for range 8 {
		c.Advance(0)
	}
	requireSeen(first, second)

	// The third seal lands at a height that the watcher has already passed.
	for range 6 {
		c.Advance(0)
	}
	requireSeen(first, second)
	require.NoError(t, c.Rewind(6))
	publisher, agent = publisher.Restart(), agent.Restart() // running, they would wait for the chain to regain its height
	third := seal(publisher)
	for range 8 {
		c.Advance(0)
	}
	requireSeen(first, second, third)
}

func TestALongScanEndsThoughNoTryGetsFar(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	publisher := c.NewAccount()
	question := publisher.Question(2)
	publisher.Do(c.Config.Contracts.Register(question))
	for range 60 {
		c.Advance(0)
	}
	publisher.Do(publisher.Sender.Seal(protocol.KeyOfQuestion(question), protocol.OpeningOf(publisher.Forecast(question, 5000, 5000))))
	var allowed atomic.Int64
	failing := c.Faulty(func(r chaintest.Request) bool { return r.Method == "eth_getLogs" && allowed.Add(-1) < 0 })
	failing.LogRange = 2
	watcher := c.Connect(failing, chaintest.Key(t), chaintest.Store(t))
	seen := store.NewTable[chain.SealRef](watcher.DB, "test")
	watch := watcher.Client.WatchSeals(watcher.DB, publisher.Address(), func(ref chain.SealRef) store.Op { return seen.Put(ref.Key(), ref) })
	tries := 0
	for ; tries == 0 || watcher.Keeper.Once(t.Context(), watch) != nil; tries++ {
		require.Less(t, tries, 20)
		allowed.Store(8)
	}
	require.Greater(t, tries, 2)
	seals, err := seen.All()
	require.NoError(t, err)
	require.Len(t, seals, 1)
}
