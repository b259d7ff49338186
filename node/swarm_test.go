package node_test

import (
	"log/slog"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/chain/devchain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// siege is a swarm in which four nodes in five misbehave. Its chain makes a block every so often, as a public one does.
type siege struct {
	*world
	luck                        *rand.Rand
	questions                   []agents.Question
	informants, pundits, buyers []*agent
	cheats                      []*cheat
	sellers                     []protocol.Address
}

func TestHonestNodesTradeAmongFourTimesAsManyCheats(t *testing.T) {
	informants, pundits, buyers, blockTime := 1, 1, 1, time.Second/2
	if *long {
		informants, pundits, buyers, blockTime = 12, 7, 20, 2*time.Second
	}
	on := chaintest.Start(t)
	on.Config.BlockTime = blockTime
	s := &siege{world: worldOn(t, on), luck: rand.New(rand.NewPCG(10, 1))}
	s.questions = []agents.Question{s.question, s.pose(3, openFor), s.pose(6, openFor), s.pose(9, openFor)}
	s.until("the questions", func() bool { return len(s.sentinel.Swarm.Directory.Questions()) == len(s.questions) })
	s.Pause()
	s.makeBlocks(blockTime)

	s.informants = s.join(informants, protocol.Informant)
	s.besiege(4 * (1 + informants + pundits + buyers))
	s.pundits = s.join(pundits, protocol.Pundit)
	began := time.Now()
	s.await("every honest pundit's seals", func() bool {
		return !slices.ContainsFunc(s.pundits, func(p *agent) bool {
			return slices.ContainsFunc(s.questions, func(q agents.Question) bool { entry, _, _ := p.Book.Entry(q.ID()); return !entry.Sealed })
		})
	})
	t.Logf("the pundits, new to the swarm, had bought and sealed on every question after %v", time.Since(began))
	s.buyers = s.join(buyers, protocol.PlainBuyer)
	s.buyFromTheHonest()
	s.askBlind()
	s.settle()
}

// await allows for a machine that 200 nodes share.
func (s *siege) await(what string, condition func() bool) {
	s.t.Helper()
	require.Eventually(s.t, condition, 5*chaintest.Patience, 10*chaintest.Poll, what)
}

// join starts nodes one by one. Each is given one honest peer and up to four cheats, and must find every honest seller by its first catch-up.
func (s *siege) join(count int, role protocol.Role) (joined []*agent) {
	var took []time.Duration
	for range count {
		options := s.prepare(chaintest.Key(s.t), role, func(c *home.Config) { c.Dashboard.Listen = "" })
		options.Log, options.Network.Peers = slog.New(slog.DiscardHandler), slices.Clone(s.network.Peers)
		for range min(4, len(s.cheats)) {
			options.Network.Peers = append(options.Network.Peers, s.cheats[s.luck.IntN(len(s.cheats))].swarm.Addrs()...)
		}
		began, a := time.Now(), s.start(options)
		chaintest.WaitFor(s.t, "the honest sellers", func() bool { return a.knows(s.question, s.sellers...) })
		if took, joined = append(took, time.Since(began)), append(joined, a); role != protocol.PlainBuyer {
			s.sellers = append(s.sellers, a.Address)
			s.await("its offer", func() bool { return s.sentinel.knows(s.question, a.Address) })
		}
	}
	slices.Sort(took)
	s.t.Logf("%d of role %q found every honest seller in %v at the median, and %v at most", count, role, took[count/2], took[count-1])
	return joined
}

// besiege starts the cheats, and waits until the flood has filled the room that strangers have.
func (s *siege) besiege(count int) {
	keys, grants := make([]*protocol.Key, count), make([]devchain.Grant, count)
	for i := range keys {
		keys[i] = chaintest.Key(s.t)
		grants[i] = devchain.Grant{To: keys[i].Address(), USDC: funds, Gas: true}
	}
	for some := range slices.Chunk(grants, 8) {
		_, err := s.Fund(some...)
		require.NoError(s.t, err)
		s.Advance(0)
	}
	for _, key := range keys {
		s.cheats = append(s.cheats, s.newCheat(key, s.questions))
	}
	offerOf := func(a *agent) protocol.Signed[protocol.Offer] { o, _ := a.Swarm.Directory.Offer(a.Address); return o }
	for i, c := range s.cheats {
		targets := []protocol.Signed[protocol.Offer]{offerOf(s.sentinel), offerOf(s.informants[0]), offerOf(s.informants[s.luck.IntN(len(s.informants))])}
		c.begin(misbehaviours[i%len(misbehaviours)], targets)
	}
	s.await("the flood", func() bool {
		return len(s.sentinel.Swarm.Directory.Offers()) >= discovery.MaxUnfundedOffers+count
	})
}

func (s *siege) buyFromTheHonest() {
	var mu sync.Mutex
	var failures []error
	var buying sync.WaitGroup
	for _, buyer := range s.buyers {
		buying.Go(func() {
			for _, seller := range s.sellers {
				_, err := api.Ask.Do(s.t.Context(), buyer.Backend, api.AskInput{Question: s.question.ID().String(), From: seller.Hex()})
				if mu.Lock(); err != nil {
					failures = append(failures, err)
				}
				mu.Unlock()
			}
		})
	}
	buying.Wait()
	purchases := len(s.buyers) * len(s.sellers)
	s.t.Logf("%d of %d purchases from honest sellers went through", purchases-len(failures), purchases)
	require.LessOrEqual(s.t, 100*len(failures), purchases, "%v", failures)
}

// askBlind leaves the choice of seller to each buyer. They take turns, so that the times are not those of a queue for this machine.
func (s *siege) askBlind() {
	var took []time.Duration
	for _, buyer := range s.buyers {
		for _, question := range s.questions[1:] {
			began := time.Now()
			if answer, err := api.Ask.Do(s.t.Context(), buyer.Backend, api.AskInput{Question: question.ID().String()}); err == nil {
				took = append(took, time.Since(began))
				require.Contains(s.t, s.sellers, answer.Seller)
			}
		}
	}
	slices.Sort(took)
	require.NotEmpty(s.t, took)
	s.t.Logf("%d of %d asks with no seller named got an honest answer, in %v at the median and %v at most", len(took), len(s.buyers)*len(s.questions[1:]), took[len(took)/2], took[len(took)-1])
}

// lostBy is what an agent has signed for to any but honest sellers. It checks that it signed for none twice on one question.
func (s *siege) lostBy(a *agent) (lost protocol.Money) {
	purchases, err := a.Buyer.Latest(0)
	require.NoError(s.t, err)
	signed := map[string]bool{}
	for _, purchase := range purchases {
		if order := purchase.Peer.Hex() + string(purchase.Request); purchase.State != payment.Unpaid && !slices.Contains(s.sellers, purchase.Peer) {
			require.False(s.t, signed[order])
			signed[order], lost = true, lost+purchase.Amount
		}
	}
	return lost
}

// settle sees the questions out, and holds each honest node to its bounds.
func (s *siege) settle() {
	var byBuyer, byPundit protocol.Money
	for _, buyer := range s.buyers {
		byBuyer = max(byBuyer, s.lostBy(buyer))
	}
	for _, pundit := range s.pundits {
		byPundit = max(byPundit, s.lostBy(pundit))
	}
	s.t.Logf("the most lost to cheats was %s by a buyer, and %s by a pundit", byBuyer, byPundit)
	require.LessOrEqual(s.t, byBuyer, roguePrice*protocol.Money(len(s.questions[1:])), "an ask risks one price")
	require.LessOrEqual(s.t, byPundit, trust.TrialPot*home.DefaultConfig().Worth.Money)

	for _, a := range slices.Concat(s.informants, s.pundits, s.buyers) {
		require.LessOrEqual(s.t, len(a.Swarm.Directory.Offers()), discovery.MaxUnfundedOffers+len(s.cheats)+len(s.sellers)+1)
	}
	s.Advance(openFor)
	for _, pundit := range s.pundits {
		for _, question := range s.questions {
			s.await("each score", func() bool { return s.Standing(question, pundit.Address).Scored })
			require.True(s.t, s.Standing(question, pundit.Address).Opened)
		}
	}
	for _, a := range slices.Concat(s.pundits, s.buyers) {
		for _, entry := range s.trustOf(a) {
			require.True(s.t, entry.Misses == 0 || !slices.Contains(s.sellers, entry.Seller), "%s is blamed", entry.Name)
		}
	}
}
