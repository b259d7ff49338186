package devchain

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/eth/ethconfig"
	"github.com/ethereum/go-ethereum/params"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
)

// FaucetUSDC is what the faucet gives at each request.
const FaucetUSDC = 100 * protocol.USDC

const issuerGas = 5_000_000

var usdcABI = contracts.NewUSDC()

// Grant is play money for one account.
type Grant struct {
	To   protocol.Address
	USDC protocol.Money
	Gas  bool // one ether, unless gas is USDC
}

// Fund queues grants for the next block, and returns the last transaction.
func (c *Chain) Fund(grants ...Grant) (*types.Transaction, error) {
	var txs []types.DynamicFeeTx
	for _, grant := range grants {
		if grant.Gas && !c.Config.Contracts.GasIsUSDC() {
			txs = append(txs, types.DynamicFeeTx{To: &grant.To, Value: big.NewInt(params.Ether)})
		}
		txs = append(txs, types.DynamicFeeTx{To: &c.Config.Contracts.USDC, Data: usdcABI.PackMint(grant.To, grant.USDC.Big())})
	}
	return c.submit(txs)
}

// Issue queues calls from the issuer for the next block, and returns the last transaction.
func (c *Chain) Issue(calls ...chain.Call) (*types.Transaction, error) {
	txs := make([]types.DynamicFeeTx, len(calls))
	for i, call := range calls {
		txs[i] = types.DynamicFeeTx{To: &call.To, Data: call.Data}
	}
	return c.submit(txs)
}

func (c *Chain) submit(txs []types.DynamicFeeTx) (last *types.Transaction, err error) {
	c.sealing.Lock() // while the pool takes in a block, it can give a nonce that is in use
	defer c.sealing.Unlock()
	rules, pool := c.eth.BlockChain().Config(), c.eth.TxPool()
	for _, tx := range txs {
		tx.ChainID, tx.Nonce, tx.Gas = rules.ChainID, pool.PoolNonce(c.issuer.Address()), issuerGas
		tx.GasTipCap, tx.GasFeeCap = ethconfig.Defaults.Miner.GasPrice, big.NewInt(1000*params.GWei)
		if last, err = types.SignNewTx(c.issuer.Private(), types.LatestSigner(rules), &tx); err != nil {
			return nil, err
		}
		if err := errors.Join(pool.Add([]*types.Transaction{last}, true)...); err != nil {
			return nil, err
		}
	}
	return last, nil
}

// faucetAPI serves chain.FaucetMethod.
type faucetAPI struct{ chain *Chain }

// Faucet funds an account, and returns once the money is in a block.
func (f faucetAPI) Faucet(ctx context.Context, to protocol.Address, gas bool) error {
	blocks := make(chan core.ChainEvent, 16)
	defer f.chain.eth.BlockChain().SubscribeChainEvent(blocks).Unsubscribe()
	tx, err := f.chain.Fund(Grant{To: to, USDC: FaucetUSDC, Gas: gas})
	if err != nil {
		return err
	}
	for {
		select {
		case block := <-blocks:
			for _, receipt := range block.Receipts {
				if receipt.TxHash != tx.Hash() {
					continue
				}
				if receipt.Status != types.ReceiptStatusSuccessful {
					return fmt.Errorf("the token refuses to pay %s", to)
				}
				return nil
			}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
