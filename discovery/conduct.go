package discovery

import (
	"cmp"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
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

// recent keeps something for each of those heard from last.
type recent[K comparable, V any] struct {
	*lru.Cache[K, *V]
	fresh func() *V
}

func newRecent[K comparable, V any](fresh func() *V) recent[K, V] {
	cache, _ := lru.New[K, *V](4 * maxInbound) // fails only for a size of 0
	return recent[K, V]{cache, fresh}
}

func (r recent[K, V]) of(key K) *V {
	if known, found := r.Get(key); found {
		return known
	}
	fresh := r.fresh()
	known, _, _ := r.PeekOrAdd(key, fresh)
	return cmp.Or(known, fresh)
}

type conducts struct{ recent[peer.ID, conduct] }

func newConducts() conducts {
	return conducts{newRecent[peer.ID](func() *conduct {
		return &conduct{records: rate.NewLimiter(broughtPerPeer, broughtAtOnce), requests: rate.NewLimiter(requestsPerPeer, requestsAtOnce)}
	})}
}

// score has gossipsub drop all that a flooder sends, unread. A validator could not, as what it refuses is marked as seen.
func (c conducts) score(id peer.ID) float64 {
	if known, found := c.Peek(id); found && known.floods() {
		return 2 * scoreThresholds().GraylistThreshold
	}
	return 0
}
