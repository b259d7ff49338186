package track

import (
	"cmp"
	"sync/atomic"
	"time"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// MoveKind is why a stake moved money.
type MoveKind string

// A forfeit is what our own stake lost, and a refund what another's paid us; a bond is a stake too. The others are a job's fee, paid and taken.
const (
	Forfeit MoveKind = "forfeit"
	Refund  MoveKind = "refund"
	Fee     MoveKind = "fee"
	Earning MoveKind = "earning"
)

// Move is one line of the ledger.
type Move struct {
	Kind   MoveKind       `json:"kind"`
	Time   protocol.Time  `json:"time"`
	Amount protocol.Money `json:"amount"`
	// Agent staked on Record or, in a Job, is the other side of that promise.
	Agent    protocol.Address `json:"agent"`
	Question protocol.ID      `json:"question"`
	Record   protocol.ID      `json:"record"`
	Job      bool             `json:"job,omitempty"`
}

// Stakes is a node's accounts of them. It needs no key, and all copies on one store agree.
type Stakes struct {
	now   func() protocol.Time
	held  store.Table[protocol.Money] // by question
	moves store.Table[Move]           // by time
	last  *atomic.Pointer[knownCosts]
}

// NewStakes opens the accounts in db. now is chain time.
func NewStakes(db *store.DB, now func() protocol.Time) Stakes {
	return Stakes{now, store.NewTable[protocol.Money](db, "track/staked"), store.NewTable[Move](db, "track/moves"), new(atomic.Pointer[knownCosts])}
}

// Hold is the change that counts some money as staked on a question, or as in a job.
func (s Stakes) Hold(question protocol.ID, amount protocol.Money) store.Op {
	if amount == 0 {
		return s.held.Delete(question[:])
	}
	return s.held.Put(question[:], amount)
}

// note replaces any move of the same time, question and agent.
func (s Stakes) note(kind MoveKind, at protocol.Time, amount protocol.Money, on protocol.Opening) store.Op {
	return s.moves.Put(store.Join(store.Number(at), on.Question[:], on.Author[:]), Move{kind, at, amount, on.Author, on.Question, on.Record, false})
}

// Note is the change that stores a move of a job's.
func (s Stakes) Note(move Move) store.Op {
	return s.moves.Put(store.Join(store.Number(move.Time), move.Record[:], []byte(move.Kind)), move)
}

// Moves visits some. Each key starts with its move's time.
func (s Stakes) Moves(r store.Range, visit func(store.Key, Move)) error {
	return s.moves.Scan(r, visit)
}

// StakeCosts is stakes as a budget counts them.
type StakeCosts struct {
	// Staked is ours, and in a contract or on its way there. It has bonds, and fees in escrow.
	Staked protocol.Money `json:"staked"`
	// The rest are of the last day. Fees and Earnings are jobs'.
	Forfeited protocol.Money `json:"forfeited"`
	Refunded  protocol.Money `json:"refunded"`
	Fees      protocol.Money `json:"fees"`
	Earnings  protocol.Money `json:"earnings"`
}

// Total is all that counts against a budget.
func (c StakeCosts) Total() protocol.Money { return c.Staked + c.Forfeited + c.Fees }

type knownCosts struct {
	StakeCosts
	at     protocol.Time
	tables store.Revision
}

// Costs is asked for at every purchase, so it is kept until it could have changed.
func (s Stakes) Costs() (StakeCosts, error) {
	fresh := knownCosts{at: s.now(), tables: s.held.Revision() + s.moves.Revision()}
	if known := s.last.Load(); known != nil && known.at == fresh.at && known.tables == fresh.tables {
		return known.StakeCosts, nil
	}
	sums := map[MoveKind]*protocol.Money{Forfeit: &fresh.Forfeited, Refund: &fresh.Refunded, Fee: &fresh.Fees, Earning: &fresh.Earnings}
	err := cmp.Or(
		s.held.Each(store.Range{}, func(amount protocol.Money) { fresh.Staked += amount }),
		s.moves.Each(store.Range{From: store.Number(max(fresh.at.Add(-24*time.Hour), 0))}, func(move Move) { *sums[move.Kind] += move.Amount }))
	if err == nil {
		s.last.Store(new(fresh))
	}
	return fresh.StakeCosts, err
}
