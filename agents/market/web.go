package market

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/url"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/protocol"
)

// WebSource is an x402 URL that sells probabilities.
type WebSource struct {
	// Address stands for it in the trust map and the ledger. Nobody has its key.
	Address protocol.Address `json:"address"`
	Name    string           `json:"name"`
	// Price is the most that it is paid.
	Price   protocol.Money    `json:"price"`
	Domains []protocol.Domain `json:"domains,omitempty"`
	// URL is not stored with an order, as its query may hold a secret.
	URL *url.URL `json:"-"`
}

// WebAddress names the seller at a URL, whatever the query.
func WebAddress(at *url.URL) protocol.Address {
	return common.BytesToAddress(protocol.HashText("x402 source " + at.Host + at.Path).Bytes())
}

// webRequest spells the question out, as a web source cannot look it up.
func webRequest(question agents.Question) []byte {
	request, _ := json.Marshal(struct { // a question always marshals
		protocol.Query
		protocol.Question
	}{protocol.Query{Question: question.ID()}, question.Body()})
	return request
}

// readWebAnswer takes {"probabilities": [...]} as fractions, percentages or
// basis points, or a Credence record that has them.
func readWebAnswer(question agents.Question, data []byte) (protocol.Probabilities, error) {
	var plain struct{ Probabilities []float64 }
	var record struct{ Body protocol.Estimate }
	if json.Unmarshal(data, &record) == nil && record.Body.Question != (protocol.ID{}) {
		return record.Body.Probabilities, cmp.Or(record.Body.Answers(question), record.Body.Probabilities.Validate())
	}
	if json.Unmarshal(data, &plain) != nil {
		return nil, errors.New(`it is not JSON with bare numbers, like {"probabilities": [0.6, 0.4]}`)
	}
	return protocol.ParseProbabilities(plain.Probabilities, len(question.Body().Outcomes))
}
