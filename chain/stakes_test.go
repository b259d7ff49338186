package chain_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/chain/devchain"
	"github.com/credence/credence/protocol"
)

type (
	signedQuestion = protocol.Signed[protocol.Question]
	signedReceipt  = protocol.Signed[protocol.Receipt]
)

func stake(t *testing.T, a *chaintest.Account, question signedQuestion, opening protocol.Opening, amount protocol.Money) chain.Call {
	t.Helper()
	call, err := a.Sender.StakedSeal(t.Context(), protocol.KeyOfQuestion(question), question.Body().Closes, opening, amount)
	require.NoError(t, err)
	return call
}

func receiptFor(seller *chaintest.Account, opening protocol.Opening, buyer protocol.Address, amount protocol.Money) signedReceipt {
	return chaintest.Sign(seller, protocol.Receipt{
		Buyer: buyer, Service: protocol.OpinionService, Answer: opening.Record, Amount: amount, Scheme: protocol.Exact, Payment: protocol.NewNonce(),
	})
}

func TestAForfeitIsHalfBurntAndHalfForBuyers(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	on, sentinel, seller, stranger := c.Config.Contracts, c.NewAccount(), c.NewAccount(), c.NewAccount()
	early, barred, late, absent := protocol.Address{1}, protocol.Address{2}, protocol.Address{3}, protocol.Address{4}
	question := sentinel.Question(2)
	key, opening := protocol.KeyOfQuestion(question), protocol.OpeningOf(seller.Forecast(question, 9000, 1000))
	ref := chain.SealRef{Question: key, Agent: seller.Address()}
	refund := func(receipt signedReceipt) chain.Call { return on.Refund(key, opening, receipt) }
	first := receiptFor(seller, opening, early, 8_000)

	sentinel.Do(on.Register(question))
	refused(t, seller, stake(t, seller, question, opening, 3*protocol.USDC), "ERC20: transfer amount exceeds balance")
	c.Grant(seller.Address(), 3*protocol.USDC, false)
	c.Grant(stranger.Address(), 3*protocol.USDC, false)
	refused(t, stranger, stake(t, seller, question, opening, 3*protocol.USDC), "FiatTokenV2: invalid signature")
	seller.Do(stake(t, seller, question, opening, 3*protocol.USDC))
	c.Advance(time.Hour)
	sentinel.Do(on.Attest(question, 2))
	refused(t, stranger, refund(first), "NothingDue")
	refused(t, stranger, on.Release(ref), "NothingDue")
	stranger.Do(on.Open(key, opening))

	// Brier 1.62 is 1.12 past an even guess, of the 1.5 that there is to go.
	require.Equal(t, protocol.Money(2_240_000), c.Standing(question, seller.Address()).Stake.Forfeited)
	refused(t, stranger, refund(receiptFor(stranger, opening, early, 8_000)), "NotItsReceipt")
	refused(t, stranger, refund(receiptFor(seller, protocol.OpeningOf(seller.Forecast(question, 9000, 1000)), early, 8_000)), "WrongOpening")
	c.Mine(chain.Call{To: on.USDC, Data: contracts.NewUSDC().PackBlacklist(barred)})
	c.Mine(chain.Call{To: on.Forecasts, Data: contracts.NewForecasts().PackBatch([][]byte{
		refund(receiptFor(seller, opening, barred, 8_000)).Data, refund(first).Data, refund(first).Data, on.Burn(ref).Data, on.Release(ref).Data,
	})})
	require.Equal(t, []protocol.Money{8_000, 0, 1_120_000, 760_000},
		[]protocol.Money{c.Balance(early), c.Balance(barred), c.Balance(chaintest.Burnt), c.Balance(seller.Address())}, "a payout that fails blocks no other")

	resigned := first.Body()
	resigned.Transaction = protocol.NewNonce()
	refused(t, stranger, refund(chaintest.Sign(seller, resigned)), "AlreadyRefunded")
	stranger.Do(refund(receiptFor(seller, opening, late, 12_000)))
	refused(t, stranger, on.Release(ref), "NothingDue")

	c.Advance(devchain.Window)
	refused(t, stranger, refund(receiptFor(seller, opening, absent, 8_000)), "NothingDue")
	stranger.Do(on.Release(ref))
	require.Equal(t, protocol.Money(760_000+1_120_000-8_000-12_000), c.Balance(seller.Address()), "what nobody claimed returns")
	require.Zero(t, c.Balance(on.Forecasts))
}

func TestAnEvenGuessNeverForfeits(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	on, a := c.Config.Contracts, c.NewAccount()
	const amount = 1_000_000 * protocol.USDC // so that the least share of it would show
	c.Grant(a.Address(), protocol.MaxOutcomes*amount, false)
	var register, seal, attest, open, release []chain.Call
	for n := protocol.MinOutcomes; n <= protocol.MaxOutcomes; n++ {
		question := a.Question(n)
		key, opening := protocol.KeyOfQuestion(question), protocol.OpeningOf(a.Forecast(question, protocol.Even(n)...))
		register, seal = append(register, on.Register(question)), append(seal, stake(t, a, question, opening, amount))
		attest, open = append(attest, on.Attest(question, protocol.Outcome(n))), append(open, on.Open(key, opening))
		release = append(release, on.Release(chain.SealRef{Question: key, Agent: a.Address()}))
	}
	a.Do(register...)
	a.Do(seal...)
	require.Equal(t, amount, c.Balance(a.Address()))
	c.Advance(time.Hour)
	a.Do(attest...)
	a.Do(open...)
	a.Do(release...)
	require.Equal(t, protocol.MaxOutcomes*amount, c.Balance(a.Address()))
}

// wager is one staked seal in a random history.
type wager struct {
	question signedQuestion
	opening  protocol.Opening
	amount   protocol.Money
	// Each receipt has a buyer of its own.
	receipts []signedReceipt
}

func (w wager) ref() chain.SealRef {
	return chain.SealRef{Question: protocol.KeyOfQuestion(w.question), Agent: w.opening.Author}
}

// casino plays random steps on the contracts, most of them too early, too late or a second time.
type casino struct {
	*chaintest.Chain
	t        *testing.T
	random   *rand.Rand
	sentinel *chaintest.Account
	agents   []*chaintest.Account
	wagers   []wager
}

const bankroll = 100 * protocol.USDC

func newCasino(t *testing.T, seed uint64) *casino {
	c := &casino{Chain: chaintest.Start(t), t: t, random: rand.New(rand.NewPCG(seed, 5))}
	c.sentinel, c.agents = c.NewAccount(), []*chaintest.Account{c.NewAccount(), c.NewAccount(), c.NewAccount()}
	var questions []signedQuestion
	var register []chain.Call
	for range 6 {
		question := c.sentinel.Question(protocol.MinOutcomes + c.random.IntN(15))
		questions, register = append(questions, question), append(register, c.Config.Contracts.Register(question))
	}
	c.sentinel.Do(register...)
	for _, agent := range c.agents {
		c.Grant(agent.Address(), bankroll, false)
		var seals []chain.Call
		for _, question := range questions {
			w := c.newWager(agent, question)
			c.wagers, seals = append(c.wagers, w), append(seals, stake(t, agent, question, w.opening, w.amount))
		}
		agent.Do(seals...)
	}
	return c
}

func (c *casino) newWager(agent *chaintest.Account, question signedQuestion) wager {
	weights := make([]float64, len(question.Body().Outcomes))
	for i := range weights {
		weights[i] = math.Pow(c.random.ExpFloat64(), 3)
	}
	p, err := protocol.Apportion(weights)
	require.NoError(c.t, err)
	money := func(digits float64) protocol.Money { return protocol.Money(math.Pow(10, digits*c.random.Float64())) }
	w := wager{question: question, opening: protocol.OpeningOf(agent.Forecast(question, p...)), amount: money(7)}
	for range 3 {
		w.receipts = append(w.receipts, receiptFor(agent, w.opening, common.BytesToAddress(protocol.NewNonce().Bytes()), money(5)))
	}
	return w
}

func (c *casino) step() {
	on, w := c.Config.Contracts, c.wagers[c.random.IntN(len(c.wagers))]
	refund := on.Refund(w.ref().Question, w.opening, w.receipts[c.random.IntN(len(w.receipts))])
	switch c.random.IntN(8) {
	case 0:
		vote := on.Attest(w.question, protocol.Outcome(c.random.IntN(len(w.opening.Probabilities)+1)))
		if c.sentinel.Sender.Simulate(c.t.Context(), vote) == nil {
			c.sentinel.Do(vote)
		}
	case 1:
		c.Advance(time.Duration(c.random.Int64N(int64(devchain.Window / 2))))
	default:
		steps := []chain.Call{on.Open(w.ref().Question, w.opening), on.Score(w.ref()), on.Burn(w.ref()), on.Release(w.ref()), refund, refund}
		c.random.Shuffle(len(steps), func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
		c.Mine(steps[:1+c.random.IntN(len(steps))]...)
	}
}

// forfeit is the rule as the docs state it, worked out in Go alone.
func (w wager) forfeit(s chain.Standing) protocol.Money {
	score, outcomes := protocol.WorstScore, len(w.opening.Probabilities)
	if s.Opened {
		score = w.opening.Probabilities.Brier(s.Question.Outcome)
	}
	even := protocol.Even(outcomes).Brier(protocol.Outcome(outcomes))
	if !s.Scored || score <= even {
		return 0
	}
	return w.amount * protocol.Money(score-even) / protocol.Money(protocol.WorstScore-even)
}

// audit accounts for every micro-USDC, and gives what the contract holds.
func (c *casino) audit() (held protocol.Money) {
	t := c.t
	var burnt protocol.Money
	outlay := map[protocol.Address]protocol.Money{}
	for _, w := range c.wagers {
		s := c.Standing(w.question, w.opening.Author)
		if s.Scored && s.Opened {
			require.Equal(t, w.opening.Probabilities.Brier(s.Question.Outcome), s.Score, "Go and Solidity agree")
		}
		forfeit := w.forfeit(s)
		require.Equal(t, forfeit, s.Stake.Forfeited)
		var refunded protocol.Money
		for _, receipt := range w.receipts {
			got := c.Balance(receipt.Body().Buyer)
			require.LessOrEqual(t, got, receipt.Body().Amount, "nobody gets more than it paid")
			refunded += got
		}
		require.Equal(t, s.Stake.Refunded, refunded)
		require.LessOrEqual(t, refunded, forfeit/2)
		if !s.Finished() {
			require.Equal(t, w.amount, s.Stake.Held, "nothing leaves before the score")
		}
		gone := forfeit - forfeit/2 - s.Stake.Burnable
		held, burnt = held+s.Stake.Held, burnt+gone
		outlay[w.opening.Author] += s.Stake.Held + gone + refunded
	}
	require.Equal(t, held, c.Balance(c.Config.Contracts.Forecasts))
	require.Equal(t, burnt, c.Balance(chaintest.Burnt))
	for agent, out := range outlay {
		require.Equal(t, bankroll-out, c.Balance(agent))
	}
	return held
}

func TestStakesAreConservedPaidOnceAndNeverStuck(t *testing.T) {
	t.Parallel()
	var mu sync.Mutex
	seen := map[string]bool{}
	t.Run("seeds", func(t *testing.T) {
		for seed := range uint64(*stakeSeeds) {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				c := newCasino(t, seed)
				c.Advance(time.Hour - devchain.Window/2)
				for step := range 120 {
					if c.step(); step%30 == 0 {
						c.audit()
					}
				}
				// From any state, a stranger's calls and time alone empty the contract.
				for range 3 {
					c.Advance(time.Hour)
					for _, w := range c.wagers {
						if due := c.Config.Contracts.Finish(w.ref(), c.Standing(w.question, w.opening.Author)); len(due) > 0 {
							c.Mine(due...)
						}
					}
				}
				require.Zero(t, c.audit())
				mu.Lock()
				defer mu.Unlock()
				for _, w := range c.wagers {
					s := c.Standing(w.question, w.opening.Author)
					seen[fmt.Sprint("void ", !s.Scored, ", opened ", s.Opened, ", forfeited ", s.Stake.Forfeited > 0, ", refunded ", s.Stake.Refunded > 0)] = true
				}
			})
		}
	})
	for _, end := range []string{
		"void true, opened true, forfeited false, refunded false", "void false, opened true, forfeited false, refunded false",
		"void false, opened true, forfeited true, refunded true", "void false, opened false, forfeited true, refunded true",
		"void false, opened false, forfeited true, refunded false",
	} {
		require.True(t, seen[end], "no seed reached: %s", end)
	}
}

var stakeSeeds = flag.Uint("stake-seeds", 6, "how many random histories of stakes to play")
