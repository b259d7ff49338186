// Package review examines the reasoning behind a forecast or a trade: first by
// rules that prove what they find, and then by a language model that attacks it.
package review

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/protocol"
)

// Case is a submission, with a trace and an argument brought to one shape.
type Case struct {
	protocol.Submission
	Asked agents.Question
	// Author signed the trace, and Opening is that of the forecast that came with it. Either may be zero.
	Author  protocol.Address
	Opening protocol.Opening
	// Suppliers signed its evidence.
	Suppliers []protocol.Address

	claim    protocol.Probabilities
	made     protocol.Time
	pieces   []piece
	steps    []protocol.Proposition
	families []protocol.Family
	// flaws is what reading it has proved.
	flaws ledger
}

// piece is one piece of evidence.
type piece struct {
	id       protocol.ID
	supplier protocol.Address
	// origin is the same for two pieces from one source.
	origin   string
	text     string
	observed protocol.Time
	// A signed piece has probabilities, and an asserted one a confidence. A false one has neither.
	probabilities protocol.Probabilities
	confidence    protocol.BasisPoints
	// vouched says that only the case's own author stands behind it.
	vouched, genuine bool
}

// Read refuses only a submission that makes no sense. One that is false is a case like any other.
func Read(network protocol.Network, request []byte) (*Case, error) {
	c := &Case{}
	if err := json.Unmarshal(request, &c.Submission); err != nil {
		return nil, fmt.Errorf("the request is not a submission: %w", err)
	}
	var err error
	if c.Asked, err = verified[protocol.Question](network, c.Record); err != nil || c.Asked.ID() != c.Question {
		return nil, errors.New("the request needs the signed record of its question, from this network")
	}
	if err := c.Validate(len(c.Asked.Body().Outcomes)); err != nil {
		return nil, err
	}
	if c.Argument != nil {
		c.readArgument(*c.Argument)
	} else {
		c.readTrace(network)
	}
	return c, nil
}

func verified[T protocol.Body](network protocol.Network, text json.RawMessage) (protocol.Signed[T], error) {
	data, err := protocol.Canonical(text)
	if err != nil {
		return protocol.Signed[T]{}, err
	}
	return protocol.Verify[T](network, data)
}

// Bare reports whether it brings no evidence.
func (c *Case) Bare() bool { return len(c.pieces) == 0 }

// SharesFamily reports whether any model that the case names is of a family.
func (c *Case) SharesFamily(family protocol.Family) bool {
	return family != "" && slices.Contains(c.families, family)
}

func (c *Case) readArgument(a protocol.Argument) {
	c.claim, c.made, c.steps = a.Probabilities, a.Made, a.Thesis
	for _, model := range a.Models {
		c.families = append(c.families, protocol.FamilyOf(model))
	}
	for _, e := range a.Evidence {
		c.pieces = append(c.pieces, piece{
			origin: bare(e.Source) + "\n" + bare(e.Claim), text: e.Source + ": " + e.Claim, observed: e.Observed,
			confidence: min(e.Confidence, protocol.Certain), vouched: true, genuine: true,
		})
	}
	const rounding = 100
	if a.Worked != nil && a.Probabilities != nil && furthest(a.Worked, a.Probabilities) > rounding {
		c.flaws.prove(Arithmetic, "Its own working comes to %s, and it claims %s.", a.Worked[0], a.Probabilities[0])
	}
}

// bare is a text's letters and digits.
func bare(text string) string {
	return strings.Join(strings.FieldsFunc(source.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }), "")
}

func (c *Case) readTrace(network protocol.Network) {
	signed, err := verified[protocol.RawTrace](network, c.Trace)
	if err != nil {
		c.flaws.prove(Forged, "The trace is false: %v.", err)
		return
	}
	t := signed.Body()
	c.Author, c.made, c.families = signed.Author(), t.Made, []protocol.Family{protocol.FamilyOf(t.Model)}
	if t.Question != c.Question || len(t.Probabilities) != len(c.Asked.Body().Outcomes) {
		c.flaws.prove(Misplaced, "The trace is about another question.")
		return
	}
	c.claim = t.Probabilities
	for _, raw := range t.Evidence {
		readPiece(c, network, raw, func(e protocol.Evidence) piece { return piece{origin: e.Source, text: e.Claim, observed: e.Observed} })
	}
	for _, raw := range t.Opinions {
		readPiece(c, network, raw, func(f protocol.Forecast) piece { return piece{text: f.Reason} })
	}
	for _, step := range t.Thesis {
		read := protocol.Proposition{Claim: step.Claim}
		for _, id := range step.Cites {
			read.Cites = append(read.Cites, 1+slices.IndexFunc(c.pieces, func(p piece) bool { return p.id == id }))
		}
		c.steps = append(c.steps, read)
	}
	if c.Forecast == nil {
		return
	}
	forecast, err := verified[protocol.Forecast](network, c.Forecast)
	if f := forecast.Body(); err != nil || forecast.Author() != c.Author || f.Trace != signed.ID() || f.Question != t.Question || !slices.Equal(f.Probabilities, t.Probabilities) {
		c.flaws.prove(Unbound, "The forecast is not the one that this trace leads to.")
		return
	}
	c.Opening = protocol.OpeningOf(forecast)
}

func readPiece[T protocol.Estimating](c *Case, network protocol.Network, raw json.RawMessage, read func(T) piece) {
	p, number := piece{}, len(c.pieces)+1
	if record, err := protocol.Verify[T](network, raw); err != nil {
		c.flaws.prove(Forged, "Evidence %d is false: %v.", number, err)
	} else if record.Body().Answers(c.Asked) != nil {
		c.flaws.prove(Misplaced, "Evidence %d is about another question.", number)
	} else {
		p = read(record.Body())
		p.probabilities, p.vouched, p.genuine = protocol.OpeningOf(record).Probabilities, record.Author() == c.Author, true
		if !p.vouched { // a seller is one source, whatever it calls itself
			p.origin = record.Author().Hex()
		}
		p.supplier, c.Suppliers = record.Author(), append(c.Suppliers, record.Author())
	}
	p.id = protocol.IDOf(raw)
	c.pieces = append(c.pieces, p)
}

// furthest is by how much two forecasts differ on any outcome.
func furthest(a, b protocol.Probabilities) (most protocol.BasisPoints) {
	for i := range a {
		most = max(most, max(a[i], b[i])-min(a[i], b[i]))
	}
	return most
}
