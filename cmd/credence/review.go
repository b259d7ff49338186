package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/credence/credence/agents/review"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

func (c *cli) review() *cobra.Command {
	var in api.ReviewInput
	var size *protocol.Money
	var answers []string
	command := &cobra.Command{
		Use:   "review [TRACE]",
		Short: "Buy a sentinel's verdict on some reasoning, or on a trade",
		Long: `Buy a sentinel's verdict: its issues, score, label and gate. Exits 1 unless the gate allows.

TRACE is a file with a pundit's trace or one in Prism's shape, or the CID of a forecast or a trace
that this home made. With none, give a trade of your own. Asking again within an hour costs nothing.`,
		Example: `  credence review trace.json
  credence review --market https://polymarket.com/event/some-market --side yes --price 0.62 --size 20 --why "The polls have moved."`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) (err error) {
			switch in.Size = *cmp.Or(size, new(protocol.Money)); {
			case len(args) == 1 && anyChanged(command, "market", "why", "probability"):
				return usageError("a trace has its own question and reasons; leave out --market, --why and --probability")
			case len(args) == 0 && (in.Market == "" || in.Side == "" || strings.TrimSpace(in.Why) == ""):
				return usageError("give a trace, or else --market, --side, --price, --size and --why")
			case in.Side != "" && (in.Size == 0 || (in.Bankroll != nil && *in.Bankroll == 0)):
				return usageError("--size and --bankroll must be above 0")
			case len(args) == 1:
				given, err := recordOrFile(args[0])
				if in.Record, in.Text = given.ID, given.Text; err != nil {
					return err
				}
			}
			if in.Replies, err = parseAnswers(answers); err != nil {
				return err
			}
			result, err := call(command.Context(), c, api.Review, in)
			if err == nil {
				err = show(c, result, showReview)
			}
			if err == nil && !in.DryRun && !result.Gate.Allows() {
				err = exitError{code: exitNo}
			}
			return err
		},
	}
	flags := command.Flags()
	flags.StringVar(&in.Market, "market", "", "a Polymarket URL, or an open question's ID or words")
	flags.StringVar(&in.Side, "side", "", "the outcome to buy")
	flags.Var(chanceFlag{&in.Price}, "price", "the most to pay for a share of it, such as 0.62")
	flags.Var(usdcFlag{&size}, "size", "how much to spend")
	flags.StringVar(&in.Why, "why", "", "your reasoning")
	flags.Var(chanceFlag{&in.Chance}, "probability", "the chance that you give that side (default: what the sentinel's own evidence says)")
	flags.Var(usdcFlag{&in.Bankroll}, "bankroll", "all that you trade with, for Kelly's size (default "+api.UsualBankroll.Decimal()+")")
	flags.StringArrayVar(&answers, "answer", nil, `buy another round, with a reply to an issue of the last, as "2: your reply"; repeat for more`)
	buyingFlags(command, &in.Buying, "the sentinel's name or address (default: the cheapest of the publishers that this node follows)")
	command.MarkFlagsRequiredTogether("side", "price", "size")
	return command
}

func parseAnswers(answers []string) (replies []protocol.Reply, _ error) {
	for _, answer := range answers {
		number, text, _ := strings.Cut(answer, ":")
		issue, err := strconv.Atoi(strings.TrimSpace(number))
		if text = protocol.OneLine(text); err != nil || text == "" {
			return nil, usageError(`--answer takes an issue's number and a reply, like "2: the source is the league's own"`)
		}
		replies = append(replies, protocol.Reply{Issue: issue, Text: text})
	}
	return replies, nil
}

func showReview(p *page, r api.ReviewResult) {
	p.line("%s (%s)", r.Question.Text, r.Question.Domain)
	if t := r.Trade; t != nil {
		p.line("Trade: %s on %q at up to %s, of a bankroll of %s.", t.Size, r.Question.Outcomes[t.Outcome-1], t.Price, t.Bankroll)
	} else {
		p.line("There is no trade, so this is on the reasoning alone and allows no size or price.")
	}
	if p.line(""); r.DryRun {
		showDeal(p, "verdict", r.Deal)
		return
	}
	showIssues(p, r.Issues)
	p.line("")
	p.row("Score", fmt.Sprintf("%d of 100", r.Score))
	p.row("Label", r.Label)
	p.row("Gate", fmt.Sprint(r.Gate, map[bool]string{true: ", which allows it", false: ", which does not allow it"}[r.Gate.Allows()]))
	if r.Model == "" {
		p.row("Judged by", "rules alone, which read none of its words")
	} else {
		p.row("Judged by", fmt.Sprintf("rules and %s, in round %d of at most %d", r.Model, r.Round, protocol.MaxRounds))
	}
	if r.Independent != nil {
		p.row("Its own evidence", percentages(r.Independent)+" for "+strings.Join(r.Question.Outcomes, ", "))
	}
	showDeal(p, "verdict", r.Deal)
}

func showIssues(p *page, issues []protocol.Issue) {
	if len(issues) == 0 {
		p.line("No issues.")
		return
	}
	p.row("", "SEVERITY", "TYPE", "FOUND BY", "STATUS", "ISSUE")
	for i, issue := range issues {
		p.row(i+1, issue.Severity, issue.Type, cmp.Or(string(issue.Rule), "model"), issue.Status, issue.Text)
		if issue.Reply != "" {
			p.row("", "", "", "", "", "Reply: "+issue.Reply)
		}
		if r := issue.Receipt; r != nil {
			p.row("", "", "", "", "", fmt.Sprintf("%s found %q at %s, in %s", r.Tool, r.Excerpt, r.URL, r.Content))
		}
	}
	if i := slices.IndexFunc(issues, review.Answerable); i >= 0 {
		note(`To answer the model, run this again with --answer "%d: your reply".`, i+1)
	}
}

func showDeal(p *page, what string, d api.Deal) {
	p.row(dealVerb(d.Repeat, d.DryRun, fmt.Sprintf("%s from %s for %s", what, agent(d.Name, d.Seller), d.Price)))
	if !d.DryRun {
		p.row("Record", d.Record)
	}
}
