package api

import (
	"context"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// audience is whom a backend answers.
type audience int

const (
	// An operator's command first catches up with the chain.
	operator audience = iota
	// A watcher asks at every block, so it is shown what the running node's duties last saw.
	watcher
	// A stranger is a watcher to whom the node holds no private record, trust or web source.
	stranger
)

// Watched is a running node, for reads that its operator repeats.
func (b *Backend) Watched() *Backend { return b.answering(watcher) }

// Public is a running node, for anyone. Only Pulse, Questions, Market, League, Domains,
// History, Verify, ReadVerdict and ReadReport may be offered on it.
func (b *Backend) Public() *Backend { return b.answering(stranger) }

func (b *Backend) answering(whom audience) *Backend {
	view := *b
	view.audience = whom
	return &view
}

// doFirst does some duties for an operator's command. Anyone else sees what the running node has made of them.
func (b *Backend) doFirst(ctx context.Context, duties ...chain.Duty) error {
	if b.audience != operator {
		return nil
	}
	return b.Keeper.Once(ctx, duties...)
}

// held reads a record from the store, if its audience may have it.
func (b *Backend) held(id protocol.ID) ([]byte, error) {
	if b.audience == stranger {
		return b.Records.GetPublished(id)
	}
	return b.Records.Get(id)
}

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
	self := SelfResult{b.Address, b.Config.Name, b.Config.Role, b.Network.ChainID, b.Network.Name(), b.Network.Explorer()}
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
