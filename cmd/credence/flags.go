package main

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

// usdcFlag is an amount that may be left out.
type usdcFlag struct{ amount **protocol.Money }

func (f usdcFlag) Type() string { return "USDC" }

func (f usdcFlag) String() string {
	if *f.amount == nil {
		return ""
	}
	return (*f.amount).Decimal()
}

func (f usdcFlag) Set(text string) error {
	amount, err := protocol.ParseUSDC(text)
	*f.amount = &amount
	return err
}

// chanceFlag is a probability, or the price of a share, strictly between 0 and 1.
type chanceFlag struct{ chance *protocol.BasisPoints }

func (f chanceFlag) Type() string   { return "FRACTION" }
func (f chanceFlag) String() string { return "" }

func (f chanceFlag) Set(text string) error {
	digits, percent := strings.CutSuffix(strings.TrimSpace(text), "%")
	value, err := strconv.ParseFloat(digits, 64)
	if percent {
		value /= 100
	}
	points, between := protocol.ChanceOf(value)
	if err != nil || !between {
		return errors.New("it must lie between 0 and 1; write it like 0.62, or 62%")
	}
	*f.chance = points
	return nil
}

// whenFlag is a date or a span. It is checked here, and read by the chain's clock.
type whenFlag struct{ when *home.When }

func (f whenFlag) Type() string   { return "TIME" }
func (f whenFlag) String() string { return string(*f.when) }

func (f whenFlag) Set(text string) error {
	*f.when = home.When(strings.TrimSpace(text))
	_, err := f.when.At(0)
	return err
}

// spendingFlags are those of a command that spends only gas.
func spendingFlags(command *cobra.Command, spending *api.Spending) {
	command.Flags().Var(usdcFlag{&spending.MaxPrice}, "max-price", "pay at most this much for the gas, in USDC")
	command.Flags().BoolVar(&spending.DryRun, "dry-run", false, "say what would be done, and send nothing")
}

// buyingFlags are those of a command that buys a piece of work.
func buyingFlags(command *cobra.Command, buying *api.Buying, from string) {
	command.Flags().StringVar(&buying.From, "from", "", from)
	command.Flags().Var(usdcFlag{&buying.MaxPrice}, "max-price", "pay at most this; the config's caps hold as well")
	command.Flags().BoolVar(&buying.DryRun, "dry-run", false, "say what would be bought, and sign nothing")
}

func completeWith(command *cobra.Command, flag string, words ...string) {
	cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)))
}

// wordingFlags are those of a question in words.
func wordingFlags(command *cobra.Command, wording *api.Wording, deadline string) {
	flags := command.Flags()
	flags.StringSliceVar(&wording.Outcomes, "outcomes", nil, "a new question's outcomes, with commas between (default yes,no)")
	flags.StringVar((*string)(&wording.Domain), "domain", "", "a new question's domain, which says who can answer (default general)")
	flags.Var(whenFlag{&wording.Deadline}, "deadline", deadline)
}

func anyChanged(command *cobra.Command, flags ...string) bool {
	return slices.ContainsFunc(flags, command.Flags().Changed)
}

// group is a command that only holds others.
func group(use, short string, commands ...*cobra.Command) *cobra.Command {
	command := &cobra.Command{Use: use, Short: short, Args: cobra.NoArgs, RunE: func(command *cobra.Command, _ []string) error { return command.Help() }}
	command.AddCommand(commands...)
	return command
}
