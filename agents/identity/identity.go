package identity

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	// pause is how long a node that cannot afford a step waits to try again.
	pause = time.Minute
	// rangesPerTick paces a search of old logs.
	rangesPerTick = 10
)

// Identity is an agent's entry.
type Identity struct {
	Agent protocol.AgentID `json:"agent_id"`
	// URI is its registration file, once a confirmed block has that.
	URI string `json:"uri,omitempty"`
}

var key = store.Key("own")

func table(db *store.DB) store.Table[Identity] { return store.NewTable[Identity](db, "identity") }

// Stored is the node's, if it has one.
func Stored(db *store.DB) (Identity, bool, error) { return table(db).Get(key) }

// Registrar registers a node once, and keeps its file true.
type Registrar struct {
	Parts
	Profile func() Profile

	next   protocol.Time
	search search
}

// search is how far back the logs have been read for the identities that the key holds.
type search struct {
	held   int
	before uint64
	others []protocol.AgentID
}

// Duty does nothing on a chain without the registry.
func (r *Registrar) Duty() chain.Duty { return chain.Duty{Name: "keep its identity", Due: r.due} }

func (r *Registrar) due(ctx context.Context, tick chain.Tick) ([]chain.Call, error) {
	if there, err := r.Client.HasIdentities(ctx); !there || tick.Head.Time < r.next {
		return nil, err
	}
	own, found, err := Stored(r.DB)
	switch {
	case err != nil:
		return nil, err
	case found:
		return r.describe(ctx, own)
	case !r.Profile().Active:
		return nil, nil
	}
	return r.register(ctx)
}

// register goes by the chain and not the store, so that no crash or restore can make it do so twice.
func (r *Registrar) register(ctx context.Context) ([]chain.Call, error) {
	call, self := chain.RegisterIdentity(), r.Sender.Address()
	if r.Sender.Queued(call.Intent) {
		return nil, nil
	}
	tick := r.Follower.Tick() // read after the queue, so it has any transaction that has left that
	held, err := r.Client.IdentitiesHeld(ctx, tick.Confirmed, self)
	if err != nil {
		return nil, err
	}
	if soon, err := r.Client.IdentitiesHeld(ctx, tick.Head, self); err != nil || soon != held {
		return nil, err
	}
	if held != r.search.held {
		r.search = search{held: held, before: tick.Confirmed.Number + 1}
	}
	for range rangesPerTick {
		if len(r.search.others) >= held {
			return r.try(ctx, tick, call)
		}
		if found, err := r.lookBack(ctx, tick.Confirmed); found || err != nil {
			return nil, err
		}
	}
	return nil, nil
}

// lookBack reads one more range of logs, as the registry has no look-up by owner.
func (r *Registrar) lookBack(ctx context.Context, at chain.Block) (found bool, _ error) {
	s := &r.search
	if s.before == 0 {
		return false, errors.New("the key holds an identity that the server has no log of")
	}
	from := s.before - min(s.before, r.Client.LogRange)
	received, err := r.Client.IdentitiesReceived(ctx, at, r.Sender.Address(), from, s.before-1)
	if err != nil {
		return false, err
	}
	for _, holding := range received {
		if holding.Own {
			r.Log.Info("has its ERC-8004 identity", "agent_id", holding.ID)
			return true, r.DB.Write(table(r.DB).Put(key, Identity{Agent: holding.ID}))
		}
		if !slices.Contains(s.others, holding.ID) {
			s.others = append(s.others, holding.ID)
		}
	}
	s.before = from
	return false, nil
}

// describe publishes the file, and then points the identity at it.
func (r *Registrar) describe(ctx context.Context, own Identity) ([]chain.Call, error) {
	file, err := r.Profile().file(r.Client.ID, own.Agent)
	wanted := chain.URI(protocol.IDOf(file))
	call := chain.Describe(own.Agent, wanted)
	if err != nil || own.URI == wanted || r.Sender.Queued(call.Intent) {
		return nil, err
	}
	tick := r.Follower.Tick()
	switch owner, uri, err := r.Client.Identity(ctx, tick.Confirmed, own.Agent); {
	case err != nil:
		return nil, err
	case owner != r.Sender.Address(): // the operator has given it away
		r.next = tick.Head.Time.Add(time.Hour)
		return nil, nil
	case uri == wanted:
		return nil, r.publish(file, table(r.DB).Put(key, Identity{own.Agent, uri}))
	}
	calls, err := r.try(ctx, tick, call)
	if len(calls) > 0 {
		err = r.publish(file, table(r.DB).Put(key, Identity{Agent: own.Agent}))
	}
	return calls, err
}

// try waits a while after a call that cannot be afforded.
func (r *Registrar) try(ctx context.Context, tick chain.Tick, call chain.Call) ([]chain.Call, error) {
	calls, err := r.affordable(ctx, call)
	if len(calls) == 0 && err == nil {
		r.next = tick.Head.Time.Add(pause)
	}
	return calls, err
}
