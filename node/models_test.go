package node_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/agents/verify"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

func (w *world) own(role protocol.Role, reply string, price protocol.Money) (*agent, *model) {
	m := w.model(reply)
	return w.add(role, func(c *home.Config) { c.Source.URL, c.Price = w.endpoint(m.URL), &home.Amount{Money: price} }), m
}

// knows waits until an agent has some others' offers.
func (w *world) knows(a *agent, others ...*agent) {
	w.until("the offers", func() bool {
		return !slices.ContainsFunc(others, func(o *agent) bool { _, known := a.Swarm.Directory.Offer(o.Address); return !known })
	})
}

func (w *world) traceOf(pundit *agent) (protocol.Forecast, protocol.Trace) {
	var entry track.Entry
	w.until("the seal", func() bool { entry, _, _ = pundit.Book.Entry(w.question.ID()); return entry.Sealed })
	forecast := held[protocol.Forecast](w, pundit, entry.Opening.Record).Body()
	return forecast, held[protocol.Trace](w, pundit, forecast.Trace).Body()
}

func TestAModelThatFailsIsNotPaidAndItsOperatorIsToldWhy(t *testing.T) {
	w := newWorld(t)
	informant, _ := w.own(protocol.Informant, "secret nonsense", 1000)
	buyer := w.buyerFrom(informant.Address)
	_, err := api.Ask.Do(t.Context(), buyer.Backend, api.AskInput{Question: w.question.ID().String(), From: informant.Address.Hex()})
	require.ErrorContains(t, err, "its source is not working")
	require.NotContains(t, err.Error(), "secret")
	w.Advance(10 * time.Minute)
	require.Equal(t, funds, w.Balance(buyer.Address))

	selling := do(w, api.Status, informant, api.None{}).Selling
	require.Equal(t, 1, selling.Unanswered)
	require.Contains(t, selling.Why[0], "secret nonsense")

	elsewhere := w.add(protocol.Informant, func(c *home.Config) { c.Source.Model = home.OrderBook })
	w.until("the question", func() bool { return len(elsewhere.Swarm.Directory.Questions()) > 0 })
	require.Contains(t, do(w, api.Status, elsewhere, api.None{}).Selling.Why[0], "it answers on [polymarket], and the open questions are on [simulated/")
}

func TestAPunditsModelReadsTheEvidenceAndFallsBackOnPooling(t *testing.T) {
	w := newWorld(t)
	informant, _ := w.own(protocol.Informant, `{"probabilities": [0.5, 0.3, 0.2], "reason": "my claim"}`, 1000)
	w.knows(w.sentinel, informant)
	hooked, m := w.own(protocol.Pundit, `{"probabilities": [0.1, 0.1, 0.8], "reason": "mine"}`, protocol.USDC)
	forecast, trace := w.traceOf(hooked)
	require.Equal(t, protocol.Probabilities{1000, 1000, 8000}, forecast.Probabilities)
	require.Equal(t, "mine", forecast.Reason)
	require.Equal(t, []source.Heard{{
		Record: trace.Evidence[0].ID(), Seller: informant.Address, Name: m.last.Load().Evidence[0].Name, Probabilities: []float64{0.5, 0.3, 0.2}, Text: "my claim",
	}}, m.last.Load().Evidence)

	speaking := func(reply string) *agent {
		s := sourcetest.Start(t, 0)
		s.Reply("/chat/completions", fmt.Sprintf(`{"choices":[{"message":{"content":%q}}],"usage":{"total_tokens":7}}`, reply))
		return w.add(protocol.Pundit, func(c *home.Config) {
			c.LLM.URL, c.LLM.Model, c.Price = w.endpoint(s.URL), "tiny", &home.Amount{Money: protocol.USDC}
		})
	}
	forecast, trace = w.traceOf(speaking(`{"thesis":[{"claim":"Home is better.","evidence":[1]}],"probabilities":[0.45,0.3,0.25],"reason":"Home edge."}`))
	require.Equal(t, protocol.Probabilities{4500, 3000, 2500}, forecast.Probabilities)
	require.Equal(t, "tiny", trace.Model)
	require.Equal(t, []protocol.Step{{Claim: "Home is better.", Cites: []protocol.ID{trace.Evidence[0].ID()}}}, trace.Thesis)

	babbling := speaking("I cannot say.")
	forecast, trace = w.traceOf(babbling)
	require.Regexp(t, "^fell back on pooling.*invalid twice", trace.Method)
	require.Empty(t, trace.Model)
	require.Greater(t, forecast.Probabilities[0], forecast.Probabilities[2])
	require.EqualValues(t, 14, do(w, api.Status, babbling, api.None{}).Tokens)
}

// idlePundit follows nobody, so it buys only for ad hoc questions.
func (w *world) idlePundit() *agent {
	publishers := w.network.Publishers
	defer func() { w.network.Publishers = publishers }()
	w.network.Publishers = nil
	return w.add(protocol.Pundit, nil)
}

func TestAnAdHocQuestionIsAnsweredUnsealedWithinItsPrice(t *testing.T) {
	w := newWorld(t)
	pundit := w.idlePundit()
	buyer := w.buyerFrom(pundit.Address)
	in := api.AskInput{Question: "Will the bridge open?", Wording: api.Wording{Deadline: "3d"}}
	_, err := api.Ask.Do(t.Context(), buyer.Backend, in)
	require.ErrorContains(t, err, "can get no evidence")
	require.Empty(t, do(w, api.Ledger, buyer, api.LedgerInput{}).Payments)

	dear, _ := w.own(protocol.Informant, `{"probabilities": [0.1, 0.9]}`, home.OpinionPrice+1)
	one, _ := w.own(protocol.Informant, `{"probabilities": [0.7, 0.3]}`, 5000)
	another, _ := w.own(protocol.Informant, `{"probabilities": [0.7, 0.3]}`, 5000)
	w.knows(pundit, dear, one, another)
	answer := do(w, api.Ask, buyer, in)
	require.True(t, answer.Question.AdHoc)
	require.Equal(t, protocol.Probabilities{7000, 3000}, answer.Probabilities)
	require.Equal(t, funds+home.OpinionPrice-5000, w.Balance(pundit.Address))
	require.Equal(t, verify.Pass, do(w, api.Verify, buyer, api.VerifyInput{ID: answer.Record}).Result)

	w.Advance(10 * time.Minute)
	require.True(t, do(w, api.Ask, buyer, in).Repeat, "though three days from now is later by now")
	require.Equal(t, funds-home.OpinionPrice, w.Balance(buyer.Address))

	w.Advance(time.Hour)
	for _, a := range []*agent{buyer, pundit} {
		require.Empty(t, w.trustOf(a), "trust learns nothing from it")
		for _, id := range []protocol.ID{answer.Record, answer.Question.ID} {
			_, err := a.Records.GetPublished(id)
			require.ErrorIs(t, err, store.ErrNoRecord)
		}
	}
}

func TestUnpaidAdHocQuestionsCostAPunditOnlySoMuch(t *testing.T) {
	w := newWorld(t)
	pundit := w.idlePundit()
	mute, m := w.own(protocol.Informant, `{"abstain": true}`, home.OpinionPrice)
	buyer := w.buyerFrom(pundit.Address)
	w.knows(pundit, mute)
	var err error
	for i := range 50 {
		_, err = api.Ask.Do(t.Context(), buyer.Backend, api.AskInput{Question: fmt.Sprint("Question ", i), Wording: api.Wording{Deadline: "3d"}})
	}
	require.ErrorContains(t, err, "takes no more for now")
	require.Len(t, m.Requests(), 32, "a twentieth of the budget, rounded up to a whole price")
}

func TestAQuestionThatAPunditDoesNotFollowCanBeAskedUnsealedOrFollowed(t *testing.T) {
	w := newWorld(t)
	pundit, informant := w.idlePundit(), w.add(protocol.Informant, nil)
	buyer := w.buyerFrom(pundit.Address)
	w.knows(pundit, informant)
	answer := do(w, api.Ask, buyer, api.AskInput{Question: w.question.ID().String(), Unsealed: true})
	require.Equal(t, source.Simulation{Seed: 1}.Event(0).Answers[1].Probabilities, answer.Probabilities)
	require.False(t, w.Standing(w.question, pundit.Address).Sealed())

	publishers := do(w, api.Follow, pundit, api.FollowInput{Publisher: w.sentinel.Address.Hex()})
	require.True(t, publishers[0].Followed)
	w.traceOf(pundit)
	pundit.stop()
	pundit = w.start(pundit.options)
	require.Len(t, pundit.Swarm.Directory.Questions(), 1)
	do(w, api.Follow, pundit, api.FollowInput{Publisher: w.sentinel.Address.Hex(), Remove: true})
	require.Empty(t, pundit.Swarm.Directory.Questions())
	_, err := api.Follow.Do(t.Context(), buyer.Backend, api.FollowInput{Publisher: w.sentinel.Address.Hex(), Remove: true})
	require.ErrorContains(t, err, "network.toml")
}

func TestPaidAdHocQuestionsLeaveMostOfTheBudget(t *testing.T) {
	w := newWorld(t)
	const perDay = 16 * home.OpinionPrice
	w.network.Publishers = nil
	pundit := w.add(protocol.Pundit, func(c *home.Config) { c.Caps.PerDay.Money, c.Caps.Locked.Money = perDay, 0 })
	w.network.Publishers = []home.Address{home.AddressOf(w.sentinel.Address)}
	informant, _ := w.own(protocol.Informant, `{"probabilities": [1, 0]}`, home.OpinionPrice)
	buyer := w.buyerFrom(pundit.Address)
	w.knows(pundit, informant)
	ask := func(i int) (api.AskResult, error) {
		return api.Ask.Do(t.Context(), buyer.Backend, api.AskInput{Question: fmt.Sprint("Question ", i), Wording: api.Wording{Deadline: "3d"}})
	}
	for i := range 4 {
		answer, err := ask(i)
		require.NoError(t, err)
		require.Contains(t, answer.Reason, "None of its sources has a proven record")
	}
	_, err := ask(4)
	require.ErrorContains(t, err, "takes no more for now")
	require.Equal(t, perDay/4, pundit.Buyer.Spent())
}

func TestFollowingOneMorePublisherKeepsTheLeague(t *testing.T) {
	w := newWorld(t)
	w.network.History = 1
	pundit, _ := w.sealedPundit()
	w.Advance(openFor)
	w.until("the score", func() bool { return len(do(w, api.League, pundit, api.LeagueInput{})) == 1 })
	for range 140 { // past all that is read again
		w.Advance(0)
	}
	do(w, api.Follow, pundit, api.FollowInput{Publisher: protocol.Address{1}.Hex()})
	require.Len(t, do(w, api.League, pundit, api.LeagueInput{}), 1)
}
