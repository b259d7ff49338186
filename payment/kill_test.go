package payment_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const doomVariable = "CREDENCE_TEST_DOOM"

// doom tells a child process whom to be, and at which step of a purchase to be killed.
type doom struct {
	Chain chain.Config
	Key   []byte
	Store string
	Step  step
	// Warm says to let one purchase through first.
	Warm bool
	// Order is for a buyer. Without one, the child sells.
	Order  *payment.Order
	Scheme protocol.Scheme
}

func openStore(t *testing.T, dir string) *store.DB {
	t.Helper()
	db, err := store.Open(dir, chaintest.Log(t))
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	return db
}

// TestMain lets this binary be the process that is killed.
func TestMain(m *testing.M) {
	if os.Getenv(doomVariable) != "" {
		testing.Main(func(_, _ string) (bool, error) { return true, nil }, []testing.InternalTest{{Name: "doomed", F: meetDoom}}, nil, nil)
	}
	os.Exit(m.Run())
}

func meetDoom(t *testing.T) {
	var d doom
	require.NoError(t, json.Unmarshal([]byte(os.Getenv(doomVariable)), &d))
	private, err := crypto.ToECDSA(d.Key)
	require.NoError(t, err)
	account := chaintest.Elsewhere(t).Connect(d.Chain, protocol.KeyOf(private), openStore(t, d.Store))
	var armed atomic.Bool
	armed.Store(!d.Warm)
	die := func(at step) {
		if at == d.Step && armed.Load() {
			self, err := os.FindProcess(os.Getpid())
			require.NoError(t, err)
			require.NoError(t, self.Kill()) // SIGKILL
			select {}
		}
		if at == replying || at == stored {
			armed.Store(true)
		}
	}
	if d.Order == nil {
		shop := newShop(t)
		shop.step = die
		shop.start(t, account)
		_, err := fmt.Fprintln(os.Stdout, strings.TrimSuffix(shop.url, "/v1/echo"))
		require.NoError(t, err)
		select {}
	}
	buyer := newCustomer(d.Scheme)
	buyer.step = die
	buyer.payThrough(func(r *http.Request) (*http.Response, error) {
		defer die(answered)
		return http.DefaultTransport.RoundTrip(r)
	})
	buyer.start(t, account)
	for _, request := range map[bool][]string{true: {"warm", "hello"}, false: {"hello"}}[d.Warm] {
		d.Order.Request = []byte(request)
		_, err := buyer.Buy(t.Context(), *d.Order)
		require.NoError(t, err)
		die(stored)
		chaintest.WaitFor(t, "the deposit", func() bool { return buyer.purses.Depositing() == 0 })
	}
}

// doomed starts a child. It gives its first line, and a wait that checks how it ended and returns its account.
func (tr *trade) doomed(d doom, usdc protocol.Money) (*bufio.Scanner, *protocol.Key, func() *chaintest.Account) {
	t, key := tr.t, chaintest.Key(tr.t)
	tr.Grant(key.Address(), usdc, true)
	d.Chain, d.Key, d.Store, d.Warm, d.Scheme = tr.Config, crypto.FromECDSA(key.Private()), t.TempDir(), tr.warm, tr.scheme
	child := exec.CommandContext(t.Context(), os.Args[0])
	child.Env, child.Stderr = append(os.Environ(), doomVariable+"="+string(x402.Raw(d)), "TMPDIR="+t.TempDir()), t.Output()
	output, err := child.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, child.Start())
	lines := bufio.NewScanner(output)
	return lines, key, func() *chaintest.Account {
		for lines.Scan() {
			t.Log(lines.Text())
		}
		require.ErrorContains(t, child.Wait(), "signal: killed")
		return tr.Connect(tr.Config, key, openStore(t, d.Store))
	}
}

func eachStep(t *testing.T, steps []step, test func(*testing.T, *trade, step)) {
	t.Parallel()
	for _, m := range everyMode {
		for _, at := range steps {
			if !m.warm || (at != submitted && at != collected) { // a voucher has no transaction
				t.Run(m.name+"/"+string(at), func(t *testing.T) { test(t, newTrade(t, m), at) })
			}
		}
	}
}

func TestABuyerKilledAtAnyStepPaysOnceAndGetsItsAnswer(t *testing.T) {
	eachStep(t, []step{drafted, recorded, answered, stored}, func(t *testing.T, tr *trade, at step) {
		tr.shop.start(t, tr.NewAccount())
		_, _, died := tr.doomed(doom{Step: at, Order: new(tr.shop.order(""))}, funds)
		if tr.buyer.start(t, died()); tr.warm {
			require.True(t, tr.buy("warm").Repeat) // its answer may not have reached the disk
		}
		require.Equal(t, at != drafted, tr.buy("hello").Repeat)
		tr.requirePaid(1)
	})
}

func TestASellerKilledAtAnyStepIsPaidOnceAndDelivers(t *testing.T) {
	eachStep(t, []step{accepted, worked, journalled, submitted, collected, replying}, func(t *testing.T, tr *trade, at step) {
		lines, key, died := tr.doomed(doom{Step: at}, 0)
		require.True(t, lines.Scan())
		tr.shop.handler.Store(new(http.Handler(chaintest.Forward(t, lines.Text()))))
		tr.shop.Account = &chaintest.Account{Signer: protocol.Signer{Key: key}}
		tr.buyer.start(t, tr.account(tr.Config, funds, true))
		if tr.warm {
			tr.buy("warm")
			chaintest.WaitFor(t, "the deposit", func() bool { return tr.buyer.purses.Depositing() == 0 })
		}
		require.ErrorAs(t, tr.try("hello"), new(payment.UndeliveredError))

		tr.shop.start(t, died())
		require.True(t, tr.buy("hello").Repeat)
		require.Equal(t, at == accepted || at == worked, tr.shop.runs.Load() == 1, "a journalled answer is not made again")
		tr.requirePaid(1)
	})
}
