package market

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// A seller rests for firstRest after a failure, and twice as long after each
// further one, up to longestRest.
const firstRest, longestRest = 30 * time.Second, 30 * time.Minute

// freePasses is how many questions in a row a seller may abstain on before it rests.
const freePasses = 3

// resting is a seller that could not be bought from. That costs nothing and
// may be our own fault, so trust never hears of it; it only makes others go first.
type resting struct {
	For    time.Duration `json:"for"`
	Until  protocol.Time `json:"until"`
	Passes int           `json:"passes"`
}

// rest notes how an order went. Anyone can word an ad hoc question, so abstaining on one says nothing of a seller.
func (m *Market) rest(offer Offer, failure error) error {
	seller := offer.Author()
	refusal, _ := errors.AsType[payment.Refusal](failure)
	row, found, err := m.resting.Get(seller[:])
	switch {
	case err != nil:
		return err
	case failure == nil && found:
		return m.DB.Write(m.resting.Delete(seller[:]))
	case !isSellers(failure) || errors.Is(failure, context.Canceled) || (offer.AdHoc && refusal.Abstains()):
		return nil
	case refusal.Abstains() && row.Passes < freePasses:
		row.Passes++
		return m.DB.Write(m.resting.Put(seller[:], row))
	}
	now := m.Follower.Now()
	ops := []store.Op{m.resting.Put(seller[:], row.longer(now))}
	if isSigned(failure) && !refusal.Abstains() {
		learnt, err := m.trust.read([]protocol.Address{seller})
		all, _, unread := m.resting.Get(strangers)
		if err = cmp.Or(err, unread); err != nil {
			return err
		}
		if now > all.Until.Add(longestRest) {
			all = resting{}
		}
		if m.isStranger(learnt, offer) {
			ops = append(ops, m.resting.Put(strangers, all.longer(now)))
		}
	}
	return m.DB.Write(ops...)
}

func (r resting) longer(now protocol.Time) resting {
	r.For = min(max(2*r.For, firstRest), longestRest)
	r.Until = now.Add(r.For)
	return r
}

// strangers names a row for all of them. A name costs nothing, so when one keeps a payment they all rest.
var strangers = store.Key("strangers")

// isStranger reports whether a seller has neither delivered to us nor shown skill on chain.
func (m *Market) isStranger(learnt *trust.Map, seller Offer) bool {
	return !learnt.HasDelivered(seller.Author()) && m.skillOf(seller) == 0
}

// isSellers reports whether a failure came from the seller's end.
func isSellers(err error) bool {
	return isSigned(err) || (!isEarly(err) &&
		(errors.Is(err, payment.ErrSellerUnreachable) || errors.Is(err, payment.ErrBadReply) || errors.As(err, new(payment.Refusal))))
}

func (m *Market) isResting(seller Offer) bool { return m.rests(seller.Author().Bytes()) }

func (m *Market) rests(who store.Key) bool {
	row, _, _ := m.resting.Get(who) // one that cannot be read is only tried sooner
	return m.Follower.Now() < row.Until
}
