package payment

import (
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/protocol"
)

// owed is the payments that a seller has accepted and not yet seen on chain.
// Without it, one price in a wallet would pass for any number of payments at
// once, and the seller would spend gas on each. The zero value is ready.
type owed struct {
	mu      sync.Mutex
	byPayer map[protocol.Address]map[common.Hash]protocol.Money
}

// add returns what the payer owed before this payment.
func (o *owed) add(p Payment) (ahead protocol.Money) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.byPayer == nil {
		o.byPayer = map[protocol.Address]map[common.Hash]protocol.Money{}
	}
	if o.byPayer[p.Payer] == nil {
		o.byPayer[p.Payer] = map[common.Hash]protocol.Money{}
	}
	for _, amount := range o.byPayer[p.Payer] {
		ahead += amount
	}
	o.byPayer[p.Payer][p.Nonce] = p.Amount
	return ahead
}

func (o *owed) clear(p Payment) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if delete(o.byPayer[p.Payer], p.Nonce); len(o.byPayer[p.Payer]) == 0 {
		delete(o.byPayer, p.Payer)
	}
}
