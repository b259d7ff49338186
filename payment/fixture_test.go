package payment_test

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/exact"
	"github.com/credence/credence/protocol"
)

const price protocol.Money = 8000

var roomy = payment.Caps{PerPayment: protocol.USDC, PerDay: protocol.USDC}

func schemesOf(t *testing.T, a *chaintest.Account) payment.Schemes {
	t.Helper()
	domain, err := a.Client.USDCDomain(t.Context(), a.Follower.Tick().Head)
	require.NoError(t, err)
	return payment.Schemes{exact.New(a.Client, a.Follower, domain, a.Key, a.Sender)}
}

// shop sells an echo of the request over real HTTP. The request "fail" breaks
// its work, and "refuse" is turned down before any quote.
type shop struct {
	*chaintest.Account
	seller  *payment.Seller
	url     string
	payTo   protocol.Address
	runs    atomic.Int32
	handler atomic.Pointer[http.Handler]
	// caller is who the transport vouches for.
	caller atomic.Pointer[protocol.Address]
}

func openShop(t *testing.T, account *chaintest.Account) *shop {
	t.Helper()
	s := &shop{}
	s.caller.Store(&protocol.Address{})
	s.start(t, account)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { (*s.handler.Load()).ServeHTTP(w, r) }))
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

func (s *shop) start(t *testing.T, account *chaintest.Account) {
	t.Helper()
	s.Account, s.seller = account, payment.NewSeller(account.DB, account.Follower, schemesOf(t, account), chaintest.Log(t))
	account.Keep(s.seller.Duty())
	echo := payment.Service{Name: "echo", Price: price, Prepare: func(_ context.Context, request []byte) (payment.Work, error) {
		if string(request) == "refuse" {
			return nil, payment.NoAnswer("nothing to say\x1b[2J")
		}
		return func(context.Context) ([]byte, error) {
			s.runs.Add(1)
			if string(request) == "fail" {
				return nil, errors.New("a secret path is missing")
			}
			return append([]byte("echo "), request...), nil
		}, nil
	}}
	s.handler.Store(new(s.seller.Handler(payment.Shop{
		Services: []payment.Service{echo}, Signer: account.Signer, PayTo: cmp.Or(s.payTo, account.Address()),
		Caller: func(*http.Request) protocol.Address { return *s.caller.Load() },
	})))
}

func (s *shop) order(request string) payment.Order {
	return payment.Order{Seller: s.Address(), URL: s.url, Service: "echo", Request: []byte(request), MaxPrice: protocol.USDC}
}

type roundTrip func(*http.Request) (*http.Response, error)

func (f roundTrip) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// customer has USDC and no gas.
type customer struct {
	*payment.Buyer
	*chaintest.Account
}

func newCustomer(t *testing.T, c *chaintest.Chain, funds protocol.Money, caps payment.Caps, transport http.RoundTripper) customer {
	t.Helper()
	key := chaintest.Key(t)
	c.Grant(key.Address(), funds, false)
	return startCustomer(t, c.Connect(c.Config, key, chaintest.Store(t)), caps, transport)
}

func startCustomer(t *testing.T, a *chaintest.Account, caps payment.Caps, transport http.RoundTripper) customer {
	t.Helper()
	buyer, err := payment.NewBuyer(a.DB, a.Follower, a.Network, schemesOf(t, a), transport, caps)
	require.NoError(t, err)
	a.Keep(buyer.Duty())
	return customer{buyer, a}
}

// catchUp makes the customer see the chain as it is now.
func (c customer) catchUp(t *testing.T) {
	t.Helper()
	_, err := c.Follower.Refresh(t.Context())
	require.NoError(t, err)
	require.NoError(t, c.Keeper.Once(t.Context(), c.Duty()))
}

func states(t *testing.T, list func(int) ([]payment.Entry, error)) []payment.State {
	t.Helper()
	entries, err := list(0)
	require.NoError(t, err)
	var states []payment.State
	for _, entry := range entries {
		states = append(states, entry.State)
	}
	return states
}
