package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/chain/devchain"
	"github.com/credence/credence/node/api"
)

func testTrust(t *testing.T, s swarm) {
	u := s.join(t)
	pooled := get[api.AskResult](u, "ask", lasting(u), "--opinions", "3")
	require.Len(t, pooled.Opinions, 3)
	require.NoError(t, pooled.Probabilities.Validate())
	require.Contains(t, pooled.Opinions[0].Why, "expected to be worth")
	require.Equal(t, devchain.FaucetUSDC-pooled.Price, get[api.WalletResult](u, "wallet").USDC)
	u.refused(exitUsage, "1 to 8", "ask", "x", "--opinions", "0")
	require.Contains(t, u.ok("status"), "at this pace USDC lasts")

	require.Len(t, get[api.TrustResult](u, "trust").Entries, 3)
	require.Regexp(t, pooled.Name+` \(0x.*USDC +0\.\d+ ±0\.\d+ \?`, u.ok("trust"))
	require.Contains(t, u.ok("trust", "export"), strings.ToLower(pooled.Seller.Hex()))
	u.refused(exitUsage, "--yes", "trust", "reset")
	require.Equal(t, 1, get[api.ResetResult](u, "trust", "reset", pooled.Name, "--yes").Forgotten)
	require.Equal(t, 2, get[api.ResetResult](u, "trust", "reset", "--yes").Forgotten)
	require.Empty(t, get[api.TrustResult](u, "trust").Entries)

	best := s.scored().Scores[0]
	require.True(t, slices.ContainsFunc(get[[]api.Standing](u, "league"), func(s api.Standing) bool { return s.Agent == best.Agent && s.Name == best.Name }))
	u.refused(exitNo, "no decided question has the domain", "league", "--domain", "cricket")

	pundit := s.agent(t, "raven")
	require.Regexp(t, `Address +`+get[api.StatusResult](pundit, "status").Address.Hex(), pundit.ok("status"))
	require.Regexp(t, `simulated/\w+ \(provisional\)\n  (Bought|On trial|Not bought)`, pundit.ok("trust", "chalk"))
	chaintest.WaitFor(t, "a decided purchase", func() bool { return get[api.PanelResult](pundit, "ledger", "--panel").Questions > 0 })
	panel := filepath.Join(t.TempDir(), "mine.csv")
	require.NoError(t, os.WriteFile(panel, []byte(pundit.ok("ledger", "--panel")), 0o600))
	require.Contains(t, u.ok("replay", panel), "hindsight")
}

func TestReplayNeedsNoHome(t *testing.T) {
	u, panel := newUser(t), filepath.Join("testdata", "panel.csv")
	out, chart := filepath.Join(t.TempDir(), "out.csv"), filepath.Join(t.TempDir(), "chart.svg")
	require.Regexp(t, `(?s)3 questions, 2 sources.*credence.*nothing.*everything +0\.4200 ±`, u.ok("replay", panel, "--out", out, "--chart", chart))
	written, err := os.ReadFile(out)
	require.NoError(t, err)
	require.Regexp(t, `^question,bought,p1,p2,p3\nLakeside v Moorland,scout(\|twin)?,0\.\d+,0\.\d+,0\.\d+\n`, string(written))
	require.FileExists(t, chart)

	u.refused(exitUsage, "different files", "replay", panel, "--out", "./"+panel)
	u.refused(exitNo, "no header", "replay", chart)
	require.NoDirExists(t, u.home)
}
