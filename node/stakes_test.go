package node_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/league"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/verify"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/chain/devchain"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

const stake = protocol.USDC

// staker is an agent that has staked on being certain of the world's question, rightly or wrongly.
func (w *world) staker(role protocol.Role, right bool) *agent {
	w.t.Helper()
	certain := make([]int, 3)
	outcome := int(source.Simulation{Seed: 1}.Event(0).Outcome)
	certain[map[bool]int{true: outcome - 1, false: outcome % 3}[right]] = 1
	m := w.model(fmt.Sprintf(`{"probabilities": [%d, %d, %d]}`, certain[0], certain[1], certain[2]))
	a := w.add(role, func(c *home.Config) { c.Stake.Money, c.Source.URL = stake, w.endpoint(m.URL) })
	w.until("the seal", func() bool { entry, _, _ := a.Book.Entry(w.question.ID()); return entry.Sealed })
	return a
}

func (w *world) moves(a *agent, side api.Side) (sum protocol.Money) {
	for _, row := range do(w, api.Ledger, a, api.LedgerInput{}).Payments {
		if row.Side == side {
			sum += row.Amount
		}
	}
	return sum
}

func TestAConfidentlyWrongStakeRefundsABuyerWhoIsOffline(t *testing.T) {
	for _, role := range []protocol.Role{protocol.Pundit, protocol.Informant} {
		t.Run(string(role), func(t *testing.T) {
			w := newWorld(t)
			seller := w.staker(role, false)
			buyer := w.buyerFrom(seller.Address)
			answer := w.askFrom(buyer, seller)
			require.Equal(t, stake, answer.Stake)
			require.Equal(t, funds-answer.Price, w.Balance(buyer.Address))
			wallet := do(w, api.Wallet, seller, api.None{})
			require.Equal(t, wallet.Caps.PerDay-stake-wallet.GasCosts.Total(), wallet.Left, "the budget counts a stake")
			buyer.stop()

			// The seller too is away for the decision.
			seller.stop()
			w.Advance(openFor)
			w.until("the decision", func() bool { return w.Standing(w.question, seller.Address).Question.Stage == chain.Decided })
			seller = w.start(seller.options)
			w.until("the refund", func() bool { return w.Balance(buyer.Address) == funds })
			w.Advance(devchain.Window)
			w.until("the book to empty", func() bool { entries, err := seller.Book.Entries(); return err == nil && len(entries) == 0 })
			require.Equal(t, []protocol.Money{funds - stake/2, stake / 2, 0},
				[]protocol.Money{w.Balance(seller.Address), w.Balance(chaintest.Burnt), w.Balance(w.Config.Contracts.Forecasts)})

			require.Equal(t, stake/2+answer.Price, w.moves(seller, api.Lost))
			status := do(w, api.Status, seller, api.None{})
			require.Equal(t, api.Net(-stake/2-status.GasCosts.Spent), status.Selling.Net)
			buyer = w.start(buyer.options)
			require.Equal(t, answer.Price, w.moves(buyer, api.Refunded))
		})
	}
}

// abandonedBuyerOf has gas, and an answer whose seller stopped before the question was decided.
func (w *world) abandonedBuyerOf(seller *agent) *agent {
	buyer := w.buyerFrom(seller.Address)
	w.Grant(buyer.Address, 0, true)
	w.askFrom(buyer, seller)
	seller.stop()
	w.Advance(openFor)
	w.until("the decision", func() bool { return w.Standing(w.question, seller.Address).Question.Stage == chain.Decided })
	return buyer
}

func TestABuyerWithGasClaimsWhatAnAbsentSellerDoesNotSend(t *testing.T) {
	w := newWorld(t)
	seller := w.staker(protocol.Pundit, true)
	buyer := w.abandonedBuyerOf(seller)
	w.Advance(devchain.Window + time.Second)
	w.until("the refund", func() bool { return w.Balance(buyer.Address) == funds })
	require.Equal(t, stake, w.Standing(w.question, seller.Address).Stake.Forfeited, "unopened, it forfeits all")

	history := do(w, api.History, buyer, api.HistoryInput{Agent: seller.Address.Hex()})
	require.Equal(t, []int{1, 1, 1}, []int{history.Seals, history.Scored, history.Unopened})
	require.Equal(t, w.question.Body().Text, history.Forecasts[0].Text)

	// With its store lost, it still gets back what nobody claimed.
	w.Advance(devchain.Window)
	seller.options.Home, seller.options.Mode = home.Home(t.TempDir()), node.Buy
	require.Empty(t, do(w, api.Retire, w.start(seller.options), api.RetireInput{}).Left)
	require.Equal(t, funds-stake/2, w.Balance(seller.Address))
}

func TestAStakeThatTheWalletLacksIsLeftOut(t *testing.T) {
	w := newWorld(t)
	w.add(protocol.Informant, nil)
	pundit := w.add(protocol.Pundit, func(c *home.Config) { c.Stake.Money, c.Caps.PerDay.Money = 2*funds, 10*funds })
	w.until("the seal", func() bool { entry, _, _ := pundit.Book.Entry(w.question.ID()); return entry.Sealed })
	status := do(w, api.Status, pundit, api.None{})
	require.Zero(t, status.Stakes.Staked)
	require.Contains(t, strings.Join(status.Problems, ""), "will have no stake")
}

func TestRetiringTakesOnNothingAndSaysWhatIsLeft(t *testing.T) {
	w := newWorld(t)
	seller := w.staker(protocol.Pundit, true)
	buyer := w.buyerFrom(seller.Address)
	retired := do(w, api.Retire, seller, api.RetireInput{})
	require.Len(t, retired.Left, 2)
	require.Contains(t, retired.Left[0].What, "to open its seal")
	require.Equal(t, w.question.Body().Closes.Add(devchain.Window), retired.Left[0].Until, "which is safe however soon it is decided")
	require.Equal(t, stake, retired.Left[1].Amount)
	require.Equal(t, w.question.Body().Deadline.Add(devchain.Window), retired.Left[1].Until)

	seller.stop()
	seller = w.start(seller.options)
	_, err := w.ask(buyer)
	require.Error(t, err)
	w.until("its offer to list nothing", func() bool {
		offer, _ := buyer.Swarm.Directory.Offer(seller.Address)
		return offer.Body().Prices == nil
	})
	seller.stop()

	w.Advance(openFor)
	w.until("the decision", func() bool { return w.Standing(w.question, seller.Address).Question.Stage == chain.Decided })
	seller.options.Mode = node.Buy
	retired = do(w, api.Retire, w.start(seller.options), api.RetireInput{})
	require.Empty(t, retired.Left)
	require.Equal(t, funds, retired.USDC)

	history := do(w, api.History, buyer, api.HistoryInput{Agent: seller.Address.Hex()})
	require.Zero(t, history.Brier)
	require.Equal(t, []league.Bin{{From: 0, To: 2000, Count: 2}, {From: 8000, To: 10_000, Count: 1, Said: 10_000, Happened: 10_000}}, history.Calibration)
}

func TestSealedEvidenceMustBeTheEvidenceThatIsSold(t *testing.T) {
	w := newWorld(t)
	informant := w.staker(protocol.Informant, true)
	first, second := w.buyerFrom(informant.Address), w.buyerFrom(informant.Address)
	answer := w.askFrom(first, informant)
	require.Equal(t, answer.Record, w.askFrom(second, informant).Record)

	other := held[protocol.Evidence](w, first, answer.Record).Body()
	other.Probabilities = protocol.Even(3)
	signed, err := protocol.Sign(informant.Signer, other)
	require.NoError(t, err)
	require.Equal(t, verify.Fail, do(w, api.Verify, first, api.VerifyInput{Text: signed.Bytes()}).Result)
	require.Equal(t, verify.Pass, do(w, api.Verify, first, api.VerifyInput{ID: answer.Record}).Result)
}

func TestABuyerIsRefundedThoughSellerAndPublisherHaveGone(t *testing.T) {
	w := newWorld(t)
	seller := w.staker(protocol.Pundit, false)
	buyer := w.abandonedBuyerOf(seller)

	// A feed that is broken keeps no sentinel from retiring.
	w.sentinel.stop()
	w.sentinel.options.Mode, w.sentinel.options.Config.Feeds.Football = node.Buy, "/no/such/folder"
	publisher := w.start(w.sentinel.options)
	retired := do(w, api.Retire, publisher, api.RetireInput{})
	require.Contains(t, retired.Problem, "is no folder")
	require.Contains(t, fmt.Sprint(retired.Left), "the seals on its questions are scored, 1 in all")
	publisher.stop()

	w.Advance(2 * devchain.Window)
	w.until("the refund", func() bool { return w.Balance(buyer.Address) == funds })
}

func TestAPunditsPriceRisesWithItsRecord(t *testing.T) {
	w := newWorld(t)
	on, publisher := w.Config.Contracts, w.NewAccount()
	w.network.Publishers = append(w.network.Publishers, home.AddressOf(publisher.Address()))
	pundit := w.staker(protocol.Pundit, true)
	w.registered(pundit, true)
	early, late := w.buyerFrom(pundit.Address), w.buyerFrom(pundit.Address)
	require.Equal(t, home.OpinionPrice/4, w.askFrom(early, pundit).Price)
	w.until("its transactions", pundit.Sender.Idle)

	itself := w.Connect(w.Config, pundit.options.Key, chaintest.Store(t))
	var register, seal, attest, open []chain.Call
	for i := range 20 {
		question, p := publisher.Question(2), protocol.Probabilities{1000, 1000}
		p[i%2] = 9000
		key, opening := protocol.KeyOfQuestion(question), protocol.OpeningOf(itself.Forecast(question, p...))
		register, seal = append(register, on.Register(question)), append(seal, itself.Sender.Seal(key, opening))
		attest, open = append(attest, on.Attest(question, protocol.Outcome(1+i%2))), append(open, on.Open(key, opening))
	}
	publisher.Do(register...)
	itself.Do(seal...)
	w.Advance(time.Hour)
	publisher.Do(attest...)
	_ = publisher.Sender.Send(t.Context(), open...) // the pundit may have been quicker with some
	const top = 5 * home.OpinionPrice / 2
	w.until("its new offer", func() bool {
		offer, live := late.Swarm.Directory.Offer(pundit.Address)
		return live && offer.Body().Prices[protocol.OpinionService] == top
	})
	w.Advance(time.Minute)
	w.current(pundit)
	require.Equal(t, top, w.askFrom(late, pundit).Price)
}
