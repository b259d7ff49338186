package store

import (
	"context"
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
	// Notices is the published records that the world is yet to be told of, or told again, by when that is due.
	Notices Table[Notice]
}

// NewRecords opens the records in db.
func NewRecords(db *DB) Records {
	return Records{NewTable[string](db, "store/records"), NewTable[bool](db, "store/published"), NewTable[Notice](db, "store/notices")}
}

// Notice is how far a published record has been spread.
type Notice struct {
	Record protocol.ID `json:"record"`
	// Its times are by the machine's clock, and zero for a new record.
	Due   protocol.Time `json:"due"`
	First protocol.Time `json:"first"`
	// Provided is when the DHT was last told.
	Provided protocol.Time `json:"provided"`
	Pinned   bool          `json:"pinned"`
}

// Key names its row.
func (n Notice) Key() Key { return Join(Number(n.Due), n.Record[:]) }

// Keep is the change that stores a record's canonical bytes.
func (r Records) Keep(data []byte) Op {
	id := protocol.IDOf(data)
	return r.bytes.Put(id[:], string(data))
}

// Publish is the changes that let anyone fetch a kept record. They cannot be undone, and it is new again to Expire.
func (r Records) Publish(id protocol.ID) []Op {
	if already, _ := r.published.Has(id[:]); already { // on an error, it is only spread again
		return nil
	}
	notice := Notice{Record: id}
	return []Op{r.published.Put(id[:], true), r.Notices.Put(notice.Key(), notice), r.bytes.ages().Delete(id[:])}
}

// Get reads a record, private or not. It is for the node's own use.
func (r Records) Get(id protocol.ID) ([]byte, error) {
	data, found, err := r.bytes.Get(id[:])
	if err == nil && !found {
		err = fmt.Errorf("%w: %s", ErrNoRecord, id)
	}
	return []byte(data), err
}

// Has reports whether a record is held. If that cannot be read, it may be.
func (r Records) Has(id protocol.ID) bool {
	held, err := r.bytes.Has(id[:])
	return held || err != nil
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

// Expire drops the old records, but for those in use.
func (r Records) Expire(ctx context.Context, rule Retention, inUse func(id protocol.ID, data []byte) bool) error {
	return r.bytes.expire(ctx, rule, func(key Key, data string) bool { return inUse(protocol.ID(key), []byte(data)) }, func(key Key) []Op {
		return []Op{r.published.Delete(key), r.Notices.Delete(Notice{Record: protocol.ID(key)}.Key())} // one that was ever spread ends by itself
	})
}
