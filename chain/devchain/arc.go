package devchain

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// ArcLogs is where Arc logs each transfer a second time from.
var ArcLogs = common.HexToAddress("0xfffffffffffffffffffffffffffffffffffffffe")

// arcAPI replaces the JSON-RPC methods in which Arc differs. Its blocks still
// report go-ethereum's base fee, which is under the floor, so a client must know that itself.
type arcAPI struct {
	chain *Chain
	// inner is the chain's own API, in process.
	inner func() *ethclient.Client
}

func (a arcAPI) view(ctx context.Context, data []byte) (*big.Int, error) {
	output, err := a.inner().CallContract(ctx, ethereum.CallMsg{To: &chain.ArcUSDC, Data: data}, nil)
	return new(big.Int).SetBytes(output), err
}

// GetBalance is the account's USDC with 18 decimals, in the newest block.
func (a arcAPI) GetBalance(ctx context.Context, account protocol.Address, _ rpc.BlockNumberOrHash) (*hexutil.Big, error) {
	coin, err := a.view(ctx, slices.Concat(crypto.Keccak256([]byte("coinOf(address)"))[:4], protocol.AddressWord(account).Bytes()))
	return (*hexutil.Big)(coin), err
}

// MaxPriorityFeePerGas is half the floor. That makes gas cost about what it does on Arc, and is no bid by itself.
func (arcAPI) MaxPriorityFeePerGas() *hexutil.Big {
	return (*hexutil.Big)(big.NewInt(chain.ArcLeastFee / 2))
}

// SendRawTransaction refuses a blocked or a poor sender, and loses a cheap transaction without a word.
func (a arcAPI) SendRawTransaction(ctx context.Context, raw hexutil.Bytes) (common.Hash, error) {
	var tx types.Transaction
	if err := tx.UnmarshalBinary(raw); err != nil {
		return common.Hash{}, err
	}
	from, err := types.LatestSigner(a.chain.eth.BlockChain().Config()).Sender(&tx)
	if err != nil {
		return common.Hash{}, err
	}
	blocked, first := a.view(ctx, usdcABI.PackIsBlacklisted(from))
	coin, second := a.GetBalance(ctx, from, rpc.BlockNumberOrHash{})
	switch err := errors.Join(first, second); {
	case err != nil:
		return common.Hash{}, err
	case blocked.Sign() > 0:
		return common.Hash{}, errors.New("Blocked address") //nolint:staticcheck // Arc's own words
	case coin.ToInt().Cmp(tx.Cost()) < 0:
		return common.Hash{}, core.ErrInsufficientFunds
	case tx.GasFeeCap().Cmp(big.NewInt(chain.ArcLeastFee)) < 0:
		return tx.Hash(), nil
	}
	return tx.Hash(), a.chain.eth.APIBackend.SendTx(ctx, &tx)
}
