package main

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

func TestARestoreFromAnOldBackupNeitherPaysTwiceNorLosesAStake(t *testing.T) {
	n := startTestnet(t, "arc-testnet")
	sentinel, pundit, buyer := newUser(t, passphrase), newUser(t, passphrase), newUser(t, passphrase)
	n.make(sentinel, "init", "--network", "arc-testnet", "--role", "sentinel", loopback)
	sentinel.ok("network", "deploy")
	sentinel.start("run")
	invite := get[api.Invitation](sentinel, "invite").Invite
	seller, payer := n.make(pundit, "join", invite, "--yes", "--role", "pundit", loopback), n.make(buyer, "join", invite, "--yes")
	buyer.edit("config.toml", "# dial_private", "dial_private")
	running := startPundit(pundit)

	folder := t.TempDir()
	sellers, buyers := get[api.BackupResult](pundit, "backup", folder).File, filepath.Join(folder, "buyer.zip")
	pundit.edit("config.toml", "worth =", "worth is")
	pundit.ok("backup", filepath.Join(folder, "while-editing.zip"))
	pundit.edit("config.toml", "worth is", "worth =")
	buyer.ok("backup", buyers)
	buyer.refused(exitNo, "there already", "backup", buyers)
	buyer.refused(exitNo, "already holds a key", "restore", buyers)
	whole, err := os.ReadFile(sellers)
	require.NoError(t, err)
	damaged := filepath.Join(folder, "damaged.zip")
	require.NoError(t, os.WriteFile(damaged, whole[:len(whole)-100], 0o600))
	newUser(t).refused(exitNo, "not a whole file", "restore", damaged)

	awaitSeal(pundit, sentinel)
	answer := get[api.AskResult](buyer, "ask", "bridge")
	buyer = newUser(t, passphrase)
	buyer.ok("restore", buyers)
	again := get[api.AskResult](buyer, "ask", "bridge")
	require.Equal(t, []protocol.ID{answer.Record, answer.Receipt}, []protocol.ID{again.Record, again.Receipt})
	require.Equal(t, 10*protocol.USDC-answer.Price, n.Balance(payer))

	running.signal(syscall.SIGKILL)
	pundit = newUser(t, passphrase)
	pundit.ok("restore", sellers)
	restored := get[api.StatusResult](pundit, "status")
	require.Equal(t, api.Sealed, restored.Forecasts[0].Stage)
	require.Positive(t, restored.GasCosts.SetAside)
	pundit.ok("wallet", "send", "all", protocol.Address{8, 8}.Hex())
	pundit.start("run")
	n.Advance(24 * time.Hour)
	scores(sentinel, buyer, answer)
	chaintest.WaitFor(t, "the stake to come back", func() bool { return len(get[api.StatusResult](pundit, "status").Forecasts) == 0 })
	history := get[api.HistoryResult](buyer, "history", seller.Hex())
	require.Equal(t, []protocol.Money{50_000, 0}, []protocol.Money{history.Forecasts[0].Stake, history.Forfeited})

	// The key alone is a home too, and on Arc all of a balance but its gas can leave.
	keystore := filepath.Join(folder, "key.json")
	buyer.ok("wallet", "export", keystore)
	buyer.refused(exitNo, "file exists", "wallet", "export", keystore)
	importing := []string{"init", "--network", "arc-testnet", "--rpc", n.rpc, "--keystore", keystore}
	newUser(t, "CREDENCE_PASSPHRASE=other").refused(exitNo, "wrong passphrase", importing...)
	buyer = newUser(t, passphrase)
	require.Equal(t, payer, get[initResult](buyer, importing...).Address)
	sent := get[api.SendResult](buyer, "wallet", "send", "all", protocol.Address{9, 9}.Hex())
	require.Equal(t, sent.Amount, n.Balance(protocol.Address{9, 9}))
	require.Less(t, n.Balance(payer), protocol.USDC/50)
}
