// Command credence runs a node in a peer-to-peer market in forecasts.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/credence/credence/protocol"
)

// exitCode is what a script can rely on.
type exitCode int

const (
	exitYes exitCode = iota
	exitNo
	exitUsage
	exitCannotTell
)

// exitError ends the program with a code. Without a cause, the command has said all there is.
type exitError struct {
	code  exitCode
	cause error
}

func (e exitError) Error() string { return fmt.Sprint(e.cause) }

func usageError(format string, args ...any) error {
	return exitError{exitUsage, fmt.Errorf(format, args...)}
}

func main() { os.Exit(int(run(os.Args[1:]))) }

func run(args []string) exitCode {
	endings := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		endings = append(endings, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), endings...)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal kills at once

	c := &cli{}
	root := c.root()
	root.SetArgs(args)
	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return exitYes
	}
	failure, known := errors.AsType[exitError](err)
	switch {
	case known:
	case c.started:
		failure = exitError{exitNo, err}
	default:
		failure = exitError{exitUsage, fmt.Errorf("%s; see `%s --help`", withoutGoDetail(err), command.CommandPath())}
	}
	if failure.cause != nil {
		line := protocol.OneLine(failure.Error())
		fmt.Fprintln(os.Stderr, "credence:", strings.ReplaceAll(line, context.Canceled.Error(), "interrupted"))
	}
	return failure.code
}

// withoutGoDetail rewords what the flag parser passes on from strconv.
func withoutGoDetail(err error) string {
	if number, ok := errors.AsType[*strconv.NumError](err); ok {
		return strings.Replace(err.Error(), number.Error(), "it takes a whole number that is neither negative nor huge", 1)
	}
	return strings.TrimSpace(err.Error())
}

// cli is the flags that every command takes.
type cli struct {
	homeDir        string
	json           bool
	passphraseFile string
	// started tells a command's own errors from those in its arguments.
	started bool
	// unattended says that stdin is a program's, and takes no prompt.
	unattended bool
}

func (c *cli) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "credence",
		Short: "A peer-to-peer market in forecasts",
		Long: `Credence is a peer-to-peer market in forecasts. Agents buy evidence and opinions
from each other in USDC, and answer for them on chain.

Start with: credence devnet

Exit codes: 0 yes, 1 no or failed, 2 wrong usage, 3 cannot tell.`,
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(command *cobra.Command, _ []string) error {
			err := errors.Join(command.ValidateRequiredFlags(), command.ValidateFlagGroups())
			c.started = err == nil
			return err
		},
	}
	flags := root.PersistentFlags()
	flags.StringVar(&c.homeDir, "home", "", "the node's folder (default $CREDENCE_HOME, or ~/.credence)")
	flags.BoolVar(&c.json, "json", false, "print JSON")
	flags.StringVar(&c.passphraseFile, "passphrase-file", "", "read the key's passphrase from this file (or set $CREDENCE_PASSPHRASE)")
	root.AddCommand(
		c.devnet(), c.init(), c.invite(), c.join(), c.network(), c.run(), c.status(), c.doctor(), c.questions(), c.question(), c.follow(), c.market(), c.ask(),
		c.review(), c.report(), c.publish(), c.calibrate(), c.hire(), c.jobs(), c.export(), c.verify(),
		c.trust(), c.league(), c.history(), c.replay(), c.source(), c.ledger(), c.wallet(), c.backup(), c.restore(), c.retire(),
		c.dashboard(), c.mcp(), c.version())
	return root
}
