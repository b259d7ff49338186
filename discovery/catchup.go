package discovery

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"
)

const (
	// A node catches up often while its mesh forms, and then rarely.
	firstCatchUp = 200 * time.Millisecond
	lastCatchUp  = 30 * time.Second
	// stragglers is how long a command waits for other peers, once one has answered.
	stragglers = 3 * time.Second
	// rememberedPerRound is few, so that the peers on record change slowly.
	rememberedPerRound = 2
)

// ErrNoPeers means that no known peer answered.
var ErrNoPeers = errors.New("no peer of this network answers")

// Run keeps the node connected, and fills in what gossip missed, until ctx ends.
func (s *Swarm) Run(ctx context.Context) {
	const lonelyCatchUp = 2 * time.Second
	ticker := time.NewTicker(firstCatchUp)
	defer ticker.Stop()
	var last time.Time
	for wait, seen := firstCatchUp/2, s.Directory.now(); ctx.Err() == nil; {
		now := s.Directory.now()
		if now.Sub(seen) > maxClockLead { // we were cut off from the chain, and took fresh offers to be from the future
			wait = firstCatchUp / 2
		}
		seen = now
		if wait > lonelyCatchUp && len(s.Peers()) == 0 {
			wait = lonelyCatchUp
		}
		if time.Since(last) >= wait {
			if err := s.catchUp(ctx, lastCatchUp); err != nil {
				s.log.Debug("cannot catch up", "error", err)
			}
			last, wait = time.Now(), min(2*wait, lastCatchUp)
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
	}
}

// CatchUp connects to a few peers, takes the records that they have and we
// lack, and gives them those of our own that they lack.
func (s *Swarm) CatchUp(ctx context.Context) error { return s.catchUp(ctx, stragglers) }

func (s *Swarm) catchUp(ctx context.Context, patience time.Duration) error {
	asked, failure := s.catchUpFromKnown(ctx, patience)
	// Peers that show no question of ours may be hiding the swarm, and a few may have begun apart from it.
	few := len(s.config.Listen) > 0 && len(asked) < meshPeers
	if len(asked) == 0 || len(s.Directory.Questions()) == 0 || few {
		asked = append(asked, s.catchUpFromSeats(ctx)...)
	}
	if len(asked) == 0 || (few && s.config.Seeks) { // it is slow, and shows our address to strangers, so a plain buyer leaves it for last
		asked = append(asked, s.catchUpFromDHT(ctx)...)
	}
	s.visits.keepOnly(asked)
	s.recount(ctx)
	for _, id := range asked[:min(len(asked), rememberedPerRound)] {
		s.warnUnsaved(s.remember(id))
	}
	if s.warnUnsaved(s.Directory.save()); len(asked) == 0 {
		return failure
	}
	return nil
}

// catchUpFromKnown asks peers side by side, so that none can hide a record or hold up another.
func (s *Swarm) catchUpFromKnown(ctx context.Context, patience time.Duration) (asked []peer.ID, failure error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var mu sync.Mutex
	var cutOff *time.Timer
	failure = ErrNoPeers
	asked = s.withKnown(ctx, meshPeers, func(ctx context.Context, info peer.AddrInfo) error {
		if err := s.dial(ctx, info); err != nil {
			return err // a peer that has gone is no news, and would hide the failure of one that answered
		}
		err := s.catchUpFrom(ctx, info.ID)
		mu.Lock()
		defer mu.Unlock()
		if err != nil {
			failure = fmt.Errorf("%w: %w", ErrNoPeers, err)
		} else if cutOff == nil {
			cutOff = time.AfterFunc(patience, cancel)
		}
		return err
	})
	if cutOff != nil {
		cutOff.Stop()
	}
	return asked, failure
}

// meet dials a peer, and catches up from it.
func (s *Swarm) meet(ctx context.Context, info peer.AddrInfo) error {
	if err := s.dial(ctx, info); err != nil {
		return err
	}
	return s.catchUpFrom(ctx, info.ID)
}
