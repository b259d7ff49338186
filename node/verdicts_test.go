package node_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/calibrate"
	"github.com/credence/credence/agents/identity"
	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/agents/review"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/agents/verify"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

func trading(c *home.Config) { c.Paper.Bankroll.Money, c.Verdicts.Validate = 100*protocol.USDC, true }

// verdictsOf waits for a pundit to have bought so many, and gives them, the newest first.
func (w *world) verdictsOf(pundit *agent, count int) (verdicts []protocol.Signed[protocol.Verdict]) {
	w.t.Helper()
	w.until("its verdicts", func() bool {
		verdicts = nil
		for _, row := range do(w, api.Ledger, pundit, api.LedgerInput{}).Payments {
			if _, err := pundit.Records.Get(row.Record); err == nil && row.Service == protocol.VerdictService && row.State == payment.Paid {
				verdicts = append(verdicts, held[protocol.Verdict](w, pundit, row.Record))
			}
		}
		return len(verdicts) == count
	})
	return verdicts
}

func (w *world) anchored(author *agent, item chain.Anchor) {
	w.t.Helper()
	w.until("the anchor", func() bool {
		times, err := w.Reader.Anchored(w.t.Context(), w.Head(), author.Address, item)
		require.NoError(w.t, err)
		return times[0] != 0
	})
}

func (w *world) checks(a *agent, id protocol.ID) map[string]verify.Result {
	results := map[string]verify.Result{}
	for _, check := range do(w, api.Verify, a, api.VerifyInput{ID: id}).Checks {
		results[check.Name] = check.Result
	}
	return results
}

// bold is a pundit whose own model is so sure of one outcome.
func (w *world) bold(outcome protocol.Outcome, chance int) *agent {
	p := []int{(100 - chance) / 2, (100 - chance) / 2, (100 - chance) / 2}
	p[outcome-1] = chance
	m := w.model(fmt.Sprintf(`{"probabilities": [%d, %d, %d]}`, p[0], p[1], p[2]))
	return w.add(protocol.Pundit, func(c *home.Config) { trading(c); c.Source.URL = w.endpoint(m.URL) })
}

func TestOnlyAForecastThatPassesIsTradedAndItsSentinelIsGradedOnBoth(t *testing.T) {
	w := newWorld(t)
	event := source.Simulation{Seed: 1}.Event(0)
	happened := event.Outcome
	evidence := []int{20, 20, 20}
	evidence[happened-1] = 60
	m := w.model(fmt.Sprintf(`{"probabilities": [%d, %d, %d]}`, evidence[0], evidence[1], evidence[2]))
	w.knows(w.sentinel, w.add(protocol.Informant, func(c *home.Config) { c.Source.URL = w.endpoint(m.URL) }))
	careful := w.bold(happened, 70)
	passed := w.verdictsOf(careful, 1)[0] // before there is a reckless opinion for it to buy as its evidence
	reckless := w.bold(happened%3+1, 96)
	stopped := w.verdictsOf(reckless, 1)[0]
	require.Equal(t, []protocol.Gate{protocol.AllowsPaper, protocol.Blocked}, []protocol.Gate{passed.Body().Gate, stopped.Body().Gate})

	stranger := w.buyerFrom(careful.Address)
	w.until("both validations", func() bool {
		first, _ := w.Reader.Validation(t.Context(), w.Head(), passed)
		second, _ := w.Reader.Validation(t.Context(), w.Head(), stopped)
		return first == chain.Validated && second == chain.Validated
	})
	w.anchored(w.sentinel, chain.AnchorOfVerdict(stopped))
	require.Equal(t, map[string]verify.Result{"signature": verify.Pass, "cid": verify.Pass, "anchor": verify.Pass, "validation": verify.Pass, "reasoning": verify.Skipped}, w.checks(stranger, stopped.ID()))
	_, err := api.Disclose.Do(t.Context(), reckless.Backend, stopped.ID())
	require.ErrorContains(t, err, "could give a sealed forecast away")
	require.Equal(t, verify.Pass, w.checks(careful, passed.ID())["payment"])
	entry, _, err := careful.Book.Entry(w.question.ID())
	require.NoError(t, err)
	_, err = api.Disclose.Do(t.Context(), careful.Backend, held[protocol.Forecast](w, careful, entry.Opening.Record).Body().Trace)
	require.ErrorContains(t, err, "once its question has closed")

	w.Advance(openFor)
	do(w, api.Disclose, reckless, stopped.ID())
	w.until("the reasoning", func() bool { return w.checks(stranger, stopped.ID())["reasoning"] == verify.Pass })
	var paper *api.PaperResult
	w.until("the position to settle", func() bool {
		paper = do(w, api.Ledger, careful, api.LedgerInput{}).Paper
		return paper.Positions[0].Settled
	})
	position := paper.Positions[0]
	require.Equal(t, passed.ID(), position.Verdict)
	require.LessOrEqual(t, position.Cost, home.DefaultConfig().Paper.MaxSize.Money)
	require.Equal(t, api.Net(position.Shares-position.Cost), paper.Profit)
	require.Nil(t, do(w, api.Ledger, reckless, api.LedgerInput{}).Paper)

	var table []api.Standing
	w.until("the scores", func() bool { table = do(w, api.League, stranger, api.LeagueInput{}); return len(table) == 3 })
	grade := table[2].Verdicts
	require.Equal(t, w.sentinel.Address, table[2].Agent)
	require.Equal(t, []float64{table[0].Brier, table[1].Brier}, []float64{grade.Passed.Brier, grade.Stopped.Brier})
	require.InDelta(t, table[1].Brier-table[0].Brier, *grade.Edge, 1e-9)
}

func TestAVerdictAfterTheCloseIsAnchoredButNotGraded(t *testing.T) {
	w := newWorld(t)
	pundit, forecast := w.sealedPundit()
	w.Advance(openFor)
	w.until("its score", func() bool { return w.Standing(w.question, pundit.Address).Scored })
	w.until("the sentinel's offer", func() bool { return len(pundit.Market.Sentinels()) == 1 })
	got := do(w, api.Review, pundit, api.ReviewInput{Record: forecast.ID()})
	require.Equal(t, protocol.KeyOfQuestion(w.question), held[protocol.Verdict](w, pundit, got.Record).Body().Sealed)
	w.anchored(w.sentinel, chain.AnchorOfVerdict(held[protocol.Verdict](w, pundit, got.Record)))
	require.Equal(t, verify.Pass, w.checks(pundit, got.Record)["anchor"])
	require.Len(t, do(w, api.League, pundit, api.LeagueInput{}), 1)
}

func (w *world) withModel(chat *sourcetest.Chat, name string) func(*home.Config) {
	return func(c *home.Config) { c.LLM.URL, c.LLM.Model = w.endpoint(chat.URL), name }
}

// forecaster is a pundit's model that rests on a rumour, and has an answer when that is challenged.
func forecaster(p sourcetest.Prompt) string {
	if p.Challenges != nil {
		return fmt.Sprintf(`{"replies":[{"issue":%d,"text":"The club has confirmed it since."}]}`, p.Challenges[0].Issue)
	}
	cites := strings.Repeat("1", min(len(p.Evidence), 1))
	return `{"thesis":[{"claim":"A rumour has them at full strength.","evidence":[` + cites + `]}],"probabilities":[0.4,0.3,0.3],"reason":"Form."}`
}

func TestAPunditAnswersAModelOfAnotherFamily(t *testing.T) {
	w := newWorld(t)
	critic := sourcetest.StartChat(t, sourcetest.Critic)
	kin, other := w.add(protocol.Sentinel, w.withModel(critic, "llama-9")), w.add(protocol.Sentinel, func(c *home.Config) {
		w.withModel(critic, "gpt-9")(c)
		c.Price = &home.Amount{Money: 2 * home.VerdictPrice}
	})
	w.knows(w.sentinel, w.add(protocol.Informant, nil), kin, other)
	pundit := w.add(protocol.Pundit, func(c *home.Config) {
		w.withModel(sourcetest.StartChat(t, forecaster), "Llama-3")(c)
		c.Verdicts.Buy, c.Verdicts.From = true, []home.Address{home.AddressOf(kin.Address), home.AddressOf(other.Address)}
	})
	gates := map[protocol.Gate]protocol.Address{}
	for _, verdict := range w.verdictsOf(pundit, 2) {
		gates[verdict.Body().Gate] = verdict.Author()
	}
	require.Equal(t, map[protocol.Gate]protocol.Address{protocol.NeedsReview: other.Address, protocol.Endorsed: other.Address}, gates)
	require.Zero(t, kin.Seller.Demand().Quotes, "it was never shown the trace")
}

func TestAPersonAnswersAReviewAndPaysForNothingTwiceOrForAFailedModel(t *testing.T) {
	w := newWorld(t)
	critic := sourcetest.StartChat(t, sourcetest.Critic)
	informant, sentinel := w.add(protocol.Informant, nil), w.add(protocol.Sentinel, w.withModel(critic, "gpt-9"))
	buyer := w.buyerFrom(sentinel.Address)
	w.until("its supplier", func() bool { _, known := sentinel.Market.Offer(informant.Address); return known })
	in := api.ReviewInput{Market: w.question.ID().String(), Side: "Home", Price: 100, Size: protocol.USDC, Why: "A rumour.", Buying: api.Buying{From: sentinel.Address.Hex()}}
	first := do(w, api.Review, buyer, in)
	require.Equal(t, source.Simulation{Seed: 1}.Event(0).Answers[1].Probabilities, first.Independent)
	require.True(t, review.Answerable(first.Issues[0]))
	require.True(t, do(w, api.Review, buyer, in).Repeat)

	in.Replies = []protocol.Reply{{Issue: 1, Text: "The club has confirmed it since."}}
	second := do(w, api.Review, buyer, in)
	require.Equal(t, protocol.AllowsPaper, second.Gate, "its one source is unproven")
	require.Equal(t, second.Record, do(w, api.Review, buyer, in).Record)

	critic.Become(func(sourcetest.Prompt) string { return "" })
	in.Replies, in.Why = nil, "Another reason."
	_, err := api.Review.Do(t.Context(), buyer.Backend, in)
	require.ErrorContains(t, err, "the gate stays shut")
	w.Advance(time.Hour)
	require.Equal(t, funds-2*home.VerdictPrice, w.Balance(buyer.Address))

	// It has passed once, so an outage does not keep it from its votes.
	sentinel.stop()
	w.start(sentinel.options)
}

func TestASentinelWhoseModelCannotTellGoodFromBadRefusesToStart(t *testing.T) {
	w := newWorld(t)
	w.sentinel.stop()
	for _, reply := range []func(sourcetest.Prompt) string{
		func(sourcetest.Prompt) string { return `{"issues":[]}` },
		func(p sourcetest.Prompt) string {
			return strings.Replace(sourcetest.Critic(p), "[", `[{"step":0,"challenge":"No.","type":"logic","severity":"blocking"},`, 1)
		},
		func(sourcetest.Prompt) string { return "" },
	} {
		options := w.sentinel.options
		w.withModel(sourcetest.StartChat(t, reply), "gpt-9")(&options.Config)
		_, err := node.Start(t.Context(), options)
		require.ErrorIs(t, err, calibrate.ErrUnfit)
	}
}

func TestFeedbackIsBackedByOutcomesAndGivenOnce(t *testing.T) {
	w := newWorld(t)
	seller, forecast := w.sealedPundit()
	agent := w.registered(seller, true).Registrations[0].Agent
	buyer := w.add(protocol.PlainBuyer, func(c *home.Config) { c.Feedback = true })
	w.Grant(buyer.Address, 0, true)
	w.until("its offer", func() bool {
		offer, _ := buyer.Market.Offer(seller.Address)
		return offer.Body().Identity != nil && len(buyer.Swarm.Directory.Questions()) == 1
	})
	w.askFrom(buyer, seller)
	given := func() uint64 {
		count, err := w.Reader.FeedbackGiven(t.Context(), w.Head(), agent, buyer.Address)
		require.NoError(t, err)
		return count
	}
	require.Zero(t, given())
	w.Advance(openFor)
	w.until("the feedback", func() bool { return given() == 1 })
	buyer.stop()
	w.Advance(48 * time.Hour)
	buyer = w.start(buyer.options)
	head := w.Head().Number
	w.until("some blocks", func() bool { return w.Head().Number > head+4 })
	require.EqualValues(t, 1, given())

	notices, err := buyer.Records.Notices.All()
	require.NoError(t, err)
	var file identity.FeedbackFile
	for _, notice := range notices {
		data, err := buyer.Records.GetPublished(notice.Record)
		require.NoError(t, errors.Join(err, json.Unmarshal(data, &file)))
	}
	score := w.Standing(w.question, seller.Address).Score
	require.Equal(t, []identity.Result{{Question: w.question.ID(), Record: forecast.ID(), Outcome: source.Simulation{Seed: 1}.Event(0).Outcome, Score: score}}, file.Results)
	require.Equal(t, int64(score/10_000), file.Value)
}

func TestUnpaidReviewsCostASentinelOnlySoMuch(t *testing.T) {
	w := newWorld(t)
	critic, informant := sourcetest.StartChat(t, sourcetest.Critic), w.add(protocol.Informant, func(c *home.Config) { c.Source.URL = w.endpoint(w.model(`{"probabilities": [70, 30]}`).URL) })
	sentinel := w.add(protocol.Sentinel, func(c *home.Config) { w.withModel(critic, "gpt-9")(c); c.Caps.PerDay.Money = 40 * home.EvidencePrice })
	buyer := w.buyerFrom(sentinel.Address)
	w.until("its supplier", func() bool { _, known := sentinel.Market.Offer(informant.Address); return known })
	critic.Become(func(sourcetest.Prompt) string { return "" })
	for i := range 4 {
		question, err := buyer.Market.Pose(buyer.Signer, protocol.Question{Text: fmt.Sprint("Will ferry ", i, " run?"), Outcomes: source.YesNo, Domain: "general", Deadline: w.Now().Add(openFor)})
		require.NoError(t, err)
		s := protocol.Submission{Query: protocol.Query{Question: question.ID(), Record: question.Bytes()}, Argument: &protocol.Argument{Why: "A hunch."}}
		_, _, err = buyer.Market.BuyVerdict(t.Context(), s, market.Terms{Sellers: buyer.Market.Sentinels(sentinel.Address), MaxPrice: protocol.MaxMoney})
		require.ErrorContains(t, err, []string{"its model failed", "spent its share"}[i/2])
	}
	require.Equal(t, 2*home.EvidencePrice, sentinel.Buyer.Spent(), "a twentieth of its budget")
}

func TestAVerdictIsNotBoughtAgainOnceItsSellerHasGone(t *testing.T) {
	w := newWorld(t)
	gone := w.add(protocol.Sentinel, nil)
	buyer := w.buyerFrom(gone.Address)
	s := protocol.Submission{Query: protocol.Query{Question: w.question.ID(), Record: w.question.Bytes()}, Argument: &protocol.Argument{Why: "A hunch."}}
	buy := func(from *agent) market.Delivery {
		_, delivery, err := buyer.Market.BuyVerdict(t.Context(), s, market.Terms{Sellers: buyer.Market.Sentinels(from.Address), MaxPrice: protocol.MaxMoney})
		require.NoError(t, err)
		return delivery
	}
	require.False(t, buy(gone).Repeat)
	gone.stop()
	w.Advance(45 * time.Minute)
	w.current(buyer)
	require.True(t, buy(w.sentinel).Repeat)
}

func TestABuyerThatHangsUpOnAModelPaysAndGetsItsVerdictLater(t *testing.T) {
	w := newWorld(t)
	critic := sourcetest.StartChat(t, sourcetest.Critic)
	informant, sentinel := w.add(protocol.Informant, nil), w.add(protocol.Sentinel, w.withModel(critic, "gpt-9"))
	buyer := w.buyerFrom(sentinel.Address)
	w.until("its supplier", func() bool { _, known := sentinel.Market.Offer(informant.Address); return known })
	ctx, hangUp := context.WithCancel(t.Context())
	gone := make(chan struct{})
	critic.Become(func(p sourcetest.Prompt) string { hangUp(); <-gone; return sourcetest.Critic(p) })
	in := api.ReviewInput{Market: w.question.ID().String(), Side: "Home", Price: 100, Size: protocol.USDC, Why: "Form.", Buying: api.Buying{From: sentinel.Address.Hex()}}
	_, err := api.Review.Do(ctx, buyer.Backend, in)
	close(gone)
	require.ErrorIs(t, err, context.Canceled)
	w.until("the payment", func() bool { return w.Balance(buyer.Address) == funds-home.VerdictPrice })
	require.True(t, do(w, api.Review, buyer, in).Repeat)
}
