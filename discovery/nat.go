package discovery

import (
	"context"
	"slices"
	"time"

	"github.com/libp2p/go-libp2p"
	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/libp2p/go-libp2p/p2p/host/autorelay"
	"github.com/libp2p/go-libp2p/p2p/protocol/circuitv2/relay"
	"github.com/libp2p/go-libp2p/p2p/protocol/holepunch"
	quic "github.com/libp2p/go-libp2p/p2p/transport/quic"
	"github.com/multiformats/go-multiaddr"
	manet "github.com/multiformats/go-multiaddr/net"
)

// A relayed connection is cut after this much, or this long, and is then simply dialled again.
// libp2p's own limits would not carry two of our largest answers.
const (
	relayedBytes = 16 << 20
	relayedFor   = 30 * time.Minute
)

// natOptions has a node that listens relay for others once it is reachable, and
// be reached through relays while it is not. Two that listen on QUIC punch a hole, to get off a relay.
func (s *Swarm) natOptions() []libp2p.Option {
	if s.config.Range == Loopback {
		return []libp2p.Option{libp2p.DisableRelay()}
	}
	options := []libp2p.Option{libp2p.EnableRelay(), libp2p.EnableHolePunching(), libp2p.Transport(quic.NewTransport)}
	if len(s.config.Listen) == 0 {
		return options
	}
	options = append(options, libp2p.EnableNATService(), libp2p.EnableAutoRelayWithPeerSource(s.relayCandidates,
		autorelay.WithMinCandidates(1), autorelay.WithBootDelay(0), autorelay.WithMinInterval(2*time.Second), autorelay.WithBackoff(time.Minute)))
	// AutoNAT takes a while, and peers to ask. With no public address there is nothing to find out.
	if len(s.config.Announce) == 0 && !s.config.listensInPublic() {
		options = append(options, libp2p.ForceReachabilityPrivate())
	}
	return options
}

func (c Config) listensInPublic() bool {
	var addrs []multiaddr.Multiaddr
	for _, text := range c.Listen {
		if addr, err := multiaddr.NewMultiaddr(text); err == nil { // libp2p reports any other
			resolved, _ := manet.ResolveUnspecifiedAddress(addr, nil)
			addrs = append(addrs, resolved...)
		}
	}
	return slices.ContainsFunc(addrs, manet.IsPublicAddr)
}

// startRelay relays for whoever can dial us. It does not wait for AutoNAT, as a swarm's first node has nobody to ask.
func (s *Swarm) startRelay() (err error) {
	if s.config.Range != Loopback && len(s.config.Listen) > 0 {
		s.relay, err = relay.New(s.Host, relay.WithLimit(&relay.RelayLimit{Duration: relayedFor, Data: relayedBytes}))
	}
	return err
}

// relayCandidates is the peers that we have dialled directly or, with none, the IPFS nodes.
// Those relay far less, but let a swarm begin with no public address at all.
func (s *Swarm) relayCandidates(ctx context.Context, most int) <-chan peer.AddrInfo {
	found := make(chan peer.AddrInfo, most)
	defer close(found)
	select {
	case <-s.started:
	case <-ctx.Done():
		return found
	}
	for _, peers := range [][]peer.ID{s.Peers(), s.Host.Network().Peers()} {
		for _, id := range peers {
			if info := s.dialled(id); info.Addrs != nil && len(found) < most {
				found <- info
			}
		}
		if len(found) > 0 {
			break
		}
	}
	return found
}

// awaitPunching gives a node that has just started a moment to learn its public address. A hole is
// tried only once, as a relayed connection opens, and libp2p refuses that until it knows one.
func (s *Swarm) awaitPunching(ctx context.Context) {
	const longest, poll = 4 * time.Second, 50 * time.Millisecond // libp2p looks for one after 1.75 s, and next after 3.75
	for len(s.config.Listen) > 0 && time.Since(s.born) < longest && !slices.Contains(s.Host.Mux().Protocols(), holepunch.Protocol) {
		select {
		case <-time.After(poll):
		case <-ctx.Done():
			return
		}
	}
}

// leaveRelays hears of a new connection. If a hole has been punched, kept-alive streams would stay on the relay, so they are dropped.
func (s *Swarm) leaveRelays(n network.Network, opened network.Conn) {
	for _, conn := range n.ConnsToPeer(opened.RemotePeer()) {
		if isRelayed(conn.RemoteMultiaddr()) && !isRelayed(opened.RemoteMultiaddr()) {
			go s.transport.CloseIdleConnections()
			time.AfterFunc(writeTimeout, func() { _ = conn.Close() }) // by then any request on it is over
		}
	}
}

// dialled is where we have reached a peer, with no relay between.
func (s *Swarm) dialled(id peer.ID) peer.AddrInfo {
	info := peer.AddrInfo{ID: id}
	for _, conn := range s.Host.Network().ConnsToPeer(id) {
		if conn.Stat().Direction == network.DirOutbound && !isRelayed(conn.RemoteMultiaddr()) {
			info.Addrs = append(info.Addrs, conn.RemoteMultiaddr())
		}
	}
	return info
}

func isRelayed(addr multiaddr.Multiaddr) bool {
	_, err := addr.ValueForProtocol(multiaddr.P_CIRCUIT)
	return err == nil
}

// overRelays lets a dial or a stream make do with a relayed connection.
func overRelays(ctx context.Context) context.Context {
	return network.WithAllowLimitedConn(ctx, "credence")
}

// Reachability is how strangers can dial a node, going by the addresses that it gives out.
type Reachability string

// A node that is not running is Unreachable.
const (
	Direct      Reachability = "direct"
	Relayed     Reachability = "relayed"
	Unreachable Reachability = "unreachable"
)

// Reachability is ours, for strangers with the same range.
func (s *Swarm) Reachability() Reachability {
	addrs := s.config.Range.within(s.Host.Addrs())
	switch {
	case slices.ContainsFunc(addrs, isRelayed):
		return Relayed
	case len(addrs) > 0:
		return Direct
	}
	return Unreachable
}
