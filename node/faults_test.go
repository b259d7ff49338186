package node_test

import (
	"context"
	"encoding/base64"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/libp2p/go-libp2p/core/network"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/job"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/chain/devchain"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

// storm is a world in which one kind of fault strikes its members throughout.
type storm struct {
	*world
	fault   fault
	luck    *rand.Rand
	members []*member
	strikes int
	// slowed is by how many block times each block is put off.
	slowed time.Duration
}

type member struct {
	*agent
	// down fails all its RPC calls.
	down *atomic.Bool
}

// fault strikes a member until end is called.
type fault struct {
	strike func(s *storm, m *member) (end func())
	// limited has the server turn some calls away, and give the logs of two blocks where the network file says 2,000.
	limited bool
	onDisk  bool
}

const stormConfirmations = 3

var faults = map[string]fault{
	"partitions":   {strike: func(_ *storm, m *member) func() { return isolate(m.agent) }},
	"outages":      {strike: outage},
	"lying limits": {strike: outage, limited: true},
	"reorgs": {strike: func(s *storm, _ *member) func() {
		depth := 1 + s.luck.Uint64N(stormConfirmations-1)
		require.NoError(s.t, s.Rewind(depth))
		for range depth + 1 {
			s.Advance(0)
		}
		return func() {}
	}},
	"kills": {strike: func(s *storm, m *member) func() {
		m.stop()
		kill, _ := s.spawn(m.options)
		return func() { kill(); s.revive(m) }
	}},
	"full disks": {onDisk: true, strike: func(s *storm, m *member) func() { return fill(s.t, m.agent) }},
}

func outage(_ *storm, m *member) (end func()) {
	m.down.Store(true)
	return func() { m.down.Store(false) }
}

// isolate cuts an agent off from its peers, and not from the chain.
func isolate(a *agent) (heal func()) {
	hosts, cut := a.Swarm.Host.Network(), &network.NotifyBundle{ConnectedF: func(_ network.Network, conn network.Conn) { _ = conn.Close() }}
	hosts.Notify(cut)
	for _, conn := range hosts.Conns() {
		_ = conn.Close()
	}
	return func() { hosts.StopNotify(cut) }
}

// smallDisk mounts one for a home.
func smallDisk(t testing.TB, h home.Home) {
	ctx := context.WithoutCancel(t.Context())
	if said, err := exec.CommandContext(ctx, "mount", "-t", "tmpfs", "-o", "size=96m,mode=700", "credence-test", string(h)).CombinedOutput(); err != nil {
		require.Empty(t, os.Getenv("NEED_NAMESPACES"), "%s", said)
		t.Skipf("cannot mount a small disk: %s", said)
	}
	t.Cleanup(func() { require.NoError(t, exec.CommandContext(ctx, "umount", "--lazy", string(h)).Run()) })
}

// fill leaves not a byte on a small disk.
func fill(t testing.TB, a *agent) (empty func()) {
	path := filepath.Join(string(a.Home), "filler")
	file, err := os.Create(path)
	require.NoError(t, err)
	defer file.Close()
	require.NoError(t, exec.CommandContext(t.Context(), "fallocate", "--length", "40m", path).Run())
	_ = a.DB.Note() // waits for a write that had found room, and all later ones find too little
	for err == nil {
		_, err = file.Write(make([]byte, 1<<20))
	}
	require.ErrorContains(t, err, "no space")
	return func() { require.NoError(t, os.Remove(path)) }
}

func inEachStorm(t *testing.T, faults map[string]fault, test func(*storm)) {
	seeds := uint64(1)
	if *long {
		seeds = 8
	}
	for name, fault := range faults {
		for seed := range seeds {
			t.Run(fmt.Sprint(name, " ", seed), func(t *testing.T) {
				t.Parallel()
				on := chaintest.Start(t)
				on.Config.Confirmations = stormConfirmations
				test(&storm{world: worldOn(t, on), fault: fault, luck: rand.New(rand.NewPCG(seed, 10))})
			})
		}
	}
}

func TestNoFaultLosesASealMoneyOrTrust(t *testing.T) {
	inEachStorm(t, faults, func(s *storm) {
		s.gather()
		s.blow()
	})
}

func TestNoFaultLosesAFeeOrABond(t *testing.T) {
	others := maps.Clone(faults)
	delete(others, "kills") // TestEitherSideKilledAtEachStepFinishesTheJob has those
	inEachStorm(t, others, func(s *storm) {
		h := s.hiring(3, nil, func(options node.Options) *agent {
			m := s.enlist(options)
			s.revive(m)
			return m.agent
		})
		s.Pause()
		s.blocks(stormConfirmations)
		fee := h.hire().Promise.Body().Fee
		s.through("the fee", func() bool { return h.jobOf(h.client).Standing.Escrow.Status == chain.Completed })
		h.decide(0)
		s.through("the end of the job", func() bool { return h.jobOf(h.client).Over && h.jobOf(h.broker).Over })
		s.t.Log("faults:", s.strikes)
		s.Resume()
		h.audit(job.Kept, -fee)
	})
}

// gather starts a member in each role but the broker's.
func (s *storm) gather() {
	s.network.Peers = s.add(protocol.PlainBuyer, nil).Swarm.Addrs() // the others come back at other ports
	s.sentinel.stop()
	s.sentinel.options.Config.Publish, s.sentinel.options.Network.Peers = nil, s.network.Peers
	s.enlist(s.sentinel.options)
	for _, role := range []protocol.Role{protocol.Informant, protocol.Pundit, protocol.PlainBuyer} {
		s.enlist(s.prepare(chaintest.Key(s.t), role, staking))
	}
	s.Pause()
	s.blocks(stormConfirmations)
	for _, m := range s.members {
		s.revive(m)
	}
}

// enlist gives an agent that is not running a server and a disk that can fail.
func (s *storm) enlist(options node.Options) *member {
	if s.fault.limited && len(s.members) == 0 {
		s.Config.RPC = s.Limited(2, 61).RPC
	}
	m := &member{agent: &agent{options: options}, down: new(atomic.Bool)}
	m.options.Network.RPC = s.Faulty(func(chaintest.Request) bool { return m.down.Load() }).RPC
	if s.fault.onDisk {
		m.options.Home = home.Home(s.t.TempDir())
		smallDisk(s.t, m.options.Home)
		require.NoError(s.t, os.CopyFS(string(m.options.Home), os.DirFS(string(options.Home))))
	}
	s.members = append(s.members, m)
	return m
}

func (s *storm) revive(m *member) { m.agent = s.start(m.options) }

// blocks gives the nodes a moment at each.
func (s *storm) blocks(count int) {
	ticker := time.NewTicker((1 + s.slowed) * s.Config.BlockTime)
	defer ticker.Stop()
	for range count {
		s.Advance(0)
		<-ticker.C
	}
}

// through strikes each member in turn for a few blocks, and goes on striking until a condition holds.
// Blocks come more slowly after each lap, or on a loaded machine no step would fit between two faults.
func (s *storm) through(what string, done func() bool) {
	s.blocks(stormConfirmations) // so that no reorg undoes a leap in time
	order := s.luck.Perm(len(s.members))
	for turn := 0; turn < len(order) || !done(); turn++ {
		require.Less(s.t, turn, 20*len(order), "still waiting for: %s", what)
		s.slowed = time.Duration(turn / len(order))
		end := s.fault.strike(s, s.members[order[turn%len(order)]])
		s.blocks(1 + s.luck.IntN(3))
		end()
		s.blocks(2)
		s.strikes++
	}
}

// blow takes one question from evidence to the return of the stakes.
func (s *storm) blow() {
	informant, pundit, buyer := s.members[1], s.members[2], s.members[3]
	both := func(test func(chain.Standing) bool) func() bool {
		return func() bool {
			return test(s.Standing(s.question, informant.Address)) && test(s.Standing(s.question, pundit.Address))
		}
	}
	var bought atomic.Bool
	buyersHome, wish := buyer.Home, api.AskInput{Question: s.question.ID().String(), From: pundit.Address.Hex()}
	stop := chaintest.Go(s.t, func(ctx context.Context) {
		repeat(ctx, s.Config.BlockTime, func(int) {
			if _, err := api.Ask.Call(ctx, buyersHome, wish); err == nil {
				bought.Store(true)
			}
		})
	})
	s.through("both seals and a purchase", func() bool { return bought.Load() && both(chain.Standing.Sealed)() })
	stop()
	s.Advance(openFor)
	s.through("both scores", both(func(standing chain.Standing) bool { return standing.Scored }))
	require.True(s.t, both(func(standing chain.Standing) bool { return standing.Opened })(), "a seal went unopened")
	s.through("the refunds", both(func(standing chain.Standing) bool { return standing.Stake.Pool == 0 || standing.Stake.Refunded > 0 }))
	s.Advance(devchain.Window)
	s.through("the stakes", both(chain.Standing.Settled))
	s.t.Log("faults:", s.strikes)

	s.Resume()
	for _, m := range s.members {
		s.until("the books to close", func() bool {
			entries, _ := m.Book.Entries()
			claims, _ := m.Market.Claims.All()
			return len(entries)+len(claims) == 0 && m.Sender.Idle()
		})
		paid := slices.DeleteFunc(s.balancedLedger(m.agent), func(row api.Payment) bool { return row.Side != api.Bought || row.Proof == api.ByExpiry })
		require.LessOrEqual(s.t, len(paid), 1, "the %q paid twice", m.Config.Role)
		for _, entry := range s.trustOf(m.agent) {
			require.Zero(s.t, entry.Misses, "the %q blames %s", m.Config.Role, entry.Name)
		}
	}
}

func (w *world) informantOnASmallDisk(change func(*home.Config)) *agent {
	options := w.prepare(chaintest.Key(w.t), protocol.Informant, change)
	smallDisk(w.t, options.Home)
	return w.start(options)
}

func TestASealIsOpenedAndItsStakeTakenBackOnADiskThatStaysFull(t *testing.T) {
	w := newWorld(t)
	informant := w.informantOnASmallDisk(staking)
	buyer := w.buyerFrom(informant.Address)
	w.until("the seal", func() bool { entry, _, _ := informant.Book.Entry(w.question.ID()); return entry.Sealed })
	empty := fill(t, informant)

	_, err := api.Ask.Do(t.Context(), buyer.Backend, api.AskInput{Question: w.question.ID().String(), From: informant.Address.Hex()})
	require.ErrorContains(t, err, "cannot collect payments")
	require.Contains(t, fmt.Sprint(do(w, api.Status, informant, api.None{}).Problems), "the disk is nearly full")
	w.Advance(openFor)
	w.until("the score", func() bool { return w.Standing(w.question, informant.Address).Scored })
	require.True(t, w.Standing(w.question, informant.Address).Opened)
	w.Advance(devchain.Window)
	w.until("the stake", func() bool { return w.Standing(w.question, informant.Address).Settled() })
	require.Equal(t, funds, w.Balance(buyer.Address))

	empty()
	w.until("its books to close", func() bool { entries, _ := informant.Book.Entries(); return len(entries) == 0 })
	w.balancedLedger(informant)
}

// interrupted has a buyer pay for evidence, and not hear the answer.
func (w *world) interrupted() (informant, buyer *agent) {
	informant = w.add(protocol.Informant, nil)
	buyer = w.buyerFrom(informant.Address)
	w.Pause()
	w.Advance(0)
	w.until("quiet", informant.Sender.Idle)
	stop := chaintest.Go(w.t, func(ctx context.Context) {
		_, _ = api.Ask.Do(ctx, buyer.Backend, api.AskInput{Question: w.question.ID().String(), From: informant.Address.Hex()})
	})
	informant.awaitSale(w.t)
	stop()
	return informant, buyer
}

func TestASellerIsNotBlamedForAnAnswerThatWeWereCutOffFrom(t *testing.T) {
	w := newWorld(t)
	informant, buyer := w.interrupted()
	heal := isolate(buyer)
	w.Resume()
	w.until("the payment", func() bool { return w.Balance(informant.Address) > funds })
	w.Advance(openFor)
	require.Empty(t, w.trustOf(buyer))

	heal()
	w.Advance(openFor)
	w.until("the answer", func() bool { bought, _ := buyer.Buyer.Latest(1); return bought[0].Answer != nil })
}

func TestAnUnsealedAnswerThatComesAfterTheCloseEarnsNoTrust(t *testing.T) {
	w := newWorld(t)
	informant, buyer := w.interrupted()
	buyer.stop()
	w.Resume()
	w.until("the payment", func() bool { return w.Balance(informant.Address) > funds })
	w.Advance(openFor)
	buyer = w.start(buyer.options)
	require.Empty(t, w.trustOf(buyer))
	bought, err := buyer.Buyer.Latest(1)
	require.NoError(t, err)
	require.NotNil(t, bought[0].Answer)
}

func TestASellerThatVanishesWithAPaymentIsBlamed(t *testing.T) {
	w := newWorld(t)
	informant, buyer := w.interrupted()
	defer isolate(informant)()
	w.Resume()
	w.until("the payment", func() bool { return w.Balance(informant.Address) > funds })
	w.Advance(openFor)
	require.Equal(t, 1, w.trustOf(buyer)[0].Misses)
}

func TestASellerThatPutsUsOffUntilWeGiveUpIsBlamed(t *testing.T) {
	w := newWorld(t)
	rogue := w.NewAccount()
	rogue.Do(rogue.Sender.Seal(protocol.KeyOfQuestion(w.question), protocol.OpeningOf(rogue.Forecast(w.question, 8000, 1000, 1000))))
	var putOff atomic.Int64
	w.rogue(rogue, []byte("withheld"), func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(reply http.ResponseWriter, r *http.Request) {
			if r.Header.Get("PAYMENT-SIGNATURE") == "" {
				next.ServeHTTP(reply, r)
				return
			}
			next.ServeHTTP(httptest.NewRecorder(), r)
			putOff.Add(1)
			reply.Header().Set("PAYMENT-RESPONSE", base64.StdEncoding.EncodeToString([]byte(`{"errorReason":"settlement_pending"}`)))
			reply.WriteHeader(http.StatusPaymentRequired)
		})
	})
	buyer := w.buyerFrom(rogue.Address())
	giveUp := chaintest.Go(t, func(ctx context.Context) {
		_, _ = api.Ask.Do(ctx, buyer.Backend, api.AskInput{Question: w.question.ID().String()})
	})
	w.until("it to be put off twice", func() bool { return putOff.Load() >= 2 })
	giveUp()
	buyer.stop()
	w.Advance(openFor)
	buyer.options.Network.Peers = nil
	buyer = w.start(buyer.options)
	require.Equal(t, 1, w.trustOf(buyer)[0].Misses)
}

func TestTheMachinesClockMayBeMinutesOff(t *testing.T) {
	for name, chainBehind := range map[string]time.Duration{"fast": 20 * time.Minute, "slow": -20 * time.Minute} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := worldOn(t, chaintest.StartBehind(t, chainBehind))
			pundit, forecast := w.sealedPundit()
			require.Equal(t, forecast.ID(), w.askFrom(w.buyerFrom(pundit.Address), pundit).Record)
			require.InDelta(t, chainBehind.Minutes(), time.Since(time.Unix(int64(w.Now()), 0)).Minutes(), 10)
			w.Advance(openFor)
			w.until("the score", func() bool { return w.Standing(w.question, pundit.Address).Scored })
			require.True(t, w.Standing(w.question, pundit.Address).Opened)
		})
	}
}

func TestAServerThatIsMinutesBehindCostsNoMoneyAndNoTrust(t *testing.T) {
	w := newWorld(t)
	informant := w.add(protocol.Informant, nil)
	var frozen atomic.Pointer[chain.Block]
	w.network.RPC = w.Replying(func(r chaintest.Request) string {
		head := frozen.Load()
		if head == nil || r.Method != "eth_getBlockByNumber" {
			return ""
		}
		return fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"result":{"number":"%#x","hash":"%s","timestamp":"%#x","baseFeePerGas":"%#x"}}`, r.ID, head.Number, head.Hash, int64(head.Time), head.BaseFee)
	}).RPC
	buyer := w.buyerFrom(informant.Address)
	frozen.Store(new(w.Head()))
	w.current(buyer)
	w.Advance(10 * time.Minute)
	w.current(informant)
	_, err := api.Ask.Do(t.Context(), buyer.Backend, api.AskInput{Question: w.question.ID().String(), From: informant.Address.Hex()})
	require.ErrorContains(t, err, "will not pay twice")

	frozen.Store(nil)
	answer := w.askFrom(buyer, informant)
	require.Equal(t, funds-answer.Price, w.Balance(buyer.Address))
	w.Advance(openFor)
	require.Zero(t, w.trustOf(buyer)[0].Misses)
}

func TestVouchersAreClaimedOnADiskThatStaysFull(t *testing.T) {
	w := newWorld(t)
	informant := w.informantOnASmallDisk(nil)
	buyer := w.buyerFrom(informant.Address)
	w.Grant(buyer.Address, 0, true)
	var owed protocol.Money
	for i := 1; len(informant.Accounts.Summaries()) == 0; i++ {
		require.Less(t, i, 20)
		question := w.pose(3*i, openFor)
		w.until("the question", func() bool { return buyer.knows(question) && informant.knows(question) })
		owed += do(w, api.Ask, buyer, api.AskInput{Question: question.ID().String(), From: informant.Address.Hex()}).Price
	}
	buyer.stop()
	require.Less(t, w.Balance(informant.Address), funds+owed)
	empty := fill(t, informant)
	w.Advance(openFor)
	w.until("the claim", func() bool {
		claimed, err := w.Reader.AwaitingPayout(t.Context(), w.Head(), informant.Address)
		return err == nil && w.Balance(informant.Address)+claimed == funds+owed
	})
	empty()
	w.until("the vouchers to be paid out", func() bool { return w.Balance(informant.Address) == funds+owed })
}
