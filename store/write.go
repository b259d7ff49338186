package store

import (
	"errors"
	"fmt"
	"github.com/dgraph-io/badger/v4"
	"maps"
	"slices"
)

const (
	// logLimit is the size at which the log is emptied into Badger.
	logLimit = 1 << 20
	// What Badger would refuse must not get into the log.
	maxKeySize, maxRowSize = 1 << 10, 8 << 20
)

// epochKey holds the number of the log's epoch. No table's key is like it.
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

// apply needs db.writing. After a failure nobody knows what the disk holds, so no write follows.
func (db *DB) apply(ops []Op, sync bool) error {
	if db.broken != nil {
		return db.broken
	}
	if db.log.add(ops); sync {
		if db.broken = db.log.sync(); db.broken != nil {
			return db.broken
		}
	}
	db.reading.Lock()
	for _, op := range ops {
		db.recent[string(op.key)] = op.value
		op.table.revision.Add(1)
		op.table.epoch.Store(db.log.epoch)
	}
	db.reading.Unlock()
	if db.log.size+int64(len(db.log.record)) >= logLimit {
		db.broken = db.emptyLog() // these ops are safe either way
	}
	return nil
}

// emptyLog moves the recent rows into Badger. It needs db.writing. If it is cut
// short, the epoch has not moved, and the log is replayed over what was done.
func (db *DB) emptyLog() error {
	if err := db.log.sync(); err != nil || db.log.size == 0 {
		return err
	}
	batch := db.badger.NewWriteBatch()
	defer batch.Cancel()
	var err error
	for _, key := range slices.Sorted(maps.Keys(db.recent)) {
		if value := db.recent[key]; len(value) == 0 {
			err = errors.Join(err, batch.Delete([]byte(key)))
		} else {
			err = errors.Join(err, batch.Set([]byte(key), value))
		}
	}
	if err := errors.Join(err, batch.Flush()); err != nil {
		return fmt.Errorf("write to the store: %w", err)
	}
	if err := db.badger.Update(func(txn *badger.Txn) error { return txn.Set(epochKey, Number(db.log.epoch+1)) }); err != nil {
		return fmt.Errorf("write to the store: %w", err)
	}
	db.reading.Lock()
	defer db.reading.Unlock()
	clear(db.recent)
	db.log.restart()
	return nil
}

// snapshot is Badger with all that has been written to a table.
func (db *DB) snapshot(table *tableState) (*badger.Txn, error) {
	db.writing.Lock()
	defer db.writing.Unlock()
	if table.epoch.Load() == db.log.epoch {
		if db.broken == nil {
			db.broken = db.emptyLog()
		}
		if db.broken != nil {
			return nil, db.broken
		}
	}
	if db.badger.IsClosed() {
		return nil, ErrClosed
	}
	return db.badger.NewTransaction(false), nil
}

// read hands a row's bytes to use, if there is one.
func (db *DB) read(key []byte, use func([]byte) error) (found bool, _ error) {
	db.reading.RLock()
	value, recent := db.recent[string(key)]
	db.reading.RUnlock()
	switch {
	case recent && len(value) == 0:
		return false, nil
	case recent:
		return true, use(value)
	}
	err := db.badger.View(func(txn *badger.Txn) error {
		item, err := txn.Get(key)
		if err != nil {
			return err
		}
		return item.Value(use)
	})
	if errors.Is(err, badger.ErrKeyNotFound) {
		return false, nil
	}
	return true, err
}
