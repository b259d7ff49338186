package home

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/libp2p/go-libp2p/core/peer"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment/channel"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/protocol/textfile"
)

const (
	usualHistory = 20_000
	usualWindow  = 3 * 24 * time.Hour
)

// FirstDevnetID starts a range that no public chain is known to use. Each
// devnet draws its own, so nothing signed on one counts on another.
const FirstDevnetID protocol.ChainID = 7_153_000_000_000

// Network is a network file: where a node lives.
type Network struct {
	ChainID       protocol.ChainID `toml:"chain_id"`
	RPC           string           `toml:"rpc"`
	FallbackRPC   []string         `toml:"fallback_rpc"`
	LogRange      uint64           `toml:"log_range"`
	Window        Duration         `toml:"window"`
	BlockTime     Duration         `toml:"block_time"`
	Confirmations uint64           `toml:"confirmations"`
	CoinPrice     Amount           `toml:"coin_price"`
	History       uint64           `toml:"history"`
	WithdrawDelay Duration         `toml:"withdraw_delay"`
	Peers         []string         `toml:"peers"`
	DHT           []string         `toml:"dht"`
	Publishers    []Address        `toml:"publishers"`
	Contracts     Contracts        `toml:"contracts"`
	// Devnet is the season that a devnet plays. Only a devnet has one.
	Devnet *Season `toml:"devnet"`
}

// Contracts is where the contracts are. Ours follow from the others and the window, and may be left out.
type Contracts struct {
	USDC      Address `toml:"usdc"`
	Pyth      Address `toml:"pyth"`
	Questions Address `toml:"questions"`
	Forecasts Address `toml:"forecasts"`
}

// NetworkOf describes a chain, with no peers or publishers yet.
func NetworkOf(c chain.Config) Network {
	return Network{
		ChainID: c.ID, RPC: c.RPC, FallbackRPC: slices.Clone(c.FallbackRPC), LogRange: cmp.Or(c.LogRange, chain.UsualLogRange), Window: Duration{c.Contracts.Window},
		BlockTime: Duration{c.BlockTime}, Confirmations: c.Confirmations,
		CoinPrice: Amount{c.CoinPrice}, History: usualHistory, WithdrawDelay: Duration{channel.MaxWithdrawDelay},
		Contracts: Contracts{Address{c.Contracts.USDC}, Address{c.Contracts.Pyth}, Address{c.Contracts.Questions}, Address{c.Contracts.Forecasts}},
	}
}

// LoadNetwork reads and checks a network file.
func LoadNetwork(path string) (Network, error) {
	text, err := textfile.Read(path, maxTOMLSize)
	if err != nil {
		return Network{}, err
	}
	return parseNetwork(path, text)
}

func parseNetwork(name string, text []byte) (Network, error) {
	network := NetworkOf(chain.Config{BlockTime: 2 * time.Second, Confirmations: 5, CoinPrice: chain.UsualCoinPrice, Contracts: chain.Contracts{Window: usualWindow}})
	if err := parseTOML(name, text, &network); err != nil {
		return network, err
	}
	if err := network.validate(); err != nil {
		return network, fmt.Errorf("%s: %w", name, err)
	}
	return network, nil
}

func (n Network) validate() error {
	const (
		largestChainID = 1<<53 - 1 // what a record's JSON holds exactly
		shortestBlock  = 50 * time.Millisecond
	)
	switch c, ours := n.Contracts, n.Chain().Contracts; {
	case n.ChainID == 0 || n.ChainID > largestChainID || n.RPC == "":
		return errors.New("it needs a chain_id and an rpc; is it a network file?")
	case strings.ContainsFunc(n.RPC+strings.Join(slices.Concat(n.FallbackRPC, n.Peers, n.DHT), ""), unicode.IsControl):
		return errors.New("an rpc or a peer holds a control character")
	case c.USDC == Address{}:
		return errors.New("it needs usdc under [contracts]")
	case cmp.Or(c.Questions.value, ours.Questions) != ours.Questions || cmp.Or(c.Forecasts.value, ours.Forecasts) != ours.Forecasts:
		return errors.New("questions and forecasts under [contracts] are not where this version's contracts go, for that usdc, pyth and window; " +
			"if another version wrote it, leave it as it is and use that version, as any stakes and seals are in those contracts")
	case ours.GasIsUSDC() && n.CoinPrice.Money != protocol.USDC:
		return errors.New("this chain's coin is its USDC; set coin_price = 1")
	case n.BlockTime.Duration < shortestBlock:
		return fmt.Errorf("block_time must be at least %q", shortestBlock)
	case n.WithdrawDelay.Duration < chain.MinWithdrawDelay || n.WithdrawDelay.Duration > channel.MaxWithdrawDelay:
		return errors.New(`withdraw_delay must be from "15m" to "24h"`)
	}
	_, err := n.Bootstrap()
	_, failure := n.DHTPeers()
	return cmp.Or(err, failure)
}

// Chain is the chain's part of the file.
func (n Network) Chain() chain.Config {
	return chain.Config{
		ID: n.ChainID, RPC: n.RPC, FallbackRPC: n.FallbackRPC, LogRange: n.LogRange,
		BlockTime: n.BlockTime.Duration, Confirmations: n.Confirmations, CoinPrice: n.CoinPrice.Money,
		Contracts: chain.ContractsOn(n.Contracts.USDC.value, n.Contracts.Pyth.value, n.Window.Duration),
	}
}

// Server is the host of its RPC. The rest of that URL may hold a secret.
func (n Network) Server() string {
	rpc, err := url.Parse(n.RPC)
	if err != nil {
		return ""
	}
	return rpc.Host
}

// Swallows reports whether money sent to an address is lost: it is zero, or a contract that nodes use.
func (n Network) Swallows(address protocol.Address) bool {
	on := n.Chain().Contracts
	return slices.Contains([]protocol.Address{
		{},
		on.USDC, on.Pyth, on.Questions, on.Forecasts, on.Peers, on.Anchors, on.Escrow, on.Jobs,
		chain.BatchSettlement, chain.DepositCollector, chain.Multicall3, chain.IdentityRegistry, chain.ReputationRegistry, chain.ValidationRegistry,
	}, address)
}

// Bootstrap is the peers to start from.
func (n Network) Bootstrap() ([]peer.AddrInfo, error) { return parsePeers("peers", n.Peers) }

// DHTPeers is those to enter the IPFS DHT by. A devnet has none.
func (n Network) DHTPeers() ([]peer.AddrInfo, error) {
	if n.Devnet != nil && len(n.DHT) > 0 {
		return nil, errors.New("a devnet stays on this machine, and takes no dht")
	}
	return parsePeers("dht", n.DHT)
}

func parsePeers(key string, texts []string) (peers []peer.AddrInfo, _ error) {
	for _, text := range texts {
		info, err := peer.AddrInfoFromString(text)
		if err != nil {
			return nil, fmt.Errorf("%s: %q is not a multiaddr that ends in /p2p/PEER_ID", key, text)
		}
		peers = append(peers, *info)
	}
	return peers, nil
}

// Save writes the file.
func (n Network) Save(path string) error { return writeTemplate(path, networkTemplate, n) }

var networkTemplate = newTemplate(`# A Credence network. Join it with: credence init --network THIS_FILE

chain_id = {{.ChainID}}
rpc = {{quote .RPC}}
{{with .FallbackRPC}}# Tried when the one in use fails, or turns us away.
fallback_rpc = {{list .}}
{{end}}# The most blocks whose logs a server gives at once.
log_range = {{.LogRange}}
block_time = {{quote .BlockTime}}
# How many blocks must follow one before a node relies on it.
confirmations = {{.Confirmations}}
# What one coin of gas counts for in a budget, in USDC.
coin_price = {{.CoinPrice.Decimal}}
# How many past blocks a new node reads for the league.
history = {{.History}}
# How long a buyer waits to take money out of a channel without its seller.
withdraw_delay = {{quote .WithdrawDelay}}
# How long there is to open a seal, and to claim a refund. It is part of the contracts' addresses.
window = {{quote .Window}}

# Whom a newcomer dials first.
peers = [{{range .Peers}}
  {{quote .}},{{end}}
]

{{if not .Devnet}}# The first peers of the IPFS DHT. With none, it is not used.
dht = [{{range .DHT}}
  {{quote .}},{{end}}
]

{{end}}# Whose questions count.
publishers = {{list .Publishers}}

[contracts]
usdc = {{quote .Contracts.USDC}}
pyth = {{quote .Contracts.Pyth}}
questions = {{quote .Chain.Contracts.Questions.Hex}}
forecasts = {{quote .Chain.Contracts.Forecasts.Hex}}
{{with .Devnet}}
# This is a devnet: it has a faucet, stays on this machine, and plays this season.
[devnet]
{{if .Panel}}panel = {{quote .Panel}}{{else}}seed = {{.Seed}}{{end}}
{{end}}`)
