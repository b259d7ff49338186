package payment

import (
	"bytes"
	"cmp"
	"context"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Gist names what a payment was about, what it bought, and its receipt. Any may be zero.
type Gist struct {
	About   protocol.ID `json:"about,omitzero"`
	Record  protocol.ID `json:"record,omitzero"`
	Receipt protocol.ID `json:"receipt,omitzero"`
}

// Slimming says which entries to slim: those from before a time, unless Gist says that one is still needed. That one stays whole for good.
type Slimming struct {
	Before protocol.Time
	Gist   func(Entry) (_ Gist, needed bool)
}

// Slim drops the requests, answers and receipts of old purchases. Each keeps its money and its proof, and the same order is then a new one.
func (b *Buyer) Slim(ctx context.Context, how Slimming) error {
	return b.journal.slim(ctx, how, func(e Entry) []index {
		return []index{{b.journal.names, Order{Seller: e.Peer, Service: e.Service, Request: e.Request}.name()}}
	})
}

// Slim does so for sales. Their payments are spent, so the chain or the channel refuses a copy.
func (s *Seller) Slim(ctx context.Context, how Slimming) error {
	return s.journal.slim(ctx, how, func(e Entry) []index {
		answer := protocol.IDOf(e.Answer)
		return []index{{s.journal.names, e.name()}, {s.orders, orderOf(e.Payer, e.Service, e.Request)}, {s.indexed, store.Join(answer[:], e.key())}}
	})
}

// index is a row that may lead to an entry.
type index struct {
	table store.Table[store.Key]
	name  store.Key
}

func (j *journal) slim(ctx context.Context, how Slimming, indexes func(Entry) []index) error {
	from, _, err := j.slimmed.Get(nil)
	if err != nil {
		return err
	}
	batch := store.Batch{DB: j.db}
	err = j.entries.Until(store.Range{From: from, Before: store.Number(how.Before)}, func(key store.Key, e Entry) error {
		ops := []store.Op{j.slimmed.Put(nil, key)}
		gist, needed := how.Gist(e)
		if needed || e.Gist != nil || !e.Final || (e.State == Paid && e.Answer == nil) {
			return batch.Add(ctx, ops...)
		}
		for _, i := range indexes(e) {
			if leads, _, err := i.table.Get(i.name); err != nil {
				return err
			} else if bytes.Equal(leads, key) {
				ops = append(ops, i.table.Delete(i.name))
			}
		}
		e.Gist, e.Request, e.Answer, e.Receipt, e.Secret, e.Payload = &gist, nil, nil, nil, "", nil
		return batch.Add(ctx, append(ops, j.entries.Put(key, e))...)
	})
	return cmp.Or(err, batch.Flush())
}
