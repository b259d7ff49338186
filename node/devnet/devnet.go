// Package devnet runs a whole swarm in one process: a chain, and ordinary
// nodes that each have their own home, key, store and loopback port.
package devnet

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	manet "github.com/multiformats/go-multiaddr/net"
	"golang.org/x/sync/errgroup"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/devchain"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/node/web"
	"github.com/credence/credence/protocol"
)

// Options says which devnet to run.
type Options struct {
	// Dir holds all its state. Running again on the same one carries on.
	Dir string
	// Panel is a file to play. Without one, a new devnet simulates by Seed.
	Panel string
	Seed  uint64
	// Rounds is how many to score before ending; 0 is no end.
	Rounds int
	// OnReady is called once an opinion can be bought, and OnEvent after that.
	// An error from either ends the run.
	OnReady func(Ready) error
	OnEvent func(Event) error
}

// devnet is one run.
type devnet struct {
	folder
	season             source.Season
	chain              *devchain.Chain
	nodes              []*node.Node
	patron             *node.Node // hires the broker, and is not among those
	visitor            *node.Node // buys from the dashboard, and is not either
	you                member
	gateway, dashboard string
	log                *slog.Logger
	// closers are run in reverse.
	closers []func() error
}

// Run runs a devnet until ctx ends or the rounds are scored.
func Run(ctx context.Context, options Options) (err error) {
	d := &devnet{}
	defer func() {
		for _, closer := range slices.Backward(d.closers) {
			err = errors.Join(err, closer())
		}
	}()
	members, err := d.open(ctx, options)
	if err != nil {
		return err
	}

	ready := make(chan struct{})
	group, ctx := errgroup.WithContext(ctx)
	ctx, finish := context.WithCancel(ctx)
	group.Go(func() error { return d.chain.Run(ctx, ready) })
	group.Go(func() error {
		defer finish()
		err := d.play(ctx, members, options, ready)
		if ctx.Err() != nil {
			return nil // it was stopped, or the chain has the cause
		}
		return err
	})
	return group.Wait()
}

func (d *devnet) onClose(closer func() error) { d.closers = append(d.closers, closer) }

// open prepares the folder, and starts the chain with every account funded.
func (d *devnet) open(ctx context.Context, options Options) ([]member, error) {
	dir, err := filepath.Abs(options.Dir)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	if err := d.lock(home.Home(dir)); err != nil {
		return nil, fmt.Errorf("%w; stop it, or pick another --dir", err)
	}
	if d.folder, d.season, err = openFolder(dir, options); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(d.path("warnings.log"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		return nil, err
	}
	d.onClose(file.Close)
	d.log = slog.New(slog.NewTextHandler(file, &slog.HandlerOptions{Level: slog.LevelWarn}))

	members, err := d.cast(d.season)
	if err != nil {
		return nil, err
	}
	if d.you, err = openMember(home.Home(d.path("you")), home.DefaultConfig()); err != nil {
		return nil, err
	}
	if err := d.startChain(ctx); err != nil {
		return nil, err
	}
	return members, d.fund(ctx, members)
}

func (d *devnet) lock(h home.Home) error {
	unlock, err := h.Lock()
	if err == nil {
		d.onClose(unlock)
	}
	return err
}

func (d *devnet) startChain(ctx context.Context) error {
	issuer, err := openMember(home.Home(d.path("faucet")), home.DefaultConfig())
	if err != nil {
		return err
	}
	if d.chain, err = devchain.Start(ctx, devchain.Options{Dir: d.path("chain"), ID: d.ChainID, Issuer: issuer.key, Port: d.port(ctx, "rpc")}); err != nil {
		return err
	}
	d.onClose(d.chain.Close)
	d.Ports["rpc"] = portOf(d.chain.Config.RPC)
	return nil
}

// portOf reads the URL of one of our own loopback listeners.
func portOf(url string) int {
	address, _, _ := strings.Cut(strings.TrimPrefix(url, "http://"), "/")
	return int(netip.MustParseAddrPort(address).Port())
}

// fund pays whoever has no USDC, which at first is everyone.
func (d *devnet) fund(ctx context.Context, members []member) error {
	client, err := chain.NewClient(d.chain.Config)
	if err != nil {
		return err
	}
	defer client.Close()
	head, err := client.Head(ctx)
	if err != nil {
		return err
	}
	grants := []devchain.Grant{{To: d.you.Address, USDC: devchain.FaucetUSDC}}
	for _, m := range members {
		grant := devchain.Grant{To: m.Address, USDC: agentFunds, Gas: true}
		if m.Home == d.home(visitorName) {
			grant.USDC, grant.Gas = devchain.FaucetUSDC, false
		}
		grants = append(grants, grant)
	}
	for _, grant := range grants {
		balance, err := client.Balance(ctx, head, grant.To)
		if err == nil && balance == 0 {
			_, err = d.chain.Fund(grant)
		}
		if err != nil {
			return err
		}
	}
	if !d.chain.Waiting() {
		return nil
	}
	return d.chain.SealAt(ctx, 0)
}

func (d *devnet) play(ctx context.Context, members []member, options Options, ready chan<- struct{}) error {
	if err := d.startSwarm(ctx, members); err != nil {
		return err
	}
	if err := d.openDashboard(ctx); err != nil {
		return err
	}
	teller := newNarrator(d, options.OnEvent)
	question, err := teller.awaitOpinions(ctx)
	if err != nil {
		return err
	}
	close(ready)
	if err := options.OnReady(d.describe(question)); err != nil {
		return err
	}
	var hiring sync.WaitGroup
	defer hiring.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	hiring.Go(func() { d.patronise(ctx) })
	return teller.narrate(ctx, options.Rounds)
}

// startSwarm starts the sentinels, whose addresses complete the network file, and then the rest.
func (d *devnet) startSwarm(ctx context.Context, members []member) error {
	network := home.NetworkOf(d.chain.Config)
	network.Devnet, network.Publishers = new(d.source()), schedule(members[:len(sentinelNames)])
	network.WithdrawDelay.Duration = chain.MinWithdrawDelay
	for i, m := range members {
		bootstrap := i < len(sentinelNames)
		if bootstrap {
			m.Config.Listen = []string{fmt.Sprintf("/ip4/127.0.0.1/tcp/%d", d.port(ctx, sentinelNames[i]))}
		}
		hasGateway := i == len(members)-len(pundits)
		if hasGateway {
			m.Config.Web = home.Web{Listen: fmt.Sprintf("127.0.0.1:%d", d.port(ctx, "gateway")), SolePayee: true}
		}
		m.Network = network
		started, err := d.startNode(ctx, m)
		if err != nil {
			return err
		}
		if hasGateway {
			d.gateway, d.Ports["gateway"] = started.Gateway, portOf(started.Gateway)
		}
		if bootstrap {
			address, err := manet.ToNetAddr(started.Swarm.Host.Addrs()[0])
			if err != nil {
				return err
			}
			d.Ports[sentinelNames[i]] = portOf(address.String())
			network.Peers = append(network.Peers, started.Swarm.Addrs()...)
		}
	}
	errs := []error{d.save(), network.Save(d.networkPath())}
	for _, m := range append(members, d.you) {
		errs = append(errs, network.Save(m.Home.NetworkPath()))
	}
	return errors.Join(errs...)
}

func (d *devnet) startNode(ctx context.Context, m member) (*node.Node, error) {
	if err := d.lock(m.Home); err != nil {
		return nil, fmt.Errorf("%w; stop it first", err)
	}
	started, err := node.Start(ctx, node.Options{Settings: m.Settings, Mode: node.Serve, Key: m.key, Season: d.season, Log: d.log.With("agent", m.Config.Name)})
	if err != nil {
		return nil, err
	}
	d.onClose(started.Close)
	switch m.Home {
	case d.home(patronName):
		d.patron = started
	case d.home(visitorName):
		d.visitor = started
	default:
		d.nodes = append(d.nodes, started)
	}
	return started, nil
}

// openDashboard opens one for all, which looks through the visitor's eyes first.
func (d *devnet) openDashboard(ctx context.Context) error {
	views := []*api.Backend{d.visitor.Backend, d.patron.Backend}
	for _, n := range d.nodes {
		views = append(views, n.Backend)
	}
	port, err := web.Open(ctx, fmt.Sprintf("127.0.0.1:%d", d.port(ctx, "dashboard")), views...)
	if err != nil {
		return err
	}
	port.Start()
	d.onClose(port.Close)
	d.dashboard, d.Ports["dashboard"] = port.URL, portOf(port.URL)
	return d.save()
}

// Ready is what a visitor needs to know.
type Ready struct {
	// Network is the path of the network file, and Home that of a funded buyer.
	Network string `json:"network"`
	Home    string `json:"home"`
	RPC     string `json:"rpc"`
	// Dashboard is a link with its token, and Gateway the URL of one pundit's web port.
	Dashboard string           `json:"dashboard"`
	Gateway   string           `json:"gateway"`
	ChainID   protocol.ChainID `json:"chain_id"`
	Simulated bool             `json:"simulated"`
	// Question has opinions on sale, and stays open for minutes.
	Question protocol.ID `json:"question"`
	Text     string      `json:"text"`
	Agents   []Agent     `json:"agents"`
}

// Agent is one of the devnet's nodes.
type Agent struct {
	Name    string           `json:"name"`
	Role    protocol.Role    `json:"role"`
	Address protocol.Address `json:"address"`
	Home    string           `json:"home"`
}

func (d *devnet) describe(question protocol.Signed[protocol.Question]) Ready {
	ready := Ready{
		Network: d.networkPath(), Home: string(d.you.Home), RPC: d.chain.Config.RPC, Dashboard: d.dashboard, Gateway: d.gateway, ChainID: d.ChainID,
		Simulated: d.Seed != 0, Question: question.ID(), Text: question.Body().Text,
	}
	for _, n := range slices.Insert(slices.Clone(d.nodes), len(d.nodes)-len(pundits), d.patron) {
		ready.Agents = append(ready.Agents, Agent{n.Config.Name, n.Config.Role, n.Address, string(n.Home)})
	}
	return ready
}
