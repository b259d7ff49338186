// Package chain reads the chain, tells its time, and is the only sender of
// transactions. Nothing else in a node speaks JSON-RPC.
package chain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/credence/credence/protocol"
)

// rpcTimeout bounds every call, because some servers hang instead of refusing.
const rpcTimeout = 10 * time.Second

// ErrUnreachable means that the RPC server gave no answer. It says nothing
// about whoever we were dealing with.
var ErrUnreachable = errors.New("cannot reach the chain")

// ErrWrongChain means that the RPC server is not of the configured chain.
var ErrWrongChain = errors.New("wrong chain")

// ErrNotDeployed means that the chain is the right one, but lacks a contract of ours.
var ErrNotDeployed = errors.New("this chain does not have Credence's contracts yet")

// Config says which chain to use, and how it behaves.
type Config struct {
	ID  protocol.ChainID
	RPC string
	// FallbackRPC is other servers, for when the one in use fails or turns us away.
	FallbackRPC []string
	// LogRange is the most blocks whose logs to ask for at once.
	LogRange  uint64
	Contracts Contracts
	BlockTime time.Duration
	// Confirmations is how many blocks must follow one before we rely on it.
	Confirmations uint64
	// CoinPrice is what one whole coin of gas counts for in a budget.
	CoinPrice protocol.Money
}

// Network is what signatures on this chain are bound to.
func (c Config) Network() protocol.Network {
	return protocol.Network{Chain: c.ID, Contract: c.Contracts.Forecasts}
}

// Client is a connection to one chain.
type Client struct {
	Config
	eth     *ethclient.Client
	server  *servers
	tip     atomic.Pointer[big.Int] // the last that the server suggested
	logSpan atomic.Uint64           // the widest range of logs known to be served
	present sync.Map                // whether each well-known contract is there
}

// NewClient prepares a client, and contacts nothing.
func NewClient(config Config) (*Client, error) {
	server, err := newServers(config)
	if err != nil {
		return nil, err
	}
	conn, err := rpc.DialOptions(context.Background(), "http://servers", rpc.WithHTTPClient(&http.Client{Transport: server}))
	if err != nil {
		return nil, err
	}
	config.LogRange = cmp.Or(config.LogRange, UsualLogRange)
	c := &Client{Config: config, eth: ethclient.NewClient(conn), server: server}
	c.logSpan.Store(config.LogRange)
	c.tip.Store(new(big.Int))
	return c, nil
}

// Check refuses a chain that is not the configured one.
func (c *Client) Check(ctx context.Context) error {
	id, err := c.eth.ChainID(ctx)
	if err != nil {
		return c.explain(err)
	}
	if !id.IsUint64() || protocol.ChainID(id.Uint64()) != c.ID {
		return fmt.Errorf("%w: the RPC at %s serves chain %s, not chain %d", ErrWrongChain, c.server, id, c.ID)
	}
	if _, err := c.marketTip(ctx); err != nil { // so that gas can be valued before any is spent
		return err
	}
	if there, err := c.HasCode(ctx, c.Contracts.USDC); !there {
		return cmp.Or(err, fmt.Errorf("%w: the RPC at %s has no contract at %s", ErrWrongChain, c.server, c.Contracts.USDC))
	}
	missing, err := c.Missing(ctx)
	if len(missing) > 0 {
		err = fmt.Errorf("%w: there is no %s at %s", ErrNotDeployed, missing[0].Name, missing[0].Address)
	}
	return err
}

// Server is the host of the one in use.
func (c *Client) Server() string { return c.server.String() }

// Close drops the connections.
func (c *Client) Close() { c.server.transport.CloseIdleConnections() }

// explain sorts an RPC error into a revert, the server's refusal, or an outage.
func (c *Client) explain(err error) error {
	if err == nil || errors.Is(err, context.Canceled) {
		return err
	}
	if data, reverted := ethclient.RevertErrorData(err); reverted {
		return revertOf(data)
	}
	if _, refused := errors.AsType[rpc.Error](err); refused {
		return fmt.Errorf("the RPC at %s refused: %w", c.server, err)
	}
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("%w at %s: %w", ErrUnreachable, c.server, err)
}

func (c *Client) malformed() error {
	return fmt.Errorf("the RPC at %s gave an answer that no contract would", c.server)
}

// Block is as much of a header as we use.
type Block struct {
	Number  uint64
	Hash    common.Hash
	Time    protocol.Time
	BaseFee *big.Int
	parent  common.Hash
}

// Head reads the newest block.
func (c *Client) Head(ctx context.Context) (Block, error) { return c.block(ctx, rpc.LatestBlockNumber) }

// BlockAt reads the canonical block of a number.
func (c *Client) BlockAt(ctx context.Context, number uint64) (Block, error) {
	return c.block(ctx, rpc.BlockNumber(number))
}

// BlockBefore is the number of a block from before some time, and not much more than a range of logs before it.
func (c *Client) BlockBefore(ctx context.Context, t protocol.Time, head Block) (uint64, error) {
	before, after := uint64(0), head.Number
	for after-before > c.LogRange {
		middle, err := c.BlockAt(ctx, after-min((after-before+1)/2, max(head.Number-after, c.LogRange))) // servers forget old blocks, so it starts near the head
		if err != nil {
			return 0, err
		}
		if middle.Time < t {
			before = middle.Number
		} else {
			after = middle.Number
		}
	}
	return before, nil
}

// block takes the server's word for the hash, as not every chain hashes its
// headers as go-ethereum does.
func (c *Client) block(ctx context.Context, number rpc.BlockNumber) (Block, error) {
	var header *struct {
		Number    hexutil.Uint64 `json:"number"`
		Hash      common.Hash    `json:"hash"`
		Parent    common.Hash    `json:"parentHash"`
		Timestamp hexutil.Uint64 `json:"timestamp"`
		BaseFee   hexutil.Big    `json:"baseFeePerGas"`
	}
	if err := c.eth.Client().CallContext(ctx, &header, "eth_getBlockByNumber", number, false); err != nil {
		return Block{}, c.explain(err)
	}
	if header == nil {
		return Block{}, fmt.Errorf("the RPC at %s has no block %s", c.server, number)
	}
	return Block{Number: uint64(header.Number), Hash: header.Hash, Time: protocol.Time(header.Timestamp), BaseFee: c.Contracts.baseFee(header.BaseFee.ToInt()), parent: header.Parent}, nil
}

// TransactionBlock is the number of the block that holds a transaction.
func (c *Client) TransactionBlock(ctx context.Context, tx common.Hash) (uint64, error) {
	receipt, err := c.eth.TransactionReceipt(ctx, tx)
	if errors.Is(err, ethereum.NotFound) || (err == nil && receipt.BlockNumber == nil) {
		return 0, fmt.Errorf("the RPC at %s does not know transaction %s", c.server, tx)
	}
	if err != nil {
		return 0, c.explain(err)
	}
	return receipt.BlockNumber.Uint64(), nil
}

// view calls a contract at one block. Naming the block by hash keeps the
// answer true to that block through a reorg.
func view[T any](ctx context.Context, c *Client, at Block, contract protocol.Address, data []byte, unpack func([]byte) (T, error)) (T, error) {
	output, err := c.eth.CallContractAtHash(ctx, ethereum.CallMsg{To: &contract, Data: data}, at.Hash)
	if err != nil {
		var none T
		return none, c.explain(err)
	}
	return unpack(output)
}

// Try reports whether a contract would take a call that anyone may send, as a
// RevertError if not. It needs no gas.
func (c *Client) Try(ctx context.Context, call Call) error {
	_, err := c.eth.CallContract(ctx, ethereum.CallMsg{To: &call.To, Data: call.Data}, nil)
	return c.explain(err)
}

// FaucetMethod is the JSON-RPC method by which a devnet hands out play money.
const FaucetMethod = "devnet_faucet"

// DevnetPricesPath is where, beside JSON-RPC, a devnet serves made-up prices as Pyth serves real ones.
const DevnetPricesPath = "/pyth"

// Faucet asks a devnet for USDC, and for gas if wanted. It returns once they
// have arrived.
func (c *Client) Faucet(ctx context.Context, to protocol.Address, gas bool) error {
	return c.explain(c.eth.Client().CallContext(ctx, nil, FaucetMethod, to, gas))
}
