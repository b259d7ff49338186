// Package league is the public record: every score on the questions of the
// publishers that a node follows, read from the chain.
package league

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	// Window is how many of the latest decided questions count.
	Window = 2000
	// Records are summed again after a block for every roundsPerBlock rounds in them.
	roundsPerBlock = 50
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

	mu     sync.Mutex
	summed *summary
}

// summary is what the copy adds up to.
type summary struct {
	publishers []protocol.Address
	records    map[protocol.Address]map[common.Hash]trust.PublicRecord
	skills     map[protocol.Address]Skill
	freshUntil uint64
}

// New takes up the copy in db. It starts history blocks back, and so does a publisher that is added.
func New(client *chain.Client, db *store.DB, publishers func() []protocol.Address, history uint64) *League {
	return &League{
		client: client, db: db, publishers: publishers, history: history,
		decisions: store.NewTable[chain.Decision](db, "league/decisions"), results: store.NewTable[chain.Result](db, "league/results"),
		judgements: store.NewTable[chain.Judgement](db, "league/judgements"), endings: store.NewTable[chain.Ending](db, "league/endings"),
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
	for _, decision := range decisions {
		results, err := l.results.List(store.Range{Prefix: decision.Question[:]})
		if err != nil {
			return nil, err
		}
		if !seen[decision.Question] && slices.Contains(l.publishers(), decision.Publisher) {
			seen[decision.Question], rounds = true, append(rounds, Round{decision, results})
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

// sum adds up the copy, as of about a block.
func (l *League) sum(block uint64) (*summary, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.summed == nil || block > l.summed.freshUntil || !slices.Equal(l.summed.publishers, l.publishers()) {
		publishers := l.publishers()
		rounds, err := l.Rounds()
		if err != nil {
			return nil, err
		}
		l.summed = &summary{publishers, recordsOf(rounds), Skills(rounds), block + uint64(len(rounds)/roundsPerBlock)}
	}
	return l.summed, nil
}

// Skill is an agent's, as of about a block.
func (l *League) Skill(agent protocol.Address, block uint64) (Skill, error) {
	summed, err := l.sum(block)
	if err != nil {
		return 0, err
	}
	return summed.skills[agent], nil
}

// Public is an agent's record in some domains, as of about a block.
func (l *League) Public(agent protocol.Address, domains []protocol.Domain, block uint64) (map[protocol.Domain]trust.PublicRecord, error) {
	summed, err := l.sum(block)
	if err != nil {
		return nil, err
	}
	public := map[protocol.Domain]trust.PublicRecord{}
	for _, domain := range domains {
		if record, known := summed.records[agent][protocol.HashText(domain)]; known {
			public[domain] = record
		}
	}
	return public, nil
}

func recordsOf(rounds []Round) map[protocol.Address]map[common.Hash]trust.PublicRecord {
	type key struct {
		agent  protocol.Address
		domain common.Hash
	}
	forecasts := map[key][]trust.Scored{}
	for _, round := range rounds {
		for _, result := range round.Results {
			k := key{result.Agent, round.Domain}
			forecasts[k] = append(forecasts[k], trust.Scored{Probabilities: protocol.Unpack(result.Probabilities, round.Outcomes), Happened: round.Outcome})
		}
	}
	records := map[protocol.Address]map[common.Hash]trust.PublicRecord{}
	for k, scored := range forecasts {
		if records[k.agent] == nil {
			records[k.agent] = map[common.Hash]trust.PublicRecord{}
		}
		records[k.agent][k.domain] = trust.RecordOf(scored)
	}
	return records
}
