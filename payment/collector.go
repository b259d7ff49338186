package payment

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"github.com/credence/credence/chain"
)

// maxSettling bounds how many payments a duty starts to collect at once.
const maxSettling = 64

// collector sees journalled payments into a block.
type collector struct {
	Book
	follower *chain.Follower
	payees   []Payee
}

// await waits until an entry is paid or dead, or ctx ends. Unless it is
// patient, it also gives up at the first error.
func (c collector) await(ctx context.Context, entry Entry, patient bool) (Entry, error) {
	if entry.Final {
		return entry, nil
	}
	var failure error
	err := c.follower.Until(ctx, func(tick chain.Tick) (bool, error) {
		if entry, failure = c.journal.reconcile(ctx, entry, tick); failure == nil && entry.State == Unknown {
			failure = c.settle(ctx, entry)
		}
		return (failure == nil && entry.State != Unknown) || (failure != nil && !patient), nil
	})
	return entry, errors.Join(failure, err)
}

// settle drops a contract's refusal: somebody else may have settled first, or
// the payer's balance may come back. Reconciling tells.
func (c collector) settle(ctx context.Context, entry Entry) error {
	payee, err := named(c.payees, entry.Scheme)
	if err == nil {
		err = payee.Settle(ctx, entry)
	}
	if errors.As(err, new(chain.RevertError)) {
		return nil
	}
	return err
}

func (c collector) collect(ctx context.Context, tick chain.Tick) error {
	unknown, err := c.journal.reconcileOpen(ctx, tick)
	var settling errgroup.Group // side by side, so that they share a transaction
	settling.SetLimit(maxSettling)
	for _, entry := range unknown {
		settling.Go(func() error { return c.settle(ctx, entry) })
	}
	return errors.Join(err, settling.Wait())
}
