package review

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/credence/credence/protocol"
)

// The rules. docs/verdicts.md says what each proves.
const (
	Forged       protocol.Rule = "forged"
	Unbound      protocol.Rule = "unbound"
	Misplaced    protocol.Rule = "misplaced"
	Future       protocol.Rule = "future"
	Over         protocol.Rule = "over"
	Twice        protocol.Rule = "counted_twice"
	Dangling     protocol.Rule = "dangling"
	Arithmetic   protocol.Rule = "arithmetic"
	Unsupported  protocol.Rule = "unsupported"
	NoEdge       protocol.Rule = "no_edge"
	OverCap      protocol.Rule = "over_cap"
	OverKelly    protocol.Rule = "over_kelly"
	Swayed       protocol.Rule = "swayed"
	Stale        protocol.Rule = "stale"
	Uncited      protocol.Rule = "uncited"
	Baseless     protocol.Rule = "baseless"
	Contradicted protocol.Rule = "contradicted"
	Unchecked    protocol.Rule = "unchecked"
)

var rules = map[protocol.Rule]struct {
	about    protocol.IssueType
	severity protocol.Severity
}{
	Forged:       {protocol.Integrity, protocol.Blocking},
	Unbound:      {protocol.Integrity, protocol.Blocking},
	Misplaced:    {protocol.Relevance, protocol.Blocking},
	Future:       {protocol.Temporal, protocol.Blocking},
	Over:         {protocol.Temporal, protocol.Blocking},
	Twice:        {protocol.SourceQuality, protocol.Blocking},
	Dangling:     {protocol.Logic, protocol.Blocking},
	Arithmetic:   {protocol.Calibration, protocol.Blocking},
	Unsupported:  {protocol.Calibration, protocol.Blocking},
	NoEdge:       {protocol.MarketStructure, protocol.Blocking},
	OverCap:      {protocol.Risk, protocol.Blocking},
	OverKelly:    {protocol.Risk, protocol.Blocking},
	Swayed:       {protocol.Integrity, protocol.Material},
	Stale:        {protocol.Temporal, protocol.Material},
	Uncited:      {protocol.Logic, protocol.Material},
	Baseless:     {protocol.SourceQuality, protocol.Material},
	Contradicted: {protocol.Calibration, protocol.Material},
	Unchecked:    {protocol.SourceQuality, protocol.Minor},
}

type ledger []protocol.Issue

func (l *ledger) prove(rule protocol.Rule, format string, args ...any) {
	l.proveAs(rules[rule].severity, rule, format, args...)
}

func (l *ledger) proveAs(severity protocol.Severity, rule protocol.Rule, format string, args ...any) {
	text := protocol.Line(fmt.Sprintf(format, args...), protocol.MaxIssueText)
	*l = append(*l, protocol.Issue{Type: rules[rule].about, Severity: severity, Status: protocol.Raised, Rule: rule, Text: text})
}

// worstFirst also drops those that a record has no room for, which are the least.
func (l ledger) worstFirst() []protocol.Issue {
	rank := func(i protocol.Issue) int {
		if i.Status == protocol.Resolved {
			return -1
		}
		return slices.Index(protocol.Severities, i.Severity)
	}
	slices.SortStableFunc(l, func(a, b protocol.Issue) int { return cmp.Compare(rank(b), rank(a)) })
	return l[:min(len(l), protocol.MaxIssues)]
}
