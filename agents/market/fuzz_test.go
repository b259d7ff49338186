package market

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/protocol"
)

func FuzzWebAnswers(f *testing.F) {
	question, err := protocol.Sign(protocol.Signer{Key: chaintest.Key(f), Network: protocol.Network{Chain: 1}},
		protocol.Question{Text: "Rain?", Outcomes: source.YesNo, Domain: "general", Closes: 1, Deadline: 2, AdHoc: true})
	require.NoError(f, err)
	for _, seed := range []string{`{"probabilities":[0.6,0.41]}`, `{"probabilities":[150,-50]}`, `{"body":{"question":"<id>","probabilities":[1,9999]}}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := readWebAnswer(question, []byte(strings.ReplaceAll(text, "<id>", question.ID().String())))
		sourcetest.RequireSound(t, len(source.YesNo), source.Reading{Probabilities: p}, err)
	})
}
