package discovery

import (
	"net/netip"
	"time"

	"github.com/libp2p/go-libp2p"
	"github.com/libp2p/go-libp2p/core/network"
	rcmgr "github.com/libp2p/go-libp2p/p2p/host/resource-manager"
	"github.com/libp2p/go-libp2p/x/rate"
)

// What one IPv4 address, or one IPv6 /56, may have of a node. libp2p's own 8, and one more in five seconds, would
// shut out an operator with a node for each agent, and anyone who runs commands in a loop, as each dials afresh.
const (
	connsPerHost       = 64
	connsPerHostSecond = 10
)

func newResourceManager() (network.ResourceManager, error) {
	const host4, host6, site6, hostsPerSite = 32, 56, 48, 4
	limits := rcmgr.DefaultLimits
	libp2p.SetDefaultServiceLimits(&limits)
	pace := func(prefix, hosts int) rate.SubnetLimit {
		return rate.SubnetLimit{PrefixLength: prefix, Limit: rate.Limit{RPS: float64(hosts * connsPerHostSecond), Burst: hosts * connsPerHost}}
	}
	return rcmgr.NewResourceManager(rcmgr.NewFixedLimiter(limits.AutoScale()),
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
