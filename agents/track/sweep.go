package track

import (
	"cmp"
	"context"
	"maps"
	"time"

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

// SweptPerDay bounds what strangers can cost a publisher, as anyone can seal.
const SweptPerDay = 500

// Sweep is a publisher's duty to score the seals on its questions that their makers left
// unscored, and so many a day at most. Without it, a bad forecast could stay off the record.
func Sweep(client *chain.Client, db *store.DB, perDay int) chain.Duty {
	seals, begun := swept(db), map[chain.SealRef]protocol.Time{}
	due := func(ctx context.Context, tick chain.Tick) (calls []chain.Call, err error) {
		refs, err := seals.All()
		if err != nil {
			return nil, err
		}
		maps.DeleteFunc(begun, func(_ chain.SealRef, at protocol.Time) bool { return tick.Head.Time.Sub(at) >= 24*time.Hour })
		itself := func(ref chain.SealRef) chain.SealRef { return ref }
		err = eachSeal(ctx, client, tick, refs, itself, func(ref chain.SealRef, standing, confirmed chain.Standing) error {
			if confirmed.Finished() {
				return db.Write(seals.Delete(ref.Key()))
			}
			// While the seal can be opened, the gas is its maker's to spend.
			if standing.Scorable() && !standing.Openable && len(calls) < maxPerBlock && (begun[ref] != 0 || len(begun) < perDay) {
				begun[ref], calls = cmp.Or(begun[ref], tick.Head.Time), append(calls, client.Contracts.ScoreStranger(ref))
			}
			return nil
		})
		return calls, err
	}
	return chain.Duty{Name: "score abandoned seals", Due: due}
}
