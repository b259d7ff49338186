package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// SendInput says what to move out of the wallet.
type SendInput struct {
	To protocol.Address `json:"to"`
	// Amount is nil for all that no payment under way needs.
	Amount *protocol.Money `json:"amount,omitempty"`
	Spending
}

// SendResult is a transfer that is in a block, or on a dry run would be made.
type SendResult struct {
	To     protocol.Address `json:"to"`
	Amount protocol.Money   `json:"amount"`
	// Gas is the most that it costs us beside that.
	Gas         protocol.Money `json:"gas"`
	Transaction common.Hash    `json:"transaction,omitzero"`
	// InChannels is ours too, and stays there until they are closed.
	InChannels protocol.Money `json:"in_channels"`
	// Repeat says that an interrupted command had made it, and this one sent nothing more.
	Repeat bool `json:"repeat"`
	DryRun bool `json:"dry_run,omitempty"`
}

// Send moves USDC out. No cap binds it, so it is for the operator alone: no
// door that an agent or a web page can use may offer it.
var Send = Op[SendInput, SendResult]{Name: "send", Spends: true, do: func(ctx context.Context, b *Backend, in SendInput) (SendResult, error) {
	if err := b.checkPayee(in.To); err != nil {
		return SendResult{}, err
	}
	wallet, err := readWallet(ctx, b)
	if err != nil {
		return SendResult{}, err
	}
	earlier, repeat, err := b.Transfers.Unreported(ctx, in.To)
	result := SendResult{To: in.To, Amount: earlier.Amount, InChannels: wallet.Locked + wallet.Unsettled.earned(), Repeat: repeat, DryRun: in.DryRun}
	if err == nil && !repeat {
		result.Amount, result.Gas, err = b.planSend(ctx, in)
	}
	if err != nil || in.DryRun {
		return result, err
	}
	sent, err := b.Transfers.Send(ctx, payment.Terms{Amount: result.Amount, PayTo: in.To})
	if err != nil {
		return result, err
	}
	result.Amount, result.Transaction, result.Repeat = sent.Amount, sent.Transaction, sent.Repeat
	if sent.Repeat && in.Amount != nil && *in.Amount != sent.Amount {
		return result, fmt.Errorf("an interrupted transfer of %s to that address has now arrived, and nothing more was sent; run this again to send %s as well", sent.Amount, *in.Amount)
	}
	if !b.Running { // so that its gas is counted at what it cost
		_ = b.finish(ctx, nil, b.Sender.Idle)
	}
	return result, nil
}}

func (b *Backend) checkPayee(to protocol.Address) error {
	switch {
	case to == b.Address:
		return errors.New("that is this node's own address")
	case b.Network.Swallows(to):
		return fmt.Errorf("money sent to %s is lost: it is the zero address, or one of the network's contracts", to)
	}
	return nil
}

func (b *Backend) planSend(ctx context.Context, in SendInput) (amount, gas protocol.Money, err error) {
	balance, kept, err := b.Sender.Funds(ctx)
	if err != nil {
		return 0, 0, err
	}
	if b.Facilitator != nil {
		err = b.Facilitator.Check(ctx, b.Network.ChainID)
	} else if gas, err = b.Sender.Price(ctx, chain.TransferGas); errors.Is(err, chain.ErrNoGas) {
		err = fmt.Errorf("sending takes gas, or else a facilitator in %s, and %w", b.Home.ConfigPath(), err)
	}
	if b.Client.Contracts.GasIsUSDC() {
		kept += gas
	}
	free := max(balance-kept-b.Buyer.Unknown(protocol.Exact)-b.Transfers.Unknown(protocol.Exact)-b.Purses.Depositing(), 0)
	if amount = free; in.Amount != nil {
		amount = *in.Amount
	}
	if amount == 0 || amount > free {
		return 0, 0, fmt.Errorf("%w to send %s: the wallet holds %s, of which %s is not needed for a payment under way or for gas", chain.ErrNoFunds, amount, balance, free)
	}
	return amount, gas, cmp.Or(err, in.allows(gas))
}
