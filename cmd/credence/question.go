package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/spf13/cobra"

	"github.com/credence/credence/agents/source/polymarket"
	"github.com/credence/credence/agents/source/pyth"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/protocol/textfile"
)

func (c *cli) question() *cobra.Command {
	return group("question", "Publish a question, or decide one", c.newQuestion(), c.resolve())
}

func (c *cli) newQuestion() *cobra.Command {
	var in api.PublishInput
	var above, below string
	var sentinels []string
	command := &cobra.Command{
		Use:   "new [TEXT]",
		Short: "As a sentinel, publish one question",
		Example: `  credence question new "Will the bridge open in May?" --closes 2027-05-01 --deadline 2027-06-15
  credence question new --market https://polymarket.com/event/some-market --closes 2d
  credence question new --asset BTC --above 100000 --at 6h --closes 1h`,
		RunE: func(command *cobra.Command, args []string) (err error) {
			in.Text, in.Below = strings.Join(args, " "), below != ""
			onPrice := anyChanged(command, "asset", "above", "below", "at")
			switch {
			case (in.Text != "") == (in.Market != "" || onPrice):
				return usageError("give one of: the question in words, --market, or --asset with --above or --below and --at")
			case in.Text == "" && anyChanged(command, "outcomes", "domain"):
				return usageError("--outcomes and --domain go with a question in words")
			case in.Text != "" && in.Closes == "":
				return usageError("say when forecasts are due with --closes, such as 2h or 2027-05-01, which must be before the outcome can be known")
			case polymarket.IsURL(in.Text):
				return usageError("give a market's URL with --market")
			case in.Market != "":
				_, err = polymarket.ParseLink(in.Market)
			case onPrice && (in.Asset == "" || in.At == "" || above+below == ""):
				return usageError("a price question needs --asset, --at, and --above or --below")
			case onPrice:
				in.Threshold, err = protocol.ParseLevel(above + below)
				err = cmp.Or(new(pyth.Asset).UnmarshalText([]byte(in.Asset)), err)
			}
			for _, text := range sentinels {
				address, failure := protocol.ParseAddress(text)
				in.Sentinels, err = append(in.Sentinels, address), cmp.Or(err, failure)
			}
			if err != nil {
				return exitError{exitUsage, err}
			}
			return callAndShow(command.Context(), c, api.Publish, in, showPublished)
		},
	}
	flags := command.Flags()
	flags.Var(whenFlag{&in.Closes}, "closes", "when forecasts are due: a date in UTC, or a span from now (default: a day for a market, halfway to --at for a price)")
	wordingFlags(command, &in.Wording, "when it turns void if undecided (default: a week after the close, for one in words)")
	flags.StringSliceVar(&sentinels, "sentinels", nil, "the addresses that decide it, by majority (default: this node alone)")
	flags.StringVar(&in.Market, "market", "", "ask what this Polymarket market does")
	flags.StringVar(&in.Asset, "asset", "", "ask about the price of BTC, ETH, USDC or US10Y")
	flags.StringVar(&above, "above", "", "the price that it must be above")
	flags.StringVar(&below, "below", "", "the price that it must be below")
	flags.Var(whenFlag{&in.At}, "at", "the second whose price counts")
	spendingFlags(command, &in.Spending)
	command.MarkFlagsMutuallyExclusive("above", "below")
	command.MarkFlagsMutuallyExclusive("asset", "market")
	command.MarkFlagsMutuallyExclusive("asset", "sentinels")
	return command
}

func showPublished(p *page, q api.PublishResult) {
	p.line("%s (%s)", q.Text, q.Domain)
	p.line("")
	p.row("Outcomes", strings.Join(q.Outcomes, ", "))
	p.row("Closes", q.Closes)
	p.row("Void after", q.Deadline)
	switch {
	case len(q.Sentinels) == 0:
		p.row("Decided by", "Pyth's signed price")
	case q.Feed != "":
		p.row("Decided by", count(len(q.Sentinels), "sentinel")+", from "+q.Feed)
	default:
		p.row("Decided by", count(len(q.Sentinels), "sentinel")+", with `credence question resolve`")
	}
	if q.DryRun {
		p.row("Would publish", "for at most "+q.Gas.String()+" in gas")
		return
	}
	p.row("Published", q.ID)
	if !q.Announced {
		note("No peer has heard of it so far; a running node tells them.")
	}
}

func (c *cli) resolve() *cobra.Command {
	var in api.ResolveInput
	var updateFile string
	command := &cobra.Command{
		Use:   "resolve [QUESTION [OUTCOME]]",
		Short: "Vote on a closed question, or submit its price",
		Long: `Vote on a closed question as one of its sentinels, or submit its price as anyone with gas.

QUESTION is an ID, or quoted words from a question that awaits this sentinel; with none, those are
listed. OUTCOME is a name or a number from 1; with none, it is looked up. A vote is final.`,
		Args: cobra.MaximumNArgs(2),
		RunE: func(command *cobra.Command, args []string) (err error) {
			switch {
			case len(args) == 0 && anyChanged(command, "void", "update"):
				return usageError("name the question")
			case len(args) == 0:
				return callAndShow(command.Context(), c, api.Unresolved, api.None{}, showUnresolved)
			case len(args) == 2 && anyChanged(command, "void", "update"):
				return usageError("give an outcome, --void or --update, and only one of them")
			case len(args) == 2:
				if in.Outcome = strings.TrimSpace(args[1]); in.Outcome == "" {
					return usageError("the outcome is empty")
				}
			case updateFile != "":
				if in.Update, err = readUpdate(updateFile); err != nil {
					return usageError("--update takes a file with Pyth's JSON reply, or its update in hex: %w", err)
				}
			}
			in.Question = args[0]
			return callAndShow(command.Context(), c, api.Resolve, in, showResolved)
		},
	}
	command.Flags().BoolVar(&in.Void, "void", false, "vote that it has no outcome, so that nothing is scored and stakes return")
	command.Flags().StringVar(&updateFile, "update", "", "submit the signed price in this file, or - for standard input, and ask Pyth for none")
	spendingFlags(command, &in.Spending)
	command.MarkFlagsMutuallyExclusive("void", "update")
	return command
}

func readUpdate(path string) ([]hexutil.Bytes, error) {
	const maxUpdateFile = 256 << 10
	text, err := textfile.Read(path, maxUpdateFile)
	if err != nil {
		return nil, err
	}
	var reply pyth.Reply
	if json.Unmarshal(text, &reply) != nil {
		reply.Binary.Data = strings.Fields(string(text))
	}
	update, err := reply.Update()
	parts := make([]hexutil.Bytes, len(update))
	for i, part := range update {
		parts[i] = part
	}
	return parts, err
}

func showUnresolved(p *page, questions []api.Question) {
	if len(questions) == 0 {
		p.line("No closed question awaits this node.")
		return
	}
	p.row("ID", "VOID AFTER", "FEED", "OUTCOMES", "QUESTION")
	for _, q := range questions {
		p.row(fmt.Sprintf("%.16s", q.ID), q.Deadline, cmp.Or(q.Feed, "none"), strings.Join(q.Outcomes, ", "), q.Text)
	}
}

func showResolved(p *page, r api.ResolveResult) {
	p.line("%s", r.Question.Text)
	switch {
	case r.DryRun && r.Vote == "":
		p.line("Would submit a price that the contract takes, for at most %s in gas and fees.", r.Gas)
	case r.DryRun:
		p.line("Would vote %q, for at most %s in gas.", r.Vote, r.Gas)
	case r.Vote == "":
		p.line("Pyth's price decided it: %s.", r.Outcome)
	case r.Outcome == "":
		p.line("Voted %q. It awaits its other sentinels.", r.Vote)
	default:
		p.line("Voted %q. The result is %s.", r.Vote, r.Outcome)
	}
}
