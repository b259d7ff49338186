package market

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/credence/credence/agents/verify"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// sameWish is for how long asking for a piece of work again gives the one that was bought.
const sameWish = time.Hour

// Terms is how a buyer wants a piece of work bought.
type Terms struct {
	// Sellers are tried in order, until a payment is signed.
	Sellers []Offer
	// Named says that no other will do, even one that was paid before and has gone.
	Named    bool
	MaxPrice protocol.Money
	// DryRun stops at the quote.
	DryRun bool
}

// Delivery is who did a piece of work, and for how much.
type Delivery struct {
	Seller Offer
	Price  protocol.Money
	// Repeat says that its payment was signed before this call.
	Repeat  bool
	Receipt protocol.ID
}

// commissioned is a wish that may have been paid for. It is stored before any payment.
type commissioned struct {
	Seller Offer         `json:"seller"`
	Asked  protocol.Time `json:"asked"`
	Time   protocol.Time `json:"time"`
}

// commission buys work that no outcome grades. request gives its body as asked for at some time, and
// check reads the answer and gives the records to keep of it. Doing so again resumes, and pays nothing twice.
func (m *Market) commission(ctx context.Context, service protocol.Service, terms Terms, request func(asked protocol.Time) []byte,
	check func(seller protocol.Address, answer []byte) ([]store.Op, error),
) (Delivery, error) {
	wish, now := protocol.IDOf(request(0)), m.Follower.Now()
	unlock, err := m.asking.Lock(ctx, wish[:])
	if err != nil {
		return Delivery{}, err
	}
	defer unlock()
	j := job{m, service, terms, request, check}
	earlier, err := m.commissions.List(store.Range{Prefix: wish[:]})
	if err != nil {
		return Delivery{}, err
	}
	for _, row := range earlier {
		if _, live := m.Offer(row.Seller.Author()); !among(terms.Sellers, row.Seller) && (live || terms.Named) {
			continue
		}
		entry, found, err := m.Buyer.Find(ctx, j.order(row))
		if err != nil {
			return Delivery{}, err
		}
		if found && (entry.Answer == nil || now.Sub(row.Time) < sameWish) {
			return j.resume(ctx, row, entry)
		}
	}
	failure := fmt.Errorf("nobody is selling a %s", service)
	for i, seller := range terms.Sellers {
		// The hour is the same for a restored node, whose seller then knows the request.
		row := commissioned{seller, now - now%protocol.Time(protocol.SecondsOf(sameWish)), now}
		if !terms.DryRun {
			if err := m.DB.Write(m.commissions.Put(store.Join(wish[:], seller.Author().Bytes()), row)); err != nil {
				return Delivery{}, err
			}
		}
		delivery, err := j.buy(ctx, row)
		if err != nil {
			err = fmt.Errorf("%s: %w", seller.Body().Name, err)
		}
		if err == nil || isSigned(err) || (!isSellers(err) && !errors.Is(err, payment.ErrMaxPrice)) {
			return delivery, err
		}
		if i == 0 {
			failure = err
		}
	}
	return Delivery{}, failure
}

type job struct {
	*Market
	service protocol.Service
	Terms
	request func(asked protocol.Time) []byte
	check   func(seller protocol.Address, answer []byte) ([]store.Op, error)
}

func (j job) order(row commissioned) payment.Order {
	return payment.Order{Seller: row.Seller.Author(), Service: j.service, Request: j.request(row.Asked), MaxPrice: min(j.MaxPrice, row.Seller.Body().Prices[j.service]), Slow: true}
}

func (j job) resume(ctx context.Context, row commissioned, entry payment.Entry) (Delivery, error) {
	if j.DryRun {
		return Delivery{Seller: row.Seller, Price: entry.Amount, Repeat: true}, nil
	}
	if entry.Answer != nil {
		return j.deliver(row, payment.Purchase{Entry: entry, Repeat: true})
	}
	delivery, err := j.buy(ctx, row)
	if err != nil && !isSigned(err) {
		err = payment.UndeliveredError{Entry: entry, Cause: err}
	}
	return delivery, err
}

func (j job) buy(ctx context.Context, row commissioned) (Delivery, error) {
	order := j.order(row)
	if price := row.Seller.Body().Prices[j.service]; price > j.MaxPrice { // before it has seen the request
		return Delivery{}, payment.PriceError{Price: price, Max: j.MaxPrice}
	}
	live, known := j.Offer(order.Seller)
	if !known {
		live = row.Seller
	}
	var err error
	if order.URL, err = j.urlOf(ctx, live, j.service); err != nil {
		return Delivery{}, err
	}
	if j.DryRun {
		price, err := j.Buyer.Quote(ctx, &order)
		return Delivery{Seller: row.Seller, Price: price}, err
	}
	purchase, err := j.Buyer.Buy(ctx, order)
	if err != nil {
		return Delivery{}, err
	}
	return j.deliver(row, purchase)
}

func (j job) deliver(row commissioned, purchase payment.Purchase) (Delivery, error) {
	ops, err := j.check(row.Seller.Author(), purchase.Answer)
	if err != nil {
		err = fmt.Errorf("%w: %w", errFalseAnswer, err)
	}
	if err = cmp.Or(err, j.DB.Write(append(ops, j.kept(purchase.Entry)...)...)); err != nil {
		return Delivery{}, payment.UndeliveredError{Entry: purchase.Entry, Cause: err}
	}
	if !purchase.Repeat {
		j.Log.Info("bought", "service", j.service, "seller", row.Seller.Body().Name, "price", purchase.Amount)
	}
	return Delivery{row.Seller, purchase.Amount, purchase.Repeat, protocol.IDOf(purchase.Receipt)}, nil
}

// Selling is everyone else who sells a service, the cheapest first, and those with funds before all others. Ties fall by a lot that differs by buyer.
func (m *Market) Selling(service protocol.Service) []Offer {
	sellers := slices.DeleteFunc(m.Offers(), func(o Offer) bool { return o.Author() == m.Self || o.Body().Prices[service] == 0 })
	lot := byLot(m.Self[:])
	slices.SortFunc(sellers, func(a, b Offer) int {
		return cmp.Or(cmp.Compare(a.Body().Prices[service], b.Body().Prices[service]), lot(a, b))
	})
	return FirstThose(sellers, m.isFunded)
}

// BuyReport buys one on a brief.
func (m *Market) BuyReport(ctx context.Context, brief protocol.Brief, terms Terms) (report protocol.Signed[protocol.Report], _ Delivery, _ error) {
	request := func(asked protocol.Time) []byte {
		data, _ := protocol.Document(protocol.Brief{Topic: brief.Topic, Mode: brief.Mode, Asked: asked}) // plain data always marshals
		return data
	}
	delivery, err := m.commission(ctx, protocol.ReportService, terms, request, func(seller protocol.Address, answer []byte) (_ []store.Op, err error) {
		if report, err = protocol.Verify[protocol.Report](m.Client.Network(), answer); err != nil {
			return nil, err
		}
		if r := report.Body(); report.Author() != seller || r.Topic != brief.Topic || r.Mode != brief.Mode {
			return nil, errors.New("it is not that seller's report on that topic")
		}
		return nil, verify.Ungrounded(report)
	})
	return report, delivery, err
}
