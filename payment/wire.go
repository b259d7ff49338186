package payment

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

const (
	quoteTimeout = 5 * time.Second
	// payTimeout outlasts a seller's work and its wait for the chain.
	payTimeout = WorkTimeout + SettleTimeout + 5*time.Second
)

var (
	// ErrSellerUnreachable means that no whole reply came.
	ErrSellerUnreachable = errors.New("cannot reach the seller")
	// ErrBadReply means that the seller broke the protocol.
	ErrBadReply = errors.New("the seller's reply is invalid")
)

// ServiceURL is where a seller with some root URL sells a service.
func ServiceURL(root string, service protocol.Service) string { return root + "/v1/" + string(service) }

// Wire is the buyer's half of the HTTP exchange. It follows no redirect.
type Wire struct {
	Transport http.RoundTripper
	// Slow is the service's.
	Slow bool
}

type reply struct {
	status int
	header http.Header
	body   []byte
}

// errorBody is the body of every reply but an answer or a quote.
type errorBody struct {
	Error string `json:"error"`
}

// Quote asks a seller's terms for a request.
func (w Wire) Quote(ctx context.Context, url string, request []byte) (x402.PaymentRequired, error) {
	r, err := w.post(ctx, url, request, http.Header{}, quoteTimeout)
	if err != nil {
		return x402.PaymentRequired{}, err
	}
	if settled, none := x402.ReadSettlement(r.header); r.status == http.StatusOK && none == nil && len(r.body) > 0 {
		return x402.PaymentRequired{}, recalledError{r.body, settled}
	}
	if r.status != http.StatusPaymentRequired {
		return x402.PaymentRequired{}, r.refusal("")
	}
	quote, err := x402.ReadQuote(r.header, r.body)
	if err != nil {
		return quote, fmt.Errorf("%w: %w", ErrBadReply, err)
	}
	return quote, nil
}

// Pay sends a request with a payment. A seller that says nothing of the
// payment leaves the SettleResponse zero.
func (w Wire) Pay(ctx context.Context, url string, request []byte, payload x402.Payload) ([]byte, x402.SettleResponse, error) {
	header := http.Header{}
	x402.SetPayment(header, payload)
	r, err := w.post(ctx, url, request, header, payTimeout+slowness(w.Slow))
	if err != nil {
		return nil, x402.SettleResponse{}, err
	}
	if r.status < http.StatusOK || r.status >= http.StatusMultipleChoices {
		return nil, x402.SettleResponse{}, r.refusal(payload.Accepted.Scheme)
	}
	settled, _ := x402.ReadSettlement(r.header)
	return r.body, settled, nil
}

func (w Wire) post(ctx context.Context, url string, body []byte, header http.Header, timeout time.Duration) (reply, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return reply{}, err
	}
	request.Header = header
	header.Set("Content-Type", "application/json")
	header["Idempotency-Key"] = nil // not sent; lets net/http retry on a kept connection that has died
	response, err := w.Transport.RoundTrip(request)
	if errors.Is(ctx.Err(), context.Canceled) && err != nil {
		return reply{}, ctx.Err()
	}
	if err != nil {
		return reply{}, fmt.Errorf("%w: %w", ErrSellerUnreachable, err)
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(io.LimitReader(response.Body, MaxAnswerSize+1)); err != nil {
		return reply{}, fmt.Errorf("%w: %w", ErrSellerUnreachable, err)
	}
	if len(body) > MaxAnswerSize {
		return reply{}, fmt.Errorf("%w: it is larger than the limit of %d bytes", ErrBadReply, MaxAnswerSize)
	}
	return reply{response.StatusCode, response.Header, body}, nil
}

// ownWordHeader marks an error as the handler's own, and not that of a proxy that may have passed the payment on.
const ownWordHeader = "Credence-Refusal"

// refusal is an x402.Correction for a payment in some scheme that was not
// taken, a Refusal for any other "no" of the seller's, or else what went wrong on the way.
func (r reply) refusal(scheme protocol.Scheme) error {
	plain := func(text string) string { return protocol.Plain(fmt.Sprintf("%.200s", text)) }
	settled, noResult := x402.ReadSettlement(r.header)
	quote, noQuote := x402.ReadQuote(r.header, r.body)
	if r.status == http.StatusPaymentRequired && (noResult == nil || noQuote == nil) {
		correction := x402.Correction{Code: x402.Code(plain(string(cmp.Or(settled.ErrorReason, quote.Error, "no reason given"))))}
		for _, asked := range quote.Accepts {
			if asked.Scheme == scheme {
				correction.Extra = asked.Extra
			}
		}
		return fmt.Errorf("the seller gives no answer for the payment: %w", correction)
	}
	var body errorBody
	if json.Unmarshal(r.body, &body) != nil || body.Error == "" {
		body.Error = fmt.Sprintf("HTTP status %d", r.status)
	}
	switch own := r.header.Get(ownWordHeader) != ""; {
	case r.status < http.StatusMultipleChoices:
		return fmt.Errorf("%w: it asks for no payment, so it is no x402 seller", ErrBadReply)
	case r.status < http.StatusBadRequest:
		return fmt.Errorf("%w: it redirects to %s, and no redirect is followed", ErrBadReply, plain(r.header.Get("Location")))
	case !own && (r.status >= http.StatusInternalServerError || r.status == http.StatusRequestTimeout || r.status == http.StatusPaymentRequired):
		return fmt.Errorf("%w: %s", ErrSellerUnreachable, plain(body.Error))
	}
	return fmt.Errorf("the seller says: %w", Refusal{r.status, plain(body.Error)})
}

// Declined reports whether a failure of Pay is the seller's own word that it
// has not taken this sending of the payment.
func Declined(failure error) bool {
	code, coded := errors.AsType[x402.Code](failure)
	return errors.As(failure, new(Refusal)) || (coded && code != x402.SettlementPending && code != x402.ChannelBusy)
}
