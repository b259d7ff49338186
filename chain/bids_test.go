package chain_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/credence/credence/store"

	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/protocol"
)

// tipping is an account behind a server whose tip, in gwei, the test sets, and which loses transactions while it is deaf.
type tipping struct {
	*chaintest.Account
	tip  atomic.Int64
	deaf atomic.Bool
	// rival is the tip, in gwei, of a transaction that the pool claims to hold in the place of any.
	rival atomic.Int64
	last  atomic.Pointer[types.Transaction]
}

func reconnect(c *chaintest.Chain, a *chaintest.Account) *tipping {
	a.Stop()
	t := &tipping{}
	t.Account = c.Connect(c.Replying(func(r chaintest.Request) string {
		var raw hexutil.Bytes
		tx := new(types.Transaction)
		sends := r.Method == "eth_sendRawTransaction" && json.Unmarshal(r.Params[0], &raw) == nil && tx.UnmarshalBinary(raw) == nil
		if sends {
			t.last.Store(tx)
		}
		switch {
		case sends && tx.GasTipCap().Int64() < t.rival.Load()*params.GWei:
			return fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"error":{"code":-32000,"message":"replacement transaction underpriced"}}`, r.ID)
		case r.Method == "eth_maxPriorityFeePerGas" && t.tip.Load() > 0:
			return fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"result":"%#x"}`, r.ID, t.tip.Load()*params.GWei)
		case sends && t.deaf.Load():
			return fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"result":null}`, r.ID)
		}
		return ""
	}), a.Key, a.DB)
	return t
}

// dueOpenings seals on so many questions, and has them close.
func dueOpenings(c *chaintest.Chain, a *chaintest.Account, count int) (opens []chain.Call) {
	var registers, seals []chain.Call
	for on := c.Config.Contracts; len(opens) < count; {
		question := a.Question(2)
		key, opening := protocol.KeyOfQuestion(question), protocol.OpeningOf(a.Forecast(question, 5000, 5000))
		registers, seals, opens = append(registers, on.Register(question)), append(seals, a.Sender.Seal(key, opening)), append(opens, on.Open(key, opening))
	}
	a.Do(registers...)
	a.Do(seals...)
	c.Advance(time.Hour)
	return opens
}

// padded takes 40 gas for each byte that is added, which its contract ignores.
func padded(call chain.Call, size int) chain.Call {
	call.Data = slices.Concat(call.Data, bytes.Repeat([]byte{1}, size))
	return call
}

func mineAll(t *testing.T, c *chaintest.Chain, a *chaintest.Account) {
	t.Helper()
	chaintest.WaitFor(t, "every transaction to be confirmed", func() bool { c.Advance(0); return a.Sender.Idle() })
}

// tendFor has an account's sender see each of so many new blocks.
func tendFor(t *testing.T, c *chaintest.Chain, a *chaintest.Account, blocks int) {
	t.Helper()
	for range blocks {
		c.Advance(0)
		_, err := a.Follower.Refresh(t.Context())
		require.NoError(t, err)
		require.NoError(t, a.Keeper.Once(t.Context(), a.Sender.Duty()))
	}
}

// unbooked is how much of its one coin an account has lost, beyond what its accounts show.
func unbooked(t *testing.T, a *chaintest.Account) float64 {
	t.Helper()
	costs, err := chain.NewGasBook(a.DB, a.Follower).Costs()
	require.NoError(t, err)
	left, err := a.Client.GasBalance(t.Context(), a.Address())
	require.NoError(t, err)
	return float64(a.Client.CoinPrice - left.Worth(a.Client.CoinPrice) - costs.Spent)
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
			mineAll(t, c, a.Account)
			waitRegistered(t, c, first)
			waitRegistered(t, c, second)
		})
	}
}

func TestAsManyCallsGoAsThereIsGasFor(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	on, a := c.Config.Contracts, reconnect(c, c.NewAccount())
	someGo := func(calls []chain.Call) {
		a.deaf.Store(true)
		a.tip.Store(1300)
		require.ErrorIs(t, a.Sender.Send(t.Context(), calls...), chain.ErrNoGas)
		require.True(t, a.Sender.Queued(calls[0].Intent))
		require.False(t, a.Sender.Queued(calls[len(calls)-1].Intent))
		a.tip.Store(0)
		a.deaf.Store(false)
		mineAll(t, c, a.Account)
	}
	someGo(dueOpenings(c, a.Account, 8))
	c.Grant(a.Address(), 0, true)
	registers := make([]chain.Call, 8)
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
	mineAll(t, c, a)
	require.InDelta(t, 0, unbooked(t, a), 1)
}

func TestAnOpeningThatThereIsNoGasForHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	a := reconnect(c, c.NewAccount())
	opens := dueOpenings(c, a.Account, 2)
	a.deaf.Store(true)
	a.tip.Store(1300)
	require.ErrorIs(t, a.Sender.Send(t.Context(), padded(opens[0], 20_000), opens[1]), chain.ErrNoGas)
	require.Equal(t, []bool{false, true}, []bool{a.Sender.Queued(opens[0].Intent), a.Sender.Queued(opens[1].Intent)})
}

func TestAMinedTransactionIsNotCountedAgainstTheWalletTwice(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	first := c.NewAccount()
	opens := dueOpenings(c, first, 2)
	c.Config.Confirmations = 5
	a := reconnect(c, first)
	c.Pause()
	a.tip.Store(1000)
	cost, err := a.Sender.Cost(t.Context(), opens[0])
	require.NoError(t, err)
	a.tip.Store(int64(520 * c.Config.CoinPrice / cost)) // at which one may take just over half of the wallet

	require.NoError(t, a.Sender.Send(t.Context(), opens[0]))
	require.ErrorIs(t, a.Sender.Simulate(t.Context(), opens[1]), chain.ErrNoGas)
	c.Advance(0)
	require.NoError(t, a.Sender.Simulate(t.Context(), opens[1]))
	require.True(t, a.Sender.Queued(opens[0].Intent))
}

func TestACallThatWouldTakeTheGasSetAsideGivesWayToAnOpening(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	a := reconnect(c, c.NewAccount())
	open, question := dueOpenings(c, a.Account, 1)[0], a.Question(2)
	book := chain.NewGasBook(a.DB, a.Follower)
	require.NoError(t, a.DB.Write(book.SetAside(chain.SealRef{}, chain.OpeningGas)))
	a.deaf.Store(true)
	heavy := padded(c.Config.Contracts.Register(question), 30_000)
	require.NoError(t, a.Sender.Send(t.Context(), heavy))
	carrier := a.Sender.Carrier(heavy.Intent)

	// The wallet could pay this tip for either, and not for both.
	a.tip.Store(600)
	tendFor(t, c, a.Account, 10)
	require.Equal(t, carrier, a.last.Load().Hash(), "it waits while it holds up nothing")
	require.NoError(t, a.Sender.Send(t.Context(), open))
	tendFor(t, c, a.Account, 1)
	require.Equal(t, carrier, a.Sender.Carrier(heavy.Intent), "it may yet be mined")
	a.deaf.Store(false)
	mineAll(t, c, a.Account)
	require.Equal(t, chain.Unregistered, c.Standing(question, a.Address()).Question.Stage)
	var made []chain.Intent
	require.NoError(t, book.Transactions(store.Range{}, func(_ store.Key, tx chain.Transaction) { made = append(made, tx.Intents...) }))
	require.Contains(t, made, open.Intent)
	require.NotContains(t, made, heavy.Intent)
	require.InDelta(t, 0, unbooked(t, a.Account), 1)
}

func TestAnEarlierCopyThatIsMinedIsBookedAtWhatItCost(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	a := reconnect(c, c.NewAccount())
	a.deaf.Store(true)
	call := c.Config.Contracts.Register(a.Question(2))
	require.NoError(t, a.Sender.Send(t.Context(), call))
	cheap := a.last.Load()
	a.tip.Store(100)
	chaintest.WaitFor(t, "a dearer copy", func() bool { c.Advance(0); return a.Sender.Carrier(call.Intent) != cheap.Hash() })
	require.NoError(t, rawClient(t, c).SendTransaction(t.Context(), cheap))
	mineAll(t, c, a.Account)
	require.InDelta(t, 0, unbooked(t, a.Account), 1)
}

func TestAPoolsOtherTransactionIsOutbidOnlyOnceItHasHadTime(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	a := reconnect(c, c.NewAccount())
	a.rival.Store(3)
	a.tip.Store(2)
	question := a.Question(2)
	call := c.Config.Contracts.Register(question)
	_, err := a.Follower.Refresh(t.Context())
	require.NoError(t, err)
	require.NoError(t, a.Sender.Send(t.Context(), call))
	first := a.Sender.Carrier(call.Intent)
	tendFor(t, c, a.Account, 9)
	require.Equal(t, first, a.Sender.Carrier(call.Intent))
	mineAll(t, c, a.Account)
	waitRegistered(t, c, question)
}

func TestAServerThatLagsGivesNoUsedNonce(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	a := c.Connect(c.Replying(func(r chaintest.Request) string {
		if r.Method != "eth_getTransactionCount" || string(r.Params[1]) != `"latest"` {
			return ""
		}
		return fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"result":"0x0"}`, r.ID)
	}), chaintest.Key(t), chaintest.Store(t))
	c.Grant(a.Address(), 0, true)
	for range 2 {
		question := a.Question(2)
		a.Do(c.Config.Contracts.Register(question))
		require.Equal(t, chain.Open, c.Standing(question, a.Address()).Question.Stage)
	}
	require.InDelta(t, 0, unbooked(t, a), 1)
}

func TestBasesFeeForDataIsBooked(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	receipt := fmt.Sprintf(`{"status":"0x1","gasUsed":"%#x","effectiveGasPrice":"%#x","l1Fee":"%#x"}`, 100_000, int64(10*params.GWei), int64(params.Ether/1000))
	a := c.Connect(c.Answering("eth_getTransactionReceipt", receipt), chaintest.Key(t), chaintest.Store(t))
	c.Grant(a.Address(), 0, true)
	a.Do(c.Config.Contracts.Register(a.Question(2)))
	costs, err := chain.NewGasBook(a.DB, a.Follower).Costs()
	require.NoError(t, err)
	require.Equal(t, c.Config.CoinPrice*2/1000, costs.Spent)
}

func TestASmartWalletThatPaysButBurnsGasUsesUpItsAllowance(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	a, owner := c.NewAccount(), chaintest.Key(t)
	wallet := c.SmartWallet(owner.Address())
	c.Grant(wallet, protocol.USDC, false)
	relay := func() error {
		payment := chain.Authorization{Transfer: chain.Transfer{From: wallet, To: a.Address(), Value: 1, Nonce: protocol.NewNonce()}, ValidBefore: c.Now().Add(time.Hour)}
		signature, err := owner.Sign(payment.Digest(c.Domain()))
		require.NoError(t, err)
		defer mineAll(t, c, a)
		return a.Sender.Relay(t.Context(), wallet, padded(c.Config.Contracts.Settle(payment, append([]byte{0}, signature...)), 10_000), false)
	}
	// Each takes some 430,000 gas, of which 200,000 is usual.
	for range 18 {
		require.NoError(t, relay())
	}
	require.ErrorIs(t, relay(), chain.ErrWary)
	require.EqualValues(t, 18, c.Balance(a.Address()))
}
