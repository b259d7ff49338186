// Package league is the public record: every score on the questions of the
// publishers that a node follows, read from the chain.
package league

import (
	"fmt"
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
	decisions store.Table[chain.Decision] // by block
	results   store.Table[chain.Result]   // by question and agent
	duties    []chain.Duty

	mu         sync.Mutex
	records    map[protocol.Address]map[common.Hash]trust.PublicRecord
	freshUntil uint64
}

// New takes up the copy in db. A new one starts history blocks back.
func New(client *chain.Client, db *store.DB, publishers []protocol.Address, history uint64) *League {
	// A change of publishers starts another copy, so that only theirs count.
	name := "league/" + protocol.HashText(fmt.Sprint(protocol.SortedAddresses(publishers))).Hex()[2:10]
	l := &League{decisions: store.NewTable[chain.Decision](db, name+"/decisions"), results: store.NewTable[chain.Result](db, name+"/results")}
	l.duties = client.WatchResults(db, protocol.SortedAddresses(publishers), history,
		func(d chain.Decision) store.Op {
			return l.decisions.Put(store.Join(store.Number(d.Block), d.Question[:]), d)
		},
		func(r chain.Result) store.Op { return l.results.Put(r.Key(), r) })
	return l
}

// Duties keep the copy up with the chain.
func (l *League) Duties() []chain.Duty { return l.duties }

// Round is one decided question with its scores.
type Round struct {
	chain.Decision
	Results []chain.Result
}

// Rounds is the latest decided questions, newest first.
func (l *League) Rounds() (rounds []Round, err error) {
	decisions, err := l.decisions.List(store.Range{Reverse: true, Limit: Window})
	seen := map[protocol.QuestionKey]bool{} // a deep reorg can log one twice
	for _, decision := range decisions {
		results, err := l.results.List(store.Range{Prefix: decision.Question[:]})
		if err != nil {
			return nil, err
		}
		if !seen[decision.Question] {
			seen[decision.Question], rounds = true, append(rounds, Round{decision, results})
		}
	}
	return rounds, err
}

// Public is an agent's record in some domains, as of about a block.
func (l *League) Public(agent protocol.Address, domains []protocol.Domain, block uint64) (map[protocol.Domain]trust.PublicRecord, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.records == nil || block > l.freshUntil {
		rounds, err := l.Rounds()
		if err != nil {
			return nil, err
		}
		l.records, l.freshUntil = recordsOf(rounds), block+uint64(len(rounds)/roundsPerBlock)
	}
	public := map[protocol.Domain]trust.PublicRecord{}
	for _, domain := range domains {
		if record, known := l.records[agent][protocol.HashText(domain)]; known {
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
