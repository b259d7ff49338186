package main

import (
	"context"
	"errors"
	"math/big"
	"os"
	"path/filepath"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/ethclient"
	"golang.org/x/sync/errgroup"

	"github.com/credence/credence/chain/devchain"
	"github.com/credence/credence/protocol"
)

const wealth = 1_000_000 * protocol.USDC

// track is the chain that both sides run on, with a block a second.
type track struct {
	*devchain.Chain
	dir   string
	eth   *ethclient.Client
	close func() error
}

func openTrack(ctx context.Context) (*track, error) {
	issuer, err := protocol.NewKey()
	if err != nil {
		return nil, err
	}
	t := &track{}
	if t.dir, err = os.MkdirTemp("", "bench"); err != nil {
		return nil, err
	}
	if t.Chain, err = devchain.Start(ctx, devchain.Options{ID: 31_337, Issuer: issuer, Dir: filepath.Join(t.dir, "chain")}); err != nil {
		return nil, errors.Join(err, os.RemoveAll(t.dir))
	}
	var sealing errgroup.Group
	running, stop := context.WithCancel(ctx)
	onTime := make(chan struct{})
	close(onTime)
	sealing.Go(func() error { return t.Run(running, onTime) })
	t.close = func() error {
		stop()
		return errors.Join(sealing.Wait(), t.Close(), os.RemoveAll(t.dir))
	}
	t.eth, err = ethclient.DialContext(ctx, t.Config.RPC)
	return t, err
}

// fundedKeys makes keys that hold USDC and gas.
func (t *track) fundedKeys(ctx context.Context, count int) (keys []*protocol.Key, _ error) {
	var grants []devchain.Grant
	for range count {
		key, err := protocol.NewKey()
		if err != nil {
			return nil, err
		}
		keys, grants = append(keys, key), append(grants, devchain.Grant{To: key.Address(), USDC: wealth, Gas: true})
	}
	last, err := t.Fund(grants...)
	if err == nil {
		_, err = bind.WaitMined(ctx, t.eth, last.Hash())
	}
	return keys, err
}

// gasUsed is that of all the blocks that are made during some work.
func (t *track) gasUsed(ctx context.Context, work func() error) (used uint64, err error) {
	before, err := t.eth.BlockNumber(ctx)
	if err != nil {
		return 0, err
	}
	if err := work(); err != nil {
		return 0, err
	}
	after, err := t.eth.BlockNumber(ctx)
	for number := before + 1; number <= after; number++ {
		header, err := t.eth.HeaderByNumber(ctx, new(big.Int).SetUint64(number))
		if err != nil {
			return 0, err
		}
		used += header.GasUsed
	}
	return used, err
}
