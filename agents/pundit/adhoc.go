package pundit

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	// buyingTime leaves a model part of the time that a sale's work has.
	buyingTime = payment.WorkTimeout / 2
	// Ad hoc questions may take one part in spentParts of a day's budget, so that
	// the sealed ones have the rest. Those that go unpaid may take one in lostParts.
	spentParts, lostParts = 4, 20
)

// advance is what an ad hoc question or a report cost us before its buyer's payment was sure.
type advance struct {
	Nonce common.Hash   `json:"nonce"`
	Time  protocol.Time `json:"time"`
	// Amount is what is lost unless the sale is paid, and Spent what evidence has taken of the budget.
	Amount protocol.Money `json:"amount"`
	Spent  protocol.Money `json:"spent"`
	// Answer is zero until there is one.
	Answer protocol.ID `json:"answer,omitzero"`
}

var (
	errNoEvidence = payment.NoAnswer("it can get no evidence on that question for its price, and has no model to answer without")
	errLentOut    = payment.NoAnswer("it has spent its share on ad hoc questions and reports today, and takes no more for now")
)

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
	return func(ctx context.Context) ([]byte, error) { return p.answerAdHoc(ctx, question) }, p.mayLend()
}

// answerAdHoc buys only evidence, and no more than the price pays for.
func (p *Pundit) answerAdHoc(ctx context.Context, question agents.Question) ([]byte, error) {
	lent, err := p.lend(p.Base)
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
	return made.Forecast.Bytes(), cmp.Or(p.Market.DB.Write(append(ops, p.advances.Put(lent.Nonce[:], lent))...), err)
}

// lend counts a whole price as lost until the sale is paid. A buyer can empty
// its wallet meanwhile, or be the informant that takes our money and says nothing.
func (p *Pundit) lend(price protocol.Money) (advance, error) {
	p.lending.Lock()
	defer p.lending.Unlock()
	lent := advance{Nonce: protocol.NewNonce(), Time: p.Board.Now(), Amount: price, Spent: price}
	if err := p.mayLend(); err != nil {
		return lent, err
	}
	return lent, p.Market.DB.Write(p.advances.Put(lent.Nonce[:], lent))
}

// mayLend also settles the advances that are paid for, and drops those that no longer count.
func (p *Pundit) mayLend() error {
	advances, err := p.advances.All()
	var lost, spent protocol.Money
	var ops []store.Op
	for _, a := range advances {
		if a.Amount > 0 {
			receipts, _, failure := p.Book.Sales(a.Answer)
			if err = cmp.Or(err, failure); len(receipts) > 0 {
				a.Amount = 0
				ops = append(ops, p.advances.Put(a.Nonce[:], a))
			}
		}
		if a.Amount+a.Spent == 0 || p.Board.Now().Sub(a.Time) >= 24*time.Hour {
			ops = append(ops, p.advances.Delete(a.Nonce[:]))
		} else {
			lost, spent = lost+a.Amount, spent+a.Spent
		}
	}
	perDay := p.Market.Buyer.Caps().PerDay
	if err = cmp.Or(err, p.Market.DB.Write(ops...)); err == nil && (lost >= perDay/lostParts || spent >= perDay/spentParts) {
		return errLentOut
	}
	return err
}
