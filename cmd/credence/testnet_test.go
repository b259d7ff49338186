package main

import (
	"cmp"
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

// testnet is a bare chain with a built-in network's ID, its outside contracts and the limits of its RPC.
type testnet struct {
	*chaintest.Chain
	t        *testing.T
	rpc, dht string
}

func startTestnet(t *testing.T, name string) testnet {
	network, _ := home.BuiltIn(name)
	n := testnet{Chain: chaintest.StartBare(t, network.Chain()), t: t}
	n.rpc = n.Limited(network.LogRange, 100).RPC
	for range 250 { // so that its past does not fit one of Base Sepolia's requests for logs
		n.Advance(0)
	}
	chaintest.Go(t, func(ctx context.Context) {
		ticker := time.NewTicker(250 * time.Millisecond)
		defer ticker.Stop()
		for ; ctx.Err() == nil; <-ticker.C {
			assert.NoError(t, n.SealAt(context.WithoutCancel(ctx), 0))
		}
	})
	return n
}

// make runs init or join for a user, and gives it what a faucet would.
func (n testnet) make(u user, args ...string) protocol.Address {
	n.t.Helper()
	made := get[initResult](u, append(args, "--rpc", n.rpc, "--dht", cmp.Or(n.dht, "none"))...)
	require.NotEmpty(n.t, made.Faucets)
	n.Grant(made.Address, 10*protocol.USDC, made.Role != protocol.PlainBuyer)
	return made.Address
}

const (
	passphrase = "CREDENCE_PASSPHRASE=open sesame"
	loopback   = "--listen=/ip4/127.0.0.1/tcp/0"
)

// startPundit gives it a model of its own and a stake.
func startPundit(pundit user) *process {
	pundit.t.Helper()
	pundit.ownModel(`print('{"probabilities": [0.8, 0.2]}')`)
	pundit.edit("config.toml", "# stake = 0.05", "stake = 0.05")
	return pundit.start("run")
}

// awaitSeal has a sentinel publish a question for it.
func awaitSeal(pundit, sentinel user) {
	pundit.t.Helper()
	sentinel.ok("question", "new", "Will the bridge open?", "--closes", "24h")
	chaintest.WaitFor(pundit.t, "the seal", func() bool {
		forecasts := get[api.StatusResult](pundit, "status").Forecasts
		return len(forecasts) == 1 && forecasts[0].Stage == api.Sealed
	})
}

func TestStrangersStartASwarmOnABareChain(t *testing.T) {
	n := startTestnet(t, "base-sepolia")
	first, second, third := newUser(t, passphrase), newUser(t, passphrase), newUser(t, passphrase)
	newUser(t).refused(exitNo, "needs a passphrase", "init", "--network", "base-sepolia", "--rpc", n.rpc)
	n.make(first, "init", "--network", "base-sepolia", "--role", "sentinel", loopback)
	first.refused(exitNo, "does not have Credence's contracts yet.*network deploy", "run")
	require.Contains(t, first.run("doctor").stdout, "credence network deploy")
	require.Contains(t, first.ok("network", "deploy", "--dry-run"), "would be deployed")
	require.Contains(t, first.ok("network", "deploy"), "is deployed")
	require.Zero(t, get[api.DeployResult](first, "network", "deploy").Gas)
	require.Regexp(t, "WARNING +peers", first.ok("doctor"))
	first.refused(exitNo, "nobody for a newcomer to dial", "invite")
	first.start("run")

	invite := get[api.Invitation](first, "invite").Invite
	second.refused(exitUsage, "cut short", "join", invite[:len(invite)-2], "--yes")
	unconfirmed := second.run("join", invite, "--rpc", n.rpc)
	require.Regexp(t, "(?s)base-sepolia.*Peer.*Publisher.*add --yes", unconfirmed.stderr)
	require.NoDirExists(t, second.home)
	pundit := n.make(second, "join", invite, "--yes", "--role", "pundit", loopback)
	startPundit(second)
	awaitSeal(second, first)

	// The third has a home before it has an invite.
	buyer := n.make(third, "init", "--network", "base-sepolia")
	third.refused(exitNo, "no peer.*credence join", "questions")
	require.Equal(t, 1, get[[]api.Publisher](third, "join", invite, "--yes")[0].Open)
	third.refused(exitNo, "cannot reach the seller", "ask", "bridge") // its address is private, and only its own word
	third.edit("config.toml", "# dial_private", "dial_private")
	answer := get[api.AskResult](third, "ask", "bridge")
	require.Equal(t, pundit, answer.Seller)
	require.Equal(t, 10*protocol.USDC-answer.Price, n.Balance(buyer))

	n.Advance(24 * time.Hour)
	scores(first, third, answer)
}

// scores has the sentinel decide that question once it has closed, and the buyer check the score of its answer.
func scores(sentinel, buyer user, answer api.AskResult) {
	t := buyer.t
	t.Helper()
	chaintest.WaitFor(t, "the close", func() bool { return len(get[[]api.Question](sentinel, "question", "resolve")) == 1 })
	sentinel.ok("question", "resolve", "bridge", "yes")
	chaintest.WaitFor(t, "the score", func() bool { return len(get[[]api.Standing](buyer, "league")) == 1 })
	require.Contains(t, buyer.ok("verify", answer.Record.String()), "Brier 0.080, on chain and recomputed")
}
