package payment

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Entry is one payment, and what it was for.
type Entry struct {
	Payment
	Settlement
	Time protocol.Time `json:"time"`
	// Peer is the other side: the seller, or the payer.
	Peer    protocol.Address `json:"peer"`
	Service protocol.Service `json:"service"`
	Request []byte           `json:"request"`
	Payload x402.Payload     `json:"payload"`
	// Since is a block at which the payment had not been settled.
	Since  uint64 `json:"since"`
	Answer []byte `json:"answer,omitempty"`
	// Receipt is kept by the buyer. A seller can sign the same one again.
	Receipt []byte `json:"receipt,omitempty"`
}

func (e Entry) key() store.Key { return store.Join(store.Number(e.Time), e.Payer[:], e.Nonce[:]) }

func (e Entry) receipt(seller protocol.Address) protocol.Receipt {
	r := protocol.Receipt{
		Buyer: e.Payer, Service: e.Service, Request: protocol.IDOf(e.Request), Answer: protocol.IDOf(e.Answer),
		Amount: e.Amount, PayTo: e.PayTo, Scheme: e.Payload.Accepted.Scheme, Payment: e.Nonce, Transaction: e.Transaction,
	}
	if salt := saltOf(e.Payload); e.Nonce == protocol.PaymentNonce(seller, r.Service, r.Request, salt) {
		r.Salt = salt
	}
	return r
}

// saltOf hashes the buyer's secret, so that a receipt does not give it away.
func saltOf(payload x402.Payload) common.Hash {
	return protocol.HashText(payload.Extensions.Identifier.Info.ID)
}

// journal is the durable record of one side's payments. Entries are never deleted.
type journal struct {
	db      *store.DB
	schemes Schemes
	entries store.Table[Entry]     // by time
	names   store.Table[store.Key] // the latest entry with each name
	open    store.Table[store.Key] // entries that are not final
	editing store.Locks
	// onChange hears once of each new settlement. None follows a final one.
	onChange func(Entry)
}

func newJournal(db *store.DB, side string, schemes Schemes) *journal {
	return &journal{
		db:      db,
		schemes: schemes,
		entries: store.NewTable[Entry](db, "payment/"+side),
		names:   store.NewTable[store.Key](db, "payment/"+side+"/names"),
		open:    store.NewTable[store.Key](db, "payment/"+side+"/open"),
	}
}

func (j *journal) add(name store.Key, entry Entry) error {
	key := entry.key()
	return j.db.Write(j.entries.Put(key, entry), j.names.Put(name, key), j.open.Put(key, key))
}

func (j *journal) find(name store.Key) (Entry, bool, error) {
	key, found, err := j.names.Get(name)
	if !found {
		return Entry{}, false, err
	}
	return j.entries.Get(key)
}

// edit changes the stored copy of an entry, and returns it.
func (j *journal) edit(ctx context.Context, entry Entry, change func(*Entry)) (Entry, error) {
	key := entry.key()
	unlock, err := j.editing.Lock(context.WithoutCancel(ctx), key) // what was learnt is worth keeping
	if err != nil {
		return entry, err
	}
	defer unlock()
	stored, _, err := j.entries.Get(key)
	if err != nil {
		return entry, err
	}
	was := stored.Settlement
	change(&stored)
	ops := []store.Op{j.entries.Put(key, stored)}
	if stored.Final {
		ops = append(ops, j.open.Delete(key))
	}
	if err := j.db.Write(ops...); err != nil {
		return entry, err
	}
	if stored.Settlement != was {
		j.onChange(stored)
	}
	return stored, nil
}

// reconcile brings an entry's state up to a tick.
func (j *journal) reconcile(ctx context.Context, entry Entry, tick chain.Tick) (Entry, error) {
	if entry.Final {
		return entry, nil
	}
	scheme, err := j.schemes.named(entry.Payload.Accepted.Scheme)
	if err != nil {
		return entry, err
	}
	settlement, err := scheme.Reconcile(ctx, entry.Payload.Payload, entry.Since, tick)
	if err != nil || settlement == entry.Settlement {
		return entry, err
	}
	return j.edit(ctx, entry, func(stored *Entry) {
		if !stored.Final {
			stored.Settlement = settlement
		}
	})
}

// reconcileOpen reconciles every entry that is not final, and returns those
// that the chain knows nothing of.
func (j *journal) reconcileOpen(ctx context.Context, tick chain.Tick) (unknown []Entry, err error) {
	entries, err := j.unfinished()
	for _, entry := range entries {
		entry, failure := j.reconcile(ctx, entry, tick)
		if errors.Is(failure, chain.ErrUnreachable) {
			return unknown, failure
		}
		if err = cmp.Or(err, failure); failure == nil && entry.State == Unknown {
			unknown = append(unknown, entry)
		}
	}
	return unknown, err
}

func (j *journal) unfinished() ([]Entry, error) {
	keys, err := j.open.All()
	if err != nil {
		return nil, err
	}
	entries := make([]Entry, len(keys))
	for i, key := range keys {
		if entries[i], _, err = j.entries.Get(key); err != nil {
			return nil, err
		}
	}
	return slices.DeleteFunc(entries, func(e Entry) bool { return e.Final }), nil
}

// latest is the newest entries, newest first; all of them if limit is 0.
func (j *journal) latest(limit int) ([]Entry, error) {
	return j.entries.List(store.Range{Reverse: true, Limit: limit})
}
