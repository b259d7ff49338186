package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
)

func (c *cli) backup() *cobra.Command {
	return &cobra.Command{
		Use:   "backup [FILE|FOLDER]",
		Short: "Write the key, settings and store to one file, also while the node runs",
		Long: `Write the key, settings and store to one zip file, also while the node runs. It replaces no file;
in a folder it names one by the time. The key stays under its passphrase; the rest is not encrypted.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			target := append(args, ".")[0]
			if target == "-" || target == "" {
				return usageError("name a file or a folder to write to")
			}
			path, err := filepath.Abs(target)
			if err != nil {
				return err
			}
			if file, err := os.Stat(path); (err == nil && file.IsDir()) || os.IsPathSeparator(target[len(target)-1]) {
				path = filepath.Join(path, time.Now().UTC().Format("credence-20060102-150405.zip"))
			}
			written, err := c.writeBackup(command.Context(), path)
			if err != nil {
				return err
			}
			return show(c, written, func(p *page, b api.BackupResult) {
				p.line("Wrote %s, %d kB. Keep it off this machine, and private; `credence restore` reads it.", b.File, (b.Bytes+999)/1000)
			})
		},
	}
}

// writeBackup asks a running node without reading its settings, so that a slip in editing those stops no scheduled backup.
func (c *cli) writeBackup(ctx context.Context, path string) (api.BackupResult, error) {
	if h, err := c.home(); err == nil && api.Serving(ctx, h) {
		return api.Backup.Call(ctx, h, path)
	}
	return call(ctx, c, api.Backup, path)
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
				p.line("Next: see that the old node has stopped for good, then `credence doctor`, and `credence run` to see through what it had under way.")
				p.line("A backup has no model and no API key; put back any file that the config names.")
			})
		},
	}
}

func (c *cli) exportKey() *cobra.Command {
	return &cobra.Command{
		Use:   "export FILE",
		Short: "Write the key as a standard keystore file, under its passphrase",
		Args:  cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			h, err := c.home()
			if err != nil {
				return err
			}
			exported, err := h.ExportKey(args[0], c.passphrase, func() (string, error) {
				passphrase, err := c.newPassphrase()
				if errors.Is(err, errNoPassphrase) {
					err = nil
				}
				return passphrase, err
			})
			if err != nil {
				return fmt.Errorf("export the key: %w", err)
			}
			return show(c, exported, func(p *page, e home.Exported) {
				p.line("Wrote the key of %s to %s, %s.", e.Address, e.File, map[bool]string{true: "under that passphrase", false: "with no passphrase"}[e.Protected])
			})
		},
	}
}
