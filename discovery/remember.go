package discovery

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	// maxRemembered is how many of the peers that last answered are kept. Offers lapse within the hour, and these do not.
	maxRemembered = 32
	// rememberAgain is how old a peer's row must be before it is written again.
	rememberAgain = time.Hour
)

type remembered struct {
	Peer peer.AddrInfo `json:"peer"`
	Seen protocol.Time `json:"seen"`
}

func (s *Swarm) remembered() store.Table[remembered] {
	return store.NewTable[remembered](s.Directory.db, "discovery/remembered")
}

func invited(db *store.DB) store.Table[peer.AddrInfo] {
	return store.NewTable[peer.AddrInfo](db, "discovery/invited")
}

// Accept adds peers that the operator has named, from now on and after a restart.
func (s *Swarm) Accept(peers []peer.AddrInfo) error {
	ops := make([]store.Op, len(peers))
	for i, info := range peers {
		ops[i] = invited(s.Directory.db).Put(store.Key(fmt.Sprint(Dialable(info))), info)
	}
	s.named.add(peers...)
	return s.Directory.db.Write(ops...)
}

// remember notes a peer that has answered, if we have been able to dial it.
func (s *Swarm) remember(id peer.ID) error {
	now, info := s.Directory.now(), s.dialled(id)
	old, known, err := s.remembered().Get(store.Key(id))
	if err != nil || info.Addrs == nil || (known && now.Sub(old.Seen) < rememberAgain && old.Peer.Addrs[0].Equal(info.Addrs[0])) {
		return err
	}
	rows, err := s.recall()
	ops := []store.Op{s.remembered().Put(store.Key(id), remembered{info, now})}
	if !known && len(rows) >= maxRemembered {
		ops = append(ops, s.remembered().Delete(store.Key(rows[len(rows)-1].Peer.ID)))
	}
	return cmp.Or(err, s.Directory.db.Write(ops...))
}

// recall has the last seen first.
func (s *Swarm) recall() ([]remembered, error) {
	rows, err := s.remembered().All()
	slices.SortFunc(rows, func(a, b remembered) int { return cmp.Compare(b.Seen, a.Seen) })
	return rows, err
}

// Known is where the peers that last answered were found, the latest first.
func (s *Swarm) Known() (peers []peer.AddrInfo) {
	rows, _ := s.recall() // there are other ways in
	for _, row := range rows {
		peers = append(peers, row.Peer)
	}
	return peers
}

// Recommended is where a stranger can dial so many of them.
func (s *Swarm) Recommended(peers int) (addrs []string) {
	for _, info := range s.Known() {
		if info.Addrs = s.config.Range.within(info.Addrs); len(info.Addrs) > 0 && peers > 0 {
			addrs, peers = append(addrs, Dialable(info)...), peers-1
		}
	}
	return addrs
}
