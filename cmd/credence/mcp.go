package main

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/cobra"

	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/node/mcp"
	"github.com/credence/credence/protocol"
)

func (c *cli) mcp() *cobra.Command {
	var printConfig bool
	door := mcp.Door{Version: buildVersion()}
	command := &cobra.Command{
		Use:   "mcp",
		Short: "Serve an assistant this home's tools, over stdio",
		Long: `Serve MCP on stdin and stdout: questions, market, league, ask, review, report, hire, verify, trust and status.

The assistant spends within the home's caps and --max-price, and can raise neither. To spend, it needs
a running node, or else the passphrase in --passphrase-file or $CREDENCE_PASSPHRASE.`,
		Example: "  credence mcp --max-price 0.02 --print-config",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			h, err := c.soundHome()
			if err != nil {
				return err
			}
			if printConfig {
				return c.printClientConfig(h, door.MaxPrice)
			}
			c.unattended = true
			door.Open = func(ctx context.Context, spends bool, use func(api.Session) error) error {
				return c.inSession(ctx, node.Options{Mode: modeFor(spends)}, use)
			}
			server, err := door.Server()
			if err == nil {
				err = server.Run(command.Context(), &sdk.StdioTransport{})
			}
			if errors.Is(err, context.Canceled) {
				return nil
			}
			return err
		},
	}
	command.Flags().Var(usdcFlag{&door.MaxPrice}, "max-price", "the most that any one call pays; the config's caps hold as well")
	command.Flags().BoolVar(&printConfig, "print-config", false, "print the block to paste into a client's config, and exit")
	return command
}

// printClientConfig has whole paths, as a client starts its servers anywhere, and no secret.
func (c *cli) printClientConfig(h home.Home, maxPrice *protocol.Money) error {
	type server struct {
		Command string   `json:"command"`
		Args    []string `json:"args"`
	}
	program, err := os.Executable()
	args := []string{"mcp"}
	for _, flag := range [][2]string{{"--home", string(h)}, {"--passphrase-file", c.passphraseFile}} {
		if path, failure := filepath.Abs(flag[1]); flag[1] != "" {
			args, err = append(args, flag[0], path), errors.Join(err, failure)
		}
	}
	if err != nil {
		return err
	}
	if maxPrice != nil {
		args = append(args, "--max-price", maxPrice.Decimal())
	}
	if _, locked := h.Unlock(func() (string, error) { return "", errNoPassphrase }); locked != nil && c.passphraseFile == "" {
		note("The key has a passphrase, so the assistant can buy only while `credence run` is running. To let it buy at other times, add --passphrase-file.")
	}
	out := json.NewEncoder(os.Stdout)
	out.SetIndent("", "  ")
	return out.Encode(map[string]map[string]server{"mcpServers": {"credence": {program, args}}})
}
