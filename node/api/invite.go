package api

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

// Invitation is what an invite holds, or what was taken from one.
type Invitation struct {
	Invite  string           `json:"invite,omitempty"`
	Network protocol.Network `json:"network"`
	// RPC is the server that it gives away, if the network is not built in.
	RPC        string             `json:"rpc,omitempty"`
	Peers      []string           `json:"peers"`
	Publishers []protocol.Address `json:"publishers"`
}

// Invite makes one string with the network, this node's addresses and those of a few peers, and the publishers that it follows.
var Invite = Op[None, Invitation]{Name: "invite", do: func(ctx context.Context, b *Backend, _ None) (in Invitation, err error) {
	const otherPeers = 3
	_ = b.catchUp(ctx) // it only finds more peers to name
	in = Invitation{Network: b.Client.Network()}
	if b.Config.Role != protocol.PlainBuyer {
		in.Peers = b.Swarm.Addrs()
	}
	if in.Peers = append(in.Peers, b.Swarm.Recommended(otherPeers)...); len(in.Peers) == 0 {
		remedy := "start this node with `credence run`, and try again"
		if b.Running {
			remedy = "if this node has a public address, set announce in " + b.Home.ConfigPath()
		}
		return in, errors.New("there is nobody for a newcomer to dial; " + remedy)
	}
	if b.Network.Name() == "" {
		in.RPC = b.Network.RPC
	}
	in.Publishers = slices.DeleteFunc(slices.Clone(b.Swarm.Directory.Publishers()), func(p protocol.Address) bool {
		return p == b.Address && b.Config.Role != protocol.Sentinel
	})
	if len(in.Publishers) > home.MaxInvited {
		return in, fmt.Errorf("an invite holds at most %d publishers, and this node follows %d", home.MaxInvited, len(in.Publishers))
	}
	in.Invite, err = b.Network.Invite(in.Peers, in.Publishers)
	return in, err
}}

// Join follows an invite's publishers and keeps its peers. The operator must have seen
// them, so no door that an agent or a web page can use may offer it.
var Join = Op[Invitation, []Publisher]{Name: "join", do: func(ctx context.Context, b *Backend, in Invitation) ([]Publisher, error) {
	if in.Network != b.Client.Network() {
		return nil, fmt.Errorf("the invite is to another network than that of %s; pick another --home", b.Home)
	}
	peers, err := home.Network{Peers: in.Peers}.Bootstrap()
	if err == nil {
		err = b.Swarm.Accept(peers)
	}
	for _, publisher := range in.Publishers {
		if err == nil && publisher != b.Address {
			err = b.follow(FollowInput{Publisher: publisher.Hex()})
		}
	}
	if err != nil {
		return nil, err
	}
	if b.Running {
		_ = b.Swarm.CatchUp(ctx) // the list shows whether a peer answered
	}
	return Follow.do(ctx, b, FollowInput{})
}}
