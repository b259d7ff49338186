package payment

import (
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// sumsPerWrite keeps one write small.
const sumsPerWrite = 1000

// Sum is some payments of one day, in UTC, with one peer, and through one channel or none.
type Sum struct {
	Day      protocol.Time    `json:"day"`
	Peer     protocol.Address `json:"peer"`
	Channel  common.Hash      `json:"channel"`
	State    State            `json:"state"`
	Payments int              `json:"payments"`
	Amount   protocol.Money   `json:"amount"`
	// Highest is the largest total of their vouchers.
	Highest protocol.Money `json:"highest"`
}

// DayOf is when a time's day began.
func DayOf(t protocol.Time) protocol.Time { return t - t%protocol.Time(day/time.Second) }

// Sum is the entry, as one of its own.
func (e Entry) Sum() Sum {
	sum := Sum{Day: DayOf(e.Time), Peer: e.Peer, State: e.State, Payments: 1, Amount: e.Amount, Highest: e.Voucher.Total}
	if e.Scheme == protocol.BatchSettlement {
		sum.Channel = e.Nonce
	}
	return sum
}

func (s Sum) key() store.Key { return store.Join(store.Number(s.Day), s.Peer[:], s.Channel[:]) }

func (s Sum) plus(other Sum) Sum {
	s.Payments, s.Amount, s.Highest = s.Payments+other.Payments, s.Amount+other.Amount, max(s.Highest, other.Highest)
	return s
}

// ended is a final entry that is still listed as open. The write that adds it
// to its day's sum also ends that, so it counts once through any crash.
type ended struct {
	key store.Key
	sum Sum
}

// addUp does so for all that there are, off the path of any purchase.
func (j *journal) addUp() error {
	j.summing.Lock()
	defer j.summing.Unlock()
	j.mu.Lock()
	due := j.ended
	j.mu.Unlock()
	for batch := range slices.Chunk(due, sumsPerWrite) {
		ops, err := j.summed(batch)
		if err == nil {
			err = j.db.Note(ops...)
		}
		if err != nil {
			return err
		}
		j.mu.Lock()
		j.ended = j.ended[len(batch):]
		j.mu.Unlock()
	}
	return nil
}

func (j *journal) summed(batch []ended) (ops []store.Op, _ error) {
	paid := map[string]Sum{}
	for _, e := range batch {
		if ops = append(ops, j.open.Delete(e.key)); e.sum.State == Paid {
			key := string(e.sum.key())
			paid[key] = e.sum.plus(paid[key])
		}
	}
	for key, sum := range paid {
		before, _, err := j.sums.Get(store.Key(key))
		if err != nil {
			return nil, err
		}
		ops = append(ops, j.sums.Put(store.Key(key), sum.plus(before)))
	}
	return ops, nil
}

// reopen lists every entry as open if none has been added up, as in a store that kept no sums.
func (j *journal) reopen() error {
	if some, err := j.sums.List(store.Range{Limit: 1}); len(some) > 0 || err != nil {
		return err
	}
	var ops []store.Op
	if err := j.entries.Each(store.Range{}, func(e Entry) { ops = append(ops, j.open.Put(e.key(), e.key())) }); err != nil {
		return err
	}
	for batch := range slices.Chunk(ops, sumsPerWrite) {
		if err := j.db.Note(batch...); err != nil {
			return err
		}
	}
	return nil
}

// Sums covers each payment from some day on that has not proved unpaid, without reading them all.
func (b Book) Sums(from protocol.Time) ([]Sum, error) {
	j := b.journal
	j.summing.Lock()
	defer j.summing.Unlock()
	sums, err := j.sums.List(store.Range{From: store.Number(from)})
	j.mu.Lock()
	defer j.mu.Unlock()
	for _, e := range j.ended {
		sums = append(sums, e.sum)
	}
	for _, entry := range j.live {
		sums = append(sums, entry.Sum())
	}
	return slices.DeleteFunc(sums, func(s Sum) bool { return s.State == Unpaid || s.Day < from }), err
}
