package pundit

import (
	"cmp"
	"context"
	"fmt"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/store"
)

// buyingTime leaves a model part of the time that a sale's work has.
const buyingTime = payment.WorkTimeout / 2

var errNoEvidence = payment.NoAnswer("it can get no evidence on that question for its price, and has no model to answer without")

func (p *Pundit) adHoc(_ context.Context, request []byte) (payment.Work, error) {
	question, err := agents.Asked(p.Board, request)
	switch {
	case err != nil:
		return nil, err
	case !question.Body().AdHoc:
		return nil, payment.NoAnswer("that question is not ad hoc; ask its opinion service")
	case !question.Body().Domain.Among(p.Covers):
		return nil, agents.ErrOtherDomain
	case p.Model == nil && len(p.Market.EvidenceWithin(question, p.Base)) == 0:
		return nil, errNoEvidence
	}
	return func(ctx context.Context) ([]byte, error) { return p.answerAdHoc(ctx, question) }, p.Advances.Allowed()
}

// answerAdHoc buys only evidence, and no more than the price pays for.
func (p *Pundit) answerAdHoc(ctx context.Context, question agents.Question) ([]byte, error) {
	lent, err := p.Advances.Lend(p.Base)
	if err != nil {
		return nil, err
	}
	buying, cancel := context.WithTimeout(ctx, buyingTime)
	defer cancel()
	sampled, err := p.Market.Sample(buying, question, p.Base)
	if err != nil {
		return nil, err
	}
	var made Made
	lent.Spent = sampled.Signed
	if p.Model == nil && sampled.Pooled == nil {
		lent.Amount, err = sampled.Signed, errNoEvidence
	} else if made, err = p.compose(ctx, question, sampled.Answers, sampled.Pooled, !sampled.Proven); err != nil {
		err = fmt.Errorf("%w: %w", payment.NoAnswer("its model has no answer"), err)
	}
	var ops []store.Op
	if lent.Answer = made.Forecast.ID(); err == nil {
		records := store.NewRecords(p.Market.DB)
		ops = append(ops, records.Keep(made.Forecast.Bytes()), records.Keep(made.Trace.Bytes()))
	}
	return made.Forecast.Bytes(), cmp.Or(p.Market.DB.Write(append(ops, p.Advances.Note(lent))...), err)
}
