// Package source says where questions, evidence and outcomes come from. It holds
// the made-up and recorded ones itself, and the packages under it the live ones.
package source

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/credence/credence/protocol"
)

var (
	// ErrNoAnswer means that a source has nothing to say on a question, or nothing yet.
	ErrNoAnswer = errors.New("the source has no answer")
	// ErrUnknown is ErrNoAnswer for a question that is not about anything that the source knows.
	ErrUnknown = Abstain("the question is about nothing that it knows")
)

// Abstain is ErrNoAnswer with a reason, which buyers may see.
func Abstain(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrNoAnswer, fmt.Sprintf(format, args...))
}

// Source gives probabilities: as an informant's evidence, or as a pundit's model.
type Source interface {
	// Estimate's error is ErrNoAnswer if it abstains. It never makes an answer up.
	Estimate(ctx context.Context, brief Brief) (Reading, error)
}

// Warmer is a source that has things to fetch ahead of the questions.
type Warmer interface {
	// Warm is cheap when there is nothing new to fetch.
	Warm(ctx context.Context) error
}

// Brief is what a source is given. An operator's own model gets it as JSON.
type Brief struct {
	ID protocol.ID `json:"id"`
	protocol.Question
	// Evidence is what a pundit has bought, and Pooled what it would forecast without a model.
	Evidence []Heard   `json:"evidence,omitempty"`
	Pooled   []float64 `json:"pooled,omitempty"`
}

// BriefOf is a question with no evidence.
func BriefOf(question protocol.Signed[protocol.Question]) Brief {
	return Brief{ID: question.ID(), Question: question.Body()}
}

// Heard is one bought answer. Name and Text are its seller's own words.
type Heard struct {
	Record        protocol.ID      `json:"record"`
	Seller        protocol.Address `json:"seller"`
	Name          string           `json:"name"`
	Probabilities []float64        `json:"probabilities"`
	Text          string           `json:"text,omitempty"`
}

// Reading is a source's answer.
type Reading struct {
	Probabilities protocol.Probabilities `json:"probabilities"`
	Reason        string                 `json:"reason,omitempty"`
	Fetched       []protocol.Fetched     `json:"fetched,omitempty"`
	// Thesis and Remark are for a pundit's trace. The remark is ours, on how the answer was had.
	Thesis []protocol.Step `json:"thesis,omitempty"`
	Remark string          `json:"remark,omitempty"`
}

// ReadingOf scales weights to probabilities.
func ReadingOf(weights []float64, reason string, fetched []protocol.Fetched) (Reading, error) {
	probabilities, err := protocol.Apportion(weights)
	return Reading{Probabilities: probabilities, Reason: protocol.Line(reason, protocol.MaxReason), Fetched: fetched}, err
}

// Calendar has questions to publish.
type Calendar interface {
	// Drafts is those that are due now. turn counts the earlier calls that succeeded.
	Drafts(ctx context.Context, now protocol.Time, turn int) ([]Draft, error)
}

// Draft is a question that lacks only its sentinels.
type Draft struct {
	// Event, if given, names what it is about. One is published on each.
	Event string
	protocol.Question
}

// Oracle looks outcomes up.
type Oracle interface {
	// Outcome is protocol.NoOutcome for a question that should be void. While
	// there is no sure result the error is ErrNoAnswer: it never guesses.
	Outcome(ctx context.Context, question protocol.Question) (protocol.Outcome, error)
}

// Oracles is the first of several that knows a question.
type Oracles []Oracle

// Outcome implements Oracle.
func (all Oracles) Outcome(ctx context.Context, question protocol.Question) (protocol.Outcome, error) {
	for _, oracle := range all {
		if outcome, err := oracle.Outcome(ctx, question); !errors.Is(err, ErrUnknown) {
			return outcome, err
		}
	}
	return 0, ErrUnknown
}

// DecideWithin is the usual time from a question's close until it turns void.
const DecideWithin = 7 * 24 * time.Hour

// The outcomes of a match, and of a question that is either so or not.
var (
	HomeDrawAway = []string{"home", "draw", "away"}
	YesNo        = []string{"yes", "no"}
)
