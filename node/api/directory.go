package api

import (
	"context"
	"slices"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/protocol"
)

// Question is one as it is listed.
type Question struct {
	ID        protocol.ID      `json:"id"`
	Text      string           `json:"text"`
	Outcomes  []string         `json:"outcomes"`
	Domain    protocol.Domain  `json:"domain"`
	Publisher protocol.Address `json:"publisher"`
	Closes    protocol.Time    `json:"closes"`
	// SecondsLeft is by the chain's clock.
	SecondsLeft int64              `json:"seconds_left"`
	Deadline    protocol.Time      `json:"deadline"`
	Price       protocol.PriceRule `json:"rule,omitzero"`
	// Feed is the one that decides it, if any does.
	Feed  string `json:"feed,omitempty"`
	AdHoc bool   `json:"ad_hoc,omitempty"`
}

func describe(b *Backend, question agents.Question) Question {
	q := question.Body()
	return Question{question.ID(), q.Text, q.Outcomes, q.Domain, question.Author(), q.Closes, int64(q.Closes.Sub(b.Follower.Now()) / time.Second), q.Deadline, q.Price, q.Subject["feed"], q.AdHoc}
}

// Questions lists what is open, the last to close first.
var Questions = Op[None, []Question]{Name: "questions", do: func(ctx context.Context, b *Backend, _ None) ([]Question, error) {
	if err := b.catchUp(ctx); err != nil {
		return nil, err
	}
	questions := []Question{}
	for _, question := range b.Swarm.Directory.Questions() {
		questions = append(questions, describe(b, question))
	}
	return questions, nil
}}

// Seller is one agent's live offer.
type Seller struct {
	Agent protocol.Address `json:"agent"`
	Name  string           `json:"name"`
	Role  protocol.Role    `json:"role"`
	// Domains is empty for a seller that answers on all.
	Domains []protocol.Domain                   `json:"domains"`
	Prices  map[protocol.Service]protocol.Money `json:"prices,omitempty"`
	Seals   bool                                `json:"seals"`
	// Stake is what it says that it puts behind each seal.
	Stake protocol.Money `json:"stake"`
	// Addrs end in the agent's peer ID.
	Addrs []string `json:"addrs"`
	// Connected says that this node has a connection to it now.
	Connected bool `json:"connected,omitempty"`
	// Web is the host of a source that the config names. Its Agent is only a label.
	Web string `json:"web,omitempty"`
}

// Market lists who sells what.
var Market = Op[None, []Seller]{Name: "market", do: func(ctx context.Context, b *Backend, _ None) ([]Seller, error) {
	if err := b.catchUp(ctx); err != nil {
		return nil, err
	}
	sellers, peers := []Seller{}, b.Swarm.Peers()
	if b.audience == stranger { // they would show whom it buys from
		peers = nil
	}
	for _, listed := range b.offers() {
		offer := listed.Body()
		seller := Seller{Agent: listed.Author(), Name: offer.Name, Role: offer.Role, Domains: list(offer.Domains), Prices: offer.Prices, Addrs: []string{}}
		seller.Seals, seller.Stake = offer.Seals || offer.Role == protocol.Pundit, offer.Stake
		if listed.Web != nil {
			seller.Web = listed.Web.URL.Host
		} else if info, err := b.Swarm.AddrInfo(listed.Peer); err == nil {
			seller.Addrs, seller.Connected = list(discovery.Dialable(info)), slices.Contains(peers, info.ID)
		}
		sellers = append(sellers, seller)
	}
	return sellers, nil
}}
