package chain

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
)

// Stake is the money behind a seal. With none, all is zero.
type Stake struct {
	Amount protocol.Money
	// Forfeited is what its score cost, of which Refunded has reached buyers.
	Forfeited, Refunded protocol.Money
	// Held is what the contract still has. Of that, Burnable and Releasable can leave now,
	// and Pool is the buyers' until RefundsEnd.
	Held, Burnable, Releasable, Pool protocol.Money
	RefundsEnd                       protocol.Time
}

func stakeOf(row contracts.ForecastsStanding) Stake {
	money := func(amount uint64) protocol.Money { return protocol.Money(min(amount, uint64(protocol.MaxMoney))) }
	s := row.Stake
	return Stake{
		Amount: money(s.Amount), Forfeited: money(s.Forfeited), Refunded: money(s.Refunded), Held: money(s.Kept + s.Burnable + s.Pool),
		Burnable: money(s.Burnable), Releasable: money(row.Releasable), Pool: money(s.Pool), RefundsEnd: protocol.Time(s.RefundsEnd.Int64()),
	}
}

// Lost is what the agent can no longer get back: the half that is burnt, and the refunds.
func (s Stake) Lost() protocol.Money { return s.Forfeited - s.Forfeited/2 + s.Refunded }

// Refundable reports whether a receipt could be refunded in the block after one at now.
func (s Stake) Refundable(now protocol.Time) bool { return s.Pool > 0 && now < s.RefundsEnd }

// StakedSeal is Seal with money behind it. The call carries our authorization
// of just that amount, which only the contract can use, and only before the close.
func (s *Sender) StakedSeal(ctx context.Context, question protocol.QuestionKey, closes protocol.Time, opening protocol.Opening, amount protocol.Money) (Call, error) {
	on, seal := s.client.Contracts, opening.Seal(question)
	signature, err := s.signFor(ctx, on.Forecasts, amount, seal, closes)
	data := forecastsABI.PackSealWithStake(question, seal, s.key.Note(opening), uint64(amount), big.NewInt(int64(closes)), signature)
	call := on.step("seal", SealRef{question, opening.Author}, data)
	call.takes = amount
	return call, err
}

// Burn burns its half of a seal's forfeit.
func (c Contracts) Burn(ref SealRef) Call {
	return c.step("burn the forfeit on", ref, forecastsABI.PackBurn(ref.Question, ref.Agent)).finishing()
}

// Release pays a seal's maker what is due to it of the stake.
func (c Contracts) Release(ref SealRef) Call {
	return c.step("release the stake on", ref, forecastsABI.PackRelease(ref.Question, ref.Agent)).finishing()
}

// Finish is the calls, open to anyone, that are due on a seal.
func (c Contracts) Finish(ref SealRef, standing Standing) (calls []Call) {
	if standing.Scorable() {
		calls = append(calls, c.Score(ref))
	}
	if standing.Stake.Burnable > 0 {
		calls = append(calls, c.Burn(ref))
	}
	if standing.Stake.Releasable > 0 {
		calls = append(calls, c.Release(ref))
	}
	return calls
}

// RefundGas is ample for one refund.
const RefundGas = 200_000

// Refund pays a receipt's buyer from the forfeit on the record that it bought.
// It shows the opening, so make it only once there is a forfeit.
func (c Contracts) Refund(question protocol.QuestionKey, opening protocol.Opening, receipt protocol.Signed[protocol.Receipt]) Call {
	r := receipt.Body()
	digest, signature := receipt.Proof()
	data := forecastsABI.PackRefund(question, opening.Author, opening.Probabilities.Word(), opening.Nonce, contracts.StakesReceipt{
		Digest: digest, Buyer: r.Buyer, Answer: r.Answer, Amount: uint64(r.Amount), Payment: r.PaymentID(), Signature: signature,
	})
	return Call{Intent: Intent("refund " + saleOf(receipt).Hex()), To: c.Forecasts, Data: data}
}

func saleOf(receipt protocol.Signed[protocol.Receipt]) common.Hash {
	return protocol.HashWords(protocol.AddressWord(receipt.Author()), protocol.AddressWord(receipt.Body().Buyer), receipt.Body().PaymentID())
}

// Refunds reads what has been refunded on each receipt's payment, at a block.
func (c *Client) Refunds(ctx context.Context, at Block, receipts ...protocol.Signed[protocol.Receipt]) ([]protocol.Money, error) {
	sales := make([][32]byte, len(receipts))
	for i, receipt := range receipts {
		sales[i] = saleOf(receipt)
	}
	return viewEach(ctx, c, at, c.Contracts.Forecasts, sales, forecastsABI.PackRefundsOf, forecastsABI.UnpackRefundsOf,
		func(amount uint64) protocol.Money { return protocol.Money(amount) })
}

// PaidRefund is one that the chain has logged.
type PaidRefund struct {
	Agent, Buyer protocol.Address
	Amount       protocol.Money
}

// RefundsIn is all those of blocks from..to.
func (c *Client) RefundsIn(ctx context.Context, from, to uint64) (refunds []PaidRefund, err error) {
	query := logsOf(c.Contracts.Forecasts, forecastsABI.GetABI().Events[contracts.ForecastsRefundedEventName].ID)
	for log, err := range c.logs(ctx, query, from, to) {
		if err != nil {
			return nil, err
		}
		event, err := forecastsABI.UnpackRefundedEvent(&log)
		if err != nil {
			return nil, err
		}
		refunds = append(refunds, PaidRefund{event.Agent, event.Buyer, protocol.Money(event.Amount)})
	}
	return refunds, nil
}
