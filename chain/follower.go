package chain

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/credence/credence/protocol"
)

// stalledBlocks is how many may fail to come before we doubt the server.
const stalledBlocks = 15

// Tick is the chain at one moment. Decide what to send by Head, and what to
// conclude for good by Confirmed.
type Tick struct {
	Head, Confirmed Block
}

// Follower tracks the chain's head, and is the node's only clock. A reorg is
// just another tick, whose head may be lower than the last one's. The confirmed
// block never is, or what was concluded from it would seem undone.
type Follower struct {
	client *Client

	polling sync.Mutex // keeps a slow poll from overwriting a later one

	mu      sync.Mutex
	tick    Tick
	changed chan struct{}
}

// NewFollower makes a follower whose tick is zero until the first Refresh.
func NewFollower(client *Client) *Follower {
	return &Follower{client: client, changed: make(chan struct{})}
}

// Run polls until ctx ends. It outlasts outages, and logs their start and end.
func (f *Follower) Run(ctx context.Context, log *slog.Logger) {
	pause := f.client.BlockTime / pollsPerBlock
	if f.client.Contracts.GasIsUSDC() { // Arc has a new block at every poll, and each has the duties call a public server
		pause = f.client.BlockTime / 2
	}
	ticker := time.NewTicker(pause)
	defer ticker.Stop()
	stall := time.NewTicker(stalledBlocks * f.client.BlockTime)
	defer stall.Stop()
	var polls cadence
	for lost, seen := false, f.Tick().Head.Number; ; {
		select {
		case <-ticker.C:
			if !polls.due() {
				continue
			}
			tick, err := f.Refresh(ctx)
			polls.saw(tick.Head.Number)
			if err != nil && !lost && ctx.Err() == nil {
				log.Warn("lost the chain; duties wait for it", "error", err)
			} else if err == nil && lost {
				log.Info("the chain is back")
			}
			lost = err != nil
		case <-stall.C:
			head := f.Tick().Head.Number
			if head == seen { // a frozen server gives no error, and would stop our clock
				f.client.server.overtake(ctx, head)
			}
			seen = head
		case <-ctx.Done():
			return
		}
	}
}

// Refresh polls now, for a caller who must not be behind a peer.
func (f *Follower) Refresh(ctx context.Context) (Tick, error) {
	f.polling.Lock()
	defer f.polling.Unlock()
	tick, err := f.read(ctx, f.Tick())

	f.mu.Lock()
	defer f.mu.Unlock()
	if err == nil && tick.Head.Hash != f.tick.Head.Hash {
		f.tick = tick
		f.client.server.confirmed.Store(tick.Confirmed.Number)
		close(f.changed)
		f.changed = make(chan struct{})
	}
	return f.tick, err
}

func (f *Follower) read(ctx context.Context, last Tick) (Tick, error) {
	head, err := f.client.Head(ctx)
	if err != nil || head.Hash == last.Head.Hash || head.Number < last.Confirmed.Number {
		return last, err
	}
	confirmed := head
	if number := max(head.Number-min(f.client.Confirmations, head.Number), last.Confirmed.Number); number < head.Number {
		confirmed, err = f.client.BlockAt(ctx, number)
	}
	return Tick{Head: head, Confirmed: confirmed}, err
}

// Tick is the latest tick.
func (f *Follower) Tick() Tick {
	tick, _ := f.Watch()
	return tick
}

// Now is the time of the head block.
func (f *Follower) Now() protocol.Time { return f.Tick().Head.Time }

// Watch gives the latest tick, and a channel that closes when there is another.
func (f *Follower) Watch() (Tick, <-chan struct{}) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.tick, f.changed
}

// Until calls done at the latest tick and at each later one, until it returns
// true or an error, or ctx ends. Ticks that pass while it runs are skipped.
func (f *Follower) Until(ctx context.Context, done func(Tick) (bool, error)) error {
	for {
		tick, changed := f.Watch()
		if finished, err := done(tick); finished || err != nil {
			return err
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// WithDeadline is a context that also ends once chain time reaches deadline.
func (f *Follower) WithDeadline(ctx context.Context, deadline protocol.Time) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	go func() {
		defer cancel()
		_ = f.Until(ctx, func(tick Tick) (bool, error) { return tick.Head.Time >= deadline, nil }) // fails only if ctx has ended
	}()
	return ctx, cancel
}
