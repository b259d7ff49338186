//go:build unix

package hook

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/protocol"
)

var brief = source.Brief{Question: protocol.Question{Text: "$(touch pwned); rain?", Outcomes: source.YesNo}}

func noon() protocol.Time { return 43_200 }

func shell(t *testing.T, dir, script string, timeout time.Duration) (source.Reading, error) {
	model, err := Command([]string{"sh", "-c", script}, dir, timeout, noon)
	require.NoError(t, err)
	return model.Estimate(t.Context(), brief)
}

func TestACommandGetsTheQuestionAndNoSecret(t *testing.T) {
	t.Setenv("CREDENCE_PASSPHRASE", "hush")
	dir := t.TempDir()
	const answer = `{"probabilities": [68.6, 29.4], "abstain": "", "reason": "clouds\u001b[2J"}`
	reading, err := shell(t, dir, "cat > question; env > environment; printf %s '"+answer+"'", time.Minute)
	require.NoError(t, err)
	require.Equal(t, source.Reading{
		Probabilities: protocol.Probabilities{7000, 3000}, Reason: "clouds [2J",
		Fetched: []protocol.Fetched{{From: "its operator's model", Time: noon(), Hash: protocol.IDOf([]byte(answer))}},
	}, reading)
	question, err := os.ReadFile(filepath.Join(dir, "question"))
	require.NoError(t, err)
	require.Contains(t, string(question), `"text":"$(touch pwned); rain?","outcomes":["yes","no"]`)
	environment, err := os.ReadFile(filepath.Join(dir, "environment"))
	require.NoError(t, err)
	require.NotContains(t, string(environment), "hush")
	require.NoFileExists(t, filepath.Join(dir, "pwned"))
}

func TestWhateverAModelDoesIsOneClearError(t *testing.T) {
	for script, want := range map[string]string{
		`echo '{"abstain": "no data"}'`:                  "has no answer: no data",
		`echo '{"abstain": true}'`:                       "has no answer: the model abstains",
		"echo Traceback >&2; echo oops >&2; exit 3":      "exit status 3, after saying: Traceback oops",
		"kill -SEGV $$":                                  "segmentation fault",
		"true":                                           `it printed ""`,
		`echo loading; echo '{"probabilities": [1, 0]}'`: `it printed "loading`,
		`echo '{"probabilities": [NaN, 1]}'`:             "must print only JSON",
		`echo '{"probabilities": [null, 1]}'`:            "must print only JSON",
		`echo '{"probabilities": [1]}'`:                  "1 probabilities for the question's 2",
		`echo '{"probabilities": [0.9, 0.9]}'`:           "sum to 1.8",
		`echo '{"probabilities": [1.5, -0.5]}'`:          "-0.5 is not a probability",
		"yes":                                            "more than the limit",
	} {
		_, err := shell(t, t.TempDir(), script, time.Minute)
		require.ErrorContains(t, err, want, script)
		require.Equal(t, strings.Contains(script, "abstain"), errors.Is(err, source.ErrNoAnswer), script)
	}
	_, err := Command([]string{"python3 model.py"}, t.TempDir(), time.Minute, noon)
	require.ErrorContains(t, err, "a program and then each argument")
}

func TestAModelThatHangsIsEndedWithItsChildren(t *testing.T) {
	dir := t.TempDir()
	pipe := filepath.Join(dir, "pipe")
	require.NoError(t, syscall.Mkfifo(pipe, 0o600))
	ended := make(chan error)
	go func() { _, err := os.ReadFile(pipe); ended <- err }() // returns once its last writer is gone
	_, err := shell(t, dir, "tail -f /dev/null > pipe & wait", time.Second)
	require.ErrorContains(t, err, "within its timeout of 1s")
	require.NoError(t, <-ended)
}

func TestAnEndpointIsPostedTheQuestion(t *testing.T) {
	s := sourcetest.Start(t, 0)
	estimate := func(path string) (source.Reading, error) {
		timeout := time.Minute
		if path == "/hung" {
			timeout = time.Second
		}
		return Endpoint(s.Root().JoinPath(path), s.Client().Transport, timeout, noon).Estimate(t.Context(), brief)
	}
	s.Handle("/good", func(w http.ResponseWriter, r *http.Request) {
		var got source.Brief
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&got))
		assert.Equal(t, brief, got)
		_, _ = io.WriteString(w, "\ufeff"+`{"probabilities": [0.25, 0.75]}`)
	})
	s.Refuse("/broken", http.StatusInternalServerError, "oops")
	s.Handle("/moved", http.RedirectHandler("/good", http.StatusTemporaryRedirect).ServeHTTP)
	s.Handle("/hung", func(_ http.ResponseWriter, r *http.Request) { _, _ = io.ReadAll(r.Body); <-r.Context().Done() })
	reading, err := estimate("/good")
	require.NoError(t, err)
	require.Equal(t, protocol.Probabilities{2500, 7500}, reading.Probabilities)
	for path, want := range map[string]string{"/broken": "HTTP 500 oops", "/moved": "HTTP 307", "/hung": "within its timeout"} {
		_, err := estimate(path)
		require.ErrorContains(t, err, want)
	}
}
