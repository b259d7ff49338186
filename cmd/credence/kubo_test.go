package main

import (
	"cmp"
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

// testKubo has the reference IPFS node, cut off from all else, fetch from a pundit.
func testKubo(t *testing.T, s swarm) {
	program, err := exec.LookPath(cmp.Or(os.Getenv("KUBO"), "ipfs"))
	if err != nil && os.Getenv("KUBO") == "" {
		t.Skip("Kubo is not installed; put ipfs on the PATH, or set KUBO")
	}
	require.NoError(t, err)
	repo := t.TempDir()
	kubo := func(args ...string) *exec.Cmd {
		command := exec.CommandContext(t.Context(), program, args...)
		command.Env = append(os.Environ(), "IPFS_PATH="+repo, "IPFS_TELEMETRY=off")
		return command
	}
	must := func(args ...string) []byte {
		command := kubo(args...)
		command.Stderr = t.Output()
		output, err := command.Output()
		require.NoError(t, err, args)
		return output
	}
	must("init", "--profile", "test")
	must("config", "Routing.Type", "none")
	for _, feature := range []string{"AutoConf.Enabled", "AutoTLS.Enabled", "HTTPRetrieval.Enabled", "Discovery.MDNS.Enabled"} {
		must("config", "--json", feature, "false")
	}
	must("config", "--json", "Swarm.DisableNatPortMap", "true")
	must("config", "--json", "Bootstrap", "[]")
	startProcess(t, kubo("daemon")).await("Daemon is ready")

	best, you := s.scored().Scores[0], user{t: t, home: s.Home}
	pundit := s.agent(t, best.Name)
	private := get[api.AskResult](you, "ask", lasting(you), "--from", best.Name).Record
	must("swarm", "connect", get[api.StatusResult](pundit, "status").Addrs[0])

	published := must("block", "get", "--timeout", "30s", best.Record.String())
	require.Equal(t, best.Record, protocol.IDOf(published))

	pundit.ok("export", private.String()) // it does hold it
	output, err := kubo("block", "get", "--timeout", "3s", private.String()).CombinedOutput()
	require.Error(t, err)
	require.Contains(t, string(output), "deadline exceeded")
}
