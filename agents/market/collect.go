package market

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	// fetchTimeout is ample for a seller that has the answer in its journal.
	fetchTimeout = 5 * time.Second
	giveUpAfter  = 7 * 24 * time.Hour
)

// undelivered is a holding whose answer is not kept yet.
type undelivered struct {
	Holding holding       `json:"holding"`
	Ordered protocol.Time `json:"ordered"`
	Charge  charge        `json:"charge"`
	RetryAt protocol.Time `json:"retry_at"`
}

// charge is what a plan counted against the pace and the allowance for one order.
type charge struct {
	Price protocol.Money `json:"price"`
	Risk  trust.Risk     `json:"risk"`
}

// refund gives back the charge for an order that cost nothing, and drops its row.
func (m *Market) refund(h holding, c charge) error {
	return m.trust.update("", nil, nil, func(learnt *trust.Map) ([]store.Op, error) {
		learnt.Refund(c.Price, c.Risk)
		return []store.Op{m.undelivered.Delete(h.key())}, nil
	})
}

// collect fetches answers that were paid for and lost, by a dropped reply or
// an interrupted command. It waits twice as long after each try. It also
// refunds the orders whose payments have proved unpaid.
func (m *Market) collect(ctx context.Context, tick chain.Tick) error {
	m.learning.Lock() // or a row that is concluded meanwhile would be written back
	defer m.learning.Unlock()
	rows, err := m.undelivered.All()
	for _, row := range rows {
		if now := tick.Head.Time; row.RetryAt <= now {
			purchase, failure := m.fetch(ctx, row.Holding)
			switch {
			case failure != nil || purchase.Answer != nil:
			case now.Sub(row.Ordered) > giveUpAfter:
				failure = m.DB.Write(m.undelivered.Delete(row.Holding.key()))
			case purchase.State == payment.Paid:
				row.RetryAt = now + max(now-purchase.Time, 1)
				failure = m.DB.Write(m.undelivered.Put(row.Holding.key(), row))
			case purchase.State == payment.Unpaid && purchase.Time >= row.Ordered:
				failure = m.refund(row.Holding, row.Charge)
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
		purchase, err = m.askAgain(ctx, h, purchase)
	}
	if purchase.Answer == nil {
		return purchase, cmp.Or(err, ctx.Err())
	}
	if pending, err := m.undelivered.Has(h.key()); !pending {
		return purchase, err
	}
	return purchase, m.keep(h, purchase)
}

func (m *Market) askAgain(ctx context.Context, h holding, paid payment.Entry) (payment.Entry, error) {
	if err := m.amend(h, func(stored *holding) { stored.Asked = m.Follower.Now() }); err != nil {
		return paid, err
	}
	asking, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	var again payment.Purchase
	order, failure := m.reach(asking, h, 0)
	if failure == nil {
		again, failure = m.Buyer.Buy(asking, order)
	}
	if failure != nil {
		return paid, m.blame(ctx, h, failure)
	}
	return again.Entry, nil
}

// blame notes that a seller has not delivered, unless the failure may be ours.
func (m *Market) blame(ctx context.Context, h holding, failure error) error {
	if m.MayBeOurs(ctx, h.Seller.Author(), failure) {
		return nil
	}
	return m.amend(h, func(stored *holding) { stored.Withheld = true })
}

// MayBeOurs reports whether an order may have failed by an outage of our own, and so says nothing of its seller.
func (m *Market) MayBeOurs(ctx context.Context, seller protocol.Address, failure error) bool {
	switch {
	case errors.Is(failure, payment.ErrPutOff): // it used up our patience
		return false
	case ctx.Err() != nil || errors.Is(failure, chain.ErrUnreachable) || errors.Is(failure, store.ErrFull):
		return true
	}
	replied := errors.As(failure, new(payment.Refusal)) || errors.Is(failure, payment.ErrBadReply) || errors.Is(failure, errFalseAnswer)
	return !replied && !m.Swarm.Online(ctx, seller)
}

// amend changes a holding, unless it has been learnt from.
func (m *Market) amend(h holding, change func(*holding)) error {
	m.trust.writing.Lock() // as see and conclude write it under that
	defer m.trust.writing.Unlock()
	stored, held, err := m.holdings.Get(h.key())
	if !held {
		return err
	}
	change(&stored)
	return m.DB.Write(m.holdings.Put(h.key(), stored))
}
