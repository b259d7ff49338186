package exact

import (
	"bytes"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

func FuzzPayloads(f *testing.F) {
	f.Add([]byte(signedAuthorization{
		Authorization: chain.Authorization{Transfer: chain.Transfer{From: protocol.Address{1}, Value: 8000}, ValidBefore: 60}, signature: make([]byte, 65),
	}.encode()))
	f.Fuzz(func(t *testing.T, data []byte) {
		if a, err := decode(data); err == nil {
			again, err := decode(a.encode())
			require.NoError(t, err)
			require.Equal(t, a, again)
			require.NotEmpty(t, chain.Contracts{}.Settle(a.Authorization, a.signature).Data)
		}
	})
}

type replying []byte

func (r replying) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(r))}, nil
}

func FuzzFacilitators(f *testing.F) {
	f.Add([]byte(`{"isValid":true}`))
	f.Add([]byte(`{"isValid":false,"invalidReason":"no\u001b[2J"}`))
	f.Add([]byte(`{"kinds":[{"x402Version":2,"scheme":"exact","network":"eip155:1"}]}`))
	f.Fuzz(func(t *testing.T, reply []byte) {
		facilitator := NewFacilitator(&url.URL{Scheme: "http", Host: "canned.invalid"}, replying(reply))
		verified := facilitator.verify(t.Context(), x402.Payload{})
		require.Equal(t, verified, facilitator.Trouble())
		require.True(t, verified != nil || bytes.Contains(reply, []byte("true")))
		for _, err := range []error{verified, facilitator.Check(t.Context(), 1)} {
			if err != nil {
				require.ErrorIs(t, err, ErrFacilitator)
				require.NotErrorAs(t, err, new(x402.Code), "its word must not pass for the buyer's fault")
				require.Equal(t, protocol.Line(err.Error(), 250), strings.Join(strings.Fields(err.Error()), " "))
			}
		}
	})
}
