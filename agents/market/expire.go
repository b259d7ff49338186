package market

import (
	"cmp"
	"context"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Awaited is the questions that we have yet to learn from.
func (m *Market) Awaited() (questions []protocol.ID, _ error) {
	err := m.awaited.Each(store.Range{}, func(a awaited) { questions = append(questions, a.Question.ID()) })
	return questions, err
}

// Expire drops old rows, but for those that lead to a record that is held. The trust map has its own way to forget.
func (m *Market) Expire(ctx context.Context, rule store.Retention) error {
	return cmp.Or(
		m.reviews.Expire(ctx, rule, func(r reviewed) bool { return m.records.Has(r.Review) }),
		m.commissions.Expire(ctx, rule, func(c commissioned) bool { return c.Time >= rule.Cutoff() }),
		m.resting.Expire(ctx, rule, func(r resting) bool { return r.Until >= rule.Now }),
		m.history.Expire(ctx, rule, nil),
		m.League.Expire(ctx, rule))
}
