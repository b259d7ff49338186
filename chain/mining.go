package chain

import (
	"context"
	"errors"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	// patientBlocks is how long a transaction waits before it raises its tip.
	patientBlocks = 10
	// receiptTries bounds the wait on a server that fails to give receipts.
	receiptTries = 10
)

// store signs a transaction and makes it the one for its nonce. A full disk must not cost a
// stake, so one that finishes may go unstored, and so may a dearer copy of one that could hold those up.
func (s *Sender) store(tx types.DynamicFeeTx, bid fees, row queued) (*types.Transaction, error) {
	tx.ChainID, tx.GasTipCap, tx.GasFeeCap = new(big.Int).SetUint64(uint64(s.client.ID)), bid.tip, bid.limit
	signed, err := types.SignNewTx(s.key.Private(), types.LatestSignerForChainID(tx.ChainID), &tx)
	if err != nil {
		return nil, err
	}
	optional := row.Finishes || row.Tx != nil
	row.Tx, row.Signed = signed, s.follower.Tick().Head.Number
	if err := s.db.Write(s.gas.queue.Put(store.Number(tx.Nonce), row)); err != nil && !optional {
		return nil, err
	}
	s.queue[tx.Nonce] = row
	return signed, nil
}

// rebid stores a copy of a queued transaction at other fees. Only one copy can be mined.
func (s *Sender) rebid(row queued, bid fees) (*types.Transaction, error) {
	return s.store(types.DynamicFeeTx{Nonce: row.Tx.Nonce(), To: row.Tx.To(), Gas: row.Tx.Gas(), Data: row.Tx.Data(), Value: row.Tx.Value()}, bid, row)
}

func bidOf(tx *types.Transaction) fees { return fees{tip: tx.GasTipCap(), limit: tx.GasFeeCap()} }

// says goes by an error's words, as JSON-RPC has no codes for a pool's refusals.
func says(err error, phrases ...string) bool {
	return err != nil && slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(strings.ToLower(err.Error()), phrase) })
}

func (s *Sender) broadcast(ctx context.Context, tx *types.Transaction) error {
	err := s.client.eth.SendTransaction(ctx, tx)
	if says(err, "already known", "nonce too low") { // there is nothing to do
		return nil
	}
	return s.client.explain(err)
}

// resend broadcasts an unmined nonce. A bid that is refused would hold up all that follow for good, so one
// from a dearer time comes down to the market, and one that the server has a better copy of goes up.
func (s *Sender) resend(ctx context.Context, nonce uint64, head Block) error {
	tx, err := s.current(ctx, nonce, head)
	if err != nil {
		return err
	}
	refusal := s.broadcast(ctx, tx)
	dear, outbid := says(refusal, "insufficient funds", "exceeds the configured cap"), says(refusal, "replacement transaction underpriced")
	if !dear && !outbid {
		return refusal
	}
	bid, err := s.client.marketFees(ctx, head)
	if err != nil || (dear && bid.limit.Cmp(tx.GasFeeCap()) >= 0) {
		return refusal
	}
	if outbid {
		bid = bid.replacing(bidOf(tx))
	}
	if tx, err = s.rebid(s.queue[nonce], bid); err != nil {
		return err
	}
	return s.broadcast(ctx, tx)
}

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

// retire moves a transaction whose nonce is confirmed from the queue to the
// accounts. With no receipt, as when an earlier copy was mined, it counts at the most it could cost.
func (s *Sender) retire(ctx context.Context, row queued, now protocol.Time) error {
	tx := row.Tx
	cost, lost, sent := Wei{*tx.Cost()}, tx.Gas(), Transaction{Time: now, Intents: row.Intents}
	receipt, err := s.client.eth.TransactionReceipt(ctx, tx.Hash())
	if err != nil && !errors.Is(err, ethereum.NotFound) && row.unread < receiptTries {
		row.unread++
		s.queue[tx.Nonce()] = row
		return s.client.explain(err)
	}
	if err == nil && receipt.EffectiveGasPrice != nil {
		cost = fees{limit: receipt.EffectiveGasPrice}.cost(receipt.GasUsed)
		sent.Hash, sent.Reverted = tx.Hash(), receipt.Status != types.ReceiptStatusSuccessful
		if lost = receipt.GasUsed; !sent.Reverted {
			cost, lost = cost.plus(Wei{*tx.Value()}), lost-min(lost, usualStrangersGas)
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

// current is the transaction to broadcast for an unmined nonce: the stored
// one, or a dearer copy if the market has passed it by.
func (s *Sender) current(ctx context.Context, nonce uint64, head Block) (*types.Transaction, error) {
	row, known := s.queue[nonce]
	if known && row.Tx.GasFeeCap().Cmp(head.BaseFee) > 0 && head.Number < row.Signed+patientBlocks {
		return row.Tx, nil
	}
	bid, err := s.client.marketFees(ctx, head)
	if err != nil {
		return nil, err
	}
	if !known {
		// A deep reorg undid a transaction that we had let go of. Later ones
		// would wait for its nonce for ever, so spend it on nothing.
		self := s.key.Address()
		return s.store(types.DynamicFeeTx{Nonce: nonce, To: &self, Gas: params.TxGas}, bid, queued{Finishes: true})
	}
	old := bidOf(row.Tx)
	if old.limit.Cmp(head.BaseFee) > 0 && old.tip.Cmp(bid.tip) >= 0 {
		return row.Tx, nil // the price is not what holds it up
	}
	return s.rebid(row, bid.replacing(old))
}
