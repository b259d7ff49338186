package node

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

const (
	// seatRenewal is how much of its term a seat has left when it is renewed.
	seatRenewal = 2 * 24 * time.Hour
	// A node tries once in seatPause, for at most one part in seatShare of its
	// budget. That bounds what others can cost it by taking its seat again and again.
	seatPause, seatShare = time.Hour, 100
)

// keepSeat is the duty to stay in the chain's list of peers, while the node has a public address.
func (n *Node) keepSeat() chain.Duty {
	var next protocol.Time
	return chain.Duty{Name: "enter the chain's list of peers", Due: func(ctx context.Context, tick chain.Tick) ([]chain.Call, error) {
		if tick.Head.Time < next || n.Config.Unlisted || n.Retirement.Retired() {
			return nil, nil
		}
		addr := n.Swarm.SeatAddr()
		if addr == nil {
			return nil, nil
		}
		calls, err := n.enter(ctx, tick.Head, addr)
		if err == nil {
			next = tick.Head.Time.Add(seatPause)
		}
		return calls, err
	}}
}

// enter gives no call if the node has its seat, or cannot have one. It works without.
func (n *Node) enter(ctx context.Context, head chain.Block, addr []byte) ([]chain.Call, error) {
	seats, err := n.Client.Seats(ctx, head)
	if err != nil || slices.ContainsFunc(seats, func(seat chain.Seat) bool {
		return seat.Holder == n.Address && bytes.Equal(seat.Multiaddr, addr) && seat.Expires.Sub(head.Time) > seatRenewal
	}) {
		return nil, err
	}
	call := n.Client.Contracts.Enter(addr)
	cost, err := n.Sender.Cost(ctx, call)
	if _, refused := errors.AsType[chain.RevertError](err); refused || errors.Is(err, chain.ErrNoGas) {
		return nil, nil
	}
	if err != nil || cost > n.Config.Caps.PerDay.Money/seatShare {
		return nil, err
	}
	return []chain.Call{call}, nil
}
