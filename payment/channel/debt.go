package channel

import (
	"cmp"
	"context"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// A seller is reminded of a debt this often, for this long.
const remindEvery, remindFor = time.Hour, 30 * 24 * time.Hour

// debt is a channel that we have left with money in it that its seller has not claimed.
// If that seller has lost our voucher, nobody but us can give it another.
type debt struct {
	Purse purse         `json:"purse"`
	Next  protocol.Time `json:"next"`
}

func (d debt) key() store.Key { return store.Join(store.Number(d.Next), d.Purse.Terms.Salt[:]) }

func (p *Payer) debts() store.Table[debt] { return store.NewCompactTable[debt](p.db, "channel/debts") }

// owe is the changes that remember any debt on a channel that is being forgotten.
func (p *Payer) owe(row *purse) []store.Op {
	if row.URL == "" || row.Chain.Claimed >= min(row.Paid, row.Chain.Balance) {
		return nil
	}
	d := debt{*row, p.Follower.Now().Add(remindEvery)}
	return []store.Op{p.debts().Put(d.key(), d)}
}

// remind shows each seller its voucher again, in a request for a refund of the nothing that is left.
func (p *Payer) remind(ctx context.Context, tick chain.Tick) error {
	due, err := p.debts().List(store.Range{Before: store.Number(tick.Head.Time + 1)})
	for _, d := range due {
		states, failure := p.Client.Channels(ctx, tick.Confirmed, p.Client.ChannelID(d.Purse.Terms))
		if failure != nil {
			return failure
		}
		ops := []store.Op{p.debts().Delete(d.key())}
		if d.Purse.Chain = states[0]; tick.Head.Time.Sub(d.Purse.Closing) < remindFor {
			if again := p.owe(&d.Purse); again != nil {
				_, failure = p.requestRefund(ctx, &d.Purse)
				ops = append(ops, again...)
			}
		}
		err = cmp.Or(err, failure, p.db.Write(ops...))
	}
	return err
}
