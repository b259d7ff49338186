package league

import (
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/protocol"
)

// Bin is the probabilities that an agent gave from From up to To, and how often those outcomes came.
type Bin struct {
	From     protocol.BasisPoints `json:"from"`
	To       protocol.BasisPoints `json:"to"`
	Count    int                  `json:"count"`
	Said     protocol.BasisPoints `json:"said"`
	Happened protocol.BasisPoints `json:"happened"`
}

// Calibration counts each outcome of each forecast in one of five bins, and leaves out the empty ones.
func Calibration(forecasts []trust.Scored) []Bin {
	const bins = 5
	const width = protocol.Certain / bins
	var sums [bins]struct{ count, said, happened int }
	for _, f := range forecasts {
		for i, chance := range f.Probabilities {
			sum := &sums[min(chance/width, bins-1)]
			if sum.count, sum.said = sum.count+1, sum.said+int(chance); protocol.Outcome(i+1) == f.Happened {
				sum.happened += int(protocol.Certain)
			}
		}
	}
	table := []Bin{}
	for i, sum := range sums {
		if from := protocol.BasisPoints(i) * width; sum.count > 0 {
			table = append(table, Bin{from, from + width, sum.count, protocol.BasisPoints(sum.said / sum.count), protocol.BasisPoints(sum.happened / sum.count)})
		}
	}
	return table
}
