package chain

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/protocol"
)

func FuzzReverts(f *testing.F) {
	f.Add(slices.Concat(crypto.Keccak256([]byte("Error(string)"))[:4], common.Hash{31: 32}.Bytes(), common.Hash{31: 2}.Bytes(), common.Hash{'n', 0}.Bytes()))
	f.Add(slices.Concat(crypto.Keccak256([]byte("Panic(uint256)"))[:4], common.Hash{31: 0x11}.Bytes()))
	f.Add([]byte{1})
	f.Fuzz(func(t *testing.T, data []byte) {
		const longestOfOurs = 100
		reason := revertOf(data).Reason
		require.LessOrEqual(t, len(reason), max(len(data), longestOfOurs))
		require.Equal(t, protocol.Plain(reason), reason)
	})
}

func FuzzUnserved(f *testing.F) {
	for _, seed := range []string{`{"result":"0x1"}`, `{"error":{"code":-32005,"message":"a\u001b[2J"}}`, `{"error":{"code":-32016}}`, `<html>`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, reply []byte) {
		err := unserved(reply)
		if err == nil {
			require.True(t, json.Valid(reply))
			return
		}
		require.Equal(t, protocol.Plain(err.Error()), err.Error())
		require.Less(t, len(err.Error()), 2100, "200 characters, each of which may be escaped")
	})
}
