package track

import (
	"cmp"
	"context"
	"errors"

	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

var errGasSpent = errors.New("gas has taken half of per_day, so they wait")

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
// Anyone can seal, so it waits while gas has taken half of the day's budget.
func Sweep(client *chain.Client, db *store.DB, budget func() (trust.Budget, chain.GasCosts, error)) chain.Duty {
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
			if standing.Scorable() && !standing.Openable && len(calls) < maxPerBlock {
				calls = append(calls, client.Contracts.ScoreStranger(ref))
			}
			return nil
		})
		if len(calls) == 0 {
			return nil, err
		}
		day, gas, unread := budget()
		if unread != nil || gas.Total() >= day.PerDay/2 {
			return nil, cmp.Or(unread, errGasSpent)
		}
		return calls, err
	}
	return chain.Duty{Name: "score abandoned seals", Due: due}
}
