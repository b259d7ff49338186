package market

import (
	"context"
	"errors"
	"time"

	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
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
	row.For = min(max(2*row.For, firstRest), longestRest)
	row.Until = m.Follower.Now().Add(row.For)
	return m.DB.Write(m.resting.Put(seller[:], row))
}

// isSellers reports whether a failure came from the seller's end.
func isSellers(err error) bool {
	return isSigned(err) || (!isEarly(err) &&
		(errors.Is(err, payment.ErrSellerUnreachable) || errors.Is(err, payment.ErrBadReply) || errors.As(err, new(payment.Refusal))))
}

func (m *Market) isResting(seller Offer) bool {
	row, _, _ := m.resting.Get(seller.Author().Bytes()) // one that cannot be read is only tried sooner
	return m.Follower.Now() < row.Until
}
