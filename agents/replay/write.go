package replay

import (
	"encoding/csv"
	"io"
	"strings"

	"github.com/credence/credence/agents/source"
)

// WriteSteps writes what was bought and forecast for each event, as CSV.
func WriteSteps(w io.Writer, events []source.Recorded, steps []Step) error {
	columns := source.ProbabilityColumns(events)
	rows := [][]string{append([]string{"question", "bought"}, columns...)}
	for i, step := range steps {
		row := []string{source.Cell(events[i].Text), source.Cell(strings.Join(step.Bought, source.NameSeparator))}
		rows = append(rows, append(row, source.ProbabilityCells(step.Probabilities, len(columns))...))
	}
	return csv.NewWriter(w).WriteAll(rows)
}
