package protocol

import (
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
)

// The kinds of record that answer a question. Each starts private, and carries
// a nonce so that nobody can find its content by hashing guesses.
const (
	KindEvidence Kind = "evidence"
	KindForecast Kind = "forecast"
	KindTrace    Kind = "trace"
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
	Source   string `json:"source"`
	Observed Time   `json:"observed"`
}

// Kind implements Body.
func (Evidence) Kind() Kind { return KindEvidence }

// Validate implements Body.
func (e Evidence) Validate() error {
	return firstError(e.Probabilities.Validate(), checkNonce(e.Nonce), checkText("source", e.Source, 200))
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
	return firstError(f.Probabilities.Validate(), checkNonce(f.Nonce), checkText("reason", f.Reason, 500))
}

// SealOf mirrors Forecasts.open. The forecast's nonce is the salt, so whoever
// holds the record can open the seal, and nobody else can test a guess.
func SealOf(question QuestionKey, forecast Signed[Forecast]) common.Hash {
	f := forecast.Body()
	return HashWords(AddressWord(forecast.Author()), question, common.Hash(forecast.ID()), f.Probabilities.Word(), f.Nonce)
}

// Word packs probabilities for a contract: 16 bits each, the first lowest.
func (p Probabilities) Word() (word common.Hash) {
	for i, b := range p {
		binary.BigEndian.PutUint16(word[common.HashLength-2*(i+1):], uint16(b))
	}
	return word
}

// Unpack reads what Word packed. The zero word, of an unopened seal, gives nil.
func Unpack(word common.Hash, outcomes int) Probabilities {
	if word == (common.Hash{}) {
		return nil
	}
	p := make(Probabilities, min(outcomes, MaxOutcomes))
	for i := range p {
		p[i] = BasisPoints(binary.BigEndian.Uint16(word[common.HashLength-2*(i+1):]))
	}
	return p
}

// MaxTraceEvidence bounds the evidence behind one forecast.
const MaxTraceEvidence = 32

// Trace is how a forecast was reached. It names the pundit's suppliers, so it
// stays private.
type Trace struct {
	Question ID                 `json:"question"`
	Evidence []Signed[Evidence] `json:"evidence,omitempty"`
	// Opinions are other pundits' that it drew on.
	Opinions []Signed[Forecast] `json:"opinions,omitempty"`
	Method   string             `json:"method"`
	Nonce    common.Hash        `json:"nonce"`
}

// Kind implements Body.
func (Trace) Kind() Kind { return KindTrace }

// Validate implements Body.
func (t Trace) Validate() error {
	if len(t.Evidence)+len(t.Opinions) > MaxTraceEvidence {
		return fmt.Errorf("a trace holds at most %d pieces of evidence", MaxTraceEvidence)
	}
	return firstError(checkNonce(t.Nonce), checkText("method", t.Method, 500))
}

func checkNonce(nonce common.Hash) error {
	if nonce == (common.Hash{}) {
		return errors.New("a private record needs a random nonce")
	}
	return nil
}
