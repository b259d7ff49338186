package chain

import (
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Decision is a question's outcome, as the chain logged it.
type Decision struct {
	Block     uint64               `json:"block"`
	Question  protocol.QuestionKey `json:"question"`
	Publisher protocol.Address     `json:"publisher"`
	// Domain is protocol.HashText of it.
	Domain   common.Hash      `json:"domain"`
	Outcomes int              `json:"outcomes"`
	Outcome  protocol.Outcome `json:"outcome"`
}

// Result is a seal's score, as the chain logged it.
type Result struct {
	SealRef
	Score protocol.Score `json:"score"`
	// Probabilities is for protocol.Unpack.
	Probabilities common.Hash `json:"probabilities"`
}

// WatchResults is chores that hand over each decision and score on some
// publishers' questions, at least once, from history blocks back. Another set of publishers reads those again.
func (c *Client) WatchResults(db *store.DB, publishers []protocol.Address, history uint64, decided func(Decision) store.Op, scored func(Result) store.Op) []Duty {
	decisions := logsOf(c.Contracts.Questions, questionsABI.GetABI().Events[contracts.QuestionsDecidedEventName].ID, nil, addressWords(publishers))
	scores := logsOf(c.Contracts.Forecasts, forecastsABI.GetABI().Events[contracts.ForecastsScoredEventName].ID, nil, nil, addressWords(publishers))
	return []Duty{
		c.watch(db, fmt.Sprint("follow the outcomes of ", publishers), history, decisions, decoding(questionsABI.UnpackDecidedEvent, func(e *contracts.QuestionsDecided, block uint64) store.Op {
			return decided(Decision{block, e.Question, e.Publisher, e.Domain, int(e.Outcomes), protocol.Outcome(e.Outcome)})
		})),
		c.watch(db, fmt.Sprint("follow the scores of ", publishers), history, scores, decoding(forecastsABI.UnpackScoredEvent, func(e *contracts.ForecastsScored, _ uint64) store.Op {
			return scored(Result{SealRef{e.Question, e.Agent}, protocol.Score(e.Score), e.Probabilities})
		})),
	}
}
