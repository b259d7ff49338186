package discovery

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/credence/credence/protocol"
)

// Identities are free, and money is not. So once a directory is a crowd, sellers
// that hold some have room of their own, and all others share a little.
const (
	Crowd      = 32
	LeastFunds = protocol.USDC
	// recountEvery is how often all are looked up at one block, where no money can count twice.
	recountEvery = time.Hour
	// maxWaiting is how many newcomers that gossip brings share one look-up. There is about one a second.
	maxWaiting = 600
)

// means is what is known of a seller's funds.
type means int

const (
	unlooked means = iota
	unfunded
	funded
)

// Funded reports whether a seller with a live offer held LeastFunds when last looked up, or is a followed publisher.
// Nobody is looked up until there is a crowd.
func (d *Directory) Funded(seller protocol.Address) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.funded[seller]
}

// usher keeps a swarm's look-ups few.
type usher struct {
	pace *rate.Limiter

	mu   sync.Mutex
	next *party
	// A recount is due at recountAt, or once more than recountAbove sellers seem funded, as one sum may be going from key to key.
	recountAt    protocol.Time
	recountAbove int
}

// party is the newcomers that share a look-up.
type party struct {
	offers []offer
	done   chan struct{}
}

// take admits a record from gossip, or one that is handed over. It may wait for a look-up.
func (s *Swarm) take(ctx context.Context, kind protocol.Kind, record []byte) error {
	err := s.Directory.admitAs(kind, record)
	newcomer, waits := errors.AsType[newcomerError](err)
	if !waits {
		return err
	}
	u := &s.usher
	u.mu.Lock()
	p, leads := u.next, u.next == nil
	if leads {
		p = &party{done: make(chan struct{})}
		u.next = p
	}
	joins := len(p.offers) < maxWaiting
	if joins {
		p.offers = append(p.offers, newcomer.offer)
	}
	u.mu.Unlock()
	if leads {
		ctx = context.WithoutCancel(ctx) // the others rely on it
		_ = u.pace.Wait(ctx)             // fails only with ctx
		u.mu.Lock()
		u.next = nil
		u.mu.Unlock()
		s.admitNewcomers(ctx, p.offers)
		close(p.done)
	} else if joins {
		<-p.done
	}
	if !s.Directory.holds(newcomer.ID()) {
		return errStale
	}
	return nil
}

// admitNewcomers counts those that find no room. With no chain they are taken to be unfunded, until the recount.
func (s *Swarm) admitNewcomers(ctx context.Context, offers []offer) (refused int) {
	sellers := make([]protocol.Address, len(offers))
	for i, o := range offers {
		sellers[i] = o.Author()
	}
	found, _ := s.lookUp(ctx, sellers)
	for _, o := range offers {
		if s.Directory.admitOffer(o, max(found[o.Author()], unfunded)) != nil {
			refused++
		}
	}
	return refused
}

func (s *Swarm) lookUp(ctx context.Context, sellers []protocol.Address) (map[protocol.Address]means, error) {
	found := map[protocol.Address]means{}
	if s.config.Balances == nil || len(sellers) == 0 {
		return found, nil
	}
	balances, err := s.config.Balances(ctx, sellers)
	if err != nil {
		s.log.Debug("cannot look up sellers' funds", "error", err)
		s.usher.setRecount(0, 0)
	}
	for i, balance := range balances {
		if found[sellers[i]] = unfunded; balance >= LeastFunds {
			found[sellers[i]] = funded
		}
	}
	return found, err
}

func (u *usher) setRecount(at protocol.Time, above int) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.recountAt, u.recountAbove = at, above
}

// recount looks all sellers up, if there is a crowd and that is due. Of those that have lost their funds, it keeps as many as there is room for.
func (s *Swarm) recount(ctx context.Context) {
	d, now := s.Directory, s.Directory.now()
	d.mu.Lock()
	d.expire()
	sellers, seeming := slices.Collect(maps.Keys(d.offers)), len(d.funded)
	d.mu.Unlock()
	s.usher.mu.Lock()
	due := now >= s.usher.recountAt || seeming > s.usher.recountAbove
	s.usher.mu.Unlock()
	if !due || len(sellers) < Crowd {
		return
	}
	found, err := s.lookUp(ctx, sellers)
	if err != nil {
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	var poor []offer
	for seller, o := range d.offers {
		if found[seller] == funded || seller == d.self || d.Follows(seller) {
			d.funded[seller] = true
		} else if found[seller] == unfunded {
			delete(d.funded, seller)
			poor = append(poor, o)
		}
	}
	for _, o := range poor[min(len(poor), MaxUnfundedOffers):] {
		d.dropOffer(o)
	}
	s.usher.setRecount(now.Add(recountEvery), len(d.funded)+len(d.funded)/8+Crowd)
}
