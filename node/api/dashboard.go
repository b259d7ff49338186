package api

import (
	"context"
	"time"

	"github.com/credence/credence/protocol"
)

// SelfResult is who a node is, and where.
type SelfResult struct {
	Address protocol.Address `json:"address"`
	Name    string           `json:"name"`
	Role    protocol.Role    `json:"role"`
	ChainID protocol.ChainID `json:"chain_id"`
	// Network is a built-in one's name, or "devnet". Explorer is the URL of its block explorer, if it has one.
	Network  string `json:"network,omitempty"`
	Explorer string `json:"explorer,omitempty"`
}

// Self needs neither the chain nor the store.
func (b *Backend) Self() SelfResult {
	self := SelfResult{b.Address, b.Name(), b.Config.Role, b.Network.ChainID, b.Network.Name(), b.Network.Explorer()}
	if b.Network.Devnet != nil {
		self.Network = "devnet"
	}
	return self
}

// Beat is the chain's head, as the node has it.
type Beat struct {
	Block uint64        `json:"block"`
	Time  protocol.Time `json:"time"`
}

// Pulse waits for another head than the one given. If the chain is silent, it gives the same.
var Pulse = Op[Beat, Beat]{Name: "pulse", do: func(ctx context.Context, b *Backend, last Beat) (Beat, error) {
	const patience = 12 * time.Second
	if tick, changed := b.Follower.Watch(); tick.Head.Number == last.Block {
		select {
		case <-changed:
		case <-time.After(patience):
		case <-ctx.Done():
		}
	}
	head := b.Follower.Tick().Head
	return Beat{head.Number, head.Time}, nil
}}

// Links is where a running node's dashboard is.
type Links struct {
	// Private has the token, with which anyone on this machine can spend within the caps.
	Private string `json:"dashboard"`
	Public  string `json:"public,omitempty"`
}

// Dashboard gives the token away, so only the socket may offer it.
var Dashboard = Op[None, Links]{Name: "dashboard", do: func(_ context.Context, b *Backend, _ None) (Links, error) {
	return b.Links, nil
}}
