package node_test

import (
	"bytes"
	"encoding/gob"
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/chain/devchain"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const day = 24 * time.Hour

// vitals is how a process and its node's store stand.
type vitals struct {
	Goroutines int
	Heap       uint64
	// Tables is the bytes of each one's rows.
	Tables map[string]int
}

func vitalsOf(t testing.TB, n *node.Node) vitals {
	var memory runtime.MemStats
	runtime.GC()
	runtime.GC() // the first only empties the pools
	runtime.ReadMemStats(&memory)
	v := vitals{runtime.NumGoroutine(), memory.HeapAlloc, map[string]int{}}
	eachRow(t, n.DB, func(table string, key, value []byte) {
		if strings.HasSuffix(table, "store/records") { // or their ages
			record, _ := n.Records.Get(protocol.ID(key))
			if kind, _ := protocol.KindOf(record); kind == protocol.KindReceipt {
				table = "market/receipts"
			}
		}
		v.Tables[table] += len(key) + len(value)
	})
	return v
}

func eachRow(t testing.TB, db *store.DB, visit func(table string, key, value []byte)) {
	var dump bytes.Buffer
	require.NoError(t, db.Dump(&dump))
	for rows := gob.NewDecoder(&dump); ; {
		var row struct{ Key, Value []byte }
		err := rows.Decode(&row)
		if errors.Is(err, io.EOF) {
			return
		}
		require.NoError(t, err)
		table, key, _ := bytes.Cut(row.Key, []byte{0})
		visit(string(table), key, row.Value)
	}
}

// sizes parts the tables that record money, and the league's window, from those that the rule bounds by age.
func (v vitals) sizes() (money, league, rest int) {
	for table, size := range v.Tables {
		switch {
		case slices.Contains([]string{"payment/purchases", "payment/sales", "market/receipts", "chain/sent", "chain/gas", "track/moves"}, table) || strings.HasSuffix(table, "/sums") || strings.HasSuffix(table, "/hours"):
			money += size
		case strings.HasPrefix(table, "league/"):
			league += size
		default:
			rest += size
		}
	}
	return money, league, rest
}

// The pundit is a process of its own, so that its memory is not the chain's.
func TestAYearLeavesOnlyMoneyAndUnfinishedBusiness(t *testing.T) {
	rounds, each := 13, 1
	if *long {
		rounds, each = 365, 3
	}
	w := newWorld(t)
	w.Advance(openFor) // past the world's own question
	w.sentinel.stop()
	w.sentinel.options.Config.Publish = nil
	w.sentinel = w.start(w.sentinel.options)
	w.network.Peers = w.sentinel.Swarm.Addrs()
	informant, buyer := w.add(protocol.Informant, staking), w.add(protocol.PlainBuyer, nil)
	pundit := w.prepare(chaintest.Key(t), protocol.Pundit, staking)
	w.Grant(pundit.Address, 100*funds, false)
	w.Grant(informant.Address, 100*funds, false)
	kill, examine := w.spawn(pundit)
	defer kill()
	buy := func(questions ...agents.Question) (answer api.AskResult) {
		defer w.makeBlocks(time.Second / 4)() // an ask may wait for one
		for _, question := range questions {
			w.until("the seal", func() bool {
				return w.Standing(question, pundit.Address).Sealed() && buyer.knows(question, pundit.Address)
			})
			answer = do(w, api.Ask, buyer, api.AskInput{Question: question.ID().String(), From: pundit.Address.Hex()})
		}
		return answer
	}
	reach := func(questions []agents.Question, stage func(chain.Standing) bool) {
		for _, question := range questions {
			w.until("the stakes to move on", func() bool {
				return stage(w.Standing(question, pundit.Address)) && stage(w.Standing(question, informant.Address))
			})
		}
	}
	finish := func(questions ...agents.Question) {
		require.NoError(t, w.SealAt(t.Context(), questions[len(questions)-1].Body().Closes))
		reach(questions, func(s chain.Standing) bool {
			return !s.Sealed() || (s.Scored && (s.Stake.Pool == 0 || s.Stake.Refunded > 0))
		})
		w.Advance(devchain.Window)
		reach(questions, chain.Standing.Settled)
	}

	began, distant := w.Now(), w.pose(0, 400*day)
	kept := buy(distant)
	var first api.AskResult
	var seen []vitals
	for round := range rounds {
		require.NoError(t, w.SealAt(t.Context(), began.Add(time.Duration(round+1)*(365*day/time.Duration(rounds)))))
		var questions []agents.Question
		for i := range each {
			questions = append(questions, w.pose(3*(1+round*each+i), openFor))
		}
		if answer := buy(questions...); round == 0 {
			first = answer
		}
		if finish(questions...); (round+1)*4/rounds > round*4/rounds {
			seen = append(seen, examine())
			money, league, rest := seen[len(seen)-1].sizes()
			t.Logf("quarter %d: %d goroutines, a heap of %d kB; %d kB of money, %d kB of league, %d kB of the rest", len(seen), seen[len(seen)-1].Goroutines, seen[len(seen)-1].Heap>>10, money>>10, league>>10, rest>>10)
		}
	}
	_, _, third := seen[2].sizes()
	w.until("its store and its goroutines to be no more than they were", func() bool {
		now := examine()
		_, _, rest := now.sizes()
		return rest < third*6/5 && now.Goroutines <= seen[0].Goroutines+20
	})

	require.False(t, buyer.Records.Has(first.Record))
	ledger := w.balancedLedger(buyer)
	old := ledger[slices.IndexFunc(ledger, func(row api.Payment) bool { return row.Side == api.Bought && row.Record == first.Record })]
	require.Equal(t, []protocol.ID{first.Question.ID, first.Receipt}, []protocol.ID{old.Question, old.Receipt})
	require.Contains(t, string(do(w, api.Export, buyer, first.Receipt)), first.Record.String())

	again := buy(distant)
	require.True(t, again.Repeat)
	require.Equal(t, kept.Record, again.Record)
	finish(distant)
	require.True(t, w.Standing(distant, pundit.Address).Opened)
	learnt := 0
	for _, entry := range w.trustOf(buyer) {
		learnt += entry.Answers
	}
	require.Equal(t, rounds*each+1, learnt)
}
