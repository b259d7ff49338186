package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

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
	// epoch is the log's, as of the last change. DB.reading guards it.
	epoch epoch
}

// Table is the rows of one type under one key prefix. Each table has one
// owning package, whose name starts the table's.
type Table[T any] struct {
	db        *DB
	name      string
	prefix    []byte
	state     *tableState
	marshal   func(any) ([]byte, error)
	unmarshal func([]byte, any) error
}

// NewTable names a table whose rows are JSON.
func NewTable[T any](db *DB, name string) Table[T] {
	state, _ := db.tables.LoadOrStore(name, new(tableState))
	return Table[T]{db, name, []byte(name + "\x00"), state.(*tableState), json.Marshal, json.Unmarshal}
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
	return t.Until(r, func(key Key, row T) error { visit(key, row); return nil })
}

// Until is Scan until a visit fails. A visit may write.
func (t Table[T]) Until(r Range, visit func(Key, T) error) error {
	return t.walk(r, func(key Key, value lazyValue) error {
		var row T
		if err := value(func(data []byte) error { return t.decode(key, data, &row) }); err != nil {
			return err
		}
		return visit(key, row)
	})
}

func (t Table[T]) walk(r Range, visit func(Key, lazyValue) error) error {
	s := span{prefix: Join(t.prefix, r.Prefix), reverse: r.Reverse, limit: r.Limit}
	s.low, s.high = s.prefix, Join(s.prefix, longestKey)
	if from := Join(t.prefix, r.From); bytes.Compare(from, s.low) > 0 {
		s.low = from
	}
	if before := Join(t.prefix, r.Before); r.Before != nil && bytes.Compare(before, s.high) < 0 {
		s.high = before
	}
	return t.db.walk(t.state, s, func(key []byte, value lazyValue) error { return visit(key[len(t.prefix):], value) })
}

// All reads every row, in key order.
func (t Table[T]) All() ([]T, error) { return t.List(Range{}) }

func (t Table[T]) decode(key Key, value []byte, row *T) error {
	if err := t.unmarshal(value, row); err != nil {
		return fmt.Errorf("read stored row %q: %w", Join(t.prefix, key), err)
	}
	return nil
}
