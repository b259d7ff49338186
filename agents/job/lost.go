package job

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Recover is the duties of a node whose store lacks what its key did in some past blocks. They
// bring home what money they can of its jobs from then. What would open those is lost.
func (b *Book) Recover(since protocol.Time, blocks uint64) []chain.Duty {
	bonds, escrows := store.NewTable[chain.JobTerms](b.DB, "job/lost"), store.NewTable[chain.EscrowID](b.DB, "job/lost/escrows")
	watches := b.Client.WatchJobsOf(b.DB, b.Self, since, blocks,
		func(terms chain.JobTerms) store.Op { return bonds.Put(terms.Record[:], terms) },
		func(id chain.EscrowID) store.Op { return escrows.Put(store.Number(id), id) })
	return append(watches, chain.Duty{Name: "finish jobs that the store lacks", Due: func(ctx context.Context, tick chain.Tick) ([]chain.Call, error) {
		first, err := eachLost(b.DB, bonds, func(terms chain.JobTerms) store.Key { return terms.Record[:] },
			func(terms chain.JobTerms) ([]chain.Call, bool, error) { return b.lostBond(ctx, tick, terms) })
		second, failure := eachLost(b.DB, escrows, store.Number,
			func(id chain.EscrowID) ([]chain.Call, bool, error) { return b.lostEscrow(ctx, tick, id) })
		return slices.Concat(first, second), cmp.Or(err, failure)
	}})
}

func eachLost[Row any](db *store.DB, table store.Table[Row], keyOf func(Row) store.Key, due func(Row) ([]chain.Call, bool, error)) (calls []chain.Call, _ error) {
	rows, err := table.All()
	for _, row := range rows {
		more, over, failure := due(row)
		if failure == nil && over {
			failure = db.Write(table.Delete(keyOf(row)))
		}
		calls, err = append(calls, more...), cmp.Or(err, failure)
	}
	return calls, err
}

func (b *Book) lostBond(ctx context.Context, tick chain.Tick, terms chain.JobTerms) (_ []chain.Call, over bool, _ error) {
	if _, err := b.Get(terms.Record); !errors.Is(err, ErrUnknown) {
		return nil, true, err
	}
	v := view{on: b.Client.Contracts.JobOn(terms), tick: tick}
	var err error
	if v.head, err = b.Client.JobStanding(ctx, tick.Confirmed, v.on, 0); !isUsable(err) {
		return nil, false, err
	}
	calls := slices.Concat(b.paying(ctx, v), b.dividing(v))
	return calls, v.head.Stage >= chain.Scored && !v.head.Escrow.Holds() && len(calls) == 0, err
}

// lostEscrow is for a fee that was never bonded on, as only a bond logs the terms that would cancel it sooner.
func (b *Book) lostEscrow(ctx context.Context, tick chain.Tick, id chain.EscrowID) (_ []chain.Call, over bool, _ error) {
	escrow, err := b.Client.Escrow(ctx, tick.Confirmed, chain.Job{}, id)
	expired := tick.Confirmed.Time >= escrow.Expires
	if escrow.Holds() && expired {
		return []chain.Call{b.Client.Contracts.ClaimRefund(id)}, false, err
	}
	return nil, expired || escrow.Status >= chain.Completed, err
}
