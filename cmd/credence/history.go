package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

func (c *cli) history() *cobra.Command {
	var limit uint16
	command := &cobra.Command{
		Use:   "history [AGENT]",
		Short: "List an agent's forecasts, scores and calibration, from the chain",
		Long: `List an agent's sealed forecasts, newest first, with its scores recomputed and its calibration.
All but the questions' words comes from the chain, so the agent need not be running.

AGENT is an address, or the name of one in the market or the trust map. With none, it is this node.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			return callAndShow(command.Context(), c, api.History, api.HistoryInput{Agent: strings.Join(args, ""), Limit: int(limit)}, showHistory)
		},
	}
	command.Flags().Uint16Var(&limit, "limit", 20, "list only the newest so many, or 0 for up to 2,000")
	return command
}

func showHistory(p *page, h api.HistoryResult) {
	if h.Seals == 0 {
		p.line("%s has sealed nothing.", agent(h.Name, h.Agent))
		return
	}
	p.line("%s has made %s.", agent(h.Name, h.Agent), count(h.Seals, "seal"))
	p.line("")
	p.row("SEALED", "QUESTION", "SAID", "RESULT", "BRIER", "STAKE", "FORFEITED")
	for _, past := range h.Forecasts {
		text, said, result, brier := cmp.Or(protocol.Line(past.Text, 60), past.Question.String()), "-", string(past.Stage), "-"
		if !past.Followed {
			text = "(not followed) " + text
		}
		if past.Probabilities != nil {
			said = percentages(past.Probabilities)
		} else if past.Brier != nil {
			said = "never opened"
		}
		if past.Outcome != protocol.NoOutcome {
			result = protocol.Question{Outcomes: past.Outcomes}.Label(past.Outcome)
		}
		if past.Brier != nil {
			brier = fmt.Sprintf("%.3f", *past.Brier)
		}
		p.row(past.Sealed, text, said, result, brier, past.Stake.Decimal(), past.Forfeited.Decimal())
	}
	p.line("")
	if h.Unfollowed > 0 {
		p.line("The figures leave out %s on questions of publishers that you do not follow.", count(h.Unfollowed, "seal"))
	}
	if h.Scored == 0 {
		p.line("Nothing is scored yet.")
		return
	}
	p.line("Brier %.3f over %d scored, where an even guess has %.3f. Unopened: %d. Forfeited: %s.", h.Brier, h.Scored, h.Even, h.Unopened, h.Forfeited)
	p.line("Each score is recomputed from the probabilities and the outcome on chain.")
	if len(h.Calibration) > 0 {
		p.line("")
		p.row("WHEN IT SAID", "TIMES", "ON AVERAGE", "IT HAPPENED")
	}
	for _, bin := range h.Calibration {
		p.row(fmt.Sprintf("%s to %s", bin.From, bin.To), bin.Count, bin.Said, bin.Happened)
	}
}
