package payment_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

// This is the conformance suite: what must hold in every scheme. docs/payments.md
// says which fault each test is for. Most end by checking the money on chain.

// wirePayment is a payload of either scheme, as a stranger would read it.
type wirePayment struct {
	Signature     hexutil.Bytes
	Authorization struct {
		From, To    protocol.Address
		Value       protocol.Money
		ValidBefore int64 `json:",string"`
		Nonce       common.Hash
	}
	ChannelConfig chain.Channel
	Voucher       struct{ Signature hexutil.Bytes }
	Deposit       struct {
		Amount        protocol.Money
		Authorization struct {
			Erc3009Authorization struct {
				ValidBefore int64 `json:",string"`
				Salt        common.Hash
				Signature   hexutil.Bytes
			}
		}
	}
}

// onChain is the call that moves a payload's money, and the nonce that it uses.
func (tr *trade) onChain(payload x402.Payload) (chain.Call, common.Hash) {
	var w wirePayment
	require.NoError(tr.t, json.Unmarshal(payload.Payload, &w))
	if a := w.Authorization; tr.scheme == protocol.Exact {
		transfer := chain.Transfer{From: a.From, To: a.To, Value: a.Value, Nonce: a.Nonce}
		return tr.Config.Contracts.Settle(chain.Authorization{Transfer: transfer, ValidBefore: protocol.Time(a.ValidBefore)}, w.Signature), a.Nonce
	}
	signed := w.Deposit.Authorization.Erc3009Authorization
	deposit := chain.Deposit{Amount: w.Deposit.Amount, ValidBefore: protocol.Time(signed.ValidBefore), Salt: signed.Salt}
	return tr.Config.Deposit(w.ChannelConfig, deposit, signed.Signature), deposit.Authorization(w.ChannelConfig.Payer, tr.Config.ChannelID(w.ChannelConfig)).Nonce
}

func (tr *trade) sending(ctx context.Context, request string, payload x402.Payload) <-chan reply {
	replies := make(chan reply, 1)
	go func() { replies <- tr.shop.pay(ctx, request, payload) }()
	return replies
}

// stalled sends the payment for "hello" while the chain makes no blocks, and returns once the seller's transaction waits.
func (tr *trade) stalled(ctx context.Context, payload x402.Payload) <-chan reply {
	tr.Pause()
	replies := tr.sending(ctx, "hello", payload)
	chaintest.WaitFor(tr.t, "the seller's transaction", tr.Waiting)
	return replies
}

func TestAPurchaseIsPaidOnceHoweverOftenItIsMade(t *testing.T) {
	each(t, everyMode, func(t *testing.T, tr *trade) {
		tr.open(tr.Config)
		var buying errgroup.Group
		for range 5 {
			buying.Go(func() error { return tr.try("hello") })
		}
		require.NoError(t, buying.Wait())
		tr.restartBoth()
		purchase := tr.buy("hello")
		require.True(t, purchase.Repeat)
		require.Equal(t, tr.scheme, purchase.Scheme)

		receipt, err := protocol.Verify[protocol.Receipt](tr.buyer.Network, purchase.Receipt)
		require.NoError(t, err)
		require.Equal(t, tr.shop.Address(), receipt.Author())
		require.Equal(t, protocol.IDOf(purchase.Answer), receipt.Body().Answer)
		require.EqualValues(t, 1, tr.shop.runs.Load())
		tr.requirePaid(1)
	})
}

func TestATimeOutIsPendingAndInvitesNoNewSignature(t *testing.T) {
	each(t, onChain, func(t *testing.T, tr *trade) {
		var blind atomic.Bool
		tr.open(tr.Faulty(func(r chaintest.Request) bool { return blind.Load() && r.Method == "eth_call" }))
		payload := tr.signed("hello")
		replies := tr.stalled(t.Context(), payload)
		blind.Store(true)
		tr.Advance(0)

		pending := <-replies
		require.Regexp(t, "^402 .*settlement_pending", pending.text)
		require.False(t, x402.QuoteHeader.In(pending.header))
		require.NotContains(t, pending.text, "accepts")

		blind.Store(false)
		tr.Resume()
		tr.buy("hello")
		require.EqualValues(t, 1, tr.shop.runs.Load())
		tr.requirePaid(1)
	})
}

func TestAPendingReplyNamesTheTransaction(t *testing.T) {
	each(t, onChain, func(t *testing.T, tr *trade) {
		var blind atomic.Bool
		tr.open(tr.Faulty(func(r chaintest.Request) bool { return blind.Load() && r.Method == "eth_call" }))
		payload := tr.signed("hello")
		ctx, hangUp := context.WithCancel(t.Context())
		replies := tr.stalled(ctx, payload)
		hangUp()
		<-replies
		blind.Store(true)
		settled, err := x402.ReadSettlement(tr.shop.pay(t.Context(), "hello", payload).header)
		require.NoError(t, err)
		require.Equal(t, x402.SettlementPending, settled.ErrorReason)

		blind.Store(false)
		tr.Resume()
		receipt, err := protocol.Verify[protocol.Receipt](tr.buyer.Network, tr.buy("hello").Receipt)
		require.NoError(t, err)
		require.Equal(t, receipt.Body().Transaction.Hex(), settled.Transaction)
	})
}

func TestOnePurchaseHasOnePaymentWhichCountsUntilItIsDecided(t *testing.T) {
	each(t, everyMode, func(t *testing.T, tr *trade) {
		tr.open(tr.Config)
		before := tr.buyer.Spent()
		first := tr.signed("hello")
		tr.restartBoth()
		require.Equal(t, first, tr.signed("hello"))
		require.Equal(t, before+price, tr.buyer.Spent())
		require.Equal(t, payment.Unknown, state(t, tr.buyer.Book, "hello"))

		tr.until("the payment to prove dead, unasked", 10*time.Second, func() bool { return state(t, tr.buyer.Book, "hello") == payment.Unpaid })
		require.Regexp(t, "^402 ", tr.shop.pay(t.Context(), "hello", first).text)
		tr.requirePaid(0)
	})
}

func TestALostOrSpoiltReplyIsFetchedAgainFreeAfterBothRestart(t *testing.T) {
	replaceBody := func(r *http.Response, body []byte) error {
		defer r.Body.Close()
		r.Body = io.NopCloser(bytes.NewReader(body))
		return nil
	}
	each(t, everyMode, func(t *testing.T, tr *trade) {
		tr.open(tr.Config)
		for want, spoil := range map[string]func(*http.Response) error{
			"cannot reach the seller": func(r *http.Response) error { return errors.Join(io.ErrUnexpectedEOF, r.Body.Close()) },
			"receipt is not the":      func(r *http.Response) error { return replaceBody(r, []byte("another answer")) },
			"larger than the limit":   func(r *http.Response) error { return replaceBody(r, make([]byte, payment.MaxAnswerSize+1)) },
			"PAYMENT-RESPONSE header": func(r *http.Response) error { r.Header.Del("PAYMENT-RESPONSE"); return nil },
		} {
			tr.buyer.payThrough(func(r *http.Request) (*http.Response, error) {
				response, err := http.DefaultTransport.RoundTrip(r)
				if err == nil {
					err = spoil(response)
				}
				return response, err
			})
			err := tr.try(want)
			require.ErrorAs(t, err, new(payment.UndeliveredError))
			require.ErrorContains(t, err, want)

			tr.buyer.payThrough(http.DefaultTransport.RoundTrip)
			tr.Advance(2 * time.Hour)
			tr.restartBoth()
			tr.until("the buyer to find that it has paid", 0, func() bool { return state(t, tr.buyer.Book, want) == payment.Paid })
			require.True(t, tr.buy(want).Repeat)
			tr.until("the channel to close", 0, func() bool { return len(tr.buyer.purses.Summaries()) == 0 })
		}
		require.EqualValues(t, 4, tr.shop.runs.Load())
		tr.requirePaid(4)
	})
}

func TestCopiesOfOnePaymentCauseOneRunAndOnlyItsBuyerGetsTheAnswer(t *testing.T) {
	each(t, everyMode, func(t *testing.T, tr *trade) {
		tr.open(tr.Config)
		secret := tr.signed("hello")
		var copies sync.WaitGroup
		for range 8 {
			copies.Go(func() { assert.Equal(t, "200 echo hello", tr.shop.pay(t.Context(), "hello", secret).text) })
		}
		copies.Wait()

		public := secret
		public.Extensions = nil
		require.Regexp(t, "^40[29] ", tr.shop.pay(t.Context(), "hello", public).text, "what the chain shows unlocks nothing")
		require.Regexp(t, "^40[29] ", tr.shop.pay(t.Context(), "another request", secret).text)
		tr.shop.caller.Store(new(tr.buyer.Address()))
		require.Equal(t, "200 echo hello", tr.shop.pay(t.Context(), "hello", public).text)
		require.EqualValues(t, 1, tr.shop.runs.Load())
		tr.requirePaid(1)
	})
}

func TestConcurrentPaymentsShareATransactionAndEachHasItsOwnProof(t *testing.T) {
	each(t, onChain, func(t *testing.T, tr *trade) {
		slow := tr.Config
		slow.BlockTime = 5 * time.Second // a seller waits longer for company
		const purchases = 6
		tr.buyer.step = inStep(purchases)
		tr.open(slow)
		transactions := make([]common.Hash, purchases)
		var buying errgroup.Group
		for i := range purchases {
			buying.Go(func() error {
				purchase, err := tr.buyer.Buy(t.Context(), tr.shop.order(fmt.Sprint(i)))
				receipt, _ := protocol.Verify[protocol.Receipt](tr.buyer.Network, purchase.Receipt)
				transactions[i] = receipt.Body().Transaction
				return err
			})
		}
		require.NoError(t, buying.Wait())
		distinct := map[common.Hash]bool{}
		for _, tx := range transactions {
			distinct[tx] = true
		}
		require.Less(t, len(distinct), purchases)
		require.NotContains(t, distinct, common.Hash{})
		tr.requirePaid(purchases)
	})
}

func TestACancelledNonceIsUnpaidAndOneThatAStrangerSubmitsIsPaid(t *testing.T) {
	each(t, onChain, func(t *testing.T, tr *trade) {
		var muted atomic.Bool
		tr.open(tr.Faulty(func(r chaintest.Request) bool { return muted.Load() && r.Method == "eth_sendRawTransaction" }))
		// overtake puts a stranger's call in a block ahead of the seller's transaction.
		overtake := func(request string, call func(x402.Payload) chain.Call) <-chan reply {
			payload := tr.signed(request)
			muted.Store(true)
			defer muted.Store(false)
			replies := tr.sending(t.Context(), request, payload)
			chaintest.WaitFor(t, "the sale", func() bool { return state(t, tr.shop.seller.Book, request) == payment.Unknown })
			tr.Mine(call(payload))
			return replies
		}
		replies := overtake("cancelled", func(payload x402.Payload) chain.Call {
			_, nonce := tr.onChain(payload)
			cancelType := protocol.HashText("CancelAuthorization(address authorizer,bytes32 nonce)")
			signature, err := tr.buyer.Sign(tr.Domain().Digest(cancelType, protocol.AddressWord(tr.buyer.Address()), nonce))
			require.NoError(t, err)
			return chain.Call{To: tr.Config.Contracts.USDC, Data: contracts.NewUSDC().PackCancelAuthorization0(tr.buyer.Address(), nonce, signature)}
		})
		tr.Advance(2 * payment.Life)
		require.Regexp(t, "^402 .*invalid_transaction_state", (<-replies).text)
		tr.requirePaid(0)
		tr.catchUp()

		replies = overtake("relayed", func(payload x402.Payload) chain.Call { call, _ := tr.onChain(payload); return call })
		require.Equal(t, "200 echo relayed", (<-replies).text)
		tr.requirePaid(1)
	})
}

func TestASignatureThatTheChainWouldRefuseBuysNothing(t *testing.T) {
	each(t, everyMode, func(t *testing.T, tr *trade) {
		tr.open(tr.Config)
		honest := tr.signed("hello")
		var w wirePayment
		require.NoError(t, json.Unmarshal(honest.Payload, &w))
		for _, signature := range []hexutil.Bytes{w.Signature, w.Voucher.Signature, w.Deposit.Authorization.Erc3009Authorization.Signature} {
			if signature == nil {
				continue
			}
			// Both recover to the payer's key, and no contract takes either.
			highS, lowV := bytes.Clone(signature), bytes.Clone(signature)
			s := new(big.Int).SetBytes(signature[32:64])
			s.Sub(crypto.S256().Params().N, s).FillBytes(highS[32:64])
			highS[64], lowV[64] = 27+28-highS[64], lowV[64]-27
			for _, other := range []hexutil.Bytes{highS, lowV} {
				forged := honest
				forged.Payload = bytes.Replace(honest.Payload, []byte(signature.String()), []byte(other.String()), 1)
				require.Regexp(t, "^402 .*(signature|simulation_failed)", tr.shop.pay(t.Context(), "hello", forged).text)
			}
		}
		require.Zero(t, tr.shop.runs.Load())
		require.NotZero(t, tr.shop.falsePayments.Swap(0))
		tr.buy("hello")
		require.Zero(t, tr.shop.falsePayments.Load())
		tr.requirePaid(1)
	})
}

func TestOtherTermsBuyNothing(t *testing.T) {
	each(t, everyMode, func(t *testing.T, tr *trade) {
		tr.open(tr.Config)
		honest := tr.signed("hello")
		changed := func(change func(*x402.Payload)) x402.Payload {
			payload := honest
			change(&payload)
			return payload
		}
		replacing := func(old, replacement string) x402.Payload {
			return changed(func(p *x402.Payload) { p.Payload = bytes.ReplaceAll(p.Payload, []byte(old), []byte(replacement)) })
		}
		for want, payload := range map[string]x402.Payload{
			"^402 .*recipient_mismatch":           replacing(hexutil.Encode(tr.shop.Address().Bytes()), protocol.Address{1}.Hex()),
			"^402 .*invalid_payment_requirements": changed(func(p *x402.Payload) { p.Accepted.Network = "eip155:1" }),
			"^402 .*invalid_payment_req":          changed(func(p *x402.Payload) { p.Accepted.Amount = "1" }),
			"^402 .*unsupported_scheme":           changed(func(p *x402.Payload) { p.Accepted.Scheme = "upto" }),
			"^402 .*invalid_x402_version":         changed(func(p *x402.Payload) { p.Version = 3 }),
			"^400 .*the payment":                  changed(func(p *x402.Payload) { p.Payload = []byte("{}") }),
		} {
			require.Regexp(t, want, tr.shop.pay(t.Context(), "hello", payload).text)
		}
		require.Regexp(t, "^400 .*base64", tr.shop.post(t.Context(), "hello", http.Header{"Payment-Signature": {"!"}}).text)
		require.Regexp(t, "^413 .*limit of 16384", tr.shop.pay(t.Context(), strings.Repeat("x", payment.MaxRequestSize+1), honest).text)
		require.Zero(t, tr.shop.runs.Load())
	})
}

func TestASellersOutageIsItsOwnTroubleAndTheSamePaymentGoesAgain(t *testing.T) {
	each(t, everyMode, func(t *testing.T, tr *trade) {
		var down atomic.Bool
		tr.open(tr.Faulty(func(r chaintest.Request) bool { return down.Load() && r.Method != "eth_getBlockByNumber" }))
		down.Store(true)
		if tr.warm {
			tr.buy("a voucher needs no chain")
			down.Store(false)
			tr.requirePaid(1)
			return
		}
		refusal, _ := errors.AsType[payment.Refusal](tr.try("hello"))
		require.Equal(t, http.StatusServiceUnavailable, refusal.Status)
		require.Zero(t, tr.shop.runs.Load())
		down.Store(false)
		require.True(t, tr.buy("hello").Repeat)
		tr.requirePaid(1)
	})
}

func TestATransactionWhoseSendingIsInDoubtKeepsItsNonce(t *testing.T) {
	each(t, onChain, func(t *testing.T, tr *trade) {
		var mu sync.Mutex
		sent := map[string]int{}
		tr.buyer.step = inStep(12)
		tr.open(tr.Deaf(func(r chaintest.Request) bool {
			mu.Lock()
			defer mu.Unlock()
			if r.Method != "eth_sendRawTransaction" {
				return false
			}
			sent[string(r.Params[0])]++
			return sent[string(r.Params[0])] == 1
		}))
		var buying errgroup.Group
		for i := range 12 {
			buying.Go(func() error { return tr.try(fmt.Sprint(i)) })
		}
		require.NoError(t, buying.Wait())
		tr.requirePaid(12)

		mu.Lock()
		defer mu.Unlock()
		nonces := map[uint64]bool{}
		for raw := range sent {
			var tx types.Transaction
			require.NoError(t, tx.UnmarshalBinary(common.FromHex(strings.Trim(raw, `"`))))
			require.False(t, nonces[tx.Nonce()], "nonce %d went on two transactions", tx.Nonce())
			nonces[tx.Nonce()] = true
		}
	})
}

func TestNoAnswerLeavesUnpaidAndARestartedSellerCollects(t *testing.T) {
	each(t, onChain, func(t *testing.T, tr *trade) {
		tr.open(tr.Config)
		ctx, hangUp := context.WithCancel(t.Context())
		replies := tr.stalled(ctx, tr.signed("hello"))
		hangUp()
		require.Contains(t, (<-replies).text, "context canceled")

		restarted := tr.shop.Restart()
		require.NoError(t, tr.Rewind(0)) // the pool forgets it too
		tr.Resume()
		tr.shop.start(t, restarted)
		tr.until("the sale to be paid", 0, func() bool { return state(t, tr.shop.seller.Book, "hello") == payment.Paid })
		tr.requirePaid(1)
		require.True(t, tr.buy("hello").Repeat)
	})
}

func TestFailedWorkIsNotCharged(t *testing.T) {
	each(t, everyMode, func(t *testing.T, tr *trade) {
		tr.open(tr.Config)
		for range 2 {
			err := tr.try("fail")
			require.ErrorContains(t, err, "not charged")
			require.NotContains(t, err.Error(), "secret")
		}
		require.Equal(t, payment.Unknown, state(t, tr.buyer.Book, "fail"), "the seller holds a good payment still")
		tr.requirePaid(0)
	})
}

func TestOneWalletsWorthCostsASellerOneTransaction(t *testing.T) {
	each(t, onChain, func(t *testing.T, tr *trade) {
		tr.open(tr.Config)
		// Buyers that share a key, and each think the money theirs.
		key, payloads := chaintest.Key(t), make([]x402.Payload, 5)
		tr.Grant(key.Address(), map[mode]protocol.Money{byExact: price, byDeposit: 15 * price}[tr.mode], true)
		for i := range payloads {
			tr.buyer.start(t, tr.Connect(tr.Config, key, chaintest.Store(t)))
			payloads[i] = tr.signed("hello")
		}
		first := tr.stalled(t.Context(), payloads[0])
		for _, payload := range payloads[1:] {
			require.Regexp(t, "^402 .*insufficient_funds", tr.shop.pay(t.Context(), "hello", payload).text)
		}
		tr.Resume()
		require.Equal(t, "200 echo hello", (<-first).text)
		require.EqualValues(t, 1, tr.shop.runs.Load())
	})
}

func TestSellersThatShareAPayeeDoNotShareAPayment(t *testing.T) {
	each(t, everyMode, func(t *testing.T, tr *trade) {
		other := newShop(t)
		tr.shop.payTo, other.payTo = protocol.Address{0xC0, 0x1D}, protocol.Address{0xC0, 0x1D}
		tr.open(tr.Config)
		other.start(t, tr.NewAccount())
		require.Regexp(t, "^402 .*(nonce_not_bound|authorizer_mismatch)", other.pay(t.Context(), "hello", tr.signed("hello")).text)
		tr.buy("hello")
		require.Zero(t, other.runs.Load())
		tr.requirePaid(1)
	})
}

func TestCapsHoldUnderConcurrencyAndAcrossRestarts(t *testing.T) {
	each(t, []mode{byExact, byVoucher}, func(t *testing.T, tr *trade) {
		const allowed = 10
		tr.buyer.caps.PerDay = allowed*price + 1
		if tr.warm {
			tr.buyer.schemes = append(tr.buyer.schemes, protocol.Exact)
			tr.warm = false
			tr.buyer.caps.PerDay += allowed * price
		}
		tr.open(tr.Config)
		var buying errgroup.Group
		buying.SetLimit(4)
		for i := range 60 {
			buying.Go(func() error {
				if err := tr.try(fmt.Sprint(i)); !errors.Is(err, payment.ErrDailyCap) {
					return err
				}
				return nil
			})
		}
		require.NoError(t, buying.Wait())
		tr.catchUp()
		require.Equal(t, tr.buyer.caps.PerDay-1, funds-tr.Balance(tr.buyer.Address()), "locked funds count too")
		for i := range tr.buyer.Locked() / price {
			tr.buy(fmt.Sprint("what is locked can be spent ", i))
		}
		tr.requirePaid(int(tr.buyer.caps.PerDay / price))

		tr.Advance(23 * time.Hour)
		tr.restartBoth()
		require.ErrorIs(t, tr.try("later"), payment.ErrDailyCap)
		tr.Advance(time.Hour)
		tr.catchUp()
		tr.buy("later")
		require.Equal(t, price, tr.buyer.Spent())
	})
}

func TestNothingIsSignedPastALimitOrForAnotherToken(t *testing.T) {
	each(t, onChain, func(t *testing.T, tr *trade) {
		tr.open(tr.Config)
		cheap := tr.shop.order("x")
		cheap.MaxPrice = price - 1
		_, err := tr.buyer.Buy(t.Context(), cheap)
		require.ErrorIs(t, err, payment.ErrMaxPrice)
		require.ErrorIs(t, tr.try("refuse"), payment.NoAnswer("nothing to say [2J"))

		tr.buyer.caps.PerPayment = price - 1
		tr.restartBoth()
		require.ErrorIs(t, tr.try("x"), payment.ErrPaymentCap)

		tr.buyer.caps = roomy
		tr.restartBoth()
		tr.shop.handler.Store(new(http.Handler(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			asked := payment.Requirements(tr.Config, tr.scheme, payment.Terms{Amount: price, PayTo: tr.shop.Address()})
			asked.Asset = protocol.Address{1}.Hex()
			x402.WriteQuote(w, x402.PaymentRequired{Version: x402.V2, Accepts: []x402.Requirements{asked}})
		}))))
		require.ErrorIs(t, tr.try("x"), payment.ErrBadReply)
		require.Empty(t, entries(t, tr.buyer.Book))
		tr.requirePaid(0)
	})
}

func TestNoSlowWorkStartsOnAPaymentThatWouldExpireFirst(t *testing.T) {
	each(t, onChain, func(t *testing.T, tr *trade) {
		tr.shop.slow = true
		payload := tr.open(tr.Config).signed("hello")
		tr.Advance(2 * time.Minute)
		tr.catchUp()
		require.Contains(t, tr.shop.pay(t.Context(), "hello", payload).text, string(x402.BadExpiry))
		require.Zero(t, tr.shop.runs.Load())
	})
}
