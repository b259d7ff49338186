package node

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// importedPast is how far back an imported key's payment channels are looked for.
const importedPast = 7 * 24 * time.Hour

// gap says that the store lacks some of what its key has done.
type gap struct {
	// Since is when that began, or zero for a key that came with no store.
	Since protocol.Time `json:"since"`
	// Handled says that the channels have been told.
	Handled bool `json:"handled"`
}

var gapKey = store.Key("gap")

func gaps(db *store.DB) store.Table[gap] { return store.NewTable[gap](db, "node") }

func markGap(dir string, since protocol.Time) (err error) {
	db, err := store.Open(dir, slog.New(slog.DiscardHandler))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	old, found, err := gaps(db).Get(gapKey)
	if found && !old.Handled {
		since = old.Since
	}
	if err != nil {
		return err
	}
	return db.Write(gaps(db).Put(gapKey, gap{Since: since}))
}

// Restore makes a home of a backup. It replaces nothing.
func Restore(h home.Home, path string) (manifest home.Manifest, err error) {
	if manifest, err = home.ReadManifest(path); err != nil {
		return manifest, err
	}
	unlock, err := h.Claim()
	if err != nil {
		return manifest, err
	}
	defer func() { err = errors.Join(err, unlock()) }()
	for _, path := range []string{h.StorePath(), h.ConfigPath(), h.NetworkPath()} {
		if _, err := os.Stat(path); err == nil {
			return manifest, fmt.Errorf("%s is there already, and may be newer than the backup; move it away, or pick another --home", path)
		}
	}
	unpacked := h.StorePath() + ".restoring"
	defer func() { err = errors.Join(err, os.RemoveAll(unpacked)) }()
	if err := os.RemoveAll(unpacked); err != nil {
		return manifest, err
	}
	finish, err := h.Unpack(path, unpacked)
	if err == nil {
		err = markGap(unpacked, manifest.Time)
	}
	if err == nil {
		err = os.Rename(unpacked, h.StorePath())
	}
	if err != nil {
		return manifest, err
	}
	return manifest, finish()
}

// handleGap closes the channels of a restored store, whose totals are stale, and starts the search for those that it lacks.
func (n *Node) handleGap(lost gap) error {
	if lost.Since == 0 {
		lost.Since = n.Follower.Now().Add(-importedPast)
	}
	if err := n.Purses.Forgot(n.Address, lost.Since); err != nil {
		return err
	}
	lost.Handled = true
	return n.DB.Write(gaps(n.DB).Put(gapKey, lost))
}

// recoverJobs is none unless the store has a gap.
func (n *Node) recoverJobs(ctx context.Context) ([]chain.Duty, error) {
	lost, found, err := gaps(n.DB).Get(gapKey)
	if !found {
		return nil, err
	}
	head := n.Follower.Tick().Head
	from, err := n.Client.BlockBefore(ctx, lost.Since, head)
	if err != nil { // a server that has forgotten old blocks must not keep the node from starting
		n.options.Log.Warn("looks for lost jobs only in recent blocks", "error", err)
		from = head.Number - min(head.Number, n.Network.History)
	}
	return n.Jobs.Recover(lost.Since, head.Number-from), nil
}

// recoverSeals has a restored node know its seals before it shows or spends anything, as it must keep the gas to open them.
func (n *Node) recoverSeals(ctx context.Context) error {
	if n.Buyer.Forgetful && n.Offline == nil {
		return n.Book.Recover(ctx, n.Follower.Tick().Head)
	}
	return nil
}
