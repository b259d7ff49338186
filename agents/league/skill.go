package league

import (
	"math"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/protocol"
)

const (
	// memory is the weight that a score keeps at each later one.
	memory = 0.995
	// newcomer is the Brier that a record starts with and has saved none of: twenty coin flips'.
	newcomer = 10
)

// Skill is the share of Brier that an agent can be shown to save, from 0 to 1.
type Skill float64

// savings is an agent's Brier against one baseline's.
type savings struct{ sum, squares float64 }

func (s savings) plus(saved float64) savings {
	return savings{memory*s.sum + saved, memory*memory*s.squares + saved*saved}
}

// shown is less one standard error, so that a single lucky call shows nothing.
func (s savings) shown() float64 { return s.sum - math.Sqrt(s.squares) }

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
	type record struct {
		onEven, onUsual savings
		even            float64
	}
	records := map[protocol.Address]record{}
	for _, round := range slices.Backward(rounds) {
		usual, _ := protocol.Apportion(counts[kind{round.Domain, round.Outcomes}]) // they are positive
		even, base := protocol.Even(round.Outcomes).Brier(round.Outcome).Float(), usual.Brier(round.Outcome).Float()
		for _, result := range round.Results {
			r, score := records[result.Agent], result.Score.Float()
			records[result.Agent] = record{r.onEven.plus(even - score), r.onUsual.plus(base - score), memory*r.even + even}
		}
	}
	skills := map[protocol.Address]Skill{}
	for agent, r := range records {
		skills[agent] = Skill(max(min(r.onEven.shown(), r.onUsual.shown()), 0) / (r.even + newcomer))
	}
	return skills
}
