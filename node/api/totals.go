package api

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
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

func (t *Total) add(row Payment) {
	sum := map[Side]*protocol.Money{Bought: &t.Bought, Sold: &t.Sold, Sent: &t.Sent, Refunded: &t.Refunded, Lost: &t.Forfeited}[row.Side]
	if row.State == payment.Unknown {
		sum = &t.Unknown
	}
	*sum += row.Amount
	t.Payments++
}

// TotalsResult has the latest day first, or the peer with the most money.
type TotalsResult struct {
	Totals []Total `json:"totals"`
	All    Total   `json:"all"`
	Staleness
}

// Totals adds up the whole ledger.
var Totals = Op[TotalsInput, TotalsResult]{Name: "totals", do: func(ctx context.Context, b *Backend, in TotalsInput) (TotalsResult, error) {
	if in.By != ByPeer && in.By != ByDay {
		return TotalsResult{}, fmt.Errorf("totals are by peer or by day, not by %.20q", in.By)
	}
	ledger, err := readLedger(ctx, b, LedgerInput{})
	result := TotalsResult{Totals: []Total{}, Staleness: ledger.Staleness}
	place := map[Total]int{}
	for _, row := range ledger.Payments {
		if row.State == payment.Unpaid {
			continue
		}
		group := Total{Peer: row.Peer, Name: row.Name}
		if in.By == ByDay {
			group = Total{Day: time.Unix(int64(row.Time), 0).UTC().Format(time.DateOnly)}
		}
		key := Total{Peer: group.Peer, Day: group.Day}
		if _, begun := place[key]; !begun {
			place[key], result.Totals = len(result.Totals), append(result.Totals, group)
		}
		result.Totals[place[key]].add(row)
		result.All.add(row)
	}
	slices.SortStableFunc(result.Totals, func(x, y Total) int {
		return cmp.Or(cmp.Compare(y.Day, x.Day), cmp.Compare(y.Bought+y.Sold+y.Sent, x.Bought+x.Sold+x.Sent))
	})
	return result, err
}}
