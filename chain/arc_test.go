package chain_test

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/chain/devchain"
	"github.com/credence/credence/protocol"
)

func onArc(t *testing.T, usdc protocol.Money) (*chaintest.Chain, *chaintest.Account) {
	t.Parallel()
	c, key := chaintest.StartArc(t), chaintest.Key(t)
	c.Grant(key.Address(), usdc, false)
	return c, c.Connect(c.Config, key, chaintest.Store(t))
}

func paymentBy(c *chaintest.Chain, a *chaintest.Account, amount protocol.Money) chain.Authorization {
	transfer := chain.Transfer{From: a.Address(), To: protocol.Address{7, 7}, Value: amount, Nonce: protocol.NewNonce()}
	return chain.Authorization{Transfer: transfer, ValidBefore: c.Now().Add(time.Minute)}
}

func settling(t *testing.T, c *chaintest.Chain, a *chaintest.Account, payment chain.Authorization) chain.Call {
	signature, err := a.Sign(payment.Digest(c.Domain()))
	require.NoError(t, err)
	return c.Config.Contracts.Settle(payment, signature)
}

func TestOnArcGasComesOutOfTheUSDCAndAPaymentIsLoggedTwice(t *testing.T) {
	c, a := onArc(t, protocol.USDC)
	payment := paymentBy(c, a, 8000)
	a.Do(settling(t, c, a, payment))
	spending, err := a.Client.FindSpending(t.Context(), payment.Transfer, 0, c.Head().Number)
	require.NoError(t, err)
	require.True(t, spending.Paid)

	raw, err := ethclient.DialContext(t.Context(), c.Config.RPC)
	require.NoError(t, err)
	defer raw.Close()
	receipt, err := raw.TransactionReceipt(t.Context(), spending.Transaction)
	require.NoError(t, err)
	logged := map[protocol.Address]int64{}
	for _, log := range receipt.Logs {
		logged[log.Address] += new(big.Int).SetBytes(log.Data).Int64()
	}
	require.Equal(t, map[protocol.Address]int64{chain.ArcUSDC: 8000, devchain.ArcLogs: 8000e12}, logged)

	costs, err := chain.NewGasBook(a.DB, a.Follower).Costs()
	require.NoError(t, err)
	require.Positive(t, costs.Spent)
	require.Equal(t, protocol.USDC-8000-costs.Spent, c.Balance(a.Address()))
	coin, err := a.Client.GasBalance(t.Context(), a.Address())
	require.NoError(t, err)
	require.InDelta(t, int64(c.Balance(a.Address())), int64(coin.Worth(protocol.USDC)), 1)

	// The stand-in loses a bid under the floor, so the transaction above was not one.
	cheap := &types.DynamicFeeTx{ChainID: big.NewInt(int64(c.Config.ID)), Nonce: 1, To: &common.Address{}, Gas: params.TxGas, GasFeeCap: big.NewInt(19 * params.GWei), GasTipCap: big.NewInt(params.GWei)}
	require.NoError(t, raw.SendTransaction(t.Context(), types.MustSignNewTx(a.Private(), types.LatestSignerForChainID(cheap.ChainID), cheap)))
	c.Advance(0)
	nonce, err := raw.NonceAt(t.Context(), a.Address(), nil)
	require.NoError(t, err)
	require.EqualValues(t, 1, nonce)

	c.Mine(chain.Call{To: chain.ArcUSDC, Data: contracts.NewUSDC().PackBlacklist(payment.To)})
	require.ErrorContains(t, a.Sender.Simulate(t.Context(), settling(t, c, a, paymentBy(c, a, 1))), "Blocked address")
}

func TestOnArcNeitherPaymentsNorStakesTakeTheGasForOpeningASeal(t *testing.T) {
	c, a := onArc(t, protocol.USDC)
	question := a.Question(2)
	a.Do(c.Config.Contracts.Register(question))
	require.NoError(t, a.DB.Write(chain.NewGasBook(a.DB, a.Follower).SetAside(chain.SealRef{}, chain.OpeningGas)))
	balance, kept, err := a.Sender.Funds(t.Context())
	require.NoError(t, err)
	require.Equal(t, protocol.Money(20_000), kept, "400,000 gas at twice the floor, and the tip")

	staked, err := a.Sender.StakedSeal(t.Context(), protocol.KeyOfQuestion(question), question.Body().Closes, protocol.OpeningOf(a.Forecast(question, 5000, 5000)), balance-kept)
	require.NoError(t, err)
	require.ErrorIs(t, a.Sender.Simulate(t.Context(), staked), chain.ErrNoGas)
	require.ErrorIs(t, a.Sender.Earmark(t.Context(), paymentBy(c, a, balance-kept+1)), chain.ErrNoFunds)

	all := paymentBy(c, a, balance-kept)
	require.NoError(t, a.Sender.Earmark(t.Context(), all))
	require.ErrorContains(t, a.Sender.Earmark(t.Context(), paymentBy(c, a, 1)), "is kept for gas and for payments under way")
	a.Sender.Redeem(all.Nonce)
	require.NoError(t, a.Sender.Earmark(t.Context(), paymentBy(c, a, 1)))
}
