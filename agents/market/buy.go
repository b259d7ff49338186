package market

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/verify"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// errFalseAnswer marks an answer whose seller is provably at fault.
var errFalseAnswer = errors.New("the seller's answer is false")

// Request is one answer to buy.
type Request struct {
	Question agents.Question
	Seller   Offer
	Service  protocol.Service
	MaxPrice protocol.Money
}

func (r Request) holding() holding {
	return holding{Question: r.Question.ID(), Seller: r.Seller.Author(), Service: r.Service}
}

// Answer is a bought answer that has passed its checks.
type Answer struct {
	Seller Offer
	Price  protocol.Money
	// Repeat says that its payment was signed before this call.
	Repeat bool
	Content
	Receipt protocol.ID
}

// Content is what an answer says.
type Content struct {
	Record        protocol.ID
	Probabilities protocol.Probabilities
	// Reason is an opinion's; Evidence is an informant's whole record.
	Reason   string
	Evidence protocol.Signed[protocol.Evidence]
}

// Quote is what Buy would answer with, less the content. It signs nothing.
func (m *Market) Quote(ctx context.Context, r Request) (Answer, error) {
	if entry, found, err := m.Buyer.Find(ctx, r.holding().order()); found || err != nil {
		return Answer{Seller: r.Seller, Price: entry.Amount, Repeat: true}, err
	}
	order, err := m.reach(ctx, r)
	if err != nil {
		return Answer{}, err
	}
	price, err := m.Buyer.Quote(ctx, order)
	return Answer{Seller: r.Seller, Price: price}, err
}

// Buy gets one answer on an open question; buying it again costs nothing. Any
// error but a payment.UndeliveredError means that no payment for it is out.
func (m *Market) Buy(ctx context.Context, r Request) (Answer, error) {
	if m.Follower.Now() >= r.Question.Body().Closes {
		return Answer{}, errors.New("the question has closed")
	}
	purchase, err := m.purchase(ctx, r)
	if err != nil {
		return Answer{}, err
	}
	// A false answer is kept too: with its receipt, it is proof against the seller.
	record, receipt := protocol.IDOf(purchase.Answer), protocol.IDOf(purchase.Receipt)
	kept := m.DB.Write(m.records.Keep(purchase.Answer), m.records.Keep(purchase.Receipt), m.receipts.Put(record[:], receipt))
	content, err := m.check(ctx, r.Question, r.holding(), purchase.Answer)
	if err = cmp.Or(err, kept); err != nil {
		return Answer{}, payment.UndeliveredError{Entry: purchase.Entry, Cause: err}
	}
	if !purchase.Repeat {
		m.Log.Info("bought", "service", r.Service, "seller", r.Seller.Body().Name, "price", purchase.Amount, "question", r.Question.Body().Text)
	}
	return Answer{Seller: r.Seller, Price: purchase.Amount, Repeat: purchase.Repeat, Content: content, Receipt: receipt}, nil
}

func (m *Market) purchase(ctx context.Context, r Request) (payment.Purchase, error) {
	earlier, found, err := m.Buyer.Find(ctx, r.holding().order())
	if err != nil || earlier.Answer != nil {
		return payment.Purchase{Entry: earlier, Repeat: true}, err
	}
	order, err := m.reach(ctx, r)
	if err != nil && found {
		err = payment.UndeliveredError{Entry: earlier, Cause: err}
	}
	if err == nil {
		err = m.hold(r.Question, r.holding())
	}
	if err != nil {
		return payment.Purchase{}, err
	}
	// An informant answers all that its offer covers. A pundit may have no
	// opinion yet, and its quote says so before anything is signed.
	if offer := r.Seller.Body(); r.Service == protocol.EvidenceService {
		order.Terms = &payment.Terms{Amount: offer.Prices[r.Service], PayTo: offer.PayTo}
	}
	return m.Buyer.Buy(ctx, order)
}

// reach dials before ordering, so that nothing is signed for a seller that has gone.
func (m *Market) reach(ctx context.Context, r Request) (order payment.Order, err error) {
	order = r.holding().order()
	order.MaxPrice = min(r.MaxPrice, r.Seller.Body().Prices[r.Service]) // a quote may not exceed the offer
	if order.URL, err = m.Swarm.Reach(ctx, r.Seller); err != nil {
		m.Log.Debug("cannot dial", "seller", order.Seller, "error", err)
		return order, fmt.Errorf("%w, who may have stopped", payment.ErrSellerUnreachable)
	}
	return order, nil
}

// check makes sure that an answer is its seller's, is about the question and,
// if an opinion, is the one that was sealed.
func (m *Market) check(ctx context.Context, question agents.Question, h holding, data []byte) (Content, error) {
	if h.Service == protocol.EvidenceService {
		evidence, err := answerTo[protocol.Evidence](m, question, h, data)
		return Content{Record: evidence.ID(), Probabilities: evidence.Body().Probabilities, Evidence: evidence}, err
	}
	opinion, err := answerTo[protocol.Forecast](m, question, h, data)
	if err != nil {
		return Content{}, err
	}
	switch seal := (verify.Verifier{Client: m.Client, Sync: m.Follower.Refresh}).Seal(ctx, question, opinion); seal.Result {
	case verify.Pass:
		return Content{Record: opinion.ID(), Probabilities: opinion.Body().Probabilities, Reason: opinion.Body().Reason}, nil
	case verify.Fail:
		return Content{}, fmt.Errorf("%w: %s", errFalseAnswer, seal.Detail)
	default:
		return Content{}, fmt.Errorf("cannot confirm the opinion's seal: %s", seal.Detail)
	}
}

type estimate interface {
	protocol.Body
	Answers(question agents.Question) error
}

func answerTo[T estimate](m *Market, question agents.Question, h holding, data []byte) (protocol.Signed[T], error) {
	record, err := protocol.Verify[T](m.Client.Network(), data)
	if err == nil && record.Author() != h.Seller {
		err = fmt.Errorf("it is signed by %s", record.Author())
	}
	if err == nil {
		err = record.Body().Answers(question)
	}
	if err != nil {
		return protocol.Signed[T]{}, fmt.Errorf("%w: %w", errFalseAnswer, err)
	}
	return record, nil
}
