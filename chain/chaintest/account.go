package chaintest

import (
	"context"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Account is one key with all that a node has for using the chain.
type Account struct {
	protocol.Signer
	DB       *store.DB
	Client   *chain.Client
	Follower *chain.Follower
	Sender   *chain.Sender
	Keeper   *chain.Keeper

	chain *Chain
	stops []func()
}

// NewAccount makes an account that has gas and no USDC.
func (c *Chain) NewAccount() *Account {
	c.t.Helper()
	key := Key(c.t)
	c.Grant(key.Address(), 0, true)
	return c.Connect(c.Config, key, Store(c.t))
}

// Connect starts an account as it is, funded or not.
func (c *Chain) Connect(config chain.Config, key *protocol.Key, db *store.DB) *Account {
	c.t.Helper()
	a := &Account{Signer: protocol.Signer{Key: key, Network: config.Network()}, DB: db, Client: c.client(config), chain: c}
	a.Follower = chain.NewFollower(a.Client)
	_, err := a.Follower.Refresh(c.t.Context())
	require.NoError(c.t, err)
	a.Sender, err = chain.NewSender(a.Client, a.Follower, db, key)
	require.NoError(c.t, err)
	a.Keeper = chain.NewKeeper(a.Follower, a.Sender, Log(c.t))
	a.stops = append(a.stops, Go(c.t, func(ctx context.Context) { a.Follower.Run(ctx, Log(c.t)) }))
	a.Keep(a.Sender.Duty())
	return a
}

// Keep does duties until the account is restarted or the test ends.
func (a *Account) Keep(duties ...chain.Duty) {
	a.stops = append(a.stops, Go(a.chain.t, func(ctx context.Context) { a.Keeper.Run(ctx, duties...) }))
}

// Stop ends the account's follower and duties.
func (a *Account) Stop() {
	for _, stop := range a.stops {
		stop()
	}
}

// Restart stops the account, and gives a new one that has only its key and store.
func (a *Account) Restart() *Account {
	a.Stop()
	return a.chain.Connect(a.Client.Config, a.Key, a.DB)
}

// Do sends calls, and waits until they are confirmed.
func (a *Account) Do(calls ...chain.Call) {
	t := a.chain.t
	t.Helper()
	require.NoError(t, a.Sender.Send(t.Context(), calls...))
	for _, call := range calls {
		WaitFor(t, string(call.Intent), func() bool { return !a.Sender.Queued(call.Intent) })
	}
}

// Question signs a question that closes in an hour and is void an hour later.
// With no sentinels given, the account decides it alone.
func (a *Account) Question(outcomes int, sentinels ...protocol.Address) protocol.Signed[protocol.Question] {
	a.chain.t.Helper()
	if len(sentinels) == 0 {
		sentinels = []protocol.Address{a.Address()}
	}
	q := protocol.Question{
		Text:      "Test " + protocol.NewNonce().TerminalString(),
		Domain:    "test/one",
		Closes:    a.chain.Now().Add(time.Hour),
		Deadline:  a.chain.Now().Add(2 * time.Hour),
		Sentinels: protocol.SortedAddresses(sentinels),
	}
	for i := range outcomes {
		q.Outcomes = append(q.Outcomes, string(rune('a'+i)))
	}
	return Sign(a, q)
}

// Forecast signs a forecast.
func (a *Account) Forecast(question protocol.Signed[protocol.Question], p ...protocol.BasisPoints) protocol.Signed[protocol.Forecast] {
	a.chain.t.Helper()
	return Sign(a, protocol.Forecast{Estimate: protocol.NewEstimate(question.ID(), p), Reason: "a hunch"})
}

// Sign makes a record of the account's.
func Sign[T protocol.Body](a *Account, body T) protocol.Signed[T] {
	a.chain.t.Helper()
	record, err := protocol.Sign(a.Signer, body)
	require.NoError(a.chain.t, err)
	return record
}
