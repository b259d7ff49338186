package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

func (c *cli) report() *cobra.Command {
	var in api.ReportInput
	var mode string
	command := &cobra.Command{
		Use:   "report TOPIC",
		Short: "Buy a research report, whose every reason cites its evidence",
		Long:  "Buy a research report from a pundit with a language model. With no usable evidence there is\nno report and no charge. Asking again within an hour costs nothing.",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			in.Topic, in.Mode = strings.Join(strings.Fields(strings.Join(args, " ")), " "), protocol.Mode(strings.ToLower(mode))
			if err := (protocol.Brief{Topic: in.Topic, Mode: in.Mode}).Validate(); err != nil {
				return exitError{exitUsage, err}
			}
			return callAndShow(command.Context(), c, api.Report, in, showResearch)
		},
	}
	command.Flags().StringVar(&mode, "mode", string(protocol.RiskMode), "risk, alpha or dao")
	completeWith(command, "mode", "risk", "alpha", "dao")
	buyingFlags(command, &in.Buying, "the pundit's name or address (default: the cheapest)")
	return command
}

func showResearch(p *page, r api.ReportResult) {
	if r.DryRun {
		showDeal(p, "report", r.Deal)
		return
	}
	p.line("%s (%s)", r.Topic, r.Mode)
	p.line("%s: risk %d and alpha %d of 100, by %s.", r.Stance, r.Risk, r.Alpha, r.Model)
	p.line("")
	for _, reason := range r.Reasons {
		p.line("- %s %v", reason.Claim, reason.Cites)
	}
	p.line("")
	p.row("", "SOURCE", "STATUS", "TOOK", "GAVE")
	for i, call := range r.Calls {
		gave := protocol.Line(call.Output, 80)
		if call.Kind == protocol.FromInformant && call.Status == protocol.CallOK {
			var question protocol.Signed[protocol.Question]
			var evidence protocol.Signed[protocol.Evidence]
			_, _ = json.Unmarshal([]byte(call.Input), &question), json.Unmarshal([]byte(call.Output), &evidence) // both were checked when it was bought
			gave = fmt.Sprintf("%v on %q, signed by %.10s", evidence.Body().Probabilities, protocol.Line(question.Body().Text, 60), evidence.Author().Hex())
		}
		p.row(fmt.Sprintf("[%d]", i+1), call.Source, call.Status, fmt.Sprint(call.Milliseconds, " ms"), gave)
	}
	p.line("")
	showDeal(p, "report", r.Deal)
}
