package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source/fetch"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/chain/devchain"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

func (u user) write(file, text string) {
	u.t.Helper()
	require.NoError(u.t, os.WriteFile(filepath.Join(u.home, file), []byte(text), 0o600))
}

// ownModel puts a Python model in a home, as docs/models.md says to.
func (u user) ownModel(python string) {
	u.t.Helper()
	if _, err := exec.LookPath("python3"); err != nil {
		u.t.Skip(err)
	}
	u.write("model.py", python)
	u.edit("config.toml", "# [source]\n# command", "[source]\ncommand")
}

func example(t *testing.T) string {
	text, err := os.ReadFile(filepath.Join("..", "..", "examples", "model.py"))
	require.NoError(t, err)
	return string(text)
}

func TestAModelIsTriedWithNoChain(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.refused(exitUsage, "there is no .*config.toml", "source", "test")
	require.NoError(t, os.Mkdir(u.home, 0o700))
	u.write("config.toml", "# [source]\n# command = ['python3', 'model.py']")
	u.ownModel(example(t))
	require.Equal(t, protocol.Probabilities{4400, 2600, 3000}, get[node.Trial](u, "source", "test").Probabilities)
	require.Contains(t, newUser(t).ok("source", "test", "--", "python3", "../../examples/model.py"), "44%")

	question := filepath.Join(u.home, "question.json")
	u.write("question.json", `{"text": "Will it rain?", "outcomes": ["yes", "no"]}`)
	require.Equal(t, exitCannotTell, u.run("source", "test", "--question", question).code)
	u.write("question.json", `{"text": "Will it rain?"}`)
	u.refused(exitUsage, "0 outcomes", "source", "test", "--question", question)
	u.write("model.py", "1/0")
	u.refused(exitNo, "exit status 1.*ZeroDivisionError", "source", "test")
}

func testExample(t *testing.T, s swarm) {
	u := s.join(t, "--role", "informant")
	u.ownModel(example(t))
	require.Contains(t, get[api.StatusResult](u, "status").Selling.Why[0], "not running")
	running := u.start("run")
	chaintest.WaitFor(t, "a pundit to buy from it unasked", func() bool { return get[api.StatusResult](u, "status").Selling.Sales > 0 })
	require.Equal(t, exitYes, running.signal(os.Interrupt))
	require.Greater(t, get[api.RetireResult](u, "retire").USDC, devchain.FaucetUSDC)
}

func testPriceQuestion(t *testing.T, s swarm) {
	// Its publisher does not run, so nobody submits the price unasked.
	publisher, stranger := s.join(t, "--role", "sentinel"), s.join(t, "--role", "pundit")
	publisher.refused(exitUsage, "not a price", "question", "new", "--asset", "btc", "--above", "1,000", "--at", "10s")
	stranger.refused(exitNo, "only a sentinel", "question", "new", "--asset", "btc", "--above", "1000", "--at", "10s")
	published := get[api.PublishResult](publisher, "question", "new", "--asset", "btc", "--above", "1000", "--at", "27s", "--closes", "25s")
	require.True(t, published.Announced)
	stranger.ok("follow", published.Publisher.Hex())

	update := func(second protocol.Time) string {
		var reply []byte
		chaintest.WaitFor(t, "the price", func() bool {
			request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, fmt.Sprintf("%s/pyth/v2/updates/price/%d?ids[]=%s", s.RPC, second, published.Price.Feed), nil)
			require.NoError(t, err)
			response, err := http.DefaultClient.Do(request)
			require.NoError(t, err)
			defer response.Body.Close()
			reply, err = fetch.Body(response, 1<<20, "")
			return err == nil
		})
		stranger.write("update.json", string(reply))
		return filepath.Join(stranger.home, "update.json")
	}
	at, id := published.Price.Time, published.ID.String()
	for _, wrong := range []protocol.Time{at + 1, at - 1} {
		stranger.refused(exitNo, "refuses that update.*first price", "question", "resolve", id, "--update", update(wrong))
	}
	stranger.refused(exitNo, "only Pyth's price", "question", "resolve", id, "no")
	require.Equal(t, "yes", get[api.ResolveResult](stranger, "question", "resolve", id, "--update", update(at)).Outcome)
	require.Contains(t, stranger.ok("verify", id), `Pyth's price decided "yes"`)
}

func testRefund(t *testing.T, s swarm) {
	sentinel, pundit, buyer := s.join(t, "--role", "sentinel"), s.join(t, "--role", "pundit", "--name", "bold"), s.join(t)
	pundit.ownModel(`print('{"probabilities": [0.99, 0.01]}')`)
	pundit.edit("config.toml", "[source]\n", "[source]\ndomains = ['general']\n")
	pundit.edit("config.toml", "# stake = 0.05", "stake = 1")
	publisher := get[api.WalletResult](sentinel, "wallet").Address.Hex()
	pundit.ok("follow", publisher)
	buyer.ok("follow", publisher)
	running := pundit.start("run")
	sentinel.ok("question", "new", "Will the bridge open?", "--closes", "45s")
	var answer api.AskResult
	chaintest.WaitFor(t, "an opinion", func() bool {
		r := buyer.run("ask", "bridge", "--from", "bold", "--json")
		return r.code == exitYes && json.Unmarshal([]byte(r.stdout), &answer) == nil
	})
	require.Equal(t, []protocol.Money{home.OpinionPrice / 4, protocol.USDC}, []protocol.Money{answer.Price, answer.Stake})

	chaintest.WaitFor(t, "the close", func() bool { return len(get[[]api.Question](sentinel, "question", "resolve")) == 1 })
	sentinel.ok("question", "resolve", "bridge", "no")
	// No process of the buyer's runs until the devnet has told of its refund.
	s.await("bold's stake refunded 0.002 USDC to 0x")
	require.Equal(t, devchain.FaucetUSDC, get[api.WalletResult](buyer, "wallet").USDC)
	require.Equal(t, exitYes, running.signal(os.Interrupt))

	require.Regexp(t, `Will the bridge open\? +99% 1% +no +1.960 +1 +0.973466`, buyer.ok("history", "bold"))
	left := get[api.RetireResult](pundit, "retire").Left
	require.Len(t, left, 1)
	require.Contains(t, left[0].What, "what buyers do not claim")
}
