package llm

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Tokens counts what a model reads and writes.
type Tokens int64

// ErrCap means that a request could pass the cap on a day's tokens.
var ErrCap = errors.New("the cap on the day's tokens leaves no room for the request")

// Meter counts tokens by the hour, also across restarts.
type Meter struct {
	db    *store.DB
	now   func() protocol.Time
	hours store.Table[Tokens]
	mu    sync.Mutex
}

// NewMeter takes up the counts in db.
func NewMeter(db *store.DB, now func() protocol.Time) *Meter {
	return &Meter{db: db, now: now, hours: store.NewTable[Tokens](db, "llm/tokens")}
}

// Used is the last day's, and the rest of the hour's in which that began.
func (m *Meter) Used() (sum Tokens, err error) {
	err = m.hours.Each(store.Range{From: store.Hour(m.now().Add(-24 * time.Hour))}, func(used Tokens) { sum += used })
	return sum, err
}

// reserve counts tokens before they are used, so that neither a crash nor
// requests side by side can pass most. settle puts the true count in their place.
func (m *Meter) reserve(tokens, most Tokens) (settle func(used Tokens) error, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if used, err := m.Used(); err != nil || used+tokens > most {
		return nil, cmp.Or(err, ErrCap)
	}
	hour := store.Hour(m.now())
	return func(used Tokens) error {
		m.mu.Lock()
		defer m.mu.Unlock()
		return m.add(hour, used-tokens)
	}, m.add(hour, tokens)
}

func (m *Meter) add(hour store.Key, tokens Tokens) error {
	before, _, err := m.hours.Get(hour)
	if err != nil {
		return err
	}
	return m.db.Write(m.hours.Put(hour, before+tokens))
}

// Expire drops the old hours.
func (m *Meter) Expire(ctx context.Context, rule store.Retention) error {
	return m.hours.Expire(ctx, rule, nil)
}
