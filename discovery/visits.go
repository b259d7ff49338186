package discovery

import (
	"slices"
	"sync"

	"github.com/libp2p/go-libp2p/core/peer"

	"github.com/credence/credence/protocol"
)

// visitRounds is after how many a peer is asked for everything again, as we may by then have room for what we refused.
const visitRounds = 20

// visit is how far we have caught up from one peer.
type visit struct {
	peer   peer.ID
	rounds int
	after  serial
	// has is those of our own records that it has listed.
	has []protocol.ID
}

// visits is to the peers that answered in the last round, the longest known first.
type visits struct {
	mu   sync.Mutex
	made []visit
}

func (v *visits) find(id peer.ID) int {
	return slices.IndexFunc(v.made, func(made visit) bool { return made.peer == id })
}

func (v *visits) to(id peer.ID) visit {
	v.mu.Lock()
	defer v.mu.Unlock()
	if i := v.find(id); i >= 0 && v.made[i].rounds < visitRounds {
		return v.made[i]
	}
	return visit{peer: id}
}

func (v *visits) note(made visit) {
	v.mu.Lock()
	defer v.mu.Unlock()
	made.rounds++
	if i := v.find(made.peer); i >= 0 {
		v.made[i] = made
	} else {
		v.made = append(v.made, made)
	}
}

func (v *visits) keepOnly(ids []peer.ID) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.made = slices.DeleteFunc(v.made, func(made visit) bool { return !slices.Contains(ids, made.peer) })
}

// regulars is whom to ask again, as that costs little. It leaves out the longest known, so that each round tries someone new.
func (v *visits) regulars(besides []peer.AddrInfo) (peers []peer.AddrInfo) {
	v.mu.Lock()
	defer v.mu.Unlock()
	for _, made := range v.made {
		if !slices.ContainsFunc(besides, func(info peer.AddrInfo) bool { return info.ID == made.peer }) {
			peers = append(peers, peer.AddrInfo{ID: made.peer})
		}
	}
	return peers[min(1, len(peers)):]
}
