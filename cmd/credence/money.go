package main

import (
	"fmt"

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
	p.row("Spent", fmt.Sprintf("%s in the last 24 hours, counting what may still settle", w.Spent))
	p.row("Caps", fmt.Sprintf("%s a payment, %s a day", w.Caps.PerPayment, w.Caps.PerDay))
}

func (c *cli) ledger() *cobra.Command {
	var limit uint32
	command := &cobra.Command{
		Use:   "ledger",
		Short: "List payments made and taken, newest first",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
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
	return command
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
