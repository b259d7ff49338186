// Package home is a node's folder: its config, network file, key and lock.
package home

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"github.com/credence/credence/protocol"
)

// ErrInUse means that another process holds the home.
var ErrInUse = errors.New("is in use by another credence process")

// Home is the path of a node's folder.
type Home string

func (h Home) path(name string) string { return filepath.Join(string(h), name) }

// ConfigPath is the operator's settings.
func (h Home) ConfigPath() string { return h.path("config.toml") }

// NetworkPath says which network the node lives on.
func (h Home) NetworkPath() string { return h.path("network.toml") }

// StorePath is the folder of the node's store.
func (h Home) StorePath() string { return h.path("store") }

// SocketPath is where a running node takes commands.
func (h Home) SocketPath() string { return h.path("api.sock") }

// KeyPath is the keystore file.
func (h Home) KeyPath() string { return h.path("key.json") }

// Exists reports whether the home has a key.
func (h Home) Exists() bool {
	_, err := os.Stat(h.KeyPath())
	return err == nil || errors.Is(err, fs.ErrPermission)
}

// Lock takes the home for this process. The lock dies with the process.
func (h Home) Lock() (unlock func() error, err error) {
	lock := flock.New(h.path("lock"))
	taken, err := lock.TryLock()
	if err == nil && !taken {
		err = fmt.Errorf("%s %w", h, ErrInUse)
	}
	return lock.Unlock, err
}

// Vacant refuses a home that has a key.
func (h Home) Vacant() error {
	if h.Exists() {
		return fmt.Errorf("%s already holds a key; use it, or pick another --home", h)
	}
	return nil
}

// Claim makes the folder of a new home, and locks it.
func (h Home) Claim() (unlock func() error, err error) {
	if err := cmp.Or(h.Vacant(), os.MkdirAll(string(h), 0o700)); err != nil {
		return nil, err
	}
	if unlock, err = h.Lock(); err != nil {
		return nil, err
	}
	if err := h.Vacant(); err != nil { // another command may have finished meanwhile
		return nil, errors.Join(err, unlock())
	}
	return unlock, nil
}

// Create makes a home with a key, or if that is nil a new one. It never replaces a key or a config,
// and writes the key last, so an interrupted call can be made again.
func (h Home) Create(config Config, key *protocol.Key, passphrase string) error {
	if err := cmp.Or(h.Vacant(), os.MkdirAll(string(h), 0o700)); err != nil {
		return err
	}
	if _, err := os.Stat(h.ConfigPath()); err != nil {
		if err := writeTemplate(h.ConfigPath(), configTemplate, config); err != nil {
			return err
		}
	}
	encrypted, err := newKeyFile(key, passphrase)
	if err != nil {
		return err
	}
	return atomic.WriteFile(h.KeyPath(), bytes.NewReader(encrypted))
}

// Settings is all that a home says without its passphrase.
type Settings struct {
	Home    Home
	Address protocol.Address
	Config  Config
	Network Network
}

// Name is what buyers see. A plain buyer has none unless it is given one.
func (s Settings) Name() string {
	if s.Config.Name != "" || s.Config.Role == protocol.PlainBuyer {
		return s.Config.Name
	}
	return fmt.Sprintf("%s-%x", s.Config.Role, s.Address[:3])
}

// Load reads and checks a home's files.
func (h Home) Load() (s Settings, err error) {
	if !h.Exists() {
		return s, fmt.Errorf("%s is not a Credence home; make it with `credence init` or `credence join`, or pass --home", h)
	}
	s.Home = h
	if s.Config, err = h.LoadConfig(); errors.Is(err, fs.ErrNotExist) {
		return s, fmt.Errorf("%w; for a key with no home around it, use `credence init --keystore %s` with another --home", err, h.KeyPath())
	} else if err != nil {
		return s, err
	}
	if s.Network, err = LoadNetwork(h.NetworkPath()); err != nil {
		return s, err
	}
	s.Address, err = h.Address()
	return s, err
}

// Follows is the publishers whose questions count.
func (s Settings) Follows() []protocol.Address {
	return append(Addresses(slices.Concat(s.Network.Publishers, s.Config.Follow)), s.Address)
}

// PayTo is where earnings go.
func (s Settings) PayTo() protocol.Address {
	return cmp.Or(s.Config.PayTo, new(AddressOf(s.Address))).Get()
}
