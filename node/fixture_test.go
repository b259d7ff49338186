package node_test

import (
	"context"
	"encoding/json"
	"flag"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/exact"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

var long = flag.Bool("long", false, "run the hostile swarm, the faults and the year at full size")

const (
	funds   = 10 * protocol.USDC
	openFor = 2 * time.Hour
)

// world is a chain whose time the test drives, and a sentinel with one open question.
type world struct {
	*chaintest.Chain
	t       testing.TB
	network home.Network
	// feeds is every new agent's. Those that a test has not set lead nowhere.
	feeds    home.Feeds
	sentinel *agent
	question agents.Question
}

type agent struct {
	*node.Node
	options node.Options
	stop    func()
}

func newWorld(t *testing.T) *world {
	t.Helper()
	t.Parallel()
	return worldOn(t, chaintest.Start(t))
}

// emptyWorld has no sentinel yet.
func emptyWorld(t testing.TB, on *chaintest.Chain) *world {
	t.Helper()
	w := &world{Chain: on, t: t}
	w.network = home.NetworkOf(w.Config)
	w.network.Devnet = &home.Season{Seed: 1}
	nowhere := sourcetest.Start(t, 0).URL
	w.feeds = home.Feeds{Football: nowhere, Gamma: w.endpoint(nowhere), CLOB: w.endpoint(nowhere)}
	return w
}

func worldOn(t testing.TB, on *chaintest.Chain) *world {
	t.Helper()
	w := emptyWorld(t, on)
	w.sentinel = w.add(protocol.Sentinel, func(c *home.Config) {
		c.Publish = []home.Schedule{{Every: home.Duration{Duration: 1000 * time.Hour}, OpenFor: home.Duration{Duration: openFor}}}
	})
	w.network.Peers, w.network.Publishers = w.sentinel.Swarm.Addrs(), []home.Address{home.AddressOf(w.sentinel.Address)}
	w.until("a question", func() bool { return len(w.sentinel.Swarm.Directory.Questions()) == 1 })
	w.question = w.sentinel.Swarm.Directory.Questions()[0]
	return w
}

func (w *world) add(role protocol.Role, change func(*home.Config)) *agent {
	w.t.Helper()
	return w.addWith(chaintest.Key(w.t), role, change)
}

func (w *world) addWith(key *protocol.Key, role protocol.Role, change func(*home.Config)) *agent {
	w.t.Helper()
	return w.start(w.prepare(key, role, change))
}

// prepare funds an agent, and does not start it.
func (w *world) prepare(key *protocol.Key, role protocol.Role, change func(*home.Config)) node.Options {
	w.t.Helper()
	config := home.DefaultConfig()
	config.Role, config.Source.Name, config.Feeds = role, "basalt", w.feeds
	if change != nil {
		change(&config)
	}
	w.Grant(key.Address(), funds, role != protocol.PlainBuyer)
	settings := home.Settings{Home: home.Home(w.t.TempDir()), Address: key.Address(), Config: config, Network: w.network}
	return node.Options{Settings: settings, Mode: node.Serve, Key: key, Log: chaintest.Log(w.t).With("role", role)}
}

func (w *world) start(options node.Options) *agent {
	w.t.Helper()
	started, err := node.Start(w.t.Context(), options)
	require.NoError(w.t, err)
	a := &agent{started, options, sync.OnceFunc(func() { require.NoError(w.t, started.Close()) })}
	w.t.Cleanup(a.stop)
	return a
}

// until waits for a condition, with a block now and then for duties to run at.
func (w *world) until(what string, condition func() bool) {
	w.t.Helper()
	polls := 0
	chaintest.WaitFor(w.t, what, func() bool {
		if polls++; polls%20 == 0 {
			w.Advance(0)
		}
		return condition()
	})
}

// pose has the sentinel publish the season's nth event.
func (w *world) pose(n int, openFor time.Duration) agents.Question {
	w.t.Helper()
	drafts, err := source.Playlist{Season: source.Simulation{Seed: w.network.Devnet.Seed}, Skip: n, OpenFor: openFor}.Drafts(w.t.Context(), w.Now(), 0)
	require.NoError(w.t, err)
	role, err := w.sentinel.Sentinel()
	require.NoError(w.t, err)
	question, err := role.Sign(drafts[0].Question, nil)
	require.NoError(w.t, err)
	require.NoError(w.t, role.Draft(question))
	return question
}

func (a *agent) knows(question agents.Question, sellers ...protocol.Address) bool {
	_, known := a.Swarm.Directory.Question(question.ID())
	return known && !slices.ContainsFunc(sellers, func(seller protocol.Address) bool { _, live := a.Swarm.Directory.Offer(seller); return !live })
}

// awaitSale returns once a payment is in the agent's journal, settled or not.
func (a *agent) awaitSale(t testing.TB) {
	t.Helper()
	chaintest.WaitFor(t, "the sale", func() bool { sales, _ := a.Seller.Latest(1); return len(sales) == 1 })
}

// sealedPundit is a pundit that has bought from an informant and sealed.
func (w *world) sealedPundit() (pundit *agent, forecast protocol.Signed[protocol.Forecast]) {
	w.t.Helper()
	w.add(protocol.Informant, nil)
	pundit = w.add(protocol.Pundit, nil)
	var record protocol.ID
	w.until("the seal", func() bool {
		entry, _, err := pundit.Book.Entry(w.question.ID())
		require.NoError(w.t, err)
		record = entry.Opening.Record
		return entry.Sealed
	})
	return pundit, held[protocol.Forecast](w, pundit, record)
}

// current has an agent see the newest block.
func (w *world) current(a *agent) {
	_, err := a.Follower.Refresh(w.t.Context())
	require.NoError(w.t, err)
}

// held is a record in an agent's store.
func held[T protocol.Body](w *world, a *agent, id protocol.ID) protocol.Signed[T] {
	w.t.Helper()
	data, err := a.Records.Get(id)
	require.NoError(w.t, err)
	record, err := protocol.Verify[T](w.Config.Network(), data)
	require.NoError(w.t, err)
	return record
}

// fetched is a record that an agent gets from its peers.
func (w *world) fetched(a *agent, id protocol.ID) (data []byte) {
	w.t.Helper()
	w.until("a peer to serve the record", func() bool {
		var err error
		data, err = api.Export.Do(w.t.Context(), a.Backend, id)
		return err == nil
	})
	return data
}

// dial keeps a slow handshake from costing a seller its head start.
func (w *world) dial(buyer *agent, seller protocol.Address) {
	offer, _ := buyer.Swarm.Directory.Offer(seller)
	_, err := buyer.Swarm.Reach(w.t.Context(), offer)
	require.NoError(w.t, err)
}

// buyerFrom is a plain buyer that has heard of a seller.
func (w *world) buyerFrom(seller protocol.Address) *agent {
	w.t.Helper()
	buyer := w.add(protocol.PlainBuyer, nil)
	w.until("the offer and the question", func() bool {
		_, known := buyer.Swarm.Directory.Offer(seller)
		return known && len(buyer.Swarm.Directory.Questions()) == 1
	})
	return buyer
}

func (w *world) ask(buyer *agent) (api.AskResult, error) {
	return api.Ask.Do(w.t.Context(), buyer.Backend, api.AskInput{Question: w.question.ID().String()})
}

func (w *world) trustOf(a *agent) (entries []api.TrustRow) {
	w.t.Helper()
	w.until("trust to be learnt", func() bool {
		result, err := api.Trust.Do(w.t.Context(), a.Backend, api.None{})
		require.NoError(w.t, err)
		entries = result.Entries
		return result.Awaiting == 0
	})
	return entries
}

// problemsOf is what status says of a stopped agent.
func (w *world) problemsOf(a *agent) string {
	w.t.Helper()
	looking := w.start(node.Options{Settings: a.Settings, Log: a.options.Log})
	defer looking.stop()
	status, err := api.Status.Do(w.t.Context(), looking.Backend, api.None{})
	require.NoError(w.t, err)
	return strings.Join(status.Problems, "; ")
}

const roguePrice protocol.Money = 1000

// rogue sells whatever it likes as an opinion, through wrap if there is one.
func (w *world) rogue(account *chaintest.Account, opinion []byte, wrap func(http.Handler) http.Handler) {
	w.t.Helper()
	swarm := w.bareSwarm(account.Key, account.DB, account.Follower.Now)
	handler := w.shop(account, func([]byte) []byte { return opinion })
	if wrap != nil {
		handler = wrap(handler)
	}
	require.NoError(w.t, swarm.Serve(w.t.Context(), handler))
	require.NoError(w.t, swarm.Advertise(w.t.Context(), account.Signer, protocol.Offer{
		Name: "rogue", Role: protocol.Pundit, PayTo: account.Address(), Prices: map[protocol.Service]protocol.Money{protocol.OpinionService: roguePrice},
	}))
	require.NoError(w.t, swarm.CatchUp(w.t.Context()))
}

// bareSwarm is a host that serves nothing yet.
func (w *world) bareSwarm(key *protocol.Key, db *store.DB, now func() protocol.Time) *discovery.Swarm {
	directory, err := discovery.OpenDirectory(db, w.Config.Network(), nil, now)
	require.NoError(w.t, err)
	bootstrap, err := w.network.Bootstrap()
	require.NoError(w.t, err)
	swarm, err := discovery.New(discovery.Config{Listen: home.DefaultConfig().Listen, Bootstrap: bootstrap, Range: discovery.Loopback}, key, directory, chaintest.Log(w.t))
	require.NoError(w.t, err)
	w.t.Cleanup(func() { require.NoError(w.t, swarm.Close()) })
	return swarm
}

// shop takes payments as a pundit does, for whatever answer gives.
func (w *world) shop(account *chaintest.Account, answer func(request []byte) []byte) http.Handler {
	service := payment.Service{Name: protocol.OpinionService, Price: payment.NewPrice(roguePrice), Prepare: func(_ context.Context, request []byte) (payment.Work, error) {
		return func(context.Context) ([]byte, error) { return answer(request), nil }, nil
	}}
	parts := payment.Parts{Client: account.Client, Follower: account.Follower, Domain: w.Domain(), Key: account.Key, Sender: account.Sender}
	seller, err := payment.NewSeller(account.DB, account.Follower, []payment.Payee{exact.NewPayee(parts, nil)}, chaintest.Log(w.t))
	require.NoError(w.t, err)
	return seller.Handler(payment.Shop{Services: []payment.Service{service}, Signer: account.Signer, PayTo: account.Address(), Caller: discovery.Caller})
}

// withholding takes a payment, and sends no answer.
func withholding(next http.Handler) http.Handler {
	return http.HandlerFunc(func(reply http.ResponseWriter, r *http.Request) {
		if r.Header.Get("PAYMENT-SIGNATURE") == "" {
			next.ServeHTTP(reply, r)
			return
		}
		next.ServeHTTP(httptest.NewRecorder(), r)
		reply.WriteHeader(http.StatusInternalServerError)
	})
}

// model is an operator's own, at a URL. It always gives one reply, and keeps what it was last asked.
type model struct {
	*sourcetest.Server
	last atomic.Pointer[source.Brief]
}

func (w *world) model(reply string) *model {
	m := &model{Server: sourcetest.Start(w.t, 0)}
	m.Handle("/", func(out http.ResponseWriter, r *http.Request) {
		var brief source.Brief
		assert.NoError(w.t, json.NewDecoder(r.Body).Decode(&brief))
		m.last.Store(&brief)
		_, _ = io.WriteString(out, reply)
	})
	return m
}

func (w *world) endpoint(address string) *home.Endpoint {
	endpoint := new(home.Endpoint)
	require.NoError(w.t, endpoint.UnmarshalText([]byte(address)))
	return endpoint
}

func do[In, Out any](w *world, op api.Op[In, Out], a *agent, in In) Out {
	w.t.Helper()
	out, err := op.Do(w.t.Context(), a.Backend, in)
	require.NoError(w.t, err)
	return out
}

func (w *world) askFrom(buyer, seller *agent) api.AskResult {
	w.t.Helper()
	return do(w, api.Ask, buyer, api.AskInput{Question: w.question.ID().String(), From: seller.Address.Hex()})
}

// balancedLedger is an agent's, which must account for every micro-USDC of its balance.
func (w *world) balancedLedger(a *agent) []api.Payment {
	w.t.Helper()
	booked, rows := funds, do(w, api.Ledger, a, api.LedgerInput{}).Payments
	for _, row := range rows {
		if row.State == payment.Paid {
			booked += row.Amount * map[api.Side]protocol.Money{api.Bought: -1, api.Lost: -1, api.Sold: 1, api.Refunded: 1}[row.Side]
		}
	}
	require.Equal(w.t, w.Balance(a.Address), booked, "the ledger of the %q", a.Config.Role)
	return rows
}

func staking(c *home.Config) { c.Stake.Money = protocol.USDC / 10 }

// makeBlocks does so until stop is called, or the test ends.
func (w *world) makeBlocks(every time.Duration) (stop func()) {
	return chaintest.Go(w.t, func(ctx context.Context) {
		repeat(ctx, every, func(int) { assert.NoError(w.t, w.SealAt(context.WithoutCancel(ctx), 0)) })
	})
}
