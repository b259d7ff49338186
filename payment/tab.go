package payment

import (
	"context"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

// Tab is the authorizations that a seller has accepted and not yet seen on
// chain. Without it, one price in a wallet would pass for any number of
// payments at once, and the seller would spend gas on each. The zero value is ready.
type Tab struct {
	mu      sync.Mutex
	byPayer map[protocol.Address]map[common.Hash]protocol.Money
}

// Add puts an amount, which the payer is known to hold, on its tab under a
// name, unless it cannot cover the rest as well.
func (t *Tab) Add(ctx context.Context, follower *chain.Follower, payer protocol.Address, name common.Hash, amount protocol.Money) error {
	owed := t.add(payer, name, amount)
	if owed == amount {
		return nil
	}
	funds, err := follower.Balance(ctx, payer)
	if err == nil && funds < owed {
		err = x402.InsufficientFunds
	}
	if err != nil {
		t.Clear(payer, name)
	}
	return err
}

func (t *Tab) add(payer protocol.Address, name common.Hash, amount protocol.Money) (owed protocol.Money) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.byPayer == nil {
		t.byPayer = map[protocol.Address]map[common.Hash]protocol.Money{}
	}
	if t.byPayer[payer] == nil {
		t.byPayer[payer] = map[common.Hash]protocol.Money{}
	}
	t.byPayer[payer][name] = amount
	for _, amount := range t.byPayer[payer] {
		owed += amount
	}
	return owed
}

// Clear takes an amount off.
func (t *Tab) Clear(payer protocol.Address, name common.Hash) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if delete(t.byPayer[payer], name); len(t.byPayer[payer]) == 0 {
		delete(t.byPayer, payer)
	}
}
