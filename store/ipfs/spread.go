package ipfs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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
	// Ready reports whether a stranger could fetch from us now.
	Ready func() bool
	// Provide, if set, announces a record in the DHT.
	Provide func(context.Context, protocol.ID) error
	// Pinning, if set, is a service that keeps a copy.
	Pinning *pinning.Client

	trouble atomic.Pointer[error]
}

// NewPinning is a client of the IPFS pinning API.
func NewPinning(url, key string) *pinning.Client { return pinning.NewClient(url, key) }

// Run spreads each record when it is due, until ctx ends.
func (s *Spreader) Run(ctx context.Context) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case now := <-ticker.C:
			if s.Ready() {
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
	if s.Pinning != nil && !notice.Pinned {
		failure = s.pin(trying, notice.Record)
		notice.Pinned = failure == nil
	}
	if s.Provide != nil {
		failure = errors.Join(failure, s.Provide(trying, notice.Record))
	}
	if notice.First, notice.Due = cmp.Or(notice.First, now), now.Add(announceEvery); ctx.Err() != nil {
		notice.Due = now
	} else if failure != nil {
		notice.Due = now.Add(retryAfter)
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
	status, err := s.Pinning.Add(ctx, id.CID(), pinning.PinOpts.WithName("credence"), pinning.PinOpts.WithOrigins(origins...))
	if err == nil && status.GetStatus() == pinning.StatusFailed {
		err = errors.New("it says that the pin failed")
	}
	if err != nil {
		return fmt.Errorf("%w: %.200s", ErrPinning, err.Error())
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
