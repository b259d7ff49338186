package league

import (
	"cmp"
	"math"
	"slices"

	"github.com/credence/credence/protocol"
)

const (
	// doubt is how many average forecasts everyone starts with, so that a short lucky run tops nothing.
	doubt  = 10
	sweeps = 50
	// oneDifference is about how much two agents' scores on one question differ.
	oneDifference = 0.2
)

// Standing is one agent's line in the table.
type Standing struct {
	Agent protocol.Address `json:"agent"`
	// Edge is how much less Brier it scores than the field on the same
	// questions, give or take Error. It rests on Shared of them.
	Edge   float64 `json:"edge"`
	Error  float64 `json:"error"`
	Shared int     `json:"shared"`
	// Brier is its mean over all that it was Scored on.
	Brier    float64 `json:"brier"`
	Scored   int     `json:"scored"`
	Unopened int     `json:"unopened"`
	// Skipped counts the questions with no score of its, from its first on.
	Skipped int `json:"skipped"`
}

// Rank puts the best first. rounds has the newest first. Each score is split
// into its question's difficulty and its agent's edge, so neither skipping hard
// questions nor bringing weak company helps.
func Rank(rounds []Round) []Standing {
	standings := map[protocol.Address]*Standing{}
	var shared []Round
	for age, round := range rounds {
		for _, result := range round.Results {
			if standings[result.Agent] == nil {
				standings[result.Agent] = &Standing{Agent: result.Agent}
			}
			s := standings[result.Agent]
			s.Scored++
			s.Brier += (result.Score.Float() - s.Brier) / float64(s.Scored)
			s.Skipped = age + 1 - s.Scored
			if protocol.Unpack(result.Probabilities, round.Outcomes) == nil {
				s.Unopened++
			}
			if len(round.Results) > 1 {
				s.Shared++
			}
		}
		if len(round.Results) > 1 {
			shared = append(shared, round)
		}
	}
	for range sweeps {
		refine(standings, shared)
	}
	table := make([]Standing, 0, len(standings))
	for _, s := range standings {
		table = append(table, *s)
	}
	slices.SortFunc(table, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(min(b.Shared, 1), min(a.Shared, 1)), cmp.Compare(b.Edge, a.Edge), a.Agent.Cmp(b.Agent))
	})
	return table
}

// refine estimates each question's difficulty from the edges, and the edges again from that.
func refine(standings map[protocol.Address]*Standing, shared []Round) {
	type sums struct{ ahead, squared float64 }
	totals := map[protocol.Address]sums{}
	for _, round := range shared {
		difficulty := 0.0
		for _, result := range round.Results {
			difficulty += (result.Score.Float() + standings[result.Agent].Edge) / float64(len(round.Results))
		}
		for _, result := range round.Results {
			ahead, t := difficulty-result.Score.Float(), totals[result.Agent]
			surprise := ahead - standings[result.Agent].Edge
			totals[result.Agent] = sums{t.ahead + ahead, t.squared + surprise*surprise}
		}
	}
	for agent, s := range standings {
		n := float64(s.Shared + doubt)
		s.Edge, s.Error = totals[agent].ahead/n, math.Sqrt(totals[agent].squared+doubt*oneDifference*oneDifference)/n
	}
}
