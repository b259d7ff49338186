package devnet

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/protocol/textfile"
)

// folder is a devnet's folder, and what it remembers between runs.
type folder struct {
	dir string

	ChainID protocol.ChainID `json:"chain_id"`
	// Panel is the hash of the panel played; without one, Seed is the simulation's.
	Panel protocol.ID `json:"panel,omitzero"`
	Seed  uint64      `json:"seed,omitempty"`
	// Ports is those that the network file names, so that copies of it stay good.
	Ports map[string]int `json:"ports"`
	// Rounds counts those begun, the last of which closes at LastClose.
	Rounds    int           `json:"rounds"`
	LastClose protocol.Time `json:"last_close"`
}

func (f folder) path(name string) string { return filepath.Join(f.dir, name) }
func (f folder) statePath() string       { return f.path("devnet.json") }
func (f folder) panelPath() string       { return f.path("panel.csv") }
func (f folder) networkPath() string     { return f.path("network.toml") }

func (f folder) source() home.Season {
	if f.Seed == 0 {
		return home.Season{Panel: f.panelPath()}
	}
	return home.Season{Seed: f.Seed}
}

func (f folder) save() error {
	data, err := json.MarshalIndent(f, "", "  ")
	if err != nil {
		return err
	}
	return atomic.WriteFile(f.statePath(), bytes.NewReader(data))
}

// openFolder takes up the devnet in dir, or starts one. A devnet keeps to one
// season, as its open questions could not be decided from another.
func openFolder(dir string, options Options) (f folder, season source.Season, err error) {
	f = folder{dir: dir, Ports: map[string]int{}}
	var panel []byte
	if options.Panel != "" {
		if panel, err = textfile.Read(options.Panel, source.MaxPanelSize); err != nil {
			return f, nil, fmt.Errorf("read the panel: %w", err)
		}
		if season, err = source.ParsePanel(panel); err != nil {
			return f, nil, fmt.Errorf("panel %s: %w", options.Panel, err)
		}
	}
	switch state, err := os.ReadFile(f.statePath()); {
	case errors.Is(err, fs.ErrNotExist):
		if err := f.create(panel, cmp.Or(options.Seed, 1)); err != nil {
			return f, nil, err
		}
	case err != nil || json.Unmarshal(state, &f) != nil:
		return f, nil, fmt.Errorf("cannot read %s; restore it, or pick another --dir", f.statePath())
	case (panel != nil && protocol.IDOf(panel) != f.Panel) || (options.Seed != 0 && options.Seed != f.Seed):
		return f, nil, fmt.Errorf("the devnet in %s plays another season; leave out --panel and --seed to carry on, or pick another --dir", dir)
	}
	if season == nil {
		season, err = f.source().Load()
	}
	return f, season, err
}

func (f *folder) create(panel []byte, seed uint64) error {
	if _, err := os.Stat(f.networkPath()); err == nil {
		return fmt.Errorf("%s holds a network.toml that is not a devnet's own; pick another --dir", f.dir)
	}
	var random [4]byte
	_, _ = rand.Read(random[:]) // never fails, by its contract
	f.ChainID = home.FirstDevnetID + protocol.ChainID(binary.BigEndian.Uint32(random[:]))
	if panel == nil {
		f.Seed = seed
		return f.save()
	}
	if other, err := os.ReadFile(f.panelPath()); err == nil && !bytes.Equal(other, panel) {
		return fmt.Errorf("%s is in the way of the devnet's copy of the panel; move it, or pick another --dir", f.panelPath())
	}
	f.Panel = protocol.IDOf(panel)
	if err := atomic.WriteFile(f.panelPath(), bytes.NewReader(panel)); err != nil {
		return err
	}
	return f.save()
}

// port is the one that name had last time if it is still free, and else 0 for any.
func (f folder) port(ctx context.Context, name string) int {
	probe, err := new(net.ListenConfig).Listen(ctx, "tcp", fmt.Sprintf("127.0.0.1:%d", f.Ports[name]))
	if err != nil || probe.Close() != nil {
		return 0
	}
	return f.Ports[name]
}
