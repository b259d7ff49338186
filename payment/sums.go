package payment

import (
	"cmp"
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
// to its day's and its hour's sums also ends that, so it counts once through any crash.
type ended struct {
	key  store.Key
	time protocol.Time
	sum  Sum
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
	days, hours := map[string]Sum{}, map[string]Sum{}
	for _, e := range batch {
		if ops = append(ops, j.open.Delete(e.key)); e.sum.State == Paid {
			day, hour := string(e.sum.key()), string(store.Hour(e.time))
			days[day], hours[hour] = e.sum.plus(days[day]), hours[hour].plus(e.sum)
		}
	}
	byDay, first := added(j.sums, days)
	byHour, second := added(j.hours, hours)
	return slices.Concat(ops, byDay, byHour), cmp.Or(first, second)
}

func added(table store.Table[Sum], more map[string]Sum) (ops []store.Op, _ error) {
	for key, sum := range more {
		before, _, err := table.Get(store.Key(key))
		if err != nil {
			return nil, err
		}
		ops = append(ops, table.Put(store.Key(key), sum.plus(before)))
	}
	return ops, nil
}

// unsummed visits the entries that are in no sum yet. It needs j.summing.
func (j *journal) unsummed(visit func(protocol.Time, Sum)) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for _, e := range j.ended {
		visit(e.time, e.sum)
	}
	for _, entry := range j.live {
		visit(entry.Time, entry.Sum())
	}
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
	j.unsummed(func(_ protocol.Time, sum Sum) { sums = append(sums, sum) })
	return slices.DeleteFunc(sums, func(s Sum) bool { return s.State == Unpaid || s.Day < from }), err
}

// PaidSince counts and adds up the paid ones from some time on. It reads single entries only of the first hour.
func (b Book) PaidSince(from protocol.Time) (paid Sum, _ error) {
	j, whole := b.journal, max(from-from%protocol.Time(time.Hour/time.Second), 0).Add(time.Hour)
	count := func(sum Sum) {
		if sum.State == Paid {
			paid = paid.plus(sum)
		}
	}
	early := j.entries.Each(store.Range{From: store.Number(max(from, 0)), Before: store.Number(whole)}, func(e Entry) { count(e.Sum()) })
	j.summing.Lock()
	defer j.summing.Unlock()
	j.unsummed(func(at protocol.Time, sum Sum) {
		if at >= whole {
			count(sum)
		}
	})
	err := j.hours.Each(store.Range{From: store.Hour(whole)}, func(sum Sum) { paid = paid.plus(sum) })
	return paid, cmp.Or(early, err)
}
