package chain_test

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/chain/devchain"
	"github.com/credence/credence/protocol"
)

var someFeed = common.Hash{0xBC}

func priceQuestion(a *chaintest.Account, threshold protocol.Level, below bool) signedQuestion {
	q := a.Question(2).Body()
	q.Sentinels, q.Price = nil, protocol.PriceRule{Feed: someFeed, Time: q.Closes + 600, Threshold: threshold, Below: below}
	return chaintest.Sign(a, q)
}

func submit(t *testing.T, c *chaintest.Chain, question signedQuestion, update []byte) chain.Call {
	t.Helper()
	call, err := c.Reader.SubmitPrice(t.Context(), c.Head(), question, [][]byte{update})
	require.NoError(t, err)
	return call
}

func TestOnlyThePriceOfItsSecondDecidesAQuestion(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	on, publisher, stranger := c.Config.Contracts, c.NewAccount(), c.NewAccount()
	question := priceQuestion(publisher, 100e8, false)
	at := question.Body().Price.Time
	price := func(feed common.Hash, previous, published protocol.Time) chain.Call {
		return submit(t, c, question, c.Update(devchain.Price{Feed: feed, Value: 101, Previous: previous, Published: published}))
	}
	publisher.Do(on.Register(question))
	refused(t, stranger, price(someFeed, at-1, at), "NotAwaitingPrice")
	require.NoError(t, c.SealAt(t.Context(), at+100))
	refused(t, publisher, on.Attest(question, 2), "NotItsSentinel")

	for _, wrong := range []chain.Call{
		price(someFeed, at-2, at-1),     // too early
		price(someFeed, at, at),         // the second of that second
		price(someFeed, at, at+1),       // the next second's
		price(someFeed, at-1, at+61),    // the first after a gap
		price(common.Hash{1}, at-1, at), // another feed's
	} {
		refused(t, stranger, wrong, "PriceFeedNotFoundWithinRange")
	}
	altered := c.Update(devchain.Price{Feed: someFeed, Value: 101, Previous: at - 1, Published: at})
	altered[4+2*32-1]--
	refused(t, stranger, submit(t, c, question, altered), "InvalidWormholeVaa")
	refused(t, stranger, submit(t, c, question, []byte("junk")), "InvalidUpdateData")
	unpaid := price(someFeed, at-1, at)
	unpaid.Value = chain.Wei{}
	refused(t, stranger, unpaid, "InsufficientFee")

	stranger.Do(price(someFeed, at-3, at+60))
	require.Equal(t, protocol.Outcome(1), c.Standing(question, publisher.Address()).Question.Outcome)
	refused(t, stranger, price(someFeed, at-1, at), "NotAwaitingPrice")
	kept, err := c.Reader.GasBalance(t.Context(), on.Questions)
	require.NoError(t, err)
	require.True(t, kept.IsZero())
}

func TestAPriceIsComparedExactlyAtAnyExponent(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	a, random := c.NewAccount(), rand.New(rand.NewPCG(3, 4))
	var register, decide []chain.Call
	want := map[protocol.ID]protocol.Outcome{}
	var questions []signedQuestion
	for i := range 24 {
		// The price is at the threshold, or one of its own units from it.
		exponent, whole, off := -random.Int32N(13), 1+random.Int64N(100_000), int64(i%3-1)
		question := priceQuestion(a, protocol.Level(whole*1e8), i%2 == 0)
		at := question.Body().Price.Time
		update := c.Update(devchain.Price{Feed: someFeed, Value: whole*int64(math.Pow10(int(-exponent))) + off, Exponent: exponent, Previous: at - 1, Published: at})
		questions, register, decide = append(questions, question), append(register, c.Config.Contracts.Register(question)), append(decide, submit(t, c, question, update))
		if want[question.ID()] = 2; off != 0 && (off < 0) == question.Body().Price.Below {
			want[question.ID()] = 1
		}
	}
	a.Do(register...)
	c.Advance(90 * time.Minute)
	a.Do(decide...)
	for _, question := range questions {
		require.Equal(t, want[question.ID()], c.Standing(question, a.Address()).Question.Outcome)
	}
}

func TestAChainWithNoPythTakesNoPriceQuestion(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t, chain.BaseSepoliaPyth)
	a := c.NewAccount()
	refused(t, a, c.Config.Contracts.Register(priceQuestion(a, 1, false)), "NoPythOnThisChain")
	a.Do(c.Config.Contracts.Register(a.Question(2)))
}
