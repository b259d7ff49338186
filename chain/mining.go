package chain

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// receiptTries bounds the wait on a server that fails to give receipts.
const receiptTries = 10

// Duty sees queued transactions through to a confirmed block.
func (s *Sender) Duty() Duty { return Chore("send transactions", s.tend) }

func (s *Sender) tend(ctx context.Context, tick Tick) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.queue) == 0 {
		return nil
	}
	confirmed, err := s.client.eth.NonceAtHash(ctx, s.key.Address(), tick.Confirmed.Hash)
	if err != nil {
		return s.client.explain(err)
	}
	next, err := s.client.eth.NonceAt(ctx, s.key.Address(), nil)
	if err != nil {
		return s.client.explain(err)
	}
	s.confirmed = confirmed
	nonces := slices.Sorted(maps.Keys(s.queue))
	var unretired error // it holds up no later transaction
	for _, nonce := range nonces {
		if nonce < confirmed && unretired == nil {
			unretired = s.retire(ctx, s.queue[nonce], tick.Head.Time)
		}
		if row := s.queue[nonce]; nonce < confirmed && unretired != nil {
			row.mined = row.Finishes
			s.queue[nonce] = row
		}
	}
	// A server that lags may give a nonce below the confirmed one.
	for nonce := max(next, confirmed); nonce <= nonces[len(nonces)-1]; nonce++ {
		if err := s.resend(ctx, nonce, tick.Head); err != nil {
			return err
		}
	}
	return unretired
}

// receipt is what the accounts need of one. go-ethereum's own type lacks Base's fee for data.
type receipt struct {
	Hash    common.Hash    `json:"transactionHash"`
	Status  hexutil.Uint64 `json:"status"`
	GasUsed hexutil.Uint64 `json:"gasUsed"`
	Price   *hexutil.Big   `json:"effectiveGasPrice"`
	DataFee *hexutil.Big   `json:"l1Fee"`
}

func (r receipt) cost() Wei {
	return fees{limit: r.Price.ToInt()}.cost(uint64(r.GasUsed)).plus(Wei{*cmp.Or(r.DataFee, new(hexutil.Big)).ToInt()})
}

// receiptOf is that of whichever copy was mined, or nil.
func (s *Sender) receiptOf(ctx context.Context, row queued) (*receipt, error) {
	for _, hash := range append([]common.Hash{row.Tx.Hash()}, row.Earlier...) {
		var r receipt
		if err := s.client.eth.Client().CallContext(ctx, &r, "eth_getTransactionReceipt", hash); err != nil {
			return nil, s.client.explain(err)
		}
		if r.Price != nil {
			return &r, nil
		}
	}
	return nil, nil
}

// retire moves a transaction whose nonce is confirmed from the queue to the accounts. With no receipt, it counts at its whole bid.
func (s *Sender) retire(ctx context.Context, row queued, now protocol.Time) error {
	tx := row.Tx
	cost, lost, sent := Wei{*tx.Cost()}, tx.Gas(), Transaction{Time: now, Intents: row.Intents}
	mined, err := s.receiptOf(ctx, row)
	if err != nil && row.unread < receiptTries {
		row.unread++
		s.queue[tx.Nonce()] = row
		return err
	}
	if (mined == nil && row.Abandoned != nil) || (mined != nil && uint64(mined.GasUsed) == params.TxGas) { // it made no call
		sent.Intents = nil
	}
	if mined != nil {
		cost, lost = mined.cost(), uint64(mined.GasUsed)
		sent.Hash, sent.Reverted = mined.Hash, uint64(mined.Status) != types.ReceiptStatusSuccessful
		if !sent.Reverted && sent.Intents != nil {
			cost, lost = cost.plus(Wei{*cmp.Or(row.Abandoned, tx).Value()}), lost-min(lost, usualStrangersGas)
		}
	}
	spend, err := s.gas.spend(cost, now)
	if nonce := store.Number(tx.Nonce()); err == nil {
		sent.Cost = cost.Worth(s.client.CoinPrice)
		err = s.db.Write(append(spend, s.gas.queue.Delete(nonce), s.gas.sent.Put(store.Join(store.Number(now), nonce), sent))...)
	}
	if err != nil {
		return err
	}
	if delete(s.queue, tx.Nonce()); row.Risky && lost > 0 {
		s.losses = append(s.losses, loss{now, lost})
	}
	return nil
}
