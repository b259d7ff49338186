package chain

import (
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	// UsualLogRange is for networks that give none.
	UsualLogRange = 2000
	// reorgDepth is how far a scan steps back to be safe from a reorg that
	// went deeper than the network's confirmations.
	reorgDepth = 128
	// rangesPerNote is how often a watch notes its place, or a server that often fails would never let a long scan end.
	rangesPerNote = 4
)

// topic is the values that one indexed field may have. With none, it may have any.
type topic = []common.Hash

// logsOf is the query for one event of one contract.
func logsOf(contract protocol.Address, event common.Hash, indexed ...topic) ethereum.FilterQuery {
	return ethereum.FilterQuery{Addresses: []common.Address{contract}, Topics: append([]topic{{event}}, indexed...)}
}

// logs yields the matching logs of blocks from..to, in order. Each retry asks
// for a strictly smaller range, and a failed scan never reads as "no logs".
func (c *Client) logs(ctx context.Context, query ethereum.FilterQuery, from, to uint64) iter.Seq2[types.Log, error] {
	return func(yield func(types.Log, error) bool) {
		// Starting wider than what last worked undoes the narrowing of an outage.
		span, narrowed := min(2*c.logSpan.Load(), c.LogRange), false
		for from <= to {
			width := min(span, to-from+1)
			query.FromBlock, query.ToBlock = new(big.Int).SetUint64(from), new(big.Int).SetUint64(from+width-1)
			logs, err := c.filter(ctx, query)
			if err != nil && width > 1 && ctx.Err() == nil {
				span, narrowed = width/2, true
				continue
			}
			if err != nil {
				yield(types.Log{}, fmt.Errorf("read the logs of block %d: %w", from, err))
				return
			}
			if narrowed || width > c.logSpan.Load() {
				c.logSpan.Store(span)
			}
			for _, log := range logs {
				if !yield(log, nil) {
					return
				}
			}
			from += width
		}
	}
}

// filter refuses a log with other topics than were asked for, so that callers can index them.
func (c *Client) filter(ctx context.Context, query ethereum.FilterQuery) ([]types.Log, error) {
	logs, err := c.eth.FilterLogs(ctx, query)
	for _, log := range logs {
		for i, wanted := range query.Topics {
			if i >= len(log.Topics) || (len(wanted) > 0 && !slices.Contains(wanted, log.Topics[i])) {
				return nil, c.malformed()
			}
		}
	}
	return logs, c.explain(err)
}

// watch is a chore that stores the change that handle asks for at each
// matching log of a confirmed block. It starts history blocks before the one at
// which it first runs, and later from where the chore of that name left off.
//
// A log comes at least once. After a reorg it may come again, or be undone
// without notice, so its row must be only a cue to look at the contract.
func (c *Client) watch(db *store.DB, name string, history uint64, query ethereum.FilterQuery, handle func(types.Log) (store.Op, error)) Duty {
	cursors := store.NewTable[Block](db, "chain/cursors")
	key := protocol.HashText(name).Bytes()
	return Chore(name, func(ctx context.Context, tick Tick) error {
		cursor, _, err := cursors.Get(key)
		if err != nil {
			return err
		}
		if cursor.Hash == tick.Confirmed.Hash {
			return nil
		}
		from, err := c.resumeFrom(ctx, cursor, tick.Confirmed, history)
		for ; err == nil && cursor.Hash != tick.Confirmed.Hash; from = cursor.Number + 1 {
			cursor = tick.Confirmed
			if to := from + rangesPerNote*c.logSpan.Load(); to < cursor.Number {
				if cursor, err = c.BlockAt(ctx, to); err != nil {
					return err
				}
			}
			var ops []store.Op
			if ops, err = c.changes(ctx, query, from, cursor.Number, handle); err == nil {
				err = db.Note(append(ops, cursors.Put(key, cursor))...)
			}
		}
		return err
	})
}

func (c *Client) changes(ctx context.Context, query ethereum.FilterQuery, from, to uint64, handle func(types.Log) (store.Op, error)) (ops []store.Op, _ error) {
	for log, err := range c.logs(ctx, query, from, to) {
		if err != nil {
			return nil, err
		}
		op, err := handle(log)
		if err != nil {
			return nil, err
		}
		ops = append(ops, op)
	}
	return ops, nil
}

// decoding makes watch's handler of one that takes the decoded event.
func decoding[Event any](unpack func(*types.Log) (*Event, error), handle func(event *Event, block uint64) store.Op) func(types.Log) (store.Op, error) {
	return func(log types.Log) (store.Op, error) {
		event, err := unpack(&log)
		if err != nil {
			return store.Op{}, err
		}
		return handle(event, log.BlockNumber), nil
	}
}

// resumeFrom is the first block that a scan which got as far as cursor has not seen.
func (c *Client) resumeFrom(ctx context.Context, cursor, confirmed Block, history uint64) (uint64, error) {
	if cursor.Number == 0 {
		return safelyBefore(confirmed.Number - min(confirmed.Number, history)), nil
	}
	if cursor.Number > confirmed.Number {
		return safelyBefore(confirmed.Number), nil
	}
	if cursor.Hash == confirmed.parent {
		return confirmed.Number, nil
	}
	canonical, err := c.BlockAt(ctx, cursor.Number)
	if canonical.Hash != cursor.Hash {
		return safelyBefore(cursor.Number), err
	}
	return cursor.Number + 1, nil
}

func safelyBefore(block uint64) uint64 { return block - min(block, reorgDepth) }
