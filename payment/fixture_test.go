package payment_test

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/channel"
	"github.com/credence/credence/payment/exact"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

const (
	price protocol.Money = 8000
	funds                = 100 * protocol.USDC
)

var roomy = payment.Caps{PerPayment: protocol.USDC, PerDay: funds, Locked: funds}

func partsOf(t testing.TB, a *chaintest.Account) payment.Parts {
	t.Helper()
	domain, err := a.Client.USDCDomain(t.Context(), a.Follower.Tick().Head)
	require.NoError(t, err)
	return payment.Parts{Client: a.Client, Follower: a.Follower, Domain: domain, Key: a.Key, Sender: a.Sender}
}

// shop sells an echo of the request over real HTTP. The request "fail" breaks
// its work, and "refuse" is turned down before any quote.
type shop struct {
	*chaintest.Account
	seller              *payment.Seller
	accounts            *channel.Payee
	url                 string
	runs, falsePayments atomic.Int32
	handler             atomic.Pointer[http.Handler]
	// caller is who the transport vouches for.
	caller atomic.Pointer[protocol.Address]

	// These take effect at start.
	payTo                             protocol.Address
	solePayee, peers, forgetful, slow bool
	maxUnclaimed                      protocol.Money
	maxFollowed                       int
	facilitator                       *exact.Facilitator
	step                              func(step)
	fails                             func(request string) bool
}

func newShop(t *testing.T) *shop {
	t.Helper()
	s := &shop{maxUnclaimed: funds, maxFollowed: 100, step: func(step) {}, fails: func(request string) bool { return request == "fail" }}
	s.caller.Store(&protocol.Address{})
	s.handler.Store(new(http.NotFoundHandler()))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { (*s.handler.Load()).ServeHTTP(w, r) }))
	t.Cleanup(server.Close)
	s.url = payment.ServiceURL(server.URL, "echo")
	return s
}

func (s *shop) start(t *testing.T, account *chaintest.Account) {
	t.Helper()
	s.handler.Store(new(s.newHandler(t, account)))
}

func (s *shop) newHandler(t *testing.T, account *chaintest.Account) http.Handler {
	t.Helper()
	parts, step := partsOf(t, account), s.step
	accounts, err := channel.NewPayee(parts, account.DB, channel.Policy{
		Self: account.Address(), MaxUnclaimed: s.maxUnclaimed, MaxFollowed: s.maxFollowed, WithdrawDelay: chain.MinWithdrawDelay, Forgetful: s.forgetful,
	})
	require.NoError(t, err)
	payees := []payment.Payee{steppingPayee{exact.NewPayee(parts, s.facilitator), step}, steppingPayee{accounts, step}}
	seller, err := payment.NewSeller(account.DB, account.Follower, payees, chaintest.Log(t))
	require.NoError(t, err)
	s.Account, s.seller, s.accounts = account, seller, accounts
	account.Keep(append(accounts.Duties(), seller.Duty())...)
	echo := payment.Service{Name: "echo", Price: payment.NewPrice(price), Slow: s.slow, Prepare: func(_ context.Context, request []byte) (payment.Work, error) {
		if string(request) == "refuse" {
			return nil, payment.NoAnswer("nothing to say\x1b[2J")
		}
		return func(context.Context) ([]byte, error) {
			s.runs.Add(1)
			if step(worked); s.fails(string(request)) {
				return nil, errors.New("a secret path is missing")
			}
			return append([]byte("echo "), request...), nil
		}, nil
	}}
	return seller.Handler(payment.Shop{
		Services: []payment.Service{echo}, Signer: account.Signer, PayTo: s.payee(), SolePayee: s.solePayee, Peers: s.peers,
		Caller:       func(*http.Request) protocol.Address { return *s.caller.Load() },
		FalsePayment: func(context.Context) { s.falsePayments.Add(1) },
	})
}

func (s *shop) payee() protocol.Address { return cmp.Or(s.payTo, s.Address()) }

func (s *shop) order(request string) payment.Order {
	return payment.Order{Seller: s.Address(), URL: s.url, Service: "echo", Request: []byte(request), MaxPrice: protocol.USDC}
}

// reply is what a bare HTTP client sees.
type reply struct {
	// text is the status and the body, or else the error.
	text   string
	header http.Header
}

func (s *shop) post(ctx context.Context, body string, header http.Header) reply {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.url, strings.NewReader(body))
	if err != nil {
		return reply{text: err.Error()}
	}
	request.Header = header
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return reply{text: err.Error()}
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		return reply{text: err.Error()}
	}
	return reply{response.Status[:4] + string(text), response.Header}
}

func (s *shop) pay(ctx context.Context, body string, payload x402.Payload) reply {
	header := http.Header{}
	x402.SetPayment(header, payload)
	return s.post(ctx, body, header)
}

type roundTrip func(*http.Request) (*http.Response, error)

func (f roundTrip) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// customer is a buyer.
type customer struct {
	*payment.Buyer
	*chaintest.Account
	purses *channel.Payer
	// paying carries the requests that have a payment.
	paying atomic.Pointer[roundTrip]

	// These take effect at start.
	caps    payment.Caps
	schemes []protocol.Scheme
	step    func(step)
}

func newCustomer(schemes ...protocol.Scheme) *customer {
	c := &customer{caps: roomy, schemes: schemes, step: func(step) {}}
	c.payThrough(http.DefaultTransport.RoundTrip)
	return c
}

func (c *customer) payThrough(carry roundTrip) { c.paying.Store(&carry) }

func (c *customer) start(t *testing.T, a *chaintest.Account) {
	t.Helper()
	parts, step := partsOf(t, a), c.step
	transport := roundTrip(func(r *http.Request) (*http.Response, error) {
		if x402.HasPayment(r.Header) {
			return (*c.paying.Load())(r)
		}
		return http.DefaultTransport.RoundTrip(r)
	})
	purses, err := channel.NewPayer(parts, a.DB, transport, true)
	require.NoError(t, err)
	var payers []payment.Payer
	for _, scheme := range c.schemes {
		payer := map[protocol.Scheme]payment.Payer{protocol.Exact: exact.NewPayer(parts), protocol.BatchSettlement: purses}[scheme]
		payers = append(payers, steppingPayer{payer, step})
	}
	buyer, err := payment.NewBuyer(a.DB, a.Client.Config, a.Follower, payers, transport, c.caps)
	require.NoError(t, err)
	c.Buyer, c.Account, c.purses = buyer, a, purses
	a.Keep(append(purses.Duties(), buyer.Duty())...)
}

func entries(t *testing.T, book payment.Book) []payment.Entry {
	t.Helper()
	all, err := book.Latest(0)
	require.NoError(t, err)
	return all
}

// state is that of the latest entry for a request.
func state(t *testing.T, book payment.Book, request string) payment.State {
	t.Helper()
	for _, entry := range entries(t, book) {
		if string(entry.Request) == request {
			return entry.State
		}
	}
	return ""
}

func paid(t *testing.T, book payment.Book) (sum protocol.Money) {
	t.Helper()
	for _, entry := range entries(t, book) {
		if entry.State == payment.Paid {
			sum += entry.Amount
		}
	}
	return sum
}

// summed is paid, for a journal at rest, whose sums must say the same.
func summed(t *testing.T, book payment.Book) (total protocol.Money) {
	t.Helper()
	sums, err := book.Sums(0)
	require.NoError(t, err)
	for _, sum := range sums {
		total += sum.Amount
	}
	ever, err := book.PaidSince(0)
	require.NoError(t, err)
	require.Equal(t, []protocol.Money{total, total}, []protocol.Money{paid(t, book), ever.Amount}, "its entries, and its sums by the hour")
	return total
}

// A mode is one of the paths that a payment can take.
type mode struct {
	name   string
	scheme protocol.Scheme
	// warm says that a channel is open already.
	warm bool
}

var (
	byExact   = mode{"exact", protocol.Exact, false}
	byDeposit = mode{"deposit", protocol.BatchSettlement, false}
	byVoucher = mode{"voucher", protocol.BatchSettlement, true}

	everyMode = []mode{byExact, byDeposit, byVoucher}
	// onChain is those in which the answer waits for a transaction.
	onChain = []mode{byExact, byDeposit}
)

// trade is one seller and one buyer on a chain of their own.
type trade struct {
	*chaintest.Chain
	mode
	t     *testing.T
	shop  *shop
	buyer *customer
}

// newTrade funds a buyer, with gas if it uses channels, and starts nobody.
func newTrade(t *testing.T, m mode, without ...protocol.Address) *trade {
	t.Helper()
	t.Parallel()
	return &trade{Chain: chaintest.Start(t, without...), mode: m, t: t, shop: newShop(t), buyer: newCustomer(m.scheme)}
}

func (tr *trade) account(config chain.Config, usdc protocol.Money, gas bool) *chaintest.Account {
	tr.t.Helper()
	key := chaintest.Key(tr.t)
	tr.Grant(key.Address(), usdc, gas)
	return tr.Connect(config, key, chaintest.Store(tr.t))
}

// open starts both, the seller on some view of the chain.
func (tr *trade) open(sellers chain.Config) *trade {
	tr.t.Helper()
	tr.shop.start(tr.t, tr.account(sellers, 0, tr.shop.facilitator == nil))
	tr.buyer.start(tr.t, tr.account(tr.Config, funds, tr.scheme != protocol.Exact))
	if tr.warm {
		tr.buy("warm")
		tr.catchUp()
		tr.shop.runs.Store(0)
	}
	return tr
}

func each(t *testing.T, modes []mode, test func(*testing.T, *trade)) {
	t.Helper()
	t.Parallel()
	for _, m := range modes {
		t.Run(m.name, func(t *testing.T) { test(t, newTrade(t, m)) })
	}
}

func (tr *trade) try(request string) error {
	_, err := tr.buyer.Buy(tr.t.Context(), tr.shop.order(request))
	return err
}

func (tr *trade) buy(request string) payment.Purchase {
	tr.t.Helper()
	purchase, err := tr.buyer.Buy(tr.t.Context(), tr.shop.order(request))
	require.NoError(tr.t, err)
	require.Equal(tr.t, "echo "+request, string(purchase.Answer))
	return purchase
}

// signed has the buyer pay for a request, and gives the payment, which never arrives.
func (tr *trade) signed(request string) (payload x402.Payload) {
	tr.t.Helper()
	tr.buyer.payThrough(func(r *http.Request) (_ *http.Response, err error) {
		payload, err = x402.ReadPayment(r.Header)
		return nil, cmp.Or(err, io.ErrUnexpectedEOF)
	})
	defer tr.buyer.payThrough(http.DefaultTransport.RoundTrip)
	require.ErrorIs(tr.t, tr.try(request), io.ErrUnexpectedEOF)
	return payload
}

func (tr *trade) restartBoth() {
	tr.t.Helper()
	tr.shop.start(tr.t, tr.shop.Restart())
	tr.buyer.start(tr.t, tr.buyer.Restart())
}

// catchUp makes both see the chain as it is now.
func (tr *trade) catchUp() {
	tr.t.Helper()
	ctx := tr.t.Context()
	_, err := tr.shop.Follower.Refresh(ctx)
	require.NoError(tr.t, err)
	tick, err := tr.buyer.Follower.Refresh(ctx)
	require.NoError(tr.t, errors.Join(err, tr.buyer.purses.Look(ctx), tr.buyer.Reconcile(ctx, tick), tr.shop.accounts.Look(ctx)))
}

// until waits for a condition, with a block every few polls, each some time after the last.
func (tr *trade) until(what string, apart time.Duration, condition func() bool) {
	tr.t.Helper()
	polls := 0
	chaintest.WaitFor(tr.t, what, func() bool {
		if polls++; polls%5 == 0 {
			tr.Advance(apart)
		}
		return condition()
	})
}

func unfinished(book payment.Book) bool {
	return book.Unknown(protocol.Exact, protocol.BatchSettlement) > 0
}

// requirePaid closes the channels, and checks that the chain and both journals show just so many purchases.
func (tr *trade) requirePaid(purchases int) {
	tr.t.Helper()
	if tr.warm {
		purchases++
	}
	_, err := tr.buyer.purses.CloseAll()
	require.NoError(tr.t, err)
	tr.until("all money to come to rest", 10*time.Second, func() bool {
		return len(tr.buyer.purses.Summaries()) == 0 && !unfinished(tr.buyer.Book) && !unfinished(tr.shop.seller.Book) && tr.Balance(chain.BatchSettlement) == 0
	})
	want := protocol.Money(purchases) * price
	require.Equal(tr.t, []protocol.Money{want, want, want, want, want}, []protocol.Money{
		funds - tr.Balance(tr.buyer.Address()), tr.Balance(tr.shop.payee()), summed(tr.t, tr.buyer.Book), summed(tr.t, tr.shop.seller.Book), tr.buyer.Spent(),
	}, "the buyer's loss, the seller's gain, their journals, and the budget")
	require.Zero(tr.t, tr.buyer.Locked())
}
