package home

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/multiformats/go-multiaddr"

	"github.com/credence/credence/agents/review"
	"github.com/credence/credence/agents/source/football"
	"github.com/credence/credence/agents/source/polymarket"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/protocol"
)

// Config is config.toml. docs/configuration.md describes each key.
type Config struct {
	Role        protocol.Role `toml:"role"`
	Name        string        `toml:"name"`
	Listen      []string      `toml:"listen"`
	Announce    []string      `toml:"announce"`
	DialPrivate bool          `toml:"dial_private"`
	Unlisted    bool          `toml:"unlisted"`
	Monitor     string        `toml:"monitor"`
	PayTo       *Address      `toml:"pay_to"`
	Follow      []Address     `toml:"follow"`
	Price       *Amount       `toml:"price"`
	Worth       Amount        `toml:"worth"`
	Seal        bool          `toml:"seal"`
	Stake       Amount        `toml:"stake"`
	KeepDays    int           `toml:"keep_days"`
	Caps        Caps          `toml:"caps"`
	Source      Source        `toml:"source"`
	Publish     []Schedule    `toml:"publish"`
	LLM         LLM           `toml:"llm"`
	Feeds       Feeds         `toml:"feeds"`
	Pinning     Pinning       `toml:"pinning"`

	Broker      Broker   `toml:"broker"`
	Verdicts    Verdicts `toml:"verdicts"`
	Paper       Paper    `toml:"paper"`
	Tools       []Tool   `toml:"tool"`
	ReportPrice Amount   `toml:"report_price"`
	Feedback    bool     `toml:"feedback"`

	Dashboard   Dashboard   `toml:"dashboard"`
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

// Pinning is a service that keeps a copy of each published record. It is off unless URL is set.
type Pinning struct {
	URL     *Endpoint `toml:"url"`
	KeyFile string    `toml:"key_file"`
}

// Key is its access token.
func (p Pinning) Key() (string, error) { return secret(p.KeyFile, "CREDENCE_PINNING_KEY", p.URL) }

// The prices that hold unless a config says otherwise. That of an opinion is the base, which a record scales.
const (
	OpinionPrice  = 8 * protocol.USDC / 1000
	EvidencePrice = 2 * protocol.USDC / 1000
	VerdictPrice  = protocol.USDC / 100
)

// DefaultConfig is a plain buyer's, and holds for every key that a file leaves out.
func DefaultConfig() Config {
	return Config{
		Listen:      []string{"/ip4/127.0.0.1/tcp/0"},
		Dashboard:   Dashboard{Listen: "127.0.0.1:0"},
		Worth:       Amount{protocol.USDC / 2},
		KeepDays:    180,
		ReportPrice: Amount{protocol.USDC / 20},
		Verdicts:    Verdicts{MaxSize: Amount{review.UsualMaxSize}},
		Broker:      Broker{Confidence: trust.UsualPricing.Confidence, Margin: trust.UsualPricing.Margin, Latency: Duration{30 * time.Second}},
		Paper:       Paper{MaxSize: Amount{2 * protocol.USDC}, MaxOpen: Amount{25 * protocol.USDC}},
		Source:      Source{Timeout: Duration{usualTimeout}},
		LLM:         LLM{TokensPerDay: 200_000, MaxTokens: 1000, Timeout: Duration{time.Minute}},
		Caps:        Caps{PerPayment: Amount{protocol.USDC / 10}, PerDay: Amount{5 * protocol.USDC}, Locked: Amount{protocol.USDC}, Unclaimed: Amount{5 * protocol.USDC}},
	}
}

// LoadConfig reads and checks config.toml.
func (h Home) LoadConfig() (Config, error) {
	config := DefaultConfig()
	if err := readTOML(h.ConfigPath(), &config); err != nil {
		return config, err
	}
	paths := []*string{&config.Source.Panel, &config.Web.TLSCert, &config.Web.TLSKey, &config.LLM.KeyFile, &config.Feeds.PythKeyFile, &config.Pinning.KeyFile, &config.Feeds.Football}
	for i := range config.Tools {
		paths = append(paths, &config.Tools[i].KeyFile)
	}
	for _, path := range paths {
		if *path != "" && !filepath.IsAbs(*path) && !strings.Contains(*path, "://") {
			*path = h.path(*path)
		}
	}
	if err := cmp.Or(config.respell(), config.Validate()); err != nil {
		return config, fmt.Errorf("%s: %w", h.ConfigPath(), err)
	}
	return config, nil
}

// respell puts each name in its one spelling, or refuses it. The decoder takes any text for a kind of string.
func (c *Config) respell() error {
	c.Role = folded(c.Role)
	errs := []error{oneOf(&c.Source.Model, "model", Elo, Form, OrderBook, Volatility), parseEach(c.Source.Leagues, football.ParseLeague)}
	for i := range c.Source.Domains {
		c.Source.Domains[i] = folded(c.Source.Domains[i])
	}
	for i := range c.Publish {
		s := &c.Publish[i]
		errs = append(errs, oneOf(&s.Feed, "feed", Football, Polymarket, Pyth), parseEach(s.Leagues, football.ParseLeague), parseEach(s.Markets, polymarket.ParseLink))
	}
	return cmp.Or(errs...)
}

func folded[T ~string](name T) T { return T(strings.ToLower(strings.TrimSpace(string(name)))) }

func oneOf[T ~string](name *T, key string, choices ...T) error {
	if *name = folded(*name); *name != "" && !slices.Contains(choices, *name) {
		return fmt.Errorf("%.40q is not a %s; use one of %q", *name, key, choices)
	}
	return nil
}

func parseEach[T ~string](names []T, parse func(string) (T, error)) (err error) {
	for i := 0; i < len(names) && err == nil; i++ {
		names[i], err = parse(string(names[i]))
	}
	return err
}

// Validate checks what the types do not.
func (c Config) Validate() error {
	if err := c.Role.Validate(); err != nil {
		return err
	}
	if err := protocol.CheckName(c.Name); err != nil && c.Name != "" {
		return err
	}
	for _, addr := range slices.Concat(c.Listen, c.Announce) {
		if _, err := multiaddr.NewMultiaddr(addr); err != nil {
			return fmt.Errorf("listen or announce: %q is not a multiaddr; write it like \"/ip4/127.0.0.1/tcp/4001\"", addr)
		}
	}
	switch monitor, _, _ := net.SplitHostPort(c.Monitor); {
	case c.Monitor != "" && !IsLoopback(monitor):
		return errors.New(`monitor shows the node's money to whoever asks, so it must be a loopback address and a port, like "127.0.0.1:9464"`)
	case c.Pinning.URL == nil && c.Pinning.KeyFile != "":
		return errors.New("[pinning] needs the url of the service")
	case c.Price != nil && c.Price.Money == 0:
		return errors.New("price must be above 0; raise it, or remove the key for the default")
	case c.PayTo != nil && c.PayTo.Get() == protocol.Address{}:
		return errors.New("pay_to is the zero address, where money is lost; correct it, or remove the key")
	case c.KeepDays != 0 && (c.KeepDays < 30 || c.KeepDays > 36_500):
		return errors.New("keep_days must be from 30 to 36500, or 0 to keep everything")
	case c.Stake.Money > c.Caps.PerDay.Money/2:
		return errors.New("stakes get at most half of the budget; lower stake, or raise per_day under [caps]")
	}
	for _, schedule := range c.Publish {
		if err := schedule.validate(); err != nil {
			return err
		}
	}
	return cmp.Or(c.validateSource(), c.validateModel(), c.validateReview(), c.Broker.validate(), c.Dashboard.validate(), c.validateWeb(), c.validateWebSources())
}

// Unused refuses what the role would ignore, as its operator must have meant another.
func (c Config) Unused() error {
	switch {
	case c.LLM.URL != nil && c.Role != protocol.Pundit && c.Role != protocol.Sentinel:
		return errors.New("only a pundit or a sentinel uses [llm]; set role, or remove that table")
	case len(c.Tools) > 0 && c.LLM.URL == nil:
		return errors.New("only a language model uses a [[tool]]; add [llm], or remove those tables")
	case c.Price != nil && c.Role == protocol.Broker:
		return errors.New("a broker works out each fee; remove price, and set margin under [broker]")
	case c.BuysVerdicts() && c.Role != protocol.Pundit:
		return errors.New("only a pundit buys verdicts unasked, or trades on paper; set role, or remove those keys")
	case len(c.Publish) > 0 && c.Role != protocol.Sentinel:
		return errors.New("only a sentinel uses [[publish]]; set role, or remove those tables")
	case (c.Source.IsOwn() || c.Source.Model != "") && c.Role != protocol.Informant && c.Role != protocol.Pundit:
		return errors.New("only an informant or a pundit uses a model; set role, or remove it from [source]")
	}
	return nil
}

// NeedsGas reports whether the role cannot work without it.
func (c Config) NeedsGas() bool {
	return c.Role != protocol.PlainBuyer && (c.Role != protocol.Informant || c.Facilitator == nil || c.Seals())
}

// Seals reports whether the node seals its answers. A stake implies that.
func (c Config) Seals() bool {
	return c.Role == protocol.Pundit || (c.Role == protocol.Informant && (c.Seal || c.Stake.Money > 0))
}
