package payment_test

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/exact"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

// stranger is a client of another make: it has a random nonce, and no secret.
type stranger struct {
	*trade
	key     *protocol.Key
	address protocol.Address
}

func (tr *trade) stranger(smart bool, usdc protocol.Money) stranger {
	s := stranger{trade: tr, key: chaintest.Key(tr.t)}
	if s.address = s.key.Address(); smart {
		s.address = tr.SmartWallet(s.key.Address())
	}
	tr.Grant(s.address, usdc, false)
	return s
}

func (s stranger) sign(digest common.Hash) hexutil.Bytes {
	signature, err := s.key.Sign(digest)
	require.NoError(s.t, err)
	if s.address != s.key.Address() {
		signature = append([]byte{0}, signature...)
	}
	return signature
}

func (s stranger) authorize(to protocol.Address) (chain.Authorization, hexutil.Bytes) {
	a := chain.Authorization{Transfer: chain.Transfer{From: s.address, To: to, Value: price, Nonce: protocol.NewNonce()}, ValidBefore: s.Now().Add(payment.Life)}
	return a, s.sign(a.Digest(s.Domain()))
}

func (s stranger) exact() x402.Payload {
	a, signature := s.authorize(s.shop.payee())
	return x402.Payload{
		Version: x402.V2, Accepted: payment.Requirements(s.Config, protocol.Exact, payment.Terms{Amount: price, PayTo: a.To}),
		Payload: fmt.Appendf(nil, `{"signature":%q,"authorization":{"from":%q,"to":%q,"value":%q,"validAfter":"0","validBefore":"%d","nonce":%q}}`,
			signature, a.From.Hex(), a.To.Hex(), a.Value.Micro(), a.ValidBefore, a.Nonce.Hex()),
	}
}

func TestOneBadPaymentSpoilsNoOtherInItsTransaction(t *testing.T) {
	tr := newTrade(t, byExact)
	slow := tr.Config
	slow.BlockTime = 30 * time.Second // a seller waits longer for company
	var muted atomic.Bool
	muted.Store(true)
	slow.RPC = tr.Faulty(func(r chaintest.Request) bool { return muted.Load() && r.Method == "eth_sendRawTransaction" }).RPC
	tr.open(slow)
	drainer, spiteful, smart, plain := tr.stranger(false, price), tr.stranger(true, price), tr.stranger(true, price), tr.stranger(false, 2*price)
	tr.catchUp()
	payloads := []x402.Payload{drainer.exact(), spiteful.exact(), smart.exact(), plain.exact(), plain.exact()}
	var replies []<-chan reply
	for i, payload := range payloads {
		replies = append(replies, tr.sending(t.Context(), fmt.Sprint(i), payload))
	}
	queued := func(i int) common.Hash {
		call, _ := tr.onChain(payloads[i])
		return tr.shop.Sender.Carrier(call.Intent)
	}
	for i := range payloads {
		chaintest.WaitFor(t, "the payment to be queued", func() bool { return queued(i) != common.Hash{} })
	}
	require.Equal(t, queued(0), queued(3))
	require.NotEqual(t, queued(0), queued(1), "a smart wallet's goes alone")

	tr.Mine(tr.Config.Contracts.Settle(drainer.authorize(protocol.Address{1})), chain.Call{To: spiteful.address, Data: contracts.NewSmartWallet().PackTurnSpiteful()})
	muted.Store(false)
	tr.Advance(0)
	chaintest.WaitFor(t, "the good payments", func() bool { paid := tr.Balance(tr.shop.Address()); tr.catchUp(); return paid == 3*price })
	for i := 2; i < len(payloads); i++ {
		require.Equal(t, fmt.Sprint("200 echo ", i), (<-replies[i]).text)
	}
	tr.Advance(payment.Life)
	tr.catchUp()
	for _, bad := range replies[:2] {
		require.Regexp(t, "^402 .*invalid_transaction_state", (<-bad).text)
	}
}

func TestAClientOfVersion1IsServed(t *testing.T) {
	tr := newTrade(t, byExact)
	tr.open(tr.Config)
	var quote struct {
		X402Version int
		Accepts     []struct{ Scheme, Network, MaxAmountRequired, Resource string }
	}
	require.NoError(t, json.Unmarshal([]byte(tr.shop.post(t.Context(), "hello", http.Header{}).text[4:]), &quote))
	require.Equal(t, 1, quote.X402Version)
	require.Len(t, quote.Accepts, 1)
	asked := quote.Accepts[0]
	require.Equal(t, []string{"exact", "8000", tr.shop.url}, []string{asked.Scheme, asked.MaxAmountRequired, asked.Resource})

	client := tr.stranger(false, price)
	pay := func(network string) reply {
		sent := fmt.Appendf(nil, `{"x402Version":1,"scheme":"exact","network":%q,"payload":%s}`, network, client.exact().Payload)
		return tr.shop.post(t.Context(), "hello", http.Header{"X-Payment": {base64.StdEncoding.EncodeToString(sent)}})
	}
	require.Regexp(t, "^402 .*invalid_payment_requirements", pay("base").text)
	served := pay(asked.Network)
	require.Equal(t, "200 echo hello", served.text)
	settled, err := base64.StdEncoding.DecodeString(served.header.Get("X-Payment-Response"))
	require.NoError(t, err)
	require.Contains(t, string(settled), `"success":true`)
	require.Equal(t, price, tr.Balance(tr.shop.Address()))
}

func TestAPayeeOfItsOwnTakesAnyClientsPayment(t *testing.T) {
	tr := newTrade(t, byExact)
	tr.shop.payTo, tr.shop.solePayee = protocol.Address{0xC0, 0x1D}, true
	tr.open(tr.Config)
	require.Equal(t, "200 echo hello", tr.shop.pay(t.Context(), "hello", tr.stranger(false, price).exact()).text)
	require.Equal(t, price, tr.Balance(tr.shop.payTo))
}

func TestTheChainAndNotTheFacilitatorSaysWhatIsPaid(t *testing.T) {
	tr := newTrade(t, byExact)
	var behave atomic.Pointer[func(context.Context, io.Writer, x402.Payload)]
	var down atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct{ PaymentPayload x402.Payload }
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&request))
		assert.Empty(t, request.PaymentPayload.Extensions, "the buyer's secret stays with the seller")
		switch {
		case down.Load():
			w.WriteHeader(http.StatusBadGateway)
		case r.URL.Path == "/x402/verify":
			_, _ = io.WriteString(w, `{"isValid":true}`)
		default:
			(*behave.Load())(t.Context(), w, request.PaymentPayload)
		}
	}))
	t.Cleanup(server.Close)
	address, err := url.Parse(server.URL + "/x402")
	require.NoError(t, err)
	tr.shop.facilitator = exact.NewFacilitator(address, http.DefaultTransport)
	tr.open(tr.Config)
	settle := func(payload x402.Payload) {
		call, _ := tr.onChain(payload)
		_, err := tr.Issue(call)
		assert.NoError(t, err)
	}

	behave.Store(new(func(ctx context.Context, _ io.Writer, payload x402.Payload) { settle(payload); <-ctx.Done() }))
	tr.buy("it settles and never says so")
	behave.Store(new(func(_ context.Context, w io.Writer, payload x402.Payload) {
		settle(payload)
		_, _ = io.WriteString(w, `{"success":false,"errorReason":"unexpected_settle_error"}`)
	}))
	tr.buy("it settles and says that it failed")

	var lied atomic.Bool
	behave.Store(new(func(_ context.Context, w io.Writer, _ x402.Payload) {
		lied.Store(true)
		_, _ = io.WriteString(w, `{"success":true}`)
	}))
	replies := tr.sending(t.Context(), "it lies", tr.signed("it lies"))
	chaintest.WaitFor(t, "it to be asked", lied.Load)
	tr.Advance(payment.Life)
	require.Regexp(t, "^402 ", (<-replies).text)

	chaintest.WaitFor(t, "its trouble", func() bool { return tr.shop.facilitator.Trouble() != nil })
	require.ErrorContains(t, tr.shop.facilitator.Trouble(), "never reached the chain")

	down.Store(true)
	tr.catchUp()
	require.ErrorContains(t, tr.try("it is down"), "cannot collect payments just now")
	require.EqualValues(t, 3, tr.shop.runs.Load())
	tr.requirePaid(2)
}

func TestAnInterruptedTransferIsFinishedAndNotRepeated(t *testing.T) {
	tr := newTrade(t, byExact)
	account, terms := tr.account(tr.Config, funds, true), payment.Terms{Amount: price, PayTo: protocol.Address{7}}
	start := func() *payment.Transfers {
		parts := partsOf(t, account)
		transfers, err := payment.NewTransfers(account.DB, account.Follower, exact.NewPayer(parts), exact.NewPayee(parts, nil))
		require.NoError(t, err)
		return transfers
	}
	tr.Pause()
	transfers := start()
	interrupt := chaintest.Go(t, func(ctx context.Context) {
		_, err := transfers.Send(ctx, terms)
		assert.ErrorContains(t, err, "will not pay twice")
	})
	chaintest.WaitFor(t, "the transaction", tr.Waiting)
	interrupt()
	tr.Advance(0)
	tr.Resume()

	account = account.Restart()
	transfers = start()
	for i, repeat := range []bool{true, false} {
		sent, err := transfers.Send(t.Context(), terms)
		require.NoError(t, err)
		require.Equal(t, repeat, sent.Repeat)
		require.Equal(t, protocol.Money(i+1)*price, tr.Balance(terms.PayTo))
	}
}

func TestSmartWalletsThatFailOnlyInABlockCostABoundedAmountOfGas(t *testing.T) {
	tr := newTrade(t, byExact)
	tr.open(tr.Config)
	cheat := tr.stranger(true, funds)
	tr.Mine(chain.Call{To: cheat.address, Data: contracts.NewSmartWallet().PackTurnTwoFaced()})
	tr.catchUp()
	require.Regexp(t, "^402 .*pending", tr.shop.pay(t.Context(), "a", withSecret(cheat.exact())).text)
	// A transaction on its way counts at its limit, and may then cost less.
	tr.until("the allowance to be lost", 0, func() bool {
		return tr.shop.Sender.Idle() && errors.Is(tr.shop.Sender.Vet(t.Context(), cheat.address, chain.Call{}), chain.ErrWary) && tr.shop.Sender.Idle()
	})
	require.Regexp(t, "^503 ", tr.shop.pay(t.Context(), "b", cheat.exact()).text)
	require.EqualValues(t, 1, tr.shop.runs.Load())
	tr.buy("keys are served as before")

	honest := tr.stranger(true, price)
	tr.Advance(24 * time.Hour)
	tr.catchUp()
	require.Equal(t, "200 echo c", tr.shop.pay(t.Context(), "c", honest.exact()).text)
}

func withSecret(payload x402.Payload) x402.Payload {
	payload.Extensions = payload.Extensions.With("known-to-the-buyer-alone")
	return payload
}
