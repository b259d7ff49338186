package discovery

import (
	"slices"
	"sync"

	"github.com/libp2p/go-libp2p/core/control"
	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/multiformats/go-multiaddr"
	manet "github.com/multiformats/go-multiaddr/net"
)

// Range is where a node will dial on a stranger's word.
type Range int

// A peer that the operator named is dialled at the address that was given, whatever the range.
const (
	// Public keeps strangers from aiming a node at its own machine or network.
	Public Range = iota
	Loopback
	Anywhere
)

func (r Range) allows(addr multiaddr.Multiaddr) bool {
	return r == Anywhere || (r == Loopback && manet.IsIPLoopback(addr)) || (r == Public && manet.IsPublicAddr(addr))
}

// within is those of addrs that r allows.
func (r Range) within(addrs []multiaddr.Multiaddr) []multiaddr.Multiaddr {
	return slices.DeleteFunc(slices.Clone(addrs), func(addr multiaddr.Multiaddr) bool { return !r.allows(addr) })
}

// gate sees each address just before it is dialled, so after a name is resolved
// and wherever libp2p learnt of it.
type gate struct {
	within     Range
	named, dht *namedPeers
}

func (g gate) InterceptAddrDial(id peer.ID, addr multiaddr.Multiaddr) bool {
	return g.within.allows(addr) || g.named.has(id, addr) || g.dht.has(id, addr)
}

func (gate) InterceptPeerDial(peer.ID) bool              { return true }
func (gate) InterceptAccept(network.ConnMultiaddrs) bool { return true }

func (gate) InterceptSecured(network.Direction, peer.ID, network.ConnMultiaddrs) bool { return true }

func (gate) InterceptUpgraded(network.Conn) (bool, control.DisconnectReason) { return true, 0 }

// namedPeers is those in the network file, and in invites that the operator accepted.
type namedPeers struct {
	mu    sync.Mutex
	peers []peer.AddrInfo
}

func (n *namedPeers) add(peers ...peer.AddrInfo) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.peers = append(n.peers, peers...)
}

func (n *namedPeers) all() []peer.AddrInfo {
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.Clone(n.peers)
}

// has goes by the address as it was given. A host name opens no private address, as its owner picks what it resolves to.
func (n *namedPeers) has(id peer.ID, addr multiaddr.Multiaddr) bool {
	return slices.ContainsFunc(n.all(), func(info peer.AddrInfo) bool {
		return info.ID == id && slices.ContainsFunc(info.Addrs, addr.Equal)
	})
}
