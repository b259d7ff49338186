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
	ErrDailyCap  = errors.New("above the cap per day")
	errLockedCap = errors.New("the deposit would pass the cap on locked funds")
	// ErrMaxPrice means that a price is above what the order allows.
	ErrMaxPrice = errors.New("above the most that was allowed")
)

// Caps bounds what a buyer signs.
type Caps struct {
	PerPayment protocol.Money `json:"per_payment"`
	// PerDay holds for any 24 hours of chain time.
	PerDay protocol.Money `json:"per_day"`
	// Locked bounds what waits in channels. That counts against PerDay too.
	Locked protocol.Money `json:"locked"`
	// Overhead, if set, is what else counts against PerDay now.
	Overhead func() (protocol.Money, error) `json:"-"`
}

// budget counts a payment from before it is signed until it proves unpaid, or
// else is both paid and a day old. It is rebuilt from the journal.
type budget struct {
	caps   Caps
	locked func() protocol.Money

	mu      sync.Mutex
	counted protocol.Money
	paid    []spend // the final part of counted, by the second, oldest first
}

type spend struct {
	time   protocol.Time
	amount protocol.Money
}

func loadBudget(caps Caps, locked func() protocol.Money, purchases *journal, now protocol.Time) (*budget, error) {
	b := &budget{caps: caps, locked: locked}
	for _, entry := range purchases.unfinished() {
		b.counted += entry.Amount
	}
	return b, purchases.entries.Each(store.Range{From: store.Number(now.Add(-day))}, func(entry Entry) {
		if entry.Final {
			b.add(entry)
		}
	})
}

// add counts a final payment that was never reserved.
func (b *budget) add(entry Entry) {
	b.mu.Lock()
	b.counted += entry.Amount + entry.Discount
	b.mu.Unlock()
	b.conclude(entry)
}

func (b *budget) overhead() (protocol.Money, error) {
	if b.caps.Overhead == nil {
		return 0, nil
	}
	return b.caps.Overhead()
}

// room is how much more could be locked now.
func (b *budget) room(now protocol.Time) (protocol.Money, error) {
	overhead, err := b.overhead()
	return max(min(b.caps.Locked, b.caps.PerDay-b.spent(now)-overhead)-b.locked(), 0), err
}

// reserve counts a draft's amount, if the caps allow it. The funds that a
// draft locks are among those that b.locked gives, from before this is called.
func (b *budget) reserve(draft Draft, now protocol.Time) error {
	overhead, err := b.overhead()
	if err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.expire(now)
	locked, more := b.locked(), draft.Amount
	if draft.Prepaid {
		more = 0
	}
	switch used := b.counted + overhead + locked; {
	case draft.Amount > b.caps.PerPayment:
		return fmt.Errorf("the price of %s is %w, %s", draft.Amount, ErrPaymentCap, b.caps.PerPayment)
	case used+more > b.caps.PerDay:
		return fmt.Errorf("paying %s on top of the last 24 hours' %s would be %w, %s", draft.Amount, used, ErrDailyCap, b.caps.PerDay)
	case draft.Deposits && locked > b.caps.Locked:
		return errLockedCap
	}
	b.counted += draft.Amount
	return nil
}

// release takes back a reserved amount that can never be paid.
func (b *budget) release(amount protocol.Money) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.counted -= amount
}

// conclude hears of a reserved payment's new state. What was signed for counts, as the seller could yet claim it all.
func (b *budget) conclude(entry Entry) {
	if !entry.Final {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	switch signed, last := entry.Amount+entry.Discount, len(b.paid)-1; {
	case entry.State == Unpaid:
		b.counted -= signed
	case last >= 0 && b.paid[last].time >= entry.Time:
		b.paid[last].amount += signed
	default:
		b.paid = append(b.paid, spend{entry.Time, signed})
	}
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
