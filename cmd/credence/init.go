package main

import (
	"errors"
	"fmt"
	"io/fs"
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
}

func (c *cli) init() *cobra.Command {
	var newcomer node.Newcomer
	var networkFile, role string
	var unfunded bool
	command := &cobra.Command{
		Use:   "init --network FILE",
		Short: "Make a home with a new key; on a devnet, fund it too",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) (err error) {
			ctx := command.Context()
			newcomer.Role = protocol.Role(strings.ToLower(role))
			if err := newcomer.Role.Validate(); err != nil {
				return exitError{exitUsage, err}
			}
			if newcomer.Home, err = c.home(); err != nil {
				return err
			}
			if newcomer.Network, err = loadNetwork(networkFile); err != nil {
				return err
			}
			devnet := newcomer.Network.Devnet != nil
			newcomer.Passphrase = func() (string, error) {
				passphrase, err := c.newPassphrase()
				if devnet && errors.Is(err, errNoPassphrase) {
					note("No passphrase was given, so this key has none. Use it for play money only.")
					return "", nil
				}
				return passphrase, err
			}
			if err := node.Init(ctx, newcomer); err != nil {
				return err
			}
			made, err := newcomer.Home.Load()
			if err != nil {
				return err
			}
			result := initResult{api.Balances{Address: made.Address}, made.Home, made.Config.Role}
			if devnet && !unfunded {
				if result.Balances, err = call(ctx, c, api.Faucet, api.FaucetInput{}); err != nil {
					return fmt.Errorf("the home is made but not funded: %w; then run `credence wallet faucet`", err)
				}
			}
			return show(c, result, showInit)
		},
	}
	flags := command.Flags()
	flags.StringVar(&networkFile, "network", "", "the network file to join by, such as a devnet's network.toml")
	flags.StringVar(&role, "role", "", "informant, pundit or sentinel (default: a plain buyer)")
	flags.StringVar(&newcomer.Name, "name", "", "what other agents see in the market")
	flags.BoolVar(&unfunded, "unfunded", false, "take nothing from a devnet's faucet")
	cobra.CheckErr(command.MarkFlagRequired("network"))
	return command
}

func loadNetwork(path string) (home.Network, error) {
	network, err := home.LoadNetwork(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("there is no network file %s; `credence devnet` writes one and prints its path", path)
	}
	return network, err
}

func showInit(p *page, result initResult) {
	p.row("Home", result.Home)
	p.row("Role", roleName(result.Role))
	showBalances(p, result.Balances)
	p.line("")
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
