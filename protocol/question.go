package protocol

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

// KindQuestion is the kind of a Question.
const KindQuestion Kind = "question"

// MaxSentinels bounds how many sentinels may decide one question.
const MaxSentinels = 15

// MaxQuestionText bounds a question's wording, in characters.
const MaxQuestionText = 300

const maxSubjectFields = 16

// Question is something to forecast. Its author is its publisher.
type Question struct {
	Text     string   `json:"text"`
	Outcomes []string `json:"outcomes"`
	Domain   Domain   `json:"domain"`
	// Subject says what the question is about, for sources to look it up.
	Subject map[string]string `json:"subject,omitempty"`
	// Closes is the first second at which no forecast can be sealed.
	Closes Time `json:"closes"`
	// Deadline is the first second at which the question, if undecided, is void.
	Deadline Time `json:"deadline"`
	// Sentinels decide the outcome by majority, unless Price does. They stand in ascending order.
	Sentinels []Address `json:"sentinels,omitempty"`
	Price     PriceRule `json:"price,omitzero"`
	// AdHoc marks a buyer's own question, which is never gossiped, sealed on or decided.
	// Its Closes ends the time for answers.
	AdHoc bool `json:"ad_hoc,omitempty"`
}

// Kind implements Body.
func (Question) Kind() Kind { return KindQuestion }

// Validate implements Body.
func (q Question) Validate() error {
	switch {
	case len(q.Outcomes) < MinOutcomes || len(q.Outcomes) > MaxOutcomes:
		return fmt.Errorf("there are %d outcomes, not %d to %d", len(q.Outcomes), MinOutcomes, MaxOutcomes)
	case len(q.Subject) > maxSubjectFields:
		return fmt.Errorf("the subject has more than %d fields", maxSubjectFields)
	case q.Closes <= 0 || q.Deadline <= q.Closes:
		return errors.New("the deadline must come after the close")
	}
	errs := []error{q.checkRule(), CheckQuestionText(q.Text), q.Domain.Validate()}
	for i, outcome := range q.Outcomes {
		if slices.ContainsFunc(q.Outcomes[:i], func(other string) bool { return strings.EqualFold(other, outcome) }) {
			return fmt.Errorf("two outcomes are called %.40q", outcome)
		}
		errs = append(errs, checkText("outcome", outcome, 100))
	}
	for field, value := range q.Subject {
		errs = append(errs, checkText("subject's field", field, 32), checkText("subject", value, 300))
	}
	return cmp.Or(errs...)
}

func (q Question) checkRule() error {
	switch {
	case q.ByPrice() && (q.Price.Feed == common.Hash{} || len(q.Outcomes) != 2 || len(q.Sentinels) > 0):
		return errors.New("a price question needs a feed and two outcomes, and has no sentinels")
	case q.ByPrice() && (q.Price.Time < q.Closes || q.Price.Time >= q.Deadline):
		return errors.New("the price's time must lie from the close to the deadline")
	case len(q.Sentinels) > MaxSentinels || (len(q.Sentinels) == 0 && !q.ByPrice() && !q.AdHoc):
		return fmt.Errorf("there are %d sentinels, not 1 to %d", len(q.Sentinels), MaxSentinels)
	case !slices.Equal(q.Sentinels, SortedAddresses(q.Sentinels)):
		return errors.New("the sentinels must be distinct and in ascending order")
	}
	return nil
}

// ByPrice reports whether a price decides the question.
func (q Question) ByPrice() bool { return q.Price != PriceRule{} }

// Label is an outcome's name.
func (q Question) Label(outcome Outcome) string {
	if outcome == NoOutcome {
		return "void"
	}
	if int(outcome) > len(q.Outcomes) {
		return fmt.Sprint("outcome ", outcome)
	}
	return q.Outcomes[outcome-1]
}

// CheckQuestionText checks a question's wording.
func CheckQuestionText(text string) error { return checkText("question", text, MaxQuestionText) }

// SortedAddresses puts addresses in order, each once, as a Question needs its sentinels.
func SortedAddresses(addresses []Address) []Address {
	return slices.Compact(slices.SortedFunc(slices.Values(addresses), Address.Cmp))
}

// QuestionKey names a question on chain. It covers the publisher, the record
// and every term that the contract reads, so whatever is registered under it
// agrees with the record, and nobody else can register it first.
type QuestionKey = common.Hash

// KeyOfQuestion mirrors Questions.keyOf.
func KeyOfQuestion(question Signed[Question]) QuestionKey {
	q := question.Body()
	sentinels := make([]common.Hash, len(q.Sentinels))
	for i, sentinel := range q.Sentinels {
		sentinels[i] = AddressWord(sentinel)
	}
	return HashWords(append([]common.Hash{
		AddressWord(question.Author()), common.Hash(question.ID()), HashText(q.Domain),
		NumberWord(q.Closes), NumberWord(q.Deadline), NumberWord(len(q.Outcomes)), HashWords(sentinels...),
	}, q.Price.words()...)...)
}
