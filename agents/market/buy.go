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

// request is one answer to buy.
type request struct {
	Question agents.Question
	Seller   Offer
	MaxPrice protocol.Money
	// Charge is given back if its payment proves unpaid.
	Charge charge
	// sealed says that the seller's seal has been seen.
	sealed bool
	quoted *payment.Order
}

func (r request) holding() holding {
	h := holding{Question: r.Question.ID(), Seller: r.Seller, Request: agents.Request(r.Question)}
	if r.Seller.Web != nil {
		h.Request = webRequest(r.Question)
	}
	return h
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
	// One of these is the whole record, unless it is a web source's.
	Opinion  protocol.Signed[protocol.Forecast]
	Evidence protocol.Signed[protocol.Evidence]
	// Opening is that record's, and Stake what is behind its seal.
	Opening protocol.Opening
	Stake   protocol.Money
}

// Words is what the answer says beside its numbers.
func (c Content) Words() string { return cmp.Or(c.Opinion.Body().Reason, c.Evidence.Body().Claim) }

// quote is what buy would answer with, less the content. It signs nothing, and the request keeps the terms.
func (m *Market) quote(ctx context.Context, r *request) (Answer, error) {
	if entry, found, err := m.Buyer.Find(ctx, r.holding().order()); found || err != nil {
		return Answer{Seller: r.Seller, Price: entry.Amount, Repeat: true}, err
	}
	order, err := m.approach(ctx, *r)
	if err != nil {
		return Answer{}, err
	}
	price, err := m.Buyer.Quote(ctx, &order)
	if err == nil {
		r.quoted = &order
	}
	return Answer{Seller: r.Seller, Price: price}, r.explain(err)
}

// explain lays a quote above the offer at the seller's door, and not at that of the order's limit.
func (r request) explain(err error) error {
	quoted, dear := errors.AsType[payment.PriceError](err)
	switch {
	case !dear || isSigned(err) || r.MaxPrice < priceOf(r.Seller):
		return err
	case r.Seller.Web != nil:
		return fmt.Errorf("%w: it asks %s, and the price under [[buy_from]] is %s", payment.ErrBadReply, quoted.Price, priceOf(r.Seller))
	}
	return fmt.Errorf("%w: it asks %s, and its offer says %s", payment.ErrBadReply, quoted.Price, priceOf(r.Seller))
}

// buy gets one answer on an open question; buying it again costs nothing. Any
// error but a payment.UndeliveredError means that no payment for it is out.
func (m *Market) buy(ctx context.Context, r request) (Answer, error) {
	answer, err := m.buyAndCheck(ctx, r)
	var noted error
	switch undelivered, signed := errors.AsType[payment.UndeliveredError](err); {
	case !signed || r.Seller.AdHoc:
	case errors.Is(err, errFalseAnswer):
		_, _, noted = m.see(r.Question, []Answer{{Seller: r.Seller, Price: undelivered.Entry.Amount}}) // no outcome is needed to prove this miss
	case undelivered.Entry.Answer == nil:
		noted = m.blame(ctx, r.holding(), err)
	}
	if noted = cmp.Or(noted, m.rest(r.Seller, err)); noted != nil {
		m.Log.Warn("cannot note how an order went", "error", noted)
	}
	return answer, err
}

func (m *Market) buyAndCheck(ctx context.Context, r request) (Answer, error) {
	if m.Follower.Now() >= r.Question.Body().Closes {
		return Answer{}, errors.New("the question has closed")
	}
	purchase, err := m.purchase(ctx, r)
	if err != nil {
		return Answer{}, r.explain(err)
	}
	kept := m.keep(r.holding(), purchase.Entry)
	content, err := m.check(ctx, r.Question, r.holding(), purchase.Answer)
	if err = cmp.Or(err, kept); err != nil {
		return Answer{}, payment.UndeliveredError{Entry: purchase.Entry, Cause: err}
	}
	if !purchase.Repeat {
		m.Log.Info("bought", "service", purchase.Service, "seller", r.Seller.Body().Name, "price", purchase.Amount, "question", r.Question.Body().Text)
	}
	answer := Answer{Seller: r.Seller, Price: purchase.Amount, Repeat: purchase.Repeat, Content: content}
	if purchase.Receipt != nil {
		answer.Receipt = protocol.IDOf(purchase.Receipt)
	}
	return answer, nil
}

func (m *Market) purchase(ctx context.Context, r request) (payment.Purchase, error) {
	earlier, found, err := m.Buyer.Find(ctx, r.holding().order())
	if err != nil || earlier.Answer != nil {
		return payment.Purchase{Entry: earlier, Repeat: true}, err
	}
	if found {
		order, err := m.reach(ctx, r.holding(), r.MaxPrice)
		var purchase payment.Purchase
		if err == nil {
			purchase, err = m.Buyer.Buy(ctx, order)
		}
		if err != nil && !isSigned(err) {
			err = payment.UndeliveredError{Entry: earlier, Cause: err}
		}
		return purchase, err
	}
	order, err := m.approach(ctx, r)
	if err == nil {
		err = m.hold(r.holding(), r.Charge)
	}
	if err != nil {
		return payment.Purchase{}, err
	}
	return m.Buyer.Buy(ctx, order)
}

// approach prepares a new order, so that nothing is signed for a seller that
// has gone, or for an answer that should be sealed and is not.
func (m *Market) approach(ctx context.Context, r request) (payment.Order, error) {
	if r.quoted != nil {
		return *r.quoted, nil
	}
	order, err := m.reach(ctx, r.holding(), r.MaxPrice)
	if err != nil || order.Foreign {
		return order, err
	}
	if offer := r.Seller.Body(); order.Service == protocol.EvidenceService {
		// An informant answers all that its offer covers, so its quote would add nothing.
		order.Terms = &payment.Terms{Amount: offer.Prices[order.Service], PayTo: offer.PayTo}
	}
	if r.sealed || !isSealed(r.Seller) {
		return order, nil
	}
	sealed, err := m.sealedOn(ctx, r.Question, []Offer{r.Seller})
	if err == nil && !sealed[order.Seller] {
		err = agents.ErrNotSealed
	}
	return order, err
}

func (m *Market) reach(ctx context.Context, h holding, maxPrice protocol.Money) (order payment.Order, err error) {
	order = h.order()
	order.MaxPrice = min(maxPrice, priceOf(h.Seller)) // a quote may not exceed the offer
	if live, known := m.Offer(order.Seller); known {
		h.Seller = live
	} else if order.Foreign {
		return order, fmt.Errorf("%w, as the config no longer names it", payment.ErrSellerUnreachable)
	}
	if order.Foreign {
		order.URL = h.Seller.Web.URL.String()
		return order, nil
	}
	order.URL, err = m.urlOf(ctx, h.Seller, order.Service)
	return order, err
}

func (m *Market) urlOf(ctx context.Context, seller Offer, service protocol.Service) (string, error) {
	root, err := m.Swarm.Reach(ctx, seller.Peer)
	if err != nil {
		m.Log.Debug("cannot dial", "seller", seller.Author(), "error", err)
		return "", fmt.Errorf("%w, who may have stopped", payment.ErrSellerUnreachable)
	}
	return payment.ServiceURL(root, service), nil
}

// check makes sure that an answer is its seller's, is about the question and,
// if it should be, is the one that was sealed.
func (m *Market) check(ctx context.Context, question agents.Question, h holding, data []byte) (Content, error) {
	if h.Seller.Web != nil {
		probabilities, err := readWebAnswer(question, data)
		if err != nil {
			return Content{}, fmt.Errorf("%w: %w", errFalseAnswer, err)
		}
		return Content{Record: protocol.IDOf(data), Probabilities: probabilities}, nil
	}
	var content Content
	var err error
	if isPundit(h.Seller) {
		content.Opinion, err = answerTo[protocol.Forecast](m, question, h, data)
		content.Opening = protocol.OpeningOf(content.Opinion)
	} else {
		content.Evidence, err = answerTo[protocol.Evidence](m, question, h, data)
		content.Opening = protocol.OpeningOf(content.Evidence)
	}
	if content.Record, content.Probabilities = content.Opening.Record, content.Opening.Probabilities; err != nil || !isSealed(h.Seller) {
		return content, err
	}
	var seal verify.Check
	switch seal, content.Stake = (verify.Verifier{Client: m.Client, Sync: m.Follower.Refresh}).Seal(ctx, question, content.Opening); seal.Result {
	case verify.Pass:
		return content, nil
	case verify.Fail:
		return Content{}, fmt.Errorf("%w: %s", errFalseAnswer, seal.Detail)
	default:
		return Content{}, fmt.Errorf("cannot confirm the answer's seal: %s", seal.Detail)
	}
}

func answerTo[T protocol.Estimating](m *Market, question agents.Question, h holding, data []byte) (protocol.Signed[T], error) {
	record, err := protocol.Verify[T](m.Client.Network(), data)
	if err == nil && record.Author() != h.Seller.Author() {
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
