package protocol

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
)

// KindTrace is the kind of a Trace.
const KindTrace Kind = "trace"

// Bounds on what is behind one forecast.
const (
	MaxTraceEvidence = 32
	MaxThesisSteps   = 8
)

// Trace is how a forecast was reached. It names the pundit's suppliers, so it
// stays private.
type Trace = TraceOf[Signed[Evidence], Signed[Forecast]]

// RawTrace is one whose evidence has not been checked, for a reader who must say what is wrong with that.
type RawTrace = TraceOf[json.RawMessage, json.RawMessage]

// TraceOf is what those two have in common.
type TraceOf[E, O any] struct {
	Question      ID            `json:"question"`
	Probabilities Probabilities `json:"probabilities"`
	Made          Time          `json:"made"`
	Evidence      []E           `json:"evidence,omitempty"`
	// Opinions are other pundits' that it drew on.
	Opinions []O    `json:"opinions,omitempty"`
	Method   string `json:"method"`
	// Model is the name of the one that made the forecast, if any did.
	Model  string      `json:"model,omitempty"`
	Thesis []Step      `json:"thesis,omitempty"`
	Nonce  common.Hash `json:"nonce"`
}

// Step is one claim of a thesis, with the records in the trace that it rests on.
type Step struct {
	Claim string `json:"claim"`
	Cites []ID   `json:"cites,omitempty"`
}

// Kind implements Body.
func (TraceOf[E, O]) Kind() Kind { return KindTrace }

// Validate implements Body.
func (t TraceOf[E, O]) Validate() error {
	if len(t.Evidence)+len(t.Opinions) > MaxTraceEvidence || len(t.Thesis) > MaxThesisSteps {
		return fmt.Errorf("a trace holds at most %d pieces of evidence and %d steps", MaxTraceEvidence, MaxThesisSteps)
	}
	errs := []error{t.Probabilities.Validate(), checkNonce(t.Nonce), checkText("method", t.Method, MaxReason), checkOptional("model", t.Model, 200)}
	for _, step := range t.Thesis {
		errs = append(errs, checkText("step", step.Claim, MaxReason))
	}
	return cmp.Or(errs...)
}
