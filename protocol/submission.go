package protocol

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
)

// MaxSubmissionSize leaves room for a whole trace, with an earlier review of it.
const MaxSubmissionSize = 3 * MaxRecordSize

// Submission is what a sentinel is asked to review: a trace or else an argument, and any trade that rests on it.
type Submission struct {
	// Query always has the question's record.
	Query
	Trace json.RawMessage `json:"trace,omitempty"`
	// Forecast, if given, is the one that names the trace.
	Forecast json.RawMessage `json:"forecast,omitempty"`
	Argument *Argument       `json:"argument,omitempty"`
	Trade    *Trade          `json:"trade,omitempty"`
	// Validation says that the trace's author will ask for it in the ERC-8004 registry.
	Validation bool `json:"validation,omitempty"`

	// Earlier is this sentinel's last review of it, whose issues the replies answer.
	Earlier json.RawMessage `json:"earlier,omitempty"`
	Replies []Reply         `json:"replies,omitempty"`
	// Asked tells a later wish for the same review from a retry.
	Asked Time `json:"asked,omitzero"`
}

// Subject names what is reviewed, which is the same in every round.
func (s Submission) Subject() ID {
	s.Earlier, s.Replies, s.Asked = nil, nil, 0
	data, _ := Document(s) // one that is not JSON cannot be sent, or was never read
	return IDOf(data)
}

// Reply answers one issue, counted from 1.
type Reply struct {
	Issue int    `json:"issue"`
	Text  string `json:"text"`
}

// Trade is a wish to buy shares in an outcome, each of which pays 1 USDC if it happens.
type Trade struct {
	Outcome Outcome `json:"outcome"`
	// Price is the most to pay for one.
	Price BasisPoints `json:"price"`
	// Size is what to spend, of a Bankroll.
	Size     Money `json:"size"`
	Bankroll Money `json:"bankroll"`
}

// Kelly is the most that it is wise to spend, if the outcome has some chance.
func (t Trade) Kelly(chance BasisPoints) Money {
	if chance <= t.Price {
		return 0
	}
	return Money(float64(t.Bankroll) * float64(chance-t.Price) / float64(Certain-t.Price))
}

// Argument is reasoning that nobody signed: a person's, or another program's.
type Argument struct {
	Why string `json:"why,omitempty"`
	// Probabilities may be left to the sentinel's own evidence. Worked is what its author's working comes to, if it shows any.
	Probabilities Probabilities `json:"probabilities,omitempty"`
	Worked        Probabilities `json:"worked,omitempty"`
	Made          Time          `json:"made,omitzero"`
	Evidence      []Assertion   `json:"evidence,omitempty"`
	Thesis        []Proposition `json:"thesis,omitempty"`
	// Models is every name that it gives for the model that wrote it.
	Models []string `json:"models,omitempty"`
}

// Assertion is evidence on its author's word.
type Assertion struct {
	Source     string      `json:"source"`
	Claim      string      `json:"claim"`
	Confidence BasisPoints `json:"confidence"`
	Observed   Time        `json:"observed,omitzero"`
}

// Proposition is a step that cites evidence by its place, counted from 1.
type Proposition struct {
	Claim string `json:"claim"`
	Cites []int  `json:"cites,omitempty"`
}

// MaxWhy bounds an argument's own words, in characters.
const MaxWhy = 2000

// Validate checks its form, against a question with so many outcomes.
func (s Submission) Validate(outcomes int) error {
	switch t := s.Trade; {
	case (s.Trace == nil) == (s.Argument == nil) || (s.Forecast != nil && s.Trace == nil):
		return errors.New("it needs a trace or else an argument")
	case (s.Earlier == nil) != (len(s.Replies) == 0) || len(s.Replies) > MaxIssues:
		return fmt.Errorf("an earlier review goes with 1 to %d replies", MaxIssues)
	case t != nil && (t.Outcome == NoOutcome || int(t.Outcome) > outcomes || t.Price == 0 || t.Price >= Certain || t.Size <= 0):
		return errors.New("a trade needs one of the question's outcomes, a price between 0 and 1, and a size above 0")
	}
	var errs []error
	for _, reply := range s.Replies {
		errs = append(errs, checkText("reply", reply.Text, MaxReason))
	}
	if s.Argument != nil {
		errs = append(errs, s.Argument.validate(outcomes))
	}
	return cmp.Or(errs...)
}

func (a Argument) validate(outcomes int) error {
	const maxModels = 4
	if len(a.Evidence) > MaxTraceEvidence || len(a.Thesis) > MaxTraceEvidence || len(a.Models) > maxModels {
		return fmt.Errorf("an argument holds at most %d pieces of evidence, as many steps, and %d models", MaxTraceEvidence, maxModels)
	}
	errs := []error{checkOptional("reason", a.Why, MaxWhy)}
	for _, p := range []Probabilities{a.Probabilities, a.Worked} {
		if p != nil && (len(p) != outcomes || p.Validate() != nil) {
			return fmt.Errorf("it needs a probability for each of the %d outcomes, adding up to 1", outcomes)
		}
	}
	for _, piece := range a.Evidence {
		errs = append(errs, checkOptional("source", piece.Source, MaxReason), checkText("claim", piece.Claim, MaxWhy))
	}
	for _, step := range a.Thesis {
		errs = append(errs, checkText("step", step.Claim, MaxWhy))
	}
	return cmp.Or(errs...)
}
