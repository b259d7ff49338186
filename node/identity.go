package node

import (
	"cmp"
	"fmt"
	"net/url"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/identity"
	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/node/gateway"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

func (n *Node) registries() identity.Parts {
	return identity.Parts{Client: n.Client, Follower: n.Follower, Sender: n.Sender, DB: n.DB, Log: n.options.Log, Room: func() (protocol.Money, error) {
		budget, _, err := n.Market.Budget()
		return budget.Left, err
	}}
}

func (n *Node) keepIdentity(role agents.Role) chain.Duty {
	registrar := identity.Registrar{Parts: n.registries(), Profile: func() identity.Profile { return n.profile(role) }}
	return registrar.Duty()
}

// graded notes an answer for feedback, if the node gives that and the seller has an identity.
func (n *Node) graded(answer market.Answer, outcome protocol.Outcome) []store.Op {
	live, _ := n.Market.Offer(answer.Seller.Author())
	agent := cmp.Or(live.Body().Identity, answer.Seller.Body().Identity)
	if !n.Config.Feedback || agent == nil {
		return nil
	}
	result := identity.Result{Question: answer.Opening.Question, Record: answer.Record, Outcome: outcome, Score: answer.Probabilities.Brier(outcome)}
	return []store.Op{n.feedback.Add(answer.Seller.Author(), *agent, result)}
}

func (n *Node) profile(role agents.Role) identity.Profile {
	peer := "/p2p/" + n.Swarm.Host.ID().String()
	profile := identity.Profile{
		Name: n.Name(), Active: !n.Retirement.Retired(), Services: []identity.Service{{Name: "libp2p", Endpoint: peer}},
		Description: fmt.Sprintf("The %s at %s in Credence, a peer-to-peer market in forecasts.", n.Config.Role, n.Address),
	}
	for _, service := range role.Services() {
		path := url.QueryEscape(payment.ServiceURL("", service.Name)[1:])
		profile.Services = append(profile.Services, identity.Service{Name: "credence/" + string(service.Name), Endpoint: peer + "/http-path/" + path})
	}
	if web, err := url.Parse(n.Gateway); err == nil && n.Config.Web.ProxyURL != nil && !home.IsLoopback(web.Hostname()) {
		profile.Services = append(profile.Services, identity.Service{Name: "web", Endpoint: n.Gateway}, identity.Service{Name: "MCP", Endpoint: n.Gateway + gateway.ToolsPath})
	}
	return profile
}
