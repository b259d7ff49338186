package home

import (
	"errors"
	"fmt"
	"time"

	"github.com/credence/credence/protocol"
)

// Verdicts is how a pundit buys them, and how a sentinel gives them.
type Verdicts struct {
	Buy      bool      `toml:"buy"`
	From     []Address `toml:"from"`
	Validate bool      `toml:"validate"`

	MaxSize Amount `toml:"max_size"`
	// Evidence is nil for half the price.
	Evidence *Amount `toml:"evidence"`
}

// Paper is a pundit's paper trading. It is off with no Bankroll.
type Paper struct {
	Bankroll Amount `toml:"bankroll"`
	MaxSize  Amount `toml:"max_size"`
	MaxOpen  Amount `toml:"max_open"`
}

// Tool is one tool of an MCP server.
type Tool struct {
	Name     string    `toml:"name"`
	About    string    `toml:"about"`
	Argument string    `toml:"argument"`
	Command  []string  `toml:"command"`
	URL      *Endpoint `toml:"url"`
	KeyFile  string    `toml:"key_file"`
	Timeout  Duration  `toml:"timeout"`
}

// Key is its server's, or empty if it needs none.
func (t Tool) Key() (string, error) { return secret(t.KeyFile, "", t.URL) }

// BuysVerdicts reports whether a pundit does. Paper trading implies that.
func (c Config) BuysVerdicts() bool {
	return c.Verdicts.Buy || c.Verdicts.Validate || c.Paper.Bankroll.Money > 0
}

func (c Config) validateReview() error {
	const maxTools, longestCall = 16, time.Minute
	switch {
	case len(c.Tools) > maxTools:
		return fmt.Errorf("there can be at most %d [[tool]]", maxTools)
	case c.Verdicts.MaxSize.Money == 0 || c.ReportPrice.Money == 0:
		return errors.New("max_size under [verdicts], and report_price, must be above 0")
	}
	for _, t := range c.Tools {
		if protocol.Line(t.Name, 200) != t.Name || t.Name == "" || (len(t.Command) == 0) == (t.URL == nil) {
			return errors.New("each [[tool]] needs the name that its server gives it, and either a command or a url")
		}
		if t.Timeout.Duration > longestCall || (t.KeyFile != "" && t.URL == nil) {
			return fmt.Errorf("[[tool]] %q: its timeout is at most %s, and a key_file goes with a url", t.Name, longestCall)
		}
	}
	return nil
}
