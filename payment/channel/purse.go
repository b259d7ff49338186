package channel

import (
	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

// purse is a buyer's own account of one channel.
type purse struct {
	Terms  chain.Channel    `json:"terms"`
	Seller protocol.Address `json:"seller"`
	URL    string           `json:"url"`
	// Chain is as of a confirmed block, and last changed by block Seen.
	Chain chain.ChannelState `json:"chain"`
	Seen  uint64             `json:"seen"`
	// Deposit is signed, and by that block neither in nor dead.
	Deposit     chain.Deposit  `json:"deposit,omitzero"`
	LastDeposit protocol.Money `json:"last_deposit"`
	// Paid is the total of the purchases that are over.
	Paid protocol.Money `json:"paid"`
	// Taken is the most that the seller has shown it holds: by a claim, or by our own signature.
	Taken protocol.Money `json:"taken"`
	// Out is the one voucher above Paid.
	Out  voucherOut    `json:"out,omitzero"`
	Used protocol.Time `json:"used"`
	// Closing is since when. From then on nothing is signed for the channel.
	Closing protocol.Time `json:"closing,omitzero"`
}

type voucherOut struct {
	Total protocol.Money `json:"total"`
	Entry payment.Serial `json:"entry"`
}

func (p *purse) holds(entry payment.Entry) bool {
	return p.Out.Total > 0 && p.Out.Entry == entry.Serial
}

func (p *purse) depositing() bool { return p.Deposit.Amount > 0 }

// promised is what has been paid, with the voucher that is out.
func (p *purse) promised() protocol.Money { return max(p.Paid, p.Out.Total) }

// locked leaves out the voucher that is out, as the budget counts that as a payment.
func (p *purse) locked() protocol.Money {
	return max(p.Chain.Balance+p.Deposit.Amount-p.promised(), 0)
}

// empty says that the channel holds nothing but what we owe, and never will.
func (p *purse) empty() bool { return p.Closing != 0 && !p.depositing() && p.Chain.Balance <= p.Paid }

// learn notes a total that the seller has shown it holds.
func (p *purse) learn(taken protocol.Money) {
	if p.Taken = max(p.Taken, taken); p.Out.Total == 0 {
		p.Paid = max(p.Paid, p.Taken)
	}
}

func (p *purse) close(now protocol.Time) {
	if p.Closing == 0 {
		p.Closing = now
	}
}

// outbound is a purse with what this run knows of it. Payer.mu guards all but kept.
type outbound struct {
	kept[purse]
	// drafting says that a purchase has picked it, and drafted is what that would deposit.
	drafting bool
	drafted  protocol.Money
	// asked is its seller's terms at the last price. It belongs to whoever is drafting.
	asked x402.Requirements
	// sending says that the voucher out is on its way. Otherwise it is in
	// doubt, unless the seller has declined every sending of it: then the next
	// purchase may take its place.
	sending, declined bool
	// refundAt is the block at which to ask for a refund next, after so many tries.
	refundAt    uint64
	refundTries int
}

// free reports whether it could carry a payment now, given the funds. A
// voucher may only replace one that it covers.
func (c *outbound) free(amount protocol.Money) bool {
	row := c.row()
	return row.Closing == 0 && !c.drafting && !c.sending && (row.Out.Total == 0 || (c.declined && row.Out.Total <= row.Paid+amount))
}

func (c *outbound) inDoubt() bool {
	return c.row().Out.Total > 0 && !c.drafting && !c.sending && !c.declined
}
