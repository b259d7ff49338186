package node

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

// Newcomer is a home to make.
type Newcomer struct {
	Home    home.Home
	Network home.Network
	Role    protocol.Role
	Name    string
	// Listen, if given, takes the place of the usual addresses.
	Listen []string
	// Key, if given, takes the place of a new one.
	Key *protocol.Key
	// Passphrase is asked for only once all else has been checked.
	Passphrase func() (string, error)
}

// Init makes a home. On a devnet, its role works as it stands.
func Init(ctx context.Context, newcomer Newcomer) (err error) {
	config, err := newcomer.config()
	if err != nil {
		return err
	}
	h := newcomer.Home
	if err := h.Vacant(); err != nil {
		return err
	}
	if err := checkChain(ctx, newcomer.Network.Chain()); err != nil {
		return fmt.Errorf("%w; see that the chain is running, and check the network file", err)
	}
	if err := newcomer.agreesWithOldConfig(); err != nil {
		return err
	}
	passphrase, err := newcomer.Passphrase()
	if err != nil {
		return err
	}
	if passphrase == "" && newcomer.Network.Devnet == nil {
		return errors.New("a key outside a devnet needs a passphrase; give one that is not empty")
	}
	unlock, err := h.Claim()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, unlock()) }()
	if err := newcomer.Network.Save(h.NetworkPath()); err != nil {
		return err
	}
	if newcomer.Key != nil {
		if err := markGap(h.StorePath(), 0); err != nil {
			return err
		}
	}
	return h.Create(config, newcomer.Key, passphrase)
}

// agreesWithOldConfig refuses wishes that a config already in the home would override.
func (n Newcomer) agreesWithOldConfig() error {
	if _, err := os.Stat(n.Home.ConfigPath()); err != nil {
		return nil //nolint:nilerr // there is none to disagree with
	}
	old, err := n.Home.LoadConfig()
	if err == nil && (cmp.Or(n.Role, old.Role) != old.Role || cmp.Or(n.Name, old.Name) != old.Name) {
		return fmt.Errorf("%s is there already, with another role or name; change them in it, or leave out --role and --name", n.Home.ConfigPath())
	}
	return err
}

func checkChain(ctx context.Context, config chain.Config) error {
	client, err := chain.NewClient(config)
	if err != nil {
		return err
	}
	defer client.Close()
	if err := client.Check(ctx); !errors.Is(err, chain.ErrNotDeployed) { // deploying needs a key
		return err
	}
	return nil
}

func (n Newcomer) config() (home.Config, error) {
	config := home.DefaultConfig()
	config.Role, config.Name = n.Role, n.Name
	if n.Listen != nil {
		config.Listen = n.Listen
	} else if n.Network.Devnet == nil && n.Role != protocol.PlainBuyer {
		config.Listen = []string{"/ip4/0.0.0.0/tcp/4737", "/ip4/0.0.0.0/udp/4737/quic-v1"} // a seller must be dialled
	}
	if n.Network.Devnet != nil && n.Role == protocol.Sentinel {
		config.Publish = []home.Schedule{{Every: home.Duration{Duration: time.Minute}, OpenFor: home.Duration{Duration: 3 * time.Minute}, Step: 1}}
	}
	return config, config.Validate()
}
