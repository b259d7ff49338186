package review

import (
	"encoding/json"
	"log/slog"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/protocol"
)

// Whatever a sentinel reads, it can give a verdict on that its buyer accepts.
func FuzzSubmissions(f *testing.F) {
	signer := protocol.Signer{Key: chaintest.Key(f), Network: protocol.Network{Chain: 1}}
	question, err := protocol.Sign(signer, protocol.Question{Text: "Will the ferry run?", Outcomes: source.YesNo, Domain: "general", Closes: now + 60, Deadline: now + 9999, AdHoc: true})
	require.NoError(f, err)
	f.Add([]byte(sound))
	f.Add([]byte(`{"argument":{"why":"w","probabilities":[7000,3000],"worked":[7000,3000],"evidence":[{"source":"s","claim":"c","confidence":8000}],"thesis":[{"claim":"c","cites":[1]}]},
		"trade":{"outcome":1,"price":6000,"size":"1000000","bankroll":"100000000"}}`))
	f.Add([]byte(`{"trace":{"kind":"trace"},"forecast":{}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var s protocol.Submission
		if p, err := ReadPrism(data); err == nil {
			if s.Argument, s.Trade = &p.Argument, p.Trade; s.Trade != nil {
				s.Trade.Bankroll = 100 * protocol.USDC
			}
		} else if json.Unmarshal(data, &s) != nil {
			return
		}
		s.Query = protocol.Query{Question: question.ID(), Record: question.Bytes()}
		request, _ := json.Marshal(s) // Read refuses an empty one
		c, err := Read(signer.Network, request)
		if err != nil {
			return
		}
		examiner := Examiner{Log: slog.New(slog.DiscardHandler)}
		reasoning, err := examiner.Admit(c, signer.Address())
		if err != nil {
			return
		}
		reasoning, err = examiner.Examine(t.Context(), c, reasoning, facts)
		require.NoError(t, err)
		made, err := protocol.SignReview(signer, protocol.Verdict{Issued: now}, reasoning)
		require.NoError(t, err)
		_, err = protocol.ReadReview(signer.Network, made.Bytes())
		require.NoError(t, err)
	})
}
