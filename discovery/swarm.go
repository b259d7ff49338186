// Package discovery joins a node to its swarm: the libp2p host, gossip of
// offers and questions, catch-up for newcomers, and HTTP on streams.
package discovery

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/libp2p/go-libp2p"
	"github.com/libp2p/go-libp2p/core/host"
	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/libp2p/go-libp2p/p2p/protocol/circuitv2/relay"
	"github.com/libp2p/go-libp2p/p2p/security/noise"
	"github.com/libp2p/go-libp2p/p2p/transport/tcp"
	"github.com/multiformats/go-multiaddr"
	manet "github.com/multiformats/go-multiaddr/net"
	"golang.org/x/time/rate"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// wireVersion changes when peers of two versions could not understand each other.
const wireVersion = 2

const userAgent = "credence"

// Config says where a node listens, and how it finds its first peers.
type Config struct {
	// Listen holds multiaddrs. With none, the node only dials.
	Listen    []string
	Bootstrap []peer.AddrInfo
	// Announce, if given, is advertised in place of what it listens on.
	Announce []string
	Range    Range
	// DHT is the first peers of the IPFS DHT. With none, that is not used.
	DHT []peer.AddrInfo
	// Seeks says that it looks there whenever it is short of peers.
	Seeks bool
	// Seats, if given, reads the chain's list of peers.
	Seats func(context.Context) ([]chain.Seat, error)
	// Balances, if given, reads some sellers' USDC at one block.
	Balances func(context.Context, []protocol.Address) ([]protocol.Money, error)
}

// Swarm is a node's place in the network.
type Swarm struct {
	Host      host.Host
	Directory *Directory

	config    Config
	named     *namedPeers
	prefix    string // of every topic and protocol ID
	transport *http.Transport
	server    *http.Server
	calls     http.ServeMux
	relay     *relay.Relay
	started   chan struct{} // closes once Host is set
	born      time.Time
	gossip    atomic.Pointer[gossip]
	seatsRead atomic.Pointer[time.Time]
	kademlia  kademlia
	visits    visits
	usher     usher
	conduct   conducts
	lanes     map[lane]*rate.Limiter
	log       *slog.Logger
}

// New starts a host under key. It contacts nobody until CatchUp or Run.
func New(config Config, key *protocol.Key, directory *Directory, log *slog.Logger) (*Swarm, error) {
	identity, err := hostKey(key)
	if err != nil {
		return nil, err
	}
	listen := libp2p.NoListenAddrs
	if len(config.Listen) > 0 {
		listen = libp2p.ListenAddrStrings(config.Listen...)
	}
	accepted, err := invited(directory.db).All()
	if err != nil {
		return nil, err
	}
	advertised, err := config.advertised()
	if err != nil {
		return nil, err
	}
	s := &Swarm{
		Directory: directory, config: config, named: &namedPeers{peers: slices.Concat(config.Bootstrap, accepted)}, log: log,
		usher: usher{pace: rate.NewLimiter(1, 1)}, conduct: newConducts(), lanes: newLanes(),
		prefix: fmt.Sprintf("/credence/%d/%x/%d", directory.network.Chain, directory.network.Contract, wireVersion), started: make(chan struct{}), born: time.Now(),
	}
	directory.self = key.Address()
	limits, err := limitOptions()
	if err != nil {
		return nil, err
	}
	s.Host, err = libp2p.New(append(slices.Concat(s.natOptions(), limits),
		listen, libp2p.Identity(identity), libp2p.UserAgent(userAgent), libp2p.ConnectionGater(gate{config.Range, s.named, &namedPeers{peers: config.DHT}}), libp2p.AddrsFactory(advertised),
		// With port reuse, two nodes could listen on one port and not notice. Holes are punched over QUIC.
		libp2p.Transport(tcp.NewTCPTransport, tcp.DisableReuseport()), libp2p.Security(noise.ID, noise.New), libp2p.DisableMetrics())...)
	if err != nil {
		return nil, fmt.Errorf("listen on %v: %w", config.Listen, err)
	}
	close(s.started)
	for _, info := range s.named.all() {
		s.Host.ConnManager().Protect(info.ID, "named")
	}
	s.transport = s.newTransport()
	s.Host.Network().Notify(&network.NotifyBundle{ConnectedF: s.leaveRelays})
	return s, nil
}

// advertised picks the addresses to give out. Those that no stranger would dial are left out,
// unless there are no others and the operator spelt them out.
func (c Config) advertised() (func([]multiaddr.Multiaddr) []multiaddr.Multiaddr, error) {
	var announced []multiaddr.Multiaddr
	for _, text := range c.Announce {
		addr, err := multiaddr.NewMultiaddr(text)
		if err != nil {
			return nil, err
		}
		announced = append(announced, addr)
	}
	everyInterface := slices.ContainsFunc(c.Listen, func(text string) bool {
		addr, err := multiaddr.NewMultiaddr(text)
		return err == nil && manet.IsIPUnspecified(addr)
	})
	return func(listening []multiaddr.Multiaddr) []multiaddr.Multiaddr {
		useful := slices.DeleteFunc(slices.Clone(listening), func(addr multiaddr.Multiaddr) bool {
			return !c.Range.allows(addr) || (len(announced) > 0 && !isRelayed(addr))
		})
		if len(c.Listen) > 0 {
			useful = slices.Concat(announced, useful)
		}
		if len(useful) == 0 && !everyInterface {
			return listening
		}
		return useful
	}, nil
}

// Serve answers peers until Close: catch-up requests itself, and all else with
// services. It takes part in gossip until ctx ends.
func (s *Swarm) Serve(ctx context.Context, services http.Handler) error {
	if err := cmp.Or(s.joinGossip(ctx), s.startRelay()); err != nil {
		return err
	}
	mux := &s.calls
	mux.HandleFunc("GET "+directoryPath, s.serveIDs)
	mux.HandleFunc("POST "+wantedPath, s.serveWanted)
	mux.HandleFunc("POST "+directoryPath, s.takeAnnouncement)
	mux.HandleFunc("GET "+recordsPath+"{cid}", s.serveRecord)
	mux.Handle(shopRoute, services)
	go s.shed(ctx)
	return s.listen(ctx, s.paced(mux))
}

// Peers is the Credence nodes that we are connected to. Others only route or fetch for IPFS.
func (s *Swarm) Peers() []peer.ID {
	return slices.DeleteFunc(s.Host.Network().Peers(), func(id peer.ID) bool {
		agent, _ := s.Host.Peerstore().Get(id, "AgentVersion") // one that has yet to say counts a moment later
		return agent != userAgent
	})
}

// Addrs is where the node can be dialled.
func (s *Swarm) Addrs() []string { return Dialable(*host.InfoFromHost(s.Host)) }

// Dialable spells each of a peer's addresses with its peer ID.
func Dialable(info peer.AddrInfo) (addrs []string) {
	for _, addr := range info.Addrs {
		addrs = append(addrs, addr.String()+"/p2p/"+info.ID.String())
	}
	return addrs
}

// Close waits for running requests, whose contexts should have ended, and
// then drops all connections.
func (s *Swarm) Close() error {
	var err error
	if s.server != nil {
		err = StopServer(s.server)
	}
	if s.relay != nil {
		err = errors.Join(err, s.relay.Close())
	}
	s.transport.CloseIdleConnections()
	s.warnUnsaved(s.Directory.save())
	return errors.Join(err, s.kademlia.close(), s.Host.Close())
}
