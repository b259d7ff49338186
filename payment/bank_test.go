package payment_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/channel"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	bankSeed      = 4
	bankBuyers    = 16
	bankSellers   = 2
	bankPurchases = 10_000 / slowdown

	bankConfirmations = 3
	bankBlock         = 60 * time.Millisecond * slowdown
	bankLocked        = 400 * price
	bankUnclaimed     = 600 * price
)

// dice is one party's luck. Each throw comes from its seed; which goroutine gets which is up to the scheduler.
type dice struct {
	mu   sync.Mutex
	rand *rand.Rand
	calm *atomic.Bool
}

// oneIn is never true once the bank is calm.
func (d *dice) oneIn(n int) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.rand.IntN(n) == 0 && !d.calm.Load()
}

// bank is many buyers and sellers, and all that goes wrong between them.
type bank struct {
	*trade
	calm    atomic.Bool
	parties []*party
	buyers  []*bankBuyer
	sellers []*bankSeller

	crashes, drops, outages, reorgs atomic.Int32
}

// party is what outlives a crash: a key, a disk and an RPC server.
type party struct {
	*dice
	key    *protocol.Key
	dir    string
	config chain.Config
	// outage is for how many more blocks its RPC server is down.
	outage atomic.Int32
	// alive is held to look at what a crash replaces.
	alive sync.Mutex
}

func (b *bank) newParty(usdc protocol.Money, gas bool) *party {
	p := &party{dice: b.newDice(), key: chaintest.Key(b.t), dir: b.t.TempDir()}
	p.config = b.Faulty(func(chaintest.Request) bool { return p.outage.Load() > 0 })
	b.Grant(p.key.Address(), usdc, gas)
	b.parties = append(b.parties, p)
	return p
}

func (b *bank) newDice() *dice {
	return &dice{rand: rand.New(rand.NewPCG(bankSeed, uint64(len(b.parties)))), calm: &b.calm}
}

// live starts a party from its disk, again and again until one life ends without a crash.
func (b *bank) live(ctx context.Context, p *party, start func(*chaintest.Account, func(step)), run func(context.Context), crashOdds int) {
	for ctx.Err() == nil {
		db, err := store.Open(p.dir, chaintest.Log(b.t))
		require.NoError(b.t, err)
		life, crash := context.WithCancel(ctx)
		p.alive.Lock()
		p.outage.Store(0)
		account := b.Connect(p.config, p.key, db)
		start(account, func(at step) {
			if p.oneIn(crashOdds) && life.Err() == nil {
				b.crashes.Add(1)
				crash()
			}
			if life.Err() != nil && at != submitted && at != collected && at != answered { // those may hold a lock that duties need to stop
				panic(http.ErrAbortHandler)
			}
		})
		p.alive.Unlock()
		run(life)
		crash()
		account.Stop()
		require.NoError(b.t, db.Close())
	}
}

type bankSeller struct {
	*party
	*shop
}

func (b *bank) sell(ctx context.Context, s *bankSeller) {
	var running sync.RWMutex
	var inner http.Handler
	b.live(ctx, s.party, func(account *chaintest.Account, step func(step)) {
		s.step = step
		inner = s.newHandler(b.t, account)
	}, func(life context.Context) {
		inner := inner
		s.handler.Store(new(http.Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			running.RLock()
			defer running.RUnlock()
			request, cancel := context.WithCancel(r.Context())
			defer cancel()
			defer context.AfterFunc(life, cancel)()
			if life.Err() == nil {
				inner.ServeHTTP(w, r.WithContext(request))
			}
			if life.Err() != nil {
				panic(http.ErrAbortHandler) // whatever it wrote dies with it
			}
		}))))
		<-life.Done()
		running.Lock()
		defer running.Unlock()
	}, 3000/slowdown)
}

type bankBuyer struct {
	*party
	*customer
	// orders is those still to try, and done closes when there are none.
	orders chan payment.Order
	left   atomic.Int32
	done   chan struct{}
}

func (b *bank) shopFor(ctx context.Context, buyer *bankBuyer) {
	buyer.payThrough(func(r *http.Request) (*http.Response, error) {
		if buyer.oneIn(200) {
			b.drops.Add(1)
			return nil, io.ErrUnexpectedEOF
		}
		response, err := http.DefaultTransport.RoundTrip(r)
		if err == nil && buyer.oneIn(100) {
			b.drops.Add(1)
			return nil, errors.Join(io.ErrUnexpectedEOF, response.Body.Close())
		}
		return response, err
	})
	b.live(ctx, buyer.party, func(account *chaintest.Account, step func(step)) {
		buyer.step = step
		buyer.start(b.t, account)
	}, func(life context.Context) {
		var workers sync.WaitGroup
		for range 2 {
			workers.Go(func() {
				for life.Err() == nil {
					select {
					case order := <-buyer.orders:
						buyer.pursue(life, order)
					case <-life.Done():
					}
				}
			})
		}
		workers.Wait()
	}, 800/slowdown)
}

// pursue tries an order until it is delivered, put off, given up, or refused by the cap.
func (buyer *bankBuyer) pursue(life context.Context, order payment.Order) {
	over := false
	defer func() {
		if cause := recover(); cause != nil && cause != http.ErrAbortHandler { //nolint:errorlint // a panic's value
			panic(cause)
		}
		if !over {
			buyer.orders <- order
		} else if buyer.left.Add(-1) == 0 {
			close(buyer.done)
		}
	}()
	_ = buyer.Follower.Until(life, func(chain.Tick) (bool, error) {
		_, err := buyer.Buy(life, order)
		over = err == nil || errors.Is(err, payment.ErrDailyCap) || (errors.As(err, new(payment.UndeliveredError)) && buyer.oneIn(20))
		return over || buyer.oneIn(4), nil
	})
}

// makeBlocks also brings the outages and the reorgs, and watches the caps.
func (b *bank) makeBlocks(ctx context.Context) {
	luck, ticker := b.newDice(), time.NewTicker(bankBlock)
	defer ticker.Stop()
	for ; ctx.Err() == nil; <-ticker.C {
		blocks := 1
		if depth := 1 + int(b.reorgs.Load())%bankConfirmations; luck.oneIn(25/slowdown + 3) {
			b.reorgs.Add(1)
			b.must(b.Rewind(uint64(depth)))
			blocks += depth
		}
		for range blocks {
			b.must(b.SealAt(context.WithoutCancel(ctx), 0))
		}
		for _, p := range b.parties {
			p.alive.Lock()
			if p.outage.Add(-1); luck.oneIn(200 / slowdown) {
				b.outages.Add(1)
				p.outage.Store(12)
			}
			p.alive.Unlock()
		}
		if luck.oneIn(5) {
			b.checkCaps(context.WithoutCancel(ctx))
		}
	}
}

// must fails the test from any goroutine.
func (b *bank) must(err error) {
	if err != nil {
		b.t.Error(err)
	}
}

// checkCaps holds each side's own count of its channels against the chain.
func (b *bank) checkCaps(ctx context.Context) {
	head, err := b.Reader.Head(ctx)
	b.must(err)
	sum := func(p *party, summaries func() []channel.Summary, each func(channel.Summary, chain.ChannelState) protocol.Money) (total protocol.Money) {
		p.alive.Lock()
		channels := summaries()
		p.alive.Unlock()
		for _, c := range channels {
			states, err := b.Reader.Channels(ctx, head, c.ID)
			if assert.NoError(b.t, err) {
				total += max(each(c, states[0]), 0)
			}
		}
		return total
	}
	for _, s := range b.sellers {
		assert.LessOrEqual(b.t, sum(s.party, func() []channel.Summary { return s.accounts.Summaries() },
			func(c channel.Summary, state chain.ChannelState) protocol.Money { return c.Paid - state.Claimed }), bankUnclaimed)
	}
	for _, buyer := range b.buyers {
		// One voucher may be out on each channel.
		assert.LessOrEqual(b.t, sum(buyer.party, func() []channel.Summary { return buyer.purses.Summaries() },
			func(c channel.Summary, state chain.ChannelState) protocol.Money {
				return state.Balance - c.Paid - price
			}), bankLocked)
		balance, err := b.Reader.Balance(ctx, head, buyer.key.Address())
		b.must(err)
		assert.LessOrEqual(b.t, funds-balance, buyer.caps.PerDay)
	}
}

// hire adds a buyer. Every fourth has no gas, and so no channels; every fifth wants more than its budget allows.
func (b *bank) hire(i int) {
	gas, orders := i%4 != 0, 900/slowdown
	if !gas {
		orders = 100 / slowdown
	}
	buyer := &bankBuyer{party: b.newParty(funds, gas), customer: newCustomer(bothSchemes...), orders: make(chan payment.Order, orders), done: make(chan struct{})}
	if buyer.caps.Locked = bankLocked; i%5 == 0 {
		buyer.caps.PerDay = protocol.Money(orders*9/10) * price
	}
	for n := range orders {
		s := b.sellers[(i/4+3*n/orders)%bankSellers]
		buyer.orders <- payment.Order{Seller: s.key.Address(), URL: s.url, Service: "echo", Request: fmt.Appendf(nil, "%d/%d", i, n), MaxPrice: price}
	}
	buyer.left.Store(int32(orders))
	b.buyers = append(b.buyers, buyer)
}

func TestTheBankBalancesThroughCrashesDropsOutagesAndReorgs(t *testing.T) {
	c := chaintest.Start(t)
	c.Config.Confirmations, c.Config.BlockTime = bankConfirmations, 4*bankBlock
	b := &bank{trade: &trade{Chain: c, t: t}}
	for range bankSellers {
		s := &bankSeller{b.newParty(0, true), newShop(t)}
		s.maxUnclaimed, s.fails = bankUnclaimed, func(string) bool { return s.oneIn(100) }
		b.sellers = append(b.sellers, s)
	}
	for i := range bankBuyers {
		b.hire(i)
	}
	b.Pause()
	var stops []func()
	for _, s := range b.sellers {
		stops = append(stops, chaintest.Go(t, func(ctx context.Context) { b.sell(ctx, s) }))
	}
	for _, buyer := range b.buyers {
		stops = append(stops, chaintest.Go(t, func(ctx context.Context) { b.shopFor(ctx, buyer) }))
	}
	b.awaitStart()
	stopBlocks := chaintest.Go(t, b.makeBlocks)
	for _, buyer := range b.buyers {
		<-buyer.done
	}
	stopBlocks()
	b.calm.Store(true)
	for _, stop := range stops {
		stop()
	}
	b.audit()
}

func (b *bank) awaitStart() {
	started := func(p *party, account func() *chaintest.Account) {
		chaintest.WaitFor(b.t, "everyone to start", func() bool {
			p.alive.Lock()
			defer p.alive.Unlock()
			return account() != nil
		})
	}
	for _, s := range b.sellers {
		started(s.party, func() *chaintest.Account { return s.Account })
	}
	for _, buyer := range b.buyers {
		started(buyer.party, func() *chaintest.Account { return buyer.Account })
	}
}

// comeToRest starts everyone once more, in good weather, and closes the channels.
func (b *bank) comeToRest() {
	t := b.t
	for _, s := range b.sellers {
		s.step = func(step) {}
		s.start(t, b.Connect(b.Config, s.key, openStore(t, s.dir)))
	}
	for _, buyer := range b.buyers {
		buyer.step = func(step) {}
		buyer.start(t, b.Connect(b.Config, buyer.key, openStore(t, buyer.dir)))
		_, err := buyer.purses.CloseAll()
		require.NoError(t, err)
	}
	defer func() {
		if t.Failed() {
			b.describe("")
		}
	}()
	b.until("all money to come to rest", 5*time.Second, func() bool {
		return b.Balance(chain.BatchSettlement) == 0 &&
			!slices.ContainsFunc(b.buyers, func(buyer *bankBuyer) bool { return len(buyer.purses.Summaries()) > 0 || unfinished(buyer.Book) }) &&
			!slices.ContainsFunc(b.sellers, func(s *bankSeller) bool { return unfinished(s.seller.Book) })
	})
}

// describe logs every channel, and the entries that are open or are for some request.
func (b *bank) describe(request string) {
	b.t.Logf("at %+v the contract holds %s", b.Head(), b.Balance(chain.BatchSettlement))
	tell := func(who string, book payment.Book, channels []channel.Summary) {
		for _, c := range channels {
			b.t.Logf("%s: %+v; on chain %+v", who, c, b.channelState(c.ID))
		}
		for _, e := range entries(b.t, book) {
			if !e.Final || string(e.Request) == request {
				b.t.Logf("%s: %s at %s after block %d: %+v, nonce %s, total %s, answer %q", who, e.Request, e.Time, e.Since, e.Settlement, e.Nonce, e.Voucher.Total, e.Answer)
			}
		}
	}
	for i, s := range b.sellers {
		tell(fmt.Sprint("seller ", i), s.seller.Book, s.accounts.Summaries())
	}
	for i, buyer := range b.buyers {
		tell(fmt.Sprint("buyer ", i), buyer.Book, buyer.purses.Summaries())
	}
}

func (b *bank) audit() {
	t := b.t
	b.comeToRest()
	sold, shops := map[string]payment.Payment{}, map[protocol.Address]*shop{}
	var earned, spent protocol.Money
	for _, s := range b.sellers {
		shops[s.Address()] = s.shop
		require.Equal(t, summed(t, s.seller.Book), b.Balance(s.Address()), "a seller's journal and its wallet")
		earned += b.Balance(s.Address())
		for _, sale := range entries(t, s.seller.Book) {
			if sale.State == payment.Paid {
				if _, twice := sold[string(sale.Request)]; twice {
					b.describe(string(sale.Request))
					require.Fail(t, "sold twice")
				}
				sold[string(sale.Request)] = sale.Payment
			}
		}
	}
	bought, fetchedLate, servedUnpaid := map[protocol.Scheme]int{}, 0, 0
	for _, buyer := range b.buyers {
		loss := funds - b.Balance(buyer.Address())
		require.Equal(t, paid(t, buyer.Book), loss, "a buyer's journal and its wallet")
		require.Equal(t, loss, buyer.Spent())
		require.LessOrEqual(t, loss, buyer.caps.PerDay)
		spent += loss
		for _, purchase := range entries(t, buyer.Book) {
			request := string(purchase.Request)
			if purchase.State != payment.Paid {
				servedUnpaid += min(len(purchase.Answer), 1)
				continue
			}
			require.Equal(t, sold[request], purchase.Payment, "paid twice, or for what was not sold: %s", request)
			delete(sold, request)
			bought[purchase.Scheme]++
			fetchedLate += 1 - min(len(purchase.Answer), 1)
			again, err := buyer.Buy(t.Context(), shops[purchase.Peer].order(request))
			require.NoError(t, err)
			require.True(t, again.Repeat)
			require.Equal(t, "echo "+request, string(again.Answer))
		}
	}
	require.Empty(t, sold, "sold to nobody")
	require.Equal(t, spent, earned)
	require.GreaterOrEqual(t, bought[protocol.Exact]+bought[protocol.BatchSettlement], bankPurchases)
	for what, count := range map[string]int32{"crashes": b.crashes.Load(), "drops": b.drops.Load(), "outages": b.outages.Load(), "reorgs": b.reorgs.Load()} {
		require.Positive(t, count, what)
	}
	t.Logf("%v purchases, %d fetched only at the end and %d served unpaid, through %d crashes, %d drops, %d outages and %d reorgs",
		bought, fetchedLate, servedUnpaid, b.crashes.Load(), b.drops.Load(), b.outages.Load(), b.reorgs.Load())
}
