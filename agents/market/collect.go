package market

import (
	"cmp"
	"context"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// fetchTimeout is ample for a seller that has the answer in its journal.
const fetchTimeout = 5 * time.Second

// undelivered is a holding whose answer is not kept yet.
type undelivered struct {
	Holding holding       `json:"holding"`
	RetryAt protocol.Time `json:"retry_at"`
}

// collect fetches answers that were paid for and lost, by a dropped reply or
// an interrupted command. It waits twice as long after each try.
func (m *Market) collect(ctx context.Context, tick chain.Tick) error {
	rows, err := m.undelivered.All()
	for _, row := range rows {
		if now := tick.Head.Time; row.RetryAt <= now {
			purchase, failure := m.fetch(ctx, row.Holding)
			if failure == nil && purchase.Answer == nil && purchase.State == payment.Paid {
				row.RetryAt = now + max(now-purchase.Time, 1)
				failure = m.DB.Write(m.undelivered.Put(row.Holding.key(), row))
			}
			err = cmp.Or(err, failure)
		}
	}
	return err
}

// fetch gives what came of a holding, after asking again for an answer that
// was paid for. It signs nothing, and a seller's failure is no error.
func (m *Market) fetch(ctx context.Context, h holding) (payment.Entry, error) {
	purchase, _, err := m.Buyer.Find(ctx, h.order())
	if err == nil && purchase.Answer == nil && purchase.State == payment.Paid {
		ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
		defer cancel()
		if order, err := m.reach(ctx, h, 0); err == nil {
			if again, err := m.Buyer.Buy(ctx, order); err == nil {
				purchase = again.Entry
			}
		}
	}
	if purchase.Answer == nil {
		return purchase, cmp.Or(err, ctx.Err())
	}
	if pending, err := m.undelivered.Has(h.key()); !pending {
		return purchase, err
	}
	return purchase, m.keep(h, purchase)
}
