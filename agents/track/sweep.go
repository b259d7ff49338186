package track

import (
	"context"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

func swept(db *store.DB) store.Table[chain.SealRef] {
	return store.NewTable[chain.SealRef](db, "track/sweep")
}

// WatchSeals is the chore that tells Sweep of the seals on a publisher's questions.
func WatchSeals(client *chain.Client, db *store.DB, publisher protocol.Address) chain.Duty {
	return client.WatchSeals(db, publisher, func(ref chain.SealRef) store.Op { return swept(db).Put(ref.Key(), ref) })
}

// Unswept is the seals that Sweep has yet to see the end of.
func Unswept(db *store.DB) ([]chain.SealRef, error) { return swept(db).All() }

// Sweep is a publisher's duty to score the seals on its questions that their
// makers left unscored. Without it, a bad forecast could stay off the record.
func Sweep(client *chain.Client, db *store.DB) chain.Duty {
	seals := swept(db)
	due := func(ctx context.Context, tick chain.Tick) (calls []chain.Call, err error) {
		refs, err := seals.All()
		if err != nil {
			return nil, err
		}
		itself := func(ref chain.SealRef) chain.SealRef { return ref }
		err = eachSeal(ctx, client, tick, refs, itself, func(ref chain.SealRef, standing, confirmed chain.Standing) error {
			if confirmed.Finished() {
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
	return chain.Duty{Name: "score abandoned seals", Due: due}
}
