package chain_test

import (
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/protocol"
)

func transactionsOf(t *testing.T, c *chaintest.Chain, a *chaintest.Account) uint64 {
	t.Helper()
	count, err := rawClient(t, c).NonceAt(t.Context(), a.Address(), nil)
	require.NoError(t, err)
	return count
}

func waitRegistered(t *testing.T, c *chaintest.Chain, question protocol.Signed[protocol.Question]) {
	t.Helper()
	chaintest.WaitFor(t, "the question to be registered", func() bool {
		return c.Standing(question, question.Author()).Question.Stage == chain.Open
	})
}

func TestConcurrentSendsShareNoNonceAndRepeatNoIntent(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	a := c.NewAccount()
	c.Paused.Store(true)
	var senders errgroup.Group
	var questions []protocol.Signed[protocol.Question]
	for range 12 {
		question := a.Question(2)
		questions = append(questions, question)
		for range 3 {
			senders.Go(func() error { return a.Sender.Send(t.Context(), c.Config.Contracts.Register(question)) })
		}
	}
	require.NoError(t, senders.Wait())
	c.Paused.Store(false)
	for _, question := range questions {
		waitRegistered(t, c, question)
	}
	require.EqualValues(t, 12, transactionsOf(t, c, a))
}

func TestOneBadCallHoldsUpNoOtherInItsBatch(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	on, a := c.Config.Contracts, c.NewAccount()
	first, second := a.Question(2), a.Question(2)
	again := on.Register(first)
	again.Intent = "passes simulation, and fails when mined"

	err := a.Sender.Send(t.Context(), on.Register(first), on.Attest(first, 1), again, on.Register(second))
	require.ErrorIs(t, err, chain.RevertError{Reason: "NotAwaitingAttestation"})
	waitRegistered(t, c, first)
	waitRegistered(t, c, second)
	require.EqualValues(t, 1, transactionsOf(t, c, a))
}

func TestATransactionThatNeverLeftIsSentAfterARestart(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	var down atomic.Bool
	down.Store(true)
	config := c.Faulty(func(r chaintest.Request) bool { return down.Load() && r.Method == "eth_sendRawTransaction" })
	a := c.Connect(config, chaintest.Key(t), chaintest.Store(t))
	question := a.Question(2)
	call := config.Contracts.Register(question)

	require.ErrorIs(t, a.Sender.Send(t.Context(), call), chain.ErrNoGas)
	require.False(t, a.Sender.Queued(call.Intent))
	c.Grant(a.Address(), 0, true)
	require.NoError(t, a.Sender.Send(t.Context(), call))
	chaintest.WaitFor(t, "the failure to be reported", func() bool {
		c.Advance(0)
		return len(a.Keeper.Problems()) > 0
	})

	a = a.Restart()
	down.Store(false)
	c.Advance(0)
	waitRegistered(t, c, question)
	require.EqualValues(t, 1, transactionsOf(t, c, a))
}

func TestATransactionUndoneByAReorgIsSentAgain(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	c.Config.Confirmations = 5
	a := c.NewAccount()
	question := a.Question(2)
	require.NoError(t, a.Sender.Send(t.Context(), c.Config.Contracts.Register(question)))
	waitRegistered(t, c, question)

	c.Paused.Store(true)
	require.NoError(t, c.Rewind(1))
	require.Equal(t, chain.Unregistered, c.Standing(question, a.Address()).Question.Stage)
	c.Advance(0)
	c.Paused.Store(false)
	waitRegistered(t, c, question)
}

func TestANonceLostToADeepReorgBlocksNothing(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	a := c.NewAccount()
	a.Do(c.Config.Contracts.Register(a.Question(2)))
	c.Paused.Store(true)
	second := a.Question(2)
	require.NoError(t, a.Sender.Send(t.Context(), c.Config.Contracts.Register(second)))

	require.NoError(t, c.Rewind(1))
	c.Advance(0)
	c.Paused.Store(false)
	waitRegistered(t, c, second)
}

func TestCheckNamesTheWrongChain(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	for want, spoil := range map[string]func(*chain.Config){
		"serves chain 31337, not chain 5": func(config *chain.Config) { config.ID = 5 },
		"has no contract at":              func(config *chain.Config) { config.Contracts.USDC = protocol.Address{1} },
		"there is no Forecasts at": func(config *chain.Config) {
			config.Contracts = chain.ContractsOn(config.Contracts.USDC, config.Contracts.Pyth, time.Hour)
		},
		"cannot reach the chain": func(config *chain.Config) {
			config.RPC = c.Faulty(func(chaintest.Request) bool { return true }).RPC + "/secret"
		},
	} {
		config := c.Config
		spoil(&config)
		client, err := chain.NewClient(config)
		require.NoError(t, err)
		err = client.Check(t.Context())
		require.ErrorContains(t, err, want)
		require.NotContains(t, err.Error(), "secret")
	}
}

func TestGasSetAsideIsSpentOnlyOnOpening(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	on, a := c.Config.Contracts, c.NewAccount()
	question := a.Question(2)
	key, forecast := protocol.KeyOfQuestion(question), a.Forecast(question, 5000, 5000)
	a.Do(on.Register(question))
	a.Do(a.Sender.Seal(key, protocol.OpeningOf(forecast)))
	c.Advance(time.Hour)

	book := chain.NewGasBook(a.DB, a.Follower)
	require.NoError(t, a.DB.Write(book.SetAside(chain.SealRef{Question: key}, chain.OpeningGas)))
	costs, err := book.Costs()
	require.NoError(t, err)
	left, err := a.Client.GasBalance(t.Context(), a.Address())
	require.NoError(t, err)
	require.InDelta(t, float64(c.Config.CoinPrice-left.Worth(c.Config.CoinPrice)), float64(costs.Spent), 1, "the accounts agree with the chain")
	require.Positive(t, costs.SetAside)

	// At this tip, one ether covers an opening and little more.
	dear := c.Connect(c.Answering("eth_maxPriorityFeePerGas", `"0x1d1a94a2000"`), a.Key, a.DB)
	require.ErrorIs(t, dear.Sender.Simulate(t.Context(), on.Attest(question, 1)), chain.ErrNoGas)
	require.NoError(t, dear.Sender.Simulate(t.Context(), on.Open(key, protocol.OpeningOf(forecast))))
	require.NoError(t, a.DB.Write(book.Release(chain.SealRef{Question: key})))
	require.NoError(t, dear.Sender.Simulate(t.Context(), on.Attest(question, 1)))

	another := a.Question(2)
	a.Do(on.Register(another))
	require.ErrorIs(t, dear.Sender.Simulate(t.Context(), on.TrialSeal(protocol.KeyOfQuestion(another), false)), chain.ErrNoGas, "it could seal, but not also open")
}

// tipping is an account behind a server whose tip, in gwei, the test sets, and which loses transactions while it is deaf.
type tipping struct {
	*chaintest.Account
	tip  atomic.Int64
	deaf atomic.Bool
}

func reconnect(c *chaintest.Chain, a *chaintest.Account) *tipping {
	a.Stop()
	t := &tipping{}
	t.Account = c.Connect(c.Replying(func(r chaintest.Request) string {
		switch {
		case r.Method == "eth_maxPriorityFeePerGas" && t.tip.Load() > 0:
			return fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"result":"%#x"}`, r.ID, t.tip.Load()*params.GWei)
		case r.Method == "eth_sendRawTransaction" && t.deaf.Load():
			return fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"result":null}`, r.ID)
		}
		return ""
	}), a.Key, a.DB)
	return t
}

func TestABidFromADearerTimeHoldsUpNothing(t *testing.T) {
	t.Parallel()
	for name, tip := range map[string]int64{"above the wallet": 5000, "above the server's cap": 20_000} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := chaintest.Start(t)
			on, a := c.Config.Contracts, reconnect(c, c.NewAccount())
			a.tip.Store(2000)
			for range 3 { // which leaves half the cap in the wallet
				a.Do(on.Register(a.Question(2)))
			}
			a.tip.Store(0)
			a.deaf.Store(true)
			first, second := a.Question(2), a.Question(2)
			call := on.Register(first)
			require.NoError(t, a.Sender.Send(t.Context(), call))
			require.NoError(t, a.Sender.Send(t.Context(), on.Register(second)))
			cheap := a.Sender.Carrier(call.Intent)
			a.tip.Store(tip)
			chaintest.WaitFor(t, "a dearer copy", func() bool { c.Advance(0); return a.Sender.Carrier(call.Intent) != cheap })
			a.tip.Store(0)
			a.deaf.Store(false)
			chaintest.WaitFor(t, "both to be mined", func() bool { c.Advance(0); return a.Sender.Idle() })
			waitRegistered(t, c, first)
			waitRegistered(t, c, second)
		})
	}
}

func TestAsManyCallsGoAsThereIsGasFor(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	on, a := c.Config.Contracts, reconnect(c, c.NewAccount())
	var registers, seals, opens []chain.Call
	for range 8 {
		question := a.Question(2)
		key, opening := protocol.KeyOfQuestion(question), protocol.OpeningOf(a.Forecast(question, 5000, 5000))
		registers, seals, opens = append(registers, on.Register(question)), append(seals, a.Sender.Seal(key, opening)), append(opens, on.Open(key, opening))
	}
	someGo := func(calls []chain.Call) {
		a.deaf.Store(true)
		a.tip.Store(1300)
		require.ErrorIs(t, a.Sender.Send(t.Context(), calls...), chain.ErrNoGas)
		require.True(t, a.Sender.Queued(calls[0].Intent))
		require.False(t, a.Sender.Queued(calls[len(calls)-1].Intent))
		a.tip.Store(0)
		a.deaf.Store(false)
		chaintest.WaitFor(t, "them to be mined", func() bool { c.Advance(0); return a.Sender.Idle() })
	}
	a.Do(registers...)
	a.Do(seals...)
	c.Advance(time.Hour)
	someGo(opens)
	c.Grant(a.Address(), 0, true)
	for i := range registers {
		registers[i] = on.Register(a.Question(2))
	}
	someGo(registers)
}

func TestAReceiptThatFailsOnceIsAskedForAgain(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	var failed atomic.Bool
	a := c.Connect(c.Faulty(func(r chaintest.Request) bool { return r.Method == "eth_getTransactionReceipt" && !failed.Swap(true) }), chaintest.Key(t), chaintest.Store(t))
	c.Grant(a.Address(), 0, true)
	require.NoError(t, a.Sender.Send(t.Context(), c.Config.Contracts.Register(a.Question(2))))
	chaintest.WaitFor(t, "it to be booked", func() bool { c.Advance(0); return a.Sender.Idle() })
	costs, err := chain.NewGasBook(a.DB, a.Follower).Costs()
	require.NoError(t, err)
	left, err := a.Client.GasBalance(t.Context(), a.Address())
	require.NoError(t, err)
	require.InDelta(t, float64(c.Config.CoinPrice-left.Worth(c.Config.CoinPrice)), float64(costs.Spent), 1)
}
