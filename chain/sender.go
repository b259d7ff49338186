package chain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// spareGas, beside a quarter of the estimate, covers storage that is
// dearer by the time the call is mined.
const spareGas = 40_000

// Intent names what a call is for, such as sealing one forecast.
type Intent string

// Call is one step to take on chain.
type Call struct {
	Intent Intent
	To     protocol.Address
	Data   []byte
	// Value is a fee in the chain's own coin. A call that has one goes alone.
	Value Wei

	// spare is gas that must be affordable beside its own.
	spare uint64
	// takes is the USDC that it moves out of the wallet.
	takes protocol.Money
	// finishes says that it is what gas is set aside for, and may use that.
	finishes bool
	bundle   bundle
	// risky says that it runs a stranger's code.
	risky bool
}

func (c Call) finishing() Call { c.finishes = true; return c }

// Sender is the durable queue of one key's transactions, and the only giver
// of its nonces. A transaction is stored before it is broadcast, and sent
// again until a confirmed block has used its nonce.
//
// It never says that a call succeeded: the duty that asked reads that from the
// contract, and asks again if it must.
type Sender struct {
	client   *Client
	follower *Follower
	key      *protocol.Key
	db       *store.DB
	gas      GasBook

	mu     sync.Mutex
	queue  map[uint64]queued // by nonce
	losses []loss
	// confirmed is how many nonces were used at the last confirmed block that we looked at.
	confirmed uint64
	// taken counts the transactions that this run has queued.
	taken int

	joining sync.Mutex
	party   *party

	authorizing sync.Mutex
	uncollected uncollected
}

type queued struct {
	Intents []Intent           `json:"intents"`
	Tx      *types.Transaction `json:"tx"`
	Signed  uint64             `json:"signed"` // the head's number at the time
	Risky   bool               `json:"risky,omitempty"`
	Takes   protocol.Money     `json:"takes,omitzero"`
	// Finishes says that it may go unstored, as the chain alone tells its duty whether to ask again.
	Finishes bool `json:"finishes,omitempty"`
	// Earlier is the copies that Tx has replaced, newest first. Abandoned is the last that made its calls, if Tx makes none.
	Earlier   []common.Hash      `json:"earlier,omitempty"`
	Abandoned *types.Transaction `json:"abandoned,omitempty"`
	// mined is for one of those that is confirmed, and waits only for room in the accounts.
	mined bool
	// unread counts the failures to get its receipt.
	unread int
}

// NewSender takes up what an earlier run left in the queue.
func NewSender(client *Client, follower *Follower, db *store.DB, key *protocol.Key) (*Sender, error) {
	s := &Sender{client: client, follower: follower, key: key, db: db, gas: NewGasBook(db, follower), queue: map[uint64]queued{}}
	s.uncollected.out = map[common.Hash]Authorization{}
	rows, err := s.gas.queue.All()
	for _, row := range rows {
		s.queue[row.Tx.Nonce()] = row
	}
	return s, err
}

// Address is its key's.
func (s *Sender) Address() protocol.Address { return s.key.Address() }

// Simulate reports whether call would be sent now: a RevertError if the
// contract would refuse it, or ErrNoGas.
func (s *Sender) Simulate(ctx context.Context, call Call) error {
	_, err := s.Cost(ctx, call)
	return err
}

// Cost is Simulate, and gives the most that the call would cost.
func (s *Sender) Cost(ctx context.Context, call Call) (protocol.Money, error) {
	gas, err := s.estimate(ctx, call)
	if err != nil {
		return 0, err
	}
	bid, err := s.affordableFees(ctx, gas+call.spare, call.takes, call.finishes)
	if err != nil {
		return 0, err
	}
	return bid.cost(gas).plus(call.Value).Worth(s.client.CoinPrice), nil
}

// Price is the most that some gas would cost now, or ErrNoGas if we lack it.
func (s *Sender) Price(ctx context.Context, gas uint64) (protocol.Money, error) {
	bid, err := s.affordableFees(ctx, gas, 0, false)
	if err != nil {
		return 0, err
	}
	return bid.cost(gas).Worth(s.client.CoinPrice), nil
}

// Send queues the calls whose intent is not queued already. Those that can,
// share a transaction. One that fails in simulation is left out and reported,
// and holds up no other.
func (s *Sender) Send(ctx context.Context, calls ...Call) error {
	var errs []error
	var sound []estimated
	for _, call := range calls {
		if s.Queued(call.Intent) {
			continue
		}
		if call.Value.IsZero() && (call.To == s.client.Contracts.Questions || call.To == s.client.Contracts.Forecasts) {
			call.bundle = ownBundle
		}
		if gas, err := s.estimate(ctx, call); err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", call.Intent, err))
		} else {
			sound = append(sound, estimated{call, gas})
		}
	}
	return errors.Join(append(errs, s.enqueueAll(ctx, sound))...)
}

func (s *Sender) enqueueAll(ctx context.Context, calls []estimated) error {
	type kind struct {
		contract protocol.Address
		bundle   bundle
		finishes bool
	}
	alike := map[kind][]estimated{}
	for _, call := range calls {
		k := kind{call.To, call.bundle, call.finishes}
		alike[k] = append(alike[k], call)
	}
	var errs []error
	for k, calls := range alike {
		for _, batch := range k.bundle.split(calls) {
			errs = append(errs, s.enqueueInParts(ctx, batch))
		}
	}
	return errors.Join(errs...)
}

// enqueueInParts lets as many calls go as there is gas for, the first ones first.
func (s *Sender) enqueueInParts(ctx context.Context, batch []estimated) error {
	err := s.enqueue(ctx, batch)
	if half := len(batch) / 2; errors.Is(err, ErrNoGas) && half > 0 {
		if err = s.enqueueInParts(ctx, batch[:half]); err == nil || batch[0].finishes { // each of those that cannot go may lose a stake
			err = cmp.Or(err, s.enqueueInParts(ctx, batch[half:]))
		}
	}
	return err
}

type estimated struct {
	Call
	gas uint64
}

func (s *Sender) estimate(ctx context.Context, call Call) (uint64, error) {
	gas, err := s.client.eth.EstimateGas(ctx, ethereum.CallMsg{From: s.key.Address(), To: &call.To, Data: call.Data, Value: &call.Value.amount})
	if gas > maxStrangersGas && (call.To == s.client.Contracts.USDC || call.To == BatchSettlement) {
		return 0, RevertError{"it takes too much gas"}
	}
	if !call.Value.IsZero() && says(err, "insufficient funds") {
		return 0, ErrNoGas
	}
	if gas += gas/4 + spareGas; call.risky {
		gas = min(gas, maxStrangersGas)
	}
	return gas, s.client.explain(err)
}

// affordableFees keeps the gas that is set aside from all but finishing calls.
func (s *Sender) affordableFees(ctx context.Context, gas uint64, takes protocol.Money, finishes bool) (fees, error) {
	bid, err := s.client.marketFees(ctx, s.follower.Tick().Head)
	if err != nil {
		return fees{}, err
	}
	var spokenFor Wei
	if finishes {
		spokenFor, err = s.unmined(ctx)
	} else {
		spokenFor, err = s.reserve(bid, takes)
	}
	if err != nil {
		return fees{}, err
	}
	return bid, s.holds(ctx, bid.cost(gas).plus(spokenFor))
}

// holds gives ErrNoGas if the wallet has less.
func (s *Sender) holds(ctx context.Context, needed Wei) error {
	balance, err := s.client.GasBalance(ctx, s.key.Address())
	if err == nil && balance.amount.Cmp(&needed.amount) < 0 {
		err = ErrNoGas
	}
	return err
}

// unmined is the most that queued transactions could still take of the balance.
func (s *Sender) unmined(ctx context.Context) (Wei, error) {
	if all, err := s.gas.inFlight(0); err != nil || all.IsZero() {
		return all, err
	}
	next, err := s.client.eth.NonceAt(ctx, s.key.Address(), nil)
	if err != nil {
		return Wei{}, s.client.explain(err)
	}
	return s.gas.inFlight(next)
}

// Queued reports whether a call with this intent is in the queue.
func (s *Sender) Queued(intent Intent) bool { return s.Carrier(intent) != common.Hash{} }

// Idle reports whether every transaction is confirmed.
func (s *Sender) Idle() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.queue) == 0
}

// Lull gives a stricter Idle, which also needs that nothing was queued since it was last asked. A transaction
// can be confirmed before its duty has looked again, and that duty may then have more to send.
func (s *Sender) Lull() func() bool {
	var seen int
	lull := func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		was := seen
		seen = s.taken
		return was == seen && len(s.queue) == 0
	}
	lull()
	return lull
}

// Carrier is the queued transaction that has a call with this intent, or else zero.
func (s *Sender) Carrier(intent Intent) common.Hash {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.carrier(intent)
}

func (s *Sender) carrier(intent Intent) common.Hash {
	for _, q := range s.queue {
		if !q.mined && slices.Contains(q.Intents, intent) {
			return cmp.Or(q.Abandoned, q.Tx).Hash()
		}
	}
	return common.Hash{}
}

func (s *Sender) enqueue(ctx context.Context, batch []estimated) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	var tx types.DynamicFeeTx
	row := queued{Risky: batch[0].risky, Finishes: batch[0].finishes}
	var fresh []estimated
	for _, call := range batch {
		// Another caller may have named it too.
		if s.carrier(call.Intent) == (common.Hash{}) && !slices.Contains(row.Intents, call.Intent) {
			fresh, tx.Gas = append(fresh, call), tx.Gas+call.gas
			row.Intents, row.Takes = append(row.Intents, call.Intent), row.Takes+call.takes
		}
	}
	if len(fresh) == 0 {
		return nil
	}
	if row.Risky {
		if err := s.mayRisk(); err != nil {
			return err
		}
	}
	to, data := batch[0].bundle.pack(fresh)
	tx.To, tx.Data, tx.Value = &to, data, &fresh[0].Value.amount

	bid, err := s.affordableFees(ctx, tx.Gas+fresh[0].spare, row.Takes, batch[0].finishes)
	if err != nil {
		return err
	}
	if tx.Nonce, err = s.client.eth.NonceAt(ctx, s.key.Address(), nil); err != nil {
		return s.client.explain(err)
	}
	tx.Nonce = max(tx.Nonce, s.confirmed) // a server that lags may give one that is used
	for s.queue[tx.Nonce].Tx != nil {
		tx.Nonce++
	}
	signed, err := s.store(tx, bid, row)
	if err == nil {
		s.taken++
		_ = s.broadcast(ctx, signed) // it is queued, and tend tries again
	}
	return err
}
