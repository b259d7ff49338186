package protocol

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
)

// The kinds of record that answer a question. Each starts private, and carries
// a nonce so that nobody can find its content by hashing guesses.
const (
	KindEvidence Kind = "evidence"
	KindForecast Kind = "forecast"
)

// Estimate is what evidence and forecasts have in common.
type Estimate struct {
	Question      ID            `json:"question"`
	Probabilities Probabilities `json:"probabilities"`
	Nonce         common.Hash   `json:"nonce"`
}

// NewEstimate draws the nonce.
func NewEstimate(question ID, p Probabilities) Estimate {
	return Estimate{Question: question, Probabilities: p, Nonce: NewNonce()}
}

// Answers checks that the estimate is about this question and all its outcomes.
func (e Estimate) Answers(question Signed[Question]) error {
	if e.Question != question.ID() {
		return fmt.Errorf("it answers question %s, not %s", e.Question, question.ID())
	}
	if got, want := len(e.Probabilities), len(question.Body().Outcomes); got != want {
		return fmt.Errorf("it has %d probabilities for %d outcomes", got, want)
	}
	return nil
}

// Evidence is what an informant sells.
type Evidence struct {
	Estimate
	Source string `json:"source"`
	// Claim is what the source says beside its numbers, if anything.
	Claim    string    `json:"claim,omitempty"`
	Observed Time      `json:"observed"`
	Fetched  []Fetched `json:"fetched,omitempty"`
}

// Bounds on what a record says in words, in characters, and on what it lists.
const (
	MaxReason  = 500
	MaxFetched = 32
)

// Fetched is one reply that evidence rests on.
type Fetched struct {
	From string `json:"from"`
	Time Time   `json:"time"`
	// Hash is of the reply's bytes.
	Hash ID `json:"hash"`
}

// Kind implements Body.
func (Evidence) Kind() Kind { return KindEvidence }

// Validate implements Body.
func (e Evidence) Validate() error {
	if len(e.Fetched) > MaxFetched {
		return fmt.Errorf("evidence rests on at most %d replies", MaxFetched)
	}
	errs := []error{e.Probabilities.Validate(), checkNonce(e.Nonce), checkText("source", e.Source, 200), checkOptional("claim", e.Claim, MaxReason)}
	for _, fetched := range e.Fetched {
		errs = append(errs, checkText("origin", fetched.From, 300))
	}
	return cmp.Or(errs...)
}

// Forecast is a pundit's opinion. It is published once its question has
// closed, so Reason names no supplier.
type Forecast struct {
	Estimate
	Reason string `json:"reason"`
	Trace  ID     `json:"trace"`
}

// Kind implements Body.
func (Forecast) Kind() Kind { return KindForecast }

// Validate implements Body.
func (f Forecast) Validate() error {
	return cmp.Or(f.Probabilities.Validate(), checkNonce(f.Nonce), checkText("reason", f.Reason, MaxReason))
}

func checkNonce(nonce common.Hash) error {
	if nonce == (common.Hash{}) {
		return errors.New("a private record needs a random nonce")
	}
	return nil
}
