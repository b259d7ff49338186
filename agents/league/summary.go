package league

import (
	"cmp"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Summing takes longer as the record grows, and matters less. So a running node waits a block for
// every lag rounds or resultsPerBlock results, and one that starts takes a stored summary that lacks one round in lag.
const lag, resultsPerBlock = 50, 500

// summary is what the copy adds up to.
type summary struct {
	Publishers []protocol.Address                                      `json:"publishers"`
	Records    map[protocol.Address]map[common.Hash]trust.PublicRecord `json:"records"`
	Skills     map[protocol.Address]Skill                              `json:"skills"`
	// Of its Rounds, the newest was decided in Block.
	Rounds  int    `json:"rounds"`
	Results int    `json:"results"`
	Block   uint64 `json:"block"`

	freshUntil uint64
	// revision is the tables', unless it was read from the store.
	revision *store.Revision
}

// sum adds up the copy, as of about a block.
func (l *League) sum(block uint64) (s *summary, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	publishers, revision := l.publishers(), l.decisions.Revision()+l.results.Revision()
	if s = l.summed; s == nil {
		s = l.stored()
	} else if block > s.freshUntil && (s.revision == nil || *s.revision != revision) {
		s = nil
	}
	if s == nil || !slices.Equal(s.Publishers, publishers) {
		rounds, err := l.Rounds()
		if err != nil {
			return nil, err
		}
		s = &summary{Publishers: publishers, Records: recordsOf(rounds), Skills: Skills(rounds), Rounds: len(rounds), revision: &revision}
		for _, round := range rounds {
			s.Results, s.Block = s.Results+len(round.Results), max(s.Block, round.Block)
		}
		if s.Rounds >= lag {
			_ = l.db.Note(l.summaries.Put(nil, s)) // it only saves time
		}
	}
	if s != l.summed {
		l.summed, s.freshUntil = s, block+uint64(max(s.Rounds/lag, s.Results/resultsPerBlock))
	}
	return s, nil
}

// stored is nil unless the store has a summary that will do.
func (l *League) stored() *summary {
	s, found, err := l.summaries.Get(nil)
	if !found {
		return nil
	}
	lacking := 0
	unread := l.decisions.Each(store.Range{From: store.Number(s.Block + 1), Limit: s.Rounds/lag + 1}, func(chain.Decision) { lacking++ })
	if cmp.Or(err, unread) != nil || lacking > s.Rounds/lag {
		return nil
	}
	return s
}

// Skill is an agent's, as of about a block.
func (l *League) Skill(agent protocol.Address, block uint64) (Skill, error) {
	summed, err := l.sum(block)
	if err != nil {
		return 0, err
	}
	return summed.Skills[agent], nil
}

// Public is an agent's record in some domains, as of about a block.
func (l *League) Public(agent protocol.Address, domains []protocol.Domain, block uint64) (map[protocol.Domain]trust.PublicRecord, error) {
	summed, err := l.sum(block)
	if err != nil {
		return nil, err
	}
	public := map[protocol.Domain]trust.PublicRecord{}
	for _, domain := range domains {
		if record, known := summed.Records[agent][protocol.HashText(domain)]; known {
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
