package home

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"
	"unicode"

	"github.com/credence/credence/agents/llm"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/football"
	"github.com/credence/credence/agents/source/pyth"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/protocol/textfile"
)

// Season is a panel, or else the simulation with a seed.
type Season struct {
	Panel string `toml:"panel"`
	Seed  uint64 `toml:"seed"`
}

// Load reads the panel, or starts the simulation.
func (s Season) Load() (source.Season, error) {
	switch {
	case s.Panel != "":
		return source.LoadPanel(s.Panel)
	case s.Seed != 0:
		return source.Simulation{Seed: s.Seed}, nil
	}
	return nil, errors.New("there is no season to play; set panel or seed under [source]")
}

// Source is where answers come from: the operator's own model, a built-in one, or a season.
type Source struct {
	Command []string          `toml:"command"`
	URL     *Endpoint         `toml:"url"`
	Timeout Duration          `toml:"timeout"`
	Domains []protocol.Domain `toml:"domains"`

	Model   Model             `toml:"model"`
	Leagues []football.League `toml:"leagues"`
	Assets  []pyth.Asset      `toml:"assets"`

	Panel string `toml:"panel"`
	Seed  uint64 `toml:"seed"`
	Name  string `toml:"name"`
}

// Season is the one that it names, if any.
func (s Source) Season() Season { return Season{s.Panel, s.Seed} }

// IsOwn reports whether it is the operator's own model.
func (s Source) IsOwn() bool { return len(s.Command) > 0 || s.URL != nil }

// Model is a built-in source.
type Model string

// The built-in sources.
const (
	Elo        Model = "elo"
	Form       Model = "form"
	OrderBook  Model = "orderbook"
	Volatility Model = "volatility"
)

// usualTimeout is a model's. It leaves a sale time to finish.
const usualTimeout = 10 * time.Second

func (c Config) validateSource() error {
	s, kinds := c.Source, 0
	for _, set := range []bool{len(s.Command) > 0, s.URL != nil, s.Model != "", s.Season() != Season{}} {
		if set {
			kinds++
		}
	}
	switch {
	case kinds > 1:
		return errors.New("[source] takes only one of command, url, model, and panel or seed; remove the others")
	case len(s.Domains) > 0 && !s.IsOwn():
		return errors.New("domains under [source] goes with a command or a url; for a built-in model use leagues or assets")
	case len(s.Domains) > protocol.MaxOfferDomains:
		return fmt.Errorf("[source] takes at most %d domains; one like \"football\" covers all under it", protocol.MaxOfferDomains)
	case s.Leagues != nil && s.Model != Elo && s.Model != Form, s.Assets != nil && s.Model != Volatility:
		return errors.New(`under [source], leagues goes with model = "elo" or "form", and assets with "volatility"`)
	case c.Role == protocol.Informant && !c.Seals() && s.Timeout.Duration >= payment.WorkTimeout:
		return fmt.Errorf("a buyer waits %s at most; lower timeout under [source], or set seal = true to answer ahead of the buyers", payment.WorkTimeout)
	}
	return nil
}

func (c Config) validateModel() error {
	for _, domain := range c.Source.Domains {
		if err := domain.Validate(); err != nil {
			return fmt.Errorf("domains under [source]: %w", err)
		}
	}
	switch l := c.LLM; {
	case (l.URL == nil) != (l.Model == ""):
		return errors.New("[llm] needs both a url and a model")
	case l.TokensPerDay <= 0 || l.MaxTokens <= 0:
		return errors.New("tokens_per_day and max_tokens under [llm] must be above 0")
	case c.Role == protocol.Pundit && l.URL != nil && c.Source.IsOwn():
		return errors.New("a pundit has one model; remove [llm], or the command or url under [source]")
	case c.Role == protocol.Pundit && c.Source.Model != "":
		return errors.New("a built-in model is an informant's; change the role, or remove model under [source]")
	}
	return nil
}

// LLM is a language model for a pundit. It is off unless URL is set.
type LLM struct {
	URL          *Endpoint  `toml:"url"`
	Model        string     `toml:"model"`
	KeyFile      string     `toml:"key_file"`
	TokensPerDay llm.Tokens `toml:"tokens_per_day"`
	MaxTokens    llm.Tokens `toml:"max_tokens"`
	Timeout      Duration   `toml:"timeout"`
}

// Key is the endpoint's, or empty if it needs none.
func (l LLM) Key() (string, error) { return secret(l.KeyFile, "CREDENCE_LLM_KEY", l.URL) }

// Feeds is where to find the outside services, if not at their own addresses.
type Feeds struct {
	// Football is a URL or a folder.
	Football    string    `toml:"football"`
	Gamma       *Endpoint `toml:"gamma"`
	CLOB        *Endpoint `toml:"clob"`
	Hermes      *Endpoint `toml:"hermes"`
	Benchmarks  *Endpoint `toml:"benchmarks"`
	PythKeyFile string    `toml:"pyth_key_file"`
}

// PythKey is empty if there is none.
func (f Feeds) PythKey() (string, error) {
	return secret(f.PythKeyFile, "CREDENCE_PYTH_KEY", f.Hermes, f.Benchmarks)
}

// secret reads an API key from a file or else a variable, for use at some endpoints.
func secret(file, variable string, endpoints ...*Endpoint) (string, error) {
	const maxKeySize = 4 << 10
	key := os.Getenv(variable)
	if file != "" {
		text, err := textfile.Read(file, maxKeySize)
		if err != nil {
			return "", fmt.Errorf("read the API key: %w", err)
		}
		key = string(text)
	}
	key = strings.TrimSpace(key)
	if strings.ContainsFunc(key, unicode.IsSpace) {
		return "", fmt.Errorf("%s must hold the API key and nothing else", cmp.Or(file, variable))
	}
	for _, e := range endpoints {
		if e != nil && key != "" && !e.isPrivate() {
			return "", fmt.Errorf("anyone on the way could read an API key sent to http://%s; use https://, or give no key", e.value.Host)
		}
	}
	return key, nil
}
