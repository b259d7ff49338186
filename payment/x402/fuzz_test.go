package x402

import (
	"encoding/base64"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzHeaders(f *testing.F) {
	f.Add([]byte(`{"x402Version":2,"accepted":{"scheme":"exact","network":"eip155:1","amount":"1"},"payload":{},"extensions":{"payment-identifier":{"info":{"id":"0123456789abcdef"}}}}`))
	f.Add([]byte(`{"x402Version":1,"scheme":"exact","network":"base","payload":{},"accepts":[{"scheme":"exact","network":"base-sepolia","maxAmountRequired":"1"}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		const secret Secret = "known-to-the-buyer-alone"
		for _, name := range []string{string(PaymentHeader), string(paymentHeaderV1), string(QuoteHeader)} {
			header := http.Header{name: {base64.StdEncoding.EncodeToString(data)}}
			if quote, err := ReadQuote(header, data); err == nil {
				require.Equal(t, secret, quote.Extensions.With(secret).Secret(), "no quote may keep a buyer from fetching its answer again")
			}
			if payload, err := ReadPayment(header); err == nil {
				header = http.Header{}
				SetPayment(header, payload)
				again, err := ReadPayment(header)
				require.NoError(t, err)
				require.Equal(t, payload.Accepted.Scheme, again.Accepted.Scheme)
			}
		}
	})
}
