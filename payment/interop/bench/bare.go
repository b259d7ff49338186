package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"os"

	"github.com/credence/credence/discovery"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// bareTeam does only what no purchase between separate nodes can do without:
// two signatures made and recovered, a synced write of a few bytes at each end,
// and one HTTP exchange over libp2p. It has no x402, journal, budget or chain.
type bareTeam struct{ *track }

type bareNode struct {
	*discovery.Swarm
	key *protocol.Key
	db  *store.DB
}

func (b bareTeam) start() (n bareNode, err error) {
	quiet := slog.New(slog.DiscardHandler)
	dir, err := os.MkdirTemp(b.dir, "bare")
	if err != nil {
		return n, err
	}
	if n.key, err = protocol.NewKey(); err != nil {
		return n, err
	}
	if n.db, err = store.Open(dir, quiet); err != nil {
		return n, err
	}
	directory, err := discovery.OpenDirectory(n.db, b.Config.Network(), nil, b.Now)
	if err == nil {
		n.Swarm, err = discovery.New(discovery.Config{Listen: home.DefaultConfig().Listen, Range: discovery.Loopback}, n.key, directory, quiet)
	}
	return n, err
}

func (n bareNode) close() error { return errors.Join(n.Close(), n.db.Close()) }

var bareDigest = protocol.HashText("bare")

// commit signs, and syncs that to disk.
func (n bareNode) commit() ([]byte, error) {
	signature, err := n.key.Sign(bareDigest)
	return signature, errors.Join(err, n.db.Write(store.NewCompactTable[[]byte](n.db, "bare").Put(store.Key("last"), signature)))
}

func recoverFrom(body io.Reader) error {
	signature, err := io.ReadAll(body)
	if err == nil {
		_, err = protocol.Recover(bareDigest, signature)
	}
	return err
}

func (n bareNode) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if recoverFrom(r.Body) == nil {
		signature, _ := n.commit() // the buyer fails to recover what is missing
		_, _ = w.Write(signature)
	}
}

func (b bareTeam) run(ctx context.Context, measure func(buyFunc) error) (err error) {
	defer withThreadsFor(manyBuyers)()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	nodes := make([]bareNode, 1+manyBuyers)
	for i := range nodes {
		if nodes[i], err = b.start(); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, nodes[i].close()) }()
	}
	seller, buyers := nodes[0], nodes[1:]
	offer := protocol.Offer{Name: "bare", Role: protocol.Informant}
	if err := errors.Join(seller.Serve(ctx, seller), seller.Advertise(ctx, protocol.Signer{Key: seller.key, Network: b.Config.Network()}, offer)); err != nil {
		return err
	}
	signed, _ := seller.Directory.Offer(seller.key.Address())
	var url string
	for _, buyer := range buyers {
		if url, err = buyer.Reach(ctx, signed); err != nil {
			return err
		}
	}
	buy := func(ctx context.Context, buyer int) error {
		signature, err := buyers[buyer].commit()
		if err != nil {
			return err
		}
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(signature))
		if err != nil {
			return err
		}
		response, err := buyers[buyer].Transport().RoundTrip(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		return recoverFrom(response.Body)
	}
	if _, err := soMany(ctx, manyBuyers, 100, buy); err != nil {
		return err
	}
	return measure(buy)
}
