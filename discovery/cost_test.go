package discovery

import (
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	pubsub "github.com/libp2p/go-libp2p-pubsub"
	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/protocol"
)

// usualOffer is as large as a public pundit's.
func usualOffer(t testing.TB, signer protocol.Signer, issued protocol.Time) []byte {
	signed, err := protocol.Sign(signer, protocol.Offer{
		Name: "pundit-123456", Role: protocol.Pundit, PayTo: signer.Address(), Stake: 50_000, Issued: issued, Expires: issued.Add(offerLife),
		Prices: map[protocol.Service]protocol.Money{protocol.OpinionService: 8000, protocol.AdHocService: 8000},
		Addrs:  []string{"/ip4/203.0.113.100/tcp/4737", "/ip4/203.0.113.100/udp/4737/quic-v1"},
	})
	require.NoError(t, err)
	return signed.Bytes()
}

// BenchmarkGossip counts what each of 40 nodes, all connected, receives for one renewal of an offer.
func BenchmarkGossip(b *testing.B) {
	var received atomic.Int64
	nodes, seller := make([]testNode, 40), newSigner(b)
	for i := range nodes {
		nodes[i] = newNode(b, protocol.Address{})
		require.NoError(b, nodes[i].joinGossip(b.Context(), pubsub.WithAppSpecificRpcInspector(func(_ peer.ID, rpc *pubsub.RPC) error {
			received.Add(int64(proto.Size(&rpc.RPC)))
			return nil
		})))
		for _, other := range nodes[:i] {
			require.NoError(b, nodes[i].dial(b.Context(), other.info()))
		}
	}
	ticker := time.NewTicker(time.Second / 11) // as 10,000 sellers renew
	defer ticker.Stop()
	var record []byte
	renew := func(turn int) {
		now := start.Add(time.Duration(turn) * routineRenewal)
		for _, n := range nodes {
			n.clock.Store(int64(now))
		}
		record = usualOffer(b, seller, now)
		require.NoError(b, nodes[turn%len(nodes)].Announce(b.Context(), record))
		<-ticker.C
	}
	const warmUp = 60
	for turn := range warmUp {
		renew(turn)
	}
	received.Store(0)
	for turn := warmUp; b.Loop(); turn++ {
		renew(turn)
	}
	b.ReportMetric(float64(len(record)), "B/offer")
	b.ReportMetric(float64(received.Load())/float64(b.N*len(nodes)), "B/node")
}

// BenchmarkCatchUp has a newcomer learn of 10,000 sellers.
func BenchmarkCatchUp(b *testing.B) {
	var funds bank
	hub := funds.node(b).serve()
	served := &counting{Handler: hub.server.Handler}
	hub.server.Handler = served
	for range 10_000 {
		o, err := protocol.Verify[protocol.Offer](testNetwork, usualOffer(b, funds.signer(b), start))
		require.NoError(b, err)
		require.NoError(b, hub.Directory.admitOffer(o, funded))
	}
	require.NoError(b, hub.Directory.save())
	heap := func() float64 {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return float64(memory.HeapAlloc) / (1 << 20)
	}
	before := heap()
	for b.Loop() {
		newcomer := funds.node(b, hub)
		chaintest.WaitFor(b, "all the offers", func() bool {
			return newcomer.CatchUp(b.Context()) == nil && len(newcomer.Directory.Offers()) == 10_000
		})
	}
	b.ReportMetric(float64(served.bytes.Load())/float64(b.N)/(1<<20), "MB-read")
	b.ReportMetric((heap()-before)/float64(b.N), "MB-held")
}
