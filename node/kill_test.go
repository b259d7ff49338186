package node_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"testing"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/job"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

const doomVariable = "CREDENCE_TEST_DOOM"

// doom tells a child process whom to be.
type doom struct {
	Home  home.Home
	Role  protocol.Role
	Stake protocol.Money
	Key   []byte
}

// TestMain lets this binary be the node that is killed.
func TestMain(m *testing.M) {
	if os.Getenv(doomVariable) != "" {
		testing.Main(func(_, _ string) (bool, error) { return true, nil }, []testing.InternalTest{{Name: "doomed", F: meetDoom}}, nil, nil)
	}
	os.Exit(m.Run())
}

func meetDoom(t *testing.T) {
	var d doom
	require.NoError(t, json.Unmarshal([]byte(os.Getenv(doomVariable)), &d))
	private, err := crypto.ToECDSA(d.Key)
	require.NoError(t, err)
	key := protocol.KeyOf(private)
	settings := home.Settings{Home: d.Home, Address: key.Address(), Config: home.DefaultConfig()}
	c := &settings.Config
	c.Role, c.Stake.Money, c.Source.Name, c.Caps.Locked.Money = d.Role, d.Stake, "basalt", 0
	settings.Network, err = home.LoadNetwork(d.Home.NetworkPath())
	require.NoError(t, err)
	n, err := node.Start(t.Context(), node.Options{Settings: settings, Mode: node.Serve, Key: key, Log: chaintest.Log(t)})
	require.NoError(t, err)
	_, err = fmt.Fprintln(os.Stdout, "running")
	require.NoError(t, err)
	for asked := bufio.NewScanner(os.Stdin); asked.Scan(); {
		require.NoError(t, json.NewEncoder(os.Stdout).Encode(vitalsOf(t, n)))
	}
	os.Exit(0) // its parent has gone
}

// spawn runs a stopped agent as a process of its own.
func (w *world) spawn(a node.Options) (kill func(), examine func() vitals) {
	t := w.t
	require.NoError(t, a.Network.Save(a.Home.NetworkPath()))
	orders, err := json.Marshal(doom{a.Home, a.Config.Role, a.Config.Stake.Money, crypto.FromECDSA(a.Key.Private())})
	require.NoError(t, err)
	child := exec.CommandContext(t.Context(), os.Args[0])
	child.Env, child.Stderr = append(os.Environ(), doomVariable+"="+string(orders)), t.Output()
	output, err := child.StdoutPipe()
	require.NoError(t, err)
	input, err := child.StdinPipe()
	require.NoError(t, err)
	require.NoError(t, child.Start())
	lines := bufio.NewScanner(output)
	require.True(t, lines.Scan())
	require.Equal(t, "running", lines.Text())
	kill = func() {
		require.NoError(t, child.Process.Kill())
		require.ErrorContains(t, child.Wait(), "killed")
	}
	return kill, func() (v vitals) {
		_, err := fmt.Fprintln(input)
		require.NoError(t, err)
		require.True(t, lines.Scan())
		require.NoError(t, json.Unmarshal(lines.Bytes(), &v), lines.Text())
		return v
	}
}

// A step is any transaction on its way, whoever sent it, and any change in the job as that side shows it.
func TestEitherSideKilledAtEachStepFinishesTheJob(t *testing.T) {
	for _, role := range []protocol.Role{protocol.PlainBuyer, protocol.Broker} {
		t.Run("as "+string(role), func(t *testing.T) {
			h := newHiring(t, 2, nil)
			victim := map[protocol.Role]**agent{protocol.PlainBuyer: &h.client, protocol.Broker: &h.broker}[role]
			(*victim).options.Network.Confirmations = 2
			h.Pause()
			p := h.hire().Promise.Body()
			(*victim).stop()
			kill, _ := h.spawn((*victim).options)
			kills, last := 0, ""
			stepUntil := func(done func(api.Job) bool) {
				for shown := (api.Job{}); !done(shown); kills++ {
					h.until("the next step", func() bool {
						listed, err := api.Jobs.Call(t.Context(), (*victim).Home, api.JobsInput{})
						if require.NoError(t, err); len(listed.Jobs) > 0 {
							shown = listed.Jobs[0]
						}
						now := fmt.Sprint(shown.Phase, shown.Escrow, len(shown.Calls), shown.Fee, shown.Held, shown.Over)
						defer func() { last = now }()
						return now != last || h.Waiting()
					})
					kill()
					h.Advance(0)
					kill, _ = h.spawn((*victim).options)
				}
			}
			stepUntil(func(j api.Job) bool { return j.Fee > 0 })
			h.decide(2)
			stepUntil(func(j api.Job) bool { return j.Over })
			kill()
			t.Log("kills:", kills)
			require.Greater(t, kills, 6)
			h.Resume()
			(*victim).options.Network.Confirmations = 0
			h.restart(victim)
			require.Zero(t, h.jobOf(h.client).Standing.PostedIn)
			h.audit(job.Short, p.Shortfall(h.jobOf(h.client).Standing.Score)-p.Fee)
		})
	}
}
