package node

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/credence/credence/agents/llm"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/football"
	"github.com/credence/credence/agents/source/hook"
	"github.com/credence/credence/agents/source/polymarket"
	"github.com/credence/credence/agents/source/pyth"
	"github.com/credence/credence/agents/tool"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

// desk is a source with what an informant says of it.
type desk struct {
	source.Desk
	source source.Source
	// samples has questions that suit it. Without any, one is made up.
	samples source.Calendar
}

func (s sources) watched(d desk) *source.Watched {
	return &source.Watched{Source: d.source, Name: d.Name, Log: s.log}
}

// informants is an informant's source.
func (s sources) informants() (desk, error) {
	config := s.Config.Source
	if config.IsOwn() {
		return s.own()
	}
	if config.Model != "" {
		return s.builtIn()
	}
	season, err := s.season()
	if season == nil || err != nil {
		return desk{}, cmp.Or(err, errors.New(`an informant needs a source; under [source] set command = ["python3", "model.py"], a url, or model = "elo"`))
	}
	replay, err := source.Replay{Season: season}.Desk(config.Name)
	if err != nil {
		return desk{}, fmt.Errorf("name under [source]: %w", err)
	}
	return desk{replay.Desk, replay, source.Playlist{Season: season, OpenFor: time.Hour}}, nil
}

func (s sources) own() (d desk, err error) {
	config := s.Config.Source
	d.Desk = source.Desk{Name: "its own model", Price: home.EvidencePrice, Domains: config.Domains}
	if config.URL != nil {
		d.source = hook.Endpoint(config.URL.Get(), s.web, config.Timeout.Duration, s.now)
	} else {
		d.source, err = hook.Command(config.Command, string(s.Home), config.Timeout.Duration, s.now)
	}
	return d, err
}

func (s sources) builtIn() (desk, error) {
	const month = 30 * 24 * time.Hour
	config := s.Config.Source
	d := desk{Desk: source.Desk{Name: string(config.Model), Price: home.EvidencePrice}}
	switch config.Model {
	case home.OrderBook:
		feed := s.polymarket()
		d.Domains, d.source, d.samples = []protocol.Domain{polymarket.Domain}, polymarket.OrderBook{Feed: feed}, polymarket.Markets{Feed: feed, Count: 1, OpenFor: time.Hour, Horizon: month}
		return d, nil
	case home.Volatility:
		feed, err := s.pyth()
		assets := orUsual(config.Assets, pyth.UsualAssets)
		for _, asset := range assets {
			d.Domains = append(d.Domains, asset.Domain)
		}
		d.source, d.samples = pyth.NewVolatility(feed, assets), pyth.Thresholds{Feed: feed, Assets: assets, OpenFor: time.Hour, Horizon: 6 * time.Hour}
		return d, err
	default:
		feed, err := s.football()
		leagues := orUsual(config.Leagues, football.UsualLeagues)
		for _, league := range leagues {
			d.Domains = append(d.Domains, league.Domain())
		}
		if d.source, d.samples = (football.Elo{Feed: feed}), (football.Fixtures{Feed: feed, Leagues: leagues, OpenFor: month}); config.Model == home.Form {
			d.source = football.Form{Feed: feed}
		}
		return d, err
	}
}

// pundits is a pundit's model. Its source is nil if it pools.
func (s sources) pundits(meter *llm.Meter) (desk, error) {
	if s.Config.Source.IsOwn() {
		return s.own()
	}
	client, err := s.languageModel(meter)
	if client == nil {
		return desk{}, err
	}
	return desk{Desk: source.Desk{Name: protocol.Line(client.Model, 200)}, source: client}, err
}

// languageModel is nil if the config names none.
func (s sources) languageModel(meter *llm.Meter) (*llm.Client, error) {
	config := s.Config.LLM
	if config.URL == nil {
		return nil, nil
	}
	key, err := config.Key()
	return llm.New(llm.Config{
		URL: config.URL.Get(), Model: config.Model, Key: key, PerDay: config.TokensPerDay, PerReply: config.MaxTokens, Timeout: config.Timeout.Duration,
	}, meter, s.web), err
}

func (s sources) tools() (tools []tool.Tool, _ error) {
	for _, t := range s.Config.Tools {
		made := tool.Tool{
			Name: t.Name, About: t.About, Argument: cmp.Or(t.Argument, "query"), Command: t.Command, Dir: string(s.Home), Web: s.web, Timeout: cmp.Or(t.Timeout.Duration, 20*time.Second),
		}
		var err error
		if t.URL != nil {
			made.URL = t.URL.Get()
			made.Key, err = t.Key()
		} else {
			_, err = hook.Program(t.Command, made.Dir)
		}
		if tools = append(tools, made); err != nil {
			return nil, fmt.Errorf("[[tool]] %q: %w", t.Name, err)
		}
	}
	return tools, nil
}
