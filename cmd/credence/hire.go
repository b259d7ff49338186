package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/credence/credence/agents/job"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

func (c *cli) hire() *cobra.Command {
	var in api.HireInput
	command := &cobra.Command{
		Use:   "hire QUESTION...",
		Short: "Have a broker get answers to some questions, under a promise and a bond",
		Long: `Get brokers' quotes, take the best, and wait for its answers. Exits 1 unless they are delivered.

Each QUESTION is an ID, or quoted words from an open question. It takes gas. Running it again
carries on with the same job, and pays nothing more; once that is delivered, questions in no job start another.`,
		Example: "  credence hire --domain simulated\n  credence hire \"match 2\" \"match 4\" --dry-run",
		RunE: func(command *cobra.Command, args []string) error {
			if in.Questions = args; (len(args) == 0) == (in.Domain == "") {
				return usageError("give some questions, or else --domain")
			}
			return c.inSession(command.Context(), node.Options{Mode: node.Buy}, func(s api.Session) error { return c.followHire(command.Context(), s, in) })
		},
	}
	command.Flags().StringVar((*string)(&in.Domain), "domain", "", fmt.Sprintf("take the open questions in this domain, up to the %d that close first", protocol.MaxJobQuestions))
	buyingFlags(command, &in.Buying, "the broker's name or address (default: the best quote)")
	return command
}

// followHire tells a person of each step as it comes, and a program of the last.
func (c *cli) followHire(ctx context.Context, s api.Session, in api.HireInput) error {
	result, err := api.Hire.In(ctx, s, in)
	if err == nil && !c.json {
		err = show(c, result, showQuotes)
	}
	if err == nil {
		err = result.Follow(ctx, s, func(now api.Job, before api.AwaitInput) error {
			if c.json {
				return nil
			}
			return show(c, now, func(p *page, j api.Job) { showProgress(p, j, before) })
		})
	}
	if err != nil || (in.DryRun && !c.json) {
		return err
	}
	if err = show(c, result, func(p *page, r api.HireResult) { p.line(""); showJob(p, *r.Job, false) }); err == nil && !in.DryRun && (result.Phase == job.Cancelled || result.Phase == job.Forfeited) {
		err = exitError{code: exitNo}
	}
	return err
}

func showQuotes(p *page, r api.HireResult) {
	if r.Repeat {
		p.line("Those questions are in job %s already, and nothing more is paid.", r.ID)
		return
	}
	p.row("BROKER", "FEE", "BOND", "DELIVERS BY", "PROMISE", "BASE RATE", "KEPT")
	for _, q := range r.Quotes {
		if q.Terms != nil {
			p.row(agent(q.Name, q.Broker), q.Fee, q.Bond, q.DeliverBy, fmt.Sprintf("%.3f", q.Brier), fmt.Sprintf("%.3f", r.Base), fmt.Sprintf("%d of %d", q.Record.Kept, q.Record.Jobs))
		}
	}
	for _, q := range r.Quotes {
		if q.Problem != "" {
			p.line("Not %s: %s.", agent(q.Name, q.Broker), q.Problem)
		}
	}
	best := r.Quotes[0]
	p.line("")
	p.line("A promise is the most that the mean Brier of %s will be.", count(r.Questions, "answer"))
	if best.Brier > r.Base {
		p.line("This one is worse than the base rate, as it allows for bad luck; a job with more questions gets a tighter one.")
	}
	if r.Lacks != "" {
		p.line("It could not hire, as %s.", r.Lacks)
		return
	}
	p.line("%s %s for %s, and up to %s of gas.", map[bool]string{true: "It would hire", false: "Hiring"}[r.DryRun], agent(best.Name, best.Broker), best.Fee, r.Gas)
}

func showProgress(p *page, j api.Job, told api.AwaitInput) {
	if passed := told.Phase == job.Opening && (j.Phase == job.Working || j.Phase == job.Delivered); passed || (j.Phase == job.Funded && told.Phase != job.Funded) {
		p.line("The fee is in escrow.")
	}
	if j.Phase == job.Working && told.Phase != job.Working {
		p.line("The bond is in, and the route is sealed.")
	}
	for _, call := range j.Calls[told.Calls:] {
		answer := j.Answers[call.Question]
		said := string(call.Result)
		if call.Result == job.Answered {
			said = chancesOf(answer)
		}
		p.line("  %s, on %s: %s", agent(j.Names[call.Provider], call.Provider), protocol.Line(answer.Text, 60), said)
	}
}
