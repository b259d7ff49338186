package protocol

import (
	"encoding/json"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/gowebpki/jcs"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// Every field is drawn, so one that is added to Receipt and not to its writer fails here.
func TestAReceiptsBytesAreThoseOfAnotherRFC8785Implementation(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := envelope[Receipt]{
			Author: rapid.Make[Address]().Draw(t, "author"), Body: rapid.Make[Receipt]().Draw(t, "body"), Kind: KindReceipt,
			Network: Network{ChainID(rapid.Uint64Max(1<<53-1).Draw(t, "chain")), rapid.Make[Address]().Draw(t, "contract")},
		}
		if rapid.Bool().Draw(t, "bare") {
			e.Body.Voucher, e.Body.Salt, e.Body.Transaction = Voucher{}, common.Hash{}, common.Hash{}
		}
		data, err := json.Marshal(e)
		require.NoError(t, err)
		want, err := jcs.Transform(data)
		require.NoError(t, err)
		generic, err := Canonical(data)
		require.NoError(t, err)
		require.Equal(t, string(want), string(generic))
		require.Equal(t, string(want), string(canonicalReceipt(&e)))
	})
}

func TestExpectTakesOnlyTheVeryRecord(t *testing.T) {
	key, err := NewKey()
	require.NoError(t, err)
	signer, body := Signer{key, Network{Chain: 1}}, Receipt{Service: OpinionService, Scheme: Exact, Amount: 1}
	signed, err := Sign(signer, body)
	require.NoError(t, err)
	got, err := Expect(signer.Network, key.Address(), body, signed.Bytes())
	require.NoError(t, err)
	require.Equal(t, signed.ID(), got.ID())

	for _, data := range [][]byte{nil, []byte("{}"), signed.Bytes()[1:], append(signed.Bytes(), ' ')} {
		_, err = Expect(signer.Network, key.Address(), body, data)
		require.Error(t, err)
	}
	body.Amount++
	_, err = Expect(signer.Network, key.Address(), body, signed.Bytes())
	require.Error(t, err)
}
