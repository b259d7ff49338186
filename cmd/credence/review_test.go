package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/agents/verify"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

// altered writes a record to a file with one thing in it changed, or with nothing.
func altered(t *testing.T, record, old, replacement string) string {
	t.Helper()
	require.Contains(t, record, old)
	path := filepath.Join(t.TempDir(), "record.json")
	require.NoError(t, os.WriteFile(path, bytes.Replace([]byte(record), []byte(old), []byte(replacement), 1), 0o600))
	return path
}

func testVerdicts(t *testing.T, s swarm) {
	you, pundit, stranger := s.join(t), s.agent(t, "kestrel"), newUser(t)
	var verdict protocol.ID
	chaintest.WaitFor(t, "a pundit's verdict with both kinds of anchor", func() bool {
		for _, row := range get[api.LedgerResult](pundit, "ledger").Payments {
			if row.Service == protocol.VerdictService && row.Record != (protocol.ID{}) {
				verdict = row.Record // the oldest
			}
		}
		return verdict != protocol.ID{} && strings.Contains(pundit.run("verify", verdict.String()).stdout, "registry has its score")
	})
	require.Regexp(t, "(?s)PASS +anchor.*PASS +validation.*SKIPPED +reasoning", stranger.ok("verify", verdict.String(), "--network", s.Network))
	require.Equal(t, exitNo, stranger.run("verify", altered(t, pundit.ok("export", verdict.String()), `"issued":"20`, `"issued":"21`), "--network", s.Network).code)

	question := lasting(you)
	opinion := get[api.AskResult](you, "ask", question, "--from", "kestrel").Record
	you.refused(exitNo, "holds no trace", "review", opinion.String())
	var forecast protocol.Signed[protocol.Forecast]
	require.NoError(t, json.Unmarshal([]byte(you.ok("export", opinion.String())), &forecast))
	trace := pundit.ok("export", forecast.Body().Trace.String())
	stopped := you.run("review", altered(t, trace, "the base rate", "the best rate"))
	require.Equal(t, exitNo, stopped.code)
	require.Regexp(t, "(?s)blocking +integrity +forged.*REJECT.*BLOCK", stopped.stdout)

	trade := []string{"review", "--market", question, "--side", "home", "--why", "Home\x1b[2J advantage.", "--size", "0.5", "--price"}
	require.Contains(t, you.ok(append(trade, "0.001", "--dry-run")...), "Would buy")
	require.Equal(t, protocol.AllowsPaper, get[api.ReviewResult](you, append(trade, "0.001")...).Gate)
	require.Contains(t, you.run(append(trade, "99%")...).stdout, "no edge")
	you.refused(exitUsage, "between 0 and 1", append(trade, "62")...)
	you.refused(exitNo, "above the most", append(trade, "0.5", "--max-price", "0.001")...)
}

func testReports(t *testing.T, s swarm) {
	pundit, you, stranger := s.join(t, "--role", "pundit"), s.join(t), newUser(t)
	search := sourcetest.ServeSearch(t, func(string) (string, error) { return "The treasury holds \x1b[2Jonly its own token.", nil })
	pundit.edit("config.toml", "# [llm]", fmt.Sprintf("[[tool]]\nname = 'search'\nurl = %q\n[llm]\nmodel = 'm'\nurl = %q", search, sourcetest.StartChat(t, sourcetest.Researcher).URL))
	pundit.start("run")
	chaintest.WaitFor(t, "its offer", func() bool { return strings.Contains(you.ok("market"), "report") })
	you.refused(exitUsage, "not a mode", "report", "some DAO", "--mode", "all")
	require.Regexp(t, `(?s)CAUTION.*\[1\] +search +ok`, you.ok("report", "some DAO", "--mode", "DAO"))
	got := get[api.ReportResult](you, "report", "some DAO", "--mode", "dao")
	require.True(t, got.Repeat)
	record := you.ok("export", got.Record.String())
	require.Equal(t, verify.Pass, get[verify.Report](stranger, "verify", altered(t, record, "", ""), "--network", s.Network).Result)
	require.Equal(t, exitNo, stranger.run("verify", altered(t, record, "only its own", "not only its"), "--network", s.Network).code)
}

func TestCalibrateNeedsNoHomeAndSealsWhatItWrites(t *testing.T) {
	out := filepath.Join(t.TempDir(), "corpus.jsonl")
	graded := get[node.Calibration](newUser(t), "calibrate", "--seed", "2", "--questions", "30", "--out", out)
	require.Empty(t, graded.Unfit)
	corpus, err := os.ReadFile(out)
	require.NoError(t, err)
	require.Equal(t, graded.Seal, protocol.IDOf(corpus))
}
