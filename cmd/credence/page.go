package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/protocol"
)

// page is output for people. All that goes on it is made plain, as much of it
// is strangers' text.
type page struct{ table *tabwriter.Writer }

// show prints a result, as JSON or for people.
func show[T any](c *cli, result T, human func(*page, T)) error {
	if c.json {
		return json.NewEncoder(os.Stdout).Encode(result)
	}
	var text bytes.Buffer
	p := &page{tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)}
	human(p, result)
	if err := p.table.Flush(); err != nil {
		return err
	}
	_, err := text.WriteTo(os.Stdout)
	return err
}

func (p *page) line(format string, args ...any) { p.row(fmt.Sprintf(format, args...)) }

// row lines its cells up with those of the rows next to it.
func (p *page) row(cells ...any) {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = protocol.Plain(fmt.Sprint(cell))
	}
	_, _ = fmt.Fprintln(p.table, strings.Join(texts, "\t")) // it writes to memory
}

// chances draws probabilities as bars.
func (p *page) chances(outcomes []string, probabilities protocol.Probabilities) {
	const pointsPerBlock = 400
	for i, chance := range probabilities {
		p.row("  "+outcomes[i], fmt.Sprintf("%6s", chance), strings.Repeat("█", int(chance+pointsPerBlock/2)/pointsPerBlock))
	}
}

// percentages is probabilities on one line, with no outcomes.
func percentages(p protocol.Probabilities) string { return strings.Trim(fmt.Sprint(p), "[]") }

// note tells the user something that is not the result.
func note(format string, args ...any) {
	fmt.Fprintln(os.Stderr, protocol.Plain(fmt.Sprintf(format, args...)))
}

// agent names an agent briefly. The name is its own claim, so the address goes with it.
func agent(name string, address protocol.Address) string {
	if name == "" {
		return address.Hex()
	}
	return fmt.Sprintf("%s (%.10s)", name, address.Hex())
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// brief is enough of a hash to find it by.
func brief(hash common.Hash) string { return hash.Hex()[:12] }
