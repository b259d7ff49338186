package chain

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
)

// Duty answers "what is due at this block?" from stored state and the chain,
// never from a timer, so a restart or a reorg is an ordinary tick. Due may
// name the same call at every tick: the Sender sends it once. Calls returned
// beside an error are still sent.
type Duty struct {
	Name string
	Due  func(ctx context.Context, tick Tick) ([]Call, error)
}

// Chore is a duty that only keeps books, and so needs no key.
func Chore(name string, do func(ctx context.Context, tick Tick) error) Duty {
	return Duty{Name: name, Due: func(ctx context.Context, tick Tick) ([]Call, error) { return nil, do(ctx, tick) }}
}

// Every has a duty rest for some blocks after each success. It is for one Keeper.Run.
func (d Duty) Every(blocks uint64) Duty {
	var next uint64
	return Duty{d.Name, func(ctx context.Context, tick Tick) ([]Call, error) {
		if tick.Head.Number < next && next-tick.Head.Number <= blocks { // and not for longer after a reorg
			return nil, nil
		}
		calls, err := d.Due(ctx, tick)
		if err == nil {
			next = tick.Head.Number + blocks
		}
		return calls, err
	}}
}

// Keeper carries out duties.
type Keeper struct {
	follower *Follower
	sender   *Sender
	log      *slog.Logger

	mu       sync.Mutex
	failures map[string]failure
}

type failure struct {
	cause error
	ticks int
}

// lastingTicks is how often running a duty must fail before anyone is told.
// Losing a race to another sender fails once, and is no cause for worry.
const lastingTicks = 2

// NewKeeper makes a keeper. sender may be nil if all duties are chores.
func NewKeeper(follower *Follower, sender *Sender, log *slog.Logger) *Keeper {
	return &Keeper{follower: follower, sender: sender, log: log, failures: map[string]failure{}}
}

// Run does each duty at every tick until ctx ends. A slow one delays no other.
func (k *Keeper) Run(ctx context.Context, duties ...Duty) {
	var running sync.WaitGroup
	for _, duty := range duties {
		running.Go(func() {
			_ = k.follower.Until(ctx, func(tick Tick) (bool, error) { // ends only with ctx
				if err := k.do(ctx, duty, tick); ctx.Err() == nil {
					k.note(duty.Name, err)
				}
				return false, nil
			})
		})
	}
	running.Wait()
}

// Once does each duty at the latest tick, in order.
func (k *Keeper) Once(ctx context.Context, duties ...Duty) error {
	var errs []error
	for _, duty := range duties {
		if err := k.do(ctx, duty, k.follower.Tick()); err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", duty.Name, err))
		}
	}
	return errors.Join(errs...)
}

func (k *Keeper) do(ctx context.Context, duty Duty, tick Tick) error {
	calls, err := duty.Due(ctx, tick)
	if len(calls) > 0 {
		err = errors.Join(err, k.sender.Send(ctx, calls...))
	}
	return err
}

func (k *Keeper) note(duty string, err error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if err == nil {
		delete(k.failures, duty)
		return
	}
	k.failures[duty] = failure{cause: err, ticks: k.failures[duty].ticks + 1}
	if k.failures[duty].ticks == lastingTicks {
		k.log.Warn("a duty keeps failing", "duty", duty, "error", err)
	}
}

// Failure is why a duty keeps failing, if it does.
func (k *Keeper) Failure(duty string) error {
	k.mu.Lock()
	defer k.mu.Unlock()
	if f := k.failures[duty]; f.ticks >= lastingTicks {
		return f.cause
	}
	return nil
}

// Problems describes the duties that keep failing.
func (k *Keeper) Problems() []string {
	k.mu.Lock()
	defer k.mu.Unlock()
	var problems []string
	for _, duty := range slices.Sorted(maps.Keys(k.failures)) {
		if f := k.failures[duty]; f.ticks >= lastingTicks {
			problems = append(problems, "cannot "+duty+": "+f.cause.Error())
		}
	}
	return problems
}
