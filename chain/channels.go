package chain

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
)

// x402's channel contract, and the one that takes deposits for it, have these
// addresses on every chain that has them.
var (
	BatchSettlement  = common.HexToAddress("0x4020074e9dF2ce1deE5A9C1b5c3f541D02a10003")
	DepositCollector = common.HexToAddress("0x4020806089470a89826cB9fB1f4059150b550004")
)

// MinWithdrawDelay is the shortest that the contract allows.
const MinWithdrawDelay = 15 * time.Minute

// WithdrawalGas is ample for starting a withdrawal and finishing it.
const WithdrawalGas = 250_000

var (
	channelsABI = contracts.NewBatchSettlement()

	channelType = protocol.HashText("ChannelConfig(address payer,address payerAuthorizer,address receiver,address receiverAuthorizer,address token,uint40 withdrawDelay,bytes32 salt)")
	voucherType = protocol.HashText("Voucher(bytes32 channelId,uint128 maxClaimableAmount)")
	refundType  = protocol.HashText("Refund(bytes32 channelId,uint256 nonce,uint128 amount)")
)

// ChannelID is the EIP-712 digest of a Channel.
type ChannelID = common.Hash

// Channel is the fixed terms of a one-way payment channel. Its JSON is x402's.
type Channel struct {
	Payer protocol.Address `json:"payer"`
	// PayerAuthorizer's key signs vouchers. If it is zero the payer does, and may be a smart wallet.
	PayerAuthorizer protocol.Address `json:"payerAuthorizer"`
	Receiver        protocol.Address `json:"receiver"`
	// ReceiverAuthorizer may claim and refund for the receiver.
	ReceiverAuthorizer protocol.Address `json:"receiverAuthorizer"`
	Token              protocol.Address `json:"token"`
	WithdrawDelay      protocol.Seconds `json:"withdrawDelay"`
	Salt               common.Hash      `json:"salt"`
}

func (c Channel) tuple() contracts.BatchSettlementConfig {
	return contracts.BatchSettlementConfig{
		Payer: c.Payer, PayerAuthorizer: c.PayerAuthorizer, Receiver: c.Receiver, ReceiverAuthorizer: c.ReceiverAuthorizer,
		Token: c.Token, WithdrawDelay: big.NewInt(int64(c.WithdrawDelay)), Salt: c.Salt,
	}
}

// ChannelOf is the channel that a receipt says was paid through.
func (c Config) ChannelOf(receipt protocol.Signed[protocol.Receipt]) Channel {
	r := receipt.Body()
	return Channel{r.Buyer, r.Voucher.Signer, r.PayTo, receipt.Author(), c.Contracts.USDC, r.Voucher.WithdrawDelay, r.Voucher.Salt}
}

func (c Config) channelDigest(words ...common.Hash) common.Hash {
	return protocol.SigningDomain{Name: "x402 Batch Settlement", Version: "1", Chain: c.ID, Contract: BatchSettlement}.Digest(words...)
}

// ChannelID names a channel on this chain.
func (c Config) ChannelID(ch Channel) ChannelID {
	word := protocol.AddressWord
	return c.channelDigest(channelType, word(ch.Payer), word(ch.PayerAuthorizer), word(ch.Receiver), word(ch.ReceiverAuthorizer),
		word(ch.Token), protocol.NumberWord(int64(ch.WithdrawDelay)), ch.Salt)
}

// VoucherDigest is what a payer signs to let a channel's receiver claim a total.
func (c Config) VoucherDigest(id ChannelID, total protocol.Money) common.Hash {
	return c.channelDigest(voucherType, id, protocol.NumberWord(total))
}

// VoucherSigned reports whether the contract would take a voucher's signature now.
func (c *Client) VoucherSigned(ctx context.Context, ch Channel, id ChannelID, total protocol.Money, signature []byte) (bool, error) {
	if ch.PayerAuthorizer == (protocol.Address{}) {
		return c.Signed(ctx, ch.Payer, c.VoucherDigest(id, total), signature)
	}
	return protocol.SignedBy(ch.PayerAuthorizer, c.VoucherDigest(id, total), signature), nil
}

// HasChannels reports whether the chain has the contracts that channels need.
func (c *Client) HasChannels(ctx context.Context) (bool, error) {
	return c.deployed(ctx, BatchSettlement, DepositCollector, Multicall3)
}

// ChannelState is what the contract holds of a channel.
type ChannelState struct {
	// Balance is deposits less refunds and withdrawals. A claim does not lower it.
	Balance protocol.Money `json:"balance"`
	Claimed protocol.Money `json:"claimed"`
	// Withdrawing is what the payer has asked to take out, since WithdrawingSince.
	Withdrawing      protocol.Money `json:"withdrawing,omitzero"`
	WithdrawingSince protocol.Time  `json:"withdrawing_since,omitzero"`
	// Refunds counts them, and is the next one's nonce.
	Refunds uint64 `json:"refunds,omitzero"`
}

// Channels reads each channel's state at a block.
func (c *Client) Channels(ctx context.Context, at Block, ids ...ChannelID) ([]ChannelState, error) {
	const viewsEach = 3
	var data [][]byte
	for _, id := range ids {
		data = append(data, channelsABI.PackChannels(id), channelsABI.PackPendingWithdrawals(id), channelsABI.PackRefundNonce(id))
	}
	outputs, err := c.views(ctx, at, BatchSettlement, data)
	if err != nil {
		return nil, err
	}
	var states []ChannelState
	for output := range slices.Chunk(outputs, viewsEach) {
		funds, first := channelsABI.UnpackChannels(output[0])
		withdrawal, second := channelsABI.UnpackPendingWithdrawals(output[1])
		refunds, third := channelsABI.UnpackRefundNonce(output[2])
		if cmp.Or(first, second, third) != nil {
			return nil, c.malformed()
		}
		states = append(states, ChannelState{
			protocol.MoneyOf(funds.Balance), protocol.MoneyOf(funds.TotalClaimed),
			protocol.MoneyOf(withdrawal.Amount), protocol.Time(withdrawal.InitiatedAt.Int64()), refunds.Uint64(),
		})
	}
	return states, nil
}

// ChannelsOpened is those that were opened in a payer's name in blocks from..to.
func (c *Client) ChannelsOpened(ctx context.Context, payer protocol.Address, from, to uint64) (opened []Channel, _ error) {
	query := logsOf(BatchSettlement, channelsABI.GetABI().Events[contracts.BatchSettlementChannelCreatedEventName].ID)
	for log, err := range c.logs(ctx, query, from, to) {
		if err != nil {
			return nil, err
		}
		created, err := channelsABI.UnpackChannelCreatedEvent(&log)
		if err != nil {
			return nil, err
		}
		if t := created.Config; t.Payer == payer {
			opened = append(opened, Channel{t.Payer, t.PayerAuthorizer, t.Receiver, t.ReceiverAuthorizer, t.Token, protocol.Seconds(t.WithdrawDelay.Uint64()), t.Salt})
		}
	}
	return opened, nil
}

// AwaitingPayout is what has been claimed for a receiver, and not yet sent to it.
func (c *Client) AwaitingPayout(ctx context.Context, at Block, receiver protocol.Address) (protocol.Money, error) {
	earned, err := view(ctx, c, at, BatchSettlement, channelsABI.PackReceivers(receiver, c.Contracts.USDC), channelsABI.UnpackReceivers)
	if err != nil {
		return 0, err
	}
	return protocol.MoneyOf(earned.TotalClaimed.Sub(earned.TotalClaimed, earned.TotalSettled)), nil
}

// Deposit is a payer's EIP-3009 authorization to fund one channel.
type Deposit struct {
	Amount      protocol.Money `json:"amount"`
	ValidAfter  protocol.Time  `json:"valid_after"`
	ValidBefore protocol.Time  `json:"valid_before"`
	Salt        common.Hash    `json:"salt"`
}

// Authorization is what the payer signs for a deposit, with ReceiveDigest.
func (d Deposit) Authorization(payer protocol.Address, id ChannelID) Authorization {
	return Authorization{Transfer{payer, DepositCollector, d.Amount, protocol.HashWords(id, d.Salt)}, d.ValidAfter, d.ValidBefore}
}

// Deposit funds a channel. Anyone can send it.
func (c Config) Deposit(ch Channel, d Deposit, signature []byte) Call {
	// The collector reads abi.encode(validAfter, validBefore, salt, bytes signature).
	const signatureOffset = 4 * common.HashLength
	var collected []byte
	for _, word := range []common.Hash{
		protocol.NumberWord(d.ValidAfter), protocol.NumberWord(d.ValidBefore), d.Salt, protocol.NumberWord(signatureOffset), protocol.NumberWord(len(signature)),
	} {
		collected = append(collected, word[:]...)
	}
	collected = slices.Concat(collected, signature, make([]byte, -len(signature)&(common.HashLength-1)))
	return Call{
		Intent: Intent(fmt.Sprintf("deposit %s into %s", d.Salt, c.ChannelID(ch))), To: BatchSettlement,
		Data: channelsABI.PackDeposit(ch.tuple(), d.Amount.Big(), DepositCollector, collected),
	}
}

// Claim raises what a channel's receiver has claimed to total, on a voucher for at least that.
func (c Config) Claim(ch Channel, total, voucher protocol.Money, signature []byte) Call {
	row := contracts.BatchSettlementClaim{
		Voucher: contracts.BatchSettlementVoucher{Channel: ch.tuple(), MaxClaimableAmount: voucher.Big()}, Signature: signature, TotalClaimed: total.Big(),
	}
	call := Call{Intent: c.ClaimIntent(ch), To: BatchSettlement, Data: channelsABI.PackClaim([]contracts.BatchSettlementClaim{row})}
	if ch.PayerAuthorizer != (protocol.Address{}) { // a smart wallet could change its mind, and undo the others
		call.bundle, call.finishes = claimBundle, true
	}
	return call
}

// ClaimIntent is that of every claim on a channel.
func (c Config) ClaimIntent(ch Channel) Intent { return Intent("claim on " + c.ChannelID(ch).Hex()) }

// PayOut sends a receiver all that has been claimed for it.
func (c Config) PayOut(receiver protocol.Address) Call {
	return Call{Intent: Intent("pay out to " + receiver.Hex()), To: BatchSettlement, Data: channelsABI.PackSettle(receiver, c.Contracts.USDC)}
}

// Refund gives a payer money back, signed by the receiver's authorizer. The
// nonce keeps it from running twice.
func (c Config) Refund(authorizer *protocol.Key, ch Channel, amount protocol.Money, nonce uint64) (Call, error) {
	id := c.ChannelID(ch)
	signature, err := authorizer.Sign(c.channelDigest(refundType, id, protocol.NumberWord(nonce), protocol.NumberWord(amount)))
	data := channelsABI.PackRefundWithSignature(ch.tuple(), amount.Big(), new(big.Int).SetUint64(nonce), signature)
	return Call{Intent: Intent(fmt.Sprintf("refund %d of %s", nonce, id)), To: BatchSettlement, Data: data}, err
}

// StartWithdrawal is the payer's first step to take money out without the receiver's help.
func (c Config) StartWithdrawal(ch Channel, amount protocol.Money) Call {
	data := channelsABI.PackInitiateWithdraw(ch.tuple(), amount.Big())
	return Call{Intent: Intent("start to withdraw from " + c.ChannelID(ch).Hex()), To: BatchSettlement, Data: data}.finishing()
}

// FinishWithdrawal is the second, once the channel's delay has passed.
func (c Config) FinishWithdrawal(ch Channel) Call {
	return Call{Intent: Intent("withdraw from " + c.ChannelID(ch).Hex()), To: BatchSettlement, Data: channelsABI.PackFinalizeWithdraw(ch.tuple())}.finishing()
}
