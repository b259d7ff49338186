package node_test

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	sellersPerQuestion = 8
	agedFor            = 170 * day
)

// age writes what so many observations leave, as copies of a real one under other names: a purchase with its
// answer and receipt, a score in the league, and a line of history. The trust map is the same size after any number.
func age(t testing.TB, a *agent, publisher protocol.Address, observations int) {
	bought, err := a.Buyer.Latest(1)
	require.NoError(t, err)
	history, err := a.Market.History()
	require.NoError(t, err)
	entries, open := store.NewCompactTable[payment.Entry](a.DB, "payment/purchases"), store.NewCompactTable[store.Key](a.DB, "payment/purchases/open")
	decisions, results := store.NewTable[chain.Decision](a.DB, "league/decisions"), store.NewTable[chain.Result](a.DB, "league/results")
	batch, questions, entry := store.Batch{DB: a.DB}, observations/sellersPerQuestion, bought[0]
	for q := range questions {
		entry.Time = a.Follower.Now().Add(-agedFor / time.Duration(questions) * time.Duration(questions-q))
		decision := chain.Decision{
			Question: protocol.HashText(fmt.Sprint(q)), Publisher: publisher, Domain: protocol.HashText(history[0].Domain), Outcomes: 3, Outcome: protocol.Outcome(1 + q%3),
		}
		ops := []store.Op{
			decisions.Put(store.Join(store.Number(decision.Block), decision.Question[:]), decision),
			store.NewTable[source.Recorded](a.DB, "market/history").Put(store.Number(entry.Time), history[0]),
		}
		for seller := range sellersPerQuestion {
			entry.Serial++
			entry.Peer[0] = byte(seller)
			key, p := store.Join(store.Number(entry.Time), store.Number(entry.Serial)), protocol.Probabilities{5000, 3000, 2000}
			result := chain.Result{SealRef: chain.SealRef{Question: decision.Question, Agent: entry.Peer}, Score: p.Brier(decision.Outcome), Probabilities: p.Word()}
			ops = append(ops, entries.Put(key, entry), open.Put(key, key), results.Put(result.Key(), result),
				a.Records.Keep(fmt.Append(slices.Clip(entry.Answer), key)), a.Records.Keep(fmt.Append(slices.Clip(entry.Receipt), key)))
		}
		require.NoError(t, batch.Add(t.Context(), ops...))
	}
	require.NoError(t, batch.Flush())
}

// BenchmarkAge times a pundit's commands at three ages, each from the opening of its store.
func BenchmarkAge(b *testing.B) {
	w := worldOn(b, chaintest.Start(b))
	for _, observations := range []int{sellersPerQuestion, 10_000, 100_000} {
		pundit, _ := w.sealedPundit()
		w.Advance(openFor)
		w.trustOf(pundit)
		age(b, pundit, w.sentinel.Address, observations)
		pundit.stop()
		w.question = w.pose(3*observations, openFor)
		options := pundit.options
		options.Log = slog.New(slog.DiscardHandler)
		command := func(mode node.Mode, run func(*node.Node) error) (took time.Duration) {
			options.Mode = mode
			began := time.Now()
			n, err := node.Start(b.Context(), options)
			require.NoError(b, err)
			err, took = run(n), time.Since(began)
			require.NoError(b, err)
			require.NoError(b, n.Close())
			return took
		}
		w.until("the question", func() bool { return w.sentinel.knows(w.question) })
		w.add(protocol.Informant, nil)
		sweep := func(n *node.Node) error { return n.Retention.Sweep(b.Context(), n.Follower.Now()) }
		command(node.Look, func(n *node.Node) error { return n.Buyer.Reconcile(b.Context(), n.Follower.Tick()) })
		command(node.Look, sweep) // as it would have each day
		for _, c := range []struct {
			name string
			mode node.Mode
			run  func(*node.Node) error
		}{
			{"decide", node.Act, running(api.Forecast, api.ForecastInput{DryRun: true})},
			{"status", node.Look, running(api.Status, api.None{})},
			{"trust", node.Look, running(api.Trust, api.None{})},
			{"ledger", node.Look, running(api.Ledger, api.LedgerInput{Limit: 20})},
			{"totals", node.Look, running(api.Totals, api.TotalsInput{By: api.ByPeer})},
			{"league", node.Look, running(api.League, api.LeagueInput{})},
			{"panel", node.Look, running(api.Panel, api.None{})},
			{"sweep", node.Look, sweep},
		} {
			b.Run(fmt.Sprint(c.name, "/", observations), func(b *testing.B) {
				command(c.mode, c.run)
				var took []time.Duration
				for b.Loop() {
					took = append(took, command(c.mode, c.run))
				}
				slices.Sort(took)
				b.ReportMetric(float64(took[len(took)/2]), "ns/op")
			})
		}
	}
}

func running[In, Out any](op api.Op[In, Out], in In) func(*node.Node) error {
	return func(n *node.Node) error { _, err := op.Do(context.Background(), n.Backend, in); return err }
}
