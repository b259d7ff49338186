package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/credence/credence/agents/identity"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/interop"
	"github.com/credence/credence/protocol"
)

var (
	answer   = bytes.Repeat([]byte("a"), answerSize)
	requests atomic.Int64
)

// nextRequest is never the same twice, or our buyers would not pay again.
func nextRequest() []byte { return fmt.Appendf(nil, `{"question":"%059d"}`, requests.Add(1)) }

func checkAnswer(got []byte, err error) error {
	if err == nil && !bytes.Equal(got, answer) {
		return errors.New("a wrong answer came")
	}
	return err
}

// team is one seller and its buyers.
type team interface {
	// run starts them, warms them up, and stops them once measure is done.
	run(ctx context.Context, measure func(buyFunc) error) error
}

// teams is ours, and then the SDK's.
func (t *track) teams(ctx context.Context, scheme protocol.Scheme, buyers, nodes int) ([2]team, error) {
	ours, first := t.ourTeam(ctx, scheme, buyers, nodes)
	theirs, second := t.sdkTeam(ctx, scheme, buyers)
	return [2]team{ours, theirs}, cmp.Or(first, second)
}

// withThreadsFor lets more threads run while many nodes share this process. One
// that waits for its disk holds a thread, which in processes of their own would hold up no other.
func withThreadsFor(nodes int) (undo func()) {
	const nodesPerThread = 4
	before := runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), nodes/nodesPerThread))
	return func() { runtime.GOMAXPROCS(before) }
}

// ourTeam is whole running nodes, each with its own key, store and libp2p host.
// Only their caps differ from the defaults. With fewer nodes than buyers, the buyers share them.
type ourTeam struct {
	*track
	scheme protocol.Scheme
	buyers int
	// keys has the seller's first.
	keys []*protocol.Key
	// dashboard is the link to the seller's, during a run.
	dashboard string
}

func (t *track) ourTeam(ctx context.Context, scheme protocol.Scheme, buyers, nodes int) (*ourTeam, error) {
	keys, err := t.fundedKeys(ctx, 1+nodes)
	return &ourTeam{track: t, scheme: scheme, buyers: buyers, keys: keys}, err
}

func (o *ourTeam) start(ctx context.Context, key *protocol.Key, peers []string) (*node.Node, error) {
	options := node.Options{Mode: node.Serve, Key: key, Log: slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))}
	network := home.NetworkOf(o.Config)
	network.Devnet = &home.Season{Seed: 1} // so that its nodes dial each other on loopback
	options.Settings = home.Settings{
		Home: home.Home(filepath.Join(o.dir, key.Address().Hex()[:12])), Address: key.Address(), Config: home.DefaultConfig(), Network: network,
	}
	options.Network.Peers = peers
	caps := &options.Config.Caps
	if caps.PerDay.Money, caps.Locked.Money, caps.Unclaimed.Money = wealth, wealth, 50*protocol.USDC; o.scheme == protocol.Exact {
		caps.Locked.Money = 0
	}
	if peers == nil {
		options.Config.Role, options.Role = protocol.Informant, interop.Fixed{Price: price, Answer: answer}
	}
	if err := os.MkdirAll(string(options.Home), 0o700); err != nil {
		return nil, err
	}
	return node.Start(ctx, options)
}

func (o *ourTeam) run(ctx context.Context, measure func(buyFunc) error) (err error) {
	defer withThreadsFor(len(o.keys))()
	seller, err := o.start(ctx, o.keys[0], nil)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, seller.Close()) }()
	// Its identity takes two transactions, whose gas is not a payment's.
	if err := seller.Follower.Until(ctx, func(chain.Tick) (bool, error) {
		own, _, err := identity.Stored(seller.DB)
		return own.URI != "", err
	}); err != nil {
		return err
	}
	o.dashboard = seller.Links.Private
	offer, _ := seller.Swarm.Directory.Offer(seller.Address)
	order := payment.Order{Seller: seller.Address, Service: protocol.EvidenceService, MaxPrice: price, Terms: &payment.Terms{Amount: price, PayTo: offer.Body().PayTo}}
	var buyers []*node.Node
	for _, key := range o.keys[1:] {
		buyer, failure := o.start(ctx, key, seller.Swarm.Addrs())
		if failure != nil {
			return failure
		}
		defer func() { err = errors.Join(err, buyer.Close()) }()
		root, failure := buyer.Swarm.Reach(ctx, offer)
		if failure != nil {
			return failure
		}
		buyers, order.URL = append(buyers, buyer), payment.ServiceURL(root, order.Service)
	}
	var strays atomic.Int64
	buy := func(ctx context.Context, buyer int) error {
		order := order
		order.Request = nextRequest()
		purchase, err := buyers[buyer%len(buyers)].Buyer.Buy(ctx, order)
		if purchase.Scheme != o.scheme {
			strays.Add(1)
		}
		return checkAnswer(purchase.Answer, err)
	}
	if err := o.warmUp(ctx, o.buyers, buy, &strays); err != nil {
		return err
	}
	return measure(buy)
}

// warmUp lets buyers open channels and size their deposits by themselves, which
// is done once they have paid by nothing else for a while.
func (o *ourTeam) warmUp(ctx context.Context, buyers int, buy buyFunc, strays *atomic.Int64) error {
	if _, err := soMany(ctx, buyers, 1, buy); err != nil || o.scheme == protocol.Exact {
		return err
	}
	const calm = 6 * time.Second // and each store has been once round its log
	for {
		strays.Store(0)
		if _, err := forAWhile(ctx, buyers, calm, buy); err != nil || strays.Load() == 0 {
			return err
		}
	}
}

// sdkTeam has its facilitator in process and its state in memory, keeps its
// connections alive, and deposits once.
type sdkTeam struct {
	server  interop.Server
	clients []interop.Client
}

func (t *track) sdkTeam(ctx context.Context, scheme protocol.Scheme, buyers int) (team, error) {
	keys, err := t.fundedKeys(ctx, 2+buyers)
	if err != nil {
		return nil, err
	}
	signers := make([]*interop.Signer, len(keys))
	for i, key := range keys {
		if signers[i], err = interop.NewSigner(ctx, t.Config, key); err != nil {
			return nil, err
		}
	}
	s := &sdkTeam{server: interop.NewServer(signers[0], interop.NewFacilitator(signers[1]), scheme, price,
		http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(answer) }))}
	for _, signer := range signers[2:] {
		s.clients = append(s.clients, interop.NewClient(signer, scheme, wealth/2, &http.Transport{}))
	}
	return s, nil
}

func (s *sdkTeam) run(ctx context.Context, measure func(buyFunc) error) error {
	server := httptest.NewServer(s.server)
	defer server.Close()
	buy := func(ctx context.Context, buyer int) error {
		return checkAnswer(interop.Post(ctx, s.clients[buyer].Client, server.URL+"/answer", nextRequest()))
	}
	if _, err := soMany(ctx, len(s.clients), 1, buy); err != nil {
		return err
	}
	runtime.GC() // of what the other side left
	return measure(buy)
}
