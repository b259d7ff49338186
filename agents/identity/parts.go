// Package identity is a node's dealings with the ERC-8004 registries: its
// own identity, the validation of verdicts, and feedback on sellers.
package identity

import (
	"cmp"
	"context"
	"errors"
	"log/slog"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Parts is what each of the three is made of.
type Parts struct {
	Client   *chain.Client
	Follower *chain.Follower
	Sender   *chain.Sender
	DB       *store.DB
	// Room is what is left of the day's budget.
	Room func() (protocol.Money, error)
	Log  *slog.Logger
}

// affordable leaves out a call that the gas or the budget cannot bear. A node works as well without the registries.
func (p Parts) affordable(ctx context.Context, call chain.Call) ([]chain.Call, error) {
	cost, err := p.Sender.Cost(ctx, call)
	room, failure := p.Room()
	if errors.Is(err, chain.ErrNoGas) || cost > room {
		return nil, failure
	}
	if err = cmp.Or(err, failure); err != nil {
		return nil, err
	}
	return []chain.Call{call}, nil
}

func (p Parts) publish(file []byte, with ...store.Op) error {
	records := store.NewRecords(p.DB)
	return p.DB.Write(append(append(with, records.Keep(file)), records.Publish(protocol.IDOf(file))...)...)
}
