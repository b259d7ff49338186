package home

import (
	"time"

	"github.com/credence/credence/chain"
)

// builtIn is a public network that the program knows by name. None has a peer or a publisher of ours.
type builtIn struct {
	name    string
	chain   chain.Config
	faucets []string
}

var builtIns = []builtIn{{
	name: "base-sepolia",
	chain: chain.Config{
		ID: 84532, RPC: "https://sepolia.base.org", FallbackRPC: []string{"https://base-sepolia-rpc.publicnode.com"},
		BlockTime: 2 * time.Second, Confirmations: 5, CoinPrice: chain.UsualCoinPrice, LogRange: 200,
		Contracts: chain.ContractsOn(chain.BaseSepoliaUSDC, chain.BaseSepoliaPyth, usualWindow),
	},
	faucets: []string{"USDC from https://faucet.circle.com", "gas from any Base Sepolia ETH faucet"},
}}

// BuiltIn is the network of a name.
func BuiltIn(name string) (Network, bool) {
	for _, known := range builtIns {
		if known.name == folded(name) {
			return NetworkOf(known.chain), true
		}
	}
	return Network{}, false
}

// BuiltInNames is all of them.
func BuiltInNames() (names []string) {
	for _, known := range builtIns {
		names = append(names, known.name)
	}
	return names
}

// builtIn is the one that is on the same chain, or else zero.
func (n Network) builtIn() builtIn {
	for _, known := range builtIns {
		if known.chain.ID == n.ChainID {
			return known
		}
	}
	return builtIn{}
}

// Name is that of the built-in network with the same chain and contracts, or else empty.
func (n Network) Name() string {
	if known := n.builtIn(); known.chain.Contracts == n.Chain().Contracts {
		return known.name
	}
	return ""
}

// Faucets says where to get test money on a public testnet.
func (n Network) Faucets() []string { return n.builtIn().faucets }

// Via has a network use one RPC server alone, if one is given.
func (n Network) Via(rpc string) Network {
	if rpc != "" {
		n.RPC, n.FallbackRPC = rpc, nil
	}
	return n
}
