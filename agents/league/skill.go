package league

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/protocol"
)

const (
	// memory is the weight that a score keeps at each later one.
	memory = 0.995
	// newcomer is the Brier that a record starts with and has saved none of: twenty coin flips'.
	newcomer = 10
	// luck is a saving that counts for nothing. It is more than one call can save.
	luck = 1
)

// Skill is the share of Brier that an agent saves, from 0 to 1.
type Skill float64

// Skills judges each agent against an even guess and against its domains' base
// rates, whichever is harder, so neither hedging nor sure things earn any. rounds has the newest first.
func Skills(rounds []Round) map[protocol.Address]Skill {
	type kind struct {
		domain   common.Hash
		outcomes int
	}
	counts := map[kind][]float64{}
	for _, round := range rounds {
		k := kind{round.Domain, round.Outcomes}
		if counts[k] == nil {
			counts[k] = slices.Repeat([]float64{0.5}, round.Outcomes)
		}
		counts[k][round.Outcome-1]++
	}
	type record struct{ own, even, usual float64 } // sums of Brier
	records := map[protocol.Address]record{}
	for _, round := range slices.Backward(rounds) {
		usual, _ := protocol.Apportion(counts[kind{round.Domain, round.Outcomes}]) // they are positive
		even, base := protocol.Even(round.Outcomes).Brier(round.Outcome).Float(), usual.Brier(round.Outcome).Float()
		for _, result := range round.Results {
			r := records[result.Agent]
			records[result.Agent] = record{memory*r.own + result.Score.Float(), memory*r.even + even, memory*r.usual + base}
		}
	}
	skills := map[protocol.Address]Skill{}
	for agent, r := range records {
		skills[agent] = Skill(max(min(r.even, r.usual)-r.own-luck, 0) / (r.even + newcomer))
	}
	return skills
}
