package home

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/multiformats/go-multiaddr"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/protocol"
)

// Config is config.toml. docs/configuration.md describes each key.
type Config struct {
	Role    protocol.Role `toml:"role"`
	Name    string        `toml:"name"`
	Listen  []string      `toml:"listen"`
	PayTo   *Address      `toml:"pay_to"`
	Follow  []Address     `toml:"follow"`
	Price   *Amount       `toml:"price"`
	Worth   Amount        `toml:"worth"`
	Caps    Caps          `toml:"caps"`
	Source  Source        `toml:"source"`
	Publish []Schedule    `toml:"publish"`

	Facilitator *URL        `toml:"facilitator"`
	Web         Web         `toml:"web"`
	BuyFrom     []WebSource `toml:"buy_from"`
}

// Caps bounds spending, and what is at stake in channels.
type Caps struct {
	PerPayment Amount `toml:"per_payment"`
	PerDay     Amount `toml:"per_day"`
	Locked     Amount `toml:"locked"`
	Unclaimed  Amount `toml:"unclaimed"`
}

// Source is the season that an informant or a sentinel plays: a panel, or else
// the simulation with a seed.
type Source struct {
	Panel string `toml:"panel"`
	Seed  uint64 `toml:"seed"`
	Name  string `toml:"name"`
}

// Schedule is when a sentinel publishes.
type Schedule struct {
	Every     Duration  `toml:"every"`
	OpenFor   Duration  `toml:"open_for"`
	From      time.Time `toml:"from"`
	Skip      uint32    `toml:"skip"`
	Step      uint32    `toml:"step"`
	Sentinels []Address `toml:"sentinels"`
}

// OpinionPrice is what a pundit charges unless its config says otherwise.
const OpinionPrice = 8 * protocol.USDC / 1000

// DefaultConfig is a plain buyer's, and holds for every key that a file leaves out.
func DefaultConfig() Config {
	return Config{
		Listen: []string{"/ip4/127.0.0.1/tcp/0"},
		Worth:  Amount{protocol.USDC / 2},
		Caps:   Caps{PerPayment: Amount{protocol.USDC / 10}, PerDay: Amount{5 * protocol.USDC}, Locked: Amount{protocol.USDC}, Unclaimed: Amount{5 * protocol.USDC}},
	}
}

// LoadConfig reads and checks config.toml.
func (h Home) LoadConfig() (Config, error) {
	config := DefaultConfig()
	if err := readTOML(h.ConfigPath(), &config); err != nil {
		return config, err
	}
	config.Role = protocol.Role(strings.ToLower(strings.TrimSpace(string(config.Role))))
	for _, path := range []*string{&config.Source.Panel, &config.Web.TLSCert, &config.Web.TLSKey} {
		if *path != "" && !filepath.IsAbs(*path) {
			*path = h.path(*path)
		}
	}
	if err := config.Validate(); err != nil {
		return config, fmt.Errorf("%s: %w", h.ConfigPath(), err)
	}
	return config, nil
}

// Validate checks what the types do not.
func (c Config) Validate() error {
	if err := c.Role.Validate(); err != nil {
		return err
	}
	if err := protocol.CheckName(c.Name); err != nil && c.Name != "" {
		return err
	}
	for _, addr := range c.Listen {
		if _, err := multiaddr.NewMultiaddr(addr); err != nil {
			return fmt.Errorf("listen: %q is not a multiaddr; write it like \"/ip4/127.0.0.1/tcp/4001\"", addr)
		}
	}
	switch {
	case c.Price != nil && c.Price.Money == 0:
		return errors.New("price must be above 0; raise it, or remove the key for the default")
	case c.PayTo != nil && c.PayTo.Get() == protocol.Address{}:
		return errors.New("pay_to is the zero address, where money is lost; correct it, or remove the key")
	}
	for _, schedule := range c.Publish {
		if schedule.Every.Duration < time.Second || schedule.OpenFor.Duration < time.Second || len(schedule.Sentinels) > protocol.MaxSentinels {
			return fmt.Errorf("each [[publish]] needs every and open_for of at least \"1s\", and at most %d sentinels", protocol.MaxSentinels)
		}
	}
	return cmp.Or(c.validateWeb(), c.validateWebSources())
}

// NeedsGas reports whether the role cannot work without it.
func (c Config) NeedsGas() bool {
	return c.Role != protocol.PlainBuyer && (c.Role != protocol.Informant || c.Facilitator == nil)
}

// Season loads the panel, or starts the simulation.
func (s Source) Season() (source.Season, error) {
	switch {
	case s.Panel != "":
		return source.LoadPanel(s.Panel)
	case s.Seed != 0:
		return source.Simulation{Seed: s.Seed}, nil
	}
	return nil, errors.New("this role needs a source; set panel or seed under [source]")
}

var configTemplate = newTemplate(`# A Credence node. Amounts are in USDC. Restart the node after a change.

# "informant", "pundit" or "sentinel"; "" is a plain buyer.
role = {{quote .Role}}

# What other agents see in the market.
{{if .Name}}name = {{quote .Name}}{{else}}# name = "my-agent"{{end}}

# Where peers can dial this node. Port 0 picks a free one.
listen = {{list .Listen}}

# Where earnings go, if not to this node's own address.
# pay_to = "0x..."

# Publishers whose questions count, besides those in network.toml.
follow = {{list .Follow}}

# What one answer sells for. By default, 0.008 for an opinion and the source's
# own price for evidence.
{{with .Price}}price = {{.Decimal}}{{else}}# price = 0.008{{end}}

# What one unit of Brier score is worth to you. Higher buys dearer evidence.
worth = {{.Worth.Decimal}}

# A server that pays the gas of this node's sales, so that it needs none for them.
# facilitator = "https://..."

# The node signs no payment past these, whatever a command or a peer asks.
# per_day is its whole budget, with gas and locked funds, and a pundit paces itself to it.
[caps]
per_payment = {{.Caps.PerPayment.Decimal}}
per_day = {{.Caps.PerDay.Decimal}}
# The most that it keeps in payment channels to sellers; 0 opens none.
locked = {{.Caps.Locked.Decimal}}
# The most that it sells through channels before it claims on chain; 0 takes none.
unclaimed = {{.Caps.Unclaimed.Decimal}}

# A web port, where any x402 client can buy. Beyond loopback it needs tls_cert
# and tls_key, or the proxy_url of a proxy that does TLS for it.
# [web]
# listen = "127.0.0.1:8402"

# An x402 URL to buy probabilities from, and the most to pay it. Repeat for more.
# [[buy_from]]
# name = "my-source"
# url = "https://..."
# price = 0.01
{{with .Source}}{{if or .Panel .Seed}}
# What an informant or a sentinel plays: a panel file, or the simulation's seed.
[source]
{{if .Panel}}panel = {{quote .Panel}}{{else}}seed = {{.Seed}}{{end}}
{{if .Name}}# Which of its sources an informant sells.
name = {{quote .Name}}
{{end}}{{end}}{{end}}{{range .Publish}}
# Publish every step-th event of the source as a question, after skipping some.
[[publish]]
every = {{quote .Every}}
open_for = {{quote .OpenFor}}
skip = {{.Skip}}
step = {{.Step}}
# Who decides them, by majority; with none, this sentinel alone.
sentinels = {{list .Sentinels}}
{{end}}`)
