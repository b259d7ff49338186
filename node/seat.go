package node

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

const (
	// seatRenewal is how much of its term a seat has left when it is renewed.
	seatRenewal = 2 * 24 * time.Hour
	// seatPause is the least time between tries.
	seatPause = time.Hour
	// seatShare says that one part in so many of the budget may go on a seat, however often others take it.
	seatShare = 5
)

// keepSeat is the duty to stay in the chain's list of peers, while the node has a public address.
func (n *Node) keepSeat() chain.Duty {
	var next protocol.Time
	var hindrance error // which status shows until the next try
	allowance := n.Config.Caps.PerDay.Money / seatShare
	return chain.Duty{Name: "enter the chain's list of peers", Due: func(ctx context.Context, tick chain.Tick) ([]chain.Call, error) {
		addr := n.Swarm.SeatAddr()
		if addr == nil || n.Config.Unlisted || n.Retirement.Retired() {
			return nil, nil
		}
		if tick.Head.Time < next {
			return nil, hindrance
		}
		calls, cost, err := n.enter(ctx, tick.Head, addr)
		if err != nil {
			return nil, err
		}
		next, hindrance = tick.Head.Time.Add(seatPause), nil
		if cost > allowance {
			hindrance = fmt.Errorf("its gas of %s is over a fifth of per_day; raise that under [caps] in %s, or set unlisted = true", cost, n.Home.ConfigPath())
			return nil, hindrance
		}
		if cost > 0 {
			n.options.Log.Info("entering its public address in the chain's list of peers", "gas", cost)
			next = max(next, tick.Head.Time.Add(time.Duration(float64(24*time.Hour)*float64(cost)/float64(allowance))))
		}
		return calls, nil
	}}
}

// enter gives no call if the node has its seat, or if richer ones have them all. Status reports a lack of gas anyway.
func (n *Node) enter(ctx context.Context, head chain.Block, addr []byte) ([]chain.Call, protocol.Money, error) {
	seats, err := n.Client.Seats(ctx, head)
	if err != nil || slices.ContainsFunc(seats, func(seat chain.Seat) bool {
		return seat.Holder == n.Address && bytes.Equal(seat.Multiaddr, addr) && seat.Expires.Sub(head.Time) > seatRenewal
	}) {
		return nil, 0, err
	}
	call := n.Client.Contracts.Enter(addr)
	cost, err := n.Sender.Cost(ctx, call)
	if _, refused := errors.AsType[chain.RevertError](err); refused || errors.Is(err, chain.ErrNoGas) {
		return nil, 0, nil
	}
	return []chain.Call{call}, cost, err
}
