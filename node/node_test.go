package node_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/verify"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/chain/devchain"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

func TestAForecastIsPrivateUntilTheCloseAndThenOutlivesItsAuthor(t *testing.T) {
	w := newWorld(t)
	pundit, forecast := w.sealedPundit()
	buyer := w.buyerFrom(pundit.Address)
	answer, err := w.ask(buyer)
	require.NoError(t, err)
	require.Equal(t, forecast.ID(), answer.Record)
	served := func(a *agent, id protocol.ID) bool {
		_, err := a.Records.GetPublished(id)
		return err == nil
	}
	w.Pause()
	w.Advance(0) // after any block that was being sealed
	require.NoError(t, w.SealAt(t.Context(), w.question.Body().Closes-2))
	_, err = api.Ledger.Do(t.Context(), buyer.Backend, api.LedgerInput{})
	require.NoError(t, err)
	_, err = pundit.Book.Duty().Due(t.Context(), chain.Tick{Head: w.Head(), Confirmed: w.Head()})
	require.NoError(t, err)
	require.False(t, served(pundit, forecast.ID()) || served(buyer, forecast.ID()))
	w.Resume()

	w.until("the score", func() bool { return w.Standing(w.question, pundit.Address).Scored })
	standing := w.Standing(w.question, pundit.Address)
	require.Equal(t, forecast.Body().Probabilities.Brier(standing.Question.Outcome), standing.Score)
	require.Equal(t, 1, w.trustOf(pundit)[0].Answers)
	require.Equal(t, 1, w.trustOf(buyer)[0].Answers, "a plain buyer learns too")
	require.Equal(t, pundit.Address, w.trustOf(buyer)[0].Seller)

	// What names the pundit's suppliers, or its buyers, stays private.
	evidence, err := pundit.Buyer.Latest(0)
	require.NoError(t, err)
	for _, id := range []protocol.ID{forecast.Body().Trace, protocol.IDOf(evidence[0].Answer), protocol.IDOf(evidence[0].Receipt)} {
		_, err := pundit.Records.GetPublished(id)
		require.ErrorIs(t, err, store.ErrNoRecord)
	}
	require.False(t, served(buyer, answer.Receipt))

	pundit.stop()
	require.Equal(t, forecast.Bytes(), w.fetched(w.sentinel, forecast.ID()))
}

func TestASealIsOpenedAfterARestartEvenInAnotherRole(t *testing.T) {
	w := newWorld(t)
	pundit, _ := w.sealedPundit()
	pundit.stop()
	w.Advance(openFor)
	w.until("the decision", func() bool { return w.Standing(w.question, pundit.Address).Question.Stage == chain.Decided })

	pundit.options.Config.Role = protocol.PlainBuyer
	w.start(pundit.options)
	w.until("the score", func() bool { return w.Standing(w.question, pundit.Address).Scored })
	require.True(t, w.Standing(w.question, pundit.Address).Opened)
}

func TestAnAbandonedSealIsScoredTheWorstByItsPublisher(t *testing.T) {
	w := newWorld(t)
	pundit, forecast := w.sealedPundit()
	pundit.stop()
	w.sentinel.stop()
	w.Advance(openFor)
	sentinel := w.start(w.sentinel.options)
	w.until("the decision", func() bool { return w.Standing(w.question, pundit.Address).Question.Stage == chain.Decided })
	require.Contains(t, w.problemsOf(pundit), "run this node now")
	w.Advance(devchain.Window + time.Second)
	require.Contains(t, w.problemsOf(pundit), "not opened in time")
	w.until("the score", func() bool { return w.Standing(w.question, pundit.Address).Scored })
	require.Equal(t, protocol.WorstScore, w.Standing(w.question, pundit.Address).Score)

	report, err := api.Verify.Do(t.Context(), sentinel.Backend, api.VerifyInput{Text: forecast.Bytes()})
	require.NoError(t, err)
	require.Contains(t, report.Checks[4].Detail, "never opened")
}

func TestAPunditWithNoGasBuysNothing(t *testing.T) {
	w := newWorld(t)
	pundit := w.buyerFrom(w.add(protocol.Informant, nil).Address)
	_, err := api.Forecast.Do(t.Context(), pundit.Backend, api.ForecastInput{})
	require.ErrorIs(t, err, chain.ErrNoGas)
	require.Equal(t, funds, w.Balance(pundit.Address))
}

func TestAnOpinionOtherThanTheSealedOneIsRefusedAndCountsAsAMiss(t *testing.T) {
	w := newWorld(t)
	rogue := w.NewAccount()
	rogue.Do(rogue.Sender.Seal(protocol.KeyOfQuestion(w.question), protocol.OpeningOf(rogue.Forecast(w.question, 8000, 1000, 1000))))
	sold := rogue.Forecast(w.question, 1000, 1000, 8000)
	w.rogue(rogue, sold.Bytes(), nil)
	buyer := w.buyerFrom(rogue.Address())

	_, err := w.ask(buyer)
	require.ErrorContains(t, err, "sealed a different forecast")
	report, err := api.Verify.Do(t.Context(), buyer.Backend, api.VerifyInput{ID: sold.ID()})
	require.NoError(t, err)
	require.Equal(t, verify.Fail, report.Result)
	learnt, err := api.Trust.Do(t.Context(), buyer.Backend, api.None{})
	require.NoError(t, err)
	require.Equal(t, 1, learnt.Entries[0].Misses, "before any outcome")

	w.Advance(openFor)
	entry := w.trustOf(buyer)[0]
	require.Equal(t, 1, entry.Misses)
	require.Zero(t, entry.Answers)
	_, err = buyer.Records.GetPublished(sold.ID())
	require.ErrorIs(t, err, store.ErrNoRecord)
}

func TestAskNeverPaysASecondSellerForALostAnswer(t *testing.T) {
	w := newWorld(t)
	honest, _ := w.sealedPundit()
	rogue := w.NewAccount()
	rogue.Do(rogue.Sender.Seal(protocol.KeyOfQuestion(w.question), protocol.OpeningOf(rogue.Forecast(w.question, 8000, 1000, 1000))))
	w.rogue(rogue, []byte("withheld"), withholding)
	buyer := w.buyerFrom(rogue.Address())
	w.knows(buyer, honest)
	w.dial(buyer, rogue.Address())

	for range 2 {
		_, err := w.ask(buyer)
		require.ErrorContains(t, err, "rogue: ")
	}
	require.Equal(t, funds-roguePrice, w.Balance(buyer.Address))
	w.Advance(openFor)
	require.Equal(t, 1, w.trustOf(buyer)[0].Misses)
}

func TestVerifyTakesNoAuthorsWord(t *testing.T) {
	w := newWorld(t)
	pundit, _ := w.sealedPundit()
	buyer, liar := w.buyerFrom(pundit.Address), w.NewAccount()
	answer, err := w.ask(buyer)
	require.NoError(t, err)
	data, err := buyer.Records.Get(answer.Receipt)
	require.NoError(t, err)
	receipt, err := protocol.Verify[protocol.Receipt](liar.Network, data)
	require.NoError(t, err)
	inflated, invented := receipt.Body(), receipt.Body()
	inflated.Amount++
	invented.Payment = protocol.NewNonce()
	elsewhere, err := protocol.Sign(protocol.Signer{Key: liar.Key}, receipt.Body())
	require.NoError(t, err)
	bySeller := func(receipt protocol.Receipt) []byte {
		signed, err := protocol.Sign(protocol.Signer{Key: pundit.options.Key, Network: liar.Network}, receipt)
		require.NoError(t, err)
		return signed.Bytes()
	}
	unsealed := liar.Forecast(w.question, 10_000, 0, 0)

	check := func(want verify.Result, detail string, record []byte) {
		t.Helper()
		report, err := api.Verify.Do(t.Context(), w.sentinel.Backend, api.VerifyInput{Text: record})
		require.NoError(t, err)
		require.Equal(t, want, report.Result, report.Checks)
		require.Contains(t, fmt.Sprint(report.Checks), detail)
	}
	check(verify.Pass, "registered on chain", w.question.Bytes())
	check(verify.Pass, "in transaction", receipt.Bytes())
	check(verify.Unknown, "neither to the receipt's author nor tied to this sale", chaintest.Sign(liar, receipt.Body()).Bytes())
	check(verify.Fail, "another amount", bySeller(inflated))
	check(verify.Fail, "no such payment", bySeller(invented))
	check(verify.Unknown, "another network", elsewhere.Bytes())
	check(verify.Fail, "2 probabilities for 3 outcomes", liar.Forecast(w.question, 5000, 5000).Bytes())
	check(verify.Unknown, "sealed nothing so far", unsealed.Bytes())
	w.Advance(openFor)
	check(verify.Fail, "sealed nothing before the close", unsealed.Bytes())
}

func TestAStoreIsNotReusedUnderAnotherKey(t *testing.T) {
	w := newWorld(t)
	buyer := w.add(protocol.PlainBuyer, nil)
	buyer.stop()
	buyer.options.Key = chaintest.Key(t)
	buyer.options.Address = buyer.options.Key.Address()
	_, err := node.Start(t.Context(), buyer.options)
	require.ErrorContains(t, err, "belongs to "+buyer.Address.Hex())
}

func TestEarningsGoToPayTo(t *testing.T) {
	w := newWorld(t)
	vault := home.AddressOf(protocol.Address{0xC0, 0x1D})
	informant := w.add(protocol.Informant, func(c *home.Config) { c.PayTo = &vault })
	buyer := w.buyerFrom(informant.Address)
	answer, err := api.Ask.Do(t.Context(), buyer.Backend, api.AskInput{Question: w.question.ID().String(), From: informant.Address.Hex()})
	require.NoError(t, err)
	require.Equal(t, answer.Price, w.Balance(vault.Get()))
	require.Equal(t, funds, w.Balance(informant.Address))
	report, err := api.Verify.Do(t.Context(), buyer.Backend, api.VerifyInput{ID: answer.Receipt})
	require.NoError(t, err)
	require.Equal(t, verify.Pass, report.Result)
}

func TestAnInterruptedPurchaseIsFetchedUnaskedAndIsNoMiss(t *testing.T) {
	w := newWorld(t)
	pundit, forecast := w.sealedPundit()
	buyer := w.buyerFrom(pundit.Address)
	w.Pause()
	stop := chaintest.Go(t, func(ctx context.Context) {
		_, err := api.Ask.Do(ctx, buyer.Backend, api.AskInput{Question: w.question.ID().String()})
		assert.ErrorContains(t, err, "will not pay twice")
	})
	pundit.awaitSale(t)
	stop()
	w.Resume()

	w.until("the answer", func() bool { _, err := buyer.Records.Get(forecast.ID()); return err == nil })
	require.Equal(t, funds-home.OpinionPrice/4, w.Balance(buyer.Address))
	w.Advance(openFor)
	require.Zero(t, w.trustOf(buyer)[0].Misses)
}

func TestAskingAgainIsFreeEvenOnceTheSellerHasGone(t *testing.T) {
	w := newWorld(t)
	first, _ := w.sealedPundit()
	buyer := w.buyerFrom(first.Address)
	answer, err := w.ask(buyer)
	require.NoError(t, err)
	first.stop()
	w.Advance(openFor / 2) // past its offer's expiry
	second, _ := w.sealedPundit()
	w.until("the second offer", func() bool { _, known := buyer.Swarm.Directory.Offer(second.Address); return known })

	again, err := w.ask(buyer)
	require.NoError(t, err)
	require.Equal(t, answer.Record, again.Record)
	require.Equal(t, funds-answer.Price, w.Balance(buyer.Address))
}

func TestAPunditWithNoSealIsNotPaid(t *testing.T) {
	w := newWorld(t)
	honest, _ := w.sealedPundit()
	cheap := w.NewAccount()
	w.rogue(cheap, []byte("anything"), nil)
	buyer := w.buyerFrom(cheap.Address())
	w.until("the honest offer", func() bool { _, known := buyer.Swarm.Directory.Offer(honest.Address); return known })
	answer, err := w.ask(buyer)
	require.NoError(t, err)
	require.Equal(t, honest.Address, answer.Seller)
	require.Zero(t, w.Balance(cheap.Address()))
}

func TestSellersThatAreGoneOrAbstainStopNoForecast(t *testing.T) {
	w := newWorld(t)
	live := w.add(protocol.Informant, nil)
	others := []*agent{w.add(protocol.Informant, nil), w.add(protocol.Informant, func(c *home.Config) { c.Source.Seed = 2 })}
	pundits := []*agent{w.add(protocol.PlainBuyer, nil), w.add(protocol.PlainBuyer, nil), w.add(protocol.PlainBuyer, nil)}
	w.until("the offers", func() bool {
		return !slices.ContainsFunc(pundits, func(p *agent) bool { return len(p.Swarm.Directory.Offers()) < 4 })
	})
	others[0].stop()
	for _, pundit := range pundits { // each draws its own order of sellers
		w.Grant(pundit.Address, 0, true)
		made, err := api.Forecast.Do(t.Context(), pundit.Backend, api.ForecastInput{})
		require.NoError(t, err)
		require.Len(t, made.Bought, 1)
		require.Equal(t, live.Address, made.Bought[0].Seller)
	}
}

func TestASentinelThatWasDownWhileAQuestionWasOpenStillVotes(t *testing.T) {
	w := newWorld(t)
	judge := w.add(protocol.Sentinel, nil)
	judge.stop()
	w.sentinel.stop()
	w.sentinel.options.Config.Publish = append(w.sentinel.options.Config.Publish, home.Schedule{
		Every: home.Duration{Duration: 1000 * time.Hour}, OpenFor: home.Duration{Duration: 2 * openFor}, Sentinels: []home.Address{home.AddressOf(judge.Address)},
	})
	publisher := w.start(w.sentinel.options)
	w.until("a second question", func() bool { return len(publisher.Swarm.Directory.Questions()) == 2 })
	question := publisher.Swarm.Directory.Questions()[0]
	w.Advance(2 * openFor)

	judge.options.Network.Peers = publisher.Swarm.Addrs()
	w.start(judge.options)
	w.until("the decision", func() bool { return w.Standing(question, judge.Address).Question.Stage == chain.Decided })
}
