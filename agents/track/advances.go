package track

import (
	"cmp"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Work for strangers may take one part in spentParts of a day's budget, so that the
// sealed forecasts have the rest. That which goes unpaid may take one in lostParts.
const spentParts, lostParts = 4, 20

var errLentOut = payment.NoAnswer("it has spent its share on work for strangers today, and takes no more for now")

// Advance is what a piece of work cost us before its buyer's payment was sure.
type Advance struct {
	Nonce common.Hash   `json:"nonce"`
	Time  protocol.Time `json:"time"`
	// Amount is what is lost unless the sale is paid, and Spent what evidence has taken of the budget.
	Amount protocol.Money `json:"amount"`
	Spent  protocol.Money `json:"spent"`
	// Answer is zero until there is one.
	Answer protocol.ID `json:"answer,omitzero"`
}

// Advances is a seller's of the last day.
type Advances struct {
	Parts
	perDay  protocol.Money
	rows    store.Table[Advance]
	lending sync.Mutex
}

// NewAdvances takes up those in the store.
func NewAdvances(parts Parts, perDay protocol.Money) *Advances {
	return &Advances{Parts: parts, perDay: perDay, rows: store.NewTable[Advance](parts.DB, "track/advances")}
}

// Note is the change that stores one as it now is.
func (s *Advances) Note(a Advance) store.Op { return s.rows.Put(a.Nonce[:], a) }

// Lend counts a whole price as lost until the sale is paid. A buyer can empty
// its wallet meanwhile, or be the informant that takes our money and says nothing.
func (s *Advances) Lend(price protocol.Money) (Advance, error) {
	s.lending.Lock()
	defer s.lending.Unlock()
	lent := Advance{Nonce: protocol.NewNonce(), Time: s.Follower.Now(), Amount: price, Spent: price}
	if err := s.Allowed(); err != nil {
		return lent, err
	}
	return lent, s.DB.Write(s.Note(lent))
}

// Allowed refuses another. It also settles the advances that are paid for, and drops those that no longer count.
func (s *Advances) Allowed() error {
	advances, err := s.rows.All()
	var lost, spent protocol.Money
	var ops []store.Op
	for _, a := range advances {
		if a.Amount > 0 {
			receipts, _, failure := s.Sales(a.Answer)
			if err = cmp.Or(err, failure); len(receipts) > 0 {
				a.Amount = 0
				ops = append(ops, s.Note(a))
			}
		}
		if a.Amount+a.Spent == 0 || s.Follower.Now().Sub(a.Time) >= 24*time.Hour {
			ops = append(ops, s.rows.Delete(a.Nonce[:]))
		} else {
			lost, spent = lost+a.Amount, spent+a.Spent
		}
	}
	if err = cmp.Or(err, s.DB.Write(ops...)); err == nil && (lost >= s.perDay/lostParts || spent >= s.perDay/spentParts) {
		return errLentOut
	}
	return err
}
