package agents

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// emptyBoard follows no question.
type emptyBoard struct{ Board }

func (emptyBoard) Question(protocol.ID) (Question, bool) { return Question{}, false }
func (emptyBoard) Network() protocol.Network             { return protocol.Network{Chain: 1} }
func (emptyBoard) Now() protocol.Time                    { return 1000 }

func FuzzQueries(f *testing.F) {
	var board emptyBoard
	signer := protocol.Signer{Key: chaintest.Key(f), Network: board.Network()}
	for _, closes := range []protocol.Time{board.Now(), board.Now().Add(AdHocLife)} {
		question, err := protocol.Sign(signer, protocol.Question{Text: "Rain?", Outcomes: []string{"yes", "no"}, Domain: "a", Closes: closes, Deadline: closes + 1, AdHoc: true})
		require.NoError(f, err)
		f.Add(fmt.Appendf(nil, `{"question":%q,"record":%s}`, question.ID(), question.Bytes()))
	}
	f.Add([]byte(`{"record":null}`))
	f.Fuzz(func(t *testing.T, request []byte) {
		question, err := Asked(board, request)
		if err != nil {
			require.ErrorAs(t, err, new(payment.Refusal))
			return
		}
		_, err = protocol.Verify[protocol.Question](board.Network(), question.Bytes())
		require.NoError(t, err)
		require.True(t, question.Body().AdHoc && question.Body().Closes > board.Now())
	})
}
