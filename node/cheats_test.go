package node_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/libp2p/go-libp2p"
	pubsub "github.com/libp2p/go-libp2p-pubsub"
	pb "github.com/libp2p/go-libp2p-pubsub/pb"
	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/peer"
	libp2pprotocol "github.com/libp2p/go-libp2p/core/protocol"
	"github.com/libp2p/go-libp2p/p2p/net/gostream"
	"github.com/libp2p/go-libp2p/p2p/security/noise"
	"github.com/libp2p/go-libp2p/p2p/transport/tcp"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// cheat is a funded pundit that undercuts the honest ones, and has sealed on every question. It passes on no gossip, and lists no record.
type cheat struct {
	*chaintest.Account
	w       *world
	swarm   *discovery.Swarm
	topics  map[protocol.Kind]*pubsub.Topic
	offer   protocol.Offer
	targets []protocol.Signed[protocol.Offer]
	// sealed is its sealed forecasts, and others are not. Both are by request.
	sealed, others map[string][]byte
	question       agents.Question
}

// misbehaviour has a cheat act over and over, or else serve in some way.
type misbehaviour struct {
	name  string
	every time.Duration
	act   func(ctx context.Context, c *cheat, turn int)
	serve func(c *cheat) http.Handler
}

const flooding = 40 * time.Millisecond // three times what a peer may bring

var misbehaviours = []misbehaviour{
	{name: "floods offers", every: flooding, act: func(ctx context.Context, c *cheat, turn int) {
		c.gossip(ctx, protocol.KindOffer, c.offerBy(c.Signer, fmt.Sprint("again ", turn)))
	}},
	{name: "floods questions", every: flooding, act: func(ctx context.Context, c *cheat, turn int) {
		q := c.question.Body()
		q.Text = fmt.Sprint("Flood ", turn)
		question, _ := protocol.Sign(c.Signer, q)
		c.gossip(ctx, protocol.KindQuestion, question.Bytes())
	}},
	{name: "replays", every: flooding, act: func(ctx context.Context, c *cheat, turn int) {
		c.gossip(ctx, protocol.KindQuestion, c.question.Bytes())
		c.gossip(ctx, protocol.KindOffer, c.target(turn).Bytes())
	}},
	{name: "forges", every: flooding, act: func(ctx context.Context, c *cheat, turn int) {
		c.gossip(ctx, protocol.KindOffer, bytes.Replace(c.target(turn).Bytes(), []byte(`"name":"`), fmt.Appendf(nil, `"name":"forged %d `, turn), 1))
	}},
	{name: "makes identities", every: flooding, act: func(ctx context.Context, c *cheat, turn int) {
		key, _ := protocol.NewKey()
		c.gossip(ctx, protocol.KindOffer, c.offerBy(protocol.Signer{Key: key, Network: c.Network}, "sybil"))
		if turn%50 == 0 {
			c.visitAsAnother(ctx, turn/50)
		}
	}},
	{name: "never pays", every: flooding / 4, act: func(ctx context.Context, c *cheat, _ int) {
		root, _ := c.swarm.Reach(ctx, c.targets[1])
		_, _ = payment.Wire{Transport: c.swarm.Transport()}.Quote(ctx, payment.ServiceURL(root, protocol.EvidenceService), agents.Request(c.question))
	}},
	{name: "leaves streams open", every: time.Second, act: func(ctx context.Context, c *cheat, turn int) {
		info, _ := c.swarm.AddrInfo(c.target(turn % 2))
		_ = c.swarm.Host.Connect(ctx, info)
		for range 64 {
			stream, err := c.swarm.Host.NewStream(network.WithNoDial(ctx, "it has dialled"), info.ID, c.protocol())
			if err != nil {
				return
			}
			_, _ = io.WriteString(stream, "POST /v1/")
			time.AfterFunc(12*time.Second, func() { _ = stream.Reset() })
		}
	}},
	{name: "replies slowly", serve: func(*cheat) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			repeat(r.Context(), time.Second, func(int) { _, _ = io.WriteString(w, " "); _ = http.NewResponseController(w).Flush() })
		})
	}},
	{name: "replies without end", serve: func(*cheat) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			for err := error(nil); err == nil; {
				_, err = w.Write(make([]byte, 1<<15))
			}
		})
	}},
	{name: "keeps the money", serve: func(c *cheat) http.Handler {
		return withholding(c.w.shop(c.Account, func(request []byte) []byte { return c.sealed[string(request)] }))
	}},
	{name: "sells another opinion", serve: func(c *cheat) http.Handler {
		return c.w.shop(c.Account, func(request []byte) []byte { return c.others[string(request)] })
	}},
}

func repeat(ctx context.Context, every time.Duration, do func(turn int)) {
	ticker := time.NewTicker(every)
	defer ticker.Stop()
	for turn := 0; ctx.Err() == nil; turn++ {
		do(turn)
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
	}
}

// newCheat seals, and does nothing else until it begins.
func (w *world) newCheat(key *protocol.Key, questions []agents.Question) *cheat {
	c := &cheat{Account: w.Connect(w.Config, key, chaintest.Store(w.t)), w: w, sealed: map[string][]byte{}, others: map[string][]byte{}, question: questions[0]}
	c.swarm = w.bareSwarm(key, c.DB, c.Follower.Now)
	var seals []chain.Call
	for _, question := range questions {
		forecast, request := c.Forecast(question, 8000, 1000, 1000), string(agents.Request(question))
		c.sealed[request], c.others[request] = forecast.Bytes(), c.Forecast(question, 1000, 1000, 8000).Bytes()
		seals = append(seals, c.Sender.Seal(protocol.KeyOfQuestion(question), protocol.OpeningOf(forecast)))
	}
	require.NoError(w.t, c.Sender.Send(w.t.Context(), seals...))
	c.offer = protocol.Offer{
		Role: protocol.Pundit, PayTo: key.Address(), Addrs: []string{c.swarm.Host.Addrs()[0].String()}, Prices: map[protocol.Service]protocol.Money{protocol.OpinionService: roguePrice},
	}
	return c
}

func (c *cheat) prefix() string {
	return fmt.Sprintf("/credence/%d/%x/2", c.Network.Chain, c.Network.Contract)
}

func (c *cheat) protocol() libp2pprotocol.ID { return libp2pprotocol.ID(c.prefix() + "/http") }

// begin has it advertise to its targets, and misbehave until the test ends.
func (c *cheat) begin(m misbehaviour, targets []protocol.Signed[protocol.Offer]) {
	t, unique := c.w.t, func(*pb.Message) string { return protocol.NewNonce().Hex() } // or it would not replay
	router, err := pubsub.NewFloodSub(t.Context(), c.swarm.Host, pubsub.WithNoAuthor(), pubsub.WithMessageIdFn(unique))
	require.NoError(t, err)
	c.targets, c.topics = targets, map[protocol.Kind]*pubsub.Topic{}
	for _, kind := range []protocol.Kind{protocol.KindOffer, protocol.KindQuestion} {
		c.topics[kind], err = router.Join(fmt.Sprintf("%s/%ss", c.prefix(), kind))
		require.NoError(t, err)
	}
	mux := http.NewServeMux()
	if m.serve != nil {
		mux.Handle("/", m.serve(c))
	}
	if m.serve == nil || m.name == "keeps the money" {
		mux.HandleFunc("/directory", func(http.ResponseWriter, *http.Request) {})
	}
	listener, err := gostream.Listen(c.swarm.Host, c.protocol())
	require.NoError(t, err)
	server := &http.Server{Handler: mux, ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { _ = server.Close() })
	for _, target := range targets {
		_, err := c.swarm.Reach(t.Context(), target)
		require.NoError(t, err)
	}
	offer := c.offerBy(c.Signer, m.name)
	chaintest.Go(t, func(ctx context.Context) {
		repeat(ctx, 5*time.Second, func(int) { c.handOver(ctx, offer) })
	})
	if m.act != nil {
		chaintest.Go(t, func(ctx context.Context) { repeat(ctx, m.every, func(turn int) { m.act(ctx, c, turn) }) })
	}
}

func (c *cheat) target(turn int) protocol.Signed[protocol.Offer] {
	return c.targets[turn%len(c.targets)]
}

func (c *cheat) offerBy(signer protocol.Signer, name string) []byte {
	offer := c.offer
	offer.Name, offer.Issued, offer.Expires = name, c.Follower.Now(), c.Follower.Now().Add(time.Hour)
	if signer.Address() != c.Address() {
		offer.Role, offer.Prices = protocol.Informant, map[protocol.Service]protocol.Money{protocol.EvidenceService: 1}
	}
	signed, _ := protocol.Sign(signer, offer)
	return signed.Bytes()
}

func (c *cheat) gossip(ctx context.Context, kind protocol.Kind, record []byte) {
	_ = c.topics[kind].Publish(ctx, record)
}

func (c *cheat) handOver(ctx context.Context, record []byte) {
	root, _ := c.swarm.Reach(ctx, c.targets[0])
	request, _ := http.NewRequestWithContext(ctx, http.MethodPost, root+"/directory", bytes.NewReader(record))
	if response, err := c.swarm.Transport().RoundTrip(request); err == nil {
		_ = response.Body.Close()
	}
}

// visitAsAnother connects under a new peer ID, and stays for a while.
func (c *cheat) visitAsAnother(ctx context.Context, turn int) {
	host, err := libp2p.New(libp2p.NoListenAddrs, libp2p.Transport(tcp.NewTCPTransport), libp2p.Security(noise.ID, noise.New),
		libp2p.ResourceManager(&network.NullResourceManager{}), libp2p.DisableMetrics())
	if err != nil {
		return
	}
	info, _ := c.swarm.AddrInfo(c.target(turn))
	_ = host.Connect(ctx, peer.AddrInfo{ID: info.ID, Addrs: info.Addrs})
	time.AfterFunc(5*time.Second, func() { _ = host.Close() })
}
