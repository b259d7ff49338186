package protocol

import (
	"encoding/binary"

	"github.com/ethereum/go-ethereum/common"
)

// Estimating is a record that answers a question, and so can be sealed.
type Estimating interface {
	Body
	Answers(question Signed[Question]) error
	estimate() Estimate
}

func (e Estimate) estimate() Estimate { return e }

// Opening is all that opens a seal. Whoever holds the record has it.
type Opening struct {
	Author Address `json:"author"`
	Record ID      `json:"record"`
	Estimate
}

// OpeningOf takes it from evidence or a forecast.
func OpeningOf[T Estimating](record Signed[T]) Opening {
	return Opening{record.Author(), record.ID(), record.Body().estimate()}
}

// Seal mirrors Forecasts.sealOf. The record's nonce is the salt, so nobody
// without the record can test a guess.
func (o Opening) Seal(question QuestionKey) common.Hash {
	return HashWords(AddressWord(o.Author), question, common.Hash(o.Record), o.Probabilities.Word(), o.Nonce)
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
