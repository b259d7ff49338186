package node_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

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
	require.NoError(t, w.SealAt(t.Context(), w.question.Body().Closes-1))
	require.NoError(t, buyer.Market.Learn(t.Context(), chain.Tick{Head: w.Head(), Confirmed: w.Head()}))
	_, err = pundit.Book.Duty().Due(t.Context(), chain.Tick{Head: w.Head(), Confirmed: w.Head()})
	require.NoError(t, err)
	require.False(t, served(pundit, forecast.ID()) || served(buyer, forecast.ID()))

	w.until("the score", func() bool { return w.Standing(w.question, pundit.Address).Scored })
	standing := w.Standing(w.question, pundit.Address)
	require.Equal(t, forecast.Body().Probabilities.Brier(standing.Question.Outcome), standing.Score)
	require.Equal(t, 1, w.trustOf(pundit)[0].Answers)
	require.Equal(t, pundit.Address, w.trustOf(buyer)[0].Seller)

	// What names the pundit's suppliers, or its buyers, stays private.
	evidence, err := pundit.Buyer.Purchases(0)
	require.NoError(t, err)
	for _, id := range []protocol.ID{forecast.Body().Trace, protocol.IDOf(evidence[0].Answer), protocol.IDOf(evidence[0].Receipt)} {
		_, err := pundit.Records.GetPublished(id)
		require.ErrorIs(t, err, store.ErrNoRecord)
	}
	require.False(t, served(buyer, answer.Receipt))

	pundit.stop()
	fetched, err := api.Export.Do(t.Context(), w.sentinel.Backend, forecast.ID())
	require.NoError(t, err)
	require.Equal(t, forecast.Bytes(), fetched)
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
	w.Advance(devchain.OpenWindow)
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
	rogue.Do(w.Config.Contracts.Seal(protocol.KeyOfQuestion(w.question), rogue.Forecast(w.question, 8000, 1000, 1000)))
	sold := rogue.Forecast(w.question, 1000, 1000, 8000)
	w.rogue(rogue, sold.Bytes(), nil)
	buyer := w.buyerFrom(rogue.Address())

	_, err := w.ask(buyer)
	require.ErrorContains(t, err, "sealed a different forecast")
	report, err := api.Verify.Do(t.Context(), buyer.Backend, api.VerifyInput{ID: sold.ID()})
	require.NoError(t, err)
	require.Equal(t, verify.Fail, report.Result)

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
	w.rogue(rogue, []byte("withheld"), func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(reply http.ResponseWriter, r *http.Request) {
			if r.Header.Get("PAYMENT-SIGNATURE") == "" {
				next.ServeHTTP(reply, r)
				return
			}
			next.ServeHTTP(httptest.NewRecorder(), r)
			reply.WriteHeader(http.StatusInternalServerError)
		})
	})
	buyer := w.buyerFrom(rogue.Address())
	w.until("the honest offer", func() bool { _, known := buyer.Swarm.Directory.Offer(honest.Address); return known })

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
	check(verify.Fail, "another amount", chaintest.Sign(liar, inflated).Bytes())
	check(verify.Fail, "no such payment", chaintest.Sign(liar, invented).Bytes())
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
}
