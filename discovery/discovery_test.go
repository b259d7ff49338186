package discovery

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	pubsub "github.com/libp2p/go-libp2p-pubsub"
	pb "github.com/libp2p/go-libp2p-pubsub/pb"
	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/multiformats/go-multiaddr"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

var testNetwork = protocol.Network{Chain: 7, Contract: protocol.Address{7}}

const start protocol.Time = 1_800_000_000

type testNode struct {
	*Swarm
	t      testing.TB
	signer protocol.Signer
	clock  *atomic.Int64
}

func newSigner(t testing.TB) protocol.Signer {
	return protocol.Signer{Key: chaintest.Key(t), Network: testNetwork}
}

// newNode makes a node that follows publisher, and neither serves nor gossips yet.
func newNode(t testing.TB, publisher protocol.Address, bootstrap ...testNode) testNode {
	t.Helper()
	n := testNode{t: t, signer: newSigner(t), clock: new(atomic.Int64)}
	n.clock.Store(int64(start))
	directory, err := OpenDirectory(chaintest.Store(t), testNetwork, []protocol.Address{publisher}, func() protocol.Time { return protocol.Time(n.clock.Load()) })
	require.NoError(t, err)
	config := Config{Listen: []string{"/ip4/127.0.0.1/tcp/0"}, Range: Loopback}
	for _, other := range bootstrap {
		config.Bootstrap = append(config.Bootstrap, other.info())
	}
	n.Swarm, err = New(config, n.signer.Key, directory, chaintest.Log(t))
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, n.Close()) })
	return n
}

func (n testNode) info() peer.AddrInfo { return peer.AddrInfo{ID: n.Host.ID(), Addrs: n.Host.Addrs()} }

// serve also answers any other request with who asked.
func (n testNode) serve() testNode {
	require.NoError(n.t, n.Serve(n.t.Context(), http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _, _ = fmt.Fprint(w, Caller(r)) })))
	return n
}

func (n testNode) advertise(name string) {
	require.NoError(n.t, n.Advertise(n.t.Context(), n.signer, protocol.Offer{Name: name, Role: protocol.Pundit}))
}

func signOffer(t testing.TB, signer protocol.Signer, issued protocol.Time, life time.Duration) []byte {
	t.Helper()
	signed, err := protocol.Sign(signer, protocol.Offer{Name: "seller", Role: protocol.Pundit, Issued: start + issued, Expires: start.Add(life)})
	require.NoError(t, err)
	return signed.Bytes()
}

func signQuestion(t *testing.T, signer protocol.Signer, text string) question {
	t.Helper()
	signed, err := protocol.Sign(signer, protocol.Question{
		Text: text, Outcomes: []string{"yes", "no"}, Domain: "test", Closes: start + 60, Deadline: start + 120, Sentinels: []protocol.Address{{1}},
	})
	require.NoError(t, err)
	return signed
}

func idsOf(d *Directory) []protocol.ID { ids, _ := d.since(0); return ids }

func TestGossipCrossesANodeThatDoesNotFollowThePublisher(t *testing.T) {
	t.Parallel()
	publisher := newSigner(t)
	first, middle, last := newNode(t, publisher.Address()).serve(), newNode(t, protocol.Address{1}).serve(), newNode(t, publisher.Address()).serve()
	require.NoError(t, first.dial(t.Context(), middle.info()))
	require.NoError(t, last.dial(t.Context(), middle.info()))

	// Nobody catches up here, so keep publishing until the mesh has formed.
	sent := 0
	chaintest.WaitFor(t, "a question to arrive", func() bool {
		sent++
		require.NoError(t, first.Announce(t.Context(), signQuestion(t, publisher, fmt.Sprint(sent)).Bytes()))
		return len(last.Directory.Questions()) > 0
	})
	require.Empty(t, middle.Directory.Questions())
}

func TestANewcomerCatchesUpBothWaysAndRemembers(t *testing.T) {
	t.Parallel()
	publisher := newSigner(t)
	old := newNode(t, publisher.Address()).serve()
	old.advertise("old")
	asked := signQuestion(t, publisher, "Rain?")
	require.NoError(t, old.Announce(t.Context(), asked.Bytes()))

	newcomer := newNode(t, publisher.Address(), old)
	newcomer.advertise("new")
	require.NoError(t, newcomer.CatchUp(t.Context()))
	require.ElementsMatch(t, idsOf(old.Directory), idsOf(newcomer.Directory))
	require.Len(t, old.Directory.Offers(), 2)
	require.NoError(t, newcomer.CatchUp(t.Context()))

	reopened, err := OpenDirectory(newcomer.Directory.db, testNetwork, []protocol.Address{publisher.Address()}, newcomer.Directory.now)
	require.NoError(t, err)
	require.ElementsMatch(t, idsOf(old.Directory), idsOf(reopened))
	_, err = store.NewRecords(newcomer.Directory.db).GetPublished(asked.ID())
	require.NoError(t, err)

	newcomer.clock.Add(int64(offerLife / time.Second))
	require.Empty(t, idsOf(reopened))
	require.ErrorIs(t, newNode(t, publisher.Address()).CatchUp(t.Context()), ErrNoPeers)
}

func TestASellerLearnsWhoCallsFromTheStream(t *testing.T) {
	t.Parallel()
	seller, buyer := newNode(t, protocol.Address{}).serve(), newNode(t, protocol.Address{})
	seller.advertise("seller")
	url, err := buyer.Reach(t.Context(), seller.Directory.Offers()[0])
	require.NoError(t, err)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url+"/who", nil)
	require.NoError(t, err)
	response, err := buyer.Transport().RoundTrip(request)
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	require.Equal(t, buyer.signer.Address().Hex(), string(body))
	require.Zero(t, Caller(&http.Request{RemoteAddr: "127.0.0.1:80"}))
}

func TestValidatorTellsWrongFromStale(t *testing.T) {
	t.Parallel()
	n, seller := newNode(t, protocol.Address{}), newSigner(t)
	current := signOffer(t, seller, 2, time.Hour)
	for _, step := range []struct {
		name string
		data []byte
		want pubsub.ValidationResult
	}{
		{"new", current, pubsub.ValidationAccept},
		{"replayed", current, pubsub.ValidationIgnore},
		{"superseded", signOffer(t, seller, 1, time.Hour), pubsub.ValidationIgnore},
		{"expired", signOffer(t, seller, 3, 0), pubsub.ValidationIgnore},
		{"from the future", signOffer(t, seller, 600, time.Hour), pubsub.ValidationIgnore},
		{"forged", bytes.Replace(current, []byte("seller"), []byte("forger"), 1), pubsub.ValidationReject},
		{"of another network", signOffer(t, protocol.Signer{Key: seller.Key}, 3, time.Hour), pubsub.ValidationReject},
		{"on the wrong topic", signQuestion(t, seller, "Rain?").Bytes(), pubsub.ValidationReject},
		{"malformed", []byte("{"), pubsub.ValidationReject},
		{"oversized", append(signOffer(t, seller, 3, time.Hour), strings.Repeat(" ", MaxGossipSize)...), pubsub.ValidationReject},
		{"newer", signOffer(t, seller, 3, time.Hour), pubsub.ValidationAccept},
	} {
		message := &pubsub.Message{Message: &pb.Message{Data: step.data}}
		require.Equal(t, step.want, n.validator(protocol.KindOffer)(t.Context(), "", message), step.name)
	}
	require.Equal(t, start+3, n.Directory.Offers()[0].Body().Issued)
}

// bareTopic sends a peer whatever it is given.
func (n testNode) bareTopic(to testNode, kind protocol.Kind) *pubsub.Topic {
	router, err := pubsub.NewGossipSub(n.t.Context(), n.Host, pubsub.WithNoAuthor(), pubsub.WithMessageIdFn(messageID), pubsub.WithFloodPublish(true))
	require.NoError(n.t, err)
	topic, err := router.Join(to.topicName(kind))
	require.NoError(n.t, err)
	require.NoError(n.t, n.dial(n.t.Context(), to.info()))
	return topic
}

func TestAPeerThatSendsForgeriesIsGraylisted(t *testing.T) {
	t.Parallel()
	honest, forger := newNode(t, protocol.Address{}), newNode(t, protocol.Address{})
	var graylisted atomic.Bool
	require.NoError(t, honest.joinGossip(t.Context(), pubsub.WithPeerScoreInspect(func(scores map[peer.ID]float64) {
		graylisted.Store(scores[forger.Host.ID()] < scoreThresholds().GraylistThreshold)
	}, chaintest.Poll)))
	topic := forger.bareTopic(honest, protocol.KindOffer)

	chaintest.WaitFor(t, "the forger's score to fall", func() bool {
		forged := bytes.Replace(signOffer(t, newSigner(t), 1, time.Hour), []byte("seller"), []byte("forger"), 1)
		require.NoError(t, topic.Publish(t.Context(), forged))
		return graylisted.Load()
	})
	require.Empty(t, honest.Directory.Offers())
}

func TestStrangersCannotCrowdOutAFollowedPublisher(t *testing.T) {
	t.Parallel()
	publisher, stranger := newSigner(t), newSigner(t)
	d := newNode(t, publisher.Address()).Directory
	for i := range maxUnfollowedQuestions {
		require.NoError(t, d.admit(signQuestion(t, stranger, fmt.Sprint(i)).Bytes()))
	}
	require.ErrorIs(t, d.admit(signQuestion(t, newSigner(t), "one more").Bytes()), errStale)
	require.NoError(t, d.admit(signQuestion(t, publisher, "Rain?").Bytes()))
	require.Len(t, d.Questions(), 1)
}

func TestAnOfferIsRenewedOnlyWhenItChangesOrAges(t *testing.T) {
	t.Parallel()
	n := newNode(t, protocol.Address{})
	advertised := func(name string) protocol.ID { n.advertise(name); return n.Directory.Offers()[0].ID() }
	first := advertised("a")
	require.Equal(t, first, advertised("a"))
	second := advertised("b")
	require.NotEqual(t, first, second)
	n.clock.Add(int64((offerLife - offerRenewal) / time.Second))
	require.NotEqual(t, second, advertised("b"))
}

func TestOnlyTheOperatorsWordSendsANodeToAPrivateAddress(t *testing.T) {
	named, stranger := newNode(t, protocol.Address{}).info(), peer.ID("stranger")
	named.Addrs = append(named.Addrs, multiaddr.StringCast("/dns4/example.org/tcp/22"))
	g := gate{Public, &namedPeers{peers: []peer.AddrInfo{named}}, &namedPeers{}}
	require.True(t, g.InterceptAddrDial(named.ID, named.Addrs[0]))
	require.False(t, g.InterceptAddrDial(stranger, named.Addrs[0]))
	for host, allowed := range map[string]bool{
		"/ip4/11.0.0.1": true, "/ip4/127.0.0.1": false, "/ip4/10.0.0.1": false, "/ip4/192.168.1.1": false, "/ip4/169.254.1.1": false,
		"/ip4/100.64.0.1": false, "/ip4/0.0.0.0": false, "/ip6/::1": false, "/ip6/fe80::1": false, "/ip6/::ffff:10.0.0.1": false,
	} {
		for _, id := range []peer.ID{named.ID, stranger} {
			require.Equal(t, allowed, g.InterceptAddrDial(id, multiaddr.StringCast(host+"/tcp/22")), host)
		}
	}
}

func TestPrivateAddressesAreGivenOutOnlyIfSpeltOut(t *testing.T) {
	private := []multiaddr.Multiaddr{multiaddr.StringCast("/ip4/192.168.1.2/tcp/4737")}
	for listen, given := range map[string]int{"/ip4/0.0.0.0/tcp/4737": 0, "/ip6/::/tcp/4737": 0, private[0].String(): 1} {
		pick, err := Config{Listen: []string{listen}}.advertised()
		require.NoError(t, err)
		require.Len(t, pick(private), given, listen)
	}
}

func TestASeatLeadsOnlyToItsHolderAndOnlyWithinRange(t *testing.T) {
	seated := newNode(t, protocol.Address{}).serve()
	addr := multiaddr.StringCast(seated.Addrs()[0]).Bytes()
	require.Nil(t, seated.SeatAddr(), "a private address is not for the chain")
	catchUp := func(within Range, holder protocol.Address) error {
		config := Config{Range: within, Seats: func(context.Context) ([]chain.Seat, error) {
			return []chain.Seat{{Multiaddr: []byte("nonsense")}, {Holder: holder, Multiaddr: addr}}, nil
		}}
		newcomer, err := New(config, chaintest.Key(t), newNode(t, protocol.Address{}).Directory, chaintest.Log(t))
		require.NoError(t, err)
		defer func() { require.NoError(t, newcomer.Close()) }()
		return newcomer.CatchUp(t.Context())
	}
	require.NoError(t, catchUp(Loopback, seated.Directory.self))
	require.ErrorIs(t, catchUp(Loopback, protocol.Address{1}), ErrNoPeers)
	require.ErrorIs(t, catchUp(Public, seated.Directory.self), ErrNoPeers)
}

func TestOneHonestSeatIsEnoughAmongEmptyOnes(t *testing.T) {
	honest := newNode(t, protocol.Address{}).serve()
	honest.advertise("honest")
	seated := []testNode{honest}
	for range 12 {
		seated = append(seated, newNode(t, protocol.Address{}).serve())
	}
	newcomer := newNode(t, protocol.Address{}, seated[1], seated[2])
	newcomer.config.Listen = nil // as for a single command
	newcomer.config.Seats = func(context.Context) (seats []chain.Seat, _ error) {
		for _, n := range seated {
			seats = append(seats, chain.Seat{Holder: n.Directory.self, Multiaddr: multiaddr.StringCast(n.Addrs()[0]).Bytes()})
		}
		return seats, nil
	}
	require.NoError(t, newcomer.CatchUp(t.Context()))
	_, found := newcomer.Directory.Offer(honest.Directory.self)
	require.True(t, found)
}

func TestAPeerIsRememberedAfterItsOfferHasLapsed(t *testing.T) {
	first := newNode(t, protocol.Address{}).serve()
	second := newNode(t, protocol.Address{}, first)
	require.NoError(t, second.CatchUp(t.Context()))
	again, err := New(Config{Range: Loopback}, chaintest.Key(t), second.Directory, chaintest.Log(t))
	require.NoError(t, err)
	require.NoError(t, again.CatchUp(t.Context()))
	require.NoError(t, again.Close())
}
