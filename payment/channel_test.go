package payment_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/channel"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

var bothSchemes = []protocol.Scheme{protocol.BatchSettlement, protocol.Exact}

// buyMany gives the scheme of each purchase.
func (tr *trade) buyMany(name string, count int) (schemes []protocol.Scheme) {
	tr.t.Helper()
	for i := range count {
		schemes = append(schemes, tr.buy(fmt.Sprint(name, i)).Scheme)
		tr.catchUp()
	}
	return schemes
}

func (tr *trade) channelState(id chain.ChannelID) chain.ChannelState {
	tr.t.Helper()
	states, err := tr.Reader.Channels(tr.t.Context(), tr.Head(), id)
	require.NoError(tr.t, err)
	return states[0]
}

// termsOf is those of the channel that a purchase went through.
func (tr *trade) termsOf(purchase payment.Purchase) chain.Channel {
	receipt, err := protocol.Verify[protocol.Receipt](tr.buyer.Network, purchase.Receipt)
	require.NoError(tr.t, err)
	return tr.Config.ChannelOf(receipt)
}

func TestABuyerOpensTopsUpAndClosesAChannelByItself(t *testing.T) {
	tr := newTrade(t, byDeposit)
	tr.buyer.schemes, tr.buyer.caps.Locked = bothSchemes, 30*price
	tr.open(tr.Config)
	require.Equal(t, slices.Repeat([]protocol.Scheme{protocol.Exact}, 4), tr.buyMany("first", 4), "a few purchases are no habit")
	for i := range 60 {
		tr.until("no deposit to be on its way", 0, func() bool { return tr.buyer.purses.Depositing() == 0 })
		require.Equal(t, protocol.BatchSettlement, tr.buy(fmt.Sprint(i)).Scheme)
		require.LessOrEqual(t, tr.buyer.Locked(), tr.buyer.caps.Locked)
	}
	require.Len(t, tr.buyer.purses.Summaries(), 1)

	tr.Advance(channel.IdleFor)
	tr.until("the idle channel to be refunded", 0, func() bool { return len(tr.buyer.purses.Summaries()) == 0 })
	tr.requirePaid(64)
	tr.until("the seller to forget it", 0, func() bool { return len(tr.shop.accounts.Summaries()) == 0 })
}

func TestAChannelThatWasForgottenIsForgottenAgainOnceItIsRefunded(t *testing.T) {
	tr := newTrade(t, byVoucher)
	tr.open(tr.Config).buy("first")
	forgotten := func() bool { return len(tr.shop.accounts.Summaries()) == 0 }
	tr.buyer.Stop()
	tr.Advance(channel.IdleFor + time.Minute)
	tr.until("the seller to forget it", 0, forgotten)

	tr.buyer.start(t, tr.buyer.Restart())
	tr.until("the refund", 0, func() bool { return len(tr.buyer.purses.Summaries()) == 0 })
	tr.until("the seller to forget it again", 0, forgotten)
	tr.requirePaid(1)
}

func TestACrowdedSellerForgetsAChannelOnlyOnceItIsClaimedAndServesItAgain(t *testing.T) {
	tr := newTrade(t, byVoucher)
	tr.shop.maxFollowed = 0
	tr.open(tr.Config)
	first := tr.termsOf(tr.buy("first"))
	tr.Advance(0)
	tr.catchUp()
	require.Len(t, tr.shop.accounts.Summaries(), 1)
	tr.shop.accounts.ClaimNow()
	tr.until("the seller to forget it", 0, func() bool { return len(tr.shop.accounts.Summaries()) == 0 })
	require.Equal(t, 2*price, tr.Balance(tr.shop.Address()))
	require.Equal(t, first, tr.termsOf(tr.buy("second")))
	tr.requirePaid(2)
}

func TestExactServesWhereAChannelCannot(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		without []protocol.Address
		mode    mode
		change  func(*trade)
	}{
		"a chain without the contracts": {[]protocol.Address{chain.BatchSettlement, chain.Multicall3}, byDeposit, func(*trade) {}},
		"a buyer without gas":           {nil, byExact, func(*trade) {}},
		"a buyer that locks nothing":    {nil, byDeposit, func(tr *trade) { tr.buyer.caps.Locked = 0 }},
		"a seller that takes none":      {nil, byDeposit, func(tr *trade) { tr.shop.maxUnclaimed = 0 }},
	} {
		t.Run(name, func(t *testing.T) {
			tr := newTrade(t, test.mode, test.without...)
			tr.buyer.schemes = bothSchemes
			test.change(tr)
			require.NotContains(t, tr.open(tr.Config).buyMany("", 7), protocol.BatchSettlement)
			tr.requirePaid(7)
		})
	}
}

func TestADeclinedVoucherGivesItsPlaceToTheNext(t *testing.T) {
	tr := newTrade(t, byVoucher)
	tr.open(tr.Config)
	for i := range 3 {
		require.ErrorContains(t, tr.try("fail"), "not charged")
		tr.buy(fmt.Sprint(i))
		tr.catchUp()
		require.Equal(t, payment.Unpaid, state(t, tr.buyer.Book, "fail"))
	}
	require.Len(t, tr.buyer.purses.Summaries(), 1)
	tr.requirePaid(3)
}

func TestADeclinedVoucherThatIsClaimedAllTheSameShowsAsPaid(t *testing.T) {
	tr := newTrade(t, byDeposit)
	terms := tr.termsOf(tr.open(tr.Config).buy("first"))
	tr.catchUp()
	require.Error(t, tr.try("fail"))
	voucher := entries(t, tr.buyer.Book)[0].Voucher
	tr.shop.Do(tr.Config.Claim(terms, voucher.Total, voucher.Total, []byte(voucher.Signature)))
	tr.catchUp()
	require.Equal(t, payment.Paid, state(t, tr.buyer.Book, "fail"))
	require.Equal(t, 3*price, tr.buy("next").Voucher.Total)
}

func TestABuyerWithdrawsFromAVanishedSellerAndLeavesWhatItOwes(t *testing.T) {
	tr := newTrade(t, byVoucher)
	tr.open(tr.Config)
	tr.shop.Stop()
	tr.shop.handler.Store(new(http.NotFoundHandler()))
	tr.until("the withdrawal", time.Minute, func() bool { return len(tr.buyer.purses.Summaries()) == 0 })
	require.Equal(t, funds-price, tr.Balance(tr.buyer.Address()))

	tr.shop.start(t, tr.shop.Restart())
	tr.requirePaid(0)
}

func TestASellerClaimsOnSeeingAWithdrawalAndFirstThingAfterARestart(t *testing.T) {
	tr := newTrade(t, byVoucher)
	purchase := tr.open(tr.Config).buy("second")
	tr.shop.start(t, tr.shop.Restart())
	chaintest.WaitFor(t, "the claim, with no time passing", func() bool { return tr.channelState(purchase.Nonce).Claimed == 2*price })
	tr.until("the payout", 0, func() bool { return tr.Balance(tr.shop.Address()) == 2*price })

	tr.buy("third")
	next := tr.signed("fourth")
	state := tr.channelState(purchase.Nonce)
	tr.buyer.Stop()
	thief := tr.Connect(tr.Config, tr.buyer.Key, chaintest.Store(t))
	thief.Do(tr.Config.StartWithdrawal(tr.termsOf(purchase), state.Balance-state.Claimed))
	chaintest.WaitFor(t, "the claim, with no time passing", func() bool { return tr.channelState(purchase.Nonce).Claimed == 3*price })
	require.Regexp(t, "^402 .*exceeds_balance", tr.shop.pay(t.Context(), "fourth", withoutDeposit(t, next)).text, "what is being withdrawn backs nothing")
}

// withoutDeposit is a payload's voucher alone.
func withoutDeposit(t *testing.T, payload x402.Payload) x402.Payload {
	t.Helper()
	var fields map[string]json.RawMessage
	require.NoError(t, json.Unmarshal(payload.Payload, &fields))
	fields["type"] = json.RawMessage(`"voucher"`)
	payload.Payload = x402.Raw(fields)
	return payload
}

func TestASellerServesNothingPastItsCapOnWhatIsUnclaimed(t *testing.T) {
	tr := newTrade(t, byVoucher)
	tr.shop.maxUnclaimed = 4 * price
	var muted atomic.Bool
	tr.open(tr.Faulty(func(r chaintest.Request) bool { return muted.Load() && r.Method == "eth_sendRawTransaction" }))
	tr.until("the deposit to leave the queue", 0, tr.shop.Sender.Idle)
	muted.Store(true)
	tr.buyMany("", 3)
	replies := tr.sending(t.Context(), "held", tr.signed("held"))
	tr.until("the claim", 0, func() bool { return !tr.shop.Sender.Idle() })
	require.EqualValues(t, 3, tr.shop.runs.Load())
	muted.Store(false)
	tr.Advance(0)
	require.Equal(t, "200 echo held", (<-replies).text)
	tr.requirePaid(4)
}

func TestOnlyAConfirmedDepositCounts(t *testing.T) {
	tr := newTrade(t, byDeposit)
	tr.Config.Confirmations = 2
	var muted atomic.Bool
	tr.open(tr.Faulty(func(r chaintest.Request) bool { return muted.Load() && r.Method == "eth_sendRawTransaction" }))
	replies := tr.stalled(t.Context(), tr.signed("hello"))
	tr.Advance(0)
	require.Positive(t, tr.Balance(chain.BatchSettlement))
	tr.catchUp()
	require.Equal(t, payment.Unknown, state(t, tr.shop.seller.Book, "hello"))

	muted.Store(true)
	require.NoError(t, tr.Rewind(1))
	tr.until("the deposit to expire", payment.Life, func() bool { return state(t, tr.shop.seller.Book, "hello") == payment.Unpaid })
	require.Regexp(t, "^402 ", (<-replies).text)
	muted.Store(false)
	tr.requirePaid(0)
}

func TestATopUpThatNeverLandsBacksNoVoucher(t *testing.T) {
	tr := newTrade(t, byDeposit)
	tr.open(tr.Config)
	client := tr.stranger(false, 2*price)
	terms := client.channel(client.address)
	require.Equal(t, "200 echo a", tr.shop.pay(t.Context(), "a", client.voucher(terms, price, 2*price)).text)
	require.Equal(t, "200 echo b", tr.shop.pay(t.Context(), "b", client.voucher(terms, 2*price, 10*price)).text, "the wallet is empty, but the channel is not")
	require.Regexp(t, "^402 .*exceeds_balance", tr.shop.pay(t.Context(), "c", client.voucher(terms, 3*price, 0)).text)
	require.Regexp(t, "^402 .*insufficient_funds", tr.shop.pay(t.Context(), "c", client.voucher(terms, 3*price, 10*price)).text)
	tr.until("the payout", time.Minute, func() bool { return tr.Balance(tr.shop.Address()) == 2*price })
}

func TestAChannelThatCannotBeClaimedInFullHoldsUpNoOther(t *testing.T) {
	tr := newTrade(t, byVoucher)
	tr.open(tr.Config)
	client := tr.stranger(false, funds)
	terms := client.channel(client.address)
	for i, deposit := range []protocol.Money{10 * price, 0, 0} {
		require.Regexp(t, "^200 ", tr.shop.pay(t.Context(), "a", client.voucher(terms, protocol.Money(i+1)*price, deposit)).text)
	}
	tr.shop.Stop()
	tr.Grant(client.address, 0, true)
	thief := tr.Connect(tr.Config, client.key, chaintest.Store(t))
	thief.Do(tr.Config.StartWithdrawal(terms, 9*price))
	tr.Advance(chain.MinWithdrawDelay)
	thief.Do(tr.Config.FinishWithdrawal(terms))

	tr.shop.start(t, tr.shop.Restart())
	tr.until("all that is left to be paid out", 0, func() bool { return tr.Balance(tr.shop.Address()) == 2*price })
}

func (s stranger) channel(signer protocol.Address) chain.Channel {
	return chain.Channel{
		Payer: s.address, PayerAuthorizer: signer, Receiver: s.shop.payee(), ReceiverAuthorizer: s.shop.Address(),
		Token: s.Config.Contracts.USDC, WithdrawDelay: protocol.SecondsOf(chain.MinWithdrawDelay),
	}
}

// voucher comes with a deposit unless that is 0.
func (s stranger) voucher(terms chain.Channel, total, deposit protocol.Money) x402.Payload {
	id, kind := s.Config.ChannelID(terms), `"type":"voucher"`
	if deposit > 0 {
		d := chain.Deposit{Amount: deposit, ValidBefore: s.Now().Add(payment.Life), Salt: protocol.NewNonce()}
		kind = fmt.Sprintf(`"type":"deposit","deposit":{"amount":%q,"authorization":{"erc3009Authorization":{"validAfter":"0","validBefore":"%d","salt":%q,"signature":%q}}}`,
			deposit.Micro(), d.ValidBefore, d.Salt.Hex(), s.sign(d.Authorization(s.address, id).ReceiveDigest(s.Domain())))
	}
	return s.channelPayload(terms, total, kind)
}

func (s stranger) channelPayload(terms chain.Channel, total protocol.Money, fields string) x402.Payload {
	id := s.Config.ChannelID(terms)
	return x402.Payload{
		Version: x402.V2, Accepted: payment.Requirements(s.Config, protocol.BatchSettlement, payment.Terms{Amount: price, PayTo: terms.Receiver}),
		Payload: fmt.Appendf(nil, `{%s,"channelConfig":%s,"voucher":{"channelId":%q,"maxClaimableAmount":%q,"signature":%q}}`,
			fields, x402.Raw(terms), id.Hex(), total.Micro(), s.sign(s.Config.VoucherDigest(id, total))),
	}
}

func TestASmartWalletsVoucherIsClaimedBeforeItsAnswerLeaves(t *testing.T) {
	tr := newTrade(t, byDeposit)
	var muted atomic.Bool
	tr.open(tr.Faulty(func(r chaintest.Request) bool { return muted.Load() && r.Method == "eth_sendRawTransaction" }))
	client := tr.stranger(true, funds)
	terms := client.channel(protocol.Address{})
	for i, deposit := range []protocol.Money{10 * price, 0} {
		total := protocol.Money(i+1) * price
		require.Equal(t, "200 echo a", tr.shop.pay(t.Context(), "a", client.voucher(terms, total, deposit)).text)
		require.Equal(t, total, tr.channelState(tr.Config.ChannelID(terms)).Claimed)
	}

	muted.Store(true)
	replies := tr.sending(t.Context(), "b", client.voucher(terms, 3*price, 0))
	chaintest.WaitFor(t, "the sale", func() bool { return state(t, tr.shop.seller.Book, "b") == payment.Unknown })
	tr.Mine(chain.Call{To: client.address, Data: contracts.NewSmartWallet().PackTurnSpiteful()})
	muted.Store(false)
	tr.until("the seller to give up", payment.Life, func() bool { return len(replies) > 0 })
	require.Regexp(t, "^402 .*invalid_transaction_state", (<-replies).text)
}

func TestRefundsLeaveWhatIsOwedAndCannotBeUsedToBurnGas(t *testing.T) {
	tr := newTrade(t, byDeposit)
	tr.open(tr.Config)
	client := tr.stranger(false, 10*price)
	terms := client.channel(client.address)
	require.Regexp(t, "^200 ", tr.shop.pay(t.Context(), "a", client.voucher(terms, price, 10*price)).text)
	refund := func(total protocol.Money, more string) string {
		text := tr.shop.pay(t.Context(), "", client.channelPayload(terms, total, `"type":"refund"`+more)).text
		tr.until("the refund to be over", 0, func() bool {
			return !slices.ContainsFunc(tr.shop.accounts.Summaries(), func(c channel.Summary) bool { return c.Stage == channel.Closing })
		})
		return text
	}
	require.Regexp(t, "^402 .*cumulative_amount_mismatch", refund(0, ""))
	require.Regexp(t, "^200 ", refund(price, `,"amount":"1"`))
	require.Regexp(t, "^402 .*refund_amount_invalid", refund(price, `,"amount":"1"`))
	require.Regexp(t, "^200 ", refund(price, ""))
	require.Equal(t, 9*price, tr.Balance(client.address))
	require.Regexp(t, "^402 .*refund_no_balance", refund(price, ""))
	require.Regexp(t, "^402 .*exceeds_balance", tr.shop.pay(t.Context(), "b", client.voucher(terms, 2*price, 0)).text)
}

// claiming has the buyer's next payment refused, with the seller's account of the channel.
func (tr *trade) claiming(account func(sent wirePayment) (total protocol.Money, signature []byte)) {
	tr.buyer.payThrough(func(r *http.Request) (*http.Response, error) {
		payload, err := x402.ReadPayment(r.Header)
		var sent wirePayment
		require.NoError(tr.t, errors.Join(err, json.Unmarshal(payload.Payload, &sent)))
		total, signature := account(sent)
		payload.Accepted.Extra = fmt.Appendf(nil, `{"channelState":{"chargedCumulativeAmount":%[1]q},"voucherState":{"signedMaxClaimable":%[1]q,"signature":"0x%[2]x"}}`, total.Micro(), signature)
		w := httptest.NewRecorder()
		x402.WriteQuote(w, x402.PaymentRequired{Version: x402.V2, Error: x402.TotalMismatch, Accepts: []x402.Requirements{payload.Accepted}})
		return w.Result(), nil
	})
}

func TestABuyerTakesASellersTotalOnlyWithItsOwnSignature(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		total, paid protocol.Money
		state       payment.State
	}{
		"more than it signed": {5 * price, price, payment.Unknown},
		"what it signed":      {2 * price, 2 * price, payment.Paid},
	} {
		t.Run(name, func(t *testing.T) {
			tr := newTrade(t, byVoucher)
			tr.open(tr.Config).buyer.Stop()
			tr.claiming(func(sent wirePayment) (protocol.Money, []byte) { return test.total, sent.Voucher.Signature })
			require.ErrorIs(t, tr.try("hello"), x402.TotalMismatch)
			require.Equal(t, test.state, state(t, tr.buyer.Book, "hello"))
			require.Equal(t, test.paid, tr.buyer.purses.Summaries()[0].Paid)
		})
	}
}

func TestAForeignSellerMayChargeLessThanItQuotedAndNeverMore(t *testing.T) {
	tr := newTrade(t, byDeposit)
	tr.open(tr.Config)
	var total, signed protocol.Money
	for said, charged := range map[protocol.Money]protocol.Money{100 * price: price, price / 2: price / 2} {
		tr.buyer.payThrough(func(r *http.Request) (*http.Response, error) {
			response, err := http.DefaultTransport.RoundTrip(r)
			if err == nil {
				response.StatusCode = http.StatusOK
				extra := fmt.Appendf(nil, `{"chargedAmount":%q,"channelState":{"balance":"1","chargedCumulativeAmount":"999999"}}`, said.Micro())
				x402.SetSettlement(response.Header, x402.V2, x402.SettleResponse{Success: true, Extra: extra})
			}
			return response, err
		})
		order := tr.shop.order(said.Micro())
		order.Foreign = true
		purchase, err := tr.buyer.Buy(t.Context(), order)
		require.NoError(t, err)
		tr.catchUp()
		total, signed = total+charged, signed+price
		require.Equal(t, []protocol.Money{charged, signed, total}, []protocol.Money{purchase.Amount, tr.buyer.Spent(), tr.buyer.purses.Summaries()[0].Paid}, "the budget counts what could yet be claimed")
	}
}

func TestAProxysErrorIsNoRefusalAndGivesNoPlaceAway(t *testing.T) {
	tr := newTrade(t, byVoucher)
	tr.buyer.schemes = bothSchemes
	tr.warm = false
	tr.open(tr.Config).buyMany("habit", 5)
	tr.buyer.payThrough(func(r *http.Request) (*http.Response, error) {
		response, err := http.DefaultTransport.RoundTrip(r)
		if err == nil {
			response.StatusCode, response.Header = http.StatusServiceUnavailable, http.Header{}
		}
		return response, err
	})
	require.ErrorIs(t, tr.try("taken"), payment.ErrSellerUnreachable)
	tr.buyer.payThrough(http.DefaultTransport.RoundTrip)
	tr.buy("next")
	require.Equal(t, protocol.BatchSettlement, tr.buy("taken").Scheme)
	tr.requirePaid(7)
}

func TestAVoucherAtAStalePriceIsVoidedAndItsOrderFreed(t *testing.T) {
	tr := newTrade(t, byVoucher)
	tr.open(tr.Config)
	stale := tr.shop.order("hello")
	stale.Terms = &payment.Terms{Amount: 2 * price, PayTo: tr.shop.Address()}
	_, err := tr.buyer.Buy(t.Context(), stale)
	require.ErrorIs(t, err, x402.InvalidRequirements)
	tr.until("the refund", 0, func() bool { return len(tr.buyer.purses.Summaries()) == 0 })
	require.False(t, tr.buy("hello").Repeat)
	tr.requirePaid(1)
}

func TestNoSellersMinimumTakesMoreThanItsShareOfWhatCanBeLocked(t *testing.T) {
	tr := newTrade(t, byDeposit)
	tr.open(tr.Config)
	tr.shop.handler.Store(new(http.Handler(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		asked := payment.Requirements(tr.Config, tr.scheme, payment.Terms{Amount: price, PayTo: tr.shop.Address()})
		asked.Extra = x402.Raw(x402.Extra{ReceiverAuthorizer: tr.shop.Address(), WithdrawDelay: 900, MinDeposit: funds / 2})
		x402.WriteQuote(w, x402.PaymentRequired{Version: x402.V2, Accepts: []x402.Requirements{asked}})
	}))))
	require.ErrorIs(t, tr.try("hello"), payment.ErrPass)
	require.Zero(t, tr.buyer.Locked())
}

func TestASaleThatWaitsForFundsEndsInAMinuteWhateverItsDepositSays(t *testing.T) {
	tr := newTrade(t, byDeposit)
	tr.Config.Confirmations = 2
	tr.open(tr.Config)
	client := tr.stranger(false, price)
	tr.Grant(client.address, 0, true)
	terms := client.channel(client.address)
	call, _ := tr.onChain(client.voucher(terms, price, price))
	tr.Pause()
	tr.Mine(call)
	junk := `"type":"deposit","deposit":{"amount":"0","authorization":{"erc3009Authorization":{"validAfter":"0","validBefore":"99999999999","signature":"0x00"}}}`
	tr.sending(t.Context(), "a", client.channelPayload(terms, price, junk))
	chaintest.WaitFor(t, "the sale", func() bool { return state(t, tr.shop.seller.Book, "a") == payment.Unknown })
	require.NoError(t, tr.Connect(tr.Config, client.key, chaintest.Store(t)).Sender.Send(t.Context(), tr.Config.StartWithdrawal(terms, price)))
	tr.until("the seller to give up", 10*time.Second, func() bool { return state(t, tr.shop.seller.Book, "a") == payment.Unpaid })
}

func TestAHeadThatStepsBackLosesNoChannel(t *testing.T) {
	tr := newTrade(t, byDeposit)
	tr.Config.Confirmations = 2
	tr.open(tr.Config)
	replies := tr.stalled(t.Context(), tr.signed("hello"))
	for range 3 {
		tr.Advance(0)
	}
	require.Equal(t, "200 echo hello", (<-replies).text)
	tr.catchUp()
	confirmed, locked := tr.buyer.Follower.Tick().Confirmed, tr.buyer.Locked()

	require.NoError(t, tr.Rewind(2)) // as a server that lags would show it
	tr.catchUp()
	require.Equal(t, confirmed.Hash, tr.buyer.Follower.Tick().Confirmed.Hash)
	tr.restartBoth()
	tr.catchUp()
	require.Equal(t, locked, tr.buyer.Locked())
	require.Equal(t, payment.Unknown, state(t, tr.buyer.Book, "hello"))
	tr.Resume()
	tr.requirePaid(1)
}
