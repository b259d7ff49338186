package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

func (c *cli) questions() *cobra.Command {
	return simple(c, api.Questions, "List the open questions", func(p *page, questions []api.Question) {
		if len(questions) == 0 {
			p.line("No followed publisher has a question open.")
			return
		}
		p.row("ID", "CLOSES IN", "DOMAIN", "QUESTION")
		for _, q := range questions {
			p.row(fmt.Sprintf("%.16s", q.ID), time.Duration(q.SecondsLeft)*time.Second, q.Domain, q.Text)
		}
	})
}

func (c *cli) market() *cobra.Command {
	return simple(c, api.Market, "List who sells what", func(p *page, sellers []api.Seller) {
		p.row("NAME", "ROLE", "AGENT", "SELLS", "ON")
		for _, s := range sellers {
			var prices []string
			for _, service := range slices.Sorted(maps.Keys(s.Prices)) {
				prices = append(prices, fmt.Sprintf("%s at %s", service, s.Prices[service]))
			}
			if prices == nil {
				p.row(s.Name, s.Role, s.Agent, "-", "-")
			} else {
				p.row(s.Name, s.Role, s.Agent, strings.Join(prices, ", "), domainSummary(s.Domains))
			}
		}
	})
}

// domainSummary counts the domains under each heading, where there are several.
func domainSummary(domains []protocol.Domain) string {
	if len(domains) == 0 {
		return "anything"
	}
	under := map[string][]protocol.Domain{}
	for _, domain := range domains {
		heading, _, _ := strings.Cut(string(domain), "/")
		under[heading] = append(under[heading], domain)
	}
	var parts []string
	for _, heading := range slices.Sorted(maps.Keys(under)) {
		if group := under[heading]; len(group) == 1 {
			parts = append(parts, string(group[0]))
		} else {
			parts = append(parts, fmt.Sprintf("%s (%d)", heading, len(group)))
		}
	}
	return strings.Join(parts, ", ")
}

func (c *cli) ask() *cobra.Command {
	var in api.AskInput
	var maxPrice usdcFlag
	command := &cobra.Command{
		Use:   "ask QUESTION",
		Short: "Buy a pundit's opinion, or an informant's evidence",
		Long: `Buy a pundit's opinion, or with --from an informant's evidence.

QUESTION is an open question's ID, the start of its ID, or words from its text.
Asking the same seller the same question again costs nothing.`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			in.Question, in.MaxPrice = strings.Join(args, " "), maxPrice.amount
			return callAndShow(command.Context(), c, api.Ask, in, showAnswer)
		},
	}
	flags := command.Flags()
	flags.StringVar(&in.From, "from", "", "the seller's name or address (default: the pundit of best value)")
	flags.Var(&maxPrice, "max-price", "pay at most this; the config's caps hold as well")
	flags.BoolVar(&in.DryRun, "dry-run", false, "say what would be bought, and sign nothing")
	return command
}

func showAnswer(p *page, a api.AskResult) {
	p.line("%s (%s)", a.Question.Text, a.Question.Domain)
	p.chances(a.Question.Outcomes, a.Probabilities)
	p.line("")
	deal := fmt.Sprintf("%s from %s for %s", a.Service, agent(a.Name, a.Seller), a.Price)
	switch {
	case a.Repeat:
		p.row("Ordered before", deal+", so nothing more is paid")
	case a.DryRun:
		p.row("Would buy", deal)
	default:
		p.row("Bought", deal)
	}
	if a.Reason != "" {
		p.row("Reason", a.Reason)
	}
	if !a.DryRun {
		p.row("Record", a.Record)
		p.line("")
		p.line("Check it with `credence verify %s`.", a.Record)
	}
}
