package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/devnet"
	"github.com/credence/credence/protocol"
)

func TestAPanelIsPlayedAndCarriesOnAfterAKill(t *testing.T) {
	dir := t.TempDir()
	first := startDevnet(t, dir, "--panel", filepath.Join("testdata", "panel.csv"))
	require.False(t, first.Simulated)
	newUser(t).refused(exitNo, "in use.*another --dir", "devnet", "--dir", dir)
	buyer := first.join(t)
	bought := get[api.AskResult](buyer, "ask", "moorland", "seaview", "--from", "scout")
	require.Equal(t, protocol.Probabilities{2000, 3000, 5000}, bought.Probabilities)

	// Kill it between the seals and the close.
	first.await(`"event":"sealed"`)
	var sealed []api.OwnForecast
	chaintest.WaitFor(t, "wren's seals", func() bool {
		sealed = get[api.StatusResult](first.agent(t, "wren"), "status").Forecasts
		return len(sealed) == 2 && sealed[0].Sealed && sealed[1].Sealed
	})
	first.signal(os.Kill)
	buyer.refused(exitNo, "cannot reach the chain.*network.toml", "wallet")
	require.Len(t, get[api.LedgerResult](buyer, "ledger").Payments, 1, "what is stored shows without a chain")
	require.Equal(t, exitCannotTell, buyer.run("verify", bought.Record.String()).code)
	newUser(t).refused(exitNo, "plays another season", "devnet", "--dir", dir, "--seed", "2")

	second := startDevnet(t, dir, "--rounds", "2")
	require.Equal(t, first.Agents, second.Agents)
	buyer.ok("verify", bought.Record.String())
	require.Contains(t, second.await(`"event":"opened","round":2`), "Seaview v Lakeside")
	round := second.event(`"event":"scored","round":2`)
	require.Contains(t, round.Text, "result: draw")
	require.True(t, slices.ContainsFunc(round.Scores, func(s devnet.Score) bool { return s.Brier == 0.635 }), "%v", round.Scores)
	require.Equal(t, exitYes, second.wait())

	// The round that was cut short was opened, scored and learnt from.
	learnt := 0
	for _, entry := range get[api.TrustResult](second.agent(t, "wren"), "trust").Entries {
		learnt += entry.Answers
	}
	require.GreaterOrEqual(t, learnt, 2)
}

func TestRealMatchesArePlayed(t *testing.T) {
	panel := filepath.Join("..", "..", "..", "shared", "data", "panels", "league-1000.csv")
	if _, err := os.Stat(panel); err != nil {
		t.Skip("the recorded league is not part of this repository:", err)
	}
	s := startDevnet(t, t.TempDir(), "--panel", panel, "--rounds", "1")
	require.Len(t, s.Agents, 19)
	require.Contains(t, s.await(`"event":"opened"`), "AS Monaco v Toulouse")
	require.Contains(t, s.scored().Text, "result: home")
	require.Equal(t, exitYes, s.wait())
}
