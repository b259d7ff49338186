package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/node/api"
)

const hostileName = `"><img src=x onerror=alert(1)>`

var clients = filepath.Join("testdata", "clients")

// needs skips a test for want of something, unless .ci/run has installed all.
func needs(t *testing.T, what string, err error) {
	t.Helper()
	if err != nil && os.Getenv("NEED_CLIENTS") == "" {
		t.Skipf("it needs %s", what)
	}
	require.NoError(t, err)
}

func needsClients(t *testing.T) {
	t.Helper()
	_, err := os.Stat(filepath.Join(clients, "node_modules"))
	needs(t, "`npm ci` in "+clients, err)
}

func runScript(t *testing.T, args ...string) {
	t.Helper()
	script := exec.CommandContext(t.Context(), "node", append([]string{"--import", "tsx"}, args...)...)
	script.Dir = clients
	output, err := script.CombinedOutput()
	require.NoError(t, err, "%s", output)
}

// addHostileSellers starts an informant, and a pundit that sells reports, whose names and words are markup.
func (s swarm) addHostileSellers(t *testing.T, watcher user) {
	t.Helper()
	s.join(t, "--role", "informant", "--name", hostileName).start("run")
	pundit := s.join(t, "--role", "pundit", "--name", hostileName)
	search := sourcetest.ServeSearch(t, func(string) (string, error) { return "Two defenders are out. " + hostileName, nil })
	pundit.edit("config.toml", "# [llm]", fmt.Sprintf("[[tool]]\nname = \"search\"\nurl = %q\n[llm]\nurl = %q\nmodel = \"stand-in\"", search, sourcetest.StartChat(t, sourcetest.Researcher).URL))
	pundit.start("run")
	chaintest.WaitFor(t, "their offers", func() bool {
		return len(slices.DeleteFunc(get[[]api.Seller](watcher, "market"), func(s api.Seller) bool { return s.Name != hostileName })) == 2
	})
}

func TestAVisitorBuysAndVerifiesInABrowser(t *testing.T) {
	needsClients(t)
	browser, err := exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium"))
	needs(t, "chromium on the PATH, or CHROMIUM", err)
	dir := t.TempDir()
	s := startDevnet(t, dir)
	visitor := user{t: t, home: filepath.Join(dir, "agents", "visitor")}
	s.addHostileSellers(t, visitor)
	runScript(t, "dashboard.ts", browser, s.Dashboard, s.Question.String(), hostileName, built, visitor.home)
	require.Len(t, get[api.LedgerResult](visitor, "ledger").Payments, 4)
}

func TestAnAssistantBuysWithinItsCap(t *testing.T) {
	needsClients(t)
	s := startDevnet(t, t.TempDir(), "--panel", filepath.Join("testdata", "panel.csv"))
	u := user{t: t, home: s.Home}
	s.addHostileSellers(t, u)
	u.ok("wallet", "faucet", "--gas")
	runScript(t, "assistant.ts", u.ok("mcp", "--print-config"), u.ok("mcp", "--print-config", "--max-price", "0.000001"), s.Question.String(), s.Gateway)
}
