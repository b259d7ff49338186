package protocol_test

import (
	"bytes"
	"encoding/json"
	"fmt"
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

func FuzzProbabilities(f *testing.F) {
	f.Add(0.6, 0.39, 0.0)
	f.Add(33.3, 33.3, 33.3)
	f.Add(1e300, -1e300, 1.0)
	f.Fuzz(func(t *testing.T, a, b, c float64) {
		if p, err := protocol.ParseProbabilities([]float64{a, b, c}, 3); err == nil {
			require.NoError(t, p.Validate())
			require.InDeltaSlice(t, []float64{a / (a + b + c), b / (a + b + c), c / (a + b + c)}, p.Fractions(), 1.001e-4)
			require.Equal(t, p, protocol.Unpack(p.Word(), len(p)))
		}
	})
}

// A note comes from the chain, where anyone can write one.
func FuzzNotes(f *testing.F) {
	key, err := protocol.NewKey()
	require.NoError(f, err)
	opening := protocol.OpeningOf(signedForecast(f))
	opening.Author = key.Address()
	note := key.Note(opening)
	f.Add([]byte{}, uint8(len(note)))
	f.Add([]byte{0, 1}, uint8(len(note)))
	f.Add([]byte{}, uint8(5))
	f.Fuzz(func(t *testing.T, flips []byte, length uint8) {
		changed := make([]byte, length)
		copy(changed, note)
		for i := range min(len(flips), len(changed)) {
			changed[i] ^= flips[i]
		}
		read, err := key.ReadNote(changed, opening.Question, len(opening.Probabilities))
		if !bytes.Equal(changed, note) {
			require.ErrorIs(t, err, protocol.ErrForeignNote)
			return
		}
		require.NoError(t, err)
		require.Equal(t, opening, read)
	})
}

// A hostile sentinel signs a verdict that fits whatever reasoning it sends.
func FuzzReviews(f *testing.F) {
	key, err := protocol.NewKey()
	require.NoError(f, err)
	signer := protocol.Signer{Key: key, Network: network}
	made, err := protocol.SignReview(signer, protocol.Verdict{Issued: 1}, protocol.Reasoning{
		Round: 1, Model: "m", Independent: protocol.Even(2),
		Issues: []protocol.Issue{{Type: protocol.IssueTypes[0], Severity: protocol.Severities[0], Status: protocol.Answered, Text: "t", Reply: "r"}},
	})
	require.NoError(f, err)
	f.Add(made.Document())
	f.Add(bytes.Replace(made.Document(), []byte("[5000,5000]"), []byte("[5000,5000,65535]"), 1))
	f.Fuzz(func(t *testing.T, document []byte) {
		var said protocol.Reasoning
		if json.Unmarshal(document, &said) != nil {
			return
		}
		verdict, err := protocol.Sign(signer, protocol.Verdict{Ruling: protocol.RulingOf(said.Issues, said.Model != ""), Reasoning: protocol.IDOf(document), Issued: 1})
		require.NoError(t, err)
		review, err := protocol.ReadReview(network, fmt.Appendf(nil, `{"verdict":%s,"reasoning":%s}`, verdict.Bytes(), document))
		if err != nil {
			return
		}
		require.Equal(t, document, review.Document())
		r := review.Reasoning()
		if r.Independent != nil {
			require.NoError(t, r.Independent.Validate())
		}
		for _, issue := range r.Issues {
			shown := r.Model + string(issue.Rule) + issue.Text + issue.Reply
			require.Equal(t, protocol.Plain(shown), shown)
		}
	})
}
