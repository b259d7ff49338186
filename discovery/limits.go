package discovery

import (
	"cmp"
	"context"
	"net/netip"
	"slices"
	"time"

	"github.com/libp2p/go-libp2p"
	"github.com/libp2p/go-libp2p/core/network"
	rcmgr "github.com/libp2p/go-libp2p/p2p/host/resource-manager"
	"github.com/libp2p/go-libp2p/p2p/net/connmgr"
	"github.com/libp2p/go-libp2p/x/rate"
)

// A host is one IPv4 address, or one IPv6 /56.
const host4, host6, site6, hostsPerSite = 32, 56, 48, 4

// What one host may have of a node. libp2p's own 8, and one more in five seconds, would
// shut out an operator with a node for each agent, and anyone who runs commands in a loop, as each dials afresh.
const (
	connsPerHost       = 64
	connsPerHostSecond = 10
)

// These are the same on any machine, as libp2p's own would let two addresses fill a small one.
const (
	// Above manyPeers, those that are least use are dropped until keptPeers are left. That leaves room under maxInbound.
	keptPeers, manyPeers, maxInbound = 256, 384, 512
	// A connection may hold usualStreams whatever others do. Beyond that, all share spareStreams.
	usualStreams, spareStreams = 8, 512
	streamsPerPeer, maxStreams = 96, 8192
	// streamWindow is what yamux sets aside for each stream, and fills only if we stop reading.
	streamWindow = 256 << 10
)

func limitOptions() ([]libp2p.Option, error) {
	resources, err := newResourceManager()
	if err != nil {
		return nil, err
	}
	peers, err := connmgr.NewConnManager(keptPeers, manyPeers, connmgr.WithGracePeriod(20*time.Second), connmgr.WithSilencePeriod(5*time.Second))
	return []libp2p.Option{libp2p.ResourceManager(resources), libp2p.ConnectionManager(peers)}, err
}

func scopeLimits() rcmgr.ConcreteLimitConfig {
	const memory, files = 1 << 30, 4 * maxInbound
	streams := func(inbound int) rcmgr.ResourceLimits {
		return rcmgr.ResourceLimits{StreamsInbound: rcmgr.LimitVal(inbound), StreamsOutbound: rcmgr.LimitVal(inbound), Streams: rcmgr.LimitVal(2 * inbound), Memory: rcmgr.LimitVal64(2 * inbound * streamWindow)}
	}
	system, handshaking, peer := streams(maxStreams), streams(maxStreams), streams(streamsPerPeer)
	system.ConnsInbound, system.ConnsOutbound, system.Conns = maxInbound, maxInbound, 2*maxInbound
	handshaking.ConnsInbound, handshaking.ConnsOutbound, handshaking.Conns = maxInbound/2, maxInbound/2, maxInbound
	usual := rcmgr.DefaultLimits
	libp2p.SetDefaultServiceLimits(&usual)
	return rcmgr.PartialLimitConfig{System: system, Transient: handshaking, ProtocolDefault: streams(maxStreams), PeerDefault: peer}.Build(usual.Scale(memory, files))
}

func newResourceManager() (network.ResourceManager, error) {
	pace := func(prefix, hosts int) rate.SubnetLimit {
		return rate.SubnetLimit{PrefixLength: prefix, Limit: rate.Limit{RPS: float64(hosts * connsPerHostSecond), Burst: hosts * connsPerHost}}
	}
	return rcmgr.NewResourceManager(rcmgr.NewFixedLimiter(scopeLimits()),
		rcmgr.WithLimitPerSubnet(
			[]rcmgr.ConnLimitPerSubnet{{PrefixLength: host4, ConnCount: connsPerHost}},
			[]rcmgr.ConnLimitPerSubnet{{PrefixLength: host6, ConnCount: connsPerHost}, {PrefixLength: site6, ConnCount: hostsPerSite * connsPerHost}}),
		rcmgr.WithConnRateLimiters(&rate.Limiter{
			NetworkPrefixLimits: []rate.PrefixLimit{{Prefix: netip.MustParsePrefix("127.0.0.0/8")}, {Prefix: netip.MustParsePrefix("::1/128")}},
			SubnetRateLimiter: rate.SubnetLimiter{
				IPv4SubnetLimits: []rate.SubnetLimit{pace(host4, 1)}, IPv6SubnetLimits: []rate.SubnetLimit{pace(host6, 1), pace(site6, hostsPerSite)}, GracePeriod: time.Minute,
			},
		}))
}

// shed hangs up on the peers that hold the most streams, customers last, whenever they come to more than the spare ones.
// The resource manager alone would let them take all, and refuse whoever came next.
func (s *Swarm) shed(ctx context.Context) {
	ticker := time.NewTicker(100 * time.Millisecond)
	defer ticker.Stop()
	for ; ctx.Err() == nil; <-ticker.C {
		extra, total := map[network.Conn]int{}, 0
		var heavy []network.Conn
		for _, conn := range s.Host.Network().Conns() {
			if more := extraStreams(conn); more > 0 {
				extra[conn], total, heavy = more, total+more, append(heavy, conn)
			}
		}
		if total <= spareStreams {
			continue
		}
		rank := func(conn network.Conn) int {
			if s.conduct.of(conn.RemotePeer()).customer.Load() {
				return extra[conn]
			}
			return extra[conn] + spareStreams
		}
		slices.SortFunc(heavy, func(a, b network.Conn) int { return cmp.Compare(rank(b), rank(a)) })
		for ; total > spareStreams; total, heavy = total-extra[heavy[0]], heavy[1:] {
			_ = heavy[0].CloseWithError(network.ConnResourceLimitExceeded) // it is gone either way
		}
	}
}

// extraStreams counts those that a peer has opened beyond the usual.
func extraStreams(conn network.Conn) int {
	if conn.Stat().NumStreams <= usualStreams {
		return 0
	}
	return len(slices.DeleteFunc(conn.GetStreams(), func(s network.Stream) bool { return s.Stat().Direction != network.DirInbound })) - usualStreams
}
