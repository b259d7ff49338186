package verify

import (
	"context"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// bought checks our own payment for an answer, if we made one.
func (v Verifier) bought(ctx context.Context, answer protocol.ID) Check {
	data, since, err := v.ReceiptFor(answer)
	if err != nil {
		return payment.is(Unknown, "%v", err)
	}
	if data == nil {
		return payment.is(Skipped, "this home holds no receipt for it")
	}
	receipt, err := protocol.Verify[protocol.Receipt](v.Client.Network(), data)
	if err != nil || receipt.Body().Answer != answer {
		return payment.is(Fail, "the receipt that this home holds is not for it")
	}
	return v.paid(ctx, receipt, since)
}

// paid checks that the chain shows the very transfer that a receipt names. It
// looks from block since, or if that is 0, where the receipt says.
func (v Verifier) paid(ctx context.Context, signed protocol.Signed[protocol.Receipt], since uint64) Check {
	tick, err := v.Sync(ctx)
	switch scheme := signed.Body().Scheme; {
	case err != nil:
		return payment.is(Unknown, "%v", err)
	case scheme == protocol.BatchSettlement:
		return v.vouched(ctx, signed, tick)
	case scheme != protocol.Exact:
		return payment.is(Unknown, "it was paid by %q, a scheme that this program does not know", scheme)
	}
	receipt := signed.Body()
	transfer := chain.Transfer{From: receipt.Buyer, To: receipt.PayTo, Value: receipt.Amount, Nonce: receipt.Payment}
	spent, err := v.Client.NonceSpent(ctx, tick.Head, transfer)
	if err != nil {
		return payment.is(Unknown, "%v", err)
	}
	if !spent {
		return payment.is(Fail, "the chain shows no such payment from %s", receipt.Buyer)
	}
	until := tick.Head.Number
	if since == 0 {
		if since, err = v.Client.TransactionBlock(ctx, receipt.Transaction); err != nil {
			return payment.is(Unknown, "%v", err)
		}
		until = since
	}
	spending, err := v.Client.FindSpending(ctx, transfer, since, until)
	if err != nil {
		return payment.is(Unknown, "%v", err)
	}
	if !spending.Paid {
		return payment.is(Fail, "the chain shows a cancellation, or another amount or payee")
	}
	if !receipt.Earned(signed.Author()) {
		return payment.is(Unknown, "the chain shows the payment, but it was neither to the receipt's author nor tied to this sale")
	}
	return payment.is(Pass, "%s from %s to %s in transaction %s", receipt.Amount, receipt.Buyer, receipt.PayTo, spending.Transaction)
}

// vouched checks that the buyer signed a receipt's voucher, on a funded channel to its author.
func (v Verifier) vouched(ctx context.Context, signed protocol.Signed[protocol.Receipt], tick chain.Tick) Check {
	receipt, terms := signed.Body(), v.Client.ChannelOf(signed)
	id, total := v.Client.ChannelID(terms), receipt.Voucher.Total
	if id != receipt.Payment || total < receipt.Amount {
		return payment.is(Fail, "its voucher is not for a channel from its buyer to its author, or is for less than the price")
	}
	good, err := v.Client.VoucherSigned(ctx, terms, id, total, []byte(receipt.Voucher.Signature))
	if err != nil {
		return payment.is(Unknown, "%v", err)
	}
	if !good {
		return payment.is(Fail, "the buyer did not sign its voucher")
	}
	switch states, err := v.Client.Channels(ctx, tick.Head, id); {
	case err != nil:
		return payment.is(Unknown, "%v", err)
	case states[0].Claimed >= total:
		return payment.is(Pass, "%s from %s to %s, by a voucher that was claimed on channel %s", receipt.Amount, receipt.Buyer, receipt.PayTo, id)
	case states[0].Balance >= total:
		return payment.is(Pass, "%s from %s to %s, by a voucher that channel %s covers; it is not claimed yet", receipt.Amount, receipt.Buyer, receipt.PayTo, id)
	}
	return payment.is(Fail, "channel %s does not hold the money for its voucher", id)
}
