package source

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/credence/credence/protocol"
)

// NameSeparator joins sources' names in one cell.
const NameSeparator = "|"

// formulaStarts is what makes a spreadsheet run a cell.
const formulaStarts = "=+-@"

// Cell keeps a stranger's text from being run as a formula. ParsePanel undoes it.
func Cell(text string) string {
	if bare := strings.TrimLeft(text, "' "); bare != "" && strings.ContainsAny(bare[:1], formulaStarts) {
		return "'" + text
	}
	return text
}

func fromCell(cell string) string {
	if text, quoted := strings.CutPrefix(cell, "'"); quoted && Cell(text) == cell {
		return text
	}
	return cell
}

// ProbabilityColumns is the header's p1, p2 and so on for some events.
func ProbabilityColumns(events []Recorded) (columns []string) {
	width := protocol.MinOutcomes
	for _, event := range events {
		width = max(width, len(event.Outcomes))
	}
	for i := range width {
		columns = append(columns, "p"+strconv.Itoa(i+1))
	}
	return columns
}

// ProbabilityCells writes fractions, and leaves the rest of width empty.
func ProbabilityCells(p protocol.Probabilities, width int) []string {
	cells := make([]string, width)
	for i, fraction := range p.Fractions() {
		cells[i] = strconv.FormatFloat(fraction, 'f', -1, 64)
	}
	return cells
}

// WritePanel writes what ParsePanel reads. The events' texts must differ.
func WritePanel(w io.Writer, events []Recorded) error {
	columns := ProbabilityColumns(events)
	rows := [][]string{slices.Concat(PanelColumns, columns)}
	for _, e := range events {
		for _, a := range e.Answers {
			row := []string{Cell(e.Text), string(e.Domain), e.Closes.String(), e.Resolves.String(), strconv.Itoa(int(e.Outcome)), Cell(a.Source), a.Price.Decimal()}
			rows = append(rows, append(row, ProbabilityCells(a.Probabilities, len(columns))...))
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}
