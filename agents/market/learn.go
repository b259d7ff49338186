package market

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Await notes, once, that we will learn from a question's outcome, or that an ad hoc one is open.
func (m *Market) Await(question agents.Question) error {
	waiting := awaited{Question: question}
	if question.Body().AdHoc { // it is only tidied away
		return m.DB.Write(m.awaited.Put(waiting.key(), waiting), m.records.Keep(question.Bytes()))
	}
	return m.trust.update(question.Body().Domain, nil, nil, func(learnt *trust.Map) ([]store.Op, error) {
		if known, err := m.awaited.Has(waiting.key()); known || err != nil {
			return nil, err
		}
		learnt.Asked(questionOf(question))
		return []store.Op{m.awaited.Put(waiting.key(), waiting)}, nil
	})
}

// see tells trust of those payments that it has not heard of. It gives them
// all as trust takes them, with the part of the map that is about them.
func (m *Market) see(question agents.Question, bought []Answer) (learnt *trust.Map, answers []trust.Answer, err error) {
	if question.Body().AdHoc {
		return m.glance(question, bought)
	}
	q, sellers := questionOf(question), sellersOf(bought)
	err = m.trust.update(q.Domain, nil, sellers, func(current *trust.Map) (ops []store.Op, err error) {
		if answers, err = m.answersOf(current, q.Domain, bought); err != nil {
			return nil, err
		}
		var news []trust.Answer
		for i, answer := range bought {
			h, held, err := m.holdings.Get(holding{Question: question.ID(), Seller: answer.Seller}.key())
			if err != nil {
				return nil, err
			}
			if held && !h.Seen {
				h.Seen = true
				news, ops = append(news, answers[i]), append(ops, m.holdings.Put(h.key(), h))
			}
		}
		learnt = current
		learnt.Bought(q, news, m.Follower.Now())
		return ops, nil
	})
	return learnt, answers, err
}

func (m *Market) answersOf(learnt *trust.Map, domain protocol.Domain, bought []Answer) ([]trust.Answer, error) {
	shelf, err := m.shelve(learnt, domain, sellersOf(bought))
	answers := make([]trust.Answer, len(shelf))
	for i, offer := range shelf {
		offer.Price = bought[i].Price
		answers[i] = trust.Answer{Offer: offer, Probabilities: bought[i].Probabilities}
	}
	return answers, err
}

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
			err = cmp.Or(err, m.conclude(ctx, waiting, states[i], tick.Confirmed.Time))
		}
	}
	return err
}

// conclude takes a closed question as far as its state allows.
func (m *Market) conclude(ctx context.Context, waiting awaited, state chain.QuestionState, now protocol.Time) error {
	question, id := waiting.Question, waiting.Question.ID()
	holdings, err := m.holdings.List(store.Range{Prefix: id[:]})
	if err != nil {
		return err
	}
	if question.Body().AdHoc {
		return m.dropAdHoc(waiting, holdings)
	}
	paid, err := m.paidFor(ctx, question, holdings)
	if err != nil {
		return err
	}
	ops, err := m.vouch(question, paid)
	if err != nil {
		return err
	}
	if waiting.Published = true; state.Stage == chain.Closed {
		return m.DB.Write(append(ops, m.awaited.Put(waiting.key(), waiting))...)
	}

	// Only now is an answer that never came a miss.
	_, answers, err := m.see(question, paid)
	if err != nil {
		return err
	}
	ops = append(ops, m.awaited.Delete(waiting.key()))
	for _, h := range holdings {
		if ops = append(ops, m.holdings.Delete(h.key())); among(sellersOf(paid), h.Seller) {
			ops = append(ops, m.undelivered.Delete(h.key())) // any other stays until its payment's fate is known
		}
	}
	return m.trust.update(question.Body().Domain, nil, sellersOf(paid), func(learnt *trust.Map) ([]store.Op, error) {
		if state.Stage != chain.Decided {
			return ops, nil
		}
		learnt.Resolved(questionOf(question), answers, state.Outcome)
		for _, answer := range paid {
			if m.Graded != nil && isSealed(answer.Seller) && answer.Probabilities != nil {
				ops = append(ops, m.Graded(answer, state.Outcome)...)
			}
		}
		if event := recordOf(question, paid, state.Outcome, now); len(event.Answers) > 0 {
			ops = append(ops, m.history.Put(waiting.key(), event))
		}
		return ops, nil
	})
}

// vouch is the changes that publish the sealed answers to a closed question, and watch the staked ones for refunds.
func (m *Market) vouch(question agents.Question, paid []Answer) (ops []store.Op, err error) {
	for _, answer := range paid {
		if isSealed(answer.Seller) && answer.Probabilities != nil {
			ops = append(ops, m.records.Publish(answer.Record)...)
		}
		if answer.Stake == 0 {
			continue
		}
		claim := track.Claim{Question: protocol.KeyOfQuestion(question), Opening: answer.Opening}
		receipt, err := m.records.Get(answer.Receipt)
		if err == nil {
			claim.Receipt, err = protocol.Verify[protocol.Receipt](m.Client.Network(), receipt)
		}
		if err != nil {
			return nil, err
		}
		ops = append(ops, m.Claims.Add(claim))
	}
	return ops, nil
}

// paidFor is the holdings that were delivered, or paid for and withheld. One that brought nothing usable has no
// content. Nor has an unsealed answer that came after the close, as its seller may by then have known the outcome.
func (m *Market) paidFor(ctx context.Context, question agents.Question, holdings []holding) (paid []Answer, err error) {
	for _, h := range holdings {
		purchase, err := m.fetch(ctx, h)
		now, _, unread := m.holdings.Get(h.key())
		if err = cmp.Or(err, unread); err != nil {
			return nil, err
		}
		answer := Answer{Seller: h.Seller, Price: purchase.Amount, Receipt: protocol.IDOf(purchase.Receipt)}
		delivered := purchase.Answer != nil && (isSealed(h.Seller) || now.Asked < question.Body().Closes)
		if delivered {
			if answer.Content, err = m.check(ctx, question, h, purchase.Answer); err != nil && !errors.Is(err, errFalseAnswer) {
				return nil, err
			}
		}
		if delivered || (purchase.State == payment.Paid && now.Withheld) {
			paid = append(paid, answer)
		}
	}
	return paid, nil
}

func recordOf(question agents.Question, paid []Answer, outcome protocol.Outcome, resolved protocol.Time) source.Recorded {
	q := question.Body()
	event := source.Recorded{Event: source.Event{Text: q.Text, Domain: q.Domain, Outcomes: q.Outcomes, Outcome: outcome}, Closes: q.Closes, Resolves: resolved}
	for _, answer := range paid {
		// The address goes with the name, as anyone can take any name.
		name := fmt.Sprintf("%.29s %.10s", strings.ReplaceAll(answer.Seller.Body().Name, source.NameSeparator, " "), answer.Seller.Author().Hex())
		if answer.Probabilities != nil {
			event.Answers = append(event.Answers, source.Answer{Source: name, Price: answer.Price, Probabilities: answer.Probabilities})
		}
	}
	return event
}

// History is the decided questions that we bought an answer on and have not let expire, as a panel's events.
func (m *Market) History() ([]source.Recorded, error) {
	events, err := m.history.All()
	asked := map[string]int{}
	for i, event := range events {
		name := source.Fold(event.Text)
		if asked[name]++; asked[name] > 1 { // a panel names a question by its text
			events[i].Text = fmt.Sprintf("%.280s (#%d)", event.Text, i+1)
		}
	}
	return events, err
}

// Awaiting is how many questions that a payment is out on have no outcome yet.
func (m *Market) Awaiting(ctx context.Context) (int, error) {
	holdings, err := m.holdings.All()
	questions := map[protocol.ID]bool{}
	for _, h := range holdings {
		if _, out, _ := m.Buyer.Find(ctx, h.order()); out && !h.Seller.AdHoc { // one that the chain cannot vouch for is left out
			questions[h.Question] = true
		}
	}
	return len(questions), err
}
