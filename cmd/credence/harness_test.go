package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/node/devnet"
)

// asProgram makes the test binary act as credence.
const asProgram = "CREDENCE_TEST_AS_PROGRAM"

// prebuilt gives built to a test that another has started.
const prebuilt = "CREDENCE_TEST_PROGRAM"

// built is credence as users build it. Under the race detector a whole swarm
// is too slow for its real-time rounds, so most tests run this and not the test binary.
var built string

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	if built = os.Getenv(prebuilt); built != "" {
		os.Exit(m.Run())
	}
	dir, err := os.MkdirTemp("", "credence-test-")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	built = filepath.Join(dir, "credence.exe") // a name that runs everywhere
	if output, err := exec.CommandContext(context.Background(), "go", "build", "-o", built, ".").CombinedOutput(); err != nil {
		log.Panicf("%v: %s", err, output)
	}
	m.Run()
}

// user runs commands on one home.
type user struct {
	t    *testing.T
	home string
	env  []string
	// namespace, if set, is the network namespace that its commands run in.
	namespace string
}

func newUser(t *testing.T, env ...string) user {
	return user{t: t, home: filepath.Join(t.TempDir(), "home"), env: env}
}

func (u user) command(args ...string) *exec.Cmd {
	program := built
	if slices.Contains(u.env, asProgram+"=1") {
		program = os.Args[0]
	}
	if u.namespace != "" {
		program, args = "ip", append([]string{"netns", "exec", u.namespace, program}, args...)
	}
	command := exec.CommandContext(u.t.Context(), program, args...)
	inherited := slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "CREDENCE_") })
	command.Env = slices.Concat(inherited, []string{"CREDENCE_HOME=" + u.home, "GORACE=halt_on_error=1"}, u.env)
	return command
}

type result struct {
	code           exitCode
	stdout, stderr string
}

func (u user) run(args ...string) result {
	var stdout, stderr bytes.Buffer
	command := u.command(args...)
	command.Stdout, command.Stderr = &stdout, &stderr
	if err := command.Run(); !errors.As(err, new(*exec.ExitError)) && err != nil {
		stderr.WriteString(err.Error())
	}
	return result{exitCode(command.ProcessState.ExitCode()), stdout.String(), stderr.String()}
}

func (u user) ok(args ...string) string {
	u.t.Helper()
	r := u.run(args...)
	require.Equal(u.t, exitYes, r.code, "%v: %s%s", args, r.stdout, r.stderr)
	return r.stdout
}

// refused expects one line on stderr that matches pattern, and nothing on stdout.
func (u user) refused(code exitCode, pattern string, args ...string) {
	u.t.Helper()
	r := u.run(args...)
	require.Equal(u.t, code, r.code, "%v: %s%s", args, r.stdout, r.stderr)
	require.Regexp(u.t, "^credence: .*"+pattern+".*\n$", r.stderr)
	require.Empty(u.t, r.stdout)
}

func get[T any](u user, args ...string) (value T) {
	u.t.Helper()
	require.NoError(u.t, json.Unmarshal([]byte(u.ok(append(args, "--json")...)), &value))
	return value
}

func (u user) edit(file, old, replacement string) {
	u.t.Helper()
	path := filepath.Join(u.home, file)
	text, err := os.ReadFile(path)
	require.NoError(u.t, err)
	require.Contains(u.t, string(text), old)
	require.NoError(u.t, os.WriteFile(path, bytes.Replace(text, []byte(old), []byte(replacement), 1), 0o600))
}

// process is a command left running.
type process struct {
	t       *testing.T
	command *exec.Cmd
	exited  chan struct{}

	mu    sync.Mutex
	lines []string
}

// start runs a command, and waits for its first line.
func (u user) start(args ...string) *process {
	u.t.Helper()
	return startProcess(u.t, u.command(append(args, "--json")...))
}

func startProcess(t *testing.T, command *exec.Cmd) *process {
	t.Helper()
	p := &process{t: t, command: command, exited: make(chan struct{})}
	command.Stderr = t.Output()
	stdout, err := command.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, command.Start())
	go func() {
		defer close(p.exited)
		for lines := bufio.NewScanner(stdout); lines.Scan(); {
			p.mu.Lock()
			p.lines = append(p.lines, lines.Text())
			p.mu.Unlock()
		}
		_ = command.Wait() // the exit code is read from ProcessState
	}()
	t.Cleanup(func() { <-p.exited }) // the test's context has ended, which kills it
	p.await("")
	return p
}

// await returns the first line that holds one of texts.
func (p *process) await(texts ...string) (line string) {
	p.t.Helper()
	chaintest.WaitFor(p.t, fmt.Sprintf("a line with %q", texts), func() bool {
		over := p.over()
		p.mu.Lock()
		defer p.mu.Unlock()
		i := slices.IndexFunc(p.lines, func(line string) bool {
			return slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(line, text) })
		})
		if i >= 0 {
			line = p.lines[i]
		}
		require.True(p.t, i >= 0 || !over, "it exited without printing %q: %q", texts, p.lines)
		return i >= 0
	})
	return line
}

func (p *process) over() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

func (p *process) wait() exitCode {
	p.t.Helper()
	chaintest.WaitFor(p.t, "the process to exit", p.over)
	return exitCode(p.command.ProcessState.ExitCode())
}

func (p *process) signal(signal os.Signal) exitCode {
	p.t.Helper()
	require.NoError(p.t, p.command.Process.Signal(signal))
	return p.wait()
}

type swarm struct {
	*process
	devnet.Ready
}

func startDevnet(t *testing.T, dir string, args ...string) swarm {
	t.Helper()
	return newUser(t).startDevnet(dir, args...)
}

func (u user) startDevnet(dir string, args ...string) swarm {
	u.t.Helper()
	s := swarm{process: u.start(append([]string{"devnet", "--dir", dir}, args...)...)}
	require.NoError(u.t, json.Unmarshal([]byte(s.await("")), &s.Ready))
	return s
}

// scored is the first round to be scored.
func (s swarm) scored() devnet.Event { return s.event(`"event":"scored"`) }

func (s swarm) event(text string) (event devnet.Event) {
	s.t.Helper()
	require.NoError(s.t, json.Unmarshal([]byte(s.await(text)), &event))
	return event
}

func (s swarm) agent(t *testing.T, name string) user {
	t.Helper()
	i := slices.IndexFunc(s.Agents, func(a devnet.Agent) bool { return a.Name == name })
	require.GreaterOrEqual(t, i, 0)
	return user{t: t, home: s.Agents[i].Home}
}

func (s swarm) join(t *testing.T, args ...string) user {
	t.Helper()
	u := newUser(t)
	u.ok(append([]string{"init", "--network", s.Network}, args...)...)
	return u
}
