package api

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Grouping is what payments are added up by.
type Grouping string

// Days are those of UTC, by chain time.
const (
	ByPeer Grouping = "peer"
	ByDay  Grouping = "day"
)

// TotalsInput says how to group the payments.
type TotalsInput struct {
	By Grouping `json:"by"`
	// Days is how many of the latest count, with today; 0 is all.
	Days int `json:"days,omitempty"`
}

// Total is the payments with one peer, or of one day. Unpaid ones are left out.
type Total struct {
	Peer      protocol.Address `json:"peer,omitzero"`
	Name      string           `json:"name,omitempty"`
	Day       string           `json:"day,omitempty"`
	Payments  int              `json:"payments"`
	Bought    protocol.Money   `json:"bought"`
	Sold      protocol.Money   `json:"sold"`
	Sent      protocol.Money   `json:"sent"`
	Refunded  protocol.Money   `json:"refunded"`
	Forfeited protocol.Money   `json:"forfeited"`
	// Unknown is those of any side that may yet go through.
	Unknown protocol.Money `json:"unknown"`
}

func (t *Total) add(row lump) {
	sum := map[Side]*protocol.Money{Bought: &t.Bought, Sold: &t.Sold, Sent: &t.Sent, Refunded: &t.Refunded, Lost: &t.Forfeited}[row.Side]
	if row.State == payment.Unknown {
		sum = &t.Unknown
	}
	*sum += row.Amount
	t.Payments += row.payments
}

// lump is some payments that differ only in their amounts, as one.
type lump struct {
	Payment
	payments int
}

func lumpOf(side Side, sum payment.Sum) lump {
	row := Payment{Time: sum.Day, Side: side, Peer: sum.Peer, Amount: sum.Amount, Channel: sum.Channel, Total: sum.Highest}
	if row.State = sum.State; side == Sold && sum.Highest > 0 && sum.State == payment.Paid {
		row.Proof = ByVoucher
	}
	return lump{row, sum.Payments}
}

// lumps goes by the journals' sums, and reads single sales only of a channel whose buyer took some money back.
func (b *Backend) lumps(ctx context.Context, from protocol.Time, staleness *Staleness) (lumps []lump, _ error) {
	err := b.Market.Stakes.Moves(store.Range{From: store.Number(from)}, func(_ store.Key, move track.Move) {
		lumps = append(lumps, lump{b.paymentOfMove(move), 1})
	})
	for side, book := range b.books() {
		sums, failure := book.Sums(from)
		for _, sum := range sums {
			lumps = append(lumps, lumpOf(side, sum))
		}
		err = cmp.Or(err, failure)
	}
	findClaims(ctx, b, lumps, staleness)
	lossy := map[chain.ChannelID]bool{}
	for _, l := range lumps {
		if l.Proof == ByLoss {
			lossy[l.Channel] = true
		}
	}
	if len(lossy) == 0 {
		return lumps, err
	}
	lumps = slices.DeleteFunc(lumps, func(l lump) bool { return l.Side == Sold && lossy[l.Channel] })
	err = cmp.Or(err, b.Seller.Since(from, func(sale payment.Entry) {
		if sum := sale.Sum(); lossy[sum.Channel] {
			lumps = append(lumps, lumpOf(Sold, sum))
		}
	}))
	findClaims(ctx, b, lumps, staleness)
	return lumps, err
}

// TotalsResult has the latest day first, or the peer with the most money.
type TotalsResult struct {
	Totals []Total `json:"totals"`
	All    Total   `json:"all"`
	Staleness
}

// Totals adds up the ledger.
var Totals = Op[TotalsInput, TotalsResult]{Name: "totals", do: func(ctx context.Context, b *Backend, in TotalsInput) (TotalsResult, error) {
	if in.By != ByPeer && in.By != ByDay {
		return TotalsResult{}, fmt.Errorf("totals are by peer or by day, not by %.20q", in.By)
	}
	result := TotalsResult{Totals: []Total{}, Staleness: b.updateBooks(ctx)}
	var from protocol.Time
	if in.Days > 0 {
		from = payment.DayOf(max(b.Follower.Now().Add(time.Duration(1-in.Days)*24*time.Hour), 0))
	}
	lumps, err := b.lumps(ctx, from, &result.Staleness)
	place := map[Total]int{}
	for _, row := range lumps {
		if row.State == payment.Unpaid {
			continue
		}
		key := Total{Peer: row.Peer}
		if in.By == ByDay {
			key = Total{Day: time.Unix(int64(row.Time), 0).UTC().Format(time.DateOnly)}
		}
		if _, begun := place[key]; !begun {
			place[key], result.Totals = len(result.Totals), append(result.Totals, Total{Peer: key.Peer, Name: b.nameOf(key.Peer), Day: key.Day})
		}
		result.Totals[place[key]].add(row)
		result.All.add(row)
	}
	slices.SortStableFunc(result.Totals, func(x, y Total) int {
		return cmp.Or(cmp.Compare(y.Day, x.Day), cmp.Compare(y.Bought+y.Sold+y.Sent, x.Bought+x.Sold+x.Sent), x.Peer.Cmp(y.Peer))
	})
	return result, err
}}
