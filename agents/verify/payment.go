package verify

import (
	"context"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment/exact"
	"github.com/credence/credence/protocol"
)

// bought checks our own payment for an answer, if we made one.
func (v Verifier) bought(ctx context.Context, answer protocol.ID) Check {
	data, err := v.ReceiptFor(answer)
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
	return v.paid(ctx, receipt.Body())
}

// paid checks that the chain shows the very transfer that a receipt names.
func (v Verifier) paid(ctx context.Context, receipt protocol.Receipt) Check {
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
	block, err := v.Client.TransactionBlock(ctx, receipt.Transaction)
	if err != nil {
		return payment.is(Unknown, "%v", err)
	}
	spending, err := v.Client.FindSpending(ctx, transfer, block, block)
	if err != nil {
		return payment.is(Unknown, "%v", err)
	}
	if !spending.Paid || spending.Transaction != receipt.Transaction {
		return payment.is(Fail, "the chain shows a cancellation, or another amount, payee or transaction")
	}
	return payment.is(Pass, "%s from %s to %s in transaction %s", receipt.Amount, receipt.Buyer, receipt.PayTo, spending.Transaction)
}
