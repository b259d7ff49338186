// Package devchain runs go-ethereum in process, with our contracts and
// stand-ins for the outside ones. It is for the devnet and for tests only.
package devchain

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/rawdb"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/eth"
	"github.com/ethereum/go-ethereum/eth/ethconfig"
	"github.com/ethereum/go-ethereum/eth/filters"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/node"
	"github.com/ethereum/go-ethereum/p2p"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
)

// Window is how long there is to open a seal after its decision, and to claim a refund after its score.
const Window = 2 * time.Minute

const (
	blockGasLimit = 60_000_000
	// headStart is how far behind the clock the chain may start. Each block is
	// a second later than the last, so this many can be sealed in a hurry.
	headStart = 15 * time.Second
)

// Options says which chain to start.
type Options struct {
	// Dir keeps the chain, also through a kill. If empty, it lives in memory.
	Dir string
	ID  protocol.ChainID
	// Issuer holds the gas and mints the USDC that the faucet hands out.
	Issuer *protocol.Key
	// Port is the loopback port for JSON-RPC; 0 picks a free one.
	Port int
	// Bare leaves our contracts undeployed, as on a public chain at first.
	Bare bool
	// Arc has it behave as Arc does, and not as Base Sepolia.
	Arc bool
	// Without is the stand-ins to leave out.
	Without []protocol.Address
	// Behind is how much earlier than the machine's clock a new chain starts.
	Behind time.Duration
}

// Chain is a running chain. It makes blocks only when told to.
type Chain struct {
	// Config is what a client needs to use the chain.
	Config chain.Config

	stack   *node.Node
	eth     *eth.Ethereum
	issuer  *protocol.Key
	sealing sync.Mutex
}

// Start starts the chain, and deploys the contracts if it is new.
func Start(ctx context.Context, options Options) (*Chain, error) {
	stack, err := node.New(&node.Config{
		Name:             "geth",
		DataDir:          options.Dir,
		P2P:              p2p.Config{NoDiscovery: true, NoDial: true},
		HTTPHost:         "127.0.0.1",
		HTTPPort:         options.Port,
		HTTPModules:      []string{"eth", "net", "web3", "devnet"},
		HTTPVirtualHosts: []string{"localhost"},
		HTTPTimeouts:     rpc.DefaultHTTPTimeouts,
	})
	if err != nil {
		return nil, err
	}
	c := &Chain{stack: stack, issuer: options.Issuer}
	if err := c.start(ctx, options); err != nil {
		return nil, errors.Join(fmt.Errorf("start the chain: %w", err), stack.Close())
	}
	return c, nil
}

func (c *Chain) start(ctx context.Context, options Options) (err error) {
	if c.eth, err = eth.New(c.stack, ethConfig(options)); err != nil {
		return err
	}
	c.stack.RegisterAPIs([]rpc.API{
		{Namespace: "eth", Service: filters.NewFilterAPI(filters.NewFilterSystem(c.eth.APIBackend, filters.Config{}))},
		{Namespace: "devnet", Service: faucetAPI{c}},
	})
	on, coinPrice := chain.ContractsOn(chain.BaseSepoliaUSDC, chain.BaseSepoliaPyth, Window), chain.UsualCoinPrice
	if options.Arc {
		on, coinPrice = chain.ContractsOn(chain.ArcUSDC, chain.ArcPyth, Window), protocol.USDC
		inner := sync.OnceValue(func() *ethclient.Client { return ethclient.NewClient(c.stack.Attach()) })
		c.stack.RegisterAPIs([]rpc.API{{Namespace: "eth", Service: arcAPI{c, inner}}})
	}
	c.stack.RegisterHandler("prices", chain.DevnetPricesPath+"/", http.HandlerFunc(c.servePrice))
	if err := c.stack.Start(); err != nil {
		return err
	}
	c.eth.SetSynced()

	c.Config = chain.Config{ID: options.ID, RPC: c.stack.HTTPEndpoint(), Contracts: on, BlockTime: time.Second, Confirmations: 1, CoinPrice: coinPrice}
	if c.head().Number.Sign() == 0 {
		calls := []chain.Call{{To: on.USDC, Data: usdcABI.PackInitialize()}, {To: on.Pyth, Data: contracts.NewPyth().PackInitialize()}}
		for _, contract := range on.Ours() {
			if !options.Bare {
				calls = append(calls, contract.Deploy)
			}
		}
		if _, err := c.Issue(calls...); err != nil {
			return err
		}
	}
	return c.SealAt(ctx, protocol.Time(time.Now().Add(-headStart-options.Behind).Unix()))
}

func ethConfig(options Options) *ethconfig.Config {
	rules := *params.AllDevChainProtocolChanges
	rules.ChainID = new(big.Int).SetUint64(uint64(options.ID))
	rules.BogotaTime = nil // it would price storage as no chain that we run on does
	alloc := core.SystemContractAllocs()
	plenty := new(big.Int).Lsh(big.NewInt(1), 128)
	alloc[options.Issuer.Address()] = types.Account{Balance: plenty}
	standins := map[protocol.Address]string{
		chain.Create2Factory: contracts.Create2FactoryCode, chain.Multicall3: contracts.Multicall3Code, chain.IdentityRegistry: contracts.IdentityRegistryCode,
		chain.ReputationRegistry: contracts.ReputationRegistryCode, chain.ValidationRegistry: contracts.ValidationRegistryCode,
		chain.BatchSettlement: contracts.BatchSettlementCode, chain.DepositCollector: contracts.DepositCollectorCode,
	}
	if options.Arc {
		alloc[chain.ArcUSDC] = types.Account{Code: common.FromHex(contracts.ArcUSDCCode), Balance: plenty}
		standins[ArcLogs], standins[chain.ArcPyth] = contracts.ArcLogsCode, contracts.PythCode
		standins[chain.ArcEscrow] = contracts.ArcEscrowCode
	} else {
		standins[chain.BaseSepoliaUSDC], standins[chain.BaseSepoliaPyth] = contracts.USDCCode, contracts.PythCode
	}
	for address, code := range standins {
		if !slices.Contains(options.Without, address) {
			alloc[address] = types.Account{Code: common.FromHex(code), Balance: new(big.Int)}
		}
	}

	config := ethconfig.Defaults
	config.Genesis = &core.Genesis{Config: &rules, GasLimit: blockGasLimit, BaseFee: ethconfig.Defaults.Miner.GasPrice, Difficulty: new(big.Int), Alloc: alloc}
	config.SyncMode = ethconfig.FullSync
	config.Miner.GasCeil = blockGasLimit
	// Only an archive in the hash scheme has every block's state on disk after a kill.
	config.StateScheme, config.NoPruning = rawdb.HashScheme, true
	config.DatabaseCache, config.TrieCleanCache, config.TrieDirtyCache, config.SnapshotCache = 16, 0, 0, 0
	config.LogNoHistory = true
	config.TxPool.NoLocals = true
	config.BlobPool.Datadir = ""
	return &config
}

// Close stops the chain. Nothing may be sealing.
func (c *Chain) Close() error { return c.stack.Close() }

func (c *Chain) head() *types.Header { return c.eth.BlockChain().CurrentBlock() }

// Now is the time of the newest block.
func (c *Chain) Now() protocol.Time { return protocol.Time(c.head().Time) }
