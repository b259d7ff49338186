package discovery

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	pubsub "github.com/libp2p/go-libp2p-pubsub"
	pb "github.com/libp2p/go-libp2p-pubsub/pb"
	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/stretchr/testify/require"
	"golang.org/x/time/rate"

	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/protocol"
)

// bank gives LeastFunds to some sellers.
type bank struct {
	rich  sync.Map
	calls atomic.Int64
}

func (b *bank) balances(_ context.Context, sellers []protocol.Address) (balances []protocol.Money, _ error) {
	b.calls.Add(1)
	for _, seller := range sellers {
		balance := LeastFunds - 1
		if _, rich := b.rich.Load(seller); rich {
			balance++
		}
		balances = append(balances, balance)
	}
	return balances, nil
}

func (b *bank) node(t testing.TB, bootstrap ...testNode) testNode {
	n := newNode(t, protocol.Address{}, bootstrap...)
	n.config.Balances = b.balances
	return n
}

func (b *bank) signer(t testing.TB) protocol.Signer {
	signer := newSigner(t)
	b.rich.Store(signer.Address(), true)
	return signer
}

// fill has so many new sellers' offers come as by a catch-up.
func (n testNode) fill(count int, seller func(testing.TB) protocol.Signer) {
	var records []byte
	for range count {
		records = fmt.Appendf(records, "%s\n", signOffer(n.t, seller(n.t), 0, time.Hour))
	}
	got, err := n.Directory.admitAll(bytes.NewReader(records), count)
	require.NoError(n.t, err)
	n.admitNewcomers(n.t.Context(), got.newcomers)
}

func TestNoFloodOfIdentitiesKeepsOutASellerWithFunds(t *testing.T) {
	t.Parallel()
	var b bank
	hub := b.node(t).serve()
	hub.fill(Crowd, newSigner)
	require.Zero(t, b.calls.Load(), "a small swarm needs no look-up")
	hub.fill(2*MaxUnfundedOffers, newSigner)
	require.Len(t, hub.Directory.Offers(), MaxUnfundedOffers)

	seller := b.node(t, hub)
	b.rich.Store(seller.signer.Address(), true)
	seller.advertise("funded")
	require.NoError(t, seller.CatchUp(t.Context()))
	buyer := b.node(t, hub)
	require.NoError(t, buyer.CatchUp(t.Context()))
	require.True(t, buyer.Directory.Funded(seller.signer.Address()))
	require.LessOrEqual(t, len(buyer.Directory.Offers()), MaxUnfundedOffers+1)

	hub.recount(t.Context())
	hub.fill(2*Crowd, b.signer)
	b.rich.Clear() // they have passed one sum from each to the next
	hub.recount(t.Context())
	require.False(t, hub.Directory.Funded(seller.signer.Address()))
	require.Len(t, hub.Directory.Offers(), MaxUnfundedOffers)
}

// counting adds up the bytes of replies.
type counting struct {
	http.Handler
	bytes atomic.Int64
}

func (c *counting) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	reply := &bill{ResponseWriter: w}
	c.Handler.ServeHTTP(reply, r)
	c.bytes.Add(int64(reply.bytes))
}

func TestACatchUpBringsOnlyWhatIsNew(t *testing.T) {
	t.Parallel()
	var b bank
	hub := b.node(t).serve()
	served := &counting{Handler: hub.server.Handler}
	hub.server.Handler = served
	hub.fill(3*maxWanted, b.signer)
	follower := b.node(t, hub)
	chaintest.WaitFor(t, "all the offers", func() bool {
		return follower.CatchUp(t.Context()) == nil && len(follower.Directory.Offers()) == 3*maxWanted
	})

	served.bytes.Store(0)
	fresh := signOffer(t, b.signer(t), 0, time.Hour)
	require.NoError(t, hub.Announce(t.Context(), fresh))
	require.NoError(t, follower.CatchUp(t.Context()))
	require.True(t, follower.Directory.holds(protocol.IDOf(fresh)))
	require.Less(t, served.bytes.Load(), int64(2*len(fresh)))
}

func TestARecordThatCameTooEarlyIsAskedForAgain(t *testing.T) {
	t.Parallel()
	hub := newNode(t, protocol.Address{}).serve()
	behind := newNode(t, protocol.Address{}, hub)
	hub.clock.Add(600)
	hub.advertise("hub")
	require.NoError(t, behind.CatchUp(t.Context()))
	require.Empty(t, behind.Directory.Offers())
	behind.clock.Add(600)
	require.NoError(t, behind.CatchUp(t.Context()))
	require.Len(t, behind.Directory.Offers(), 1)
}

func TestAFloodIsNotPassedOnAndItsSenderIsShutOut(t *testing.T) {
	t.Parallel()
	n, stranger, flooder := newNode(t, protocol.Address{}), newSigner(t), peer.ID("flooder")
	began, sent, relayed := time.Now(), 0, 0
	for ; n.conduct.score(flooder) > scoreThresholds().GraylistThreshold; sent++ {
		require.Less(t, sent, 10*broughtAtOnce)
		message := &pubsub.Message{Message: &pb.Message{Data: signQuestion(t, stranger, fmt.Sprint(sent)).Bytes()}}
		if n.validator(protocol.KindQuestion)(t.Context(), flooder, message) == pubsub.ValidationAccept {
			relayed++
		}
	}
	require.GreaterOrEqual(t, sent, broughtAtOnce)
	require.InDelta(t, relayedAtOnce, relayed, strangersRelayed*time.Since(began).Seconds()+1)
	require.Zero(t, n.conduct.score("another"))
}

func TestARenewalIsRoutineByOurClockAndNotByItsOwnDates(t *testing.T) {
	t.Parallel()
	n, seller := newNode(t, protocol.Address{}), newSigner(t)
	laneOf := func(issued protocol.Time) lane {
		offer := signOffer(t, seller, issued, 30*time.Minute)
		require.NoError(t, n.take(t.Context(), protocol.KindOffer, offer))
		in, _ := n.Directory.relayOnce(protocol.IDOf(offer))
		return in
	}
	require.Equal(t, []lane{strangers, strangers}, []lane{laneOf(-1200), laneOf(-600)})
	n.clock.Add(int64(routineRenewal.Seconds()))
	require.Equal(t, routine, laneOf(0))
}

func TestGossipsubStopsListeningToAFlooder(t *testing.T) {
	t.Parallel()
	honest, flooder, stranger := newNode(t, protocol.Address{}), newNode(t, protocol.Address{}), newSigner(t)
	var graylisted atomic.Bool
	require.NoError(t, honest.joinGossip(t.Context(), pubsub.WithPeerScoreInspect(func(scores map[peer.ID]float64) {
		graylisted.Store(scores[flooder.Host.ID()] < scoreThresholds().GraylistThreshold)
	}, chaintest.Poll)))
	topic := flooder.bareTopic(honest, protocol.KindQuestion)
	chaintest.WaitFor(t, "the flooder's score to fall", func() bool {
		for range 10 {
			require.NoError(t, topic.Publish(t.Context(), signQuestion(t, stranger, protocol.NewNonce().Hex()).Bytes()))
		}
		return graylisted.Load()
	})
}

func TestOnlyRequestsThatBuyNothingAreCounted(t *testing.T) {
	t.Parallel()
	seller := newNode(t, protocol.Address{}).serve()
	refusals := func(path string) (refused int) {
		buyer := newNode(t, protocol.Address{}, seller)
		buyer.Connect(t.Context(), 1)
		seller.conduct.of(buyer.Host.ID()).requests.SetLimit(rate.Every(time.Hour)) // or a slow machine would never overdraw it
		for i := 0; i < 2*requestsAtOnce && refused == 0; i++ {
			err := buyer.ask(t.Context(), seller.Host.ID(), http.MethodGet, path, nil, http.Header{}, func(r *http.Response) error {
				_, err := io.Copy(io.Discard, r.Body)
				return err
			})
			if err != nil {
				require.ErrorIs(t, err, TryLater)
				refused++
			}
		}
		return refused
	}
	require.Zero(t, refusals("/v1/sold"))
	seller.fill(MaxUnfundedOffers, newSigner)
	require.Equal(t, 1, refusals(directoryPath))
}

func TestStreamsLeftOpenAreShedAndShutNobodyOut(t *testing.T) {
	t.Parallel()
	seller := newNode(t, protocol.Address{}).serve()
	seller.server.ReadHeaderTimeout = time.Hour // an idler whose streams had timed out would never be shed
	const each = 60
	for range 3 * spareStreams / each {
		idler := newNode(t, protocol.Address{}, seller)
		idler.Connect(t.Context(), 1)
		for range each {
			if stream, err := idler.Host.NewStream(network.WithNoDial(t.Context(), "once"), seller.Host.ID(), seller.httpProtocol()); err == nil {
				_, _ = stream.Write([]byte("POST /v1/")) // it may have been shed
			}
		}
	}
	require.NoError(t, newNode(t, protocol.Address{}, seller).CatchUp(t.Context()))
	chaintest.WaitFor(t, "the idlers to be shed", func() bool { return len(seller.Host.Network().Peers()) <= 1+spareStreams/(each-usualStreams) })
}

func FuzzCatchUp(f *testing.F) {
	signer := protocol.Signer{Key: chaintest.Key(f), Network: testNetwork}
	sound, err := protocol.Sign(signer, protocol.Offer{Name: "seller", Role: protocol.Pundit, Issued: start, Expires: start + 60})
	require.NoError(f, err)
	f.Add(fmt.Appendf(nil, "%s\n%[1]s\n", sound.Bytes()))
	f.Add(packIDs([]protocol.ID{sound.ID()}))
	f.Add([]byte(`{"kind":"question"}`))
	d, err := OpenDirectory(chaintest.Store(f), testNetwork, nil, func() protocol.Time { return start })
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, data []byte) {
		if ids, err := readIDs(bytes.NewReader(data), 3); err == nil {
			require.LessOrEqual(t, len(ids), 3)
			require.True(t, bytes.HasPrefix(data, packIDs(ids)))
		}
		got, _ := d.admitAll(bytes.NewReader(data), 3)
		require.LessOrEqual(t, got.sound, 3)
		for _, id := range idsOf(d) {
			_, err := protocol.Verify[protocol.Offer](testNetwork, d.bytesOf(id))
			require.NoError(t, err)
		}
	})
}

func FuzzReplies(f *testing.F) {
	f.Add(`{"reply":1}` + "\n" + `{"refusal":"no\u001b[2J"}`)
	f.Add(`{"reply":`)
	f.Fuzz(func(t *testing.T, text string) {
		heard := 0
		err := readReplies(strings.NewReader(text), func(int) error { heard++; return nil })
		require.LessOrEqual(t, heard, 1+strings.Count(text, "\n"))
		if err != nil {
			require.NotContains(t, err.Error(), "\x1b")
		}
	})
}
