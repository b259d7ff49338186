package chain

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/credence/credence/protocol"
)

// A smart wallet can approve a call in simulation and refuse it in the block,
// at no cost to itself. These bound what that costs us.
const (
	// maxStrangersGas is for one call. What one that succeeds takes beyond usualStrangersGas is lost too.
	maxStrangersGas, usualStrangersGas = 500_000, 200_000
	// maxRiskedGas is for what was lost in the last day, and for calls on their way.
	maxRiskedGas = 4_000_000
)

// ErrWary means that we pay no gas for smart wallets just now.
var ErrWary = errors.New("too much gas has been lost, or is at stake, on smart wallets' payments")

type loss struct {
	time protocol.Time
	gas  uint64
}

// mayRisk needs s.mu.
func (s *Sender) mayRisk() error {
	now := s.follower.Now()
	s.losses = slices.DeleteFunc(s.losses, func(l loss) bool { return now.Sub(l.time) >= 24*time.Hour })
	var risked uint64
	for _, l := range s.losses {
		risked += l.gas
	}
	for _, row := range s.queue {
		if row.Risky {
			risked += row.Tx.Gas()
		}
	}
	if risked >= maxRiskedGas {
		return ErrWary
	}
	return nil
}

// Vet is Simulate for a call that rests on a stranger's signature.
func (s *Sender) Vet(ctx context.Context, signer protocol.Address, call Call) error {
	smart, err := s.client.HasCode(ctx, signer)
	if smart {
		s.mu.Lock()
		err = s.mayRisk()
		s.mu.Unlock()
	}
	if err != nil {
		return err
	}
	return s.Simulate(ctx, call)
}

// Relay is Send for such a call. With share, those that anyone may send and that
// come at about the same time go in one transaction. A smart wallet's goes
// alone, as its code could burn the gas of the others.
func (s *Sender) Relay(ctx context.Context, signer protocol.Address, call Call, share bool) (err error) {
	if s.Queued(call.Intent) {
		return nil
	}
	if call.risky, err = s.client.HasCode(ctx, signer); err != nil {
		return err
	}
	if share && !call.risky {
		if share, err = s.client.deployed(ctx, Multicall3); err != nil {
			return err
		}
	}
	if !share || call.risky {
		return s.Send(ctx, call)
	}
	return s.share(ctx, call)
}
