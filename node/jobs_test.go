package node_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/job"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/verify"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// hiring is a world with questions of yes or no, two providers that say 70% and 60%, a broker and its client.
type hiring struct {
	*world
	questions      []agents.Question
	first, second  *agent
	broker, client *agent
	// serve, if set, is called before the first provider answers, and says whether it does.
	serve atomic.Pointer[func(ctx context.Context, asked int) bool]
	id    protocol.ID
}

func newHiring(t *testing.T, questions int, change func(*home.Config)) *hiring {
	w := newWorld(t)
	return w.hiring(questions, change, w.start)
}

// hiring has start run the broker and its client.
func (w *world) hiring(questions int, change func(*home.Config), start func(node.Options) *agent) *hiring {
	h := &hiring{world: w}
	var asked atomic.Int64
	m := h.model("")
	m.Handle("/first", func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body) // or else its context would not end with the request
		if serve := h.serve.Load(); serve == nil || (*serve)(r.Context(), int(asked.Add(1))) {
			_, _ = io.WriteString(w, `{"probabilities": [70, 30]}`)
		}
	})
	provider := func(url string, price protocol.Money) *agent {
		return h.add(protocol.Informant, func(c *home.Config) { c.Source.URL, c.Price = h.endpoint(url), &home.Amount{Money: price} })
	}
	h.first, h.second = provider(m.URL+"/first", 2000), provider(h.model(`{"probabilities": [60, 40]}`).URL, 3000)
	for i := range questions {
		h.questions = append(h.questions, h.publish(i))
	}
	h.broker = start(h.prepare(chaintest.Key(w.t), protocol.Broker, func(c *home.Config) {
		if c.Caps.Locked.Money = 0; change != nil {
			change(c)
		}
	}))
	h.client = start(h.prepare(chaintest.Key(w.t), protocol.PlainBuyer, nil))
	h.Grant(h.client.Address, 0, true)
	h.until("all to have met", func() bool {
		return !slices.ContainsFunc([]*agent{h.first, h.second, h.broker, h.client}, func(a *agent) bool {
			return len(a.Swarm.Directory.Offers()) < 4 || len(a.Swarm.Directory.Questions()) <= questions
		})
	})
	return h
}

func (w *world) send(from *agent, calls ...chain.Call) {
	w.t.Helper()
	require.NoError(w.t, from.Sender.Send(w.t.Context(), calls...))
	w.until(string(calls[0].Intent), func() bool { return !from.Sender.Queued(calls[len(calls)-1].Intent) })
}

func (h *hiring) publish(i int) agents.Question {
	question, err := protocol.Sign(h.sentinel.Signer, protocol.Question{
		Text: fmt.Sprint("Will ferry ", i, " run?"), Outcomes: source.YesNo, Domain: "ferries",
		Closes: h.question.Body().Closes + protocol.Time(i), Deadline: h.Now().Add(100 * time.Hour), Sentinels: []protocol.Address{h.sentinel.Address},
	})
	require.NoError(h.t, err)
	h.send(h.sentinel, h.Config.Contracts.Register(question))
	require.NoError(h.t, h.sentinel.Swarm.Announce(h.t.Context(), question.Bytes()))
	return question
}

func (h *hiring) hire() job.Job {
	h.id = do(h.world, api.Hire, h.client, api.HireInput{Domain: "ferries"}).ID
	return h.jobOf(h.client)
}

func (h *hiring) jobOf(a *agent) job.Job {
	j, _ := a.Jobs.Get(h.id) // a broker has none at first
	return j
}

func (h *hiring) reach(a *agent, phase job.Phase) job.Job {
	h.t.Helper()
	h.until("the job to be "+string(phase), func() bool { return h.jobOf(a).Phase() == phase })
	return h.jobOf(a)
}

func (h *hiring) paid() job.Job {
	h.t.Helper()
	h.until("the fee", func() bool { return h.jobOf(h.client).Standing.Escrow.Status == chain.Completed })
	return h.jobOf(h.client)
}

// decide has so many of the questions come out as no, and the rest as yes.
func (h *hiring) decide(noes int) {
	h.Advance(openFor + time.Minute)
	var votes []chain.Call
	for i, question := range h.questions {
		votes = append(votes, h.Config.Contracts.Attest(question, map[bool]protocol.Outcome{true: 2, false: 1}[i < noes]))
	}
	h.send(h.sentinel, votes...)
}

// audit waits until both sides are done, and accounts for every micro-USDC. gain is the client's.
func (h *hiring) audit(phase job.Phase, gain protocol.Money) {
	t := h.t
	t.Helper()
	h.until("both sides to be done", func() bool { return h.jobOf(h.client).Over && h.jobOf(h.broker).Over })
	require.Equal(t, []job.Phase{phase, phase}, []job.Phase{h.jobOf(h.client).Phase(), h.jobOf(h.broker).Phase()})
	h.Advance(time.Hour) // for any payment that is still in doubt
	h.until("the channels to close", func() bool { return h.Balance(chain.BatchSettlement) == 0 })
	var answers protocol.Money
	for _, a := range []*agent{h.client, h.broker} {
		for _, row := range h.balancedLedger(a) {
			if row.State == payment.Paid && row.Service == protocol.EvidenceService {
				answers += row.Amount
			}
		}
		require.Zero(t, do(h.world, api.Wallet, a, api.None{}).Stakes.Staked)
	}
	allowed, err := h.Reader.Allowance(t.Context(), h.Head(), h.client.Address)
	require.NoError(t, err)
	require.Equal(t, []protocol.Money{funds + gain, funds - gain - answers, 2*funds + answers, 0, 0, 0}, []protocol.Money{
		h.Balance(h.client.Address), h.Balance(h.broker.Address), h.Balance(h.first.Address) + h.Balance(h.second.Address),
		h.Balance(h.Config.Contracts.Jobs), h.Balance(h.Config.Contracts.Escrow), allowed,
	})
}

func (h *hiring) restart(a **agent) { *a = h.start((*a).options) }

// impostor stops the broker, and gives its key to the test.
func (h *hiring) impostor() *chaintest.Account {
	h.broker.stop()
	return h.Connect(h.Config, h.broker.options.Key, chaintest.Store(h.t))
}

func (h *hiring) results() (results string) {
	for _, call := range h.jobOf(h.client).Calls {
		results += fmt.Sprintf("%d%.1s ", slices.Index([]protocol.Address{h.first.Address, h.second.Address}, call.Provider)+1, call.Result)
	}
	return results
}

func TestAKeptPromiseIsPaidForOverChannelsAndAStrangerVerifiesIt(t *testing.T) {
	h := newHiring(t, 12, func(c *home.Config) { c.Caps.Locked.Money = protocol.USDC })
	streamed := make(chan struct{})
	h.serve.Store(new(func(_ context.Context, asked int) bool {
		if asked == 3 {
			<-streamed
		}
		return true
	}))
	p := h.hire().Promise.Body()
	h.until("two answers, while the third is held up", func() bool { return len(h.jobOf(h.client).Calls) == 2 })
	close(streamed)
	require.Zero(t, h.paid().Standing.PostedIn)
	require.NotNil(t, do(h.world, api.Wallet, h.client, api.None{}).Runway.USDCDays, "a fee shortens it")
	require.True(t, do(h.world, api.Hire, h.client, api.HireInput{Domain: "ferries"}).Repeat)
	require.True(t, slices.ContainsFunc(do(h.world, api.Ledger, h.broker, api.LedgerInput{}).Payments, func(row api.Payment) bool { return row.Scheme == protocol.BatchSettlement }))
	require.Empty(t, do(h.world, api.Jobs, h.client, api.JobsInput{}).Jobs[0].Route)
	_, err := h.broker.Records.GetPublished(h.jobOf(h.broker).Answers[0].Record)
	require.Error(t, err)

	h.decide(2)
	h.audit(job.Kept, -p.Fee)
	shown := do(h.world, api.Jobs, h.client, api.JobsInput{}).Jobs[0]
	require.Equal(t, []protocol.Leg{{Domain: "ferries", Providers: []protocol.Address{h.first.Address, h.second.Address, h.broker.Address}}}, shown.Route)
	require.InDelta(t, (2*0.98+10*0.18)/12, *shown.Score, 1e-6)
	require.Equal(t, map[string]verify.Result{
		"signature": verify.Pass, "cid": verify.Pass, "bond": verify.Pass, "escrow": verify.Pass, "delivery": verify.Pass, "route": verify.Pass, "answers": verify.Pass, "score": verify.Pass,
	}, h.checks(h.sentinel, h.id))
	league := do(h.world, api.League, h.sentinel, api.LeagueInput{})
	require.Equal(t, []int{1, 1, 12}, []int{league[0].Promises.Jobs, league[0].Promises.Kept, league[0].Promises.Questions})
}

func TestHiringOnADomainAgainCarriesOnWithTheJobAtWork(t *testing.T) {
	h := newHiring(t, 2, nil)
	retried := make(chan struct{})
	defer close(retried)
	h.serve.Store(new(func(context.Context, int) bool { <-retried; return true }))
	first := h.hire().Promise.ID()
	h.reach(h.client, job.Working)
	added := h.publish(2)
	h.until("the new question", func() bool { _, open := h.client.Swarm.Directory.Question(added.ID()); return open })
	require.Equal(t, first, h.hire().Promise.ID())
}

func TestAShortfallIsPaidInProportion(t *testing.T) {
	h := newHiring(t, 8, nil)
	p := h.hire().Promise.Body()
	h.paid()
	h.decide(5)
	const score = (5*0.98 + 3*0.18) / 8
	shortfall := h.reach(h.client, job.Short).Standing.Shortfall
	require.InDelta(t, float64(p.Bond)*(score-p.Brier.Float())/0.25, float64(shortfall), 1)
	require.Less(t, shortfall, p.Bond)
	h.audit(job.Short, shortfall-p.Fee)
}

func TestTheNextProviderTakesOverFromOneThatDies(t *testing.T) {
	h := newHiring(t, 5, nil)
	dying := make(chan struct{})
	h.serve.Store(new(func(ctx context.Context, asked int) bool {
		if asked == 3 {
			close(dying)
			<-ctx.Done()
		}
		return true
	}))
	p := h.hire().Promise.Body()
	h.until("the third call", func() bool { return isClosed(dying) })
	h.first.stop()
	h.paid()
	require.Equal(t, "1a 1a 1f 1f 1f 2a 2a 2a ", h.results())
	h.decide(0)
	h.audit(job.Kept, -p.Fee)
}

func TestABrokerThatIsCutOffCountsNoMissAndKeepsItsBond(t *testing.T) {
	h := newHiring(t, 2, nil)
	asked, healed := make(chan struct{}), make(chan struct{})
	h.serve.Store(new(func(ctx context.Context, nth int) bool {
		if nth == 1 {
			close(asked)
			<-ctx.Done()
		}
		return isClosed(healed)
	}))
	p := h.hire().Promise.Body()
	h.until("the first call", func() bool { return isClosed(asked) })
	heal := isolate(h.broker)
	h.until("it to be held up", func() bool { return h.broker.Jobs.Trouble(h.jobOf(h.broker)) != "" })
	h.Advance(5 * time.Minute)
	h.current(h.broker)
	require.LessOrEqual(t, len(h.jobOf(h.broker).Calls), 1, "only the call that was cut first may count")
	require.Positive(t, h.jobOf(h.broker).Spent(), "a payment that is out counts all the same")
	close(healed)
	heal()
	require.NotContains(t, h.paid().Answers, protocol.Routed{})
	h.decide(0)
	h.audit(job.Kept, -p.Fee)
}

func TestABrokerStandsByItsQuoteWhileAnyProviderLetsIt(t *testing.T) {
	h := newHiring(t, 8, nil)
	h.second.stop()
	h.hire()
	h.paid()
	h.decide(8) // so that any stranger seems better than its provider
	h.trustOf(h.broker)
	question := h.publish(int(openFor / time.Second))
	h.until("the question", func() bool {
		return h.broker.knows(question, h.first.Address) && h.client.knows(question, h.broker.Address)
	})
	offer, _ := h.client.Swarm.Directory.Offer(h.broker.Address)
	ids := []protocol.ID{question.ID()}
	promise, err := job.Quoting.Get(t.Context(), h.client.Swarm, offer, ids)
	require.NoError(t, err)
	h.send(h.client, h.Config.Contracts.Job(promise).Create())

	dear := h.add(protocol.Informant, func(c *home.Config) {
		c.Source.URL, c.Price = h.endpoint(h.model(`{"probabilities": [50, 50]}`).URL), &home.Amount{Money: 10_000}
	})
	h.until("the dear one to be best", func() bool {
		route, err := h.broker.Market.Route(question, protocol.MaxMoney)
		return err == nil && len(route) > 0 && route[0].Seller == dear.Address
	})
	_, err = job.Ordering.Get(t.Context(), h.client.Swarm, offer, job.Order{Promise: promise, Questions: ids, Escrow: 2})
	require.NoError(t, err)
	h.id = promise.ID()
	require.Equal(t, []protocol.Address{h.first.Address, dear.Address, h.broker.Address}, h.jobOf(h.broker).Route.Legs[0].Providers)

	// No provider is cheap enough for this one.
	terms := promise.Body()
	terms.Fee, terms.Bond = 1000, 1000
	promise, err = protocol.Sign(h.broker.Signer, terms)
	require.NoError(t, err)
	_, err = job.Ordering.Get(t.Context(), h.client.Swarm, offer, job.Order{Promise: promise, Questions: ids, Escrow: 3})
	require.ErrorContains(t, err, "providers have changed")
}

func TestABrokerTakesOnlySoManyOrdersThatAreNotFunded(t *testing.T) {
	h := newHiring(t, 1, nil)
	offer, _ := h.client.Swarm.Directory.Offer(h.broker.Address)
	ids := []protocol.ID{h.questions[0].ID()}
	orders := 0
	for ; ; orders++ {
		require.Less(t, orders, 20)
		promise, err := job.Quoting.Get(t.Context(), h.client.Swarm, offer, ids)
		if err != nil {
			require.ErrorContains(t, err, "still to be funded")
			break
		}
		on, escrow := h.Config.Contracts.Job(promise), chain.EscrowID(orders+1)
		h.send(h.client, on.Create())
		order := func() {
			_, err = job.Ordering.Get(t.Context(), h.client.Swarm, offer, job.Order{Promise: promise, Questions: ids, Escrow: escrow})
			require.NoError(t, err)
		}
		if orders > 0 {
			order()
			continue
		}
		// The first is funded with nothing, before the broker can set its budget.
		h.Pause()
		require.NoError(t, h.client.Sender.Send(t.Context(), on.Fund(escrow)))
		order()
		h.Advance(0)
		h.Resume()
		h.id = promise.ID()
		require.Zero(t, h.reach(h.broker, job.Funded).Standing.Escrow.Budget)
	}
	require.Equal(t, 8, orders)
	h.Advance(10 * time.Minute)
	h.until("a quote", func() bool { _, err := job.Quoting.Get(t.Context(), h.client.Swarm, offer, ids); return err == nil })
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

func TestALateAnswerIsAMissAndNoMissIsForgotten(t *testing.T) {
	h := newHiring(t, 2, func(c *home.Config) { c.Broker.Latency.Duration = 8 * time.Second })
	h.serve.Store(new(func(ctx context.Context, asked int) bool {
		if asked == 1 {
			<-ctx.Done()
		}
		return asked%3 == 0
	}))
	h.hire()
	require.NotContains(t, h.paid().Answers, protocol.Routed{})
	require.Regexp(t, `^1l 1f 1a 1f 1f (1a|1f 2a) $`, h.results())
}

func TestASilentBrokerLosesItsBondAndGetsNoFee(t *testing.T) {
	h := newHiring(t, 3, nil)
	h.serve.Store(new(func(ctx context.Context, _ int) bool { <-ctx.Done(); return false }))
	p := h.hire().Promise.Body()
	h.reach(h.client, job.Working)
	h.broker.stop()
	h.Advance(job.LongestJob)
	h.until("the client to finish by itself", func() bool { return h.jobOf(h.client).Over })
	require.Contains(t, fmt.Sprint(do(h.world, api.Verify, h.client, api.VerifyInput{ID: h.id})), "which forfeits the bond")
	h.restart(&h.broker)
	h.audit(job.Forfeited, p.Bond)
	require.Equal(t, 1, do(h.world, api.League, h.client, api.LeagueInput{})[0].Promises.Silent)
}

func TestAFeeThatIsNeverBondedComesBack(t *testing.T) {
	h := newHiring(t, 1, nil)
	h.priced()
	h.broker.stop()
	h.restart(&h.client)
	h.reach(h.client, job.Funded)
	h.Advance(10 * time.Minute)
	h.until("the refund", func() bool { return h.jobOf(h.client).Over })
	h.restart(&h.broker)
	h.audit(job.Cancelled, 0)
}

// priced has the broker set the budget, and leaves the client stopped before it has funded that.
func (h *hiring) priced() job.Job {
	h.Pause()
	h.hire()
	h.until("the order", func() bool { return h.jobOf(h.broker).Standing.EscrowID != 0 })
	h.client.stop()
	h.Resume()
	h.until("the budget", func() bool { return h.jobOf(h.broker).Standing.Escrow.Budget != 0 })
	return h.jobOf(h.broker)
}

func TestABudgetRaisedJustBeforeFundingTakesNothing(t *testing.T) {
	h := newHiring(t, 2, nil)
	j := h.priced()
	on, cheat := h.Config.Contracts.Job(j.Promise), h.impostor()
	h.Pause()
	require.NoError(t, cheat.Sender.Send(t.Context(), on.SetBudget(1, j.Promise.Body().Fee+1)))
	h.restart(&h.client)
	h.current(h.client)
	chaintest.WaitFor(t, "the funding to be on its way", func() bool {
		require.NoError(t, h.client.Keeper.Once(t.Context(), h.client.Jobs.Duty()))
		return h.client.Sender.Queued(on.Fund(1).Intent)
	})
	h.Resume()
	require.Contains(t, h.reach(h.client, job.Cancelled).Refusal, "set the budget to")
	cheat.Stop()
	h.Advance(10 * time.Minute)
	h.restart(&h.broker)
	h.audit(job.Cancelled, 0)
}

func TestAJobOpensOnlyAsItWasSealed(t *testing.T) {
	for reason, change := range map[string]func(*protocol.Delivery){
		"WrongRoute":   func(d *protocol.Delivery) { slices.Reverse(d.Route.Legs[0].Providers) },
		"WrongAnswers": func(d *protocol.Delivery) { slices.Reverse(d.Answers[0].Probabilities) },
	} {
		t.Run(reason, func(t *testing.T) {
			h := newHiring(t, 1, nil)
			p := h.hire().Promise.Body()
			j := h.paid()
			h.client.stop()
			cheat := h.impostor()
			h.decide(1)
			altered := j.Delivery.Body()
			change(&altered)
			require.Equal(t, chain.RevertError{Reason: reason}, cheat.Sender.Simulate(t.Context(), h.Config.Contracts.Job(j.Promise).Settle(altered)))

			h.restart(&h.client)
			shortfall := h.reach(h.client, job.Short).Standing.Shortfall
			require.Equal(t, p.Shortfall(protocol.ScoreOf(0.98)), shortfall, "the client opens the true one")
			require.Equal(t, verify.Fail, do(h.world, api.Verify, h.client, api.VerifyInput{Text: chaintest.Sign(cheat, altered).Bytes()}).Result)
			cheat.Stop()
			h.restart(&h.broker)
			h.audit(job.Short, shortfall-p.Fee)
		})
	}
}

// unsigned has the client stop once it has funded the job, and gives the broker's once that has its delivery.
func (h *hiring) unsigned() job.Job {
	gone := make(chan struct{})
	h.serve.Store(new(func(context.Context, int) bool { <-gone; return true }))
	h.hire()
	h.reach(h.client, job.Working)
	h.client.stop()
	close(gone)
	h.until("the answers", func() bool { return h.jobOf(h.broker).HasDelivery() })
	return h.jobOf(h.broker)
}

func TestAClientThatWillNotSignPaysAndItsAnswersArePublic(t *testing.T) {
	h := newHiring(t, 2, nil)
	j := h.unsigned()
	require.Equal(t, job.Working, j.Phase())
	h.Advance(10 * time.Minute)
	require.NotZero(t, h.reach(h.broker, job.Delivered).Standing.PostedIn)
	h.until("the fee", func() bool { return h.jobOf(h.broker).Standing.Earned > 0 })
	h.decide(0)
	h.until("the broker to finish by itself", func() bool { return h.jobOf(h.broker).Over })
	h.restart(&h.client)
	h.audit(job.Kept, -j.Promise.Body().Fee)
	require.Equal(t, j.Answers[1], do(h.world, api.Jobs, h.client, api.JobsInput{}).Jobs[0].Answers[1].Routed)
}

func TestAClientSignsForNoForgedAnswerAndAnUnopenedJobIsForfeited(t *testing.T) {
	h := newHiring(t, 1, nil)
	j := h.unsigned()
	forged, err := protocol.Sign(h.broker.Signer, protocol.Evidence{Estimate: protocol.NewEstimate(j.Questions[0], protocol.Probabilities{9000, 1000}), Source: "the provider", Observed: h.Now()})
	require.NoError(t, err)
	require.NoError(t, h.broker.Jobs.Update(h.id, func(j *job.Job) []store.Op {
		j.Answers[0].Record = forged.ID()
		return []store.Op{h.broker.Records.Keep(forged.Bytes())}
	}))
	h.restart(&h.client)
	h.until("its refusal", func() bool { return h.jobOf(h.client).Refusal != "" })
	require.Contains(t, h.jobOf(h.client).Refusal, "is false: it is signed by")
	h.Advance(10 * time.Minute)
	h.paid()
	require.Empty(t, h.jobOf(h.broker).Signature)
	require.False(t, do(h.world, api.Jobs, h.client, api.JobsInput{}).Jobs[0].Answers[0].Signed)

	h.broker.stop()
	h.decide(0)
	h.Advance(h.Config.Contracts.Window + time.Second)
	h.reach(h.client, job.Forfeited)
	h.restart(&h.broker)
	h.audit(job.Forfeited, 0)
}

func TestNobodyIsHiredWithoutAMarketOrTheMeans(t *testing.T) {
	h := newHiring(t, 2, nil)
	refused := func(client *agent, in api.HireInput, why string) {
		t.Helper()
		_, err := api.Hire.Do(t.Context(), client.Backend, in)
		require.ErrorContains(t, err, why)
	}
	ferries := api.HireInput{Domain: "ferries"}
	join := func(a *agent) *agent {
		h.until("it to catch up", func() bool {
			return a.knows(h.question, h.sentinel.Address, h.first.Address, h.second.Address, h.broker.Address) && len(a.Swarm.Directory.Questions()) == 3
		})
		return a
	}
	refused(join(h.add(protocol.PlainBuyer, nil)), ferries, "not enough gas")
	refused(h.sentinel, ferries, "has a say in an outcome")
	refused(h.client, api.HireInput{Domain: "ferries", Buying: api.Buying{Spending: api.Spending{MaxPrice: new(protocol.Money(1000))}}}, "--max-price")
	refused(join(h.add(protocol.Informant, func(c *home.Config) { c.Caps.PerDay.Money = 4000 })), ferries, "above the cap per day")

	poor := join(h.add(protocol.Broker, func(c *home.Config) { c.Caps.PerPayment.Money = 1000 }))
	h.network.Publishers = nil
	stranger := h.add(protocol.Broker, nil)
	dear := h.add(protocol.Broker, func(c *home.Config) {
		c.Broker.Margin, c.Follow = 2, []home.Address{home.AddressOf(h.sentinel.Address)}
	})
	h.until("their offers", func() bool {
		return len(h.client.Swarm.Directory.Offers()) == 8 && len(join(dear).Swarm.Directory.Offers()) == 8
	})
	refused(h.client, api.HireInput{Domain: "ferries", Buying: api.Buying{From: poor.Address.Hex()}}, "no provider for ferries")
	refused(h.client, api.HireInput{Domain: "ferries", Buying: api.Buying{From: stranger.Address.Hex()}}, "not from a publisher that it follows")
	ferries.DryRun = true
	got := do(h.world, api.Hire, h.client, ferries)
	require.Equal(t, []protocol.Address{h.broker.Address, dear.Address}, []protocol.Address{got.Quotes[0].Broker, got.Quotes[1].Broker})
	require.InDelta(t, 0.5, got.Base, 1e-9)
	require.Empty(t, do(h.world, api.Jobs, h.client, api.JobsInput{}).Jobs)
	require.Equal(t, funds, h.Balance(h.client.Address))
}

func TestNoClientGainsByQuestionsThatNobodyAnswers(t *testing.T) {
	for answered, phase := range []job.Phase{job.Short, job.Kept} {
		t.Run(string(phase), func(t *testing.T) {
			h := newHiring(t, 2, nil)
			h.serve.Store(new(func(_ context.Context, asked int) bool { return asked <= answered }))
			p := h.hire().Promise.Body()
			h.second.stop()
			h.until("its laps", func() bool {
				if len(h.jobOf(h.broker).Calls) > 0 {
					h.Advance(time.Second)
				}
				return h.jobOf(h.broker).HasDelivery()
			})
			filled := map[job.Phase]protocol.Address{job.Kept: h.broker.Address}[phase]
			require.Equal(t, filled, h.paid().Answers[1].Provider)
			h.decide(0)
			h.audit(phase, -p.Fee*protocol.Money(answered))
		})
	}
}

func TestABoldPromiseCountsOnlyForItsBondAndALooseOneIsRefused(t *testing.T) {
	h := newHiring(t, 8, nil)
	rival := func(brier float64, fee protocol.Money) protocol.Address {
		a := h.add(protocol.Informant, nil)
		job.Quoting.Answer(a.Swarm, func(_ context.Context, client protocol.Address, _ []protocol.ID, reply func(job.Promise)) error {
			p := protocol.Promise{Client: client, Brier: protocol.ScoreOf(brier), Fee: fee, Bond: fee, BondBy: h.Now().Add(time.Minute), DeliverBy: h.Now().Add(time.Hour / 2)}
			for _, question := range h.questions {
				p.Questions = append(p.Questions, protocol.KeyOfQuestion(question))
			}
			promise, err := protocol.Sign(a.Signer, p)
			reply(promise)
			return err
		})
		return a.Address
	}
	var offers []protocol.Signed[protocol.Offer]
	for _, address := range []protocol.Address{rival(2, 1), rival(0.4, 300_000), h.broker.Address} {
		h.until("its offer", func() bool { _, known := h.client.Swarm.Directory.Offer(address); return known })
		offer, _ := h.client.Swarm.Directory.Offer(address)
		offers = append(offers, offer)
	}
	quotes, err := h.client.Jobs.Quotes(t.Context(), offers, job.Wish{Questions: h.questions, Base: 0.5, MaxPrice: protocol.MaxMoney})
	require.NoError(t, err)
	require.Equal(t, h.broker.Address, quotes[0].Broker.Author())
	require.NoError(t, quotes[1].Failure)
	require.ErrorContains(t, quotes[2].Failure, "so loose")
}

func TestAnEscrowThatCannotBeReadCostsABrokerNoBond(t *testing.T) {
	h := newHiring(t, 1, nil)
	var broken atomic.Bool
	h.broker.stop()
	h.broker.options.Network.RPC = h.Faulty(func(r chaintest.Request) bool {
		return broken.Load() && r.Method == "eth_call" && strings.Contains(fmt.Sprintf("%s", r.Params), "0xbf22c457") // getJob
	}).RPC
	h.restart(&h.broker)
	h.serve.Store(new(func(context.Context, int) bool { broken.Store(true); return true }))
	h.until("its new address", func() bool {
		_, err := api.Hire.Do(t.Context(), h.client.Backend, api.HireInput{Domain: "ferries", Buying: api.Buying{Spending: api.Spending{DryRun: true}}})
		return err == nil && len(h.broker.Swarm.Peers()) > 0
	})
	p := h.hire().Promise.Body()
	h.reach(h.broker, job.Delivered)
	h.decide(0)
	h.reach(h.broker, job.Kept)
	broken.Store(false)
	h.until("the escrow", func() bool { return !h.jobOf(h.client).Standing.Escrow.Holds() })
	h.audit(job.Kept, -p.Fee)
}

func TestAClientRestoredFromBeforeAJobGetsItsMoneyFromASilentBroker(t *testing.T) {
	for _, phase := range []job.Phase{job.Funded, job.Working} {
		t.Run(string(phase), func(t *testing.T) {
			h := newHiring(t, 1, nil)
			h.serve.Store(new(func(ctx context.Context, _ int) bool { <-ctx.Done(); return false }))
			before, gain := h.Now(), h.priced().Promise.Body().Bond
			if phase == job.Funded {
				h.broker.stop()
				gain = 0
			}
			h.restart(&h.client)
			h.reach(h.client, phase)
			h.broker.stop()
			h.client.stop()
			h.Advance(2 * job.LongestJob)

			h.client.options.Home = home.Home(t.TempDir())
			require.NoError(t, node.MarkGap(h.client.options.Home.StorePath(), before))
			h.restart(&h.client)
			h.until("its money", func() bool { return h.Balance(h.client.Address) == funds+gain })
			require.Zero(t, h.Balance(h.Config.Contracts.Jobs)+h.Balance(h.Config.Contracts.Escrow))
		})
	}
}
