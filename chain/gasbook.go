package chain

import (
	"math/big"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// GasBook is one key's accounts of gas: spent, in flight, and set aside. It
// needs no key, and all copies on one store agree.
type GasBook struct {
	follower *Follower
	queue    store.Table[queued]
	spent    store.Table[Wei]         // by hour, and under everSpent
	aside    store.Table[uint64]      // units of gas, by what they are for
	sent     store.Table[Transaction] // by time and nonce
	total    *atomic.Pointer[knownTotal]
}

// NewGasBook opens the accounts in db.
func NewGasBook(db *store.DB, follower *Follower) GasBook {
	return GasBook{
		follower, store.NewTable[queued](db, "chain/queue"), store.NewTable[Wei](db, "chain/gas"), store.NewTable[uint64](db, "chain/aside"),
		store.NewTable[Transaction](db, "chain/sent"), new(atomic.Pointer[knownTotal]),
	}
}

// Transaction is one of ours whose nonce a confirmed block has used.
type Transaction struct {
	// Time is when it was seen to be confirmed. Hash is missing if there was no receipt for it.
	Time     protocol.Time  `json:"time"`
	Hash     common.Hash    `json:"hash"`
	Intents  []Intent       `json:"intents"`
	Cost     protocol.Money `json:"cost"`
	Reverted bool           `json:"reverted,omitempty"`
}

// Transactions visits some. Each key starts with its time.
func (g GasBook) Transactions(r store.Range, visit func(store.Key, Transaction)) error {
	return g.sent.Scan(r, visit)
}

// SetAside is the change that keeps some gas, for the steps that are left of one seal, from all other use.
func (g GasBook) SetAside(seal SealRef, gas uint64) store.Op { return g.aside.Put(seal.Key(), gas) }

// Release is the change that frees it.
func (g GasBook) Release(seal SealRef) store.Op { return g.aside.Delete(seal.Key()) }

// SetAsideToWithdraw is the change that keeps gas for leaving one channel unaided.
func (g GasBook) SetAsideToWithdraw(id ChannelID) store.Op { return g.aside.Put(id[:], WithdrawalGas) }

// ReleaseWithdrawal is the change that frees it.
func (g GasBook) ReleaseWithdrawal(id ChannelID) store.Op { return g.aside.Delete(id[:]) }

// everSpent sorts before every hour.
var everSpent = store.Key{0}

// spend is the changes that count a cost. Only the sender calls it, one at a time.
func (g GasBook) spend(cost Wei, now protocol.Time) (ops []store.Op, err error) {
	for _, key := range []store.Key{store.Hour(now), everSpent} {
		before, _, err := g.spent.Get(key)
		if err != nil {
			return nil, err
		}
		ops = append(ops, g.spent.Put(key, before.plus(cost)))
	}
	return ops, nil
}

// inFlight is the most that queued transactions could cost, from some nonce on.
func (g GasBook) inFlight(from uint64) (sum Wei, err error) {
	queue, err := g.queue.List(store.Range{From: store.Number(from)})
	for _, row := range queue {
		sum = sum.plus(Wei{*row.Tx.Cost()})
	}
	return sum, err
}

// committed is that, and the most that what gas is set aside for could cost.
func (g GasBook) committed(bid fees) (Wei, error) {
	sum, err := g.inFlight(0)
	if err != nil {
		return sum, err
	}
	aside, err := g.aside.All()
	for _, gas := range aside {
		sum = sum.plus(bid.cost(gas))
	}
	return sum, err
}

// GasCosts is gas as a budget counts it.
type GasCosts struct {
	// Spent is of the last day, and of the rest of the hour in which that began.
	Spent protocol.Money `json:"spent"`
	Ever  protocol.Money `json:"-"`
	// SetAside is for opening seals, for leaving channels, and for transactions on their way.
	SetAside protocol.Money `json:"set_aside"`
	// PerForecast is what one more would add to the two.
	PerForecast protocol.Money `json:"per_forecast"`
}

// Total is all that counts against a budget.
func (c GasCosts) Total() protocol.Money { return c.Spent + c.SetAside }

// Costs values the accounts at the latest fees seen.
func (g GasBook) Costs() (GasCosts, error) {
	client, head := g.follower.client, g.follower.Tick().Head
	if head.BaseFee == nil { // the chain has not been seen
		return GasCosts{}, nil
	}
	hours, err := g.spent.List(store.Range{From: store.Hour(head.Time.Add(-24 * time.Hour))})
	if err != nil {
		return GasCosts{}, err
	}
	var spent Wei
	for _, cost := range hours {
		spent = spent.plus(cost)
	}
	ever, _, err := g.spent.Get(everSpent)
	if err != nil {
		return GasCosts{}, err
	}
	bid := bidding(client.tip.Load(), head)
	committed, err := g.committed(bid)
	price := client.CoinPrice
	return GasCosts{spent.Worth(price), ever.Worth(price), committed.Worth(price), bid.cost(SealingGas + OpeningGas).Worth(price)}, err
}

// Worth is the most that some gas would cost, at the latest fees seen.
func (g GasBook) Worth(gas uint64) protocol.Money {
	client := g.follower.client
	return bidding(client.tip.Load(), g.follower.Tick().Head).cost(gas).Worth(client.CoinPrice)
}

// totalInputs is all that a total depends on.
type totalInputs struct {
	head   common.Hash
	tip    *big.Int
	tables store.Revision
}

type knownTotal struct {
	totalInputs
	total protocol.Money
}

// Total is that of Costs. Every purchase asks, so it is kept until it could have changed.
func (g GasBook) Total() (protocol.Money, error) {
	inputs := totalInputs{g.follower.Tick().Head.Hash, g.follower.client.tip.Load(), g.queue.Revision() + g.spent.Revision() + g.aside.Revision()}
	if known := g.total.Load(); known != nil && known.totalInputs == inputs {
		return known.total, nil
	}
	costs, err := g.Costs()
	if err == nil {
		g.total.Store(&knownTotal{inputs, costs.Total()})
	}
	return costs.Total(), err
}
