package payment_test

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/channel"
	"github.com/credence/credence/payment/exact"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

func FuzzReplies(f *testing.F) {
	const quote = `{"x402Version":2,"error":"no\u001b","accepts":[{"scheme":"exact","network":"eip155:1","amount":"1","extra":{}}]}`
	f.Add(uint16(402), false, quote, "", "")
	f.Add(uint16(402), true, "", `{"errorReason":"settlement_pending"}`, "")
	f.Add(uint16(402), false, "", "", `{"x402Version":1,"accepts":[{"scheme":"exact","network":"base","maxAmountRequired":"1"}]}`)
	f.Add(uint16(200), false, "", `{"success":true}`, "an answer")
	f.Add(uint16(302), false, "", "", "\x1b[2J")
	f.Add(uint16(502), false, "", "", `{"error":"down\n"}`)
	f.Fuzz(func(t *testing.T, status uint16, own bool, quote, settlement, body string) {
		header := http.Header{"Location": {body}}
		header.Set(string(x402.QuoteHeader), base64.StdEncoding.EncodeToString([]byte(quote)))
		header.Set(string(x402.SettlementHeader), base64.StdEncoding.EncodeToString([]byte(settlement)))
		if own {
			header.Set("Credence-Refusal", "1")
		}
		wire := payment.Wire{Transport: roundTrip(func(*http.Request) (*http.Response, error) {
			return &http.Response{StatusCode: int(status), Header: header, Body: io.NopCloser(strings.NewReader(body))}, nil
		})}
		_, unquoted := wire.Quote(t.Context(), "http://canned.invalid", nil)
		require.True(t, unquoted != nil || status == http.StatusPaymentRequired)
		_, _, unpaid := wire.Pay(t.Context(), "http://canned.invalid", nil, x402.Payload{Version: x402.V2})
		require.Equal(t, status/100 == 2, unpaid == nil)
		if !own && status >= http.StatusInternalServerError {
			require.False(t, payment.Declined(unpaid), "a proxy may have passed the payment on")
		}
		said := fmt.Sprint(unquoted, unpaid)
		require.Equal(t, protocol.Plain(said), said)
	})
}

// Nobody on this chain has money, so nothing under _meta may buy any work.
func FuzzToolPayments(f *testing.F) {
	account, log := chaintest.Start(f).NewAccount(), slog.New(slog.DiscardHandler)
	account.Stop() // it would log to f, which is not allowed while an input runs
	parts := partsOf(f, account)
	accounts, err := channel.NewPayee(parts, account.DB, channel.Policy{Self: account.Address(), MaxUnclaimed: funds, MaxFollowed: 1, WithdrawDelay: chain.MinWithdrawDelay})
	require.NoError(f, err)
	seller, err := payment.NewSeller(account.DB, account.Follower, []payment.Payee{exact.NewPayee(parts, nil), accounts}, log)
	require.NoError(f, err)
	worked, payTo := false, protocol.Address{1}
	tool := seller.Tool(payment.Shop{Signer: account.Signer, PayTo: payTo, SolePayee: true}, payment.Service{
		Name: "echo", Price: payment.NewPrice(price), Prepare: func(context.Context, []byte) (payment.Work, error) {
			return func(context.Context) ([]byte, error) { worked = true; return []byte("{}"), nil }, nil
		},
	})
	terms := x402.Raw(payment.Requirements(account.Client.Config, protocol.Exact, payment.Terms{Amount: price, PayTo: payTo}))
	f.Add(fmt.Appendf(nil, `{"x402Version":2,"accepted":%s,"payload":{"signature":"0x%0130d","authorization":`+
		`{"from":%q,"to":%[3]q,"value":"8000","validAfter":"0","validBefore":"%d","nonce":"0x%064d"}}}`, terms, 1, payTo.Hex(), account.Follower.Now().Add(payment.Life), 1))
	f.Add([]byte(`{"x402Version":2,"accepted":{"scheme":"batch-settlement"},"payload":{"type":"refund"}}`))
	f.Add([]byte(`"a string"`))
	f.Add([]byte(`null`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var given any
		if json.Unmarshal(data, &given) != nil {
			return
		}
		result, err := tool(t.Context(), &mcp.CallToolRequest{Params: &mcp.CallToolParamsRaw{Meta: mcp.Meta{"x402/payment": given}, Arguments: []byte("{}")}})
		require.NoError(t, err)
		require.True(t, result.IsError)
		require.False(t, worked)
		_, err = json.Marshal(result)
		require.NoError(t, err)
	})
}
