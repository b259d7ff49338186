package api

import (
	"cmp"
	"context"
	"errors"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// Balances is what an account holds.
type Balances struct {
	Address protocol.Address `json:"address"`
	USDC    protocol.Money   `json:"usdc"`
	Gas     chain.Wei        `json:"gas"`
}

// WalletResult is the node's money, and how much of it may be spent.
type WalletResult struct {
	Balances
	// Spent is what counts against the daily cap.
	Spent protocol.Money `json:"spent"`
	Caps  payment.Caps   `json:"caps"`
}

// Wallet shows the node's balances.
var Wallet = Op[None, WalletResult]{Name: "wallet", do: func(ctx context.Context, b *Backend, _ None) (WalletResult, error) {
	return readWallet(ctx, b)
}}

func readWallet(ctx context.Context, b *Backend) (WalletResult, error) {
	b.updateBooks(ctx) // if it fails, so does the next line, or else Spent errs on the safe side
	balances, err := readBalances(ctx, b, b.Address)
	return WalletResult{balances, b.Buyer.Spent(), b.Buyer.Caps()}, err
}

func readBalances(ctx context.Context, b *Backend, account protocol.Address) (balances Balances, err error) {
	balances.Address = account
	tick, err := b.sync(ctx)
	if err != nil {
		return balances, err
	}
	if balances.USDC, err = b.Client.Balance(ctx, tick.Head, account); err != nil {
		return balances, err
	}
	balances.Gas, err = b.Client.GasBalance(ctx, account)
	return balances, err
}

// FaucetInput says whom to fund; nobody means the node itself.
type FaucetInput struct {
	To *protocol.Address `json:"to,omitempty"`
}

// Faucet gets play money on a devnet. All but a plain buyer get gas too.
var Faucet = Op[FaucetInput, Balances]{Name: "faucet", do: func(ctx context.Context, b *Backend, in FaucetInput) (Balances, error) {
	if b.Network.Devnet == nil {
		return Balances{}, errors.New("only a devnet has a faucet here; send USDC to " + b.Address.Hex())
	}
	to := *cmp.Or(in.To, &b.Address)
	if _, err := b.sync(ctx); err != nil {
		return Balances{}, err
	}
	if err := b.Client.Faucet(ctx, to, to != b.Address || b.Config.Role != protocol.PlainBuyer); err != nil {
		return Balances{}, err
	}
	return readBalances(ctx, b, to)
}}
