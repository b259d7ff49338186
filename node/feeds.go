package node

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/fetch"
	"github.com/credence/credence/agents/source/football"
	"github.com/credence/credence/agents/source/polymarket"
	"github.com/credence/credence/agents/source/pyth"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

// sources makes what the config says of questions, answers and outcomes. It needs no chain.
type sources struct {
	home.Settings
	now func() protocol.Time
	web http.RoundTripper
	log *slog.Logger
	// played saves loading the season, if it is at hand.
	played source.Season
}

func newWebTransport() *http.Transport {
	const maxHeaderBytes = 64 << 10
	return &http.Transport{Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: 32, IdleConnTimeout: time.Minute, MaxResponseHeaderBytes: maxHeaderBytes}
}

// client reads a service at its own address, unless the config gives another. One on this machine has no rate limit.
func (s sources) client(service fetch.Service, usual string, configured *home.Endpoint) *fetch.Client {
	if configured == nil {
		service.Root, _ = url.Parse(usual) // it is one of our constants
		return fetch.New(service, s.web, s.now)
	}
	if service.Root, service.NeedsKey = configured.Get(), false; configured.IsLocal() {
		service.Interval = 0
	}
	return fetch.New(service, s.web, s.now)
}

func (s sources) football() (football.Feed, error) {
	service, where := fetch.Service{Name: "openfootball", Interval: time.Second, Burst: 20}, s.Config.Feeds.Football
	var configured *home.Endpoint
	switch {
	case strings.Contains(where, "://"):
		configured = new(home.Endpoint)
		if err := configured.UnmarshalText([]byte(where)); err != nil {
			return football.Feed{}, fmt.Errorf("football under [feeds]: %w", err)
		}
	case where != "":
		if folder, err := os.Stat(where); err != nil || !folder.IsDir() {
			return football.Feed{}, fmt.Errorf("football under [feeds]: %s is no folder", where)
		}
		return football.Feed{Client: fetch.Folder(service.Name, where, s.now)}, nil
	}
	return football.Feed{Client: s.client(service, football.Root, configured)}, nil
}

func (s sources) polymarket() polymarket.Feed {
	return polymarket.Feed{ // they allow 30 and 150 requests a second
		Gamma: s.client(fetch.Service{Name: "Polymarket", Interval: time.Second / 10, Burst: 20}, polymarket.GammaRoot, s.Config.Feeds.Gamma),
		CLOB:  s.client(fetch.Service{Name: "Polymarket's order books", Interval: time.Second / 20, Burst: 40}, polymarket.CLOBRoot, s.Config.Feeds.CLOB),
	}
}

// pyth is by default a devnet's own, as its contract takes no real price.
func (s sources) pyth() (feed pyth.Feed, err error) {
	hermes, benchmarks := s.Config.Feeds.Hermes, s.Config.Feeds.Benchmarks
	// It bans whoever sends more than ten requests in ten seconds.
	service := fetch.Service{Name: "Pyth", NeedsKey: true, Interval: 2 * time.Second, Burst: 4}
	if s.Network.Devnet != nil && hermes == nil {
		hermes = new(home.Endpoint)
		err = hermes.UnmarshalText([]byte(strings.TrimSuffix(s.Network.RPC, "/") + chain.DevnetPricesPath))
		benchmarks = hermes // and it is sent no key
	} else {
		service.Key, err = s.Config.Feeds.PythKey()
	}
	return pyth.Feed{Hermes: s.client(service, pyth.HermesRoot, hermes), Benchmarks: s.client(service, pyth.BenchmarksRoot, benchmarks)}, err
}

// season is the config's, or else a devnet's, or else nil.
func (s sources) season() (source.Season, error) {
	switch own := s.Config.Source.Season(); {
	case s.played != nil:
		return s.played, nil
	case own != home.Season{}:
		return own.Load()
	case s.Network.Devnet != nil:
		return s.Network.Devnet.Load()
	}
	return nil, nil
}

// feeds is all that a sentinel reads.
type feeds struct {
	season     source.Season
	football   football.Feed
	polymarket polymarket.Feed
	pyth       pyth.Feed
}

func (s sources) feeds() (f feeds, err error) {
	if f.season, err = s.season(); err != nil {
		return f, err
	}
	if f.football, err = s.football(); err != nil {
		return f, err
	}
	f.polymarket = s.polymarket()
	f.pyth, err = s.pyth()
	return f, err
}

func (f feeds) oracle() source.Oracle {
	oracles := source.Oracles{f.football, f.polymarket}
	if f.season != nil {
		oracles = append(oracles, source.Replay{Season: f.season})
	}
	return oracles
}

func (f feeds) calendar(s home.Schedule) (source.Calendar, error) {
	switch s.Feed {
	case home.Football:
		return football.Fixtures{Feed: f.football, Leagues: orUsual(s.Leagues, football.UsualLeagues), OpenFor: s.OpenFor.Duration}, nil
	case home.Polymarket:
		return polymarket.Markets{Feed: f.polymarket, Links: s.Markets, Count: int(s.Count), OpenFor: s.OpenFor.Duration, Horizon: s.Horizon.Duration}, nil
	case home.Pyth:
		return pyth.Thresholds{Feed: f.pyth, Assets: orUsual(s.Assets, pyth.UsualAssets), OpenFor: s.OpenFor.Duration, Horizon: s.Horizon.Duration}, nil
	}
	if f.season == nil {
		return nil, errors.New("a [[publish]] needs a feed, or else a panel or seed under [source] to play")
	}
	return source.Playlist{Season: f.season, Skip: int(s.Skip), Step: int(s.Step), OpenFor: s.OpenFor.Duration}, nil
}

func orUsual[T any](named, usual []T) []T {
	if len(named) == 0 {
		return usual
	}
	return named
}

// books loads a season only when a question is of no other feed, so that a broken one keeps nobody from their ledger.
type books struct {
	polymarket.Feed
	season func() (source.Season, error)
}

func (b books) Asks(ctx context.Context, question protocol.Question) ([][]source.Level, error) {
	asks, err := b.Feed.Asks(ctx, question)
	if !errors.Is(err, source.ErrUnknown) {
		return asks, err
	}
	season, failure := b.season()
	if season == nil {
		return nil, cmp.Or(failure, err)
	}
	return source.Replay{Season: season}.Asks(ctx, question)
}
