package market

import (
	"cmp"
	"context"
	"errors"

	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

func (m *Market) learn(ctx context.Context, tick chain.Tick) error {
	m.learning.Lock()
	defer m.learning.Unlock()
	closed, err := m.awaited.List(store.Range{Before: store.Number(tick.Confirmed.Time + 1)})
	if err != nil {
		return err
	}
	keys := make([]protocol.QuestionKey, len(closed))
	for i, waiting := range closed {
		keys[i] = protocol.KeyOfQuestion(waiting.Question)
	}
	states, err := m.Client.Questions(ctx, tick.Confirmed, keys...)
	if err != nil {
		return err
	}
	for i, waiting := range closed {
		if !waiting.Published || states[i].Stage != chain.Closed {
			err = cmp.Or(err, m.conclude(ctx, waiting, states[i]))
		}
	}
	return err
}

// conclude takes a closed question as far as its state allows, in one write.
func (m *Market) conclude(ctx context.Context, waiting awaited, state chain.QuestionState) error {
	id := waiting.Question.ID()
	holdings, err := m.holdings.List(store.Range{Prefix: id[:]})
	if err != nil {
		return err
	}
	waiting.Published = true
	ops, over := []store.Op{m.awaited.Put(waiting.key(), waiting)}, state.Stage != chain.Closed
	if over {
		ops[0] = m.awaited.Delete(waiting.key())
	}
	for _, h := range holdings {
		purchase, err := m.fetch(ctx, h)
		if err != nil {
			return err
		}
		var content Content
		if purchase.Answer != nil {
			if content, err = m.check(ctx, waiting.Question, h, purchase.Answer); err != nil && !errors.Is(err, errFalseAnswer) {
				return err
			}
		}
		if ServiceOf(h.Seller) == protocol.OpinionService && content.Probabilities != nil {
			ops = append(ops, m.records.Publish(content.Record))
		}
		if state.Stage == chain.Decided && (purchase.State == payment.Paid || purchase.Answer != nil) {
			entry, err := m.Entry(h.Seller.Author(), waiting.Question.Body().Domain)
			if err != nil {
				return err
			}
			entry.Observe(purchase.Amount, content.Probabilities, state.Outcome)
			ops = append(ops, m.trust.Put(trustKey(entry.Seller, entry.Domain), entry))
		}
		if over {
			ops = append(ops, m.holdings.Delete(h.key()), m.undelivered.Delete(h.key()))
		}
	}
	return m.DB.Write(ops...)
}

func trustKey(seller protocol.Address, domain protocol.Domain) store.Key {
	return store.Join(seller[:], []byte(domain))
}

// Entry is what we know of a seller in a domain, which may be nothing.
func (m *Market) Entry(seller protocol.Address, domain protocol.Domain) (trust.Entry, error) {
	entry, _, err := m.trust.Get(trustKey(seller, domain))
	entry.Seller, entry.Domain = seller, domain
	return entry, err
}

// Trust is the whole map, by seller and domain.
func (m *Market) Trust() ([]trust.Entry, error) { return m.trust.All() }

// Awaiting is how many questions that we ordered answers on have no outcome yet.
func (m *Market) Awaiting() (int, error) {
	waiting, err := m.awaited.All()
	return len(waiting), err
}
