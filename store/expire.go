package store

import (
	"cmp"
	"context"
	"time"

	"github.com/credence/credence/protocol"
)

// Retention says which rows are old, as of some chain time.
type Retention struct {
	Now  protocol.Time
	Keep time.Duration
}

// Cutoff is the time before which a thing is old.
func (r Retention) Cutoff() protocol.Time { return max(r.Now.Add(-r.Keep), 0) }

// Batch writes many changes, a few at a time. Those of one Add are never parted.
type Batch struct {
	DB  *DB
	ops []Op
}

// Add fails once ctx has ended.
func (b *Batch) Add(ctx context.Context, ops ...Op) error {
	const perWrite = 500
	if b.ops = append(b.ops, ops...); len(b.ops) < perWrite {
		return ctx.Err()
	}
	return b.Flush()
}

// Flush writes what is left.
func (b *Batch) Flush() error {
	ops := b.ops
	b.ops = nil
	return b.DB.Write(ops...)
}

// ages has when Expire first saw each row, or last found it in use. So no writer needs a clock.
func (t Table[T]) ages() Table[protocol.Time] {
	return NewCompactTable[protocol.Time](t.db, "store/ages/"+t.name)
}

// Expire drops the rows that it first saw long enough ago. One that is in use then starts a new term. inUse may be nil.
func (t Table[T]) Expire(ctx context.Context, rule Retention, inUse func(T) bool) error {
	return t.expire(ctx, rule, func(_ Key, row T) bool { return inUse != nil && inUse(row) }, func(Key) []Op { return nil })
}

func (t Table[T]) expire(ctx context.Context, rule Retention, inUse func(Key, T) bool, with func(Key) []Op) error {
	ages, batch := t.ages(), Batch{DB: t.db}
	err := ages.Until(Range{}, func(key Key, since protocol.Time) error {
		if since >= rule.Cutoff() {
			return ctx.Err()
		}
		row, found, err := t.Get(key)
		switch {
		case err != nil:
			return err
		case found && inUse(key, row):
			return batch.Add(ctx, ages.Put(key, rule.Now))
		}
		return batch.Add(ctx, append(with(key), t.Delete(key), ages.Delete(key))...)
	})
	if err = cmp.Or(err, batch.Flush()); err != nil {
		return err
	}
	err = t.walk(Range{}, func(key Key, _ lazyValue) error {
		if seen, err := ages.Has(key); seen || err != nil {
			return cmp.Or(err, ctx.Err())
		}
		return batch.Add(ctx, ages.Put(key, rule.Now))
	})
	return cmp.Or(err, batch.Flush())
}
