// Package league is the public record: every score on the questions of the
// publishers that a node follows, read from the chain.
package league

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	// Window is how many of the latest decided questions count.
	Window = 2000
	// maxResults shortens it where each question has a great many seals.
	maxResults = 100_000
)

// League is one node's copy of the public record.
type League struct {
	client     *chain.Client
	db         *store.DB
	publishers func() []protocol.Address
	history    uint64
	decisions  store.Table[chain.Decision]  // by block
	results    store.Table[chain.Result]    // by question and agent
	endings    store.Table[chain.Ending]    // by job
	judgements store.Table[chain.Judgement] // by question, agent and sentinel; a later round's stands
	summaries  store.Table[*summary]

	mu     sync.Mutex
	summed *summary
}

// New takes up the copy in db. It starts history blocks back, and so does a publisher that is added.
func New(client *chain.Client, db *store.DB, publishers func() []protocol.Address, history uint64) *League {
	return &League{
		client: client, db: db, publishers: publishers, history: history,
		decisions: store.NewTable[chain.Decision](db, "league/decisions"), results: store.NewTable[chain.Result](db, "league/results"),
		judgements: store.NewTable[chain.Judgement](db, "league/judgements"), endings: store.NewTable[chain.Ending](db, "league/endings"),
		summaries: store.NewCompactTable[*summary](db, "league/summary"),
	}
}

// Duty keeps the copy of outcomes and scores up with the chain.
func (l *League) Duty() chain.Duty {
	return chain.Chore("follow the league", func(ctx context.Context, tick chain.Tick) (err error) {
		decided := func(d chain.Decision) store.Op {
			return l.decisions.Put(store.Join(store.Number(d.Block), d.Question[:]), d)
		}
		scored := func(r chain.Result) store.Op { return l.results.Put(r.Key(), r) }
		for _, watch := range l.client.WatchResults(l.db, l.publishers(), l.history, decided, scored) {
			_, failure := watch.Due(ctx, tick)
			err = cmp.Or(err, failure)
		}
		return err
	})
}

// Grading keeps the copy of sentinels' judgements up with the chain.
func (l *League) Grading() chain.Duty {
	return l.client.WatchJudgements(l.db, l.publishers(), l.history, func(j chain.Judgement) store.Op {
		return l.judgements.Put(store.Join(j.Key(), j.Sentinel[:]), j)
	})
}

// Round is one decided question with its scores.
type Round struct {
	chain.Decision
	Results []chain.Result
}

// Rounds is the latest decided questions, less those of publishers that are no longer followed, newest first.
func (l *League) Rounds() (rounds []Round, err error) {
	decisions, err := l.decisions.List(store.Range{Reverse: true, Limit: Window})
	seen := map[protocol.QuestionKey]bool{} // a deep reorg can log one twice
	room := maxResults
	for _, decision := range decisions {
		if room <= 0 {
			break
		}
		results, err := l.results.List(store.Range{Prefix: decision.Question[:]})
		if err != nil {
			return nil, err
		}
		if !seen[decision.Question] && slices.Contains(l.publishers(), decision.Publisher) {
			seen[decision.Question], rounds, room = true, append(rounds, Round{decision, results}), room-len(results)
		}
	}
	return rounds, err
}

// Decided is those of some domains that Rounds has a question in.
func (l *League) Decided(domains []protocol.Domain) ([]protocol.Domain, error) {
	seen, publishers := map[common.Hash]bool{}, l.publishers()
	err := l.decisions.Each(store.Range{Reverse: true, Limit: Window}, func(d chain.Decision) {
		seen[d.Domain] = seen[d.Domain] || slices.Contains(publishers, d.Publisher)
	})
	return slices.DeleteFunc(domains, func(d protocol.Domain) bool { return !seen[protocol.HashText(d)] }), err
}

// Expire drops the rounds that have left the window, the old judgements on none that is in it, and the old jobs' endings.
func (l *League) Expire(ctx context.Context, rule store.Retention) error {
	counted, batch := map[protocol.QuestionKey]bool{}, store.Batch{DB: l.db}
	err := l.decisions.Until(store.Range{Reverse: true}, func(key store.Key, d chain.Decision) error {
		if len(counted) < Window || counted[d.Question] {
			counted[d.Question] = true
			return nil
		}
		ops := []store.Op{l.decisions.Delete(key)}
		err := l.results.Scan(store.Range{Prefix: d.Question[:]}, func(key store.Key, _ chain.Result) { ops = append(ops, l.results.Delete(key)) })
		return cmp.Or(err, batch.Add(ctx, ops...))
	})
	if err = cmp.Or(err, batch.Flush()); err != nil {
		return err
	}
	return cmp.Or(l.judgements.Expire(ctx, rule, func(j chain.Judgement) bool { return counted[j.Question] }), l.endings.Expire(ctx, rule, nil))
}
