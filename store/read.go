package store

import (
	"bytes"
	"errors"
	"maps"
	"slices"

	"github.com/dgraph-io/badger/v4"
)

// Reads lay the rows that are still in the log over Badger's, and write nothing. So they go on when the disk is full.

// lazyValue hands a row's bytes to use. They last only as long as that.
type lazyValue func(use func([]byte) error) error

// read hands a row's bytes to use, if there is one.
func (db *DB) read(key []byte, use func([]byte) error) (found bool, _ error) {
	db.reading.RLock()
	value, recent := db.recent[string(key)]
	if !recent {
		value, recent = db.moving[string(key)]
	}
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

// span is the keys from low up to high, less that one. They all start with prefix.
type span struct {
	prefix, low, high []byte
	reverse           bool
	limit             int
}

func (s span) has(key string) bool { return key >= string(s.low) && key < string(s.high) }

// snapshot is a span as of one moment: Badger, and the changes that it may lack. table is nil for a span of several.
func (db *DB) snapshot(table *tableState, s span) (*badger.Txn, rows, error) {
	db.reading.RLock()
	defer db.reading.RUnlock()
	if db.closed {
		return nil, nil, ErrClosed
	}
	changes := rows{}
	if table == nil || (table.epoch > 0 && table.epoch+1 >= db.log.epoch) {
		for _, layer := range []rows{db.moving, db.recent} {
			for key, value := range layer {
				if s.has(key) {
					changes[key] = value
				}
			}
		}
	}
	return db.badger.NewTransaction(false), changes, nil
}

// walk visits a span's rows in order, until visit fails.
func (db *DB) walk(table *tableState, s span, visit func(key []byte, value lazyValue) error) error {
	txn, changes, err := db.snapshot(table, s)
	if err != nil {
		return err
	}
	defer txn.Discard()
	it := txn.NewIterator(badger.IteratorOptions{Prefix: s.prefix, Reverse: s.reverse})
	defer it.Close()
	changed, direction := slices.Sorted(maps.Keys(changes)), 1
	if !s.reverse {
		it.Seek(s.low)
	} else if it.Seek(s.high); it.Valid() && bytes.Equal(it.Item().Key(), s.high) {
		it.Next()
	}
	if s.reverse {
		direction = -1
		slices.Reverse(changed)
	}
	for visited := 0; err == nil && (s.limit <= 0 || visited < s.limit); {
		stored, order := it.Valid() && s.has(string(it.Item().Key())), 1
		if stored && len(changed) > 0 {
			order = direction * bytes.Compare(it.Item().Key(), []byte(changed[0]))
		}
		switch {
		case stored && (len(changed) == 0 || order < 0):
			err = visit(it.Item().Key(), it.Item().Value)
			visited++
			it.Next()
		case order == 0: // the change stands
			it.Next()
		case len(changed) == 0:
			return nil
		default:
			if value := changes[changed[0]]; len(value) > 0 {
				err = visit([]byte(changed[0]), func(use func([]byte) error) error { return use(value) })
				visited++
			}
			changed = changed[1:]
		}
	}
	return err
}
