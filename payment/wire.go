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

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

const (
	quoteTimeout = 5 * time.Second
	// payTimeout outlasts a seller's work and its wait for the chain.
	payTimeout = workTimeout + settleTimeout + 5*time.Second
)

var (
	// ErrSellerUnreachable means that no whole reply came.
	ErrSellerUnreachable = errors.New("cannot reach the seller")
	// ErrBadReply means that the seller broke the protocol.
	ErrBadReply = errors.New("the seller's reply is invalid")
)

// wire is the buyer's half of the HTTP exchange. It follows no redirect.
type wire struct {
	transport http.RoundTripper
	network   protocol.Network
}

type reply struct {
	status int
	header http.Header
	body   []byte
}

// errorBody is the body of every reply but an answer.
type errorBody struct {
	Error string `json:"error"`
}

// quote asks for the terms, and picks the first scheme of ours among them.
func (w wire) quote(ctx context.Context, order Order, schemes Schemes) (deal, error) {
	r, err := w.post(ctx, order, http.Header{}, quoteTimeout)
	if err != nil {
		return deal{}, err
	}
	if r.status != http.StatusPaymentRequired {
		return deal{}, r.refusal()
	}
	quote, err := x402.QuoteHeader.Get(r.header)
	if err != nil {
		return deal{}, fmt.Errorf("%w: %w", ErrBadReply, err)
	}
	for _, scheme := range schemes {
		for _, asked := range quote.Accepts {
			amount, err := protocol.ParseMicro(asked.Amount)
			terms := Terms{Amount: amount, PayTo: common.HexToAddress(asked.PayTo)}
			if err == nil && amount > 0 && scheme.Requirements(terms).SameDeal(asked) {
				return deal{terms, scheme, asked}, nil
			}
		}
	}
	return deal{}, fmt.Errorf("%w: it asks for no payment in this network's USDC that we can make", ErrBadReply)
}

// pay sends a journalled payment, and checks the receipt that comes back.
func (w wire) pay(ctx context.Context, order Order, entry Entry) (answer, receipt []byte, err error) {
	header := http.Header{}
	if err := x402.PaymentHeader.Set(header, entry.Payload); err != nil {
		return nil, nil, err
	}
	r, err := w.post(ctx, order, header, payTimeout)
	if err != nil {
		return nil, nil, err
	}
	if r.status != http.StatusOK {
		return nil, nil, r.refusal()
	}
	entry.Answer = r.body
	if receipt, err = w.checkReceipt(r.header, entry); err != nil {
		return nil, nil, fmt.Errorf("%w: %w", ErrBadReply, err)
	}
	return r.body, receipt, nil
}

func (w wire) checkReceipt(header http.Header, entry Entry) ([]byte, error) {
	settled, err := x402.SettlementHeader.Get(header)
	if err != nil {
		return nil, err
	}
	data, err := protocol.Canonical(settled.Extensions.Receipt.Info)
	if err != nil {
		return nil, errors.New("it has no receipt")
	}
	receipt, err := protocol.Verify[protocol.Receipt](w.network, data)
	if err != nil {
		return nil, fmt.Errorf("its receipt: %w", err)
	}
	entry.Transaction = receipt.Body().Transaction // only the chain can vouch for this
	if receipt.Author() != entry.Peer || receipt.Body() != entry.receipt(entry.Peer) || len(entry.Answer) == 0 {
		return nil, errors.New("its receipt is not the seller's for this payment and answer")
	}
	return data, nil
}

func (w wire) post(ctx context.Context, order Order, header http.Header, timeout time.Duration) (reply, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, order.URL+servicePath(order.Service), bytes.NewReader(order.Request))
	if err != nil {
		return reply{}, err
	}
	request.Header = header
	header.Set("Content-Type", "application/json")
	header["Idempotency-Key"] = nil // not sent; lets net/http retry on a kept connection that has died
	response, err := w.transport.RoundTrip(request)
	if errors.Is(ctx.Err(), context.Canceled) && err != nil {
		return reply{}, ctx.Err()
	}
	if err != nil {
		return reply{}, fmt.Errorf("%w: %w", ErrSellerUnreachable, err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, MaxAnswerSize+1))
	if err != nil {
		return reply{}, fmt.Errorf("%w: %w", ErrSellerUnreachable, err)
	}
	if len(body) > MaxAnswerSize {
		return reply{}, fmt.Errorf("%w: it is larger than the limit of %d bytes", ErrBadReply, MaxAnswerSize)
	}
	return reply{response.StatusCode, response.Header, body}, nil
}

// refusal is an x402.Code for a payment not taken, and otherwise a Refusal.
func (r reply) refusal() error {
	plain := func(text string) string { return protocol.Plain(fmt.Sprintf("%.200s", text)) }
	if r.status == http.StatusPaymentRequired {
		// Either header may be missing, which leaves its code empty.
		settled, _ := x402.SettlementHeader.Get(r.header)
		quote, _ := x402.QuoteHeader.Get(r.header)
		code := cmp.Or(settled.ErrorReason, quote.Error, "no reason given")
		return fmt.Errorf("the seller has not taken the payment: %w", x402.Code(plain(string(code))))
	}
	var body errorBody
	if json.Unmarshal(r.body, &body) != nil || body.Error == "" {
		body.Error = fmt.Sprintf("HTTP status %d", r.status)
	}
	return fmt.Errorf("the seller says: %w", Refusal{r.status, plain(body.Error)})
}

func servicePath(service protocol.Service) string { return "/v1/" + string(service) }
