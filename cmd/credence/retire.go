package main

import (
	"github.com/spf13/cobra"

	"github.com/credence/credence/node/api"
)

func (c *cli) retire() *cobra.Command {
	var in api.RetireInput
	command := &cobra.Command{
		Use:   "retire",
		Short: "Stop taking on work, bring the money home, and say what is left",
		Long: `Stop selling, sealing and publishing, also after a restart. Then open the seals that are due, send and
claim refunds, take stakes back, close channels and collect earnings, and say what is left and until when.

A retired node that is running sees the rest through by itself.`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			return callAndShow(command.Context(), c, api.Retire, in, func(p *page, result api.RetireResult) {
				if in.Undo {
					p.line("This node takes on work again.")
					return
				}
				showRetired(p, result)
			})
		},
	}
	command.Flags().BoolVar(&in.Undo, "undo", false, "go back to work")
	command.Flags().BoolVar(&in.DryRun, "dry-run", false, "only say what is outstanding")
	command.MarkFlagsMutuallyExclusive("undo", "dry-run")
	return command
}

func showRetired(p *page, r api.RetireResult) {
	if r.Retired {
		p.line("This node has retired, and takes on nothing new.")
		p.line("")
	}
	showBalances(p, r.Balances)
	if r.Problem != "" {
		p.row("Problem", r.Problem)
	}
	p.line("")
	if len(r.Left) == 0 {
		p.line("Nothing is outstanding. Move the money out with `credence wallet send all ADDRESS`.")
		return
	}
	p.row("BY", "AMOUNT", "LEFT")
	for _, left := range r.Left {
		p.row(left.Until, left.Amount, left.What)
	}
	p.line("")
	p.line("Leave `credence run` going to see these through. A seal that is not opened in time scores the worst, and forfeits its stake.")
}
