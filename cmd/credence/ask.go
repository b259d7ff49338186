package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/credence/credence/agents/source/polymarket"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

func (c *cli) ask() *cobra.Command {
	var in api.AskInput
	command := &cobra.Command{
		Use:   "ask QUESTION",
		Short: "Buy a pundit's opinion, or an informant's evidence",
		Long: `Buy the opinion of best value, several opinions to pool, or one seller's answer.

QUESTION is an open question's ID, the start of its ID, words from its text, or a
Polymarket URL. With --deadline it is a new question in your own words. One that no
followed publisher has open is ad hoc: its answer is neither sealed nor scored.

Asking the same thing again costs nothing.`,
		Example: `  credence ask arsenal chelsea
  credence ask https://polymarket.com/event/some-market
  credence ask "Will the bridge open in May?" --deadline 2027-06-01`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if in.Opinions < 1 || in.Opinions > trust.MaxPicks {
				return usageError("--opinions takes 1 to %d", trust.MaxPicks)
			}
			in.Question = strings.Join(args, " ")
			switch worded := anyChanged(command, "outcomes", "domain", "deadline"); {
			case worded && polymarket.IsURL(in.Question):
				return usageError("a market has its own outcomes, domain and deadline; leave those out")
			case worded && in.Deadline == "":
				return usageError("a new question needs --deadline, such as 3d or 2027-05-01")
			}
			return callAndShow(command.Context(), c, api.Ask, in, showAsked)
		},
	}
	flags := command.Flags()
	flags.StringVar(&in.From, "from", "", "the seller's name or address (default: the pundit of best value)")
	flags.IntVar(&in.Opinions, "opinions", 1, "buy this many opinions, and pool them")
	flags.Var(usdcFlag{&in.MaxPrice}, "max-price", "pay at most this for each answer; the config's caps hold as well")
	flags.BoolVar(&in.DryRun, "dry-run", false, "say what would be bought, and sign nothing")
	wordingFlags(command, &in.Wording, "ask QUESTION as a new one, decided by this date in UTC or within this span")
	flags.BoolVar(&in.Unsealed, "unsealed", false, "ask an open question ad hoc, of sellers that need not follow its publisher")
	command.MarkFlagsMutuallyExclusive("from", "opinions")
	return command
}

func showAsked(p *page, asked api.AskResult) {
	p.line("%s (%s)", asked.Question.Text, asked.Question.Domain)
	p.chances(asked.Question.Outcomes, asked.Probabilities)
	if asked.Question.AdHoc {
		p.line("This question is ad hoc, with a deadline of %s. No answer to it is sealed, scored or staked.", asked.Question.Deadline)
	}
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
	deal := fmt.Sprintf("%s from %s for %s", strings.Replace(string(a.Service), "adhoc", "ad hoc opinion", 1), agent(a.Name, a.Seller), a.Price)
	p.row(dealVerb(a.Repeat, dryRun, deal))
	if a.Why != "" {
		p.row("Why", a.Why)
	}
	if a.Share > 0 {
		p.row("Says", fmt.Sprintf("%s, with a weight of %.0f%%", percentages(a.Probabilities), 100*a.Share))
	}
	if a.Reason != "" {
		p.row("Reason", a.Reason)
	}
	if a.Stake > 0 {
		p.row("Stake", a.Stake.String()+", which refunds its buyers if this scores worse than an even guess")
	}
	if showFetched(p, a.Fetched); !dryRun {
		p.row("Record", a.Record)
	}
}

func dealVerb(repeat, dryRun bool, deal string) (verb, rest string) {
	switch {
	case repeat:
		return "Ordered before", deal + ", and paid for only once"
	case dryRun:
		return "Would buy", deal
	}
	return "Bought", deal
}
