// Package market is the only way to buy: it finds a seller, pays, checks the
// answer, records it, and learns from it once the outcome is known.
package market

import (
	"encoding/json"
	"log/slog"
	"sync"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Offer is a verified offer.
type Offer = protocol.Signed[protocol.Offer]

// Parts is what a market is made of.
type Parts struct {
	Self     protocol.Address
	Swarm    *discovery.Swarm
	Buyer    *payment.Buyer
	Client   *chain.Client
	Follower *chain.Follower
	DB       *store.DB
	// Worth is what one unit of Brier is worth to the operator.
	Worth protocol.Money
	Log   *slog.Logger
}

// Market buys for one node.
type Market struct {
	Parts
	records  store.Records
	holdings store.Table[holding]     // by question and seller, until learnt from
	awaited  store.Table[awaited]     // the questions of the holdings, by close
	receipts store.Table[protocol.ID] // by answer
	trust    store.Table[trust.Entry] // by seller and domain
	learning sync.Mutex
}

// New takes up the market's tables.
func New(parts Parts) *Market {
	return &Market{
		Parts: parts, records: store.NewRecords(parts.DB),
		holdings: store.NewTable[holding](parts.DB, "market/holdings"),
		awaited:  store.NewTable[awaited](parts.DB, "market/awaited"),
		receipts: store.NewTable[protocol.ID](parts.DB, "market/receipts"),
		trust:    store.NewTable[trust.Entry](parts.DB, "market/trust"),
	}
}

// holding notes that an answer was ordered. It is stored before any payment;
// what came of it is in the buyer's journal.
type holding struct {
	Question protocol.ID      `json:"question"`
	Seller   protocol.Address `json:"seller"`
	Service  protocol.Service `json:"service"`
}

func (h holding) key() store.Key { return store.Join(h.Question[:], h.Seller[:]) }

func (h holding) order() payment.Order {
	request, _ := json.Marshal(protocol.Query{Question: h.Question}) // an ID always marshals
	return payment.Order{Seller: h.Seller, Service: h.Service, Request: request}
}

// awaited is a question whose outcome we have yet to learn from.
type awaited struct {
	Question agents.Question `json:"question"`
	// Published says that we serve the opinions that we bought on it.
	Published bool `json:"published"`
}

func (a awaited) key() store.Key {
	id := a.Question.ID()
	return store.Join(store.Number(a.Question.Body().Closes), id[:])
}

func (m *Market) hold(question agents.Question, h holding) error {
	waiting := awaited{Question: question}
	return m.DB.Write(m.holdings.Put(h.key(), h), m.awaited.Put(waiting.key(), waiting))
}

// ReceiptFor is the receipt for an answer that we bought, or else nil.
func (m *Market) ReceiptFor(answer protocol.ID) ([]byte, error) {
	receipt, found, err := m.receipts.Get(answer[:])
	if !found {
		return nil, err
	}
	return m.records.Get(receipt)
}
