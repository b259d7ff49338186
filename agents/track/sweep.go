package track

import (
	"context"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Sweep is a publisher's duties to score the seals on its questions that their
// makers left unscored. Without them, a bad forecast could stay off the record.
func Sweep(client *chain.Client, db *store.DB, publisher protocol.Address) []chain.Duty {
	seals := store.NewTable[chain.SealRef](db, "track/sweep")
	due := func(ctx context.Context, tick chain.Tick) (calls []chain.Call, err error) {
		refs, err := seals.All()
		if err != nil {
			return nil, err
		}
		itself := func(ref chain.SealRef) chain.SealRef { return ref }
		err = eachSeal(ctx, client, tick, refs, itself, func(ref chain.SealRef, standing chain.Standing, finished bool) error {
			if finished {
				return db.Write(seals.Delete(ref.Key()))
			}
			// While the seal can be opened, the gas is its maker's to spend.
			if standing.Scorable() && !standing.Openable {
				calls = append(calls, client.Contracts.Score(ref))
			}
			return nil
		})
		return calls, err
	}
	return []chain.Duty{
		client.WatchSeals(db, publisher, func(ref chain.SealRef) store.Op { return seals.Put(ref.Key(), ref) }),
		{Name: "score abandoned seals", Due: due},
	}
}
