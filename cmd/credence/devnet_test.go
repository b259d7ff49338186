package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/devnet"
	"github.com/credence/credence/protocol"
)

func TestAPanelIsPlayedAndCarriesOnAfterAKill(t *testing.T) {
	dir, panel := t.TempDir(), filepath.Join("testdata", "panel.csv")
	first := startDevnet(t, dir, "--panel", panel)
	require.False(t, first.Simulated)
	newUser(t).refused(exitNo, "in use.*another --dir", "devnet", "--dir", dir)
	buyer := first.join(t)
	bought := get[api.AskResult](buyer, "ask", "moorland", "seaview", "--from", "scout")
	require.Equal(t, protocol.Probabilities{2000, 3000, 5000}, bought.Probabilities)

	sealed := first.event(`"event":"sealed"`)
	first.signal(os.Kill)
	buyer.refused(exitNo, "cannot reach the chain.*network.toml", "wallet")
	require.Len(t, get[api.LedgerResult](buyer, "ledger").Payments, 1, "what is stored shows without a chain")
	require.Equal(t, exitCannotTell, buyer.run("verify", bought.Record.String()).code)
	newUser(t).refused(exitNo, "plays another season", "devnet", "--dir", dir, "--seed", "2")

	second := startDevnet(t, dir)
	require.Equal(t, first.Agents, second.Agents)
	if second.RPC != first.RPC { // another program was given the port meanwhile
		buyer.edit("network.toml", first.RPC, second.RPC)
	}
	buyer.ok("verify", bought.Record.String())
	chaintest.WaitFor(t, "the seal from before the kill to be opened and scored", func() bool {
		return strings.Contains(buyer.run("verify", sealed.Record.String()).stdout, "on chain and recomputed")
	})
	require.Equal(t, exitYes, second.signal(os.Interrupt))

	third := startDevnet(t, dir, "--rounds", "1")
	require.True(t, first.RPC == second.RPC || second.RPC == third.RPC, "a port is kept if it is free")
	require.Greater(t, requireTrueResult(t, third, panel).Round, sealed.Round)
	require.NotEmpty(t, get[api.TrustResult](third.agent(t, "wren"), "trust").Entries)
}

// This one runs the test binary, so that the race detector sees a devnet. It needs no round to be on time.
func TestASmallDevnetServesAVisitorAndStopsCleanly(t *testing.T) {
	u := newUser(t, asProgram+"=1")
	s := u.startDevnet(t.TempDir(), "--panel", filepath.Join("testdata", "panel.csv"))
	u.home = s.Home
	u.ok("verify", get[api.AskResult](u, "ask", s.Question.String()).Record.String())
	s.await(`"event":"sold"`)
	require.Equal(t, exitYes, s.signal(os.Interrupt))
}

// requireTrueResult checks a devnet's one round against its panel.
func requireTrueResult(t *testing.T, s swarm, path string) devnet.Event {
	t.Helper()
	round := s.scored()
	require.Equal(t, exitYes, s.wait())
	panel, err := source.LoadPanel(path)
	require.NoError(t, err)
	opened := s.event(fmt.Sprintf(`"event":"opened","round":%d,`, round.Round))
	i := slices.IndexFunc(panel.Events, func(e source.Recorded) bool { return strings.HasPrefix(opened.Text, e.Text) })
	require.GreaterOrEqual(t, i, 0, opened.Text)
	require.Contains(t, round.Text, "result: "+panel.Events[i].Outcomes[panel.Events[i].Outcome-1])
	return round
}

func TestRealMatchesArePlayed(t *testing.T) {
	panel := sourcetest.Shared(t, "data/panels/league-1000.csv")
	s := startDevnet(t, t.TempDir(), "--panel", panel, "--rounds", "1")
	require.Len(t, s.Agents, 21)
	requireTrueResult(t, s, panel)
}
