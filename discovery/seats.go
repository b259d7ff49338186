package discovery

import (
	"bytes"
	"context"
	"slices"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/multiformats/go-multiaddr"

	"github.com/credence/credence/chain"
)

// seatsPause is the least time between two readings of the chain's list.
const seatsPause = time.Minute

// catchUpFromSeats asks them all, so one honest seat is enough. It returns those that answered.
func (s *Swarm) catchUpFromSeats(ctx context.Context) []peer.ID {
	return each(ctx, s.seated(ctx), s.meet)
}

// seated is the peers in the chain's list, unless that was read a moment ago.
func (s *Swarm) seated(ctx context.Context) (peers []peer.AddrInfo) {
	if last := s.seatsRead.Load(); s.config.Seats == nil || (last != nil && time.Since(*last) < seatsPause) {
		return nil
	}
	s.seatsRead.Store(new(time.Now()))
	seats, err := s.config.Seats(ctx)
	if err != nil {
		s.log.Debug("cannot read the chain's list of peers", "error", err)
	}
	for _, seat := range seats {
		if info, own := occupant(seat); own && info.ID != s.Host.ID() {
			peers = append(peers, info)
		}
	}
	return peers
}

// occupant takes a seat's word only for its holder's own peer ID.
func occupant(seat chain.Seat) (peer.AddrInfo, bool) {
	addr, err := multiaddr.NewMultiaddrBytes(seat.Multiaddr)
	if err != nil {
		return peer.AddrInfo{}, false
	}
	info, err := peer.AddrInfoFromP2pAddr(addr)
	if err != nil {
		return peer.AddrInfo{}, false
	}
	return *info, addressOf(info.ID) == seat.Holder
}

// SeatAddr is what to enter in the list, or nil for a node with no public address of its own.
func (s *Swarm) SeatAddr() []byte {
	addrs := slices.DeleteFunc(Public.within(s.Host.Addrs()), isRelayed)
	if len(addrs) == 0 {
		return nil
	}
	// This order is stable, and has IPv4 and TCP first, which most newcomers can dial.
	best := slices.MinFunc(addrs, func(a, b multiaddr.Multiaddr) int { return bytes.Compare(a.Bytes(), b.Bytes()) })
	return best.Encapsulate(multiaddr.StringCast("/p2p/" + s.Host.ID().String())).Bytes()
}
