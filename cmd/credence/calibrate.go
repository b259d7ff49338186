package main

import (
	"bytes"
	"fmt"
	"time"

	"github.com/natefinch/atomic"
	"github.com/spf13/cobra"

	"github.com/credence/credence/agents/calibrate"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

func (c *cli) calibrate() *cobra.Command {
	const maxQuestions = 5000
	var recipe calibrate.Recipe
	var pairs uint16
	var out string
	command := &cobra.Command{
		Use:   "calibrate",
		Short: "Grade a sentinel on a seeded corpus of sound and broken traces",
		Long: `Grade a sentinel on the held-out part of a seeded corpus. Exits 1 if it cannot tell good from bad.

In a sentinel's home it uses that one's settings and model. It needs no home, chain or key.`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if recipe.Seed == 0 || recipe.Questions < 1 || recipe.Questions > maxQuestions {
				return usageError("--seed starts at 1, and --questions takes 1 to %d", maxQuestions)
			}
			settings := home.Settings{Config: home.DefaultConfig()}
			if h, err := c.home(); err == nil && h.Exists() {
				own, err := h.Load()
				if err != nil {
					return err
				}
				if own.Config.Role == protocol.Sentinel {
					settings = own
				}
			}
			recipe.MaxSize = settings.Config.Verdicts.MaxSize.Money
			result, err := node.Calibrate(command.Context(), settings, recipe, int(pairs))
			if err == nil && out != "" {
				err = atomic.WriteFile(out, bytes.NewReader(result.Corpus))
			}
			if err == nil {
				err = show(c, result, showCalibration)
			}
			if err == nil && result.Unfit != "" {
				err = exitError{code: exitNo}
			}
			return err
		},
	}
	flags := command.Flags()
	flags.Uint64Var(&recipe.Seed, "seed", 1, "which simulated season to play")
	flags.IntVar(&recipe.Questions, "questions", 300, "how many of its questions")
	flags.Uint16Var(&pairs, "pairs", 5, "how many pairs of traces to try a model on")
	flags.StringVar(&out, "out", "", "write the corpus to this file, as the JSON lines that its seal is the hash of")
	return command
}

func showCalibration(p *page, c node.Calibration) {
	p.line("Corpus: %d cases on %d simulated questions, seed %d, sealed as %s.", c.Rows, c.Questions, c.Seed, c.Seal)
	showGrade(p, "HELD OUT, BY RULES ALONE", c.Rules)
	p.line("Sound traces are %.0f points above the provably broken, and %.0f above all the broken.", c.Rules.Sound.Score-c.Rules.Provable.Score, c.Rules.Sound.Score-c.Rules.Broken.Score)
	p.line("A review takes %s, and the slowest %s.", c.Rules.Median.Round(10*time.Microsecond), c.Rules.Slowest.Round(10*time.Microsecond))
	if c.Model != nil {
		showGrade(p, "WITH "+c.ModelName, *c.Model)
		p.line("A review takes %s.", c.Model.Median.Round(time.Millisecond))
	}
	if p.line(""); c.Unfit != "" {
		p.line("Unfit: %s.", c.Unfit)
	} else {
		p.line("It can tell good from bad.")
	}
}

func showGrade(p *page, title string, g calibrate.Grade) {
	row := func(name any, t calibrate.Tally) {
		p.row(name, t.Cases, fmt.Sprintf("%d (%.1f%%)", t.Stopped, 100*float64(t.Stopped)/float64(max(t.Cases, 1))), fmt.Sprintf("%.0f", t.Score))
	}
	p.line("")
	p.row(title, "CASES", "STOPPED", "SCORE")
	row("sound", g.Sound)
	for _, kind := range g.Kinds {
		row(string(kind.Mutation)+map[bool]string{false: " (not provable)"}[kind.Provable], kind.Tally)
	}
	p.line("")
}
