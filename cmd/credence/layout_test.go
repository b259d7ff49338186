package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const module = "github.com/credence/credence/"

// layers is every package. One may import only those on lines below its own.
var layers = [][]string{
	{"cmd/credence"},
	{"node/devnet"},
	{"node"},
	{"node/monitor", "node/web", "node/mcp"},
	{"node/api", "node/gateway"},
	{"node/home"},
	{"agents/calibrate", "agents/retention"},
	{"agents/informant", "agents/pundit", "agents/sentinel", "agents/broker"},
	{"agents/job"},
	{"agents/market", "agents/paper"},
	{"agents/track", "agents/league", "agents/replay", "agents/identity", "agents/review", "agents/research"},
	{"agents/verify", "agents/tool"},
	{"agents/llm", "agents/source/football", "agents/source/polymarket", "agents/source/pyth", "agents/source/hook"},
	{"agents/source/sourcetest"},
	{"agents/trust", "agents/source", "agents/source/fetch"},
	{"agents"},
	{"discovery"},
	{"payment/exact", "payment/channel"},
	{"payment"},
	{"payment/x402"},
	{"chain/chaintest"},
	{"chain/devchain"},
	{"chain"},
	{"chain/contracts"},
	{"store/ipfs"},
	{"store"},
	{"protocol", "protocol/textfile"},
}

// onlyImporters keeps each of these behind the packages that own it.
var onlyImporters = map[string][]string{
	"github.com/dgraph-io/badger":               {"store"},
	"github.com/libp2p/go-libp2p-pubsub":        {"discovery"},
	"github.com/ethereum/go-ethereum/ethclient": {"chain", "chain/devchain"},
	"github.com/sashabaranov/go-openai":         {"agents/llm"},
	module + "chain/devchain":                   {"node/devnet", "chain/chaintest"},
	module + "agents/source/sourcetest":         {},
	module + "chain/chaintest":                  {},
	module + "payment/x402":                     {"payment", "payment/exact", "payment/channel"},
}

// pure packages do no I/O and read no clock of their own.
var pure = []string{"protocol", "agents/trust"}

func TestImportsPointDown(t *testing.T) {
	t.Parallel()
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	require.NoError(t, err)
	layerOf := func(name string) int {
		layer := slices.IndexFunc(layers, func(names []string) bool { return slices.Contains(names, name) })
		require.GreaterOrEqual(t, layer, 0, "%s has no place in the layout", name)
		return layer
	}
	for line := range strings.Lines(string(listing)) {
		fields := strings.Fields(line)
		name := strings.TrimPrefix(fields[0], module)
		layer := layerOf(name)
		for _, imported := range fields[1:] {
			ours, isOurs := strings.CutPrefix(imported, module)
			if isOurs {
				require.Greater(t, layerOf(ours), layer, "%s imports %s", name, ours)
			}
			for prefix, owners := range onlyImporters {
				require.True(t, !strings.HasPrefix(imported, prefix) || slices.Contains(owners, name), "%s imports %s", name, imported)
			}
			if slices.Contains(pure, name) {
				require.True(t, (!isOurs || ours == "protocol") && !slices.Contains([]string{"os", "net", "net/http", "context"}, imported), "%s imports %s", name, imported)
			}
		}
	}
}
