package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/credence/credence/agents/league"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

func (c *cli) league() *cobra.Command {
	var domain string
	command := &cobra.Command{
		Use:   "league",
		Short: "Rank agents by their scores on chain",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			return callAndShow(command.Context(), c, api.League, api.LeagueInput{Domain: protocol.Domain(domain)}, showLeague)
		},
	}
	command.Flags().StringVar(&domain, "domain", "", "count only this domain's questions")
	return command
}

func showLeague(p *page, table []api.Standing) {
	if len(table) == 0 {
		p.line("No forecast on a followed publisher's questions is scored yet.")
		return
	}
	var forecasters, sentinels, brokers []api.Standing
	for _, s := range table {
		switch {
		case s.Verdicts != nil:
			sentinels = append(sentinels, s)
		case s.Promises != nil:
			brokers = append(brokers, s)
		default:
			forecasters = append(forecasters, s)
		}
	}
	if len(forecasters) > 0 {
		showForecasters(p, forecasters)
	}
	if len(sentinels) > 0 {
		showSentinels(p, sentinels)
	}
	if len(brokers) > 0 {
		showBrokers(p, brokers)
	}
}

func showBrokers(p *page, brokers []api.Standing) {
	p.line("")
	p.row("BROKER", "JOBS", "KEPT", "SILENT", "QUESTIONS", "PROMISED", "SCORED", "PAID OUT")
	for _, s := range brokers {
		b := s.Promises
		p.row(agent(s.Name, s.Agent), b.Jobs, b.Kept, b.Silent, b.Questions, fmt.Sprintf("%.3f", b.Promised), fmt.Sprintf("%.3f", b.Scored), b.PaidOut)
	}
}

func showForecasters(p *page, table []api.Standing) {
	p.row("", "AGENT", "EDGE", "SHARED", "BRIER", "SCORED", "UNOPENED", "SKIPPED")
	for i, s := range table {
		edge := fmt.Sprintf("%+.3f ±%.3f", s.Edge, s.Error)
		if s.Shared == 0 {
			edge = "-"
		}
		skipped := fmt.Sprintf("%d (%.0f%%)", s.Skipped, 100*float64(s.Skipped)/float64(s.Skipped+s.Scored))
		p.row(i+1, agent(s.Name, s.Agent), edge, s.Shared, fmt.Sprintf("%.3f", s.Brier), s.Scored, s.Unopened, skipped)
	}
	p.line("")
	p.line("Edge is how much less Brier an agent scores than the field, on the questions that it shares with others.")
	p.line("Skipped counts the decided questions that it has no score on, from its first one on.")
}

func showSentinels(p *page, sentinels []api.Standing) {
	group := func(g league.Group) string {
		if g.Forecasts == 0 {
			return "none"
		}
		return fmt.Sprintf("%d, Brier %.3f", g.Forecasts, g.Brier)
	}
	p.line("")
	p.row("SENTINEL", "PASSED", "STOPPED", "EDGE")
	for _, s := range sentinels {
		edge := "-"
		if s.Verdicts.Edge != nil {
			edge = fmt.Sprintf("%+.3f ±%.3f", *s.Verdicts.Edge, s.Verdicts.Error)
		}
		p.row(agent(s.Name, s.Agent), group(s.Verdicts.Passed), group(s.Verdicts.Stopped), edge)
	}
	p.line("")
	p.line("A sentinel's edge is how much better the forecasts that it passed did than those it stopped, each against the others on its question.")
}
