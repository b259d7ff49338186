// Package market is the only way to buy: it finds a seller, pays, checks the
// answer, records it, and learns from it once the outcome is known.
package market

import (
	"log/slog"
	"sync"
	"sync/atomic"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/league"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Parts is what a market is made of.
type Parts struct {
	Self     protocol.Address
	Swarm    *discovery.Swarm
	Buyer    *payment.Buyer
	Client   *chain.Client
	Follower *chain.Follower
	Gas      chain.GasBook
	Stakes   track.Stakes
	League   *league.League
	DB       *store.DB
	// Web is the x402 URLs that the operator has named.
	Web []WebSource
	// Worth is what one unit of Brier is worth to the operator.
	Worth protocol.Money
	// Graded, if set, is the changes that follow from the outcome of a sealed answer that we bought.
	Graded func(answer Answer, outcome protocol.Outcome) []store.Op
	Log    *slog.Logger
}

// Market buys for one node.
type Market struct {
	Parts
	// Claims is the bought answers that a stake may yet refund.
	Claims      track.Claims
	records     store.Records
	holdings    store.Table[holding]         // by question and seller, until learnt from
	undelivered store.Table[undelivered]     // those of the holdings that have no answer
	awaited     store.Table[awaited]         // the questions planned for, by close
	receipts    store.Table[receipt]         // by answer
	history     store.Table[source.Recorded] // what was bought and how it came out, by close
	trust       *trustStore
	resting     store.Table[resting]      // by seller
	commissions store.Table[commissioned] // by wish and seller
	reviews     store.Table[reviewed]     // by subject
	gatherings  atomic.Int64              // under way
	asking      store.Locks               // by question, or by wish
	learning    sync.Mutex
}

// New takes up the market's tables.
func New(parts Parts) *Market {
	return &Market{
		Parts: parts, Claims: track.NewClaims(parts.Client, parts.DB, parts.Stakes), records: store.NewRecords(parts.DB),
		holdings:    store.NewTable[holding](parts.DB, "market/holdings"),
		undelivered: store.NewTable[undelivered](parts.DB, "market/undelivered"),
		awaited:     store.NewTable[awaited](parts.DB, "market/awaited"),
		receipts:    store.NewTable[receipt](parts.DB, "market/receipts"),
		trust:       newTrustStore(parts.DB),
		resting:     store.NewTable[resting](parts.DB, "market/resting"),
		history:     store.NewTable[source.Recorded](parts.DB, "market/history"),
		commissions: store.NewTable[commissioned](parts.DB, "market/commissions"),
		reviews:     store.NewTable[reviewed](parts.DB, "market/reviews"),
	}
}

// Duties fetch paid answers that did not arrive, publish bought opinions once
// their question has closed, learn once it is decided, and note refunds. All are chores.
func (m *Market) Duties() []chain.Duty {
	return []chain.Duty{chain.Chore("fetch paid answers", m.collect), chain.Chore("learn from outcomes", m.learn), m.Claims.Watch()}
}

// holding notes that an answer was ordered. It is stored before any payment;
// what came of it is in the buyer's journal.
type holding struct {
	Question protocol.ID `json:"question"`
	// Seller is the offer of the time, by which the seller can still be found.
	Seller  Offer  `json:"seller"`
	Request []byte `json:"request"`
	// Seen is set once trust has been told of the payment.
	Seen bool `json:"seen,omitempty"`
	// Withheld says that the seller has failed to deliver, and not by any outage of ours.
	Withheld bool `json:"withheld,omitempty"`
	// Asked is when we last asked again for an answer that was paid for.
	Asked protocol.Time `json:"asked,omitzero"`
}

func (h holding) key() store.Key { return store.Join(h.Question[:], h.Seller.Author().Bytes()) }

func (h holding) order() payment.Order {
	return payment.Order{Seller: h.Seller.Author(), Foreign: h.Seller.Web != nil, Service: ServiceOf(h.Seller), Request: h.Request}
}

// awaited is a question whose outcome we have yet to learn from.
type awaited struct {
	Question agents.Question `json:"question"`
	// Published says that we serve the opinions that we bought on it.
	Published bool `json:"published"`
}

func (a awaited) key() store.Key { return agents.KeyByClose(a.Question) }

func (m *Market) hold(h holding, charge charge) error {
	return m.DB.Write(m.holdings.Put(h.key(), h), m.undelivered.Put(h.key(), undelivered{Holding: h, Charge: charge, Ordered: m.Follower.Now()}))
}

type receipt struct {
	ID    protocol.ID `json:"id"`
	Since uint64      `json:"since"`
}

func (m *Market) keep(h holding, purchase payment.Entry) error {
	return m.DB.Write(append(m.kept(purchase), m.undelivered.Delete(h.key()))...)
}

// kept is the changes that store a delivered purchase. A false answer is kept too: with its
// receipt, it is proof against the seller.
func (m *Market) kept(purchase payment.Entry) []store.Op {
	answer, ops := protocol.IDOf(purchase.Answer), []store.Op{m.records.Keep(purchase.Answer)}
	if purchase.Receipt != nil {
		ops = append(ops, m.records.Keep(purchase.Receipt), m.receipts.Put(answer[:], receipt{protocol.IDOf(purchase.Receipt), purchase.Since}))
	}
	return ops
}

// ReceiptFor is the receipt for an answer that we bought, or else nil, and the
// block after which we paid.
func (m *Market) ReceiptFor(answer protocol.ID) ([]byte, uint64, error) {
	row, found, err := m.receipts.Get(answer[:])
	if !found {
		return nil, 0, err
	}
	data, err := m.records.Get(row.ID)
	return data, row.Since, err
}
