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

// uncollected is our authorizations that may yet be collected. They last minutes, so none is stored.
type uncollected struct {
	mu  sync.Mutex
	out map[common.Hash]Authorization
}

func (u *uncollected) total(now protocol.Time) (sum protocol.Money) {
	u.mu.Lock()
	defer u.mu.Unlock()
	maps.DeleteFunc(u.out, func(_ common.Hash, a Authorization) bool { return a.ValidBefore <= now })
	for _, a := range u.out {
		sum += a.Value
	}
	return sum
}

// Earmark refuses to have an authorization signed that the wallet cannot pay. Where gas
// is USDC, a payment that took the gas for opening a seal would lose its stake.
// So there it must leave that gas, and counts as spent until it expires or is redeemed.
func (s *Sender) Earmark(ctx context.Context, a Authorization) error {
	if s.client.Contracts.GasIsUSDC() {
		s.authorizing.Lock()
		defer s.authorizing.Unlock()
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
		s.uncollected.mu.Lock()
		defer s.uncollected.mu.Unlock()
		s.uncollected.out[a.Nonce] = a
	}
	return nil
}

// Redeem ends the earmark of one that the balance now shows, or that can never be collected.
func (s *Sender) Redeem(nonce common.Hash) {
	s.uncollected.mu.Lock()
	defer s.uncollected.mu.Unlock()
	delete(s.uncollected.out, nonce)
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
	usdc := takes + s.uncollected.total(s.follower.Now())
	return committed.plus(Wei{*new(big.Int).Mul(usdc.Big(), big.NewInt(weiPerMicro))}), err
}

// signFor authorizes a transfer to a contract, which only that contract can use.
func (s *Sender) signFor(ctx context.Context, contract protocol.Address, amount protocol.Money, nonce common.Hash, before protocol.Time) ([]byte, error) {
	domain, err := s.client.USDCDomain(ctx, s.follower.Tick().Head)
	if err != nil {
		return nil, err
	}
	transfer := Transfer{From: s.key.Address(), To: contract, Value: amount, Nonce: nonce}
	return s.key.Sign(Authorization{Transfer: transfer, ValidBefore: before}.ReceiveDigest(domain))
}
