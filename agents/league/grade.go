package league

import (
	"cmp"
	"math"
	"slices"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Group is some forecasts that a sentinel judged alike.
type Group struct {
	Forecasts int     `json:"forecasts"`
	Brier     float64 `json:"brier"`
	// ahead adds up by how much they beat the mean on their questions.
	ahead, squared float64
}

func (g *Group) add(brier, field float64) {
	g.Forecasts++
	g.Brier += (brier - g.Brier) / float64(g.Forecasts)
	g.ahead, g.squared = g.ahead+field-brier, g.squared+(field-brier)*(field-brier)
}

// edge starts from an average forecast or two, so that a group of one does not seem certain.
func (g Group) edge() (mean, variance float64) {
	n := float64(g.Forecasts)
	mean = g.ahead / n
	return mean, (g.squared - n*mean*mean + oneDifference*oneDifference) / n / n
}

// Grade is whether the forecasts that a sentinel passed did better than those that it stopped.
type Grade struct {
	Sentinel protocol.Address `json:"-"`
	Passed   Group            `json:"passed"`
	Stopped  Group            `json:"stopped"`
	// Edge is how much less Brier the passed ones scored, give or take Error. Each is measured against the others
	// on its question, so passing only easy ones earns nothing. It is missing until both groups have some.
	Edge  *float64 `json:"edge,omitempty"`
	Error float64  `json:"error,omitempty"`
}

// Grades has first the one whose edge, less its error, is highest.
func (l *League) Grades(rounds []Round) (grades []Grade, _ error) {
	place := map[protocol.Address]int{}
	for _, round := range rounds {
		judgements, err := l.judgements.List(store.Range{Prefix: round.Question[:]})
		if err != nil {
			return nil, err
		}
		briers, field := map[protocol.Address]float64{}, 0.0
		for _, result := range round.Results {
			if protocol.Unpack(result.Probabilities, round.Outcomes) != nil { // an unopened one's score says nothing of it
				briers[result.Agent] = result.Score.Float()
				field += (briers[result.Agent] - field) / float64(len(briers))
			}
		}
		for _, j := range judgements {
			brier, opened := briers[j.Agent]
			if !opened {
				continue
			}
			if _, known := place[j.Sentinel]; !known {
				place[j.Sentinel], grades = len(grades), append(grades, Grade{Sentinel: j.Sentinel})
			}
			if g := &grades[place[j.Sentinel]]; j.Sound {
				g.Passed.add(brier, field)
			} else {
				g.Stopped.add(brier, field)
			}
		}
	}
	for i, g := range grades {
		if g.Passed.Forecasts > 0 && g.Stopped.Forecasts > 0 {
			passed, first := g.Passed.edge()
			stopped, second := g.Stopped.edge()
			grades[i].Edge, grades[i].Error = new(passed-stopped), math.Sqrt(first+second)
		}
	}
	edge := func(g Grade) float64 { return *cmp.Or(g.Edge, new(math.Inf(-1))) - g.Error }
	slices.SortFunc(grades, func(a, b Grade) int { return cmp.Or(cmp.Compare(edge(b), edge(a)), a.Sentinel.Cmp(b.Sentinel)) })
	return grades, nil
}
