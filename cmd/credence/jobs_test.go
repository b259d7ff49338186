package main

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/job"
	"github.com/credence/credence/agents/verify"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/node/api"
)

func testJobs(t *testing.T, s swarm) {
	you, stranger := s.join(t), newUser(t)
	question := lasting(you)
	you.refused(exitUsage, "or else --domain", "hire")
	you.refused(exitNo, "sends transactions of its own.*faucet --gas", "hire", question)
	require.Regexp(t, "(?s)heron.*could not hire", you.ok("hire", question, "--dry-run"))
	you.ok("wallet", "faucet", "--gas")
	require.Regexp(t, "(?s)FEE +BOND +DELIVERS BY +PROMISE +BASE RATE.*heron.*It would hire", you.ok("hire", question, "--dry-run"))
	require.Contains(t, you.ok("jobs"), "No jobs yet")

	for tries := 1; ; tries++ { // a young broker's best provider may change between its quote and the order
		hiring := startProcess(t, you.command("hire", question))
		if strings.Contains(hiring.await("The fee is in escrow", "withdrew its quote"), "escrow") {
			hiring.signal(os.Kill)
			break
		}
		require.Equal(t, exitNo, hiring.wait())
		require.Less(t, tries, 4)
	}
	got := get[api.HireResult](you, "hire", question)
	require.True(t, got.Repeat)
	require.Equal(t, job.Delivered, got.Phase)
	require.True(t, got.Answers[0].Signed)
	require.False(t, got.Public)
	require.Regexp(t, "(?s)CALL TO.*answered.*delivered", you.ok("jobs", got.ID.String()[:20], "--finish"))
	require.Equal(t, verify.Pass, get[verify.Report](stranger, "verify", got.ID.String(), "--network", s.Network).Result)

	patron := s.agent(t, "patron")
	chaintest.WaitFor(t, "the devnet's own job", func() bool { return strings.Contains(patron.ok("jobs"), "delivered") })
}
