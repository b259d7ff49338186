package api

import (
	"context"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// audience is whom a backend answers.
type audience int

const (
	// An operator's command first catches up with the chain.
	operator audience = iota
	// A watcher asks at every block, so it is shown what the running node's duties last saw.
	watcher
	// A stranger is a watcher to whom the node holds no private record, trust or web source.
	stranger
)

// Watched is a running node, for reads that its operator repeats.
func (b *Backend) Watched() *Backend { return b.answering(watcher) }

// Public is a running node, for anyone. Only Pulse, Questions, Market, League, Domains,
// History, Verify, ReadVerdict and ReadReport may be offered on it.
func (b *Backend) Public() *Backend { return b.answering(stranger) }

func (b *Backend) answering(whom audience) *Backend {
	view := *b
	view.audience = whom
	return &view
}

// doFirst does some duties for an operator's command. Anyone else sees what the running node has made of them.
func (b *Backend) doFirst(ctx context.Context, duties ...chain.Duty) error {
	if b.audience != operator {
		return nil
	}
	return b.Keeper.Once(ctx, duties...)
}

// held reads a record from the store, if its audience may have it.
func (b *Backend) held(id protocol.ID) ([]byte, error) {
	if b.audience == stranger {
		return b.Records.GetPublished(id)
	}
	return b.Records.Get(id)
}
