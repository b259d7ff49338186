package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/credence/credence/node/api"
	"github.com/credence/credence/payment/channel"
	"github.com/credence/credence/protocol"
)

func (c *cli) wallet() *cobra.Command {
	command := simple(c, api.Wallet, "Show the node's money", func(p *page, w api.WalletResult) {
		showWallet(p, w)
		showChannels(p, w.Channels)
	})
	command.AddCommand(c.faucet(), c.send(), c.exportKey(), simple(c, api.Close, "Take the node's money out of its payment channels", showClosed))
	return command
}

func (c *cli) faucet() *cobra.Command {
	var in api.FaucetInput
	command := &cobra.Command{
		Use:   "faucet [ADDRESS]",
		Short: "Get play money on a devnet, for this node or another address",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 1 {
				to, err := protocol.ParseAddress(args[0])
				if err != nil {
					return exitError{exitUsage, err}
				}
				in.To = &to
			}
			return callAndShow(command.Context(), c, api.Faucet, in, showBalances)
		},
	}
	command.Flags().BoolVar(&in.Gas, "gas", false, "get gas as well, which a plain buyer otherwise does not")
	return command
}

func (c *cli) send() *cobra.Command {
	var in api.SendInput
	command := &cobra.Command{
		Use:   "send AMOUNT ADDRESS",
		Short: "Move USDC out of the wallet",
		Long: `Move USDC to another address, and wait until it is in a block.

AMOUNT is in USDC, or "all". It takes gas, or a facilitator in the config. If the
command is interrupted, running it again finishes that transfer and sends no other.`,
		Args: cobra.ExactArgs(2),
		RunE: func(command *cobra.Command, args []string) (err error) {
			if !strings.EqualFold(args[0], "all") {
				amount, err := protocol.ParseUSDC(args[0])
				if err != nil || amount == 0 {
					return exitError{exitUsage, cmp.Or(err, errors.New("the amount must be above 0"))}
				}
				in.Amount = &amount
			}
			if in.To, err = protocol.ParseAddress(args[1]); err != nil {
				return exitError{exitUsage, err}
			}
			return callAndShow(command.Context(), c, api.Send, in, showSent)
		},
	}
	spendingFlags(command, &in.Spending)
	return command
}

func showSent(p *page, s api.SendResult) {
	switch {
	case s.DryRun && s.Repeat:
		p.line("Would finish an interrupted transfer of %s to %s, and send nothing more.", s.Amount, s.To)
	case s.DryRun:
		p.line("Would send %s to %s, for at most %s in gas.", s.Amount, s.To, s.Gas)
	case s.Repeat:
		p.line("An interrupted command had sent %s to %s, in transaction %s. Nothing more was sent.", s.Amount, s.To, s.Transaction)
	default:
		p.line("Sent %s to %s, in transaction %s.", s.Amount, s.To, s.Transaction)
	}
	if s.InChannels > 0 {
		p.line("%s more is in payment channels; `credence wallet close` gets it out.", s.InChannels)
	}
}

func showClosed(p *page, closed api.CloseResult) {
	p.line("Closed %s.", count(closed.Closed, "channel"))
	if closed.Collected > 0 {
		p.line("Collected %s of earnings.", closed.Collected)
	}
	if closed.Uncollected > 0 {
		p.line("%s of earnings is not paid out yet; see `credence status`.", closed.Uncollected)
	}
	if closed.Running {
		p.line("The node is running, and will open more; stop it first, or set locked = 0 under [caps].")
	}
	if len(closed.Left) > 0 {
		showChannels(p, closed.Left)
		p.line("Their sellers have not refunded. A running node withdraws by itself; otherwise run this again when that is due.")
	}
}

func showChannels(p *page, channels []api.Channel) {
	if len(channels) == 0 {
		return
	}
	p.line("")
	p.row("CHANNEL", "WITH", "PAID", "UNCLAIMED", "LEFT", "STAGE")
	for _, c := range channels {
		direction, stage := "to ", string(c.Stage)
		if c.Side == api.Sold {
			direction = "from "
		}
		if c.Stage == channel.Withdrawing {
			stage += ", due " + c.Matures.String()
		}
		p.row(brief(c.ID), direction+agent(c.Name, c.Peer), c.Paid, c.Unclaimed, c.Left, stage)
	}
}

func showBalances(p *page, b api.Balances) {
	p.row("Address", b.Address)
	p.row("Balance", b.USDC)
	p.row("Gas", b.Fuel())
}

func showWallet(p *page, w api.WalletResult) {
	showBalances(p, w.Balances)
	if w.Locked > 0 {
		p.row("Locked", fmt.Sprintf("%s more in channels, of at most %s", w.Locked, w.Caps.Locked))
	}
	if w.Stakes.Staked > 0 {
		p.row("Staked", w.Stakes.Staked.String()+" more behind its seals, or in its jobs")
	}
	p.row("Unsettled", unsettled(w.Unsettled))
	spent := fmt.Sprintf("%s on answers", w.Spent)
	if gas := w.GasCosts; gas.Total() > 0 {
		spent += fmt.Sprintf(", %s on gas, and %s set aside for gas to come", gas.Spent, gas.SetAside)
	}
	if w.Stakes.Fees > 0 {
		spent += fmt.Sprintf("; %s on jobs", w.Stakes.Fees)
	}
	if w.Stakes.Earnings > 0 {
		spent += fmt.Sprintf("; %s earned from jobs", w.Stakes.Earnings)
	}
	if w.Stakes.Forfeited > 0 {
		spent += fmt.Sprintf("; %s forfeited", w.Stakes.Forfeited)
	}
	if w.Stakes.Refunded > 0 {
		spent += fmt.Sprintf("; %s refunded to it", w.Stakes.Refunded)
	}
	p.row("Budget", fmt.Sprintf("%s left of %s a day, at most %s a payment", w.Left, w.Caps.PerDay, w.Caps.PerPayment))
	p.row("Last 24 h", spent)
	var runway []string
	if days := w.Runway.USDCDays; days != nil {
		runway = append(runway, "USDC lasts "+span(*days))
	}
	if days := w.Runway.GasDays; days != nil {
		runway = append(runway, "gas lasts "+span(*days))
	}
	if runway == nil {
		p.row("Runway", "nothing is being spent")
	} else {
		p.row("Runway", "at this pace "+strings.Join(runway, ", and "))
	}
}

func unsettled(u api.Unsettled) string {
	var parts []string
	note := func(amount protocol.Money, what string) {
		if amount > 0 {
			parts = append(parts, amount.String()+" "+what)
		}
	}
	note(u.Out, "that may yet be paid")
	note(u.In, "that may yet come in")
	note(u.Unclaimed, "earned in vouchers, which a running node or `wallet close` claims")
	note(u.AwaitingPayout, "claimed and awaiting payout")
	return cmp.Or(strings.Join(parts, ", "), "nothing")
}

func span(days float64) string {
	switch {
	case days > 365:
		return "over a year"
	case days >= 2:
		return count(int(days), "day")
	case days*24 >= 1:
		return count(int(days*24), "hour")
	}
	return "under an hour"
}
