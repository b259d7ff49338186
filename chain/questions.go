package chain

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

var questionsABI = contracts.NewQuestions()

// maxViewBatch bounds how many rows one view call reads.
const maxViewBatch = 200

// Stage is how far a question has come. The values are the contract's.
type Stage uint8

// A question goes from Open to Closed, and ends Decided or Void.
const (
	Unregistered Stage = iota
	Open
	Closed
	Decided
	Void
)

// QuestionState is what the chain says of a question.
type QuestionState struct {
	Stage     Stage
	Outcome   protocol.Outcome // once Decided
	DecidedAt protocol.Time
	// These are as it was registered.
	Publisher        protocol.Address
	Record           protocol.ID
	Outcomes         int
	Domain           common.Hash // protocol.HashText of it
	Closes, Deadline protocol.Time
	// attested has bit i set once the question's sentinel i has attested.
	attested uint16
}

// AttestedBy reports whether a sentinel of this question has given its vote.
func (s QuestionState) AttestedBy(question protocol.Question, sentinel protocol.Address) bool {
	seat := slices.Index(question.Sentinels, sentinel)
	return seat >= 0 && s.attested&(1<<seat) != 0
}

func questionState(state contracts.QuestionsState) QuestionState {
	return QuestionState{
		Stage: Stage(state.Stage), Outcome: protocol.Outcome(state.Outcome), DecidedAt: protocol.Time(state.DecidedAt.Int64()), attested: state.Attested,
		Publisher: state.Publisher, Record: state.Record, Outcomes: int(state.Outcomes), Domain: state.Domain,
		Closes: protocol.Time(state.Closes.Int64()), Deadline: protocol.Time(state.Deadline.Int64()),
	}
}

// Questions reads the state of each question at a block.
func (c *Client) Questions(ctx context.Context, at Block, keys ...protocol.QuestionKey) ([]QuestionState, error) {
	words := make([][32]byte, len(keys))
	for i, key := range keys {
		words[i] = key
	}
	return viewEach(ctx, c, at, c.Contracts.Questions, words, questionsABI.PackStatesOf, questionsABI.UnpackStatesOf, questionState)
}

// viewEach calls a view that maps a list to a list, in as few calls as it can.
func viewEach[In, Row, Out any](ctx context.Context, c *Client, at Block, contract protocol.Address, inputs []In,
	pack func([]In) []byte, unpack func([]byte) ([]Row, error), convert func(Row) Out,
) ([]Out, error) {
	outputs := make([]Out, 0, len(inputs))
	for chunk := range slices.Chunk(inputs, maxViewBatch) {
		rows, err := view(ctx, c, at, contract, pack(chunk), unpack)
		if err != nil {
			return nil, err
		}
		if len(rows) != len(chunk) {
			return nil, fmt.Errorf("the contract at %s gave %d rows for %d", contract, len(rows), len(chunk))
		}
		for _, row := range rows {
			outputs = append(outputs, convert(row))
		}
	}
	return outputs, nil
}

// Registration is a question as the chain names it.
type Registration struct {
	Question protocol.QuestionKey `json:"question"`
	Record   protocol.ID          `json:"record"`
}

// WatchQuestions is a chore that hands over each question of some publishers,
// at least once. A reorg may undo one without notice.
func (c *Client) WatchQuestions(db *store.DB, publishers []protocol.Address, handle func(Registration) store.Op) Duty {
	query := logsOf(c.Contracts.Questions, questionsABI.GetABI().Events[contracts.QuestionsRegisteredEventName].ID, nil, addressWords(publishers))
	return c.watch(db, "follow questions", 0, query, decoding(questionsABI.UnpackRegisteredEvent, func(e *contracts.QuestionsRegistered, _ uint64) store.Op {
		return handle(Registration{e.Question, e.Record})
	}))
}

func addressWords(addresses []protocol.Address) []common.Hash {
	words := make([]common.Hash, len(addresses))
	for i, address := range addresses {
		words[i] = protocol.AddressWord(address)
	}
	return words
}

// Register puts a question on chain. Only its publisher can send it.
func (c Contracts) Register(question protocol.Signed[protocol.Question]) Call {
	return Call{Intent: Intent("register " + question.ID().String()), To: c.Questions, Data: questionsABI.PackRegister(termsOf(question))}
}

// Attest gives the sender's vote on a question's outcome. A vote for protocol.NoOutcome is one to make it void.
func (c Contracts) Attest(question protocol.Signed[protocol.Question], outcome protocol.Outcome) Call {
	data := questionsABI.PackAttest(question.Author(), termsOf(question), uint8(outcome))
	return Call{Intent: Intent("attest " + question.ID().String()), To: c.Questions, Data: data}
}

func termsOf(question protocol.Signed[protocol.Question]) contracts.QuestionsTerms {
	q := question.Body()
	return contracts.QuestionsTerms{
		Record:    question.ID(),
		Domain:    protocol.HashText(q.Domain),
		Closes:    big.NewInt(int64(q.Closes)),
		Deadline:  big.NewInt(int64(q.Deadline)),
		Outcomes:  uint8(len(q.Outcomes)),
		Sentinels: q.Sentinels,
		Price:     contracts.QuestionsPriceRule{Feed: q.Price.Feed, Time: big.NewInt(int64(q.Price.Time)), Threshold: int64(q.Price.Threshold), Below: q.Price.Below},
	}
}
