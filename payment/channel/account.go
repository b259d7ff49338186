package channel

import (
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// account is a seller's record of one channel.
type account struct {
	Terms chain.Channel `json:"terms"`
	// Total and Signature are those of the last voucher that was served.
	Total     protocol.Money     `json:"total"`
	Signature protocol.Signature `json:"signature"`
	// Awaited is the price of a sale whose answer waits for the chain.
	Awaited protocol.Money `json:"awaited,omitzero"`
	// Refund is granted, and not confirmed yet.
	Refund refund `json:"refund,omitzero"`
	// Sold says that there has been a sale since the last refund.
	Sold bool `json:"sold,omitzero"`
}

type refund struct {
	Amount protocol.Money `json:"amount"`
	Nonce  uint64         `json:"nonce"`
}

// take notes a voucher as served.
func (a *account) take(total protocol.Money, signature protocol.Signature) {
	a.Total, a.Signature, a.Sold = total, signature, true
}

func (a *account) busy() bool { return a.Awaited > 0 || a.Refund.Amount > 0 }

// view is a channel at the head and at the confirmed block.
type view struct{ head, confirmed chain.ChannelState }

// safe is the funds that the payer cannot take back.
func safe(state chain.ChannelState) protocol.Money { return state.Balance - state.Withdrawing }

// sure is those of them that no reorg can undo.
func (v view) sure() protocol.Money { return min(safe(v.head), safe(v.confirmed)) }

func (v view) claimed() protocol.Money { return min(v.head.Claimed, v.confirmed.Claimed) }

// inbound is an account with what this run knows of it. Payee.mu guards all but kept.
type inbound struct {
	kept[account]
	view
	// look numbers the reading that view is from; 0 is none.
	look uint64
	// held is the price of a request that is being served.
	held protocol.Money
	// counted is its part of Payee.unclaimed.
	counted protocol.Money
	// claimBy is zero after a restart, so that all is claimed first thing.
	claimBy protocol.Time
	used    protocol.Time
}

// paid is the total that the next voucher builds on. For a channel that we have forgotten, the chain knows it.
func (c *inbound) paid() protocol.Money { return max(c.row().Total, c.head.Claimed) }

// claimable never exceeds the funds on chain, as such a claim would undo those beside it.
func (c *inbound) claimable() protocol.Money { return min(c.row().Total, c.head.Balance) }

// owed is what we could lose to a withdrawal.
func (c *inbound) owed() protocol.Money { return max(c.claimable()-c.claimed(), 0) }
