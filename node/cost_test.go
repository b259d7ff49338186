package node_test

import (
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// BenchmarkCosts counts a pundit's RPC calls and gas, with the settings of a public network and a block every two seconds.
func BenchmarkCosts(b *testing.B) {
	const blockTime, blocks = 2 * time.Second, 30
	w := worldOn(b, chaintest.Start(b))
	w.Advance(openFor)
	w.add(protocol.Informant, nil)
	options := w.prepare(chaintest.Key(b), protocol.Pundit, func(c *home.Config) { c.DialPrivate, c.Unlisted = true, true })
	var calls atomic.Int64
	options.Network.RPC = w.Faulty(func(chaintest.Request) bool { calls.Add(1); return false }).RPC
	options.Network.Devnet, options.Network.BlockTime.Duration, options.Network.Confirmations = nil, blockTime, 3
	pundit := w.start(options)
	w.Pause()
	ticker := time.NewTicker(blockTime)
	defer ticker.Stop()
	during := func(count int) float64 {
		calls.Store(0)
		for range count {
			<-ticker.C
			w.Advance(blockTime)
		}
		return float64(calls.Load())
	}
	during(blocks / 2)
	idle, from := during(blocks)/blocks, w.Now()
	question := w.pose(3, openFor)
	sealing := during(blocks / 2)
	waiting := during(blocks) / blocks
	w.Advance(openFor)
	opening := during(blocks / 2)
	require.True(b, w.Standing(question, pundit.Address).Scored)

	eth, err := ethclient.Dial(w.Config.RPC)
	require.NoError(b, err)
	defer eth.Close()
	var sent []common.Hash
	require.NoError(b, pundit.Market.Gas.Transactions(store.Range{From: store.Number(from)}, func(_ store.Key, tx chain.Transaction) { sent = append(sent, tx.Hash) }))
	gas := 0.0
	for _, tx := range sent {
		receipt, err := eth.TransactionReceipt(b.Context(), tx)
		require.NoError(b, err)
		gas += float64(receipt.GasUsed)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(idle, "calls/idle-block")
	b.ReportMetric(waiting, "calls/sealed-block")
	b.ReportMetric(sealing+opening-blocks*idle, "calls/forecast")
	b.ReportMetric(gas, "gas/forecast")
	b.ReportMetric(float64(len(sent)), "transactions/forecast")
}
