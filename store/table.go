package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/dgraph-io/badger/v4"
)

// Key names a row within a table. Rows are kept in the order of their keys.
type Key []byte

// Join makes a key of parts, all but the last of which have a fixed length.
func Join(parts ...[]byte) Key { return slices.Concat(parts...) }

// Number is a key, or part of one, that sorts as n does. n is not negative.
func Number[T ~int64 | ~uint64](n T) Key { return binary.BigEndian.AppendUint64(nil, uint64(n)) }

// Op is one change, for DB.Write.
type Op struct {
	key, value []byte // a nil value deletes
	revision   *atomic.Uint64
	err        error
}

func (op Op) apply(txn *badger.Txn) error {
	if op.value == nil {
		return txn.Delete(op.key)
	}
	return txn.Set(op.key, op.value)
}

// Table is the rows of one type under one key prefix, stored as JSON. Each
// table has one owning package, whose name starts the table's.
type Table[T any] struct {
	db       *DB
	prefix   []byte
	revision *atomic.Uint64
}

// NewTable names a table.
func NewTable[T any](db *DB, name string) Table[T] {
	revision, _ := db.revisions.LoadOrStore(name, new(atomic.Uint64))
	return Table[T]{db: db, prefix: []byte(name + "\x00"), revision: revision.(*atomic.Uint64)}
}

// Revision counts a table's changes since the store was opened.
type Revision uint64

// Revision has risen by the time that a write to the table returns.
func (t Table[T]) Revision() Revision { return Revision(t.revision.Load()) }

// Put is the change that sets a row.
func (t Table[T]) Put(key Key, row T) Op {
	value, err := json.Marshal(row)
	return Op{key: Join(t.prefix, key), value: value, revision: t.revision, err: err}
}

// Delete is the change that removes a row, if it is there.
func (t Table[T]) Delete(key Key) Op { return Op{key: Join(t.prefix, key), revision: t.revision} }

// Get reads one row.
func (t Table[T]) Get(key Key) (row T, found bool, err error) {
	found, err = t.find(key, func(item *badger.Item) error {
		row, err = t.decode(item)
		return err
	})
	return row, found, err
}

// Has reports whether there is a row, without reading it.
func (t Table[T]) Has(key Key) (bool, error) {
	return t.find(key, func(*badger.Item) error { return nil })
}

func (t Table[T]) find(key Key, read func(*badger.Item) error) (bool, error) {
	err := t.db.badger.View(func(txn *badger.Txn) error {
		item, err := txn.Get(Join(t.prefix, key))
		if err != nil {
			return err
		}
		return read(item)
	})
	if errors.Is(err, badger.ErrKeyNotFound) {
		return false, nil
	}
	return err == nil, err
}

// Range picks rows. The zero value picks all, in key order.
type Range struct {
	Prefix  Key  // only keys that start so
	From    Key  // only keys from this one up
	Before  Key  // only keys below this one, if it is given
	Reverse bool // highest key first
	Limit   int  // at most this many, if above zero
}

// longestKey sorts after the rest of any key.
var longestKey = bytes.Repeat([]byte{0xff}, 256)

// List reads the rows in a range, from one snapshot.
func (t Table[T]) List(r Range) (rows []T, err error) {
	err = t.Each(r, func(row T) { rows = append(rows, row) })
	return rows, err
}

// Each is List for more rows than should be in memory at once.
func (t Table[T]) Each(r Range, visit func(T)) error {
	prefix := Join(t.prefix, r.Prefix)
	low, high := prefix, Join(prefix, longestKey)
	if from := Join(t.prefix, r.From); bytes.Compare(from, low) > 0 {
		low = from
	}
	if before := Join(t.prefix, r.Before); r.Before != nil && bytes.Compare(before, high) < 0 {
		high = before
	}
	return t.db.badger.View(func(txn *badger.Txn) error {
		it := txn.NewIterator(badger.IteratorOptions{Prefix: prefix, Reverse: r.Reverse})
		defer it.Close()
		if !r.Reverse {
			it.Seek(low)
		} else if it.Seek(high); it.Valid() && bytes.Equal(it.Item().Key(), high) {
			it.Next()
		}
		for ; it.Valid() && bytes.Compare(it.Item().Key(), low) >= 0 && bytes.Compare(it.Item().Key(), high) < 0; it.Next() {
			row, err := t.decode(it.Item())
			if err != nil {
				return err
			}
			visit(row)
			if r.Limit--; r.Limit == 0 {
				break
			}
		}
		return nil
	})
}

// All reads every row, in key order.
func (t Table[T]) All() ([]T, error) { return t.List(Range{}) }

func (t Table[T]) decode(item *badger.Item) (row T, err error) {
	if err := item.Value(func(value []byte) error { return json.Unmarshal(value, &row) }); err != nil {
		return row, fmt.Errorf("read stored row %q: %w", item.Key(), err)
	}
	return row, nil
}
