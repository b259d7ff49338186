package discovery

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	dht "github.com/libp2p/go-libp2p-kad-dht"
	"github.com/libp2p/go-libp2p/core/peer"

	"github.com/credence/credence/protocol"
)

const (
	// lookupTimeout bounds a search for providers, and maxProviders its results.
	lookupTimeout, maxProviders = 20 * time.Second, 32
	// A seller is listed under the swarm's name this often, and a running node that is short of peers reads that list.
	relistEvery, searchEvery = time.Hour, time.Minute
)

// ErrNoDHT means that none of the DHT's first peers answered.
var ErrNoDHT = errors.New("cannot reach the IPFS DHT")

// IPFSPeers is those that IPFS itself starts from.
func IPFSPeers() (addrs []string) {
	for _, addr := range dht.DefaultBootstrapPeers {
		addrs = append(addrs, addr.String())
	}
	return addrs
}

// kademlia is our client of the IPFS DHT. It starts at its first use, as most commands have none.
type kademlia struct {
	mu     sync.Mutex
	client *dht.IpfsDHT
	// searched is when the swarm's name was last looked up.
	searched atomic.Pointer[time.Time]
}

// HasDHT reports whether the network uses it.
func (s *Swarm) HasDHT() bool { return len(s.config.DHT) > 0 }

// routing gives the client once it has a peer to ask.
func (s *Swarm) routing(ctx context.Context) (_ *dht.IpfsDHT, err error) {
	k := &s.kademlia
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.client == nil {
		if k.client, err = dht.New(s.Host, dht.Mode(dht.ModeClient), dht.BootstrapPeers(s.config.DHT...), dht.AddressFilter(s.config.Range.within)); err != nil {
			return nil, err
		}
	}
	if k.client.RoutingTable().Size() == 0 {
		for _, id := range each(ctx, s.config.DHT, s.dial) {
			_, _ = k.client.RoutingTable().TryAddPeer(id, true, true) // the size tells
		}
	}
	if k.client.RoutingTable().Size() == 0 {
		return nil, ErrNoDHT
	}
	return k.client, nil
}

func (k *kademlia) close() error {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.client == nil {
		return nil
	}
	return k.client.Close()
}

// Provide tells the DHT that we serve a record.
func (s *Swarm) Provide(ctx context.Context, id protocol.ID) error {
	client, err := s.routing(ctx)
	if err != nil {
		return err
	}
	if err := client.Provide(ctx, id.CID(), true); err != nil {
		return fmt.Errorf("%w: %w", ErrNoDHT, err)
	}
	return nil
}

// eachProvider tries something with those who serve a record, as the DHT names them. It stops
// looking once that has worked with enough of them, and returns those.
func (s *Swarm) eachProvider(ctx context.Context, id protocol.ID, enough int, try func(context.Context, peer.AddrInfo) error) (worked []peer.ID) {
	if !s.HasDHT() {
		return nil
	}
	looking, stop := context.WithTimeout(ctx, lookupTimeout)
	defer stop()
	client, err := s.routing(looking)
	if err != nil {
		return nil
	}
	var mu sync.Mutex
	var trying sync.WaitGroup
	for info := range client.FindProvidersAsync(looking, id.CID(), maxProviders) {
		trying.Go(func() {
			if info.ID != s.Host.ID() && try(ctx, info) == nil {
				mu.Lock()
				defer mu.Unlock()
				if worked = append(worked, info.ID); len(worked) == enough {
					stop()
				}
			}
		})
	}
	trying.Wait()
	return worked
}

// DialProviders connects to some who serve a record, and reports whether there were any.
func (s *Swarm) DialProviders(ctx context.Context, id protocol.ID) bool {
	const enough = 3
	return len(s.eachProvider(ctx, id, enough, s.dial)) > 0
}

// name is what a swarm's sellers say that they provide.
func (s *Swarm) name() protocol.ID { return protocol.IDOf([]byte(s.prefix)) }

// catchUpFromDHT returns the peers that answered, unless it looked a moment ago.
func (s *Swarm) catchUpFromDHT(ctx context.Context) []peer.ID {
	if last := s.kademlia.searched.Load(); last != nil && time.Since(*last) < searchEvery {
		return nil
	}
	s.kademlia.searched.Store(new(time.Now()))
	return s.eachProvider(ctx, s.name(), meshPeers, s.meet)
}

// StayListed keeps the node under the swarm's name in the DHT, at its latest addresses, until ctx ends.
func (s *Swarm) StayListed(ctx context.Context) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	var listed string
	var next time.Time
	for s.HasDHT() {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
		addrs := fmt.Sprint(s.config.Range.within(s.Host.Addrs()))
		if addrs == listed && time.Now().Before(next) {
			continue
		}
		var err error
		if listed, next = addrs, time.Now().Add(relistEvery); s.Reachability() == Unreachable {
			_, err = s.routing(ctx) // its peers may relay for us
		} else {
			err = s.Provide(ctx, s.name())
		}
		if err != nil {
			s.log.Debug("cannot enter the DHT", "error", err)
			next = time.Now().Add(searchEvery)
		}
	}
}
