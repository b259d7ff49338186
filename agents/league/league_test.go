package league

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

func TestTheCopyKeepsToItsWindowAndAStoredSummaryIsNeverFarBehind(t *testing.T) {
	db, publisher, agent := chaintest.Store(t), protocol.Address{1}, protocol.Address{2}
	open := func() *League {
		return New(nil, db, func() []protocol.Address { return []protocol.Address{publisher} }, 0)
	}
	l, block := open(), uint64(0)
	decide := func(count int) {
		for range count {
			block++
			d := chain.Decision{Block: block, Question: protocol.HashText(fmt.Sprint(block)), Publisher: publisher, Domain: protocol.HashText("d"), Outcomes: 2, Outcome: protocol.Outcome(1 + block%2)}
			r := chain.Result{SealRef: chain.SealRef{Question: d.Question, Agent: agent}, Probabilities: protocol.Even(2).Word()}
			require.NoError(t, db.Note(l.decisions.Put(store.Join(store.Number(block), d.Question[:]), d), l.results.Put(r.Key(), r)))
		}
	}
	counted := func() int {
		public, err := open().Public(agent, []protocol.Domain{"d"}, block)
		require.NoError(t, err)
		return public["d"].Count
	}
	decide(2 * lag)
	require.Equal(t, 2*lag, counted())
	decide(2)
	require.Equal(t, 2*lag, counted())
	decide(1)
	require.Equal(t, 2*lag+3, counted())

	decide(Window)
	require.NoError(t, l.Expire(t.Context(), store.Retention{}))
	results, err := l.results.All()
	require.NoError(t, err)
	require.Len(t, results, Window)
	require.Equal(t, Window, counted())
}
