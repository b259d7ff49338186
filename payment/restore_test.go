package payment_test

import (
	"bytes"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// backUp gives the call that stops an account, and starts it again with its store as it is now.
func (tr *trade) backUp(a *chaintest.Account) (restore func() *chaintest.Account) {
	var dump bytes.Buffer
	require.NoError(tr.t, a.DB.Dump(&dump))
	return func() *chaintest.Account {
		a.Stop()
		dir := tr.t.TempDir()
		require.NoError(tr.t, store.Load(dir, &dump))
		db, err := store.Open(dir, chaintest.Log(tr.t))
		require.NoError(tr.t, err)
		tr.t.Cleanup(func() { require.NoError(tr.t, db.Close()) })
		return tr.Connect(tr.Config, a.Key, db)
	}
}

// atRest waits until no channel holds money, and checks that just so many purchases were paid.
func (tr *trade) atRest(purchases protocol.Money) {
	tr.t.Helper()
	tr.until("all money to come to rest", time.Minute, func() bool { return tr.Balance(chain.BatchSettlement) == 0 })
	require.Equal(tr.t, []protocol.Money{funds - purchases*price, purchases * price}, []protocol.Money{tr.Balance(tr.buyer.Address()), tr.Balance(tr.shop.Address())})
}

func TestARestoredBuyerPaysNothingTwiceAndLosesNoChannel(t *testing.T) {
	each(t, everyMode, func(t *testing.T, tr *trade) {
		tr.shop.peers = true
		tr.open(tr.Config).shop.caller.Store(new(tr.buyer.Address()))
		restore, since := tr.backUp(tr.buyer.Account), tr.Now()
		first := tr.buy("later")
		tr.until("the sale to be final", 0, func() bool { return entries(t, tr.shop.seller.Book)[0].Final })

		tr.buyer.schemes = bothSchemes
		tr.buyer.start(t, restore())
		tr.buyer.Forgetful = true
		require.NoError(t, tr.buyer.purses.Forgot(tr.buyer.Address(), since))
		spent, order := tr.buyer.Spent(), tr.shop.order("later")
		order.Terms = &payment.Terms{Amount: price, PayTo: tr.shop.Address()}
		again, err := tr.buyer.Buy(t.Context(), order)
		require.NoError(t, err)
		require.True(t, again.Repeat)
		require.Equal(t, [][]byte{first.Answer, first.Receipt}, [][]byte{again.Answer, again.Receipt})
		require.Equal(t, spent+price, tr.buyer.Spent())

		tr.buy("new")
		if tr.mode == byDeposit { // or time could leap past the seller's chance
			tr.until("the claim", 0, func() bool { return tr.channelState(first.Nonce).Claimed == price })
		}
		tr.atRest(map[bool]protocol.Money{false: 2, true: 3}[tr.warm])
	})
}

func TestOnlyItsBuyerIsGivenAnAnswerAgain(t *testing.T) {
	tr := newTrade(t, byExact)
	tr.shop.peers = true
	tr.open(tr.Config).buy("secret")
	tr.until("the sale to be final", 0, func() bool { return entries(t, tr.shop.seller.Book)[0].Final })
	for caller, status := range map[protocol.Address]string{{}: "402 ", {1}: "402 ", tr.buyer.Address(): "200 "} {
		tr.shop.caller.Store(&caller)
		require.Equal(t, status, tr.shop.post(t.Context(), "secret", nil).text[:4])
	}
}

func TestARestoredSellerIsPaidForTheVouchersThatItLost(t *testing.T) {
	tr := newTrade(t, byVoucher)
	restore := tr.backUp(tr.open(tr.Config).shop.Account)
	tr.buyMany("lost", 3)
	tr.shop.forgetful = true
	tr.shop.start(t, restore())
	_, err := tr.buyer.purses.CloseAll()
	require.NoError(t, err)
	tr.atRest(4)
}

func TestARestoredSellerIsPaidThoughItsBuyerLeftDuringTheOutage(t *testing.T) {
	tr := newTrade(t, byVoucher)
	restore := tr.backUp(tr.open(tr.Config).shop.Account)
	tr.buyMany("lost", 3)
	tr.shop.Stop()
	tr.shop.handler.Store(new(http.NotFoundHandler()))
	tr.until("the withdrawal", 5*time.Minute, func() bool { return len(tr.buyer.purses.Summaries()) == 0 })
	tr.shop.forgetful = true
	tr.shop.start(t, restore())
	tr.Advance(time.Hour)
	tr.atRest(4)
}
