package verify

import (
	"context"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment/exact"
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
	receipt := signed.Body()
	if !receipt.Earned(signed.Author()) {
		return payment.is(Fail, "the payment that it names was neither to its author nor for this sale")
	}
	if receipt.Scheme != exact.Name {
		return payment.is(Unknown, "it was paid by %q, a scheme that this program does not know", receipt.Scheme)
	}
	transfer := chain.Transfer{From: receipt.Buyer, To: receipt.PayTo, Value: receipt.Amount, Nonce: receipt.Payment}
	tick, err := v.Sync(ctx)
	if err != nil {
		return payment.is(Unknown, "%v", err)
	}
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
	return payment.is(Pass, "%s from %s to %s in transaction %s", receipt.Amount, receipt.Buyer, receipt.PayTo, spending.Transaction)
}
