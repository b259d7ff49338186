package main

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/credence/credence/agents/verify"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/protocol/textfile"
)

// maxRecordFile leaves room for a record that has been indented.
const maxRecordFile = 8 * protocol.MaxRecordSize

const networkUsage = "use this network file, and no home"

func (c *cli) export() *cobra.Command {
	var networkFile string
	command := &cobra.Command{
		Use:   "export CID",
		Short: "Print a record that this home holds or a peer publishes",
		Args:  cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			id, err := protocol.ParseID(args[0])
			if err != nil {
				return usageError("%w; copy it whole from `ask` or `ledger`", err)
			}
			record, err := callOn(command.Context(), c, networkFile, api.Export, id)
			if err != nil {
				return err
			}
			// Anywhere but a terminal gets the very bytes that hash to the CID.
			if term.IsTerminal(int(os.Stdout.Fd())) {
				record = []byte(protocol.Plain(string(record)) + "\n")
			}
			_, err = os.Stdout.Write(record)
			return err
		},
	}
	command.Flags().StringVar(&networkFile, "network", "", networkUsage)
	return command
}

func (c *cli) verify() *cobra.Command {
	var networkFile string
	command := &cobra.Command{
		Use:   "verify CID|FILE",
		Short: "Check a record against its signatures and the chain",
		Long: `Check a record against its signatures and the chain. It needs no key.
FILE may be - for standard input.

Exits 0 if the record is true, 1 if it is false, and 3 if that cannot be told.`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			in, err := recordOrFile(args[0])
			if err != nil {
				return err
			}
			report, err := callOn(command.Context(), c, networkFile, api.Verify, in)
			if err != nil {
				return exitError{exitCannotTell, err}
			}
			if err := show(c, report, showReport); err != nil || report.Result == verify.Pass {
				return err
			}
			if report.Result == verify.Fail {
				return exitError{code: exitNo}
			}
			return exitError{code: exitCannotTell}
		},
	}
	command.Flags().StringVar(&networkFile, "network", "", networkUsage)
	return command
}

func recordOrFile(arg string) (in api.VerifyInput, err error) {
	// A CID wins over a file of that name, which could hold some other record.
	if in.ID, err = protocol.ParseID(arg); err == nil {
		return in, nil
	}
	if in.Text, err = textfile.Read(arg, maxRecordFile); errors.As(err, new(*fs.PathError)) {
		return in, usageError("%.80q is neither a record's CID nor a file that can be read; copy the CID whole, or check the path", arg)
	}
	return in, err
}

func showReport(p *page, report verify.Report) {
	for _, check := range report.Checks {
		p.row(strings.ToUpper(string(check.Result)), check.Name, check.Detail)
	}
	p.line("")
	switch report.Result {
	case verify.Pass:
		p.line("The %s is genuine.", report.Kind)
	case verify.Fail:
		p.line("The record does not verify.")
	default:
		p.line("Cannot tell whether the record is genuine.")
	}
}

// callOn is call, or with a network file a call that needs no home.
func callOn[In, Out any](ctx context.Context, c *cli, networkFile string, op api.Op[In, Out], in In) (out Out, err error) {
	if networkFile == "" {
		return call(ctx, c, op, in)
	}
	network, err := loadNetwork(networkFile)
	if err != nil {
		return out, err
	}
	scratch, err := os.MkdirTemp("", "credence-")
	if err != nil {
		return out, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	settings := home.Settings{Home: home.Home(scratch), Config: home.DefaultConfig(), Network: network}
	err = useNode(ctx, node.Options{Settings: settings}, func(n *node.Node) (err error) {
		out, err = op.Do(ctx, n.Backend, in)
		return err
	})
	return out, err
}

func (c *cli) publish() *cobra.Command {
	return &cobra.Command{
		Use:   "publish CID",
		Short: "Let anyone fetch a verdict's reasoning, a report, or a trace; this cannot be undone",
		Args:  cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			id, err := protocol.ParseID(args[0])
			if err != nil {
				return exitError{exitUsage, err}
			}
			return callAndShow(command.Context(), c, api.Disclose, id, func(p *page, d api.Disclosed) {
				p.line("The %s %s is public.", d.Kind, d.Record)
				if d.Alone != "" {
					p.line("Its seller does not serve it, as %s; run this again later.", d.Alone)
				}
				if !d.Running && (d.Alone != "" || d.Kind == protocol.KindTrace) {
					p.line("This node serves it only while it runs; start it with `credence run`.")
				}
			})
		},
	}
}
