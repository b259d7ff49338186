// Package node wires one agent together, and starts and stops it.
package node

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/identity"
	"github.com/credence/credence/agents/job"
	"github.com/credence/credence/agents/league"
	"github.com/credence/credence/agents/llm"
	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/agents/paper"
	"github.com/credence/credence/agents/retention"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
	"github.com/credence/credence/store/ipfs"
)

// Mode is how much of a node to start.
type Mode int

// Each mode does all that the ones before it do.
const (
	// Look needs no key, and opens even when the chain cannot be used.
	Look Mode = iota
	// Buy can sign payments.
	Buy
	// Act does the role's duties.
	Act
	// Serve listens, sells, runs the role's loop, and takes commands.
	Serve
)

// Options says which node to start. The caller holds the home's lock.
type Options struct {
	home.Settings
	Mode Mode
	// Key is nil for Look.
	Key *protocol.Key
	// Role, if set, is played in place of the one that the config names, and under that name.
	Role agents.Role
	// Undeployed starts it even on a chain that lacks our contracts.
	Undeployed bool
	// Season saves loading the config's source, if it is at hand already.
	Season source.Season
	Log    *slog.Logger
}

// Node is a started agent.
type Node struct {
	*api.Backend
	Retention retention.Rule

	options     Options
	sources     sources
	anchors     track.Anchors
	advances    *track.Advances
	validations identity.Validations
	feedback    *identity.Feedback
	cancel      context.CancelFunc
	running     sync.WaitGroup
	closers     []func() error
}

// Start starts a node, which runs until Close. ctx bounds only the start.
func Start(ctx context.Context, options Options) (*Node, error) {
	life, cancel := context.WithCancel(context.WithoutCancel(ctx))
	n := &Node{Backend: &api.Backend{Settings: options.Settings, Running: options.Mode == Serve}, options: options, cancel: cancel}
	abortable := context.AfterFunc(ctx, cancel)
	defer abortable()
	for _, step := range []func(context.Context) error{n.openStore, n.openChain, n.openSwarm, n.openSources, n.openPayments, n.openMarket, n.recoverSeals, n.startRole} {
		if err := step(life); err != nil {
			return nil, errors.Join(api.WithRemedy(options.Settings, err), n.Close())
		}
	}
	return n, nil
}

// Close stops all work, and then closes each part, the last opened first.
func (n *Node) Close() error {
	n.cancel()
	n.running.Wait()
	if n.Running && n.Accounts != nil {
		n.claimOnLeaving()
	}
	var errs []error
	for _, closer := range slices.Backward(n.closers) {
		errs = append(errs, closer())
	}
	return errors.Join(errs...)
}

func (n *Node) onClose(closer func() error) { n.closers = append(n.closers, closer) }

func (n *Node) openStore(context.Context) (err error) {
	if n.DB, err = store.Open(n.Home.StorePath(), n.options.Log); err != nil {
		return err
	}
	n.onClose(n.DB.Close)
	n.Records = store.NewRecords(n.DB)
	n.Retirement, err = agents.OpenRetirement(n.DB)
	return err
}

// owner is whom a store's payments and seals belong to, and where they count.
type owner struct {
	Address protocol.Address `json:"address"`
	Network protocol.Network `json:"network"`
}

// claimStore refuses a store that was written for another key or network.
func (n *Node) claimStore() error {
	table, key, now := store.NewTable[owner](n.DB, "node"), store.Key("owner"), owner{n.Address, n.Client.Network()}
	was, claimed, err := table.Get(key)
	switch {
	case err != nil:
		return err
	case claimed && was != now:
		return fmt.Errorf("the store in %s belongs to %s on chain %d with forecasts at %s; put back that key and network.toml, or init another --home",
			n.Home, was.Address, was.Network.Chain, was.Network.Contract)
	case !claimed && n.Offline == nil:
		return n.DB.Write(table.Put(key, now))
	}
	return nil
}

func (n *Node) openChain(ctx context.Context) (err error) {
	if n.Client, err = chain.NewClient(n.Network.Chain()); err != nil {
		return fmt.Errorf("%s: %w", n.Home.NetworkPath(), err)
	}
	n.onClose(func() error { n.Client.Close(); return nil })
	n.Follower, n.Signer = chain.NewFollower(n.Client), protocol.Signer{Key: n.options.Key, Network: n.Client.Network()}
	if n.Offline = n.Client.Check(ctx); n.Offline == nil || (n.options.Undeployed && errors.Is(n.Offline, chain.ErrNotDeployed)) {
		_, n.Offline = n.Follower.Refresh(ctx)
	}
	if n.options.Mode > Look && n.Offline != nil {
		return n.Offline
	}
	if err := n.claimStore(); err != nil {
		return err
	}
	if n.options.Mode > Look {
		n.running.Go(func() { n.Follower.Run(ctx, n.options.Log) })
		n.Sender, err = chain.NewSender(n.Client, n.Follower, n.DB, n.options.Key)
	}
	n.Keeper = chain.NewKeeper(n.Follower, n.Sender, n.options.Log)
	return err
}

func (n *Node) openSwarm(ctx context.Context) error {
	directory, err := discovery.OpenDirectory(n.DB, n.Client.Network(), n.Follows(), n.Follower.Now)
	if err != nil {
		return err
	}
	config := discovery.Config{Announce: n.Config.Announce, Seeks: n.Config.Role != protocol.PlainBuyer}
	if n.Config.DialPrivate {
		config.Range = discovery.Anywhere
	} else if n.Network.Devnet != nil {
		config.Range = discovery.Loopback
	}
	if config.Range == discovery.Public && n.Offline == nil { // with any other, the list would let strangers aim it at private addresses
		config.Seats = func(ctx context.Context) ([]chain.Seat, error) { return n.Client.Seats(ctx, n.Follower.Tick().Head) }
	}
	if n.Offline == nil {
		config.Balances = func(ctx context.Context, sellers []protocol.Address) ([]protocol.Money, error) {
			return n.Client.Balances(ctx, n.Follower.Tick().Head, sellers)
		}
	}
	if config.Bootstrap, err = n.Network.Bootstrap(); err != nil {
		return err
	}
	if config.DHT, err = n.Network.DHTPeers(); err != nil {
		return err
	}
	if n.Running {
		config.Listen = n.Config.Listen
	}
	identity := n.options.Key
	if identity == nil { // one who only looks can be anybody
		if identity, err = protocol.NewKey(); err != nil {
			return err
		}
	}
	if n.Swarm, err = discovery.New(config, identity, directory, n.options.Log); err != nil {
		return fmt.Errorf("%w; change listen in %s", err, n.Home.ConfigPath())
	}
	n.onClose(n.Swarm.Close)
	n.Exchange = ipfs.New(ctx, n.Swarm.Host, n.Records)
	n.onClose(n.Exchange.Close)
	return nil
}

// openSources reads no file and contacts nothing, so a broken source keeps nobody from their money.
func (n *Node) openSources(context.Context) error {
	web := newWebTransport()
	n.onClose(func() error { web.CloseIdleConnections(); return nil })
	n.sources = sources{Settings: n.Settings, now: n.Follower.Now, web: web, log: n.options.Log, played: n.options.Season}
	n.Polymarket, n.Tokens, n.Sentinel = n.sources.polymarket(), llm.NewMeter(n.DB, n.Follower.Now), sync.OnceValues(n.newSentinel)
	return nil
}

func (n *Node) openMarket(context.Context) error {
	var web []market.WebSource
	for _, s := range n.Config.BuyFrom {
		web = append(web, market.WebSource{Address: market.WebAddress(s.URL.Get()), Name: s.Name, Price: s.Price.Money, Domains: s.Domains, URL: s.URL.Get()})
	}
	registries := n.registries()
	n.validations, n.feedback = identity.NewValidations(registries), identity.NewFeedback(registries)
	n.Market = market.New(market.Parts{
		Self: n.Address, Swarm: n.Swarm, Buyer: n.Buyer, Client: n.Client, Follower: n.Follower,
		Gas: chain.NewGasBook(n.DB, n.Follower), Stakes: track.NewStakes(n.DB, n.Follower.Now),
		League: league.New(n.Client, n.DB, n.Swarm.Directory.Publishers, n.Network.History),
		DB:     n.DB, Web: web, Worth: n.Config.Worth.Money, Graded: n.graded, Log: n.options.Log,
	})
	n.Book = track.NewBook(track.Parts{
		Self: n.Address, Client: n.Client, Follower: n.Follower, Sender: n.Sender, DB: n.DB, Stake: n.Config.Stake.Money, Room: n.Market.StakeRoom, Log: n.options.Log,
		Sales: func(answer protocol.ID) ([]protocol.Signed[protocol.Receipt], bool, error) {
			return n.Seller.Receipts(n.Signer, answer)
		},
	})
	limits := paper.Limits{Bankroll: n.Config.Paper.Bankroll.Money, MaxSize: n.Config.Paper.MaxSize.Money, MaxOpen: n.Config.Paper.MaxOpen.Money}
	n.anchors, n.Paper = track.NewAnchors(n.Book.Parts), paper.NewDesk(n.DB, n.Client, books{n.Polymarket, sync.OnceValues(n.sources.season)}, limits)
	n.Jobs = job.NewBook(n.Market, n.Signer, n.Sender)
	n.advances = track.NewAdvances(n.Book.Parts, n.Config.Caps.PerDay.Money)
	n.Pundit = sync.OnceValues(n.newPundit)
	n.Retention = retention.Rule{Keep: time.Duration(n.Config.KeepDays) * 24 * time.Hour, Jobs: n.Jobs, Book: n.Book, Seller: n.Seller, Tokens: n.Tokens}
	return nil
}
