package main

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

func (c *cli) backup() *cobra.Command {
	return &cobra.Command{
		Use:   "backup [FILE|FOLDER]",
		Short: "Write the key, settings and store to one file, also while the node runs",
		Long: `Write the key, settings and store to one zip file, also while the node runs. It replaces only
an earlier backup of the same node. The key stays under its passphrase; the rest is not encrypted.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			path, err := filepath.Abs(append(args, ".")[0])
			if err != nil {
				return err
			}
			if file, err := os.Stat(path); err == nil && file.IsDir() {
				path = filepath.Join(path, time.Now().UTC().Format("credence-20060102-150405.zip"))
			}
			return callAndShow(command.Context(), c, api.Backup, path, func(p *page, b api.BackupResult) {
				p.line("Wrote %s, %d kB. Keep it off this machine, and private; `credence restore` reads it.", b.File, (b.Bytes+999)/1000)
			})
		},
	}
}

func (c *cli) restore() *cobra.Command {
	return &cobra.Command{
		Use:   "restore FILE",
		Short: "Make a home of a backup, however old",
		Long: `Make a home of a backup, however old. The node finds its later seals and channels on the
chain, and asks each seller before it buys again. Never run two copies of one node.`,
		Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			h, err := c.home()
			if err != nil {
				return err
			}
			manifest, err := node.Restore(h, args[0])
			if err != nil {
				return err
			}
			return show(c, manifest, func(p *page, m home.Manifest) {
				p.line("Restored %s as of %s, in %s.", m.Address, m.Time, h)
				p.line("Next: see that the old node has stopped for good, then `credence run`. It opens the seals made since, and brings home what is in its channels.")
			})
		},
	}
}

func (c *cli) exportKey() *cobra.Command {
	type exported struct {
		Address protocol.Address `json:"address"`
		File    string           `json:"file"`
	}
	return &cobra.Command{
		Use:   "export FILE",
		Short: "Write the key as a standard keystore file, under its passphrase",
		Args:  cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			h, err := c.home()
			if err != nil {
				return err
			}
			address, err := h.ExportKey(args[0], c.passphrase)
			if err != nil {
				return fmt.Errorf("export the key: %w", err)
			}
			return show(c, exported{address, args[0]}, func(p *page, e exported) {
				p.line("Wrote the key of %s to %s. Any Ethereum wallet imports it, as does `credence init --keystore`.", e.Address, e.File)
			})
		},
	}
}
