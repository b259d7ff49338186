package node

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/broker"
	"github.com/credence/credence/agents/identity"
	"github.com/credence/credence/agents/informant"
	"github.com/credence/credence/agents/llm"
	"github.com/credence/credence/agents/pundit"
	"github.com/credence/credence/agents/sentinel"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/gateway"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/node/monitor"
	"github.com/credence/credence/node/web"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store/ipfs"
)

// publicEvery is in blocks. The public record changes slowly, and a command that shows it first catches up.
const publicEvery = 15

func (n *Node) startRole(ctx context.Context) error {
	n.Attend = sync.OnceFunc(func() {
		n.running.Go(func() { n.Keeper.Run(ctx, n.Jobs.Duty()) })
		n.running.Go(func() { n.Jobs.Follow(ctx) })
	})
	if n.options.Mode == Buy {
		n.running.Go(func() { n.Keeper.Run(ctx, n.Sender.Duty()) })
	}
	if n.options.Mode < Act {
		return nil
	}
	role, err := n.newRole(ctx)
	if err != nil {
		return err
	}
	lostJobs, err := n.recoverJobs(ctx)
	if err != nil {
		return err
	}
	// These run under every role, so that changing role abandons no seal, anchor, position or job.
	n.Attend()
	league, pace := n.Market.League, uint64(publicEvery)
	if n.Network.Devnet != nil { // its rounds are over in seconds
		pace = 1
	}
	duties := append(slices.Concat(n.paymentDuties(), role.Duties(), n.Market.Duties(), lostJobs), n.Book.Duty(), n.Market.Claims.Duty(n.Sender),
		n.anchors.Duty(), n.validations.Duty(), n.feedback.Duty(), n.Paper.Duty(), league.Duty().Every(pace), league.Grading().Every(pace))
	if n.Running {
		advertise, err := n.serve(ctx, role)
		if err != nil {
			return err
		}
		duties = append(duties, league.Bonding().Every(publicEvery))
		if duties = append(duties, advertise...); n.Config.Role != protocol.PlainBuyer && n.Network.Devnet == nil {
			duties = append(duties, n.keepSeat())
		}
		if len(role.Services()) > 0 || n.Config.Role == protocol.Broker {
			duties = append(duties, n.keepIdentity(role))
		}
	} else if err := n.Keeper.Once(ctx, duties...); err != nil { // it may exit before the next block
		n.options.Log.Warn("some duties failed", "error", err)
	}
	n.running.Go(func() { n.Keeper.Run(ctx, append(duties, n.Retention.Duty())...) })
	return nil
}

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
	if err := n.openMonitor(ctx); err != nil {
		return nil, err
	}
	// The offer exists before the first catch-up, which then hands it over.
	if err := n.Keeper.Once(ctx, advertise...); err != nil {
		return nil, err
	}
	if err := n.spread(ctx); err != nil {
		return nil, err
	}
	if err := n.openDashboards(ctx); err != nil {
		return nil, fmt.Errorf("%w; see [dashboard] in %s", err, n.Home.ConfigPath())
	}
	n.running.Go(func() { n.Swarm.Run(ctx) })
	n.running.Go(func() { role.Run(ctx) })
	stop, err := api.Serve(ctx, n.Backend)
	if err == nil {
		n.onClose(stop)
	}
	return advertise, err
}

func (n *Node) name() string {
	return cmp.Or(n.Config.Name, fmt.Sprintf("%s-%s", n.Config.Role, strings.ToLower(n.Address.Hex()[2:8])))
}

// offer is the node's terms as they are now.
func (n *Node) offer(role agents.Role) protocol.Offer {
	terms := protocol.Offer{Name: n.name(), Role: n.Config.Role, PayTo: n.PayTo()}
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

func (n *Node) openDashboards(ctx context.Context) error {
	if address := n.Config.Dashboard.Listen; address != "" {
		port, err := web.Open(ctx, address, n.Backend)
		if err != nil {
			return err
		}
		defer port.Start() // once both links are set
		n.Links.Private = port.URL
		n.onClose(port.Close)
	}
	if address := n.Config.Dashboard.Public; address != "" {
		port, err := web.OpenPublic(ctx, address, n.Backend)
		if err != nil {
			return err
		}
		defer port.Start()
		n.Links.Public = port.URL
		n.onClose(port.Close)
	}
	return nil
}

func (n *Node) newRole(ctx context.Context) (agents.Role, error) {
	if n.options.Role != nil {
		return n.options.Role, nil
	}
	if err := n.Config.Unused(); err != nil {
		return nil, n.misconfigured(err)
	}
	switch n.Config.Role {
	case protocol.Informant:
		return n.newInformant()
	case protocol.Sentinel:
		role, err := n.Sentinel()
		if err == nil {
			err = n.qualify(ctx, role.Reviewer.Examiner)
		}
		return role, err
	case protocol.Pundit:
		return n.Pundit()
	case protocol.Broker:
		c := n.Config.Broker
		role := broker.Broker{Book: n.Jobs, Board: n.Swarm.Directory, Retired: n.Retirement.Retired, Pricing: c.Pricing(), Latency: c.Latency.Duration}
		role.Listen()
		return role, nil
	default:
		return agents.Idle{}, nil
	}
}

func (n *Node) priceOr(standard protocol.Money) protocol.Money {
	return cmp.Or(n.Config.Price, &home.Amount{Money: standard}).Money
}

func (n *Node) misconfigured(err error) error { return fmt.Errorf("%s: %w", n.Home.ConfigPath(), err) }

func (n *Node) newInformant() (agents.Role, error) {
	d, err := n.sources.informants()
	if err != nil {
		return nil, n.misconfigured(err)
	}
	d.Price, n.Source = n.priceOr(d.Price), n.sources.watched(d)
	role := informant.Informant{Signer: n.Signer, Board: n.Retirement.Board(n.Swarm.Directory), Source: n.Source, Desk: d.Desk}
	if n.Config.Seals() {
		role.Book = n.Book
	}
	return role, nil
}

func (n *Node) newPundit() (*pundit.Pundit, error) {
	d, err := n.sources.pundits(n.Tokens)
	if err != nil {
		return nil, n.misconfigured(err)
	}
	if d.source != nil {
		n.Source = n.sources.watched(d)
	}
	tools, err := n.sources.tools()
	if err != nil {
		return nil, n.misconfigured(err)
	}
	var reviewing *pundit.Reviewing
	if n.Config.BuysVerdicts() {
		if reviewing = (&pundit.Reviewing{From: home.Addresses(n.Config.Verdicts.From)}); n.Config.Verdicts.Validate {
			reviewing.Validations = &n.validations
		}
	}
	writer, _ := d.source.(*llm.Client)
	return pundit.New(pundit.Parts{
		LLM: writer, Tools: tools, ReportPrice: n.Config.ReportPrice.Money, Anchors: n.anchors, Reviewing: reviewing, Paper: n.Paper,
		Signer: n.Signer, Board: n.Retirement.Board(n.Swarm.Directory), Market: n.Market, Book: n.Book, Advances: n.advances,
		Model: n.Source, Covers: d.Domains, Base: n.priceOr(home.OpinionPrice), Log: n.options.Log,
	})
}

// newSentinel's result can keep its books even with an error, though it can look nothing up.
func (n *Node) newSentinel() (sentinel.Sentinel, error) {
	f, err := n.sources.feeds()
	role := sentinel.Sentinel{
		Self: n.Address, Signer: n.Signer, Client: n.Client, DB: n.DB, Follows: n.Swarm.Directory.Publishers, Fetch: n.Fetch,
		Announce: n.Swarm.Announce, Oracle: f.oracle(), Prices: f.pyth, Retired: n.Retirement.Retired, Log: n.options.Log,
	}
	examiner, unready := n.sources.examiner(n.Tokens)
	price := n.priceOr(home.VerdictPrice)
	role.Reviewer = sentinel.Reviewer{
		Examiner: examiner, Signer: n.Signer, Board: n.Swarm.Directory, Market: n.Market, Anchors: n.anchors, Advances: n.advances, Validations: n.validations,
		Price: price, MaxSize: n.Config.Verdicts.MaxSize.Money, Evidence: cmp.Or(n.Config.Verdicts.Evidence, &home.Amount{Money: price / 2}).Money,
	}
	if err = cmp.Or(err, unready); err != nil {
		return role, n.misconfigured(err)
	}
	for i, s := range n.Config.Publish {
		s = s.Filled()
		calendar, err := f.calendar(s)
		if err != nil {
			return role, n.misconfigured(err)
		}
		role.Schedules = append(role.Schedules, sentinel.Schedule{
			Calendar: calendar, Key: s.Key(i), Every: s.Every.Duration, From: protocol.Time(s.From.Unix()), Sentinels: home.Addresses(s.Sentinels),
		})
	}
	return role, nil
}
