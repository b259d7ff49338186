package protocol_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	ethmath "github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/protocol"
)

var network = protocol.Network{Chain: 7, Contract: protocol.Address{0xAB}}

func signedForecast(t testing.TB) protocol.Signed[protocol.Forecast] {
	t.Helper()
	key, err := protocol.NewKey()
	require.NoError(t, err)
	forecast, err := protocol.Sign(protocol.Signer{Key: key, Network: network}, protocol.Forecast{
		Estimate: protocol.NewEstimate(protocol.IDOf([]byte("q")), protocol.Probabilities{6200, 3800}),
		Reason:   "form <b>& goals</b> é",
	})
	require.NoError(t, err)
	return forecast
}

func TestRecordRoundTrip(t *testing.T) {
	forecast := signedForecast(t)
	verified, err := protocol.Verify[protocol.Forecast](network, forecast.Bytes())
	require.NoError(t, err)
	require.Equal(t, forecast.ID(), verified.ID())
	require.Equal(t, forecast.Body(), verified.Body())

	embedded, err := json.MarshalIndent([]protocol.Signed[protocol.Forecast]{forecast}, "", "  ")
	require.NoError(t, err)
	var list []protocol.Signed[protocol.Forecast]
	require.NoError(t, json.Unmarshal(embedded, &list))
	require.Equal(t, forecast.Bytes(), list[0].Bytes())
}

func TestAnyChangedCharacterMakesARecordFalse(t *testing.T) {
	original := signedForecast(t).Bytes()
	for i := range original {
		for _, flip := range []byte{0x01, 0x20} { // a neighbour, and the other letter case
			changed := slices.Clone(original)
			changed[i] ^= flip
			_, err := protocol.Verify[protocol.Forecast](network, changed)
			require.True(t, errors.Is(err, protocol.ErrForged) || errors.Is(err, protocol.ErrMalformed), "byte %d: %v", i, err)
		}
	}
}

func TestVerifyRefuses(t *testing.T) {
	data := signedForecast(t).Bytes()
	_, err := protocol.Verify[protocol.Forecast](protocol.Network{Chain: 8, Contract: network.Contract}, data)
	require.ErrorIs(t, err, protocol.ErrOtherNetwork)
	_, err = protocol.Verify[protocol.Evidence](network, data)
	require.ErrorContains(t, err, `its kind is "forecast"`)
	_, err = protocol.Verify[protocol.Forecast](network, bytes.Replace(data, []byte(`"body"`), []byte(`"b":1,"body"`), 1))
	require.ErrorContains(t, err, "unknown or missing field")
	_, err = protocol.Verify[protocol.Forecast](network, make([]byte, protocol.MaxRecordSize+1))
	require.ErrorContains(t, err, "larger than the limit")
}

func TestRecoverRefusesTheMirroredSignature(t *testing.T) {
	key, err := protocol.NewKey()
	require.NoError(t, err)
	signature, err := key.Sign(common.Hash{1})
	require.NoError(t, err)
	s := new(big.Int).SetBytes(signature[32:64])
	s.Sub(crypto.S256().Params().N, s).FillBytes(signature[32:64])
	signature[64] = 27 + 28 - signature[64]
	_, err = protocol.Recover(common.Hash{1}, signature)
	require.ErrorContains(t, err, "canonical")
}

// This follows docs/protocol.md with go-ethereum's EIP-712 code, not ours.
func TestSignatureIsStandardEIP712(t *testing.T) {
	forecast := signedForecast(t)
	unsigned, rest, _ := bytes.Cut(forecast.Bytes(), []byte(`,"signature":"`))
	digest := protocol.IDOf(append(slices.Clone(unsigned), '}'))
	hash, _, err := apitypes.TypedDataAndHash(apitypes.TypedData{
		Types: apitypes.Types{
			"EIP712Domain": {{Name: "name", Type: "string"}, {Name: "version", Type: "string"}, {Name: "chainId", Type: "uint256"}, {Name: "verifyingContract", Type: "address"}},
			"Record":       {{Name: "kind", Type: "string"}, {Name: "digest", Type: "bytes32"}},
		},
		PrimaryType: "Record",
		Domain:      apitypes.TypedDataDomain{Name: "Credence", Version: "1", ChainId: ethmath.NewHexOrDecimal256(7), VerifyingContract: network.Contract.Hex()},
		Message:     apitypes.TypedDataMessage{"kind": "forecast", "digest": digest[:]},
	})
	require.NoError(t, err)
	signer, err := protocol.Recover(common.Hash(hash), hexutil.MustDecode(strings.TrimSuffix(string(rest), `"}`)))
	require.NoError(t, err)
	require.Equal(t, forecast.Author(), crypto.PubkeyToAddress(*signer))
}

func TestIDIsTheRawCID(t *testing.T) {
	const emptyBlock = "bafkreihdwdcefgh4dqkjv67uzcmw7ojee6xedzdetojuzjevtenxquvyku"
	require.Equal(t, emptyBlock, protocol.IDOf(nil).String())
	id, err := protocol.ParseID(emptyBlock)
	require.NoError(t, err)
	require.Equal(t, protocol.IDOf(nil), id)
	_, err = protocol.ParseID("QmUNLLsPACCz1vLxQVkXqqLX5R1X345qqfHbsf67hvA3Nn")
	require.ErrorContains(t, err, "names no record")
}

func TestMoney(t *testing.T) {
	for text, want := range map[string]protocol.Money{"0.008": 8000, "5 USDC": 5_000_000, ".5": 500_000, "0.0000010": 1, "0": 0, "10.": 10_000_000} {
		got, err := protocol.ParseUSDC(text)
		require.NoError(t, err, text)
		require.Equal(t, want, got, text)
	}
	for _, text := range []string{"", ".", "-1", "1e3", "0,5", "0.0000001", "99999999999999999999", "1000000001"} {
		_, err := protocol.ParseUSDC(text)
		require.Error(t, err, text)
	}
	require.Equal(t, "0.008 USDC", protocol.Money(8000).String())
	require.Equal(t, "100 USDC", (100 * protocol.USDC).String())
	require.Equal(t, "0 USDC", protocol.Money(0).String())
	data, err := json.Marshal(protocol.Money(8000))
	require.NoError(t, err)
	require.JSONEq(t, `"8000"`, string(data))
	require.Error(t, json.Unmarshal([]byte(`"-1"`), new(protocol.Money)))
}

func TestBrier(t *testing.T) {
	require.Equal(t, "0.500", protocol.Even(2).Brier(1).String())
	require.Zero(t, protocol.Probabilities{0, 10_000, 0}.Brier(2))
	require.Equal(t, protocol.WorstScore, protocol.Probabilities{0, 10_000, 0}.Brier(3))
	require.Equal(t, protocol.Score(38_000_000), protocol.Probabilities{5000, 3000, 2000}.Brier(1))
}

func TestApportion(t *testing.T) {
	for n := protocol.MinOutcomes; n <= protocol.MaxOutcomes; n++ {
		p, err := protocol.Apportion(slices.Repeat([]float64{0.3}, n))
		require.NoError(t, err)
		require.Equal(t, protocol.Even(n), p)
	}
	p, err := protocol.Apportion([]float64{0.7184, 0.1814, 0.1002})
	require.NoError(t, err)
	require.Equal(t, protocol.Probabilities{7184, 1814, 1002}, p)
	for _, bad := range [][]float64{nil, {1}, {0, 0}, {-1, 2}, {math.NaN(), 1}, {math.Inf(1), 1}} {
		_, err := protocol.Apportion(bad)
		require.Error(t, err, bad)
	}
}

func TestQuestionRules(t *testing.T) {
	for want, spoil := range map[string]func(*protocol.Question){
		"control character": func(q *protocol.Question) { q.Text = "clear \x1b[2J" },
		"1 outcomes":        func(q *protocol.Question) { q.Outcomes = q.Outcomes[:1] },
		"after the close":   func(q *protocol.Question) { q.Deadline = q.Closes },
		"distinct":          func(q *protocol.Question) { q.Sentinels = []protocol.Address{{1}, {1}} },
		"not a domain":      func(q *protocol.Question) { q.Domain = "Football EPL" },
	} {
		q := protocol.Question{Text: "Rain?", Outcomes: []string{"yes", "no"}, Domain: "weather", Closes: 10, Deadline: 20, Sentinels: []protocol.Address{{1}}}
		require.NoError(t, q.Validate())
		spoil(&q)
		require.ErrorContains(t, q.Validate(), want)
	}
}

func TestOfferCoversSubdomainsOnly(t *testing.T) {
	offer := protocol.Offer{Domains: []protocol.Domain{"football"}, Prices: map[protocol.Service]protocol.Money{protocol.EvidenceService: 1}}
	require.True(t, offer.Sells(protocol.EvidenceService, "football/epl"))
	require.False(t, offer.Sells(protocol.EvidenceService, "footballers"))
	require.False(t, offer.Sells(protocol.OpinionService, "football"))
}
