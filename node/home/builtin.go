package home

import (
	"net/url"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/protocol"
)

// builtIn is a public network that the program knows by name. None has a peer or a publisher of ours.
type builtIn struct {
	name, explorer string
	chain          chain.Config
	faucets        []string
}

var builtIns = []builtIn{{
	name: "base-sepolia", explorer: "https://sepolia.basescan.org",
	chain: chain.Config{
		ID: 84532, RPC: "https://sepolia.base.org", FallbackRPC: []string{"https://base-sepolia-rpc.publicnode.com"},
		BlockTime: 2 * time.Second, Confirmations: 5, CoinPrice: chain.UsualCoinPrice, LogRange: 200,
		Contracts: chain.ContractsOn(chain.BaseSepoliaUSDC, chain.BaseSepoliaPyth, usualWindow),
	},
	faucets: []string{"USDC from https://faucet.circle.com", "gas, which a plain buyer does not need, from any Base Sepolia ETH faucet"},
}, {
	name: "arc-testnet", explorer: "https://testnet.arcscan.app",
	chain: chain.Config{
		ID: 5042002, RPC: "https://rpc.testnet.arc.io", FallbackRPC: []string{"https://rpc.drpc.testnet.arc.io", "https://rpc.testnet.arc.network"},
		// Its blocks come twice a second and are final. A public server takes longer than that to get a transaction into one.
		BlockTime: 2 * time.Second, Confirmations: 1, CoinPrice: protocol.USDC, LogRange: 10_000,
		Contracts: chain.ContractsOn(chain.ArcUSDC, chain.ArcPyth, usualWindow),
	},
	faucets: []string{"USDC, which also pays for gas, from https://faucet.circle.com"},
}}

// BuiltIn is the network of a name.
func BuiltIn(name string) (Network, bool) {
	for _, known := range builtIns {
		if known.name == folded(name) {
			network := NetworkOf(known.chain)
			network.DHT = discovery.IPFSPeers()
			return network, true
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

// Explorer is the URL of a public testnet's block explorer, which has each transaction under /tx/ and each account under /address/.
func (n Network) Explorer() string { return n.builtIn().explorer }

// Via has a network use one RPC server alone, if one is given. One on this machine
// is taken for a rehearsal, which has no business in the public DHT.
func (n Network) Via(rpc string) Network {
	if rpc != "" {
		n.RPC, n.FallbackRPC = rpc, nil
		if server, err := url.Parse(rpc); err == nil && IsLoopback(server.Hostname()) {
			n.DHT = nil
		}
	}
	return n
}
