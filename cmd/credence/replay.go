package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/credence/credence/agents/replay"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

type replayResult struct {
	Questions int              `json:"questions"`
	Sources   int              `json:"sources"`
	Worth     protocol.Money   `json:"worth"`
	Buyers    []replay.Summary `json:"buyers"`
}

func (c *cli) replay() *cobra.Command {
	worth := new(home.DefaultConfig().Worth.Money)
	var budget *protocol.Money
	var out, chart, domain string
	var jobs uint8
	pricing := trust.UsualPricing
	command := &cobra.Command{
		Use:   "replay PANEL",
		Short: "Backtest the buying policy on recorded answers",
		Long: `Backtest the buying policy on a panel of recorded answers, beside buying nothing,
buying everything, and the best source in hindsight. It needs no home or network.`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if budget != nil && *budget == 0 {
				return usageError("--budget must be above 0; leave it out for no budget")
			}
			if err := checkOutputs(args[0], out, chart); err != nil {
				return err
			}
			panel, err := source.LoadPanel(args[0])
			if err != nil {
				return err
			}
			covered := protocol.Domain(strings.ToLower(domain))
			events := slices.DeleteFunc(slices.Clone(panel.Events), func(e source.Recorded) bool { return domain != "" && !covered.Covers(e.Domain) })
			if len(events) == 0 {
				return fmt.Errorf("the panel has no question in %.80q", domain)
			}
			if anyChanged(command, "jobs", "confidence") {
				return c.replayJobs(command.Context(), events, int(jobs), *worth, pricing)
			}
			progress, finish := progressBar(len(events))
			steps, err := replay.Run(command.Context(), events, replay.Options{Worth: *worth, PerDay: *cmp.Or(budget, new(protocol.Money)), Progress: progress})
			if finish(); err != nil {
				return err
			}
			arms := replay.Arms(events, steps, *worth)
			err = cmp.Or(
				save(out, func(w io.Writer) error { return replay.WriteSteps(w, events, steps) }),
				save(chart, func(w io.Writer) error { return replay.WriteChart(w, events, arms) }))
			if err != nil {
				return err
			}
			return show(c, replayResult{len(events), len(panel.Desks()), *worth, replay.Summarise(events, arms, *worth)}, showReplay)
		},
	}
	flags := command.Flags()
	flags.Var(usdcFlag{&worth}, "worth", "what one unit of Brier is worth")
	flags.Var(usdcFlag{&budget}, "budget", "pace spending to this much a day, by the panel's times (default: no budget)")
	flags.StringVar(&out, "out", "", "write what was bought and forecast for each question to this CSV file")
	flags.StringVar(&chart, "chart", "", "draw spend and Brier over time in this SVG file")
	flags.StringVar(&domain, "domain", "", "play only this domain's questions")
	flags.Uint8Var(&jobs, "jobs", 0, "play a broker instead, in jobs of so many questions")
	flags.Float64Var(&pricing.Confidence, "confidence", pricing.Confidence, "the share of its promises that the broker means to keep")
	for _, other := range []string{"budget", "out", "chart"} {
		command.MarkFlagsMutuallyExclusive("jobs", other)
	}
	return command
}

func (c *cli) replayJobs(ctx context.Context, events []source.Recorded, size int, worth protocol.Money, pricing trust.Pricing) error {
	if size < 1 || size > min(protocol.MaxJobQuestions, len(events)) || !(pricing.Confidence >= 0.5 && pricing.Confidence <= 0.999) {
		return usageError("--jobs takes 1 to %d, and no more than the panel's %d questions; --confidence goes with it, from 0.5 to 0.999", protocol.MaxJobQuestions, len(events))
	}
	result, err := replay.Broker(ctx, events, size, worth, pricing)
	if err != nil {
		return err
	}
	return show(c, result, func(p *page, b replay.Brokered) {
		p.row("Jobs", fmt.Sprintf("%d of %s each, and %d declined", b.Jobs, count(size, "question"), b.Declined))
		p.row("Kept", fmt.Sprintf("%d (%.1f%%)", b.Kept, 100*float64(b.Kept)/float64(max(b.Jobs, 1))))
		p.row("Mean Brier", fmt.Sprintf("%.4f promised, %.4f delivered, %.4f by the base rate", b.Promised, b.Delivered, b.Base))
		p.row("Fees", fmt.Sprintf("%s, and at most %s a question", b.Fees, b.Dearest))
		p.row("Costs", fmt.Sprintf("%s for answers, %s for trials, %s in shortfalls", b.Answers, b.Trials, b.Shortfalls))
		p.row("Profit", fmt.Sprintf("%s, with no gas counted", b.Profit()))
	})
}

// checkOutputs refuses to write over the panel, or one output over the other.
func checkOutputs(panel, out, chart string) error {
	same := func(a, b string) bool {
		first, _ := os.Stat(a) // a missing file is the same as no other
		second, _ := os.Stat(b)
		return a != "" && (a == b || os.SameFile(first, second))
	}
	if out == "-" || chart == "-" {
		return usageError("--out and --chart take a file's name, as the results go to standard output")
	}
	if same(out, panel) || same(chart, panel) || same(out, chart) {
		return usageError("the panel, --out and --chart must be different files")
	}
	return nil
}

// save writes a file, if there is a path.
func save(path string, write func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return err
	}
	return os.WriteFile(path, content.Bytes(), 0o644)
}

// progressBar draws on stderr, if that is a terminal.
func progressBar(total int) (progress func(done int), finish func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return nil, func() {}
	}
	const width = 40
	shown := -1
	return func(done int) {
		if percent := 100 * done / total; percent != shown {
			shown = percent
			full := width * done / total
			fmt.Fprintf(os.Stderr, "\r%s%s %3d%% of %d questions", strings.Repeat("█", full), strings.Repeat("░", width-full), percent, total)
		}
	}, func() { fmt.Fprint(os.Stderr, "\r\x1b[K") }
}

func showReplay(p *page, r replayResult) {
	p.line("%s, %s; one unit of Brier is worth %s.", count(r.Questions, "question"), count(r.Sources, "source"), r.Worth)
	p.line("")
	p.row("BUYER", "BRIER", "USDC A QUESTION", "USDC IN ALL", "NET A QUESTION", "SHARE")
	for _, b := range r.Buyers {
		share := "-"
		if b.Share != nil {
			share = fmt.Sprintf("%.0f%%", 100**b.Share)
		}
		p.row(b.Buyer, fmt.Sprintf("%.4f ±%.4f", b.Brier, b.BrierError), fmt.Sprintf("%.5f ±%.5f", b.Spend.Float(), b.SpendError.Float()),
			fmt.Sprintf("%.2f", b.Total.Float()), fmt.Sprintf("%+.5f ±%.5f", b.Net.Float(), b.NetError.Float()), share)
	}
	p.line("")
	p.line("Net is the worth of the Brier saved over buying nothing, less the spend; share is net over hindsight's, if it has any.")
	p.line("Hindsight buys the one source in each domain, or none, that turned out best. ± is a 95%% interval.")
}
