package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

func (c *cli) invite() *cobra.Command {
	return simple(c, api.Invite, "Print one string by which another node can join", func(p *page, in api.Invitation) {
		p.line("%s", in.Invite)
		if in.RPC != "" {
			note("Server:     %s", in.RPC)
		}
		describeSwarm(in.Peers, in.Publishers)
		note("Whoever has it can read all that, and runs: credence join INVITE")
	})
}

func (c *cli) join() *cobra.Command {
	var made making
	var yes bool
	command := &cobra.Command{
		Use:   "join INVITE",
		Short: "Join a swarm by an invite, and make a home if there is none",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			network, err := home.ReadInvite(strings.Join(args, ""))
			if err != nil {
				return exitError{exitUsage, err}
			}
			h, err := c.home()
			if err != nil {
				return err
			}
			if h.Exists() && anyChanged(command, "role", "name", "rpc", "listen", "dht", "keystore") {
				return usageError("%s is made already; change its files, and leave out all flags but --yes", h)
			}
			if describeInvite(network.Via(made.rpc)); !yes {
				if err := confirm("Join, and follow those publishers? [y/N] "); err != nil {
					return err
				}
			}
			if !h.Exists() {
				return c.make(command.Context(), made, network)
			}
			in := api.Invitation{Network: network.Chain().Network(), Peers: network.Peers, Publishers: home.Addresses(network.Publishers)}
			return callAndShow(command.Context(), c, api.Join, in, showPublishers)
		},
	}
	made.flags(command)
	command.Flags().BoolVar(&yes, "yes", false, "do not ask first")
	return command
}

func describeInvite(n home.Network) {
	switch {
	case n.Name() != "":
		note("Network:    %s", n.Name())
	case n.Devnet != nil:
		note("Network:    a devnet, chain %d at %s", n.ChainID, n.Server())
	default:
		note("Network:    chain %d, which is not built in. You would be trusting the server at %s, paying in the token at %s, and taking prices from %s.",
			n.ChainID, n.Server(), n.Contracts.USDC, n.Contracts.Pyth)
		note("Terms:      %s to open a seal, %d confirmations, and a coin of gas counted as %s", n.Window, n.Confirmations, n.CoinPrice.Money)
	}
	describeSwarm(n.Peers, home.Addresses(n.Publishers))
	note("A pundit spends money on its publishers' questions, and trusts their sentinels on the outcomes.")
}

func describeSwarm(peers []string, publishers []protocol.Address) {
	for _, peer := range peers {
		note("Peer:       %s", peer)
	}
	for _, publisher := range publishers {
		note("Publisher:  %s", publisher)
	}
}

func confirm(question string) error {
	if !term.IsTerminal(int(os.Stdin.Fd())) {
		return usageError("there is no terminal to ask on; if that is what you want, add --yes")
	}
	fmt.Fprint(os.Stderr, question)
	var answer string
	if _, _ = fmt.Scanln(&answer); !slices.Contains([]string{"y", "yes"}, strings.ToLower(answer)) { // no answer is no
		return errors.New("nothing was changed")
	}
	return nil
}
