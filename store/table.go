package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/dgraph-io/badger/v4"
	"github.com/fxamacker/cbor/v2"

	"github.com/credence/credence/protocol"
)

// Key names a row within a table. Rows are kept in the order of their keys.
type Key []byte

// Join makes a key of parts, all but the last of which have a fixed length.
func Join(parts ...[]byte) Key { return slices.Concat(parts...) }

// Number is a key, or part of one, that sorts as n does. n is not negative.
func Number[T ~int64 | ~uint64](n T) Key { return binary.BigEndian.AppendUint64(nil, uint64(n)) }

// Hour is the key of the hour that a time lies in.
func Hour(t protocol.Time) Key { return Number(max(t, 0) / protocol.Time(time.Hour/time.Second)) }

// Op is one change, for DB.Write.
type Op struct {
	key, value []byte // a nil value deletes
	table      *tableState
	err        error
}

// Revision counts a table's changes since the store was opened.
type Revision uint64

type tableState struct {
	revision atomic.Uint64
	// epoch is the log's, as of the last change. DB.writing guards it.
	epoch epoch
}

// Table is the rows of one type under one key prefix. Each table has one
// owning package, whose name starts the table's.
type Table[T any] struct {
	db        *DB
	prefix    []byte
	state     *tableState
	marshal   func(any) ([]byte, error)
	unmarshal func([]byte, any) error
}

// NewTable names a table whose rows are JSON.
func NewTable[T any](db *DB, name string) Table[T] {
	state, _ := db.tables.LoadOrStore(name, new(tableState))
	return Table[T]{db, []byte(name + "\x00"), state.(*tableState), json.Marshal, json.Unmarshal}
}

// NewCompactTable names one whose rows are CBOR, under their JSON names. That
// is smaller and quicker, for plain data that every purchase writes.
func NewCompactTable[T any](db *DB, name string) Table[T] {
	t := NewTable[T](db, name)
	t.marshal, t.unmarshal = cbor.Marshal, cbor.Unmarshal
	return t
}

// Revision has risen by the time that a write to the table returns.
func (t Table[T]) Revision() Revision { return Revision(t.state.revision.Load()) }

// Put is the change that sets a row.
func (t Table[T]) Put(key Key, row T) Op {
	value, err := t.marshal(row)
	return Op{Join(t.prefix, key), value, t.state, err}
}

// Delete is the change that removes a row, if it is there.
func (t Table[T]) Delete(key Key) Op { return Op{key: Join(t.prefix, key), table: t.state} }

// Get reads one row.
func (t Table[T]) Get(key Key) (row T, found bool, err error) {
	found, err = t.db.read(Join(t.prefix, key), func(value []byte) error { return t.decode(key, value, &row) })
	return row, found && err == nil, err
}

// Has reports whether there is a row, without decoding it.
func (t Table[T]) Has(key Key) (bool, error) {
	found, err := t.db.read(Join(t.prefix, key), func([]byte) error { return nil })
	return found && err == nil, err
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
	return t.Scan(r, func(_ Key, row T) { visit(row) })
}

// Scan is Each with the keys. One lasts only as long as its visit.
func (t Table[T]) Scan(r Range, visit func(Key, T)) error {
	prefix := Join(t.prefix, r.Prefix)
	low, high := prefix, Join(prefix, longestKey)
	if from := Join(t.prefix, r.From); bytes.Compare(from, low) > 0 {
		low = from
	}
	if before := Join(t.prefix, r.Before); r.Before != nil && bytes.Compare(before, high) < 0 {
		high = before
	}
	txn, err := t.db.snapshot(t.state)
	if err != nil {
		return err
	}
	defer txn.Discard()
	it := txn.NewIterator(badger.IteratorOptions{Prefix: prefix, Reverse: r.Reverse})
	defer it.Close()
	if !r.Reverse {
		it.Seek(low)
	} else if it.Seek(high); it.Valid() && bytes.Equal(it.Item().Key(), high) {
		it.Next()
	}
	for ; it.Valid() && bytes.Compare(it.Item().Key(), low) >= 0 && bytes.Compare(it.Item().Key(), high) < 0; it.Next() {
		var row T
		key := it.Item().Key()[len(t.prefix):]
		if err := it.Item().Value(func(value []byte) error { return t.decode(key, value, &row) }); err != nil {
			return err
		}
		visit(key, row)
		if r.Limit--; r.Limit == 0 {
			break
		}
	}
	return nil
}

// All reads every row, in key order.
func (t Table[T]) All() ([]T, error) { return t.List(Range{}) }

func (t Table[T]) decode(key Key, value []byte, row *T) error {
	if err := t.unmarshal(value, row); err != nil {
		return fmt.Errorf("read stored row %q: %w", Join(t.prefix, key), err)
	}
	return nil
}
