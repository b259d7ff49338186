package payment

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Serial tells apart the entries of a journal.
type Serial uint64

// Entry is one payment, and what it was for.
type Entry struct {
	Payment
	Settlement
	Time   protocol.Time `json:"time"`
	Serial Serial        `json:"serial"`
	// Peer is the other side: the seller, or the payer.
	Peer    protocol.Address `json:"peer"`
	Service protocol.Service `json:"service"`
	Request []byte           `json:"request"`
	// Discount is by how much less than was signed for a seller says that it charged. Amount is net of it.
	Discount protocol.Money `json:"discount,omitzero"`
	Secret   x402.Secret    `json:"secret,omitempty"`
	// Payload is kept until the payment is final and has its answer.
	Payload *x402.Payload `json:"payload,omitempty"`
	// Since is a block at which the payment had not been settled.
	Since  uint64 `json:"since"`
	Answer []byte `json:"answer,omitempty"`
	// Receipt is kept by the buyer. A seller can sign the same one again.
	Receipt []byte `json:"receipt,omitempty"`
	// Gist takes the place of Request, Answer and Receipt once they are old.
	Gist *Gist `json:"gist,omitempty"`
}

func (e Entry) key() store.Key { return store.Join(store.Number(e.Time), store.Number(e.Serial)) }

func (e Entry) receipt(seller protocol.Address) protocol.Receipt {
	r := protocol.Receipt{
		Buyer: e.Payer, Service: e.Service, Request: protocol.IDOf(e.Request), Answer: protocol.IDOf(e.Answer),
		Amount: e.Amount, PayTo: e.PayTo, Scheme: e.Scheme, Payment: e.Nonce, Voucher: e.Voucher, Transaction: e.Transaction,
	}
	if e.Scheme == protocol.BatchSettlement {
		return r
	}
	if salt := saltOf(e.Secret); e.Nonce == protocol.PaymentNonce(seller, r.Service, r.Request, salt) {
		r.Salt = salt
	}
	return r
}

// saltOf hashes the buyer's secret, so that a receipt does not give it away.
func saltOf(secret x402.Secret) common.Hash { return protocol.HashText(secret) }

// journal is the durable record of one side's payments. Entries are never deleted.
type journal struct {
	db      *store.DB
	scheme  func(protocol.Scheme) (Scheme, error)
	entries store.Table[Entry]     // by time
	names   store.Table[store.Key] // the latest entry with each name
	open    store.Table[store.Key] // entries that are not final, or not yet in a sum
	sums    store.Table[Sum]       // by day, peer and channel
	hours   store.Table[Sum]       // by hour, with all peers
	slimmed store.Table[store.Key] // how far Slim has come
	summing sync.Mutex
	serial  atomic.Uint64
	editing store.Locks
	// onChange, if set, hears once of each new settlement. None follows a final one.
	onChange func(Entry)

	mu    sync.Mutex
	live  map[Serial]Entry // the entries that are not final
	ended []ended
}

func openJournal[S Scheme](db *store.DB, side string, schemes []S) (*journal, error) {
	j := &journal{
		db:      db,
		scheme:  func(name protocol.Scheme) (Scheme, error) { return named(schemes, name) },
		entries: store.NewCompactTable[Entry](db, "payment/"+side),
		names:   store.NewCompactTable[store.Key](db, "payment/"+side+"/names"),
		open:    store.NewCompactTable[store.Key](db, "payment/"+side+"/open"),
		sums:    store.NewCompactTable[Sum](db, "payment/"+side+"/sums"),
		hours:   store.NewCompactTable[Sum](db, "payment/"+side+"/hours"),
		slimmed: store.NewCompactTable[store.Key](db, "payment/"+side+"/slimmed"),
		live:    map[Serial]Entry{},
	}
	j.serial.Store(rand.Uint64() >> 1) // so that no two runs overlap
	if err := j.reopen(); err != nil {
		return nil, err
	}
	keys, err := j.open.All()
	for _, key := range keys {
		entry, _, err := j.entries.Get(key)
		if err != nil {
			return nil, err
		}
		j.note(entry)
	}
	return j, err
}

// begin starts an entry at a tick.
func (j *journal) begin(tick chain.Tick) Entry {
	return Entry{Settlement: Undecided, Time: tick.Head.Time, Serial: Serial(j.serial.Add(1)), Since: tick.Confirmed.Number}
}

func (j *journal) add(name store.Key, entry Entry, hold Hold, more ...store.Op) error {
	key := entry.key()
	ops := append([]store.Op{j.put(&entry), j.names.Put(name, key), j.open.Put(key, key)}, more...)
	unlock := j.lock(entry)
	defer unlock()
	err := hold.record().write(j.db.Write, ops...)
	if err == nil {
		j.note(entry)
	}
	return err
}

func (j *journal) put(entry *Entry) store.Op {
	if entry.Final && entry.Answer != nil {
		entry.Payload = nil
	}
	return j.entries.Put(entry.key(), *entry)
}

func (j *journal) lock(entry Entry) (unlock func()) {
	unlock, _ = j.editing.Lock(context.Background(), store.Number(entry.Serial)) // what was learnt is worth waiting to keep
	return unlock
}

// note hears of a final entry only once.
func (j *journal) note(entry Entry) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if entry.Final {
		delete(j.live, entry.Serial)
		j.ended = append(j.ended, ended{entry.key(), entry.Time, entry.Sum()})
	} else {
		j.live[entry.Serial] = entry
	}
}

func (j *journal) find(name store.Key) (Entry, bool, error) {
	key, found, err := j.names.Get(name)
	if !found {
		return Entry{}, false, err
	}
	return j.entries.Get(key)
}

func (j *journal) current(entry Entry) (Entry, error) {
	j.mu.Lock()
	stored, open := j.live[entry.Serial]
	j.mu.Unlock()
	if open {
		return stored, nil
	}
	stored, _, err := j.entries.Get(entry.key())
	return stored, err
}

// edit changes the stored copy of an entry, and returns it. As a rule it waits for no
// sync, as the seller or the chain can tell us the same again.
func (j *journal) edit(entry Entry, change func(*Entry)) (Entry, error) {
	unlock := j.lock(entry)
	defer unlock()
	was, err := j.current(entry)
	if err != nil {
		return entry, err
	}
	scheme, err := j.scheme(was.Scheme)
	if err != nil {
		return entry, err
	}
	now := was
	change(&now)
	put, moved := j.put(&now), now.Settlement != was.Settlement
	var its Change
	if moved {
		its = scheme.Moved(now)
	}
	write := j.db.Note
	if its.Urgent {
		write = j.db.Write
	}
	if err := its.write(write, put); err != nil {
		return entry, err
	}
	if !was.Final {
		j.note(now)
	}
	if moved && j.onChange != nil {
		j.onChange(now)
	}
	return now, nil
}

// reconcile brings an entry's state up to a tick.
func (j *journal) reconcile(ctx context.Context, entry Entry, tick chain.Tick) (Entry, error) {
	if entry.Final {
		return entry, nil
	}
	stored, err := j.current(entry)
	if err != nil {
		return entry, err
	}
	scheme, err := j.scheme(entry.Scheme)
	if err != nil || stored.Final {
		return stored, err
	}
	settlement, err := scheme.Reconcile(ctx, stored, tick)
	if err != nil || settlement == stored.Settlement {
		return stored, err
	}
	return j.edit(stored, func(stored *Entry) {
		if !stored.Final {
			stored.Settlement = settlement
		}
	})
}

// reconcileOpen reconciles every entry that is not final, and returns those
// that are still unknown.
func (j *journal) reconcileOpen(ctx context.Context, tick chain.Tick) (unknown []Entry, err error) {
	for _, entry := range j.unfinished() {
		entry, failure := j.reconcile(ctx, entry, tick)
		if errors.Is(failure, chain.ErrUnreachable) {
			return unknown, failure
		}
		if err = cmp.Or(err, failure); failure == nil && entry.State == Unknown {
			unknown = append(unknown, entry)
		}
	}
	return unknown, cmp.Or(err, j.addUp())
}

func (j *journal) unfinished() []Entry {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.Collect(maps.Values(j.live))
}

// Book is a journal, to read.
type Book struct{ journal *journal }

// Scan visits some entries. Each key starts with its entry's time.
func (b Book) Scan(r store.Range, visit func(store.Key, Entry)) error {
	return b.journal.entries.Scan(r, visit)
}

// Since visits the entries from some time on, oldest first.
func (b Book) Since(from protocol.Time, visit func(Entry)) error {
	return b.journal.entries.Each(store.Range{From: store.Number(max(from, 0))}, visit)
}

// Latest is the newest entries, newest first; all of them if limit is 0.
func (b Book) Latest(limit int) ([]Entry, error) {
	return b.journal.entries.List(store.Range{Reverse: true, Limit: limit})
}

// Unknown adds up the payments in some schemes that may yet be collected.
func (b Book) Unknown(schemes ...protocol.Scheme) (sum protocol.Money) {
	for _, entry := range b.journal.unfinished() {
		if entry.State == Unknown && slices.Contains(schemes, entry.Scheme) {
			sum += entry.Amount
		}
	}
	return sum
}

// Reconcile brings every entry up to a tick, and sends nothing.
func (b Book) Reconcile(ctx context.Context, tick chain.Tick) error {
	_, err := b.journal.reconcileOpen(ctx, tick)
	return err
}
