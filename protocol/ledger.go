package protocol

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Severity is how much an issue matters.
type Severity string

// An open issue that is more than minor shuts the gate.
const (
	Minor    Severity = "minor"
	Material Severity = "material"
	Blocking Severity = "blocking"
)

// IssueType is what an issue is about.
type IssueType string

// The last two are about a trade, and not the reasoning behind it.
const (
	Integrity       IssueType = "integrity"
	Temporal        IssueType = "temporal"
	SourceQuality   IssueType = "source_quality"
	Relevance       IssueType = "relevance"
	Calibration     IssueType = "calibration"
	Logic           IssueType = "logic"
	MarketStructure IssueType = "market_structure"
	Risk            IssueType = "risk"
)

// Severities and IssueTypes are all of each.
var (
	Severities = []Severity{Minor, Material, Blocking}
	IssueTypes = []IssueType{Integrity, Temporal, SourceQuality, Relevance, Calibration, Logic, MarketStructure, Risk}
)

// IssueStatus is how far an issue has come.
type IssueStatus string

// An issue that is only answered still counts in full.
const (
	Raised   IssueStatus = "open"
	Answered IssueStatus = "answered"
	Resolved IssueStatus = "resolved"
)

// Rule names the check that proved an issue.
type Rule string

// Issue is one line of a verdict's ledger.
type Issue struct {
	Type     IssueType   `json:"type"`
	Severity Severity    `json:"severity"`
	Status   IssueStatus `json:"status"`
	// Rule is empty for an issue that a model raised. No other kind is ever resolved.
	Rule Rule   `json:"rule,omitempty"`
	Text string `json:"text"`
	// Reply is the author's answer, and Receipt the outside evidence that resolved it.
	Reply   string       `json:"reply,omitempty"`
	Receipt *ToolReceipt `json:"receipt,omitempty"`
}

// ToolReceipt says where some outside evidence came from.
type ToolReceipt struct {
	Tool string `json:"tool"`
	URL  string `json:"url"`
	// Content is the hash of all that the tool gave, and Excerpt the part that mattered.
	Content ID     `json:"content"`
	Excerpt string `json:"excerpt"`
	Time    Time   `json:"time"`
}

// Bounds on a ledger. Those on text are in characters.
const (
	MaxIssues    = 24
	MaxIssueText = 300
	MaxRounds    = 3
)

// Shuts reports whether the issue keeps the gate shut.
func (i Issue) Shuts() bool { return i.Status != Resolved && i.Severity != Minor }

func (i Issue) validate() error {
	if !slices.Contains(IssueTypes, i.Type) || !slices.Contains(Severities, i.Severity) || !slices.Contains([]IssueStatus{Raised, Answered, Resolved}, i.Status) {
		return errors.New("an issue has an unknown type, severity or status")
	}
	if i.Rule != "" && i.Status == Resolved {
		return fmt.Errorf("the proved issue %.40q is marked as resolved", i.Rule)
	}
	errs := []error{checkOptional("rule", string(i.Rule), 40), checkText("issue", i.Text, MaxIssueText), checkOptional("reply", i.Reply, MaxReason)}
	if r := i.Receipt; r != nil {
		errs = append(errs, checkText("tool", r.Tool, 200), checkText("URL", r.URL, MaxReason), checkText("excerpt", r.Excerpt, MaxReason))
	}
	return cmp.Or(errs...)
}

// Points is a score from 0 to 100.
type Points uint8

// Label is a score in a word.
type Label string

// Each takes a quarter of the scale.
const (
	Reject  Label = "REJECT"
	Warn    Label = "WARN"
	Pass    Label = "PASS"
	Endorse Label = "ENDORSE"
)

// Gate says whether money may follow.
type Gate string

// Only the last two allow it.
const (
	Blocked     Gate = "BLOCK"
	NeedsReview Gate = "REVIEW"
	AllowsPaper Gate = "ALLOW_PAPER"
	Endorsed    Gate = "ENDORSE"
)

// Allows reports whether it is open.
func (g Gate) Allows() bool { return g == AllowsPaper || g == Endorsed }

// Ruling is what a ledger comes to.
type Ruling struct {
	Score Points `json:"score"`
	Label Label  `json:"label"`
	Gate  Gate   `json:"gate"`
	// Sound says that the gate would be open but for the trade. Sentinels are graded on it.
	Sound bool `json:"sound"`
}

// The top of each label's range.
const topReject, topWarn, topPass, topEndorse = 25, 50, 75, 100

// RulingOf scores a ledger. The worst open issue sets the range, and each issue then costs
// some points. Rules alone cannot endorse, as they never read the reasoning, and nothing that they fault is endorsed.
func RulingOf(issues []Issue, attacked bool) Ruling {
	top, floor, cost, sound := topPass, topWarn+1, 0, true
	if attacked {
		top = topEndorse
	}
	for _, issue := range issues {
		switch {
		case !issue.Shuts():
			if cost += 3; issue.Rule != "" {
				top = min(top, topPass)
			}
		case issue.Severity == Material:
			top, floor, cost = min(top, topWarn), min(floor, topReject+1), cost+10
		default:
			top, floor, cost = topReject, 0, cost+15
		}
		sound = sound && (!issue.Shuts() || (issue.Rule != "" && (issue.Type == MarketStructure || issue.Type == Risk)))
	}
	return rulingAt(Points(max(top-cost, floor)), sound)
}

func rulingAt(score Points, sound bool) Ruling {
	switch {
	case score <= topReject:
		return Ruling{score, Reject, Blocked, sound}
	case score <= topWarn:
		return Ruling{score, Warn, NeedsReview, sound}
	case score <= topPass:
		return Ruling{score, Pass, AllowsPaper, sound}
	}
	return Ruling{score, Endorse, Endorsed, sound}
}
