package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/verify"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/chain/devchain"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

func TestOnALiveDevnet(t *testing.T) {
	// The long path is too long for a Unix socket.
	s := startDevnet(t, filepath.Join(t.TempDir(), strings.Repeat("long ", 20)))
	require.True(t, s.Simulated)
	require.Len(t, s.Agents, 21)
	for _, test := range []struct {
		name string
		run  func(*testing.T, swarm)
	}{
		{"a newcomer buys and verifies", testNewcomer},
		{"bad input", testBadInput},
		{"caps", testCaps},
		{"the gateway, sending and the ledger", testMoney},
		{"each role joins by hand", testRolesJoin},
		{"one forecast from a cold start", testRunOnce},
		{"a stranger verifies a scored forecast", testStranger},
		{"trust and the league", testTrust},
		{"kubo", testKubo},
		{"verdicts", testVerdicts},
		{"reports", testReports},
		{"models, prices and stakes", func(t *testing.T, s swarm) {
			for name, test := range map[string]func(*testing.T, swarm){"example": testExample, "price": testPriceQuestion, "refund": testRefund, "jobs": testJobs} {
				t.Run(name, func(t *testing.T) { t.Parallel(); test(t, s) })
			}
		}},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(t, s) })
	}
	require.Equal(t, exitYes, s.signal(os.Interrupt))
}

// lasting is the question with the most time left.
func lasting(u user) string {
	u.t.Helper()
	question := get[[]api.Question](u, "questions")[0]
	require.Greater(u.t, question.SecondsLeft, int64(120))
	return question.ID.String()
}

func results(report verify.Report) map[string]verify.Result {
	byName := map[string]verify.Result{}
	for _, check := range report.Checks {
		byName[check.Name] = check.Result
	}
	return byName
}

func testNewcomer(t *testing.T, s swarm) {
	u := newUser(t, passphrase)
	made := get[initResult](u, "join", get[api.Invitation](s.agent(t, "north"), "invite").Invite, "--yes")
	require.True(t, made.Gas.IsZero())
	question := lasting(u)

	quote := get[api.AskResult](u, "ask", question, "--dry-run")
	require.Empty(t, quote.Probabilities)
	answer := get[api.AskResult](u, "ask", question)
	require.NoError(t, answer.Probabilities.Validate())
	again := get[api.AskResult](u, "ask", question)
	require.True(t, again.Repeat)
	require.Equal(t, answer.Record, again.Record)

	user{t: t, home: u.home, env: []string{"CREDENCE_PASSPHRASE=guess"}}.refused(exitNo, "wrong passphrase", "ask", question)
	u.env = nil // nothing below needs the key
	u.refused(exitNo, "needs a passphrase.*CREDENCE_PASSPHRASE", "ask", question)
	require.Equal(t, made.USDC-answer.Price, get[api.WalletResult](u, "wallet").USDC)
	ledger := get[api.LedgerResult](u, "ledger").Payments
	require.Len(t, ledger, 1)
	require.Equal(t, payment.Paid, ledger[0].State)

	require.Equal(t, map[string]verify.Result{
		"signature": verify.Pass, "cid": verify.Pass, "question": verify.Pass, "seal": verify.Pass, "score": verify.Skipped, "payment": verify.Pass,
	}, results(get[verify.Report](u, "verify", answer.Record.String())))
	u.ok("verify", answer.Receipt.String())

	record, file := u.ok("export", answer.Record.String()), filepath.Join(t.TempDir(), "record.json")
	require.Equal(t, answer.Record, protocol.IDOf([]byte(record)))
	for text, want := range map[string]exitCode{
		record: exitYes,
		"\ufeff" + strings.ReplaceAll(record, `,"`, ",\r\n  \""):   exitYes,
		strings.Replace(record, `"reason":"`, `"reason":"x`, 1):    exitNo,
		strings.Replace(record, `"chain":7`, `"chain":8`, 1):       exitNo,
		strings.Replace(record, `"signature":`, `"signature";`, 1): exitNo,
	} {
		require.NoError(t, os.WriteFile(file, []byte(text), 0o600))
		require.Equal(t, want, u.run("verify", file).code, text)
	}

	stranger := newUser(t)
	require.Equal(t, exitCannotTell, stranger.run("verify", "--network", s.Network, answer.Record.String()).code, "it is private until the close")
}

func testBadInput(t *testing.T, s swarm) {
	u := s.join(t, "--unfunded")
	question := lasting(u)
	u.refused(exitNo, "not enough USDC.*wallet faucet", "ask", question)
	require.Regexp(t, "(?s)FAILING +usdc.*To mend it.*wallet faucet", u.run("doctor").stdout)
	require.Equal(t, devchain.FaucetUSDC, get[api.Balances](u, "wallet", "faucet").USDC)

	u.refused(exitNo, "no open question matches.*credence questions", "ask", "cricket")
	u.refused(exitNo, "no agent.*credence market", "ask", question, "--from", "nobody")
	u.refused(exitNo, "north sells nothing", "ask", question, "--from", "north")
	u.refused(exitNo, "0.001 USDC.*--max-price", "ask", question, "--max-price", "0.001")
	u.refused(exitUsage, "not an amount", "ask", question, "--max-price", "cheap")
	u.refused(exitUsage, "--help", "ask")
	u.refused(exitUsage, "unknown command", "walet")
	u.refused(exitUsage, "not an address", "wallet", "faucet", "0x12")
	u.refused(exitUsage, "neither a record's CID nor a file", "verify", "nothing")
	u.refused(exitUsage, "only a pundit", "run", "--once")
	u.refused(exitNo, "already holds a key", "init", "--network", s.Network)
	newUser(t).refused(exitNo, "not a Credence home.*credence init", "status")
	u.refused(exitUsage, "nor a file that can be read", "verify", u.home)
	u.refused(exitUsage, "takes a whole number", "ledger", "--limit", "-1")
	configured := newUser(t)
	require.NoError(t, os.CopyFS(configured.home, fstest.MapFS{"config.toml": {}}))
	configured.refused(exitNo, "there already, with another role", "init", "--network", s.Network, "--role", "pundit")
	newUser(t).refused(exitUsage, "not a role", "init", "--network", s.Network, "--role", "oracle")

	u.edit("config.toml", "per_day =", "per_dya =")
	u.refused(exitNo, `config.toml, line \d+: unknown key "caps.per_dya".*per_day`, "status")
	u.edit("config.toml", "per_dya", "per_day")

	u.edit("network.toml", fmt.Sprint(s.ChainID), "84532")
	u.refused(exitNo, "serves chain \\d+, not chain 84532.*network.toml", "ask", question)
	newUser(t).refused(exitNo, "wrong chain", "init", "--network", filepath.Join(u.home, "network.toml"))
	u.edit("network.toml", "chain_id = 84532", fmt.Sprint("chain_id = ", s.ChainID))

	s.agent(t, "wren").refused(exitNo, "in use by a running node", "run")
	require.Equal(t, devchain.FaucetUSDC, get[api.WalletResult](u, "wallet").USDC)
	require.Empty(t, get[api.LedgerResult](u, "ledger").Payments)
}

func testCaps(t *testing.T, s swarm) {
	u := s.join(t)
	question := lasting(u)
	u.edit("config.toml", "per_payment = 0.1", "per_payment = 0.02")
	u.edit("config.toml", "per_day = 5", "per_day = 0.02")
	u.refused(exitNo, "0.03 USDC is above the cap per payment.*per_payment", "ask", question, "--from", "agate", "--max-price", "1")

	// Any two of these fit the day's cap, and no three do.
	codes := make([]exitCode, 4)
	var asking sync.WaitGroup
	for i, seller := range []string{"flint", "garnet", "jasper", "quartz"} {
		asking.Go(func() { codes[i] = u.run("ask", question, "--from", seller).code })
	}
	asking.Wait()
	require.ElementsMatch(t, []exitCode{exitYes, exitYes, exitNo, exitNo}, codes)
	wallet := get[api.WalletResult](u, "wallet")
	require.Equal(t, devchain.FaucetUSDC-wallet.Spent, wallet.USDC)
	u.refused(exitNo, "cap per day.*per_day", "ask", question, "--from", "chalk")
}

func testRolesJoin(t *testing.T, s swarm) {
	you := user{t: t, home: s.Home}
	for _, role := range []string{"informant", "pundit", "sentinel"} {
		u := s.join(t, "--role", role, "--name", "my "+role)
		running := u.start("run")
		chaintest.WaitFor(t, "its offer", func() bool {
			return slices.ContainsFunc(get[[]api.Seller](you, "market"), func(s api.Seller) bool { return s.Name == "my "+role })
		})
		var status api.StatusResult
		chaintest.WaitFor(t, "it to be well", func() bool { status = get[api.StatusResult](u, "status"); return len(status.Problems) == 0 })
		require.True(t, status.Running)
		require.NotRegexp(t, "WARNING +[^d ]|FAILING", u.ok("doctor"), "only a full disk is not of its own making")
		if role == "sentinel" {
			chaintest.WaitFor(t, "its question", func() bool {
				return slices.ContainsFunc(get[[]api.Question](u, "questions"), func(q api.Question) bool { return q.Publisher == status.Address })
			})
		} else {
			ask := []string{"ask", lasting(you), "--from", "my " + role}
			chaintest.WaitFor(t, "its answer", func() bool { return you.run(ask...).code == exitYes })
			answer := get[api.AskResult](you, ask...)
			require.Equal(t, status.Address, answer.Seller)
			you.ok("verify", answer.Record.String())
		}
		require.Equal(t, exitYes, running.signal(os.Interrupt))
	}
}

func testRunOnce(t *testing.T, s swarm) {
	u := s.join(t, "--role", "pundit")
	require.NotEmpty(t, get[api.ForecastResult](u, "run", "--once", "--dry-run").Bought)
	u.refused(exitNo, "every source's price is above the cap", "run", "--once", "--max-price", "0.0001")
	require.Empty(t, get[api.LedgerResult](u, "ledger").Payments)

	made := get[api.ForecastResult](u, "run", "--once")
	require.NotEmpty(t, made.Bought)
	require.Equal(t, verify.Pass, results(get[verify.Report](u, "verify", made.Record.String()))["seal"])
}

func testStranger(t *testing.T, s swarm) {
	report := get[verify.Report](newUser(t), "verify", "--network", s.Network, s.scored().Scores[0].Record.String())
	require.Equal(t, map[string]verify.Result{
		"signature": verify.Pass, "cid": verify.Pass, "question": verify.Pass, "seal": verify.Pass, "score": verify.Pass, "payment": verify.Skipped,
	}, results(report))
}
