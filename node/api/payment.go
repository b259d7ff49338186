package api

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// Side is which end of a payment the node was.
type Side string

// The sides. Sent is the operator's own transfer. Refunded is another's stake paying us, and Lost what our own forfeits.
// Acted is a transaction of ours, which only the feed has.
const (
	Bought   Side = "bought"
	Sold     Side = "sold"
	Sent     Side = "sent"
	Refunded Side = "refunded"
	Lost     Side = "forfeited"
	Acted    Side = "chain"
)

// Proof is what shows a payment's state.
type Proof string

// An unknown payment has none.
const (
	ByTransfer Proof = "transfer"  // the token's logs in Transaction
	ByVoucher  Proof = "voucher"   // the buyer's signature on Total, which the channel covers
	ByClaim    Proof = "claim"     // the channel's claimed amount on chain, which has reached Total
	ByStake    Proof = "stake"     // the Forecasts contract's account of it
	ByJob      Proof = "job"       // the escrow's and the Jobs contract's account of it
	ByExpiry   Proof = "expired"   // the authorization ran out, or its nonce went on something else
	ByVoiding  Proof = "void"      // the voucher was replaced, or its channel never held the money
	ByLoss     Proof = "withdrawn" // the buyer took the money out before we claimed it
)

// Payment is one row of the ledger.
type Payment struct {
	Time    protocol.Time    `json:"time"`
	Side    Side             `json:"side"`
	Peer    protocol.Address `json:"peer"`
	Name    string           `json:"name,omitempty"`
	Service protocol.Service `json:"service,omitempty"`
	Amount  protocol.Money   `json:"amount"`
	Scheme  protocol.Scheme  `json:"scheme,omitempty"`
	payment.Settlement
	Proof Proof `json:"proof,omitempty"`
	// Nonce names a payment by exact. Channel and Total name a voucher.
	Nonce    common.Hash     `json:"nonce,omitzero"`
	Channel  chain.ChannelID `json:"channel,omitzero"`
	Total    protocol.Money  `json:"total,omitzero"`
	Question protocol.ID     `json:"question,omitzero"`
	// Record is missing from a purchase that has not been delivered.
	Record  protocol.ID `json:"record,omitzero"`
	Receipt protocol.ID `json:"receipt,omitzero"`
}

func (b *Backend) books() map[Side]payment.Book {
	return map[Side]payment.Book{Bought: b.Buyer.Book, Sold: b.Seller.Book, Sent: b.Transfers.Book}
}

var sidesOfMoves = map[track.MoveKind]Side{track.Refund: Refunded, track.Forfeit: Lost, track.Fee: Bought, track.Earning: Sold}

func (b *Backend) paymentOfMove(move track.Move) Payment {
	row := Payment{
		Time: move.Time, Side: sidesOfMoves[move.Kind], Peer: move.Agent, Name: b.nameOf(move.Agent),
		Amount: move.Amount, Settlement: payment.Taken, Proof: ByStake, Question: move.Question, Record: move.Record,
	}
	if move.Job {
		row.Service, row.Proof = protocol.JobService, ByJob
	}
	return row
}

func paymentOf(b *Backend, side Side, entry payment.Entry) Payment {
	gist := agents.GistOf(entry)
	row := Payment{
		Time: entry.Time, Side: side, Peer: entry.Peer, Name: b.nameOf(entry.Peer), Service: entry.Service,
		Amount: entry.Amount, Scheme: entry.Scheme, Settlement: entry.Settlement, Question: gist.About, Receipt: gist.Receipt,
	}
	paid, unpaid := ByTransfer, ByExpiry
	if entry.Scheme == protocol.BatchSettlement {
		row.Channel, row.Total, paid, unpaid = entry.Nonce, entry.Voucher.Total, ByVoucher, ByVoiding
	} else {
		row.Nonce = entry.Nonce
	}
	row.Proof = map[payment.State]Proof{payment.Paid: paid, payment.Unpaid: unpaid}[entry.State]
	if side != Sent {
		row.Record = gist.Record
	}
	return row
}

// paying is a pointer to a row that is, or embeds, a Payment.
type paying[Row any] interface {
	*Row
	paid() *Payment
}

func (p *Payment) paid() *Payment { return p }

// findClaims reads from the chain what became of the vouchers that were taken, unless or until that makes the rows stale.
func findClaims[Row any, P paying[Row]](ctx context.Context, b *Backend, rows []Row, staleness *Staleness) {
	if staleness.Stale != "" {
		return
	}
	var ids []chain.ChannelID
	place := map[chain.ChannelID]int{}
	for i := range rows {
		row := P(&rows[i]).paid()
		if _, listed := place[row.Channel]; row.Proof == ByVoucher && !listed {
			place[row.Channel], ids = len(ids), append(ids, row.Channel)
		}
	}
	states, err := b.Client.Channels(ctx, b.Follower.Tick().Head, ids...)
	if err != nil {
		staleness.Stale = WithRemedy(b.Settings, err).Error()
		return
	}
	for i := range rows {
		switch row := P(&rows[i]).paid(); {
		case row.Proof != ByVoucher:
		case states[place[row.Channel]].Claimed >= row.Total:
			row.Proof = ByClaim
		case row.Side == Sold && states[place[row.Channel]].Balance < row.Total:
			row.State, row.Proof = payment.Unpaid, ByLoss
		}
	}
}
