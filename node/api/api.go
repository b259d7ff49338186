// Package api is the table of operations behind every door to a node, with
// the socket server and client that carry them between processes.
package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/agents/pundit"
	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/exact"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
	"github.com/credence/credence/store/ipfs"
)

// Backend is the parts of one node that operations use.
type Backend struct {
	home.Settings
	// Running is false for a node that was started for one command.
	Running bool
	// Offline is why such a node has no chain. It then shows only what is stored.
	Offline error

	Client   *chain.Client
	Follower *chain.Follower
	Keeper   *chain.Keeper
	Records  store.Records
	Swarm    *discovery.Swarm
	Exchange *ipfs.Exchange
	Buyer    *payment.Buyer
	Seller   *payment.Seller
	Market   *market.Market
	Book     *track.Book
	Pundit   pundit.Pundit
}

// Op is one operation.
type Op[In, Out any] struct {
	Name string
	// Spends says that it needs the key. What it signs is bound by the home's
	// caps, which no input can raise.
	Spends bool
	do     func(context.Context, *Backend, In) (Out, error)
}

// None is the input of an operation that takes none.
type None struct{}

// table is what the socket serves.
var table = []interface {
	mount(*http.ServeMux, *Backend)
}{Status, Questions, Market, Ask, Export, Verify, Trust, Explain, ExportTrust, ResetTrust, League, Ledger, Panel, Wallet, Faucet}

// Do runs the operation in this process.
func (op Op[In, Out]) Do(ctx context.Context, b *Backend, in In) (Out, error) {
	out, err := op.do(ctx, b, in)
	return out, WithRemedy(b.Settings, err)
}

// WithRemedy adds what the operator can do about an error, where that is known.
func WithRemedy(s home.Settings, err error) error {
	fund := "send some to " + s.Address.Hex()
	if s.Network.Devnet != nil {
		fund = "get some with `credence wallet faucet`"
	}
	for _, known := range []struct {
		cause  error
		remedy string
	}{
		{payment.ErrPaymentCap, "raise per_payment under [caps] in " + s.Home.ConfigPath() + ", and any --max-price"},
		{payment.ErrDailyCap, "wait, or raise per_day under [caps] in " + s.Home.ConfigPath()},
		{market.ErrPaced, "wait, or raise per_day under [caps] in " + s.Home.ConfigPath()},
		{payment.ErrMaxPrice, "raise --max-price, or see `credence market` for another seller"},
		{exact.ErrNoFunds, fund},
		{chain.ErrNoGas, fund},
		{chain.ErrUnreachable, "start it, or correct rpc in " + s.Home.NetworkPath()},
		{chain.ErrWrongChain, "check rpc, chain_id and [contracts] in " + s.Home.NetworkPath()},
		{discovery.ErrNoPeers, "start one, or correct peers in " + s.Home.NetworkPath()},
		{market.ErrNoSellers, "see `credence market`"},
	} {
		if errors.Is(err, known.cause) {
			return fmt.Errorf("%w; %s", err, known.remedy)
		}
	}
	return err
}

// sync reads the chain as it is now.
func (b *Backend) sync(ctx context.Context) (chain.Tick, error) {
	if b.Offline != nil {
		return chain.Tick{}, b.Offline
	}
	return b.Follower.Refresh(ctx)
}

// catchUp makes the directory current, as a running node's always is.
func (b *Backend) catchUp(ctx context.Context) error {
	if _, err := b.sync(ctx); err != nil || b.Running {
		return err
	}
	return b.Swarm.CatchUp(ctx)
}

// Staleness says why a result shows only what is stored, if it does.
type Staleness struct {
	Stale string `json:"stale,omitempty"`
}

// updateBooks brings the journals and the trust map up to the chain.
func (b *Backend) updateBooks(ctx context.Context) Staleness {
	tick, err := b.sync(ctx)
	if err == nil {
		err = cmp.Or(b.Buyer.Reconcile(ctx, tick), b.Seller.Reconcile(ctx, tick), b.Keeper.Once(ctx, b.Market.Duties()...))
	}
	if err != nil {
		return Staleness{WithRemedy(b.Settings, err).Error()}
	}
	return Staleness{}
}

// nameOf is what an agent calls itself in its live offer, if it has one.
func (b *Backend) nameOf(agent protocol.Address) string {
	offer, _ := b.Swarm.Directory.Offer(agent)
	return offer.Body().Name
}
