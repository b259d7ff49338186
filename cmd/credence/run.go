package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

func (c *cli) run() *cobra.Command {
	var once, dryRun bool
	var maxPrice *protocol.Money
	command := &cobra.Command{
		Use:   "run",
		Short: "Run the home's role until stopped",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) (err error) {
			ctx := command.Context()
			adjust := func(s *home.Settings) error {
				if once && s.Config.Role != protocol.Pundit {
					return usageError("only a pundit forecasts, and this is a %s; set role in %s, or leave out --once", roleName(s.Config.Role), s.Home.ConfigPath())
				}
				if limit := &s.Config.Caps.PerPayment; maxPrice != nil {
					limit.Money = min(limit.Money, *maxPrice)
				}
				return nil
			}
			switch {
			case dryRun && !once:
				return usageError("--dry-run needs --once")
			case once:
				mode := node.Act
				if dryRun {
					mode = node.Look
				}
				err = c.withNode(ctx, node.Options{Mode: mode}, adjust, func(n *node.Node) error { return c.forecast(ctx, n, dryRun) })
			default:
				err = c.withNode(ctx, node.Options{Mode: node.Serve, Log: c.logger()}, adjust, func(n *node.Node) error { return c.serve(ctx, n) })
			}
			return err
		},
	}
	flags := command.Flags()
	flags.BoolVar(&once, "once", false, "as a pundit, make and seal one forecast, then exit")
	flags.BoolVar(&dryRun, "dry-run", false, "with --once, say what would be bought, and sign nothing")
	flags.Var(usdcFlag{&maxPrice}, "max-price", "pay at most this for one answer; the config's caps hold as well")
	return command
}

func (c *cli) logger() *slog.Logger {
	if c.json {
		return slog.New(slog.NewJSONHandler(os.Stderr, nil))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, nil))
}

func (c *cli) serve(ctx context.Context, n *node.Node) error {
	_ = n.Swarm.CatchUp(ctx) // the status says so if there are no peers
	status, err := api.Status.Do(ctx, n.Backend, api.None{})
	if err == nil {
		err = show(c, status, showStatus)
	}
	if err != nil && ctx.Err() == nil {
		return err
	}
	log := c.logger()
	log.Info("running", "address", n.Address, "role", roleName(n.Config.Role))
	<-ctx.Done()
	log.Info("stopping")
	return nil
}

func (c *cli) forecast(ctx context.Context, n *node.Node, dryRun bool) error {
	made, err := api.Forecast.Do(ctx, n.Backend, api.ForecastInput{DryRun: dryRun})
	if err != nil {
		return err
	}
	if !dryRun {
		note("Run this node again soon after the close, in %s, to open the seal: an unopened one scores the worst.", time.Duration(made.Question.SecondsLeft)*time.Second)
	}
	return show(c, made, func(p *page, made api.ForecastResult) {
		p.line("%s (%s)", made.Question.Text, made.Question.Domain)
		p.chances(made.Question.Outcomes, made.Probabilities)
		p.line("")
		verb := "Bought"
		if dryRun {
			verb = "Would buy"
		}
		for _, answer := range made.Bought {
			p.row(verb, fmt.Sprintf("%s from %s for %s", answer.Service, agent(answer.Name, answer.Seller), answer.Price))
		}
		if len(made.Bought) == 0 {
			p.row(verb, "nothing")
		}
		if !dryRun {
			p.row("Method", made.Method)
			p.row("Reason", made.Reason)
			p.row("Sealed", made.Record)
		}
	})
}
