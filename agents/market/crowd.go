package market

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/credence/credence/agents/league"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	// A shortlist has everyone that we have bought from, and so many others of each kind.
	mostSkilled, mostFunded, mostUnfunded = 32, 64, 2
	// For as long as no quote has come, widening times as many sellers are asked at once after each headStart.
	headStart, widening = time.Second, 4
)

// FirstThose moves the items that pass a test to the front, and otherwise keeps their order.
func FirstThose[T any](items []T, test func(T) bool) []T {
	var passed, failed []T
	for _, item := range items {
		if test(item) {
			passed = append(passed, item)
		} else {
			failed = append(failed, item)
		}
	}
	return append(passed, failed...)
}

func byLot(seed []byte) func(a, b Offer) int {
	return func(a, b Offer) int { return cmp.Compare(trust.Lot(a.Author(), seed), trust.Lot(b.Author(), seed)) }
}

func (m *Market) isFunded(seller Offer) bool { return m.Swarm.Directory.Funded(seller.Author()) }

func (m *Market) skillOf(seller Offer) league.Skill {
	if !seals(seller) {
		return 0
	}
	skill, _ := m.League.Skill(seller.Author(), m.Follower.Tick().Head.Number) // shelve reports an error
	return skill
}

// shortlist keeps the work of a choice small, and gives free identities almost no part in it. Its lot differs by buyer and question.
func (m *Market) shortlist(sellers []Offer, question protocol.Question) (short []Offer) {
	if len(sellers) <= discovery.Crowd {
		return sellers
	}
	known := map[protocol.Address]bool{}
	_ = m.trust.sellers.Each(store.Range{}, func(row sellerRow) { known[row.Seller] = true }) // reading the map reports an error
	type drawn struct {
		Offer
		skill league.Skill
		lot   uint64
	}
	var others []drawn
	seed := append(m.Self.Bytes(), question.Text...)
	for _, o := range sellers {
		if o.Web != nil || known[o.Author()] {
			short = append(short, o)
		} else {
			others = append(others, drawn{o, m.skillOf(o), trust.Lot(o.Author(), seed)})
		}
	}
	slices.SortFunc(others, func(a, b drawn) int { return cmp.Or(cmp.Compare(b.skill, a.skill), cmp.Compare(a.lot, b.lot)) })
	skilled, funded, unfunded := mostSkilled, mostFunded, mostUnfunded
	for _, o := range others {
		room := &unfunded
		if o.skill > 0 && skilled > 0 {
			room = &skilled
		} else if m.isFunded(o.Offer) {
			room = &funded
		}
		if *room > 0 && !m.isResting(o.Offer) {
			short, *room = append(short, o.Offer), *room-1
		}
	}
	if len(short) == 0 { // all are resting, which may be our own doing
		return sellers[:discovery.Crowd]
	}
	return short
}

// firstToQuote asks those that have no failure yet, in order, and gives the first to quote or else -1. It fills in
// failures. One seller is asked at a time while they answer promptly, so no crowd of slow ones can keep a person waiting.
func (a *asking) firstToQuote(ctx context.Context, requests []request, failures []error) int {
	var left []int
	for i := range requests {
		if failures[i] == nil {
			left = append(left, i)
		}
	}
	if len(left) == 1 {
		return left[0]
	}
	racing, cancel := context.WithCancel(ctx)
	defer cancel()
	widen := time.NewTicker(headStart)
	defer widen.Stop()
	results, done := make([]error, len(requests)), make(chan int)
	winner, askedAt := -1, map[int]int{} // the width at which each that has yet to reply was asked
	var won int
	for width := 1; len(askedAt) > 0 || (winner < 0 && len(left) > 0); {
		for ; winner < 0 && len(left) > 0 && len(askedAt) < width; left = left[1:] {
			i := left[0]
			askedAt[i] = width
			go func() { _, results[i] = a.quote(racing, &requests[i]); done <- i }()
		}
		select {
		case <-widen.C:
			width = min(width*widening, len(requests))
		case i := <-done:
			switch {
			case winner < 0 && results[i] == nil:
				winner, won = i, askedAt[i]
				cancel()
			case winner < 0:
				failures[i] = results[i]
				a.noteRefusal(requests[i].Seller, results[i])
			case askedAt[i] < won: // it had a head start
				a.noteRefusal(requests[i].Seller, payment.ErrSellerUnreachable)
			}
			delete(askedAt, i)
		}
	}
	return winner
}

func (a *asking) noteRefusal(seller Offer, failure error) {
	if !a.DryRun {
		_ = a.rest(seller, failure) // it is then only tried sooner
	}
}
