package exact

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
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
