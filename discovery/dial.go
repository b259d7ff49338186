package discovery

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/libp2p/go-libp2p/p2p/net/swarm"
	"github.com/libp2p/go-libp2p/p2p/protocol/ping"
	"github.com/multiformats/go-multiaddr"

	"github.com/credence/credence/protocol"
)

const (
	// dialTimeout leaves time for a handshake with a relay, and then one through it.
	dialTimeout = 5 * time.Second
	// meshPeers is how many peers a node looks for, which is gossipsub's degree.
	meshPeers = 6
	// maxDials bounds the peers that one call to Connect tries.
	maxDials = 64
)

// AddrInfo is where an offer says that its seller is.
func (s *Swarm) AddrInfo(seller protocol.Signed[protocol.Offer]) (info peer.AddrInfo, err error) {
	for _, text := range seller.Body().Addrs {
		if addr, err := multiaddr.NewMultiaddr(text); err == nil && s.config.Range.allows(addr) {
			info.Addrs = append(info.Addrs, addr)
		}
	}
	info.ID, err = PeerID(seller.PublicKey())
	return info, err
}

// Reach connects to a seller, and gives the URL at which Transport finds it.
func (s *Swarm) Reach(ctx context.Context, seller protocol.Signed[protocol.Offer]) (string, error) {
	info, err := s.AddrInfo(seller)
	if err != nil {
		return "", err
	}
	return urlOf(info.ID), s.dial(ctx, info)
}

func (s *Swarm) dial(ctx context.Context, info peer.AddrInfo) error {
	if slices.ContainsFunc(info.Addrs, isRelayed) {
		s.awaitPunching(ctx)
	}
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	// Our callers pace themselves, and libp2p's back-off would shun a peer
	// for minutes after it came back.
	if dialer, ok := s.Host.Network().(*swarm.Swarm); ok {
		dialer.Backoff().Clear(info.ID)
	}
	return s.Host.Connect(overRelays(ctx), info)
}

// Connect dials until it has the wanted number of peers, or runs out. If it knows of none that answers, it tries the chain's list.
func (s *Swarm) Connect(ctx context.Context, wanted int) {
	if len(s.withKnown(ctx, wanted, s.dial)) == 0 {
		each(ctx, s.seated(ctx), s.dial)
	}
}

// Online reports whether any peer but one answers now. If none does, the silence of that one may be our own doing.
func (s *Swarm) Online(ctx context.Context, besides protocol.Address) bool {
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	var answered atomic.Bool
	try := func(ctx context.Context, info peer.AddrInfo) error {
		if addressOf(info.ID) == besides || s.dial(ctx, info) != nil {
			return ErrNoPeers
		}
		if result, came := <-ping.Ping(overRelays(ctx), s.Host, info.ID); !came || result.Error != nil {
			return ErrNoPeers
		}
		answered.Store(true)
		cancel()
		return nil
	}
	// Connected peers are tried beside the rest, as dials that hang could use up the time.
	var trying sync.WaitGroup
	connected := s.Peers()
	for _, id := range connected[:min(len(connected), meshPeers)] {
		trying.Go(func() { _ = try(ctx, peer.AddrInfo{ID: id}) })
	}
	s.withKnown(ctx, meshPeers, try)
	trying.Wait()
	return answered.Load()
}

// withKnown tries something with the likeliest peers, until it has worked with the wanted number. It returns those, in random order.
func (s *Swarm) withKnown(ctx context.Context, wanted int, try func(context.Context, peer.AddrInfo) error) (worked []peer.ID) {
	for left := s.candidates(); len(left) > 0 && len(worked) < wanted && ctx.Err() == nil; {
		count := min(len(left), wanted)
		worked, left = append(worked, each(ctx, left[:count], try)...), left[count:]
	}
	shuffle(worked)
	return worked
}

// each tries something with all the peers at once, and returns those with whom it worked.
func each(ctx context.Context, peers []peer.AddrInfo, try func(context.Context, peer.AddrInfo) error) (worked []peer.ID) {
	var mu sync.Mutex
	var trying sync.WaitGroup
	for _, info := range peers {
		trying.Go(func() {
			if try(ctx, info) == nil {
				mu.Lock()
				defer mu.Unlock()
				worked = append(worked, info.ID)
			}
		})
	}
	trying.Wait()
	return worked
}

// candidates is the named peers, the regulars, the sellers that we are connected to, the peers that last
// answered, and then the other sellers. Sellers are in random order, but with the funded ones first.
func (s *Swarm) candidates() []peer.AddrInfo {
	seen, connected := map[peer.ID]bool{s.Host.ID(): true}, map[protocol.Address]bool{}
	for _, id := range s.Host.Network().Peers() {
		connected[addressOf(id)] = true
	}
	offers := live(s.Directory, s.Directory.offers)
	shuffle(offers)
	var near, far []peer.AddrInfo
	for _, hasFunds := range []bool{true, false} {
		for _, o := range offers {
			list := &far
			if connected[o.Author()] {
				list = &near
			}
			if len(*list) < maxDials && s.Directory.Funded(o.Author()) == hasFunds {
				if info, err := s.AddrInfo(o); err == nil {
					*list = append(*list, info)
				}
			}
		}
	}
	named := s.named.all()
	all := slices.DeleteFunc(slices.Concat(named, s.visits.regulars(named), near, s.Known(), far), func(info peer.AddrInfo) bool {
		// A bootstrap peer that moved is still found at its offer's address.
		s.Host.Peerstore().AddAddrs(info.ID, info.Addrs, time.Minute)
		repeated := seen[info.ID]
		seen[info.ID] = true
		return repeated
	})
	return all[:min(len(all), maxDials)]
}

func shuffle[T any](list []T) {
	rand.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
