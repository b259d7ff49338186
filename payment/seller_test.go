package payment_test

import (
	"context"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

func (c customer) payload(t *testing.T, terms payment.Terms) x402.Payload {
	t.Helper()
	scheme := schemesOf(t, c.Account)[0]
	payload := x402.Payload{Version: x402.Version, Accepted: scheme.Requirements(terms)}
	var err error
	payload.Payload, err = scheme.Sign(t.Context(), terms, protocol.NewNonce(), payload.Accepted)
	require.NoError(t, err)
	return payload
}

func (s *shop) terms() payment.Terms { return payment.Terms{Amount: price, PayTo: s.Address()} }

// post returns the status and body, or else the error, as one text.
func (s *shop) post(ctx context.Context, body string, header http.Header) string {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.url+"/v1/echo", strings.NewReader(body))
	if err != nil {
		return err.Error()
	}
	request.Header = header
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if err != nil {
		return err.Error()
	}
	return response.Status[:4] + string(reply)
}

func (s *shop) pay(ctx context.Context, body string, payload x402.Payload) string {
	header := http.Header{}
	if err := x402.PaymentHeader.Set(header, payload); err != nil {
		return err.Error()
	}
	return s.post(ctx, body, header)
}

func TestCopiesOfOnePaymentCauseOneRunAndOnlyItsBuyerGetsTheAnswer(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	shop, buyer := openShop(t, c.NewAccount()), newCustomer(t, c, protocol.USDC, roomy, nil)
	public := buyer.payload(t, shop.terms())
	secret := public
	secret.Extensions.Identifier.Info.ID = "known-to-the-buyer-alone"

	var copies sync.WaitGroup
	for range 8 {
		copies.Go(func() { assert.Equal(t, "200 echo hello", shop.pay(t.Context(), "hello", secret)) })
	}
	copies.Wait()
	require.EqualValues(t, 1, shop.runs.Load())
	require.Equal(t, price, c.Balance(shop.Address()))

	require.Regexp(t, "^409 ", shop.pay(t.Context(), "hello", public), "what the chain shows unlocks nothing")
	require.Regexp(t, "^409 ", shop.pay(t.Context(), "another request", secret))
	shop.caller.Store(new(buyer.Address()))
	require.Equal(t, "200 echo hello", shop.pay(t.Context(), "hello", public))
}

func TestBadPaymentsBuyNothing(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	shop, buyer := openShop(t, c.NewAccount()), newCustomer(t, c, price, roomy, nil)
	honest := buyer.payload(t, shop.terms())
	disguised := func(terms payment.Terms) x402.Payload {
		payload := buyer.payload(t, terms)
		payload.Accepted = honest.Accepted
		return payload
	}
	changed := func(change func(*x402.Payload)) x402.Payload {
		payload := honest
		change(&payload)
		return payload
	}
	for want, payload := range map[string]x402.Payload{
		"^402 .*value_mismatch":               disguised(payment.Terms{Amount: 1, PayTo: shop.Address()}),
		"^402 .*recipient_mismatch":           disguised(payment.Terms{Amount: price, PayTo: buyer.Address()}),
		"^402 .*invalid_payment_requirements": changed(func(p *x402.Payload) { p.Accepted.Network = "eip155:1" }),
		"^402 .*unsupported_scheme":           changed(func(p *x402.Payload) { p.Accepted.Scheme = "upto" }),
		"^402 .*invalid_x402_version":         changed(func(p *x402.Payload) { p.Version = 3 }),
		"^400 .*lacks a signature":            changed(func(p *x402.Payload) { p.Payload = []byte("{}") }),
	} {
		require.Regexp(t, want, shop.pay(t.Context(), "hello", payload))
	}
	require.Regexp(t, "^400 .*base64", shop.post(t.Context(), "hello", http.Header{"Payment-Signature": {"!"}}))
	require.Regexp(t, "^413 .*limit of 16384", shop.pay(t.Context(), strings.Repeat("x", payment.MaxRequestSize+1), honest))
	require.Zero(t, shop.runs.Load())

	unfunded := buyer.payload(t, shop.terms())
	require.Equal(t, "200 echo hello", shop.pay(t.Context(), "hello", honest))
	require.Regexp(t, "^402 .*insufficient_funds", shop.pay(t.Context(), "again", unfunded))
	require.EqualValues(t, 1, shop.runs.Load())
}

func TestASellerThatCannotUseTheChainBlamesNobodyAndDoesNoWork(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	var down atomic.Bool
	shop := openShop(t, c.Connect(c.Faulty(func(chaintest.Request) bool { return down.Load() }), chaintest.Key(t), chaintest.Store(t)))
	payload := newCustomer(t, c, price, roomy, nil).payload(t, shop.terms())

	require.Regexp(t, "^503 ", shop.pay(t.Context(), "hello", payload), "it has no gas")
	c.Grant(shop.Address(), 0, true)
	down.Store(true)
	require.Regexp(t, "^503 ", shop.pay(t.Context(), "hello", payload))
	require.Zero(t, shop.runs.Load())
	down.Store(false)
	require.Equal(t, "200 echo hello", shop.pay(t.Context(), "hello", payload))
}

func TestNoAnswerLeavesUnpaidAndARestartedSellerCollects(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	shop, buyer := openShop(t, c.NewAccount()), newCustomer(t, c, protocol.USDC, roomy, nil)
	payload := buyer.payload(t, shop.terms())
	c.Paused.Store(true)

	ctx, hangUp := context.WithCancel(t.Context())
	reply := make(chan string)
	go func() { reply <- shop.pay(ctx, "hello", payload) }()
	chaintest.WaitFor(t, "the settlement to be sent", c.Waiting)
	hangUp()
	require.Contains(t, <-reply, "context canceled")

	restarted := shop.Restart()
	require.NoError(t, c.Rewind(0)) // the pool forgets it too
	c.Paused.Store(false)
	shop.start(t, restarted)
	chaintest.WaitFor(t, "the sale to be paid", func() bool {
		c.Advance(0)
		return states(t, shop.seller.Sales)[0] == payment.Paid
	})
	require.Equal(t, price, c.Balance(shop.Address()))
}

func TestOnePriceInAWalletCostsASellerOneTransaction(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	shop, buyer := openShop(t, c.NewAccount()), newCustomer(t, c, price, roomy, nil)
	c.Paused.Store(true)
	const payments = 10
	replies := make(chan string)
	for range payments {
		payload := buyer.payload(t, shop.terms())
		go func() { replies <- shop.pay(t.Context(), "hello", payload) }()
	}
	for range payments - 1 {
		require.Regexp(t, "^402 .*insufficient_funds", <-replies)
	}
	c.Paused.Store(false)
	require.Equal(t, "200 echo hello", <-replies)
	require.EqualValues(t, 1, shop.runs.Load())
}

func TestSellersThatShareAPayeeDoNotShareAPayment(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	first, second := openShop(t, c.NewAccount()), openShop(t, c.NewAccount())
	for _, s := range []*shop{first, second} {
		s.payTo = protocol.Address{0xC0, 0x1D}
		s.start(t, s.Restart())
	}
	buyer := newCustomer(t, c, protocol.USDC, roomy, roundTrip(func(r *http.Request) (*http.Response, error) {
		if x402.PaymentHeader.In(r.Header) {
			assert.Regexp(t, "^402 .*nonce_not_bound", second.post(t.Context(), "hello", r.Header.Clone()))
		}
		return http.DefaultTransport.RoundTrip(r)
	}))
	_, err := buyer.Buy(t.Context(), first.order("hello"))
	require.NoError(t, err)
	require.Zero(t, second.runs.Load())
}
