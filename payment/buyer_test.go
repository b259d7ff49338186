package payment_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/exact"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

func TestAPurchaseIsPaidOnceHoweverOftenItIsMade(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	shop, buyer := openShop(t, c.NewAccount()), newCustomer(t, c, protocol.USDC, roomy, http.DefaultTransport)

	var buying errgroup.Group
	for range 5 {
		buying.Go(func() error { _, err := buyer.Buy(t.Context(), shop.order("hello")); return err })
	}
	require.NoError(t, buying.Wait())
	buyer = startCustomer(t, buyer.Restart(), roomy, http.DefaultTransport)
	purchase, err := buyer.Buy(t.Context(), shop.order("hello"))
	require.NoError(t, err)
	require.True(t, purchase.Repeat)
	require.Equal(t, "echo hello", string(purchase.Answer))

	receipt, err := protocol.Verify[protocol.Receipt](buyer.Network, purchase.Receipt)
	require.NoError(t, err)
	require.Equal(t, shop.Address(), receipt.Author())
	require.Equal(t, protocol.IDOf(purchase.Answer), receipt.Body().Answer)
	require.Equal(t, protocol.USDC-price, c.Balance(buyer.Address()))
	require.Equal(t, price, c.Balance(shop.Address()))
	require.EqualValues(t, 1, shop.runs.Load())
	buyer.catchUp(t)
	require.Equal(t, []payment.State{payment.Paid}, states(t, buyer.Purchases))
}

func TestCapsHoldUnderConcurrencyAndAcrossRestarts(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	caps := payment.Caps{PerPayment: price, PerDay: 5*price + 1}
	shop, buyer := openShop(t, c.NewAccount()), newCustomer(t, c, protocol.USDC, caps, http.DefaultTransport)

	errs := make([]error, 20)
	var buying sync.WaitGroup
	for i := range errs {
		buying.Go(func() { _, errs[i] = buyer.Buy(t.Context(), shop.order(fmt.Sprint(i))) })
	}
	buying.Wait()
	for _, err := range errs {
		if err != nil {
			require.ErrorIs(t, err, payment.ErrDailyCap)
		}
	}
	require.Equal(t, 5*price, c.Balance(shop.Address()))

	c.Advance(23 * time.Hour)
	buyer = startCustomer(t, buyer.Restart(), caps, http.DefaultTransport)
	_, err := buyer.Buy(t.Context(), shop.order("later"))
	require.ErrorIs(t, err, payment.ErrDailyCap)

	c.Advance(time.Hour)
	buyer.catchUp(t)
	_, err = shop.Follower.Refresh(t.Context())
	require.NoError(t, err)
	_, err = buyer.Buy(t.Context(), shop.order("later"))
	require.NoError(t, err)
	require.Equal(t, price, buyer.Spent())
}

func TestNothingIsSignedFor(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	shop := openShop(t, c.NewAccount())
	cheap := shop.order("x")
	cheap.MaxPrice = price - 1
	otherToken := roundTrip(func(r *http.Request) (*http.Response, error) {
		response, err := http.DefaultTransport.RoundTrip(r)
		require.NoError(t, err)
		quote, err := x402.QuoteHeader.Get(response.Header)
		require.NoError(t, err)
		quote.Accepts[0].Asset = protocol.Address{1}.Hex()
		return response, x402.QuoteHeader.Set(response.Header, quote)
	})
	for name, test := range map[string]struct {
		buyer customer
		order payment.Order
		want  error
	}{
		"a price above the cap":   {newCustomer(t, c, protocol.USDC, payment.Caps{PerPayment: price - 1, PerDay: protocol.USDC}, http.DefaultTransport), shop.order("x"), payment.ErrPaymentCap},
		"a price above the order": {newCustomer(t, c, protocol.USDC, roomy, http.DefaultTransport), cheap, payment.ErrMaxPrice},
		"an empty wallet":         {newCustomer(t, c, price-1, roomy, http.DefaultTransport), shop.order("x"), exact.ErrNoFunds},
		"another token":           {newCustomer(t, c, protocol.USDC, roomy, otherToken), shop.order("x"), payment.ErrBadReply},
		"a refusal, made plain":   {newCustomer(t, c, protocol.USDC, roomy, http.DefaultTransport), shop.order("refuse"), payment.NoAnswer("nothing to say [2J")},
	} {
		_, err := test.buyer.Buy(t.Context(), test.order)
		require.ErrorIs(t, err, test.want, name)
		require.Empty(t, states(t, test.buyer.Purchases), name)
		require.Zero(t, test.buyer.Spent(), name)
	}
	require.Zero(t, shop.runs.Load())
}

func TestFailedWorkIsNotChargedAndCountsUntilItIsProvablyDead(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	shop, buyer := openShop(t, c.NewAccount()), newCustomer(t, c, protocol.USDC, roomy, http.DefaultTransport)
	for range 2 {
		_, err := buyer.Buy(t.Context(), shop.order("fail"))
		require.ErrorContains(t, err, "not charged")
		require.NotContains(t, err.Error(), "secret")
	}
	buyer = startCustomer(t, buyer.Restart(), roomy, http.DefaultTransport)
	require.Equal(t, []payment.State{payment.Unknown}, states(t, buyer.Purchases))
	require.Equal(t, price, buyer.Spent())

	c.Advance(exact.Life)
	buyer.catchUp(t)
	require.Equal(t, []payment.State{payment.Unpaid}, states(t, buyer.Purchases))
	require.Zero(t, buyer.Spent())
	require.Equal(t, protocol.USDC, c.Balance(buyer.Address()))
	require.Empty(t, states(t, shop.seller.Sales))
}

// spoiling passes on requests, and lets spoil change the reply to a payment.
func spoiling(spoil func(*http.Response) error) roundTrip {
	return func(r *http.Request) (*http.Response, error) {
		response, err := http.DefaultTransport.RoundTrip(r)
		if err != nil || response.StatusCode != http.StatusOK {
			return response, err
		}
		if err := spoil(response); err != nil {
			return nil, errors.Join(err, response.Body.Close())
		}
		return response, nil
	}
}

func TestALostOrSpoiltReplyIsFetchedAgainFreeAfterBothRestart(t *testing.T) {
	t.Parallel()
	replaceBody := func(r *http.Response, body []byte) error {
		defer r.Body.Close()
		r.Body = io.NopCloser(bytes.NewReader(body))
		return nil
	}
	c := chaintest.Start(t)
	shop := openShop(t, c.NewAccount())
	for want, spoil := range map[string]func(*http.Response) error{
		"cannot reach the seller": func(*http.Response) error { return io.ErrUnexpectedEOF },
		"receipt is not the":      func(r *http.Response) error { return replaceBody(r, []byte("another answer")) },
		"larger than the limit":   func(r *http.Response) error { return replaceBody(r, make([]byte, payment.MaxAnswerSize+1)) },
		"PAYMENT-RESPONSE header": func(r *http.Response) error { r.Header.Del("PAYMENT-RESPONSE"); return nil },
	} {
		buyer := newCustomer(t, c, protocol.USDC, roomy, spoiling(spoil))
		_, err := buyer.Buy(t.Context(), shop.order("hello"))
		require.ErrorAs(t, err, new(payment.UndeliveredError))
		require.ErrorContains(t, err, want)

		c.Advance(48 * time.Hour)
		shop.start(t, shop.Restart())
		buyer = startCustomer(t, buyer.Restart(), roomy, http.DefaultTransport)
		purchase, err := buyer.Buy(t.Context(), shop.order("hello"))
		require.NoError(t, err)
		require.Equal(t, "echo hello", string(purchase.Answer))
		require.Equal(t, protocol.USDC-price, c.Balance(buyer.Address()))
	}
	require.EqualValues(t, 4, shop.runs.Load())
}

func TestASellersOutageIsPendingAndTheSamePaymentGoesAgain(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	var down, pending atomic.Bool
	down.Store(true)
	key := chaintest.Key(t)
	c.Grant(key.Address(), 0, true)
	blind := c.Faulty(func(r chaintest.Request) bool { return down.Load() && r.Method == "eth_getLogs" })
	shop := openShop(t, c.Connect(blind, key, chaintest.Store(t)))
	buyer := newCustomer(t, c, protocol.USDC, roomy, roundTrip(func(r *http.Request) (*http.Response, error) {
		response, err := http.DefaultTransport.RoundTrip(r)
		if err == nil && response.StatusCode == http.StatusPaymentRequired && x402.PaymentHeader.In(r.Header) {
			pending.Store(!x402.QuoteHeader.In(response.Header))
			down.Store(false)
		}
		return response, err
	}))

	purchase, err := buyer.Buy(t.Context(), shop.order("hello"))
	require.NoError(t, err)
	require.Equal(t, "echo hello", string(purchase.Answer))
	require.True(t, pending.Load(), "the seller said pending, and invited no new signature")
	require.Equal(t, protocol.USDC-price, c.Balance(buyer.Address()))
}
