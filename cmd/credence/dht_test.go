package main

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

// The only public host is Kubo, as on IPFS itself: it routes, and relays within its own narrow limits.
func TestTwoHomesBehindNATStartASwarmWithOnlyIPFSBetweenThem(t *testing.T) {
	findKubo(t)
	inHub(t, func(prefix string) {
		n := publicTestnet(t, "base-sepolia")
		publicKubo := func(port int, routing, bootstrap string) kubo {
			return startKubo(t, "Routing.Type", `"`+routing+`"`, "Bootstrap", bootstrap, "Internal.Libp2pForceReachability", `"public"`,
				"Addresses.Swarm", fmt.Sprintf(`["/ip4/%s/tcp/%d"]`, publicHost, port), "Routing.LoopbackAddressesOnLanDHT", "false")
		}
		router := publicKubo(4001, "dhtserver", "[]")
		n.dht = fmt.Sprintf("/ip4/%s/tcp/4001/p2p/%s", publicHost, router.must("id", "--format", "<id>"))

		sentinel, pundit, buyer := newUser(t, passphrase), newUser(t, passphrase), newUser(t, passphrase)
		sentinel.namespace, pundit.namespace, buyer.namespace = prefix+"home2", prefix+"home3", prefix+"home2"
		publisher := n.make(sentinel, "init", "--network", "base-sepolia", "--role", "sentinel")
		sentinel.ok("network", "deploy")
		sentinel.start("run")
		chaintest.WaitFor(t, "a relay", func() bool { return get[api.StatusResult](sentinel, "status").Reachability == discovery.Relayed })
		require.Zero(t, get[api.StatusResult](sentinel, "status").Peers, "Kubo is no peer of the swarm")

		n.make(pundit, "init", "--network", "base-sepolia", "--role", "pundit")
		n.make(buyer, "init", "--network", "base-sepolia")
		pundit.ok("follow", publisher.Hex())
		buyer.ok("follow", publisher.Hex())
		startPundit(pundit)
		awaitSeal(pundit, sentinel)
		chaintest.WaitFor(t, "both offers with a relay's address", func() bool {
			sellers := get[[]api.Seller](sentinel, "market")
			return len(sellers) == 2 && len(sellers[0].Addrs) > 0 && len(sellers[1].Addrs) > 0
		})
		answer := get[api.AskResult](buyer, "ask", "bridge")

		// A gateway is another Kubo, which has met none of them.
		gateway := publicKubo(4002, "dhtclient", fmt.Sprintf("[%q]", n.dht))
		providers := func(id protocol.ID) string {
			return string(gateway.must("routing", "findprovs", "--num-providers", "1", id.String()))
		}
		chaintest.WaitFor(t, "the question's provider", func() bool { return providers(answer.Question.ID) != "" })
		require.Empty(t, providers(answer.Record))
		n.Advance(24 * time.Hour)
		chaintest.WaitFor(t, "the forecast's provider", func() bool { return providers(answer.Record) != "" })
		require.Equal(t, answer.Record, protocol.IDOf(router.must("block", "get", "--timeout", "30s", answer.Record.String())))
	})
}
