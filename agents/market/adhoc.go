package market

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Pose signs an ad hoc question, and sets its close. While one that says the
// same is open it gives that one, so that asking again pays nothing twice.
func (m *Market) Pose(signer protocol.Signer, q protocol.Question) (agents.Question, error) {
	now := m.Follower.Now()
	open, err := m.awaited.List(store.Range{From: store.Number(now + 1), Before: store.Number(now.Add(agents.AdHocLife) + 1)})
	if err != nil {
		return agents.Question{}, err
	}
	for _, waiting := range open {
		// A deadline typed as "in two days" moves with the clock.
		if old := waiting.Question.Body(); waiting.Question.Author() == m.Self && old.AdHoc && source.Fold(old.Text) == source.Fold(q.Text) &&
			slices.Equal(old.Outcomes, q.Outcomes) && old.Domain == q.Domain && maps.Equal(old.Subject, q.Subject) && old.Price == q.Price &&
			old.Deadline.Sub(q.Deadline).Abs() <= agents.AdHocLife {
			return waiting.Question, nil
		}
	}
	q.AdHoc, q.Sentinels, q.Closes = true, nil, min(cmp.Or(q.Closes, q.Deadline-1), now.Add(agents.AdHocLife))
	return protocol.Sign(signer, q)
}

// glance is see for an ad hoc question. That has no outcome and anyone can word it, so trust learns nothing from it.
func (m *Market) glance(question agents.Question, bought []Answer) (*trust.Map, []trust.Answer, error) {
	learnt, err := m.trust.read(authors(sellersOf(bought)))
	if err != nil {
		return nil, nil, err
	}
	answers, err := m.answersOf(learnt, question.Body().Domain, bought)
	return learnt, answers, err
}

func (m *Market) dropAdHoc(waiting awaited, holdings []holding) error {
	ops := []store.Op{m.awaited.Delete(waiting.key())}
	for _, h := range holdings {
		ops = append(ops, m.holdings.Delete(h.key()))
	}
	return m.DB.Write(ops...)
}

// EvidenceWithin is the informants that could answer an ad hoc question for at most some price each.
func (m *Market) EvidenceWithin(question agents.Question, most protocol.Money) []Offer {
	return slices.DeleteFunc(m.selling(question.Body()), func(o Offer) bool { return isPundit(o) || priceOf(o) > most || m.aboveCap(o) })
}

// Sampled is what Sample bought.
type Sampled struct {
	Answers []Answer
	// Pooled is nil with no answers.
	Pooled protocol.Probabilities
	// Signed is all that was signed for, with or without an answer.
	Signed protocol.Money
	// Proven says that the answers are all from sellers that outcomes have proven. Otherwise none is.
	Proven bool
}

// Sample buys a little evidence, from any but some sellers, and signs for no more than most
// in all. It takes the best value until it has an answer, and then only what adds more than it costs.
// On an ad hoc question no outcome will ever expose a liar, so strangers are heard only if no proven seller answers.
func (m *Market) Sample(ctx context.Context, question agents.Question, most protocol.Money, shunned ...protocol.Address) (s Sampled, err error) {
	learnt, err := m.trust.read(authors(m.EvidenceWithin(question, most)))
	if err = cmp.Or(err, m.Await(question)); err != nil {
		return s, err
	}
	for tried := []Offer(nil); len(tried) < trust.MaxPicks && ctx.Err() == nil; {
		sellers := slices.DeleteFunc(m.EvidenceWithin(question, most-s.Signed), func(o Offer) bool { return among(tried, o) || slices.Contains(shunned, o.Author()) })
		proven := slices.DeleteFunc(slices.Clone(sellers), func(o Offer) bool { return !learnt.IsProven(o.Author()) })
		if len(s.Answers) == 0 {
			s.Proven = len(proven) > 0
		}
		if s.Proven {
			sellers = proven
		}
		choices, err := m.rank(question, sellers, sellersOf(s.Answers))
		if err != nil {
			return s, err
		}
		if len(choices) == 0 || (len(s.Answers) > 0 && choices[0].Adds <= choices[0].Price) {
			break
		}
		seller := choices[0].Seller
		answer, err := m.buy(ctx, request{Question: question, Seller: seller, MaxPrice: priceOf(seller)})
		if tried = append(tried, seller); err == nil {
			s.Answers = append(s.Answers, answer)
		}
		if err == nil || isSigned(err) {
			s.Signed += priceOf(seller)
		}
	}
	if len(s.Answers) == 0 {
		return s, nil
	}
	learnt, answers, err := m.glance(question, s.Answers)
	if err == nil {
		s.Pooled, _ = learnt.Consensus(questionOf(question), answers)
	}
	return s, err
}
