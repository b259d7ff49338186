package chain

import (
	"context"
	"time"

	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
)

// bundle is a way for calls to share a transaction.
type bundle int

const (
	alone bundle = iota
	// ownBundle is our contracts' batch function. A call that fails undoes no other.
	ownBundle
	// openBundle is Multicall3, for calls that anyone may send. It is as forgiving.
	openBundle
	// claimBundle is the channel contract's multicall, which one failure undoes.
	// The duty then names the claims again, and simulation leaves out the bad one.
	claimBundle
)

// split keeps each transaction well under any chain's limits. One past those would never be mined, and hold up all that follow.
func (b bundle) split(calls []estimated) (batches [][]estimated) {
	const mostGas, mostBytes = 12_000_000, 64 << 10
	most := [...]int{alone: 1, ownBundle: 32, openBundle: 64, claimBundle: 64}[b]
	gas, size := uint64(0), 0
	for i, call := range calls {
		if gas, size = gas+call.gas, size+len(call.Data); i == 0 || len(batches[len(batches)-1]) == most || gas > mostGas || size > mostBytes {
			batches, gas, size = append(batches, nil), call.gas, len(call.Data)
		}
		batches[len(batches)-1] = append(batches[len(batches)-1], call)
	}
	return batches
}

// pack is one call that makes several.
func (b bundle) pack(calls []estimated) (protocol.Address, []byte) {
	if len(calls) == 1 {
		return calls[0].To, calls[0].Data
	}
	data, open := make([][]byte, len(calls)), make([]contracts.Multicall3Call3, len(calls))
	for i, call := range calls {
		data[i], open[i] = call.Data, contracts.Multicall3Call3{Target: call.To, AllowFailure: true, CallData: call.Data}
	}
	switch b {
	case openBundle:
		return Multicall3, multicallABI.PackAggregate3(open)
	case claimBundle:
		return BatchSettlement, channelsABI.PackMulticall(data)
	default:
		return calls[0].To, questionsABI.PackBatch(data) // our contracts have the same function
	}
}

// A party leaves once nobody has joined for a lull, or after its longest wait.
// Both are parts of a block's time.
const lullsPerBlock, waitsPerBlock = 25, 4

// party is the calls that wait to share a transaction.
type party struct {
	calls  []estimated
	joined chan struct{}
	left   chan struct{}
	err    error // set before left closes
}

func (s *Sender) share(ctx context.Context, call Call) error {
	call.bundle = openBundle
	gas, err := s.estimate(ctx, call)
	if err != nil {
		return err
	}
	p, first := s.join(estimated{call, gas})
	if first {
		s.lead(context.WithoutCancel(ctx), p) // the others depend on it
	}
	select {
	case <-p.left:
		return p.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *Sender) join(call estimated) (p *party, first bool) {
	s.joining.Lock()
	defer s.joining.Unlock()
	if first = s.party == nil; first {
		s.party = &party{joined: make(chan struct{}, 1), left: make(chan struct{})}
	}
	s.party.calls = append(s.party.calls, call)
	select {
	case s.party.joined <- struct{}{}:
	default:
	}
	return s.party, first
}

func (s *Sender) lead(ctx context.Context, p *party) {
	defer close(p.left)
	for latest, waiting := time.After(s.client.BlockTime/waitsPerBlock), true; waiting; {
		select {
		case <-p.joined:
		case <-time.After(s.client.BlockTime / lullsPerBlock):
			waiting = false
		case <-latest:
			waiting = false
		}
	}
	s.joining.Lock()
	s.party = nil
	s.joining.Unlock()
	p.err = s.enqueueAll(ctx, p.calls)
}
