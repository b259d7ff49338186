package discovery

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/peer"
	"golang.org/x/time/rate"
)

// lane is how readily a record is passed on. One that is not still spreads by catch-up.
type lane int

const (
	// routine is a followed publisher's question, or an offer that is renewed in its own good time. It has no limit.
	routine lane = iota
	// changes is a funded seller's other offers.
	changes
	strangers
)

// These are for each second, and at once.
const (
	changesRelayed, strangersRelayed, relayedAtOnce = 5, 1, 100
	// A peer may bring more of those two than any honest one passes on.
	broughtPerPeer, broughtAtOnce = 8, 300
	// A request that ends in no sale counts once, and once more for every bytesPerRequest of its reply.
	requestsPerPeer, requestsAtOnce, bytesPerRequest = 50, 1000, 16 << 10
)

func newLanes() map[lane]*rate.Limiter {
	return map[lane]*rate.Limiter{
		routine: rate.NewLimiter(rate.Inf, 0), changes: rate.NewLimiter(changesRelayed, relayedAtOnce), strangers: rate.NewLimiter(strangersRelayed, relayedAtOnce),
	}
}

// conduct is what one peer has cost us lately. Either account can be overdrawn, and the peer is then turned away until it is not.
type conduct struct {
	records, requests *rate.Limiter
	customer          atomic.Bool
}

// brought runs up no more than a few seconds' debt, as an honest peer may follow a publisher that we do not.
func (c *conduct) brought(in lane) {
	if in != routine && c.records.Tokens() > -5*broughtPerPeer {
		c.records.Reserve()
	}
}

func (c *conduct) floods() bool { return c.records.Tokens() < 0 }

// conducts is by peer, for those heard from last.
type conducts struct{ *lru.Cache[peer.ID, *conduct] }

func newConducts() conducts {
	cache, _ := lru.New[peer.ID, *conduct](4 * maxInbound) // fails only for a size of 0
	return conducts{cache}
}

func (c conducts) of(id peer.ID) *conduct {
	if known, found := c.Get(id); found {
		return known
	}
	fresh := &conduct{records: rate.NewLimiter(broughtPerPeer, broughtAtOnce), requests: rate.NewLimiter(requestsPerPeer, requestsAtOnce)}
	known, _, _ := c.PeekOrAdd(id, fresh)
	return cmp.Or(known, fresh)
}

// score has gossipsub drop all that a flooder sends, unread. A validator could not, as what it refuses is marked as seen.
func (c conducts) score(id peer.ID) float64 {
	if known, found := c.Peek(id); found && known.floods() {
		return 2 * scoreThresholds().GraylistThreshold
	}
	return 0
}

func refuseAsTooMany(w http.ResponseWriter) {
	w.Header().Set("Retry-After", "1")
	http.Error(w, `{"error":"too many requests that bought nothing; try again shortly"}`, http.StatusTooManyRequests)
}

// metered notes what a reply came to.
type metered struct {
	http.ResponseWriter
	refused bool
	bytes   int
}

func (m *metered) Unwrap() http.ResponseWriter { return m.ResponseWriter }

func (m *metered) WriteHeader(status int) {
	m.refused = status != http.StatusOK
	m.ResponseWriter.WriteHeader(status)
}

func (m *metered) Write(data []byte) (int, error) {
	m.bytes += len(data)
	return m.ResponseWriter.Write(data)
}

// paced holds each peer to its share of requests. One that the shop answers is paid for, and does not count.
func (s *Swarm) paced(mux *http.ServeMux) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		id, reply := peerOf(r), &metered{ResponseWriter: w}
		caller := s.conduct.of(id)
		if caller.requests.Tokens() < 0 {
			refuseAsTooMany(w)
			return
		}
		_, route := mux.Handler(r)
		if mux.ServeHTTP(reply, r); route != shopRoute || reply.refused {
			caller.requests.ReserveN(time.Now(), min(1+reply.bytes/bytesPerRequest, requestsAtOnce))
		} else if !caller.customer.Swap(true) {
			const aboveGossipPeers = 100
			s.Host.ConnManager().TagPeer(id, "customer", aboveGossipPeers)
		}
	})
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
