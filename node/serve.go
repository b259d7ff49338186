package node

import (
	"context"
	"fmt"
	"strings"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/identity"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/gateway"
	"github.com/credence/credence/node/monitor"
	"github.com/credence/credence/node/web"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store/ipfs"
)

// serve opens the node to peers and to commands, and returns the duty to advertise it.
func (n *Node) serve(ctx context.Context, role agents.Role) (advertise []chain.Duty, err error) {
	payTo := n.PayTo()
	if n.Network.Swallows(payTo) {
		return nil, fmt.Errorf("%s: pay_to is one of the network's contracts, where money is lost; correct it, or remove the key", n.Home.ConfigPath())
	}
	shop := payment.Shop{Services: n.Retirement.Services(role.Services()), Signer: n.Signer, PayTo: payTo, Peers: true, Caller: discovery.Caller}
	shop.Life, shop.FalsePayment = func() context.Context { return ctx }, discovery.NoteFalsePayment
	if err := n.Swarm.Serve(ctx, n.Seller.Handler(shop)); err != nil {
		return nil, err
	}
	if n.Config.Role != protocol.PlainBuyer {
		n.Market.TakeDisclosures()
		n.Offer = func() protocol.Offer { return n.offer(role) }
		advertise = append(advertise, chain.Chore("advertise", func(ctx context.Context, _ chain.Tick) error {
			return n.Swarm.Advertise(ctx, n.Signer, n.Offer())
		}))
		if err := n.openGateway(ctx, shop, n.Offer()); err != nil {
			return nil, err
		}
	}
	// The offer exists before the first catch-up, which then hands it over.
	if err := n.Keeper.Once(ctx, advertise...); err != nil {
		return nil, err
	}
	if err := n.spread(ctx); err != nil {
		return nil, err
	}
	if err := n.openViews(ctx); err != nil {
		return nil, err
	}
	n.running.Go(func() { n.Swarm.Run(ctx) })
	n.running.Go(func() { role.Run(ctx) })
	stop, err := api.Serve(ctx, n.Backend)
	if err == nil {
		n.onClose(stop)
	}
	return advertise, err
}

// offer is the node's terms as they are now.
func (n *Node) offer(role agents.Role) protocol.Offer {
	terms := protocol.Offer{Name: n.Name(), Role: n.Config.Role, PayTo: n.PayTo()}
	if own, registered, _ := identity.Stored(n.DB); registered { // status reports an error
		terms.Identity = &own.Agent
	}
	if n.Retirement.Retired() {
		return terms
	}
	if n.Config.Role == protocol.Sentinel {
		terms.Family = protocol.FamilyOf(n.Config.LLM.Model)
	}
	if n.Config.Seals() {
		terms.Seals, terms.Stake = n.Config.Role == protocol.Informant, n.Config.Stake.Money
	}
	return agents.Offer(role, terms)
}

func (n *Node) openGateway(ctx context.Context, shop payment.Shop, offer protocol.Offer) error {
	if n.Config.Web.Listen == "" {
		return nil
	}
	port, err := gateway.Open(ctx, gateway.Parts{Config: n.Config.Web, Offer: offer, Shop: shop, Seller: n.Seller, Board: n.Swarm.Directory, Log: n.options.Log})
	if err != nil {
		return fmt.Errorf("%w in %s", err, n.Home.ConfigPath())
	}
	n.Gateway = port.URL
	n.onClose(port.Close)
	return nil
}

// spread makes the node and its published records findable beyond its peers. A plain buyer tells the DHT nothing.
func (n *Node) spread(ctx context.Context) error {
	s := &ipfs.Spreader{DB: n.DB, Host: n.Swarm.Host, Log: n.options.Log}
	if n.Swarm.HasDHT() && n.Config.Role != protocol.PlainBuyer {
		s.Provide, s.Reachable = n.Swarm.Provide, func() bool { return n.Swarm.Reachability() != discovery.Unreachable }
		n.running.Go(func() { n.Swarm.StayListed(ctx) })
	}
	if service := n.Config.Pinning; service.URL != nil {
		key, err := service.Key()
		if err != nil {
			return n.misconfigured(err)
		}
		s.PinningURL, s.PinningKey = strings.TrimSuffix(service.URL.String(), "/"), key
	}
	if s.Provide != nil || s.PinningURL != "" {
		n.Spreader = s
		n.running.Go(func() { s.Run(ctx) })
	}
	return nil
}

func (n *Node) openMonitor(ctx context.Context) error {
	if n.Config.Monitor == "" {
		return nil
	}
	port, err := monitor.Open(ctx, n.Backend)
	if err != nil {
		return fmt.Errorf("%w; change monitor in %s", err, n.Home.ConfigPath())
	}
	n.onClose(port.Close)
	return nil
}

// openViews opens the dashboards and the monitor. Each shows the others' links, so none answers until all are set.
func (n *Node) openViews(ctx context.Context) error {
	explain := func(err error) error { return fmt.Errorf("%w; see [dashboard] in %s", err, n.Home.ConfigPath()) }
	if address := n.Config.Dashboard.Listen; address != "" {
		port, err := web.Open(ctx, address, n.Backend)
		if err != nil {
			return explain(err)
		}
		defer port.Start()
		n.Links.Private = port.URL
		n.onClose(port.Close)
	}
	if address := n.Config.Dashboard.Public; address != "" {
		port, err := web.OpenPublic(ctx, address, n.Backend)
		if err != nil {
			return explain(err)
		}
		defer port.Start()
		n.Links.Public = port.URL
		n.onClose(port.Close)
	}
	return n.openMonitor(ctx)
}
