package chain_test

import (
	"sync/atomic"
	"testing"
	"time"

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
	c.Pause()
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
	c.Resume()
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

	c.Pause()
	require.NoError(t, c.Rewind(1))
	require.Equal(t, chain.Unregistered, c.Standing(question, a.Address()).Question.Stage)
	c.Advance(0)
	c.Resume()
	waitRegistered(t, c, question)
}

func TestANonceLostToADeepReorgBlocksNothing(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	a := c.NewAccount()
	a.Do(c.Config.Contracts.Register(a.Question(2)))
	c.Pause()
	second := a.Question(2)
	require.NoError(t, a.Sender.Send(t.Context(), c.Config.Contracts.Register(second)))

	require.NoError(t, c.Rewind(1))
	c.Advance(0)
	c.Resume()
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
