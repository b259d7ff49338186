package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/credence/credence/agents/job"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

func (c *cli) jobs() *cobra.Command {
	var limit uint32
	var finish bool
	command := &cobra.Command{
		Use:   "jobs [JOB]",
		Short: "List this node's jobs, or show one with its answers, calls and route",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			op, in := api.Jobs, api.JobsInput{Job: strings.Join(args, ""), Limit: int(limit)}
			if finish {
				op = api.FinishJobs
			}
			return callAndShow(command.Context(), c, op, in, func(p *page, r api.JobsResult) {
				if noteStale(r.Staleness); in.Job != "" {
					showJob(p, r.Jobs[0], true)
				} else {
					showJobs(p, r.Jobs)
				}
			})
		},
	}
	command.Flags().Uint32Var(&limit, "limit", 50, "list only the newest so many, or 0 for all")
	command.Flags().BoolVar(&finish, "finish", false, "first take the steps that are due, as a running node does unasked")
	return command
}

func showJobs(p *page, jobs []api.Job) {
	if len(jobs) == 0 {
		p.line("No jobs yet. `credence hire` starts one.")
		return
	}
	p.row("JOB", "WITH", "PHASE", "ANSWERS", "CALLS", "PROMISE", "SCORE", "FEE", "SHORTFALL", "HELD")
	for _, j := range jobs {
		answered, score := 0, "-"
		for _, answer := range j.Answers {
			answered += min(len(answer.Probabilities), 1)
		}
		if j.Score != nil {
			score = fmt.Sprintf("%.3f", *j.Score)
		}
		p.row(j.ID, agent(j.Name, j.Peer), j.Phase, fmt.Sprintf("%d of %d", answered, len(j.Answers)), len(j.Calls), fmt.Sprintf("%.3f", j.Promise.Brier), score,
			j.Fee.Decimal(), j.Shortfall.Decimal(), j.Held.Decimal())
	}
	p.line("")
	p.line("Amounts are in USDC. Held is this node's money that a contract still has. `credence jobs JOB` shows one.")
}

func chancesOf(answer api.JobAnswer) string {
	var said []string
	for i, chance := range answer.Probabilities {
		said = append(said, fmt.Sprint(answer.Outcomes[i], " ", chance))
	}
	return cmp.Or(strings.Join(said, ", "), "no answer")
}

var phaseTexts = map[job.Phase]string{
	job.Opening:   "the fee is not in escrow yet",
	job.Funded:    "it awaits the broker's bond",
	job.Working:   "the broker is buying answers",
	job.Delivered: "it is scored once every outcome is known",
	job.Kept:      "the answers were as good as was promised",
	job.Short:     "the answers were worse than was promised",
	job.Void:      "every question was void, so the bond returns",
	job.Forfeited: "the broker was silent, so the client gets the whole bond",
	job.Cancelled: "it was never bonded, and no fee is paid",
}

func showJob(p *page, j api.Job, calls bool) {
	p.row("QUESTION", "ANSWER", "PROVIDER")
	for _, answer := range j.Answers {
		provider := ""
		if answer.Signed {
			provider = agent(j.Names[answer.Provider], answer.Provider)
		} else if answer.Probabilities != nil {
			provider = "only the broker's word"
		}
		p.row(protocol.Line(answer.Text, 60), chancesOf(answer), provider)
	}
	if p.line(""); calls && len(j.Calls) > 0 {
		p.row("CALL TO", "QUESTION", "RESULT", "TOOK")
		for _, call := range j.Calls {
			p.row(agent(j.Names[call.Provider], call.Provider), call.Question+1, call.Result, fmt.Sprint(call.Milliseconds, " ms"))
		}
		p.line("")
	}
	p.row("Job", j.ID)
	p.row(map[api.Side]string{api.Bought: "Broker", api.Sold: "Client"}[j.Side], agent(j.Name, j.Peer))
	p.row("Phase", fmt.Sprintf("%s: %s", j.Phase, phaseTexts[j.Phase]))
	p.row("Promise", fmt.Sprintf("a mean Brier of at most %.3f, by %s, for %s, with a bond of %s", j.Promise.Brier, j.Promise.DeliverBy, j.Promise.Fee, j.Promise.Bond))
	if j.Score != nil {
		p.row("Score", fmt.Sprintf("%.3f", *j.Score))
	}
	for _, leg := range j.Route {
		var providers []string
		for _, provider := range leg.Providers {
			providers = append(providers, agent(j.Names[provider], provider))
		}
		p.row("Route", fmt.Sprintf("%s: %s", leg.Domain, strings.Join(providers, ", then ")))
	}
	money := fmt.Sprintf("a fee of %s paid, %s still in the contracts, and a shortfall of %s", j.Fee, j.Held, j.Shortfall)
	if j.Side == api.Sold {
		money += fmt.Sprintf("; the answers cost %s", j.Spent)
	}
	p.row("Money", money)
	if j.Public {
		p.row("Answers", "on chain for all to see, as the client did not sign")
	}
	if j.Problem != "" {
		p.row("Problem", j.Problem)
	}
	if !j.Over {
		p.line("A running node finishes it unasked. Otherwise, `credence jobs --finish` takes the steps that are due.")
	}
}
