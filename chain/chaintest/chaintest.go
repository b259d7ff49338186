// Package chaintest gives tests a real chain whose time they drive.
package chaintest

import (
	"context"
	"log/slog"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/chain/devchain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	// Patience is how long a test waits for a condition on a loaded machine.
	Patience = time.Minute
	// Poll is how often it looks.
	Poll = 10 * time.Millisecond
)

// Burnt is where half of each forfeit goes.
var Burnt = common.HexToAddress("0x000000000000000000000000000000000000dEaD")

// Log writes to the test's output, which shows if the test fails.
func Log(t testing.TB) *slog.Logger { return slog.New(slog.NewTextHandler(t.Output(), nil)) }

// WaitFor fails the test unless condition comes true.
func WaitFor(t testing.TB, what string, condition func() bool) {
	t.Helper()
	ticker := time.NewTicker(Poll)
	defer ticker.Stop()
	for deadline := time.Now().Add(Patience); !condition(); <-ticker.C {
		require.False(t, time.Now().After(deadline), "still waiting for: %s", what)
	}
}

// Go runs work until the returned stop is called, or else until the test ends.
func Go(t testing.TB, work func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { work(ctx) })
	stop = func() { cancel(); running.Wait() }
	t.Cleanup(stop)
	return stop
}

// Store opens a store that lasts as long as the test.
func Store(t testing.TB) *store.DB {
	t.Helper()
	db, err := store.Open(t.TempDir(), Log(t))
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	return db
}

// Key makes a key.
func Key(t testing.TB) *protocol.Key {
	t.Helper()
	key, err := protocol.NewKey()
	require.NoError(t, err)
	return key
}

// Chain seals a block, one second after the last, whenever a transaction
// waits. Otherwise its time stands still. It needs no confirmations.
type Chain struct {
	*devchain.Chain
	// Reader is a client for the test's own use.
	Reader *chain.Client

	t testing.TB
	// sealing keeps a block that the test seals from being followed by an empty one.
	sealing sync.Mutex
	paused  bool
}

// Start starts a chain that lasts as long as the test, without some stand-ins if they are named.
func Start(t testing.TB, without ...protocol.Address) *Chain {
	t.Helper()
	return start(t, devchain.Options{ID: 31_337, Issuer: Key(t), Without: without})
}

// StartBehind starts one to which the machine's clock is fast.
func StartBehind(t testing.TB, behind time.Duration) *Chain {
	t.Helper()
	return start(t, devchain.Options{ID: 31_337, Issuer: Key(t), Behind: behind})
}

// StartArc starts one whose gas is its USDC.
func StartArc(t testing.TB) *Chain {
	t.Helper()
	return start(t, devchain.Options{ID: 31_337, Issuer: Key(t), Arc: true})
}

// StartBare starts one that is like a public chain, with only the outside contracts.
func StartBare(t testing.TB, like chain.Config) *Chain {
	t.Helper()
	return start(t, devchain.Options{ID: like.ID, Issuer: Key(t), Bare: true, Arc: like.Contracts.GasIsUSDC()})
}

func start(t testing.TB, options devchain.Options) *Chain {
	t.Helper()
	started, err := devchain.Start(t.Context(), options)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, started.Close()) })
	started.Config.BlockTime, started.Config.Confirmations = 10*Poll, 0
	c := &Chain{Chain: started, t: t}
	c.Reader = c.client(c.Config)
	Go(t, c.sealWhenWaiting)
	return c
}

// Elsewhere is a chain that another process runs. It can only Connect.
func Elsewhere(t testing.TB) *Chain { return &Chain{t: t} }

func (c *Chain) sealWhenWaiting(ctx context.Context) {
	ticker := time.NewTicker(Poll)
	defer ticker.Stop()
	for ; ctx.Err() == nil; <-ticker.C {
		c.sealing.Lock()
		if !c.paused && c.Waiting() {
			if err := c.SealAt(context.WithoutCancel(ctx), 0); err != nil {
				c.t.Error(err)
			}
		}
		c.sealing.Unlock()
	}
}

// Pause leaves transactions waiting until Advance. Once it returns, no block is under way.
func (c *Chain) Pause() { c.setPaused(true) }

// Resume ends that.
func (c *Chain) Resume() { c.setPaused(false) }

func (c *Chain) setPaused(paused bool) {
	c.sealing.Lock()
	defer c.sealing.Unlock()
	c.paused = paused
}

func (c *Chain) client(config chain.Config) *chain.Client {
	client, err := chain.NewClient(config)
	require.NoError(c.t, err)
	c.t.Cleanup(client.Close)
	return client
}

// Advance seals one block, d after the last or else one second.
func (c *Chain) Advance(d time.Duration) {
	c.t.Helper()
	require.NoError(c.t, c.SealAt(c.t.Context(), c.Now().Add(d)))
}

// Head is the newest block.
func (c *Chain) Head() chain.Block {
	c.t.Helper()
	head, err := c.Reader.Head(c.t.Context())
	require.NoError(c.t, err)
	return head
}

// Balance is an account's USDC now.
func (c *Chain) Balance(account protocol.Address) protocol.Money {
	c.t.Helper()
	balance, err := c.Reader.Balance(c.t.Context(), c.Head(), account)
	require.NoError(c.t, err)
	return balance
}

// Domain is USDC's signing domain.
func (c *Chain) Domain() protocol.SigningDomain {
	c.t.Helper()
	domain, err := c.Reader.USDCDomain(c.t.Context(), c.Head())
	require.NoError(c.t, err)
	return domain
}

// Standing is a seal's standing now.
func (c *Chain) Standing(question protocol.Signed[protocol.Question], agent protocol.Address) chain.Standing {
	c.t.Helper()
	standings, err := c.Reader.Standings(c.t.Context(), c.Head(), chain.SealRef{Question: protocol.KeyOfQuestion(question), Agent: agent})
	require.NoError(c.t, err)
	return standings[0]
}

// Mine has a stranger send calls, and seals a block.
func (c *Chain) Mine(calls ...chain.Call) common.Hash {
	c.t.Helper()
	c.sealing.Lock()
	defer c.sealing.Unlock()
	tx, err := c.Issue(calls...)
	require.NoError(c.t, err)
	c.Advance(0)
	return tx.Hash()
}

// SmartWallet deploys an EIP-1271 wallet that takes its owner's signature with a zero byte in front.
func (c *Chain) SmartWallet(owner protocol.Address) protocol.Address {
	c.t.Helper()
	wallet, deploy := chain.Create2(append(common.FromHex(contracts.SmartWalletMetaData.Bin), contracts.NewSmartWallet().PackConstructor(owner)...))
	c.Mine(deploy)
	return wallet
}

// Grant funds an account at once.
func (c *Chain) Grant(to protocol.Address, usdc protocol.Money, gas bool) {
	c.t.Helper()
	c.sealing.Lock()
	defer c.sealing.Unlock()
	_, err := c.Fund(devchain.Grant{To: to, USDC: usdc, Gas: gas})
	require.NoError(c.t, err)
	c.Advance(0)
}
