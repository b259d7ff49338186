package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/spf13/cobra"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/protocol/textfile"
)

func (c *cli) source() *cobra.Command {
	var questionFile, address string
	var timeout time.Duration
	test := &cobra.Command{
		Use:   "test [-- COMMAND...]",
		Short: "Put one question to a source or a model, with no chain",
		Long: `Put one question to the source or model in the home's config, and show its answer. With a
command after --, or with --url, it tries that model from this folder and needs no home.

Exit codes: 0 it answered, 1 it failed, 3 it abstained.`,
		Example: "  credence source test -- python3 model.py\n  credence source test --question mine.json",
		RunE: func(command *cobra.Command, args []string) error {
			settings, err := c.trialSettings(args, address)
			if err != nil {
				return err
			}
			if timeout > 0 {
				settings.Config.Source.Timeout.Duration, settings.Config.LLM.Timeout.Duration = timeout, timeout
			}
			var question *source.Brief
			if questionFile != "" {
				if question, err = readBrief(questionFile); err != nil {
					return usageError("%s: %w", questionFile, err)
				}
			}
			trial, err := node.TrySource(command.Context(), settings, question)
			if err == nil {
				err = show(c, trial, showTrial)
			}
			if err == nil && trial.Abstained != "" {
				err = exitError{code: exitCannotTell}
			}
			return err
		},
	}
	test.Flags().StringVar(&questionFile, "question", "", `a JSON file with "text" and "outcomes", or an exported question (default: a sample)`)
	test.Flags().StringVar(&address, "url", "", "try the model at this URL")
	test.Flags().DurationVar(&timeout, "timeout", 0, "give a model this long (default: the config's, or 10s)")
	return group("source", "Try a source or a model", test)
}

func (c *cli) trialSettings(argv []string, address string) (home.Settings, error) {
	settings := home.Settings{Config: home.DefaultConfig()}
	switch own := &settings.Config.Source; {
	case len(argv) > 0 && address != "":
		return settings, usageError("give a command or --url, and only one of them")
	case len(argv) > 0:
		own.Command = argv
	case address != "":
		own.URL = new(home.Endpoint)
		if err := own.URL.UnmarshalText([]byte(address)); err != nil {
			return settings, exitError{exitUsage, err}
		}
	default:
		h, err := c.home()
		if err != nil || h.Exists() {
			settings, failure := h.Load()
			return settings, cmp.Or(err, failure)
		}
		if settings.Config, err = h.LoadConfig(); errors.Is(err, fs.ErrNotExist) {
			err = usageError("there is no %s; pass --home, or name a model, as in `credence source test -- python3 model.py`", h.ConfigPath())
		}
		settings.Home = h
		return settings, err
	}
	return settings, nil
}

// readBrief takes a question as a model is given it, or as a record. It fills in what is left out.
func readBrief(path string) (*source.Brief, error) {
	text, err := textfile.Read(path, maxRecordFile)
	if err != nil {
		return nil, err
	}
	var file struct {
		source.Brief
		Body *protocol.Question `json:"body"`
	}
	if err := json.Unmarshal(text, &file); err != nil {
		return nil, fmt.Errorf(`it is not JSON like {"text": "Will it rain?", "outcomes": ["yes", "no"]}: %w`, err)
	}
	q := cmp.Or(file.Body, &file.Question)
	q.Domain, q.Closes = cmp.Or(q.Domain, api.UsualDomain), cmp.Or(q.Closes, q.Price.Time, protocol.Time(time.Now().Add(24*time.Hour).Unix()))
	q.Deadline = cmp.Or(q.Deadline, q.Closes.Add(source.DecideWithin))
	file.Question = *q
	if file.Pooled != nil && len(file.Pooled) != len(q.Outcomes) {
		return nil, errors.New("pooled needs one number for each outcome")
	}
	unruled := *q
	unruled.AdHoc = true // so that it needs no sentinels
	return &file.Brief, unruled.Validate()
}

func showTrial(p *page, t node.Trial) {
	p.line("%s (%s)", t.Question.Text, t.Question.Domain)
	p.chances(t.Question.Outcomes, t.Probabilities)
	p.line("")
	p.row("Source", t.Source)
	p.row("Took", time.Duration(t.Milliseconds)*time.Millisecond)
	for _, said := range [][2]string{{"Abstained", t.Abstained}, {"Reason", t.Reason}, {"Remark", t.Remark}} {
		if said[1] != "" {
			p.row(said[0], said[1])
		}
	}
	for _, step := range t.Thesis {
		p.row("Thesis", step.Claim)
	}
	showFetched(p, t.Fetched)
}

func showFetched(p *page, fetched []protocol.Fetched) {
	const most = 3
	for _, f := range fetched[:min(len(fetched), most)] {
		p.row("From", fmt.Sprintf("%s at %s, hashing to %.16s", protocol.Line(f.From, 80), f.Time, f.Hash))
	}
	if len(fetched) > most {
		p.row("", fmt.Sprintf("and %d more", len(fetched)-most))
	}
}
