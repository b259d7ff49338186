package payment

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

// Shop is what a seller has on sale.
type Shop struct {
	Services []Service
	// Signer signs the receipts.
	Signer protocol.Signer
	PayTo  protocol.Address
	// SolePayee says that no other seller is paid at PayTo, so that a payment
	// to it is ours even if it does not name us.
	SolePayee bool
	// Peers says that its buyers are Credence nodes, which learn all that they need from the receipt.
	Peers bool
	// Root is the shop's URL, if buyers know it by another than the request's own.
	Root string
	// Life, if set, ends when the shop closes. Only that stops slow work.
	Life func() context.Context
	// Caller is who the transport has proved a request's sender to be, or else zero.
	Caller func(*http.Request) protocol.Address
	// FalsePayment, if set, hears of each request whose payment its scheme checked and refused.
	FalsePayment func(request context.Context)
}

// checked passes on a scheme's verdict on a payment.
func (s Shop) checked(request context.Context, verdict error) error {
	if code, refused := errors.AsType[x402.Code](verdict); refused && code != x402.SettlementPending && s.FalsePayment != nil {
		s.FalsePayment(request)
	}
	return verdict
}

// url is where the sender of a request can buy a service.
func (s Shop) url(r *http.Request, service protocol.Service) string {
	scheme := "http://"
	if r.TLS != nil {
		scheme = "https://"
	}
	return ServiceURL(cmp.Or(s.Root, scheme+r.Host), service)
}

// Handler serves a shop at POST /v1/SERVICE, in plain x402. A GET there gives
// the terms, or carries a refund request.
func (s *Seller) Handler(shop Shop) http.Handler {
	mux, missing := http.NewServeMux(), "no such service is sold here"
	for _, service := range shop.Services {
		missing += "; try POST " + ServiceURL("", service.Name)
		c := s.counter(shop, service)
		for _, method := range []string{"GET ", "POST "} {
			mux.Handle(method+ServiceURL("", service.Name), c)
		}
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) { writeError(w, NoAnswer(missing)) })
	return mux
}

// Listed is a service, as a catalogue shows it.
type Listed struct {
	Name        protocol.Service    `json:"name"`
	Description string              `json:"description"`
	Method      string              `json:"method"`
	URL         string              `json:"url"`
	Price       protocol.Money      `json:"price"`
	Accepts     []x402.Requirements `json:"accepts"`
}

// List is a shop's catalogue, for the sender of a request.
func (s *Seller) List(shop Shop, r *http.Request) []Listed {
	listed := make([]Listed, len(shop.Services))
	for i, service := range shop.Services {
		price := service.Price.asked(0, s.follower.Now())
		listed[i] = Listed{service.Name, service.Description, http.MethodPost, shop.url(r, service.Name), price, s.accepts(service, Terms{price, shop.PayTo})}
	}
	return listed
}

// counter serves one service.
type counter struct {
	*Seller
	shop    *Shop
	service Service
	network x402.Network
	latest  atomic.Pointer[asking]
}

func (s *Seller) counter(shop Shop, service Service) *counter {
	return &counter{Seller: s, shop: &shop, service: service, network: x402.NetworkOf(shop.Signer.Network.Chain)}
}

// visit is a request, by whatever transport.
type visit struct {
	body []byte
	// caller is who the transport has proved its sender to be, or else zero.
	caller protocol.Address
	// browsing says that it asks only for the terms.
	browsing bool
}

// asking is terms, with the ways in which they are taken.
type asking struct {
	Terms
	accepts []x402.Requirements
}

// ask is the terms for a buyer that has offered some amount, or none.
func (c *counter) ask(offered protocol.Money) *asking {
	terms := Terms{Amount: c.service.Price.asked(offered, c.follower.Now()), PayTo: c.shop.PayTo}
	latest := c.latest.Load()
	if latest == nil || latest.Terms != terms {
		latest = &asking{terms, c.accepts(c.service, terms)}
		c.latest.Store(latest)
	}
	return latest
}

func (c *counter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	payload, err := c.serve(w, r)
	switch code, unpaid := errors.AsType[x402.Code](err); {
	case err == nil:
	case code == x402.SettlementPending:
		x402.SetSettlement(w.Header(), payload.Version, c.unsettled(err))
		writeError(w, Refusal{http.StatusPaymentRequired, string(code)})
	case unpaid:
		x402.WriteQuote(w, c.quote(c.shop.url(r, c.service.Name), payload, err))
	default:
		writeError(w, c.refusal(r.Context(), err))
	}
}

// unsettled is the account of a pending payment. No new terms go with it, lest a buyer take them as a cue to sign again.
func (c *counter) unsettled(cause error) x402.SettleResponse {
	pending, _ := errors.AsType[pendingError](cause)
	return x402.SettleResponse{Network: c.network, ErrorReason: x402.SettlementPending, Transaction: hexOrNone(pending.transaction)}
}

// refusal is what a buyer is told of a failure that is not its payment's.
func (c *counter) refusal(ctx context.Context, err error) Refusal {
	if refusal, refused := errors.AsType[Refusal](err); refused {
		return refusal
	}
	if ctx.Err() != nil {
		return Refusal{http.StatusServiceUnavailable, "it is stopping; try again later"} // or else the buyer has gone
	}
	// The cause may name our RPC or our files, so it stays in our log.
	c.log.Warn("cannot serve a request", "service", c.service.Name, "error", err)
	if errors.Is(err, chain.ErrUnreachable) || errors.Is(err, chain.ErrNoGas) || errors.Is(err, chain.ErrWary) || errors.Is(err, ErrCannotCollect) {
		return Refusal{http.StatusServiceUnavailable, "it cannot collect payments just now; try again later"}
	}
	return Refusal{http.StatusInternalServerError, "the work failed, and is not charged for"}
}

func (c *counter) maxRequest() int64 { return cmp.Or(c.service.MaxRequest, MaxRequestSize) }

func tooLarge(limit int64) Refusal {
	return Refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("the request is larger than the limit of %d bytes", limit)}
}

// ErrCannotCollect means that a seller takes no payment for now, by no fault of the buyer's.
var ErrCannotCollect = errors.New("cannot collect payments")

// noPayment is no refusal at all, but the cue for a quote.
const noPayment x402.Code = ""

func (c *counter) serve(w http.ResponseWriter, r *http.Request) (payload x402.Payload, _ error) {
	if c.service.Slow {
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(MaxSaleTime + SlowWork)) // a writer that cannot has no deadline
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, c.maxRequest()))
	if long, is := errors.AsType[*http.MaxBytesError](err); is {
		return payload, tooLarge(long.Limit)
	}
	if err != nil {
		return payload, BadRequest(err)
	}
	v := visit{body, c.shop.Caller(r), r.Method != http.MethodPost}
	var answer []byte
	var settled x402.SettleResponse
	if !x402.HasPayment(r.Header) {
		payload.Version = x402.V2
		answer, settled, err = c.consider(r.Context(), v)
	} else if payload, err = x402.ReadPayment(r.Header); err != nil {
		err = BadRequest(err)
	} else {
		answer, settled, err = c.take(r.Context(), v, payload)
	}
	if err == nil {
		x402.SetSettlement(w.Header(), payload.Version, settled)
		w.Header().Set("Content-Length", strconv.Itoa(len(answer)))
		_, _ = w.Write(answer) // a buyer that has gone can ask again
	}
	return payload, err
}

// consider takes a request that came with no payment.
func (c *counter) consider(ctx context.Context, v visit) (answer []byte, settled x402.SettleResponse, err error) {
	if !v.browsing {
		entry, paid, err := c.recall(v)
		if paid {
			settled, err = c.receipt(entry)
			return entry.Answer, settled, err
		}
		if err == nil {
			_, err = c.service.Prepare(ctx, v.body)
		}
		if err != nil {
			return nil, settled, err
		}
	}
	c.tally.quoted()
	return nil, settled, noPayment
}

func (c *counter) take(ctx context.Context, v visit, payload x402.Payload) (answer []byte, settled x402.SettleResponse, err error) {
	if payload.Version != x402.V2 && (payload.Version != x402.V1 || payload.Accepted.Scheme != protocol.Exact) {
		return nil, settled, x402.InvalidVersion
	}
	s := &sale{counter: c, payload: payload, secret: payload.Extensions.Secret(), visit: v}
	if s.payee, err = named(c.payees, payload.Accepted.Scheme); err != nil {
		return nil, settled, err
	}
	if s.Tender, err = s.payee.Read(payload); err != nil {
		return nil, settled, BadRequest(err)
	}
	if s.Refund != nil {
		if c.shop.Peers && v.caller != s.Payer { // anyone can replay a voucher that was claimed
			return nil, settled, Refusal{http.StatusForbidden, "only a channel's payer can close it"}
		}
		settled, err = s.Refund(ctx, c.shop.PayTo)
		return []byte("{}"), settled, c.shop.checked(ctx, err)
	}
	entry, err := s.complete(ctx)
	if err != nil {
		return nil, settled, err
	}
	if settled, err = c.receipt(entry); err != nil {
		return nil, settled, s.pending(err)
	}
	if !c.shop.Peers {
		settled.Extra = s.payee.Extra(entry)
	}
	return entry.Answer, settled, nil
}

// quote gives the terms, with why a payment was refused if one was.
func (c *counter) quote(url string, refused x402.Payload, cause error) x402.PaymentRequired {
	code, _ := errors.AsType[x402.Code](cause)
	quote := x402.PaymentRequired{
		Version: x402.V2, Error: code, Accepts: slices.Clone(c.ask(0).accepts), Extensions: x402.OfferingSecrets(),
		Resource: x402.Resource{URL: url, Description: c.service.Description, MimeType: "application/json"},
	}
	if correction, ok := errors.AsType[x402.Correction](cause); ok {
		corrected := refused.Accepted
		corrected.Extra = correction.Extra
		quote.Accepts = append(slices.DeleteFunc(quote.Accepts, func(r x402.Requirements) bool { return r.Scheme == corrected.Scheme }), corrected)
	}
	return quote
}

func writeError(w http.ResponseWriter, refusal Refusal) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set(ownWordHeader, "1")
	w.WriteHeader(refusal.Status)
	_, _ = w.Write(x402.Raw(errorBody{refusal.Reason})) // fails only if the buyer has gone
}
