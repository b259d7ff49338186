package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

func (c *cli) ask() *cobra.Command {
	var in api.AskInput
	var maxPrice usdcFlag
	command := &cobra.Command{
		Use:   "ask QUESTION",
		Short: "Buy a pundit's opinion, or an informant's evidence",
		Long: `Buy the opinion of best value, several opinions to pool, or one seller's answer.

QUESTION is an open question's ID, the start of its ID, or words from its text.
Asking the same thing again costs nothing.`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if in.Opinions < 1 || in.Opinions > trust.MaxPicks {
				return usageError("--opinions takes 1 to %d", trust.MaxPicks)
			}
			in.Question, in.MaxPrice = strings.Join(args, " "), maxPrice.amount
			return callAndShow(command.Context(), c, api.Ask, in, showAsked)
		},
	}
	flags := command.Flags()
	flags.StringVar(&in.From, "from", "", "the seller's name or address (default: the pundit of best value)")
	flags.IntVar(&in.Opinions, "opinions", 1, "buy this many opinions, and pool them")
	flags.Var(&maxPrice, "max-price", "pay at most this for each answer; the config's caps hold as well")
	flags.BoolVar(&in.DryRun, "dry-run", false, "say what would be bought, and sign nothing")
	command.MarkFlagsMutuallyExclusive("from", "opinions")
	return command
}

func showAsked(p *page, asked api.AskResult) {
	p.line("%s (%s)", asked.Question.Text, asked.Question.Domain)
	p.chances(asked.Question.Outcomes, asked.Probabilities)
	answers := asked.Opinions
	if answers == nil {
		answers = []api.Answer{asked.Answer}
	} else if !asked.DryRun {
		p.line("Pooled from %s, for %s in all.", count(len(answers), "opinion"), asked.Price)
	}
	for _, answer := range answers {
		p.line("")
		showAnswer(p, answer, asked.DryRun)
	}
	if asked.Short != "" {
		note("There are fewer opinions than you asked for: %s", asked.Short)
	}
	if asked.Receipt != (protocol.ID{}) { // a web source gives none, and its answer is no record
		p.line("")
		p.line("Check a record with `credence verify %s`.", asked.Record)
	}
}

func showAnswer(p *page, a api.Answer, dryRun bool) {
	deal := fmt.Sprintf("%s from %s for %s", a.Service, agent(a.Name, a.Seller), a.Price)
	switch {
	case a.Repeat:
		p.row("Ordered before", deal+", so nothing more is paid")
	case dryRun:
		p.row("Would buy", deal)
	default:
		p.row("Bought", deal)
	}
	if a.Why != "" {
		p.row("Why", a.Why)
	}
	if a.Share > 0 {
		p.row("Says", fmt.Sprintf("%s, with a weight of %.0f%%", strings.Trim(fmt.Sprint(a.Probabilities), "[]"), 100*a.Share))
	}
	if a.Reason != "" {
		p.row("Reason", a.Reason)
	}
	if !dryRun {
		p.row("Record", a.Record)
	}
}
