package protocol

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
)

// KindReport is the kind of a Report.
const KindReport Kind = "report"

// Mode is what a report looks for.
type Mode string

// What could go wrong, what is underpriced, and whether a DAO's proposal or record holds up.
const (
	RiskMode  Mode = "risk"
	AlphaMode Mode = "alpha"
	DAOMode   Mode = "dao"
)

// Brief is a request for a report.
type Brief struct {
	Topic string `json:"topic"`
	Mode  Mode   `json:"mode"`
	// Asked tells a later wish for the same report from a retry.
	Asked Time `json:"asked,omitzero"`
}

// Validate checks its form.
func (b Brief) Validate() error {
	if !slices.Contains([]Mode{RiskMode, AlphaMode, DAOMode}, b.Mode) {
		return fmt.Errorf("%.20q is not a mode; use risk, alpha or dao", b.Mode)
	}
	return checkText("topic", b.Topic, MaxQuestionText)
}

// CallStatus is how a call to a source came out.
type CallStatus string

// Only the first gives evidence.
const (
	CallOK     CallStatus = "ok"
	CallEmpty  CallStatus = "empty"
	CallFailed CallStatus = "failed"
)

// SourceKind is what was called.
type SourceKind string

// An informant's input is a signed question, and its output signed evidence. A tool's are text.
const (
	FromInformant SourceKind = "informant"
	FromTool      SourceKind = "tool"
)

// Call is one use of a source, whole, so that anyone can hash it again.
type Call struct {
	Kind         SourceKind `json:"kind"`
	Source       string     `json:"source"`
	Input        string     `json:"input"`
	InputHash    ID         `json:"input_hash"`
	Output       string     `json:"output"`
	OutputHash   ID         `json:"output_hash"`
	Milliseconds int64      `json:"milliseconds"`
	Status       CallStatus `json:"status"`
}

// EvidenceHash is over some calls, in order.
func EvidenceHash(calls []Call) ID {
	data, _ := Document(calls) // plain data always marshals
	return IDOf(data)
}

// Stance is a report's verdict.
type Stance string

// From best to worst.
const (
	Positive Stance = "POSITIVE"
	Observe  Stance = "OBSERVE"
	Caution  Stance = "CAUTION"
	Negative Stance = "NEGATIVE"
)

// StanceOf lets risk overrule any promise.
func StanceOf(risk, alpha Points) Stance {
	switch {
	case risk >= 70:
		return Negative
	case risk >= 55:
		return Caution
	case alpha >= 70:
		return Positive
	}
	return Observe
}

// Bounds on a report. MaxCallOutput is in bytes.
const (
	MaxCalls      = 5
	MaxReasons    = 8
	MaxCallOutput = 4 << 10
)

// Report is a pundit's research on a topic. It is private until its buyer publishes it.
type Report struct {
	Brief
	Calls    []Call `json:"calls"`
	Evidence ID     `json:"evidence"`
	Risk     Points `json:"risk"`
	Alpha    Points `json:"alpha"`
	Stance   Stance `json:"verdict"`
	// Reasons cite calls.
	Reasons []Proposition `json:"reasons"`
	Model   string        `json:"model"`
	Issued  Time          `json:"issued"`
	Nonce   common.Hash   `json:"nonce"`
}

// Kind implements Body.
func (Report) Kind() Kind { return KindReport }

// Validate implements Body. Its hashes and citations are for a verifier to follow.
func (r Report) Validate() error {
	switch {
	case len(r.Calls) > MaxCalls || len(r.Reasons) == 0 || len(r.Reasons) > MaxReasons:
		return fmt.Errorf("a report has at most %d calls, and 1 to %d reasons", MaxCalls, MaxReasons)
	case r.Risk > 100 || r.Alpha > 100 || r.Stance != StanceOf(r.Risk, r.Alpha):
		return errors.New("its scores must be up to 100, and its verdict that of its scores")
	}
	errs := []error{r.Brief.Validate(), checkNonce(r.Nonce), checkText("model", r.Model, 200)}
	for _, call := range r.Calls {
		errs = append(errs, checkText("source", call.Source, 200))
	}
	for _, reason := range r.Reasons {
		errs = append(errs, checkText("reason", reason.Claim, MaxReason))
	}
	return cmp.Or(errs...)
}

// RestsOn reports whether a reason cites some calls, and only ones that gave evidence.
func (p Proposition) RestsOn(calls []Call) bool {
	return len(p.Cites) > 0 && !slices.ContainsFunc(p.Cites, func(n int) bool {
		return n < 1 || n > len(calls) || calls[n-1].Status != CallOK || calls[n-1].Output == ""
	})
}
