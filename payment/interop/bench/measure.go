package main

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/credence/credence/protocol"
)

// buyFunc has one of the buyers make a purchase, and check its answer.
type buyFunc func(ctx context.Context, buyer int) error

// sideBySide has each buyer make one purchase after another while more says so, and gives their rate.
func sideBySide(ctx context.Context, buyers int, more func(made int) bool, buy buyFunc) (float64, error) {
	var total atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	start := time.Now()
	for buyer := range buyers {
		group.Go(func() error {
			for made := 0; more(made); made++ {
				if err := buy(ctx, buyer); err != nil {
					return err
				}
				total.Add(1)
			}
			return nil
		})
	}
	err := group.Wait()
	return float64(total.Load()) / time.Since(start).Seconds(), err
}

func forAWhile(ctx context.Context, buyers int, window time.Duration, buy buyFunc) (float64, error) {
	end := time.Now().Add(window)
	return sideBySide(ctx, buyers, func(int) bool { return time.Now().Before(end) }, buy)
}

func soMany(ctx context.Context, buyers, each int, buy buyFunc) (float64, error) {
	return sideBySide(ctx, buyers, func(made int) bool { return made < each }, buy)
}

// floor signs and recovers a voucher and a receipt on every core, and does nothing else.
func floor() (float64, error) {
	key, err := protocol.NewKey()
	if err != nil {
		return 0, err
	}
	rate, err := forAWhile(context.Background(), runtime.GOMAXPROCS(0), time.Second, func(context.Context, int) error {
		for range 2 {
			digest := protocol.NewNonce()
			if signature, err := key.Sign(digest); err != nil || !protocol.SignedBy(key.Address(), digest, signature) {
				return errors.Join(errors.New("a signature does not recover"), err)
			}
		}
		return nil
	})
	return rounded(rate, 0), err
}

func liveHeapMB() float64 {
	runtime.GC()
	runtime.GC() // the first only moves what is pooled
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return rounded(float64(stats.HeapAlloc)/(1<<20), 1)
}
