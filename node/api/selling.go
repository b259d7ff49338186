package api

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// Net is an amount of micro-USDC that may be below zero.
type Net protocol.Money

// MarshalText writes it as other amounts are.
func (n Net) MarshalText() ([]byte, error) { return []byte(protocol.Money(n).Micro()), nil }

// UnmarshalText reads that.
func (n *Net) UnmarshalText(text []byte) error {
	micro, err := strconv.ParseInt(string(text), 10, 64)
	*n = Net(micro)
	return err
}

// Selling is how a seller is doing.
type Selling struct {
	// Prices and Demand are a running node's.
	Prices map[protocol.Service]protocol.Money `json:"prices,omitempty"`
	payment.Demand
	// Sales and Earned are of the last day. Net is less that day's purchases, gas and forfeits, and with its refunds.
	Sales  int            `json:"sales"`
	Earned protocol.Money `json:"earned"`
	Net    Net            `json:"net"`
	// Why is what may be keeping buyers away, if there has been no sale for an hour.
	Why []string `json:"why"`
}

func selling(b *Backend, wallet WalletResult) (*Selling, error) {
	now, s := b.Follower.Now(), &Selling{Demand: b.Seller.Demand(), Why: []string{}}
	sold, err := b.Seller.PaidSince(now.Add(-24 * time.Hour))
	busy, unread := paidSince(b.Seller, now.Add(-time.Hour))
	s.Sales, s.Earned, err = sold.Payments, sold.Amount, cmp.Or(err, unread)
	s.Net = Net(s.Earned + wallet.Stakes.Refunded - wallet.Spent - wallet.GasCosts.Spent - wallet.Stakes.Forfeited)
	switch {
	case b.Retirement.Retired():
		s.Why = append(s.Why, errRetired.Error())
	case b.Offer == nil:
		s.Why = append(s.Why, "the node is not running; start it with `credence run`")
	default:
		offer := b.Offer()
		if s.Prices = offer.Prices; !busy || s.Trouble != "" {
			s.Why = whyUnsold(b, offer, wallet, s.Demand)
		}
	}
	return s, err
}

// sales is a seller's book.
type sales interface {
	Latest(limit int) ([]payment.Entry, error)
	PaidSince(from protocol.Time) (payment.Sum, error)
}

// paidSince reports whether any sale was. It tries the newest first, which spares a busy seller reading an hour of them.
func paidSince(book sales, from protocol.Time) (bool, error) {
	if latest, err := book.Latest(1); err == nil && len(latest) > 0 && latest[0].State == payment.Paid {
		return latest[0].Time >= from, nil
	}
	paid, err := book.PaidSince(from)
	return paid.Payments > 0, err
}

// whyUnsold gives the first thing that stops every sale, or else all that may put buyers off.
func whyUnsold(b *Backend, offer protocol.Offer, wallet WalletResult, demand payment.Demand) []string {
	service := protocol.OpinionService
	if offer.Role == protocol.Informant {
		service = protocol.EvidenceService
	}
	var covered []agents.Question
	var others []protocol.Domain
	for _, question := range b.Swarm.Directory.Questions() {
		if domain := question.Body().Domain; offer.Sells(service, domain) {
			covered = append(covered, question)
		} else if !slices.Contains(others, domain) {
			others = append(others, domain)
		}
	}
	sealed := slices.ContainsFunc(covered, func(q agents.Question) bool { entry, _, _ := b.Book.Entry(q.ID()); return entry.Sealed })
	switch {
	case len(b.Swarm.Peers()) == 0:
		return []string{"it has no peers, so nobody has its offer"}
	case b.Swarm.Reachability() == discovery.Unreachable:
		return []string{"no stranger can dial it; see `credence doctor`"}
	case b.Config.NeedsGas() && wallet.Gas.IsZero():
		return []string{"it has no gas, so it cannot collect a payment"}
	case wallet.USDC < discovery.LeastFunds && len(b.Swarm.Directory.Offers()) >= discovery.Crowd:
		return []string{fmt.Sprintf("in a swarm this large, buyers seldom look at a seller that holds under %s; send it that", discovery.LeastFunds)}
	case len(covered) == 0 && len(others) > 0:
		return []string{fmt.Sprintf("it answers on %v, and the open questions are on %v", offer.Domains, others)}
	case len(covered) == 0:
		return []string{"no publisher that it follows has a question open; see `credence follow`"}
	case b.Config.Seals() && !sealed:
		return []string{"it sells only what it has sealed, and has sealed nothing on an open question; " + cmp.Or(b.Book.LastFailure(), "give it a few blocks")}
	case demand.Trouble != "":
		return []string{fmt.Sprintf("%d of %d orders got no answer, the last because %s", demand.Unanswered, demand.Orders, demand.Trouble)}
	}
	return deterrents(b, offer.Prices[service], service, covered[0].Body().Domain, demand)
}

func deterrents(b *Backend, price protocol.Money, service protocol.Service, domain protocol.Domain, demand payment.Demand) (why []string) {
	var rivals []protocol.Money
	pundits := 0
	for _, other := range b.Market.Offers() {
		if other.Author() != b.Address && other.Body().Sells(service, domain) {
			rivals = append(rivals, other.Body().Prices[service])
		}
		if other.Body().Role == protocol.Pundit {
			pundits++
		}
	}
	slices.Sort(rivals)
	if usual := home.DefaultConfig().Caps.PerPayment.Money; price > usual {
		why = append(why, fmt.Sprintf("its price, %s, is above the %s that a buyer pays at most by default; lower price", price, usual))
	} else if len(rivals) > 0 && price > rivals[len(rivals)/2] {
		why = append(why, fmt.Sprintf("its price, %s, is above most of the %d others on %s, whose middle one is %s; try a lower price", price, len(rivals), domain, rivals[len(rivals)/2]))
	}
	if pundits == 0 {
		why = append(why, "no pundit is in the market, and they are who buys evidence")
	}
	standing := "buyers try a newcomer only now and then, and keep to it if its answers score well"
	if demand.Orders > 0 {
		standing = "buyers have tried it, and expect it to add less than its price to what they have"
	}
	if !b.Config.Seals() {
		standing += "; seal = true would give it a public record"
	}
	return append(why, standing)
}
