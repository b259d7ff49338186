package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
)

// lockPatience is how long a command waits for another one to finish with the home.
const lockPatience = 30 * time.Second

var errRunning = errors.New("is in use by a running node")

func (c *cli) home() (home.Home, error) {
	if dir := cmp.Or(c.homeDir, os.Getenv("CREDENCE_HOME")); dir != "" {
		return home.Home(dir), nil
	}
	user, err := os.UserHomeDir()
	if err != nil {
		return "", usageError("%w; pass --home", err)
	}
	return home.Home(filepath.Join(user, ".credence")), nil
}

// soundHome is home, for one whose files must load.
func (c *cli) soundHome() (home.Home, error) {
	h, err := c.home()
	if err == nil {
		_, err = h.Load()
	}
	return h, err
}

// call runs an operation in the home's running node, or else in one started for it.
func call[In, Out any](ctx context.Context, c *cli, op api.Op[In, Out], in In) (Out, error) {
	return callWith(ctx, c, node.Options{}, op, in)
}

func callWith[In, Out any](ctx context.Context, c *cli, options node.Options, op api.Op[In, Out], in In) (out Out, err error) {
	options.Mode = max(options.Mode, modeFor(op.Spends))
	err = c.inSession(ctx, options, func(s api.Session) (err error) {
		out, err = op.In(ctx, s, in)
		return err
	})
	return out, err
}

func modeFor(spends bool) node.Mode {
	if spends {
		return node.Buy
	}
	return node.Look
}

func (c *cli) inSession(ctx context.Context, options node.Options, use func(api.Session) error) error {
	err := c.withNode(ctx, options, nil, func(n *node.Node) error { return use(api.Session{Started: n.Backend}) })
	if errors.Is(err, errRunning) {
		h, _ := c.home() // withNode has found it
		return use(api.Session{Home: h})
	}
	return err
}

// simple is a command that takes no arguments, and prints an operation's result.
func simple[Out any](c *cli, op api.Op[api.None, Out], short string, human func(*page, Out)) *cobra.Command {
	return &cobra.Command{Use: op.Name, Short: short, Args: cobra.NoArgs, RunE: func(command *cobra.Command, _ []string) error {
		return callAndShow(command.Context(), c, op, api.None{}, human)
	}}
}

func callAndShow[In, Out any](ctx context.Context, c *cli, op api.Op[In, Out], in In, human func(*page, Out)) error {
	out, err := call(ctx, c, op, in)
	if err != nil {
		return err
	}
	return show(c, out, human)
}

// withNode starts the home's node for as long as use takes. adjust may change
// or refuse its settings. If a node runs there already, the error is
// errRunning.
func (c *cli) withNode(ctx context.Context, options node.Options, adjust func(*home.Settings) error, use func(*node.Node) error) (err error) {
	h, err := c.home()
	if err != nil {
		return err
	}
	if options.Settings, err = h.Load(); err == nil && adjust != nil {
		err = adjust(&options.Settings)
	}
	if err != nil {
		return err
	}
	// The prompt comes before the lock, so that it keeps no other command waiting.
	if options.Mode > node.Look {
		if err := notRunning(ctx, h); err != nil {
			return err
		}
		if options.Key, err = h.Unlock(c.passphrase); err != nil {
			return err
		}
	}
	unlock, err := acquire(ctx, h)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, unlock()) }()
	return useNode(ctx, options, use)
}

func useNode(ctx context.Context, options node.Options, use func(*node.Node) error) error {
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	n, err := node.Start(ctx, options)
	if err != nil {
		return err
	}
	return errors.Join(use(n), n.Close())
}

// acquire takes the home's lock, waiting out other commands but not a running node.
func acquire(ctx context.Context, h home.Home) (unlock func() error, err error) {
	ticker := time.NewTicker(50 * time.Millisecond)
	defer ticker.Stop()
	for deadline := time.After(lockPatience); ; {
		if unlock, err = h.Lock(); !errors.Is(err, home.ErrInUse) {
			return unlock, err
		}
		if err := notRunning(ctx, h); err != nil {
			return nil, err
		}
		select {
		case <-ticker.C:
		case <-deadline:
			return nil, fmt.Errorf("%w; let it finish, or start `credence run` to serve many commands at once", err)
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func notRunning(ctx context.Context, h home.Home) error {
	if api.Serving(ctx, h) {
		return fmt.Errorf("%s %w; stop that one, or pick another --home", h, errRunning)
	}
	return nil
}
