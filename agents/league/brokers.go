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

// Promises is a broker's, against their results.
type Promises struct {
	Broker protocol.Address `json:"-"`
	// Of its Jobs, Silent were forfeited. Those that were wholly void do not count.
	Jobs   int `json:"jobs"`
	Kept   int `json:"kept"`
	Silent int `json:"silent"`
	// Promised and Scored are the mean Brier over the Questions that were scored.
	Questions int            `json:"questions"`
	Promised  float64        `json:"promised"`
	Scored    float64        `json:"scored"`
	PaidOut   protocol.Money `json:"paid_out"`
}

// Behind is by how much its results have missed its promises, if they have. That is at most a full shortfall.
func (p Promises) Behind() float64 {
	return min(max(p.Scored-p.Promised, 0), protocol.FullShortfall.Float())
}

// Bonding keeps the copy of how jobs ended up with the chain.
func (l *League) Bonding() chain.Duty {
	return l.client.WatchEndings(l.db, l.history, func(e chain.Ending) store.Op { return l.endings.Put(e.Job[:], e) })
}

// Brokers has the lowest score first. A job counts only if all its publishers are followed, as anyone can write easy questions.
func (l *League) Brokers() (brokers []Promises, _ error) {
	followed := l.publishers()
	err := l.endings.Each(store.Range{}, func(e chain.Ending) {
		if e.Counted == 0 || slices.ContainsFunc(e.Publishers, func(p protocol.Address) bool { return !slices.Contains(followed, p) }) {
			return
		}
		i := slices.IndexFunc(brokers, func(p Promises) bool { return p.Broker == e.Broker })
		if i < 0 {
			i, brokers = len(brokers), append(brokers, Promises{Broker: e.Broker})
		}
		brokers[i].add(e)
	})
	slices.SortFunc(brokers, func(a, b Promises) int { return cmp.Or(cmp.Compare(a.Scored, b.Scored), a.Broker.Cmp(b.Broker)) })
	return brokers, err
}

func (p *Promises) add(e chain.Ending) {
	if p.Jobs, p.PaidOut = p.Jobs+1, p.PaidOut+e.Shortfall; e.Forfeited {
		p.Silent++
	}
	if p.Questions += e.Counted; e.Score <= e.Promised && !e.Forfeited {
		p.Kept++
	}
	share := float64(e.Counted) / float64(p.Questions)
	p.Promised, p.Scored = p.Promised+share*(e.Promised.Float()-p.Promised), p.Scored+share*(e.Score.Float()-p.Scored)
}

// BaseBrier is what the base rate of the public record is expected to score on some questions, on average.
func (l *League) BaseBrier(questions []protocol.Signed[protocol.Question]) (mean float64, _ error) {
	rounds, err := l.Rounds()
	learnt, domains := trust.NewMap(), map[common.Hash]protocol.Domain{}
	for _, question := range questions {
		domains[protocol.HashText(question.Body().Domain)] = question.Body().Domain
	}
	for _, round := range slices.Backward(rounds) {
		if domain, asked := domains[round.Domain]; asked {
			learnt.Resolved(trust.Question{Domain: domain, Outcomes: round.Outcomes}, nil, round.Outcome)
		}
	}
	for _, question := range questions {
		mean += learnt.BaseBrier(trust.Question{Domain: question.Body().Domain, Outcomes: len(question.Body().Outcomes)}) / float64(len(questions))
	}
	return mean, err
}
