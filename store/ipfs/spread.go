package ipfs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"

	pinning "github.com/ipfs/boxo/pinning/remote/client"
	"github.com/libp2p/go-libp2p/core/host"
	"github.com/libp2p/go-libp2p/core/peer"
	"golang.org/x/sync/errgroup"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	// The DHT forgets a record after two days. One is announced again for a month, which bounds the work.
	announceEvery, announceFor = 22 * time.Hour, 30 * 24 * time.Hour
	retryAfter                 = 10 * time.Minute
	// atOnce records take at most spreadTimeout.
	atOnce, spreadTimeout = 8, 2 * time.Minute
)

// Spreader makes published records findable by those who are not our peers.
type Spreader struct {
	DB   *store.DB
	Host host.Host
	// Provide, if set, announces a record in the DHT. Reachable reports whether a stranger could then fetch it.
	Provide   func(context.Context, protocol.ID) error
	Reachable func() bool
	// PinningURL, if set, is a service that keeps a copy.
	PinningURL, PinningKey string
	Log                    *slog.Logger

	trouble atomic.Pointer[error]
}

// Run spreads each record when it is due, until ctx ends.
func (s *Spreader) Run(ctx context.Context) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case now := <-ticker.C:
			if s.PinningURL != "" || s.Reachable() {
				s.Once(ctx, protocol.Time(now.Unix()))
			}
		case <-ctx.Done():
			return
		}
	}
}

// Once spreads some of those that are due at a time, the new ones first.
func (s *Spreader) Once(ctx context.Context, now protocol.Time) {
	due, err := store.NewRecords(s.DB).Notices.List(store.Range{Before: store.Number(now + 1), Limit: atOnce})
	var spreading errgroup.Group
	for _, notice := range due {
		spreading.Go(func() error { return s.spread(ctx, notice, now) })
	}
	if err = cmp.Or(err, spreading.Wait()); (err != nil || len(due) > 0) && ctx.Err() == nil {
		if err != nil && s.Trouble() == nil {
			s.Log.Warn("cannot spread a record", "error", err)
		}
		s.trouble.Store(&err)
	}
}

// Trouble is why the last records could not be spread, if so.
func (s *Spreader) Trouble() error {
	if trouble := s.trouble.Load(); trouble != nil {
		return *trouble
	}
	return nil
}

func (s *Spreader) spread(ctx context.Context, notice store.Notice, now protocol.Time) (failure error) {
	trying, cancel := context.WithTimeout(ctx, spreadTimeout)
	defer cancel()
	notices := store.NewRecords(s.DB).Notices
	ops := []store.Op{notices.Delete(notice.Key())}
	if s.PinningURL != "" && !notice.Pinned {
		failure = s.pin(trying, notice.Record)
		notice.Pinned = failure == nil
	}
	if s.Provide != nil && now.Sub(notice.Provided) >= announceEvery && s.Reachable() {
		err := s.Provide(trying, notice.Record)
		if failure = errors.Join(failure, err); err == nil {
			notice.Provided = now
		}
	}
	notice.First, notice.Due = cmp.Or(notice.First, now), now.Add(retryAfter)
	if failure == nil {
		notice.Due = max(notice.Due, notice.Provided.Add(announceEvery))
	}
	if now.Sub(notice.First) < announceFor && (s.Provide != nil || failure != nil) {
		ops = append(ops, notices.Put(notice.Key(), notice))
	}
	return cmp.Or(s.DB.Write(ops...), failure)
}

func (s *Spreader) pin(ctx context.Context, id protocol.ID) error {
	const mostDelegates = 4
	origins, err := peer.AddrInfoToP2pAddrs(host.InfoFromHost(s.Host))
	if err != nil {
		return err
	}
	status, err := pinning.NewClient(s.PinningURL, s.PinningKey).Add(ctx, id.CID(), pinning.PinOpts.WithName("credence"), pinning.PinOpts.WithOrigins(origins...))
	if err == nil && status.GetStatus() == pinning.StatusFailed {
		err = errors.New("it says that the pin failed")
	}
	if err != nil {
		said := strings.ReplaceAll(err.Error(), s.PinningURL, "the service")
		if s.PinningKey == "" {
			said = "it has no token, and " + said
		} else {
			said = strings.ReplaceAll(said, s.PinningKey, "…") // a service may repeat it
		}
		return fmt.Errorf("%w: %s", ErrPinning, protocol.Line(said, 200))
	}
	// Bitswap does not work through a relay, so a node behind NAT must do the dialling.
	delegates, _ := peer.AddrInfosFromP2pAddrs(status.GetDelegates()...)
	for _, delegate := range delegates[:min(len(delegates), mostDelegates)] {
		_ = s.Host.Connect(ctx, delegate) // the service has our addresses too
	}
	return nil
}

// ErrPinning means that the pinning service did not take a record.
var ErrPinning = errors.New("cannot pin a record")
