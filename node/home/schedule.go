package home

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/credence/credence/agents/source/football"
	"github.com/credence/credence/agents/source/polymarket"
	"github.com/credence/credence/agents/source/pyth"
	"github.com/credence/credence/protocol"
)

// Feed is where a schedule's questions come from. With none, it is the season.
type Feed string

// The live feeds.
const (
	Football   Feed = "football"
	Polymarket Feed = "polymarket"
	Pyth       Feed = "pyth"
)

// Schedule is what a sentinel publishes, and when.
type Schedule struct {
	Feed      Feed      `toml:"feed"`
	Every     Duration  `toml:"every"`
	OpenFor   Duration  `toml:"open_for"`
	From      time.Time `toml:"from"`
	Sentinels []Address `toml:"sentinels"`

	Leagues []football.League `toml:"leagues"`
	Markets []polymarket.Link `toml:"markets"`
	Count   uint8             `toml:"count"`
	Assets  []pyth.Asset      `toml:"assets"`
	Horizon Duration          `toml:"horizon"`
	Skip    uint32            `toml:"skip"`
	Step    uint32            `toml:"step"`
}

// Filled has its feed's defaults for what it leaves out.
func (s Schedule) Filled() Schedule {
	const day = 24 * time.Hour
	usual := map[Feed]struct{ every, openFor, horizon time.Duration }{
		Football: {time.Hour, 3 * day, 0}, Polymarket: {6 * time.Hour, day, 14 * day}, Pyth: {6 * time.Hour, time.Hour, 6 * time.Hour},
	}[s.Feed]
	s.Every, s.OpenFor, s.Horizon = cmp.Or(s.Every, Duration{usual.every}), cmp.Or(s.OpenFor, Duration{usual.openFor}), cmp.Or(s.Horizon, Duration{usual.horizon})
	s.Count, s.Step = cmp.Or(s.Count, 10), max(s.Step, 1)
	return s
}

// Key names its progress. A season's goes by its place in the file, and a feed's starts afresh with any change to what it publishes.
func (s Schedule) Key(place int) string {
	if s.Feed == "" {
		return strconv.Itoa(place)
	}
	return fmt.Sprint(s.Feed, s.OpenFor, s.Horizon, s.Leagues, s.Markets, s.Count, s.Assets)
}

func (s Schedule) validate() error {
	for _, key := range []struct {
		name  string
		set   bool
		feeds []Feed
	}{
		{"leagues", s.Leagues != nil, []Feed{Football}},
		{"markets", s.Markets != nil, []Feed{Polymarket}},
		{"count", s.Count != 0, []Feed{Polymarket}},
		{"assets", s.Assets != nil, []Feed{Pyth}},
		{"horizon", s.Horizon.Duration != 0, []Feed{Polymarket, Pyth}},
		{"sentinels", len(s.Sentinels) > 0, []Feed{"", Football, Polymarket}},
		{"skip or step", s.Skip+s.Step != 0, []Feed{""}},
	} {
		if key.set && s.Feed == "" && !slices.Contains(key.feeds, "") {
			return fmt.Errorf("a [[publish]] with %s needs feed = %q", key.name, key.feeds[0])
		}
		if key.set && !slices.Contains(key.feeds, s.Feed) {
			return fmt.Errorf("a [[publish]] with feed = %q takes no %s; remove that", s.Feed, key.name)
		}
	}
	if s = s.Filled(); s.Every.Duration < time.Second || s.OpenFor.Duration < time.Second || len(s.Sentinels) > protocol.MaxSentinels {
		return fmt.Errorf("each [[publish]] with no feed needs every and open_for, of at least \"1s\", and any has at most %d sentinels", protocol.MaxSentinels)
	}
	return nil
}
