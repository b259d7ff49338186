// Package ipfs serves a node's published records by bitswap, and fetches others'.
package ipfs

import (
	"context"
	"errors"
	"fmt"

	"github.com/ipfs/boxo/bitswap"
	"github.com/ipfs/boxo/bitswap/network/bsnet"
	blocks "github.com/ipfs/go-block-format"
	"github.com/ipfs/go-cid"
	format "github.com/ipfs/go-ipld-format"
	"github.com/libp2p/go-libp2p/core/host"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// workers is for each of bitswap's pools. Records are small, and local.
const workers = 2

// Exchange is a node's bitswap.
type Exchange struct{ bitswap *bitswap.Bitswap }

// New serves the published records to whoever connects, until Close.
func New(ctx context.Context, h host.Host, records store.Records) *Exchange {
	return &Exchange{bitswap.New(ctx, bsnet.NewFromIpfsHost(h), nil, published{records},
		bitswap.EngineBlockstoreWorkerCount(workers), bitswap.EngineTaskWorkerCount(workers), bitswap.TaskWorkerCount(workers),
		bitswap.WithoutDuplicatedBlockStats())}
}

// Fetch asks the connected peers for a record until ctx ends. The bytes hash
// to id, and are neither stored nor served.
func (e *Exchange) Fetch(ctx context.Context, id protocol.ID) ([]byte, error) {
	block, err := e.bitswap.GetBlock(ctx, id.CID())
	if err != nil {
		return nil, fmt.Errorf("no peer served record %s: %w", id, err)
	}
	return block.RawData(), nil
}

// Close stops serving.
func (e *Exchange) Close() error { return e.bitswap.Close() }

// published is a read-only blockstore that cannot see a private record.
type published struct{ records store.Records }

var errReadOnly = errors.New("records are kept and listed through the store")

func (p published) Get(_ context.Context, c cid.Cid) (blocks.Block, error) {
	id, err := protocol.IDFromCID(c)
	if err != nil {
		return nil, format.ErrNotFound{Cid: c}
	}
	data, err := p.records.GetPublished(id)
	if errors.Is(err, store.ErrNoRecord) {
		return nil, format.ErrNotFound{Cid: c}
	}
	if err != nil {
		return nil, err
	}
	return blocks.NewBlockWithCid(data, c)
}

func (p published) GetSize(ctx context.Context, c cid.Cid) (int, error) {
	block, err := p.Get(ctx, c)
	if err != nil {
		return -1, err
	}
	return len(block.RawData()), nil
}

func (p published) Has(ctx context.Context, c cid.Cid) (bool, error) {
	_, err := p.Get(ctx, c)
	if format.IsNotFound(err) {
		return false, nil
	}
	return err == nil, err
}

func (published) Put(context.Context, blocks.Block) error             { return errReadOnly }
func (published) PutMany(context.Context, []blocks.Block) error       { return errReadOnly }
func (published) DeleteBlock(context.Context, cid.Cid) error          { return errReadOnly }
func (published) AllKeysChan(context.Context) (<-chan cid.Cid, error) { return nil, errReadOnly }
