package main

import (
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"

	"github.com/credence/credence/node/devnet"
	"github.com/credence/credence/protocol"
)

func (c *cli) devnet() *cobra.Command {
	var options devnet.Options
	var rounds uint16
	command := &cobra.Command{
		Use:   "devnet",
		Short: "Run a chain and a whole swarm on this machine",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) (err error) {
			if command.Flags().Changed("seed") && options.Seed == 0 {
				return usageError("seeds start at 1")
			}
			temporary := options.Dir == ""
			if temporary {
				if options.Dir, err = os.MkdirTemp("", "credence-"); err != nil {
					return err
				}
				defer func() { _ = os.RemoveAll(options.Dir) }()
			}
			// When nobody reads on, stop in good order instead of dying of the signal.
			signal.Ignore(syscall.SIGPIPE)
			options.OnReady = func(ready devnet.Ready) error {
				return show(c, ready, func(p *page, ready devnet.Ready) { showReady(p, ready, temporary) })
			}
			options.OnEvent = func(event devnet.Event) error { return show(c, event, showEvent) }
			options.Rounds = int(rounds)
			return devnet.Run(command.Context(), options)
		},
	}
	flags := command.Flags()
	flags.StringVar(&options.Dir, "dir", "", "keep the devnet in this folder, or carry on with the one there (default: a temporary one)")
	flags.StringVar(&options.Panel, "panel", "", "play the questions and sources recorded in this CSV file")
	flags.Uint64Var(&options.Seed, "seed", 0, "the seed of the simulated season (default 1)")
	flags.Uint16Var(&rounds, "rounds", 0, "end once this many more rounds are scored")
	command.MarkFlagsMutuallyExclusive("panel", "seed")
	return command
}

func showReady(p *page, ready devnet.Ready, temporary bool) {
	roles := map[protocol.Role]int{}
	for _, a := range ready.Agents {
		roles[a.Role]++
	}
	p.line("Devnet ready: %s, %s, %s, and a broker with a client, on chain %d at %s",
		count(roles[protocol.Informant], "informant"), count(roles[protocol.Pundit], "pundit"), count(roles[protocol.Sentinel], "sentinel"), ready.ChainID, ready.RPC)
	if ready.Simulated {
		p.line("The season is simulated: its teams, sources and results are made up. The money is play money.")
	} else {
		p.line("The season is a replay of your panel, sped up. The money is play money.")
	}
	if temporary {
		p.line("It is deleted when it stops; pass --dir to keep one.")
	}
	try := func(args ...string) { p.line("  %s", shellquote.Join(append([]string{program()}, args...)...)) }
	p.line("")
	p.line("Watch it, and buy, in a browser:")
	p.line("  %s", ready.Dashboard)
	p.line("Try these in a second terminal:")
	p.line("  export CREDENCE_HOME=%s", shellquote.Join(ready.Home))
	try("questions")
	try("market")
	try("ask", ready.Question.String())
	try("wallet", "faucet", "--gas")
	try("hire", ready.Question.String())
	try("ledger")
	try("trust", "--home", ready.Agents[len(ready.Agents)-1].Home)
	p.line("Any x402 client can buy from a pundit's web port, which lists what it sells:")
	p.line("  curl %s", ready.Gateway)
	p.line("To join with a node of your own:")
	mine := filepath.Join(filepath.Dir(ready.Network), "mine")
	try("init", "--home", mine, "--role", "pundit", "--network", ready.Network)
	try("run", "--home", mine)
}

// program is how to start this program from another terminal. Under `go run`
// that is a passing file, which lasts as long as the devnet does.
func program() string {
	if _, err := exec.LookPath(os.Args[0]); err == nil && !strings.ContainsRune(os.Args[0], filepath.Separator) {
		return os.Args[0]
	}
	if path, err := os.Executable(); err == nil {
		return path
	}
	return os.Args[0]
}

func showEvent(p *page, event devnet.Event) {
	if event.Kind == devnet.Opened {
		p.line("")
		p.line("Round %d: %s", event.Round, event.Text)
		return
	}
	p.line("  %s", event.Text)
	if len(event.Scores) > 0 {
		p.line("  %s's forecast, to verify: %s", event.Scores[0].Name, event.Scores[0].Record)
	}
}
