package exact

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

// The values are those of the example in section 5.2 of the x402 v2 specification.
func TestTheSpecificationsExample(t *testing.T) {
	a, err := decode([]byte(`{
		"signature": "0x2d6a7588d6acca505cbf0d9a4a227e0c52c6c34008c8e8986a1283259764173608a2ce6496642e377d6da8dbbf5836e9bd15092f9ecab05ded3d6293af148b571c",
		"authorization": {
			"from": "0x857b06519E91e3A54538791bDbb0E22373e36b66", "to": "0x209693Bc6afc0C5328bA36FaF03C514EF312287C",
			"value": "10000", "validAfter": "1740672089", "validBefore": "1740672154",
			"nonce": "0xf3746613c2d920b5fdabc0856f2aeb2d4f88ee6037b8cc5d04a71a4462f13480"}}`))
	require.NoError(t, err)
	digest := a.Digest(protocol.SigningDomain{Name: "USDC", Version: "2", Chain: 84532, Contract: common.HexToAddress("0x036CbD53842c5426634e7929541eC2318f3dCF7e")})
	require.Equal(t, "0xf256992871671abcb27ff92885a7afa46218724e5fc0bac35d050115aa1d22e6", digest.Hex())
	signer, err := protocol.Recover(digest, a.signature)
	require.NoError(t, err)
	require.Equal(t, a.From, crypto.PubkeyToAddress(*signer))
}

type fixture struct {
	*chaintest.Chain
	t      *testing.T
	payer  *protocol.Key
	seller *chaintest.Account
	scheme *Payee
}

func newFixture(t *testing.T, confirmations uint64) fixture {
	t.Helper()
	t.Parallel()
	f := fixture{Chain: chaintest.Start(t), t: t, payer: chaintest.Key(t)}
	f.Config.Confirmations = confirmations
	f.Grant(f.payer.Address(), protocol.USDC, false)
	f.seller = f.NewAccount()
	f.Pause()
	f.scheme = NewPayee(payment.Parts{Client: f.seller.Client, Follower: f.seller.Follower, Domain: f.Domain(), Key: f.seller.Key, Sender: f.seller.Sender}, nil)
	return f
}

func (f fixture) authorize(change func(*chain.Authorization)) signedAuthorization {
	a := signedAuthorization{Authorization: chain.Authorization{
		Transfer:    chain.Transfer{From: f.payer.Address(), To: f.seller.Address(), Value: 8000, Nonce: protocol.NewNonce()},
		ValidBefore: f.Now().Add(payment.Life),
	}}
	if change != nil {
		change(&a.Authorization)
	}
	var err error
	a.signature, err = f.payer.Sign(a.Digest(f.scheme.Domain))
	require.NoError(f.t, err)
	return a
}

func (f fixture) reconcile(a signedAuthorization) payment.Settlement {
	tick, err := f.seller.Follower.Refresh(f.t.Context())
	require.NoError(f.t, err)
	settlement, err := f.scheme.Reconcile(f.t.Context(), payment.Entry{Payload: &x402.Payload{Payload: a.encode()}}, tick)
	require.NoError(f.t, err)
	return settlement
}

func TestVerifyFollowsTheTokensRules(t *testing.T) {
	f := newFixture(t, 0)
	verify := func(a signedAuthorization) error { return f.scheme.verify(t.Context(), a) }
	require.NoError(t, verify(f.authorize(nil)))

	require.ErrorIs(t, verify(f.authorize(func(a *chain.Authorization) { a.Value = 2 * protocol.USDC })), x402.InsufficientFunds)
	require.ErrorIs(t, verify(f.authorize(func(a *chain.Authorization) { a.From = f.seller.Address() })), x402.InvalidSignature)
	require.ErrorIs(t, verify(f.authorize(func(a *chain.Authorization) { a.ValidAfter = f.Now() })), x402.NotYetValid)
	require.ErrorIs(t, verify(f.authorize(func(a *chain.Authorization) { a.ValidBefore = f.seller.Follower.Now() + 5 })), x402.BadExpiry)
	require.ErrorIs(t, verify(f.authorize(func(a *chain.Authorization) { a.ValidBefore = f.Now().Add(48 * time.Hour) })), x402.BadExpiry)

	mirrored := f.authorize(nil)
	s := new(big.Int).SetBytes(mirrored.signature[32:64])
	s.Sub(crypto.S256().Params().N, s).FillBytes(mirrored.signature[32:64])
	mirrored.signature[64] = 27 + 28 - mirrored.signature[64]
	require.ErrorIs(t, verify(mirrored), x402.InvalidSignature)

	used := f.authorize(nil)
	f.Mine(f.Config.Contracts.Settle(used.Authorization, used.signature))
	require.ErrorIs(t, verify(used), x402.NonceUsed)

	usdc := contracts.NewUSDC()
	f.Mine(chain.Call{To: f.Config.Contracts.USDC, Data: usdc.PackBlacklist(protocol.Address{9})})
	require.ErrorIs(t, verify(f.authorize(func(a *chain.Authorization) { a.To = protocol.Address{9} })), x402.SimulationFailed)
	f.Mine(chain.Call{To: f.Config.Contracts.USDC, Data: usdc.PackPause()})
	require.ErrorIs(t, verify(f.authorize(nil)), x402.SimulationFailed)
}

func TestOnlyTheMatchingTransferIsAPayment(t *testing.T) {
	f := newFixture(t, 0)
	on, unpaid := f.Config.Contracts, payment.Settlement{State: payment.Unpaid, Final: true}

	honest := f.authorize(nil)
	require.Equal(t, payment.Unknown, f.reconcile(honest).State)
	tx := f.Mine(on.Settle(honest.Authorization, honest.signature))
	require.Equal(t, payment.Settlement{State: payment.Paid, Transaction: tx, Final: true}, f.reconcile(honest), "whoever sent it")

	for _, change := range []func(*chain.Authorization){
		func(a *chain.Authorization) { a.Value = 1 },
		func(a *chain.Authorization) { a.To = a.From },
	} {
		shown := f.authorize(nil)
		swapped := f.authorize(func(a *chain.Authorization) { a.Nonce = shown.Nonce; change(a) })
		f.Mine(on.Settle(swapped.Authorization, swapped.signature))
		require.Equal(t, unpaid, f.reconcile(shown), "its nonce went on another transfer")
	}

	canceled := f.authorize(nil)
	cancelType := protocol.HashText("CancelAuthorization(address authorizer,bytes32 nonce)")
	signature, err := f.payer.Sign(f.scheme.Domain.Digest(cancelType, protocol.AddressWord(canceled.From), canceled.Nonce))
	require.NoError(t, err)
	f.Mine(chain.Call{To: on.USDC, Data: contracts.NewUSDC().PackCancelAuthorization0(canceled.From, canceled.Nonce, signature)})
	require.Equal(t, unpaid, f.reconcile(canceled))
}

func TestNothingIsFinalBeforeItIsConfirmed(t *testing.T) {
	f := newFixture(t, 2)
	a := f.authorize(nil)
	tx := f.Mine(f.Config.Contracts.Settle(a.Authorization, a.signature))
	require.Equal(t, payment.Settlement{State: payment.Paid, Transaction: tx}, f.reconcile(a))

	require.NoError(t, f.Rewind(1))
	require.NoError(t, f.SealAt(t.Context(), a.ValidBefore))
	require.Equal(t, payment.Unknown, f.reconcile(a).State, "another reorg could still settle it")
	f.Advance(0)
	f.Advance(0)
	require.Equal(t, payment.Settlement{State: payment.Unpaid, Final: true}, f.reconcile(a))
}
