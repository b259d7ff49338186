package channel

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

type kind string

const (
	plainVoucher kind = "voucher"
	withDeposit  kind = "deposit"
	forRefund    kind = "refund"
)

// payload is the scheme's part of an x402 payment.
type payload struct {
	Kind    kind          `json:"type"`
	Terms   chain.Channel `json:"channelConfig"`
	Voucher voucher       `json:"voucher"`
	Deposit *deposit      `json:"deposit,omitempty"`
	// Amount is that of a partial refund.
	Amount *protocol.Money `json:"amount,omitempty"`
}

type voucher struct {
	Channel   chain.ChannelID    `json:"channelId"`
	Total     protocol.Money     `json:"maxClaimableAmount"`
	Signature protocol.Signature `json:"signature"`
}

type deposit struct {
	Amount        protocol.Money `json:"amount"`
	Authorization struct {
		Signed signedDeposit `json:"erc3009Authorization"`
	} `json:"authorization"`
}

type signedDeposit struct {
	ValidAfter  int64              `json:"validAfter,string"`
	ValidBefore int64              `json:"validBefore,string"`
	Salt        common.Hash        `json:"salt"`
	Signature   protocol.Signature `json:"signature"`
}

func depositOf(d chain.Deposit, signature []byte) *deposit {
	wire := &deposit{Amount: d.Amount}
	wire.Authorization.Signed = signedDeposit{int64(d.ValidAfter), int64(d.ValidBefore), d.Salt, protocol.Signature(signature)}
	return wire
}

func (d deposit) terms() chain.Deposit {
	signed := d.Authorization.Signed
	return chain.Deposit{Amount: d.Amount, ValidAfter: protocol.Time(signed.ValidAfter), ValidBefore: protocol.Time(signed.ValidBefore), Salt: signed.Salt}
}

func (p payload) depositCall(on chain.Config) chain.Call {
	return on.Deposit(p.Terms, p.Deposit.terms(), []byte(p.Deposit.Authorization.Signed.Signature))
}

// revocable says that the payer signs its vouchers itself. It could be, or
// become, a smart wallet that later disowns them.
func (p payload) revocable() bool { return p.Terms.PayerAuthorizer == protocol.Address{} }

func (p payload) payment(amount protocol.Money) payment.Payment {
	return payment.Payment{
		Terms: payment.Terms{Amount: amount, PayTo: p.Terms.Receiver}, Scheme: protocol.BatchSettlement, Payer: p.Terms.Payer, Nonce: p.Voucher.Channel,
		Voucher: protocol.Voucher{
			Total: p.Voucher.Total, Signature: p.Voucher.Signature, Signer: p.Terms.PayerAuthorizer, WithdrawDelay: p.Terms.WithdrawDelay, Salt: p.Terms.Salt,
		},
	}
}

func decode(data json.RawMessage) (p payload, _ error) {
	if err := json.Unmarshal(data, &p); err != nil {
		return p, fmt.Errorf("the payment is not a channel's voucher: %w", err)
	}
	switch {
	case p.Kind != plainVoucher && p.Kind != withDeposit && p.Kind != forRefund:
		return p, errors.New("the payment's type is not voucher, deposit or refund")
	case p.Voucher.Signature == "" || p.Terms.Payer == protocol.Address{}:
		return p, errors.New("the payment lacks a signature or a payer")
	case p.Kind != withDeposit:
		p.Deposit = nil
	case p.Deposit == nil || p.Deposit.Authorization.Signed.Signature == "" || p.Deposit.Authorization.Signed.ValidAfter < 0:
		return p, errors.New("the deposit lacks an EIP-3009 authorization")
	}
	return p, nil
}

// statement is a seller's account of a channel. With a reply it has Charged,
// and with a correction the terms and Voucher.
type statement struct {
	*x402.Extra
	Charged *protocol.Money `json:"chargedAmount,omitempty"`
	State   statedChannel   `json:"channelState"`
	Voucher statedVoucher   `json:"voucherState,omitzero"`
}

type statedChannel struct {
	Channel          chain.ChannelID `json:"channelId"`
	Balance          protocol.Money  `json:"balance"`
	Claimed          protocol.Money  `json:"totalClaimed"`
	WithdrawingSince int64           `json:"withdrawRequestedAt"`
	Refunds          uint64          `json:"refundNonce,string"`
	Total            protocol.Money  `json:"chargedCumulativeAmount"`
}

type statedVoucher struct {
	Total     protocol.Money     `json:"signedMaxClaimable"`
	Signature protocol.Signature `json:"signature"`
}

func stateOf(id chain.ChannelID, state chain.ChannelState, total protocol.Money) statedChannel {
	return statedChannel{id, state.Balance, state.Claimed, int64(state.WithdrawingSince), state.Refunds, total}
}

// heard is the little of a seller's statement that a buyer has any use for.
type heard struct {
	Charged *protocol.Money `json:"chargedAmount"`
	State   struct {
		Total protocol.Money `json:"chargedCumulativeAmount"`
	} `json:"channelState"`
	Voucher statedVoucher `json:"voucherState"`
}
