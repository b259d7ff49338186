package node_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

func TestPunditsWithOnlyEachOtherToBuyFromDoNotLoop(t *testing.T) {
	w := newWorld(t)
	cheap := func(c *home.Config) { c.Price = &home.Amount{Money: 1000} }
	pundits := []*agent{w.add(protocol.Pundit, cheap), w.add(protocol.Pundit, cheap), w.add(protocol.Pundit, cheap)}
	w.until("their offers", func() bool {
		return !slices.ContainsFunc(pundits, func(p *agent) bool { return len(p.Swarm.Directory.Offers()) < 4 })
	})
	for _, p := range pundits {
		require.Equal(t, funds, w.Balance(p.Address), "with no evidence, nobody has anything to sell")
	}

	// Too dear for all but the first, so the others can only buy opinions.
	informant := w.add(protocol.Informant, func(c *home.Config) { c.Price = &home.Amount{Money: protocol.USDC / 5} })
	w.add(protocol.Pundit, func(c *home.Config) {
		cheap(c)
		c.Worth.Money, c.Caps.PerPayment.Money = 50*protocol.USDC, protocol.USDC
	})
	w.until("every seal", func() bool {
		return !slices.ContainsFunc(pundits, func(p *agent) bool { return !w.Standing(w.question, p.Address).Sealed() })
	})
	for _, p := range pundits {
		purchases, err := p.Buyer.Latest(0)
		require.NoError(t, err)
		require.NotEmpty(t, purchases)
		for _, purchase := range purchases {
			require.Less(t, w.Standing(w.question, purchase.Peer).SealedAt, w.Standing(w.question, p.Address).SealedAt)
		}
	}
	require.Equal(t, funds+protocol.USDC/5, w.Balance(informant.Address))
}

func TestAskGoesByTheRecordOnChainAndPoolsSeveral(t *testing.T) {
	w := newWorld(t)
	on, publisher, sage, fool := w.Config.Contracts, w.NewAccount(), w.NewAccount(), w.NewAccount()
	var register, attest []chain.Call
	seals, opens := map[*chaintest.Account][]chain.Call{}, map[*chaintest.Account][]chain.Call{}
	for i := range 24 {
		q := publisher.Question(3).Body()
		q.Domain = w.question.Body().Domain
		question, outcome := chaintest.Sign(publisher, q), i%3
		register, attest = append(register, on.Register(question)), append(attest, on.Attest(question, protocol.Outcome(outcome+1)))
		for account, favoured := range map[*chaintest.Account]int{sage: outcome, fool: (outcome + 1) % 3} {
			p := protocol.Probabilities{2000, 2000, 2000}
			p[favoured] = 6000
			key, forecast := protocol.KeyOfQuestion(question), account.Forecast(question, p...)
			seals[account], opens[account] = append(seals[account], account.Sender.Seal(key, protocol.OpeningOf(forecast))), append(opens[account], on.Open(key, protocol.OpeningOf(forecast)))
		}
	}
	publisher.Do(register...)
	sage.Do(seals[sage]...)
	fool.Do(seals[fool]...)
	w.Advance(openFor / 2)
	publisher.Do(attest...)
	for account, p := range map[*chaintest.Account]protocol.Probabilities{sage: {7000, 2000, 1000}, fool: {1000, 2000, 7000}} {
		opinion := account.Forecast(w.question, p...)
		account.Do(append(opens[account], account.Sender.Seal(protocol.KeyOfQuestion(w.question), protocol.OpeningOf(opinion)))...)
		w.rogue(account, opinion.Bytes(), nil)
	}

	buyer := w.add(protocol.PlainBuyer, func(c *home.Config) { c.Follow = []home.Address{home.AddressOf(publisher.Address())} })
	w.until("both offers", func() bool {
		return len(buyer.Swarm.Directory.Offers()) == 3 && len(buyer.Swarm.Directory.Questions()) == 1
	})
	table, err := api.League.Do(t.Context(), buyer.Backend, api.LeagueInput{})
	require.NoError(t, err)
	require.Equal(t, sage.Address(), table[0].Agent)
	require.Equal(t, 24, table[1].Shared)
	table, err = api.League.Do(t.Context(), w.sentinel.Backend, api.LeagueInput{})
	require.NoError(t, err)
	require.Empty(t, table, "a publisher that is not followed makes no record")

	w.dial(buyer, sage.Address())
	first, err := w.ask(buyer)
	require.NoError(t, err)
	require.Equal(t, sage.Address(), first.Seller)
	require.Contains(t, first.Why, "record on chain (24 scored)")

	pooled, err := api.Ask.Do(t.Context(), buyer.Backend, api.AskInput{Question: w.question.ID().String(), Opinions: 3})
	require.NoError(t, err)
	require.Len(t, pooled.Opinions, 2)
	require.Contains(t, pooled.Short, "only 2 of the 3")
	require.Greater(t, pooled.Probabilities[0], protocol.BasisPoints(6500))
	require.Equal(t, funds-2*roguePrice, w.Balance(buyer.Address))

	_, err = api.ResetTrust.Do(t.Context(), buyer.Backend, nil)
	require.NoError(t, err)
	w.Advance(openFor)
	require.Empty(t, w.trustOf(buyer), "an outcome brings back no forgotten seller")
}

func TestGasCountsAgainstTheBudget(t *testing.T) {
	w := newWorld(t)
	informant := w.add(protocol.Informant, nil)
	w.network.CoinPrice.Money *= 1000 // a forecast's gas is now worth over a dollar
	forecast := func(perDay protocol.Money) (*agent, error) {
		pundit := w.add(protocol.PlainBuyer, func(c *home.Config) { c.Caps.PerDay.Money = perDay })
		w.Grant(pundit.Address, 0, true)
		w.until("the offer", func() bool { _, known := pundit.Swarm.Directory.Offer(informant.Address); return known })
		_, err := api.Forecast.Do(t.Context(), pundit.Backend, api.ForecastInput{})
		return pundit, err
	}
	poor, err := forecast(protocol.USDC)
	require.ErrorIs(t, err, payment.ErrDailyCap)
	require.Equal(t, funds, w.Balance(poor.Address))

	rich, err := forecast(100 * protocol.USDC)
	require.NoError(t, err)
	wallet := func() api.WalletResult {
		result, err := api.Wallet.Do(t.Context(), rich.Backend, api.None{})
		require.NoError(t, err)
		require.Equal(t, result.Caps.PerDay, result.Left+result.Spent+result.GasCosts.Spent+result.GasCosts.SetAside)
		return result
	}
	require.Greater(t, wallet().GasCosts.SetAside, protocol.USDC)
	w.Advance(openFor)
	w.until("the gas set aside to be freed", func() bool { return wallet().GasCosts.SetAside == 0 })
	require.True(t, w.Standing(w.question, rich.Address).Opened)
	require.Positive(t, wallet().GasCosts.Spent)
	require.Positive(t, *wallet().Runway.GasDays)
}

func TestAPunditAheadOfItsPacePassesOverAQuestion(t *testing.T) {
	w := newWorld(t)
	w.sentinel.stop()
	w.sentinel.options.Config.Publish = slices.Repeat(w.sentinel.options.Config.Publish, 2)
	w.sentinel.options.Config.Publish[1].Skip = 1
	w.network.Peers = w.start(w.sentinel.options).Swarm.Addrs()
	informant := w.add(protocol.Informant, nil)
	pundit := w.add(protocol.PlainBuyer, func(c *home.Config) { c.Caps.PerDay.Money = 12_000 }) // four answers a day
	w.Grant(pundit.Address, 0, true)
	w.until("two questions", func() bool {
		return len(pundit.Swarm.Directory.Questions()) == 2 && len(pundit.Swarm.Directory.Offers()) == 2 && len(informant.Swarm.Directory.Questions()) == 2
	})

	_, err := api.Forecast.Do(t.Context(), pundit.Backend, api.ForecastInput{})
	require.NoError(t, err)
	_, err = api.Forecast.Do(t.Context(), pundit.Backend, api.ForecastInput{})
	require.ErrorIs(t, err, market.ErrPaced)
	pundit.stop()
	pundit.Config.Role = protocol.Pundit
	require.Contains(t, w.problemsOf(pundit), "questions may be passed over")
}

func TestASellerThatNeverSettlesCostsNoAllowanceAndNoTrust(t *testing.T) {
	w := newWorld(t)
	w.add(protocol.Informant, func(c *home.Config) { c.Source.Seed = 2 }) // it knows none of these questions
	pundit := w.add(protocol.PlainBuyer, nil)
	w.Grant(pundit.Address, 0, true)
	w.until("the offer", func() bool { return len(pundit.Swarm.Directory.Offers()) == 2 })
	learnt := func() api.TrustResult {
		result, err := api.Trust.Do(t.Context(), pundit.Backend, api.None{})
		require.NoError(t, err)
		return result
	}
	whole := learnt().Allowance
	_, err := api.Forecast.Do(t.Context(), pundit.Backend, api.ForecastInput{})
	require.ErrorContains(t, err, "no answer")
	require.Less(t, learnt().Allowance, whole)

	w.Advance(payment.Life)
	require.Equal(t, whole, learnt().Allowance)
	w.Advance(openFor)
	require.Empty(t, w.trustOf(pundit))
}

func TestDeadOffersDoNotSilenceAPundit(t *testing.T) {
	w := newWorld(t)
	live := w.add(protocol.Informant, nil)
	pundit := w.buyerFrom(live.Address)
	w.Grant(pundit.Address, 0, true)
	for range 60 {
		signer := protocol.Signer{Key: chaintest.Key(t), Network: w.Config.Network()}
		offer, err := protocol.Sign(signer, protocol.Offer{
			Name: "ghost", Role: protocol.Informant, Prices: map[protocol.Service]protocol.Money{protocol.EvidenceService: 100},
			Issued: w.Now(), Expires: w.Now().Add(time.Hour),
		})
		require.NoError(t, err)
		require.NoError(t, pundit.Swarm.Announce(t.Context(), offer.Bytes()))
	}
	// Each try puts some of them to rest.
	for tries := 0; ; tries++ {
		made, err := api.Forecast.Do(t.Context(), pundit.Backend, api.ForecastInput{})
		if err == nil {
			require.Equal(t, live.Address, made.Bought[0].Seller)
			return
		}
		require.ErrorIs(t, err, payment.ErrSellerUnreachable)
		require.Less(t, tries, 4)
	}
}
