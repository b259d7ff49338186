package track

import (
	"cmp"
	"context"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	// maxAnchors share one transaction.
	maxAnchors = 64
	// unsoldAfter is when an answer with no sale under way never will have one.
	unsoldAfter = 10 * time.Minute
)

// Anchoring is an answer that is to be dated on chain, once it is paid for.
type Anchoring struct {
	Anchor chain.Anchor  `json:"anchor"`
	Answer protocol.ID   `json:"answer"`
	Made   protocol.Time `json:"made"`
	// Public says that the record is then published.
	Public bool `json:"public"`
	Paid   bool `json:"paid"`
}

// Anchors is a seller's verdicts and reports that are not on chain yet.
type Anchors struct {
	Parts
	rows store.Table[Anchoring]
}

// NewAnchors takes up those in the store.
func NewAnchors(parts Parts) Anchors {
	return Anchors{parts, store.NewTable[Anchoring](parts.DB, "track/anchors")}
}

// Add is the change that has the duty see one through. Its record must be kept, if it is public.
func (a Anchors) Add(row Anchoring) store.Op { return a.rows.Put(row.Anchor.Record[:], row) }

// Duty sends one batch at a time, so those that come meanwhile share the next.
func (a Anchors) Duty() chain.Duty {
	var sent chain.Intent
	return chain.Duty{Name: "anchor verdicts and reports", Due: func(ctx context.Context, tick chain.Tick) ([]chain.Call, error) {
		paid, err := a.paid(tick.Head.Time)
		if err != nil || len(paid) == 0 || a.Sender.Queued(sent) {
			return nil, err
		}
		tick = a.Follower.Tick() // read after the queue, so it has any transaction that has left that
		times, err := a.Client.Anchored(ctx, tick.Confirmed, a.Sender.Address(), paid...)
		var due []chain.Anchor
		var done []store.Op
		for i, at := range times {
			if at != 0 {
				done = append(done, a.rows.Delete(paid[i].Record[:]))
			} else if len(due) < maxAnchors {
				due = append(due, paid[i])
			}
		}
		if err = cmp.Or(err, a.DB.Write(done...)); len(due) == 0 {
			return nil, err
		}
		call := a.Client.Contracts.Anchor(due...)
		sent = call.Intent
		return []chain.Call{call}, err
	}}
}

// paid also publishes those that are newly so, and drops those that never will be.
func (a Anchors) paid(now protocol.Time) (paid []chain.Anchor, _ error) {
	rows, err := a.rows.All()
	var ops []store.Op
	for _, row := range rows {
		if !row.Paid {
			receipts, pending, failure := a.Sales(row.Answer)
			switch err = cmp.Or(err, failure); {
			case len(receipts) > 0:
				row.Paid = true
				if ops = append(ops, a.Add(row)); row.Public {
					ops = append(ops, store.NewRecords(a.DB).Publish(row.Anchor.Record)...)
				}
			case failure == nil && !pending && now.Sub(row.Made) > unsoldAfter:
				ops = append(ops, a.rows.Delete(row.Anchor.Record[:]))
			}
		}
		if row.Paid {
			paid = append(paid, row.Anchor)
		}
	}
	return paid, cmp.Or(err, a.DB.Write(ops...))
}
