package chain_test

import (
	"bytes"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/protocol"
)

// The values are those that x402's own TypeScript package computes.
func TestAChannelsIDAndVoucherAreTheStandards(t *testing.T) {
	filled := func(b byte) protocol.Address { return protocol.Address(bytes.Repeat([]byte{b}, common.AddressLength)) }
	baseSepolia := chain.Config{ID: 84532}
	id := baseSepolia.ChannelID(chain.Channel{
		Payer: filled(0x11), PayerAuthorizer: filled(0x22), Receiver: filled(0x33), ReceiverAuthorizer: filled(0x44),
		Token: common.HexToAddress("0x036CbD53842c5426634e7929541eC2318f3dCF7e"), WithdrawDelay: 900,
	})
	require.Equal(t, "0x28ecd6b0f1d1f5dd654c433c88af8695cc22a2350c478fb87045e08badb9c393", id.Hex())
	require.Equal(t, "0xf9036bdf45dee593320ebbfcb54ce7e3850ab49145e09f5e491db9763b24552d", baseSepolia.VoucherDigest(id, 1000).Hex())
}

func TestTheChannelStandInRefusesWhatTheRealOneDoes(t *testing.T) {
	t.Parallel()
	c := chaintest.Start(t)
	payer, seller := c.NewAccount(), c.NewAccount()
	c.Grant(payer.Address(), 100, false)
	on := c.Config
	terms := chain.Channel{
		Payer: payer.Address(), PayerAuthorizer: payer.Address(), Receiver: seller.Address(), ReceiverAuthorizer: seller.Address(),
		Token: on.Contracts.USDC, WithdrawDelay: protocol.SecondsOf(chain.MinWithdrawDelay),
	}
	sign := func(a *chaintest.Account, digest common.Hash) []byte {
		signature, err := a.Sign(digest)
		require.NoError(t, err)
		return signature
	}
	deposit := func(into, signedFor chain.Channel) chain.Call {
		d := chain.Deposit{Amount: 100, ValidBefore: c.Now() + 60}
		return on.Deposit(into, d, sign(payer, d.Authorization(payer.Address(), on.ChannelID(signedFor)).ReceiveDigest(c.Domain())))
	}
	claim := func(signer *chaintest.Account, total, voucher protocol.Money) chain.Call {
		return on.Claim(terms, total, voucher, sign(signer, on.VoucherDigest(on.ChannelID(terms), voucher)))
	}
	refund := func(signer *chaintest.Account, nonce uint64) chain.Call {
		call, err := on.Refund(signer.Key, terms, 10, nonce)
		require.NoError(t, err)
		return call
	}
	refused := func(reason string, sender *chaintest.Account, call chain.Call) {
		t.Helper()
		require.ErrorContains(t, sender.Sender.Simulate(t.Context(), call), reason)
	}
	hasty, other := terms, terms
	hasty.WithdrawDelay, other.Salt = 899, common.Hash{1}
	refused("WithdrawDelayOutOfRange", seller, deposit(hasty, hasty))
	refused("invalid signature", seller, deposit(other, terms))
	seller.Do(deposit(terms, terms))

	refused("NotAuthorizedToClaim", payer, claim(payer, 30, 30))
	refused("InvalidSignature", seller, claim(seller, 30, 30))
	refused("ClaimExceedsCeiling", seller, claim(payer, 31, 30))
	refused("ClaimExceedsBalance", seller, claim(payer, 101, 101))
	refused("InvalidSignature", payer, refund(payer, 0))
	seller.Do(claim(payer, 30, 30), refund(seller, 0))
	refused("InvalidRefundNonce", seller, refund(seller, 0))

	refused("WithdrawAmountExceedsAvailable", payer, on.StartWithdrawal(terms, 61))
	payer.Do(on.StartWithdrawal(terms, 60))
	refused("WithdrawalAlreadyPending", payer, on.StartWithdrawal(terms, 1))
	refused("WithdrawDelayNotElapsed", payer, on.FinishWithdrawal(terms))
	seller.Do(claim(payer, 50, 50))
	c.Advance(chain.MinWithdrawDelay)
	payer.Do(on.FinishWithdrawal(terms), on.PayOut(seller.Address()))
	require.Equal(t, []protocol.Money{50, 50, 0}, []protocol.Money{c.Balance(payer.Address()), c.Balance(seller.Address()), c.Balance(chain.BatchSettlement)})
}
