package chain

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"

	"github.com/credence/credence/protocol"
)

// ErrNoFunds means that the wallet cannot spare an amount.
var ErrNoFunds = errors.New("not enough USDC")

// promises is our authorizations that may yet be collected. They last minutes, so none is stored.
type promises struct {
	mu  sync.Mutex
	out map[common.Hash]promise
}

type promise struct {
	amount protocol.Money
	until  protocol.Time
}

func (p *promises) total(now protocol.Time) (sum protocol.Money) {
	p.mu.Lock()
	defer p.mu.Unlock()
	maps.DeleteFunc(p.out, func(_ common.Hash, made promise) bool { return made.until <= now })
	for _, made := range p.out {
		sum += made.amount
	}
	return sum
}

// Promise refuses to have an authorization signed that the wallet cannot pay. Where gas
// is USDC, a payment that took the gas for opening a seal would lose its stake.
// So there it must leave that gas, and counts as spent until it expires or is redeemed.
func (s *Sender) Promise(ctx context.Context, a Authorization) error {
	if s.client.Contracts.GasIsUSDC() {
		s.promising.Lock()
		defer s.promising.Unlock()
	}
	balance, kept, err := s.Funds(ctx)
	switch {
	case err != nil:
		return err
	case balance < a.Value:
		return fmt.Errorf("%w: it takes %s and %s holds %s", ErrNoFunds, a.Value, s.key.Address(), balance)
	case balance-kept < a.Value:
		return fmt.Errorf("%w: it takes %s, and of the %s that %s holds, %s is kept for gas and for payments under way", ErrNoFunds, a.Value, balance, s.key.Address(), kept)
	case s.client.Contracts.GasIsUSDC():
		s.promises.mu.Lock()
		defer s.promises.mu.Unlock()
		s.promises.out[a.Nonce] = promise{a.Value, a.ValidBefore}
	}
	return nil
}

// Redeem ends a promise that the balance now shows, or that can never be collected.
func (s *Sender) Redeem(nonce common.Hash) {
	s.promises.mu.Lock()
	defer s.promises.mu.Unlock()
	delete(s.promises.out, nonce)
}

// Funds is the wallet's USDC now, and how much of it a payment must leave. That is none unless gas is USDC.
func (s *Sender) Funds(ctx context.Context) (balance, kept protocol.Money, err error) {
	if s.client.Contracts.GasIsUSDC() { // before the balance, so that what is mined between the two counts twice and not never
		reserve, err := s.reserve(bidding(s.client.tip.Load(), s.follower.Tick().Head), 0)
		if kept = reserve.Worth(protocol.USDC); err != nil {
			return 0, 0, err
		}
	}
	balance, err = s.follower.Balance(ctx, s.key.Address())
	return balance, kept, err
}

// reserve is how much of the coin is spoken for, were a call to take some USDC as well.
func (s *Sender) reserve(bid fees, takes protocol.Money) (Wei, error) {
	committed, err := s.gas.committed(bid)
	if err != nil || !s.client.Contracts.GasIsUSDC() {
		return committed, err
	}
	queue, err := s.gas.queue.All()
	for _, row := range queue {
		takes += row.Takes
	}
	const weiPerMicro = params.Ether / int64(protocol.USDC)
	usdc := takes + s.promises.total(s.follower.Now())
	return committed.plus(Wei{*new(big.Int).Mul(usdc.Big(), big.NewInt(weiPerMicro))}), err
}
