package node

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/informant"
	"github.com/credence/credence/agents/sentinel"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/gateway"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

func (n *Node) signer() protocol.Signer {
	return protocol.Signer{Key: n.options.Key, Network: n.Client.Network()}
}

func (n *Node) startRole(ctx context.Context) error {
	if n.options.Mode == Buy {
		n.running.Go(func() { n.Keeper.Run(ctx, n.Sender.Duty()) })
	}
	if n.options.Mode < Act {
		return nil
	}
	role, err := n.newRole()
	if err != nil {
		return fmt.Errorf("%s: %w", n.Home.ConfigPath(), err)
	}
	// The book's duty runs under every role, so that changing role abandons no seal.
	duties := append(slices.Concat(n.paymentDuties(), role.Duties(), n.Market.Duties()), n.Book.Duty())
	if n.Running {
		advertise, err := n.serve(ctx, role)
		if err != nil {
			return err
		}
		duties = append(duties, advertise...)
	} else if err := n.Keeper.Once(ctx, duties...); err != nil { // it may exit before the next block
		n.options.Log.Warn("some duties failed", "error", err)
	}
	n.running.Go(func() { n.Keeper.Run(ctx, duties...) })
	return nil
}

// serve opens the node to peers and to commands, and returns the duty to advertise it.
func (n *Node) serve(ctx context.Context, role agents.Role) (advertise []chain.Duty, err error) {
	payTo := n.PayTo()
	if n.Network.Swallows(payTo) {
		return nil, fmt.Errorf("%s: pay_to is one of the network's contracts, where money is lost; correct it, or remove the key", n.Home.ConfigPath())
	}
	shop := payment.Shop{Services: role.Services(), Signer: n.signer(), PayTo: payTo, Peers: true, Caller: discovery.Caller}
	if err := n.Swarm.Serve(ctx, n.Seller.Handler(shop)); err != nil {
		return nil, err
	}
	if n.Config.Role != protocol.PlainBuyer {
		name := cmp.Or(n.Config.Name, fmt.Sprintf("%s-%s", n.Config.Role, strings.ToLower(n.Address.Hex()[2:8])))
		offer := agents.Offer(role, n.Config.Role, name, payTo)
		advertise = append(advertise, chain.Chore("advertise", func(ctx context.Context, _ chain.Tick) error {
			return n.Swarm.Advertise(ctx, n.signer(), offer)
		}))
		if err := n.openGateway(ctx, shop, offer); err != nil {
			return nil, err
		}
	}
	// The offer exists before the first catch-up, which then hands it over.
	if err := n.Keeper.Once(ctx, advertise...); err != nil {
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

func (n *Node) newRole() (agents.Role, error) {
	if n.options.Role != nil {
		return n.options.Role, nil
	}
	switch n.Config.Role {
	case protocol.Informant:
		return n.newInformant()
	case protocol.Sentinel:
		return n.newSentinel()
	case protocol.Pundit:
		return n.Pundit, nil
	default:
		return agents.Idle{}, nil
	}
}

func (n *Node) priceOr(standard protocol.Money) protocol.Money {
	return cmp.Or(n.Config.Price, &home.Amount{Money: standard}).Money
}

func (n *Node) replay() (source.Replay, error) {
	if n.options.Season != nil {
		return source.Replay{Season: n.options.Season}, nil
	}
	season, err := n.Config.Source.Season()
	return source.Replay{Season: season}, err
}

func (n *Node) newInformant() (agents.Role, error) {
	replay, err := n.replay()
	if err != nil {
		return nil, err
	}
	desk, err := replay.Desk(n.Config.Source.Name)
	if err != nil {
		return nil, fmt.Errorf("name under [source]: %w", err)
	}
	desk.Price = n.priceOr(desk.Price)
	return informant.Informant{Signer: n.signer(), Board: n.Swarm.Directory, Now: n.Follower.Now, Source: desk, Desk: desk.Desk}, nil
}

func (n *Node) newSentinel() (agents.Role, error) {
	replay, err := n.replay()
	role := sentinel.Sentinel{
		Signer: n.signer(), Client: n.Client, DB: n.db, Follows: n.Follows(), Fetch: n.Fetch,
		Announce: n.Swarm.Announce, Replay: replay, Log: n.options.Log,
	}
	for _, s := range n.Config.Publish {
		deciders := home.Addresses(s.Sentinels)
		if len(deciders) == 0 {
			deciders = append(deciders, n.Address)
		}
		role.Schedules = append(role.Schedules, sentinel.Schedule{
			Every: s.Every.Duration, OpenFor: s.OpenFor.Duration, From: protocol.Time(s.From.Unix()),
			Skip: int(s.Skip), Step: max(int(s.Step), 1), Sentinels: deciders,
		})
	}
	return role, err
}
