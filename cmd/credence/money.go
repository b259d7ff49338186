package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/credence/credence/node/api"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

func (c *cli) wallet() *cobra.Command {
	command := simple(c, api.Wallet, "Show the node's money", showWallet)
	command.AddCommand(&cobra.Command{
		Use:   "faucet [ADDRESS]",
		Short: "Get play money on a devnet, for this node or another address",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			var in api.FaucetInput
			if len(args) == 1 {
				to, err := protocol.ParseAddress(args[0])
				if err != nil {
					return exitError{exitUsage, err}
				}
				in.To = &to
			}
			return callAndShow(command.Context(), c, api.Faucet, in, showBalances)
		},
	})
	return command
}

func showBalances(p *page, b api.Balances) {
	p.row("Address", b.Address)
	p.row("Balance", b.USDC)
	if b.Gas.IsZero() {
		p.row("Gas", "none")
	} else {
		p.row("Gas", b.Gas)
	}
}

func showWallet(p *page, w api.WalletResult) {
	showBalances(p, w.Balances)
	spent := fmt.Sprintf("%s on answers", w.Spent)
	if gas := w.GasCosts; gas.Total() > 0 {
		spent += fmt.Sprintf(", %s on gas, and %s set aside for gas to come", gas.Spent, gas.SetAside)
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

func (c *cli) ledger() *cobra.Command {
	var limit uint32
	var panel bool
	command := &cobra.Command{
		Use:   "ledger",
		Short: "List payments made and taken, newest first",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if panel {
				return c.exportPanel(command.Context())
			}
			if c.json && !command.Flags().Changed("limit") {
				limit = 0 // a program that adds up the rows must not miss some unawares
			}
			return callAndShow(command.Context(), c, api.Ledger, api.LedgerInput{Limit: int(limit)}, func(p *page, ledger api.LedgerResult) {
				showLedger(p, ledger)
				if limit > 0 && len(ledger.Payments) == int(limit) {
					p.line("These are the newest %d; --limit 0 lists all.", limit)
				}
			})
		},
	}
	command.Flags().Uint32Var(&limit, "limit", 50, "list only the newest so many, or 0 for all; with --json the default is all")
	command.Flags().BoolVar(&panel, "panel", false, "print the answers bought on decided questions as a CSV panel, for replay")
	command.MarkFlagsMutuallyExclusive("panel", "limit")
	return command
}

func (c *cli) exportPanel(ctx context.Context) error {
	return callAndShow(ctx, c, api.Panel, api.None{}, func(p *page, panel api.PanelResult) {
		if noteStale(panel.Staleness); panel.Questions == 0 {
			note("No question that this node bought on is decided yet.")
		}
		for line := range strings.Lines(panel.CSV) {
			p.row(strings.TrimSuffix(line, "\n"))
		}
	})
}

func showLedger(p *page, ledger api.LedgerResult) {
	noteStale(ledger.Staleness)
	if len(ledger.Payments) == 0 {
		p.line("No payments yet.")
		return
	}
	p.row("TIME", "WHAT", "PEER", "AMOUNT", "STATE", "RECORD")
	for _, row := range ledger.Payments {
		record := row.Record.String()
		if row.Record == (protocol.ID{}) {
			record = "not delivered"
			if row.State == payment.Paid {
				record += "; it is fetched once the seller answers"
			}
		}
		p.row(row.Time, fmt.Sprint(row.Side, " ", row.Service), agent(row.Name, row.Peer), row.Amount, row.State, record)
	}
}

func noteStale(s api.Staleness) {
	if s.Stale != "" {
		note("This may be out of date: %s", s.Stale)
	}
}
