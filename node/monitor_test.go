package node_test

import (
	"fmt"
	"io"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

func TestTheMonitorFollowsStatusAndAnswersOnlyToLoopbackNames(t *testing.T) {
	w := newWorld(t)
	require.Empty(t, w.sentinel.Monitor, "it is off by default")
	watched := w.add(protocol.Informant, func(c *home.Config) { c.Monitor = "127.0.0.1:0" })
	get := func(path, host string) string {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, watched.Monitor+path, nil)
		require.NoError(t, err)
		request.Host = host
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		return fmt.Sprintf("%d %s", response.StatusCode, body)
	}
	w.until("health", func() bool { return get("/health", "") == "200 {\"problems\":[]}\n" })
	metrics := get("/metrics", "localhost:9464")
	require.Contains(t, metrics, "\ncredence_peers 1\n")
	require.Contains(t, metrics, "\ncredence_gas_coins 1\n")
	require.Contains(t, metrics, "\ncredence_balance_usdc "+funds.Decimal()+"\n")
	require.Regexp(t, "^403 ", get("/metrics", "example.org"))

	require.NoError(t, w.sentinel.Swarm.Host.Close())
	w.until("the loss of its peer", func() bool { return len(watched.Swarm.Peers()) == 0 })
	require.Regexp(t, "^503 .*no peer", get("/health", "[::1]:9464"))

	config := home.DefaultConfig()
	for _, config.Monitor = range []string{"0.0.0.0:9464", ":9464", "9464"} {
		require.ErrorContains(t, config.Validate(), "loopback")
	}
}
