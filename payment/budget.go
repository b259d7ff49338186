package payment

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const day = 24 * time.Hour

var (
	// ErrPaymentCap means that a price is above the cap on one payment.
	ErrPaymentCap = errors.New("above the cap per payment")
	// ErrDailyCap means that a payment would pass the cap on a day's payments.
	ErrDailyCap = errors.New("above the cap per day")
	// ErrMaxPrice means that a price is above what the order allows.
	ErrMaxPrice = errors.New("above the most that was allowed")
)

// Caps bounds what a buyer signs.
type Caps struct {
	PerPayment protocol.Money `json:"per_payment"`
	// PerDay holds for any 24 hours of chain time.
	PerDay protocol.Money `json:"per_day"`
	// Overhead, if set, is what else counts against PerDay now.
	Overhead func() (protocol.Money, error) `json:"-"`
}

// budget counts a payment from before it is signed until it proves unpaid, or
// else is both paid and a day old. It is rebuilt from the journal.
type budget struct {
	caps Caps

	mu      sync.Mutex
	counted protocol.Money
	paid    []spend // the final part of counted, roughly oldest first
}

type spend struct {
	time   protocol.Time
	amount protocol.Money
}

func loadBudget(caps Caps, purchases *journal, now protocol.Time) (*budget, error) {
	b := &budget{caps: caps}
	open, err := purchases.unfinished()
	if err != nil {
		return nil, err
	}
	for _, entry := range open {
		b.counted += entry.Amount
	}
	recent, err := purchases.entries.List(store.Range{From: store.Number(now.Add(-day))})
	for _, entry := range recent {
		if entry.Final {
			b.counted += entry.Amount
			b.conclude(entry)
		}
	}
	return b, err
}

// reserve counts an amount, if the caps allow it.
func (b *budget) reserve(amount protocol.Money, now protocol.Time) (err error) {
	var overhead protocol.Money
	if b.caps.Overhead != nil {
		if overhead, err = b.caps.Overhead(); err != nil {
			return err
		}
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.expire(now)
	if amount > b.caps.PerPayment {
		return fmt.Errorf("the price of %s is %w, %s", amount, ErrPaymentCap, b.caps.PerPayment)
	}
	if b.counted+overhead+amount > b.caps.PerDay {
		return fmt.Errorf("paying %s on top of the last 24 hours' %s would be %w, %s", amount, b.counted+overhead, ErrDailyCap, b.caps.PerDay)
	}
	b.counted += amount
	return nil
}

// release takes back a reserved amount that can never be paid.
func (b *budget) release(amount protocol.Money) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.counted -= amount
}

// conclude hears of a reserved payment's new state.
func (b *budget) conclude(entry Entry) {
	if !entry.Final {
		return
	}
	if entry.State == Unpaid {
		b.release(entry.Amount)
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.paid = append(b.paid, spend{entry.Time, entry.Amount})
}

func (b *budget) spent(now protocol.Time) protocol.Money {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.expire(now)
	return b.counted
}

// since is when the oldest payment that still counts was made, or else now.
func (b *budget) since(now protocol.Time) protocol.Time {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.expire(now); len(b.paid) > 0 {
		return b.paid[0].time
	}
	return now
}

func (b *budget) expire(now protocol.Time) {
	for len(b.paid) > 0 && now.Sub(b.paid[0].time) >= day {
		b.counted -= b.paid[0].amount
		b.paid = b.paid[1:]
	}
}
