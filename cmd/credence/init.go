package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

type initResult struct {
	api.Balances
	Home home.Home     `json:"home"`
	Role protocol.Role `json:"role"`
	// Faucets says where to get money, on a public testnet.
	Faucets []string `json:"faucets,omitempty"`
}

// making is the flags of a command that makes a home.
type making struct {
	role, name, rpc, keystore string
	listen, dht               []string
	unfunded                  bool
}

func (m *making) flags(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&m.role, "role", "", "informant, pundit, sentinel or broker (default: a plain buyer)")
	completeWith(command, "role", "informant", "pundit", "sentinel", "broker")
	flags.StringVar(&m.name, "name", "", "what other agents see in the market")
	flags.StringVar(&m.rpc, "rpc", "", "use this JSON-RPC server, in place of the network's own")
	flags.StringSliceVar(&m.listen, "listen", nil, "the multiaddrs to listen on (default: for a seller on a public network, port 4737 of every interface)")
	flags.StringSliceVar(&m.dht, "dht", nil, `the first peers of the IPFS DHT, or "none" (default: IPFS's own, unless --rpc is on this machine)`)
	flags.StringVar(&m.keystore, "keystore", "", "use the key in this keystore file, and its passphrase, in place of a new one")
	flags.BoolVar(&m.unfunded, "unfunded", false, "take nothing from a devnet's faucet")
}

func (c *cli) init() *cobra.Command {
	var made making
	var name string
	command := &cobra.Command{
		Use:   "init --network NAME|FILE",
		Short: "Make a home with a new key; on a devnet, fund it too",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			network, err := loadNetwork(name)
			if err != nil {
				return err
			}
			return c.make(command.Context(), made, network)
		},
	}
	made.flags(command)
	command.Flags().StringVar(&name, "network", "", strings.Join(home.BuiltInNames(), ", ")+", or a network file such as a devnet's network.toml")
	cobra.CheckErr(command.MarkFlagRequired("network"))
	cobra.CheckErr(command.RegisterFlagCompletionFunc("network", cobra.FixedCompletions(home.BuiltInNames(), cobra.ShellCompDirectiveDefault)))
	return command
}

func (c *cli) make(ctx context.Context, m making, network home.Network) (err error) {
	newcomer := node.Newcomer{Network: network.Via(m.rpc), Role: protocol.Role(strings.ToLower(m.role)), Name: m.name, Listen: m.listen}
	if m.dht != nil {
		newcomer.Network.DHT = slices.DeleteFunc(m.dht, func(peer string) bool { return strings.EqualFold(peer, "none") })
	}
	if _, err := newcomer.Network.DHTPeers(); cmp.Or(err, newcomer.Role.Validate()) != nil {
		return exitError{exitUsage, cmp.Or(err, newcomer.Role.Validate())}
	}
	if newcomer.Home, err = c.home(); err != nil {
		return err
	}
	devnet := network.Devnet != nil
	newcomer.Passphrase = func() (string, error) {
		passphrase, err := c.newPassphrase()
		if devnet && errors.Is(err, errNoPassphrase) {
			note("No passphrase was given, so this key has none. Use it for play money only.")
			return "", nil
		}
		return passphrase, err
	}
	if m.keystore != "" {
		var secret string
		if newcomer.Key, secret, err = home.ImportKey(m.keystore, c.passphrase); err != nil {
			return err
		}
		if secret != "" {
			newcomer.Passphrase = func() (string, error) { return secret, nil }
		}
	}
	if err := node.Init(ctx, newcomer); err != nil {
		return err
	}
	made, err := newcomer.Home.Load()
	if err != nil {
		return err
	}
	result := initResult{api.Balances{Address: made.Address, GasIsUSDC: network.Chain().Contracts.GasIsUSDC()}, made.Home, made.Config.Role, network.Faucets()}
	if devnet && !m.unfunded {
		if result.Balances, err = call(ctx, c, api.Faucet, api.FaucetInput{}); err != nil {
			return fmt.Errorf("the home is made but not funded: %w; then run `credence wallet faucet`", err)
		}
	}
	if m.keystore != "" {
		note("Never run two nodes with one key. This one takes up the seals and channels that the key has.")
		if wallet, err := callWith(ctx, c, node.Options{Undeployed: true}, api.Wallet, api.None{}); err == nil { // the home is made either way
			result.Balances = wallet.Balances
		}
	}
	return show(c, result, showInit)
}

// loadNetwork takes a built-in name before a file of that name.
func loadNetwork(name string) (home.Network, error) {
	if network, known := home.BuiltIn(name); known {
		return network, nil
	}
	network, err := home.LoadNetwork(name)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("there is no network file %s; name %s, or the file that `credence devnet` writes", name, strings.Join(home.BuiltInNames(), ", "))
	}
	return network, err
}

func showInit(p *page, result initResult) {
	p.row("Home", result.Home)
	p.row("Role", roleName(result.Role))
	showBalances(p, result.Balances)
	p.line("")
	if result.Faucets != nil {
		p.line("Fund that address: %s.", strings.Join(result.Faucets, ", and "))
	}
	if result.Role == protocol.PlainBuyer {
		p.line("Next: `credence questions`, then `credence ask QUESTION`.")
	} else {
		p.line("Next: look over %s, then `credence run`.", result.Home.ConfigPath())
	}
}

func roleName(role protocol.Role) string {
	if role == protocol.PlainBuyer {
		return "plain buyer"
	}
	return string(role)
}
