package chain

import (
	"context"

	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
)

var peersABI = contracts.NewPeers()

// Seat is one place in the chain's list of peers.
type Seat struct {
	Holder  protocol.Address
	Expires protocol.Time
	// Multiaddr is whatever its holder wrote.
	Multiaddr []byte
}

// Seats is those that have not lapsed at a block.
func (c *Client) Seats(ctx context.Context, at Block) (live []Seat, _ error) {
	seats, err := view(ctx, c, at, c.Contracts.Peers, peersABI.PackSeats(), peersABI.UnpackSeats)
	for _, seat := range seats {
		if expires := protocol.Time(seat.Expires.Int64()); expires > at.Time {
			live = append(live, Seat{seat.Holder, expires, seat.Multiaddr})
		}
	}
	return live, err
}

// Enter takes a seat for its sender, or renews one.
func (c Contracts) Enter(multiaddr []byte) Call {
	return Call{Intent: "enter the list of peers", To: c.Peers, Data: peersABI.PackEnter(multiaddr)}
}
