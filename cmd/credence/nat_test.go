package main

import (
	"context"
	"fmt"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

const (
	// inNamespaces names the prefix of the network namespaces that a test's parent has made for it.
	inNamespaces = "CREDENCE_TEST_NAMESPACES"
	// The namespaces have no route out, so this is only an address that libp2p takes for a public one.
	publicHost = "11.0.0.1"
)

// twoHomesBehindNAT is a script that makes a hub, and two homes whose routers let nothing in unasked.
const twoHomesBehindNAT = `
inside() { name=$1; shift; ip netns exec "$P$name" "$@"; }
for name in hub router2 home2 router3 home3; do ip netns add "$P$name"; inside $name ip link set lo up; done
inside hub sh -ec 'ip link add lan type bridge; ip addr add 11.0.0.1/24 dev lan; ip link set lan up'
for i in 2 3; do
	inside hub sh -ec "ip link add to$i type veth peer name wan netns ${P}router$i; ip link set to$i master lan up"
	inside router$i sh -ec "
		ip addr add 11.0.0.$i/24 dev wan; ip link set wan up
		ip link add lan type veth peer name eth netns ${P}home$i; ip addr add 192.168.$i.1/24 dev lan; ip link set lan up
		echo 1 > /proc/sys/net/ipv4/ip_forward"
	inside router$i nft -f - <<-END
		table ip router {
			chain out { type nat hook postrouting priority 100; oifname wan masquerade random; }
			chain through { type filter hook forward priority 0; iifname wan ct state != { established, related } drop; iifname wan ip saddr != 11.0.0.1 counter; }
			chain in { type filter hook input priority 0; iifname wan drop; }
		}
	END
	inside home$i sh -ec "ip addr add 192.168.$i.2/24 dev eth; ip link set eth up; ip route add default via 192.168.$i.1"
done`

// inHub starts the calling test again inside the hub of a network of its own, and there runs its body.
func inHub(t *testing.T, body func(prefix string)) {
	if prefix := os.Getenv(inNamespaces); prefix != "" {
		body(prefix)
		return
	}
	prefix := fmt.Sprintf("credence%d-%x-", os.Getpid(), protocol.HashText(t.Name()).Bytes()[:2])
	shell := func(script string) ([]byte, error) {
		command := exec.CommandContext(context.WithoutCancel(t.Context()), "sh", "-ec", script)
		command.Env = append(os.Environ(), "P="+prefix)
		return command.CombinedOutput()
	}
	t.Cleanup(func() {
		_, _ = shell(`for name in hub router2 home2 router3 home3; do ip netns delete "$P$name" || true; done`)
	})
	output, err := shell(twoHomesBehindNAT)
	if err != nil && os.Getenv("NEED_NAMESPACES") == "" {
		t.Skipf("it needs root, ip and nft: %v: %s", err, output)
	}
	require.NoError(t, err, "%s", output)
	command := exec.CommandContext(t.Context(), "ip", "netns", "exec", prefix+"hub", os.Args[0], "-test.run", "^"+t.Name()+"$")
	command.Env = append(slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.Contains(strings.ToUpper(v), "_PROXY=") }), inNamespaces+"="+prefix, prebuilt+"="+built)
	output, err = command.CombinedOutput()
	require.NoError(t, err, "%s", output)
}

// publicTestnet is one that the homes can reach.
func publicTestnet(t *testing.T, name string) testnet {
	n := startTestnet(t, name)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", publicHost+":0")
	require.NoError(t, err)
	public := httptest.NewUnstartedServer(chaintest.Forward(t, n.rpc))
	public.Listener = listener
	public.Start()
	t.Cleanup(public.Close)
	n.rpc = public.URL
	return n
}

func TestASellerBehindNATSellsToABuyerBehindAnother(t *testing.T) {
	for _, name := range home.BuiltInNames() {
		t.Run(name, func(t *testing.T) {
			inHub(t, func(prefix string) { sellThroughNAT(t, name, prefix) })
		})
	}
}

func sellThroughNAT(t *testing.T, name, prefix string) {
	n := publicTestnet(t, name)

	// All three run with the settings that init and join give them.
	hub, seller, buyer := newUser(t, passphrase), newUser(t, passphrase), newUser(t, passphrase)
	seller.namespace, buyer.namespace = prefix+"home2", prefix+"home3"
	publisher := n.make(hub, "init", "--network", name, "--role", "sentinel")
	hub.ok("network", "deploy")
	hub.start("run")
	require.Equal(t, discovery.Direct, get[api.StatusResult](hub, "status").Reachability)
	invite := get[api.Invitation](hub, "invite").Invite
	address := n.make(seller, "join", invite, "--yes", "--role", "pundit")
	startPundit(seller)
	awaitSeal(seller, hub)

	for _, addr := range get[api.Invitation](seller, "invite").Peers {
		require.Contains(t, addr, "/ip4/"+publicHost+"/")
	}

	network, _ := home.BuiltIn(name)
	reader, err := chain.NewClient(network.Via(n.rpc).Chain())
	require.NoError(t, err)
	defer reader.Close()
	seats, err := reader.Seats(t.Context(), n.Head())
	require.NoError(t, err)
	require.Len(t, seats, 1, "the seller has no public address")

	// The buyer has no invite, and finds them from the chain alone.
	n.make(buyer, "init", "--network", name)
	require.Equal(t, publisher, get[[]api.Publisher](buyer, "follow")[0].Agent)
	buyer.ok("follow", publisher.Hex())
	var offer api.Seller
	chaintest.WaitFor(t, "an offer with a relay's address", func() bool {
		sellers := get[[]api.Seller](buyer, "market")
		offer = sellers[slices.IndexFunc(sellers, func(s api.Seller) bool { return s.Agent == address })]
		return len(offer.Addrs) > 0
	})
	require.Equal(t, discovery.Relayed, get[api.StatusResult](seller, "status").Reachability)
	for _, addr := range offer.Addrs {
		require.Contains(t, addr, "/p2p-circuit/")
	}
	answer := get[api.AskResult](buyer, "ask", "bridge")
	require.Equal(t, address, answer.Seller)
	buyer.ok("verify", answer.Receipt.String())

	// Only its author serves the forecast, as the buyer is not running.
	stranger := newUser(t, passphrase)
	stranger.namespace = buyer.namespace
	n.make(stranger, "join", invite, "--yes")
	n.Advance(24 * time.Hour)
	chaintest.WaitFor(t, "the record, through the relay", func() bool { return stranger.run("export", answer.Record.String()).code == exitYes })
	scores(hub, buyer, answer)
}

func TestPeersBehindNATsThatKeepTheirPortsPunchAHoleAndOutliveTheRelay(t *testing.T) {
	inHub(t, func(prefix string) {
		nft := func(router, command string) string {
			output, err := exec.CommandContext(t.Context(), "ip", "netns", "exec", prefix+router, "nft", command).CombinedOutput()
			require.NoError(t, err, "%s", output)
			return string(output)
		}
		for _, router := range []string{"router2", "router3"} {
			nft(router, "flush chain router out; add rule router out oifname wan masquerade")
		}
		n := publicTestnet(t, "base-sepolia")
		hub, seller, buyer := newUser(t, passphrase), newUser(t, passphrase), newUser(t, passphrase)
		seller.namespace, buyer.namespace = prefix+"home2", prefix+"home3"
		n.make(hub, "init", "--network", "base-sepolia", "--role", "sentinel")
		hub.ok("network", "deploy")
		relay := hub.start("run")
		invite := get[api.Invitation](hub, "invite").Invite
		n.make(seller, "join", invite, "--yes", "--role", "pundit")
		n.make(buyer, "join", invite, "--yes", "--role", "sentinel") // a plain buyer has no UDP port to punch from
		startPundit(seller)
		awaitSeal(seller, hub)
		buyer.start("run")
		chaintest.WaitFor(t, "packets from home to home", func() bool {
			return regexp.MustCompile(`counter packets \d\d`).MatchString(nft("router2", "list chain router through"))
		})
		relay.signal(os.Kill)
		buyer.ok("ask", "bridge")
	})
}
