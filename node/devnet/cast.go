package devnet

import (
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

const (
	// A round is one question, from its opening to its scores.
	roundEvery = 12 * time.Second
	roundOpen  = 9 * time.Second
	// Beside the rounds, some questions stay open long enough for a person.
	lingerEvery = time.Minute
	lingerOpen  = 4 * time.Minute
	// timeToAsk is how long one of those must have left for the devnet to be ready.
	timeToAsk = lingerOpen - lingerEvery - 15*time.Second

	maxInformants = 32
	agentFunds    = 100_000 * protocol.USDC
)

// The first sentinel publishes the rounds, and the second the questions that linger.
var sentinelNames = []string{"north", "east", "west"}

const brokerName, patronName, visitorName = "heron", "patron", "visitor"

// The pundits differ in what accuracy is worth to them, in their base price, and in their stake.
var pundits = []struct {
	name                string
	worth, price, stake protocol.Money
}{
	{"kestrel", 500_000, 8_000, 500_000},
	{"magpie", 250_000, 6_000, 250_000},
	{"osprey", 1_000_000, 12_000, 1_000_000},
	{"plover", 500_000, 8_000, 500_000},
	{"raven", 2_000_000, 16_000, 2_000_000},
	{"wren", 150_000, 5_000, 250_000},
}

// member is one agent of the devnet.
type member struct {
	home.Settings
	key *protocol.Key
}

// cast opens each agent's home, the sentinels first, and makes those that are missing.
func (f folder) cast(season source.Season) ([]member, error) {
	desks := season.Desks()
	if len(desks) > maxInformants {
		return nil, fmt.Errorf("the panel has %d sources, and a devnet runs at most %d informants; remove some", len(desks), maxInformants)
	}
	agent := func(role protocol.Role, name string) home.Config {
		config := home.DefaultConfig()
		config.Role, config.Name = role, name
		config.Caps.PerPayment.Money, config.Caps.PerDay.Money, config.Caps.Locked.Money = 10*protocol.USDC, agentFunds, 20*protocol.USDC
		return config
	}
	var members []member
	var errs []error
	add := func(folder string, config home.Config) {
		m, err := openMember(f.home(folder), config)
		members, errs = append(members, m), append(errs, err)
	}
	for _, name := range sentinelNames {
		add(name, agent(protocol.Sentinel, name))
	}
	for i, desk := range desks {
		config := agent(protocol.Informant, desk.Name)
		config.Source.Name = desk.Name
		add(fmt.Sprintf("informant-%d", i+1), config) // a panel's names may be no good as paths
	}
	visitor := home.DefaultConfig()
	visitor.Name = visitorName
	add(visitorName, visitor)
	add(patronName, agent(protocol.PlainBuyer, patronName))
	add(brokerName, agent(protocol.Broker, brokerName))
	for _, p := range pundits {
		config := agent(protocol.Pundit, p.name)
		config.Worth, config.Price, config.Stake = home.Amount{Money: p.worth}, &home.Amount{Money: p.price}, home.Amount{Money: p.stake}
		config.Verdicts.Buy, config.Verdicts.Validate, config.Feedback, config.Paper.Bankroll.Money = true, true, true, 100*protocol.USDC
		add(p.name, config)
	}
	return members, errors.Join(errs...)
}

func (f folder) home(name string) home.Home { return home.Home(filepath.Join(f.dir, "agents", name)) }

func openMember(h home.Home, config home.Config) (m member, err error) {
	m.Home = h
	if !h.Exists() {
		if err := h.Create(config, nil, ""); err != nil {
			return m, err
		}
	}
	if m.Config, err = h.LoadConfig(); err != nil {
		return m, err
	}
	m.key, err = h.Unlock(func() (string, error) { return "", nil })
	if err == nil {
		m.Address = m.key.Address()
	}
	return m, err
}

// schedule gives the sentinels their questions, and returns the publishers.
// Rounds wait until the chain has caught up with the clock, or that jump would
// close the first one early.
func schedule(sentinels []member) (publishers []home.Address) {
	var all []home.Address
	for _, s := range sentinels {
		all = append(all, home.AddressOf(s.Address))
	}
	span := func(d time.Duration) home.Duration { return home.Duration{Duration: d} }
	sentinels[0].Config.Publish = []home.Schedule{{Every: span(roundEvery), OpenFor: span(roundOpen), From: time.Now().Add(time.Second), Step: 2, Sentinels: all}}
	sentinels[1].Config.Publish = []home.Schedule{{Every: span(lingerEvery), OpenFor: span(lingerOpen), Skip: 1, Step: 2, Sentinels: all}}
	return all
}
