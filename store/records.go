package store

import (
	"errors"
	"fmt"

	"github.com/credence/credence/protocol"
)

// ErrNoRecord means that the store does not hold the record, or not for this reader.
var ErrNoRecord = errors.New("no such record")

// Records holds records by ID. Each is private until it is published.
type Records struct {
	bytes     Table[string]
	published Table[bool]
}

// NewRecords opens the records in db.
func NewRecords(db *DB) Records {
	return Records{bytes: NewTable[string](db, "store/records"), published: NewTable[bool](db, "store/published")}
}

// Keep is the change that stores a record's canonical bytes.
func (r Records) Keep(data []byte) Op {
	id := protocol.IDOf(data)
	return r.bytes.Put(id[:], string(data))
}

// Publish is the change that lets anyone fetch a kept record. It cannot be undone.
func (r Records) Publish(id protocol.ID) Op { return r.published.Put(id[:], true) }

// Get reads a record, private or not. It is for the node's own use.
func (r Records) Get(id protocol.ID) ([]byte, error) {
	data, found, err := r.bytes.Get(id[:])
	if err == nil && !found {
		err = fmt.Errorf("%w: %s", ErrNoRecord, id)
	}
	return []byte(data), err
}

// GetPublished reads a record for a stranger, to whom a private record looks
// the same as a missing one.
func (r Records) GetPublished(id protocol.ID) ([]byte, error) {
	published, err := r.published.Has(id[:])
	if err != nil {
		return nil, err
	}
	if !published {
		return nil, fmt.Errorf("%w: %s", ErrNoRecord, id)
	}
	return r.Get(id)
}
