package main

import (
	"cmp"
	"os"
	"os/exec"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

// kubo is the reference IPFS node, cut off from all that a test does not give it.
type kubo struct {
	t             *testing.T
	program, repo string
}

func findKubo(t *testing.T) string {
	program, err := exec.LookPath(cmp.Or(os.Getenv("KUBO"), "ipfs"))
	if err != nil && os.Getenv("KUBO") == "" {
		t.Skip("Kubo is not installed; put ipfs on the PATH, or set KUBO")
	}
	require.NoError(t, err)
	return program
}

// startKubo takes more settings, each as a key and its JSON.
func startKubo(t *testing.T, settings ...string) kubo {
	k := kubo{t, findKubo(t), t.TempDir()}
	k.must("init", "--profile", "test")
	for setting := range slices.Chunk(append([]string{
		"Routing.Type", `"none"`, "Bootstrap", "[]", "AutoConf.Enabled", "false", "AutoTLS.Enabled", "false", "HTTPRetrieval.Enabled", "false",
		"Discovery.MDNS.Enabled", "false", "Swarm.DisableNatPortMap", "true",
	}, settings...), 2) {
		k.must("config", "--json", setting[0], setting[1])
	}
	startProcess(t, k.command("daemon")).await("Daemon is ready")
	return k
}

func (k kubo) command(args ...string) *exec.Cmd {
	command := exec.CommandContext(k.t.Context(), k.program, args...)
	command.Env = append(os.Environ(), "IPFS_PATH="+k.repo, "IPFS_TELEMETRY=off")
	return command
}

func (k kubo) must(args ...string) []byte {
	command := k.command(args...)
	command.Stderr = k.t.Output()
	output, err := command.Output()
	require.NoError(k.t, err, args)
	return output
}

func testKubo(t *testing.T, s swarm) {
	k := startKubo(t)
	best, you := s.scored().Scores[0], user{t: t, home: s.Home}
	pundit := s.agent(t, best.Name)
	private := get[api.AskResult](you, "ask", lasting(you), "--from", best.Name).Record
	k.must("swarm", "connect", get[api.StatusResult](pundit, "status").Addrs[0])

	published := k.must("block", "get", "--timeout", "30s", best.Record.String())
	require.Equal(t, best.Record, protocol.IDOf(published))

	pundit.ok("export", private.String()) // it does hold it
	output, err := k.command("block", "get", "--timeout", "3s", private.String()).CombinedOutput()
	require.Error(t, err)
	require.Contains(t, string(output), "deadline exceeded")
}
