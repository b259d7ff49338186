package chain

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/credence/credence/store"
)

const (
	// patientBlocks is how long a transaction waits before it raises its tip, or outbids one that it does not know.
	patientBlocks = 10
	// maxEarlier is how many replaced copies of a transaction are remembered.
	maxEarlier = 16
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
	if row.Tx != nil {
		row.Earlier = slices.Concat([]common.Hash{row.Tx.Hash()}, row.Earlier[:min(len(row.Earlier), maxEarlier-1)])
	}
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

// fill spends a nonce on nothing, so that later ones do not wait for it.
func (s *Sender) fill(nonce uint64, bid fees, row queued) (*types.Transaction, error) {
	row.Finishes = true
	return s.store(types.DynamicFeeTx{Nonce: nonce, To: new(s.key.Address()), Gas: params.TxGas}, bid, row)
}

// raise stores a copy that outbids a queued transaction. One that would then take the gas that is set aside waits
// as it is, and is abandoned once it holds up what that gas is for. Its intents stay queued, as an earlier copy may yet be mined.
func (s *Sender) raise(ctx context.Context, row queued, market fees) (*types.Transaction, error) {
	bid := market.replacing(bidOf(row.Tx))
	if row.Finishes {
		return s.rebid(row, bid)
	}
	aside, err := s.gas.aside.List(store.Range{Limit: 1})
	if err == nil && len(aside) > 0 {
		err = s.leavesReserve(ctx, market, fees{limit: new(big.Int).Sub(bid.limit, row.Tx.GasFeeCap())}.cost(row.Tx.Gas()))
	}
	switch {
	case errors.Is(err, ErrNoGas) && s.finishesAfter(row.Tx.Nonce()):
		row.Abandoned = row.Tx
		return s.fill(row.Tx.Nonce(), bid, row)
	case errors.Is(err, ErrNoGas):
		return row.Tx, nil
	case err != nil:
		return nil, err
	}
	return s.rebid(row, bid)
}

func (s *Sender) finishesAfter(nonce uint64) bool {
	for later, row := range s.queue {
		if later > nonce && row.Finishes && row.Tx.Gas() > params.TxGas {
			return true
		}
	}
	return false
}

func (s *Sender) leavesReserve(ctx context.Context, market fees, cost Wei) error {
	reserve, err := s.reserve(market, 0)
	if err != nil {
		return err
	}
	return s.holds(ctx, reserve.plus(cost))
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
	refusal, row := s.broadcast(ctx, tx), s.queue[nonce]
	dear, outbid := says(refusal, "insufficient funds", "exceeds the configured cap"), says(refusal, "replacement transaction underpriced")
	if !dear && !outbid {
		return refusal
	}
	if outbid && row.Earlier == nil && head.Number < row.Signed+patientBlocks {
		return nil // it may be one of ours that a reorg has put back in the pool, and that we count as done
	}
	market, err := s.client.marketFees(ctx, head)
	switch {
	case err != nil || (dear && market.limit.Cmp(tx.GasFeeCap()) >= 0):
		return refusal
	case dear:
		tx, err = s.rebid(row, market)
	default:
		tx, err = s.raise(ctx, row, market)
	}
	if err != nil {
		return err
	}
	return s.broadcast(ctx, tx)
}

// current is the transaction to broadcast for an unmined nonce: the stored
// one, or a dearer copy if the market has passed it by.
func (s *Sender) current(ctx context.Context, nonce uint64, head Block) (*types.Transaction, error) {
	row, known := s.queue[nonce]
	if known && row.Tx.GasFeeCap().Cmp(head.BaseFee) > 0 && head.Number < row.Signed+patientBlocks {
		return row.Tx, nil
	}
	market, err := s.client.marketFees(ctx, head)
	if err != nil {
		return nil, err
	}
	if !known { // a deep reorg undid a transaction that we had let go of
		return s.fill(nonce, market, queued{})
	}
	if old := bidOf(row.Tx); old.limit.Cmp(head.BaseFee) > 0 && old.tip.Cmp(market.tip) >= 0 {
		return row.Tx, nil // the price is not what holds it up
	}
	return s.raise(ctx, row, market)
}
