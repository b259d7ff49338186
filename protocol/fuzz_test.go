package protocol_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/protocol"
)

func FuzzVerify(f *testing.F) {
	f.Add(signedForecast(f).Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		if record, err := protocol.Verify[protocol.Forecast](network, data); err == nil {
			require.Equal(t, protocol.IDOf(data), record.ID())
			require.NoError(t, record.Body().Validate())
		}
	})
}

// signable reports whether a body is one of a kind. If so, every node must read it as its author wrote it.
func signable[T protocol.Body](t *testing.T, signer protocol.Signer, data []byte) bool {
	var body T
	if json.Unmarshal(data, &body) != nil {
		return false
	}
	signed, err := protocol.Sign(signer, body)
	if err != nil {
		return false
	}
	read, err := protocol.Verify[T](network, signed.Bytes())
	require.NoError(t, err)
	again, err := protocol.Sign(signer, read.Body())
	require.NoError(t, err)
	require.Equal(t, signed.ID(), again.ID())
	return true
}

// A hostile peer has a key, so its signature stops nothing.
func FuzzSignedBodies(f *testing.F) {
	key, err := protocol.NewKey()
	require.NoError(f, err)
	signer := protocol.Signer{Key: key, Network: network}
	kinds := []func(*testing.T, protocol.Signer, []byte) bool{
		signable[protocol.Question], signable[protocol.Offer], signable[protocol.Evidence], signable[protocol.Forecast], signable[protocol.Receipt],
		signable[protocol.RawTrace], signable[protocol.Verdict], signable[protocol.Report], signable[protocol.Promise], signable[protocol.Delivery],
	}
	fill := strings.NewReplacer(
		"<id>", `"`+protocol.IDOf(nil).String()+`"`, "<hash>", `"0x`+strings.Repeat("ab", 32)+`"`, "<address>", `"0x`+strings.Repeat("cd", 20)+`"`,
		"<now>", `"2027-01-15T08:00:00Z"`, "<soon>", `"2027-01-15T08:30:00Z"`)
	for kind, seed := range []string{
		`{"text":"Up?","outcomes":["yes","no"],"domain":"a/b","subject":{"k":"v"},"closes":<now>,"deadline":<soon>,"sentinels":[<address>]}`,
		`{"name":"n","role":"pundit","domains":["a"],"prices":{"opinion":"8000"},"stake":"1","pay_to":<address>,"addrs":["/ip4/127.0.0.1/tcp/1"],"issued":<now>,"expires":<soon>}`,
		`{"question":<id>,"probabilities":[1,9999],"nonce":<hash>,"source":"s","claim":"c","observed":<now>,"fetched":[{"from":"f","time":<now>,"hash":<id>}]}`,
		`{"question":<id>,"probabilities":[5000,5000],"nonce":<hash>,"reason":"r","trace":<id>}`,
		`{"buyer":<address>,"service":"opinion","request":<id>,"answer":<id>,"amount":"1","pay_to":<address>,"scheme":"exact","payment":<hash>}`,
		`{"question":<id>,"probabilities":[5000,5000],"made":<now>,"evidence":[{"a":1}],"method":"m","thesis":[{"claim":"c","cites":[<id>]}],"nonce":<hash>}`,
		`{"score":75,"label":"PASS","gate":"ALLOW_PAPER","sound":true,"reasoning":<id>,"issued":<now>}`,
		`{"topic":"t","mode":"risk","calls":[{"kind":"tool","source":"s","input":"i","input_hash":<id>,"output":"o","output_hash":<id>,"status":"ok"}],"evidence":<id>,` +
			`"risk":1,"alpha":2,"verdict":"OBSERVE","reasons":[{"claim":"c","cites":[1]}],"model":"m","issued":<now>,"nonce":<hash>}`,
		`{"client":<address>,"questions":[<hash>],"brier":5,"fee":"1","bond":"1","bond_by":<now>,"deliver_by":<soon>,"nonce":<hash>}`,
		`{"promise":<id>,"route":{"legs":[{"domain":"a","providers":[<address>]}],"salt":<hash>},"answers":[{"provider":<address>,"record":<id>,"probabilities":[1,9999]}]}`,
	} {
		f.Add(uint8(kind), []byte(fill.Replace(seed)))
	}
	f.Fuzz(func(t *testing.T, kind uint8, data []byte) { kinds[int(kind)%len(kinds)](t, signer, data) })
}

func readsBack[T comparable](t *testing.T, text string, parse func(string) (T, error), write func(T) string) {
	if value, err := parse(text); err == nil {
		again, err := parse(write(value))
		require.NoError(t, err)
		require.Equal(t, value, again)
	}
}

func FuzzTypedValues(f *testing.F) {
	for _, seed := range []string{"0.008", "8000", "104250.5", protocol.IDOf(nil).String(), protocol.Address{0xAB}.Hex()} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		readsBack(t, text, protocol.ParseUSDC, protocol.Money.Decimal)
		readsBack(t, text, protocol.ParseMicro, protocol.Money.Micro)
		readsBack(t, text, protocol.ParseLevel, protocol.Level.String)
		readsBack(t, text, protocol.ParseID, protocol.ID.String)
		readsBack(t, text, protocol.ParseAddress, protocol.Address.Hex)
	})
}
