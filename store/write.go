package store

import (
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"

	"github.com/dgraph-io/badger/v4"
)

const (
	// logLimit is the size at which the log is emptied into Badger.
	logLimit = 1 << 20
	// What Badger would refuse must not get into the log.
	maxKeySize, maxRowSize = 1 << 10, 8 << 20
)

// epochKey holds the first epoch of the log that Badger may lack. No table's key is like it.
var epochKey = []byte("epoch")

// group is the writes that share one sync.
type group struct {
	ops  []Op
	done chan struct{}
	err  error
}

// Write applies all of ops or none, and returns once they are on disk. Writes
// that arrive together share one sync.
func (db *DB) Write(ops ...Op) error {
	if err := check(ops); err != nil || len(ops) == 0 {
		return err
	}
	db.joining.Lock()
	g, first := db.next, db.next == nil
	if first {
		g = &group{done: make(chan struct{})}
		db.next = g
	}
	g.ops = append(g.ops, ops...)
	db.joining.Unlock()
	if !first {
		<-g.done
		return g.err
	}

	defer close(g.done)
	runtime.Gosched() // those about to write can then join, at no cost if there are none
	db.writing.Lock()
	defer db.writing.Unlock()
	db.joining.Lock()
	db.next = nil
	db.joining.Unlock()
	g.err = db.apply(g.ops, true)
	return g.err
}

// Note is Write for what could be found out again. It reaches the disk with
// the next Write, so a crash before that may undo it, whole.
func (db *DB) Note(ops ...Op) error {
	if err := check(ops); err != nil {
		return err
	}
	db.writing.Lock()
	defer db.writing.Unlock()
	return db.apply(ops, false)
}

func check(ops []Op) error {
	for _, op := range ops {
		if op.err != nil {
			return op.err
		}
		if len(op.key) > maxKeySize || len(op.value) > maxRowSize {
			return fmt.Errorf("row %.40q is too large to store", op.key)
		}
	}
	return nil
}

// apply needs db.writing, as do the next three.
func (db *DB) apply(ops []Op, sync bool) error {
	if db.broken != nil {
		return db.broken
	}
	if sync || db.full != nil {
		if db.full = db.Room(); db.full != nil {
			return db.full
		}
	}
	if db.log.add(ops); sync {
		if err := db.fail(db.log.sync()); err != nil {
			return err
		}
	}
	db.reading.Lock()
	for _, op := range ops {
		db.recent[string(op.key)] = op.value
		op.table.revision.Add(1)
		op.table.epoch = db.log.epoch
	}
	db.reading.Unlock()
	if db.log.size+int64(len(db.log.record)) >= logLimit {
		_ = db.nextEpoch() // the next write hears of it, and these ops are as safe as they were
	}
	return nil
}

// fail ends all writing at the first error, as nobody then knows what the disk holds.
func (db *DB) fail(err error) error {
	if db.broken == nil && err != nil {
		db.broken = fmt.Errorf("write to the store: %w", err)
	}
	return db.broken
}

// nextEpoch starts to move the recent rows into Badger.
func (db *DB) nextEpoch() error {
	if db.awaitMove() != nil || db.fail(db.log.sync()) != nil || db.log.size == 0 {
		return db.broken
	}
	if db.full = db.Room(); db.full != nil {
		return db.full
	}
	db.reading.Lock()
	defer db.reading.Unlock()
	db.moving, db.recent = db.recent, rows{}
	db.log.epoch, db.log.size = db.log.epoch+1, 0
	moving, next := db.moving, db.log.epoch
	db.mover.Go(func() error { return db.move(moving, next) })
	return nil
}

// awaitMove returns once Badger has every epoch before the log's.
func (db *DB) awaitMove() error {
	if db.fail(db.mover.Wait()) == nil {
		db.reading.Lock()
		defer db.reading.Unlock()
		db.moving = nil
	}
	return db.broken
}

// move gives Badger the rows from before an epoch. If it is cut short, the stored
// epoch has not moved, and the log is replayed over what was done.
func (db *DB) move(changes rows, next epoch) (err error) {
	batch := db.badger.NewWriteBatch()
	defer batch.Cancel()
	before := db.badger.NewTransaction(false)
	defer before.Discard()
	for _, key := range slices.Sorted(maps.Keys(changes)) {
		if value := changes[key]; len(value) > 0 {
			err = errors.Join(err, batch.Set([]byte(key), value))
		} else if _, unread := before.Get([]byte(key)); !errors.Is(unread, badger.ErrKeyNotFound) { // a needless tombstone would slow each scan of a queue
			err = errors.Join(err, batch.Delete([]byte(key)))
		}
	}
	if err := errors.Join(err, batch.Flush()); err != nil {
		return err
	}
	return db.badger.Update(func(txn *badger.Txn) error { return txn.Set(epochKey, Number(next)) })
}
