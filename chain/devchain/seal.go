package devchain

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/beacon/engine"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/miner"

	"github.com/credence/credence/protocol"
)

// SealAt makes one block of the waiting transactions, stamped at, or a second
// after the last block if that is later. go-ethereum's simulated beacon is no
// use here, as it cannot stamp a block that has transactions.
func (c *Chain) SealAt(ctx context.Context, at protocol.Time) error {
	c.sealing.Lock()
	defer c.sealing.Unlock()
	if err := c.eth.TxPool().Sync(); err != nil {
		return err
	}
	args := &miner.BuildPayloadArgs{
		Parent:      c.head().Hash(),
		Timestamp:   uint64(max(at, c.Now()+1)),
		Random:      protocol.NewNonce(),
		Withdrawals: types.Withdrawals{},
		BeaconRoot:  &common.Hash{},
		Version:     engine.PayloadV3,
	}
	payload, err := c.eth.Miner().BuildPayload(ctx, args, false)
	if err != nil {
		return fmt.Errorf("build a block: %w", err)
	}
	payload.ResolveFull()
	block, _, _, _ := payload.FullBlockAndReceipts()
	if _, err := c.eth.BlockChain().InsertChain(types.Blocks{block}); err != nil {
		return fmt.Errorf("insert block %d: %w", block.Number(), err)
	}
	if err := c.eth.ChainDb().SyncKeyValue(); err != nil {
		return err
	}
	return c.eth.TxPool().Sync()
}

// Rewind undoes the newest blocks, so that those sealed next make a reorg.
// Their transactions, and any that were waiting, are forgotten.
func (c *Chain) Rewind(depth uint64) error {
	c.sealing.Lock()
	defer c.sealing.Unlock()
	blocks := c.eth.BlockChain()
	if _, err := blocks.SetCanonical(blocks.GetBlockByNumber(c.head().Number.Uint64() - depth)); err != nil {
		return err
	}
	err := c.eth.TxPool().Sync()
	c.eth.TxPool().Clear()
	return err
}

// Waiting reports whether a transaction is ready for the next block.
func (c *Chain) Waiting() bool {
	ready, _ := c.eth.TxPool().Stats()
	return ready > 0
}

// Run seals a block every second until ctx ends. Until hurry is closed it
// spends the chain's lag behind the clock on sealing sooner, so that a swarm
// gets through its first few transactions at once. No block is stamped in the future.
func (c *Chain) Run(ctx context.Context, hurry <-chan struct{}) error {
	const hurriedBlockTime = 200 * time.Millisecond
	for {
		next := time.Unix(int64(c.Now())+1, 0)
		var at protocol.Time
		wait := max(time.Until(next), hurriedBlockTime)
		select {
		case <-hurry:
			wait = time.Until(next)
			at = protocol.Time(max(next.Unix(), time.Now().Unix()))
		default:
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return nil
		}
		if err := c.SealAt(context.WithoutCancel(ctx), at); err != nil {
			return err
		}
	}
}
