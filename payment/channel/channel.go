// Package channel is x402's `batch-settlement` scheme on EVM chains: one
// deposit, then a cumulative voucher a request, and no chain on a request's path.
package channel

import (
	"sync"
	"sync/atomic"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// leastPurchases is how many a deposit should cover, to be worth its gas.
const leastPurchases = 10

// scheme is what both ends share.
type scheme struct {
	payment.Parts
	db *store.DB
}

// Name implements payment.Scheme.
func (scheme) Name() protocol.Scheme { return protocol.BatchSettlement }

// kept is a stored row, whose copy in memory changes only once the disk has.
type kept[Row any] struct {
	id      chain.ChannelID
	table   store.Table[Row]
	writing sync.Mutex
	current atomic.Pointer[Row]
}

func (k *kept[Row]) init(id chain.ChannelID, table store.Table[Row], row Row) {
	k.id, k.table = id, table
	k.current.Store(&row)
}

func (k *kept[Row]) row() *Row { return k.current.Load() }

// change edits a copy of the row. No other change can start until this one is done.
func (k *kept[Row]) change(edit func(*Row)) payment.Change {
	k.writing.Lock()
	row := *k.row()
	edit(&row)
	return payment.Change{Ops: []store.Op{k.table.Put(k.id[:], row)}, Done: func(written bool) {
		if written {
			k.current.Store(&row)
		}
		k.writing.Unlock()
	}}
}

// Summary is one channel, as a wallet shows it.
type Summary struct {
	ID chain.ChannelID `json:"id"`
	// Peer is the seller, or the payer.
	Peer  protocol.Address `json:"peer"`
	Stage Stage            `json:"stage"`
	// Paid is all that vouchers have paid, and Unclaimed the part that is not the seller's on chain yet.
	Paid      protocol.Money `json:"paid"`
	Unclaimed protocol.Money `json:"unclaimed"`
	// Left is what the payer has in it still.
	Left protocol.Money `json:"left"`
	// Matures is when a withdrawal can finish, if one has started.
	Matures protocol.Time `json:"matures,omitzero"`
}

// Stage is how far a channel has come.
type Stage string

// The stages, in order.
const (
	Opening     Stage = "opening"
	Open        Stage = "open"
	Closing     Stage = "closing"
	Withdrawing Stage = "withdrawing"
)

// maturity is when a withdrawal that has started can finish.
func maturity(terms chain.Channel, state chain.ChannelState) protocol.Time {
	return state.WithdrawingSince.Add(terms.WithdrawDelay.Duration())
}

func summarise(id chain.ChannelID, terms chain.Channel, state chain.ChannelState, paid protocol.Money, closing bool) Summary {
	s := Summary{ID: id, Stage: Open, Paid: paid, Unclaimed: max(min(paid, state.Balance)-state.Claimed, 0), Left: max(state.Balance-paid, 0)}
	switch {
	case state.Withdrawing > 0:
		s.Stage, s.Matures = Withdrawing, maturity(terms, state)
	case closing:
		s.Stage = Closing
	case state.Balance == 0:
		s.Stage = Opening
	}
	return s
}
