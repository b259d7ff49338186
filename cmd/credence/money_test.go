package main

import (
	"encoding/csv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain/devchain"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

func testMoney(t *testing.T, s swarm) {
	const formula, elsewhere = `=HYPERLINK("x"),y`, "0x00000000000000000000000000000000000000aa"
	u := s.join(t)
	u.edit("config.toml", "# [[buy_from]]", "[[buy_from]]\nname = '"+formula+"'\nprice = 0.01\nurl = \""+s.Gateway+"/v1/opinion\"")
	bought := get[api.AskResult](u, "ask", lasting(u), "--from", formula)
	require.NoError(t, bought.Probabilities.Validate())

	u.refused(exitNo, "takes gas, or else a facilitator.*faucet --gas", "wallet", "send", "1", elsewhere)
	u.ok("wallet", "faucet", "--gas")
	u.refused(exitUsage, "not an amount", "wallet", "send", "1,5", elsewhere)
	u.refused(exitNo, "not enough USDC", "wallet", "send", "1000", elsewhere)
	u.refused(exitNo, "is lost", "wallet", "send", "1", protocol.Address{}.Hex())
	u.refused(exitNo, "above --max-price", "wallet", "send", "1", elsewhere, "--max-price", "0")
	require.Contains(t, u.ok("wallet", "send", "1", elsewhere, "--dry-run"), "Would send 1 USDC")
	all := 2*devchain.FaucetUSDC - bought.Price
	require.Equal(t, all, get[api.SendResult](u, "wallet", "send", "all", elsewhere).Amount, "no cap binds it")
	require.Zero(t, get[api.WalletResult](u, "wallet").USDC)

	rows, err := csv.NewReader(strings.NewReader(u.ok("ledger", "--csv"))).ReadAll()
	require.NoError(t, err)
	require.Len(t, rows, 3)
	require.Subset(t, rows[1], []string{"sent", all.Decimal(), "paid", "transfer"})
	require.Subset(t, rows[2], []string{"bought", "'" + formula, bought.Price.Decimal(), bought.Record.String()})
	require.Contains(t, u.ok("ledger", "--by", "peer", "--csv"), `"'=HYPERLINK`)
	require.Equal(t, api.Total{Payments: 2, Bought: bought.Price, Sent: all}, get[api.TotalsResult](u, "ledger", "--by", "day").All)
}
