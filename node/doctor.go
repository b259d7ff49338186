package node

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/shirou/gopsutil/disk"

	"github.com/credence/credence/agents/calibrate"
	"github.com/credence/credence/agents/llm"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

// Health is how one check came out.
type Health string

// A warning costs a feature or will cost something later. A failure stops the node's work.
const (
	Well    Health = "ok"
	Warning Health = "warning"
	Failing Health = "failing"
)

// Finding is one check, with what to do about it.
type Finding struct {
	Check  string `json:"check"`
	Health Health `json:"health"`
	Detail string `json:"detail"`
	Remedy string `json:"remedy,omitempty"`
}

type doctor struct {
	home.Settings
	findings []Finding
}

func (d *doctor) found(check string, health Health, remedy, format string, args ...any) {
	if health == Well {
		remedy = ""
	}
	d.findings = append(d.findings, Finding{check, health, fmt.Sprintf(format, args...), remedy})
}

func unless(well bool, otherwise Health) Health {
	if well {
		return Well
	}
	return otherwise
}

// Examine checks all that a node depends on. It needs no key, and tries a model once.
// status is asked only if the chain can be used.
func Examine(ctx context.Context, settings home.Settings, status func() (api.StatusResult, error)) []Finding {
	d := &doctor{Settings: settings}
	d.files()
	if d.chain(ctx) {
		if s, err := status(); err != nil {
			d.found("node", Failing, "", "%v", err)
		} else {
			d.node(s)
		}
	}
	d.model(ctx)
	if len(d.Config.Tools) > 0 {
		d.tools(ctx)
	}
	return d.findings
}

func (d *doctor) files() {
	const roomy, cramped = 1 << 30, 100 << 20
	locked := errors.New("it has a passphrase")
	if _, err := d.Home.Unlock(func() (string, error) { return "", locked }); err != nil && !errors.Is(err, locked) {
		d.found("key", Failing, "", "%v", err)
	} else if file, err := os.Stat(d.Home.KeyPath()); err == nil && file.Mode().Perm()&0o077 != 0 && runtime.GOOS != "windows" {
		d.found("key", Warning, "chmod 600 "+d.Home.KeyPath(), "other users can read the file of %s", d.Address)
	} else {
		d.found("key", Well, "", "%s", d.Address)
	}
	if _, err := d.Config.Pinning.Key(); err != nil {
		d.found("pinning", Failing, "correct [pinning] in "+d.Home.ConfigPath(), "%v", err)
	}
	usage, err := disk.Usage(string(d.Home))
	if err != nil {
		d.found("disk", Warning, "", "%v", err)
		return
	}
	d.found("disk", unless(usage.Free >= roomy, map[bool]Health{true: Failing, false: Warning}[usage.Free < cramped]),
		"make room; a node that cannot write neither buys nor sells", "%d MB free", usage.Free>>20)
}

// chain tries each server by itself, and reports whether the node can use one.
func (d *doctor) chain(ctx context.Context) (usable bool) {
	var working *chain.Client
	var undeployed error
	for _, rpc := range append([]string{d.Network.RPC}, d.Network.FallbackRPC...) {
		client, err := chain.NewClient(d.Network.Via(rpc).Chain())
		if err == nil {
			defer client.Close()
			err = client.Check(ctx)
		}
		if err != nil && !errors.Is(err, chain.ErrNotDeployed) {
			d.found("rpc", Warning, "start the chain, or correct rpc or fallback_rpc in "+d.Home.NetworkPath(), "%v", err)
			continue
		}
		if d.found("rpc", Well, "", "%s serves chain %d", client.Server(), client.ID); working == nil {
			working, undeployed = client, err
		}
	}
	if working == nil {
		d.findings[len(d.findings)-1].Health = Failing
		return false
	}
	const mostDrift = time.Minute
	if head, err := working.Head(ctx); err == nil {
		drift := time.Since(time.Unix(int64(head.Time), 0)).Round(time.Second)
		d.found("clock", unless(drift.Abs() < mostDrift, Warning), "set this machine's clock or, if that is right, use a server that keeps up", "it differs from the newest block's by %s", drift.Abs())
	}
	if undeployed != nil {
		d.found("contracts", Failing, "get gas, and run `credence network deploy`", "%v", undeployed)
	} else {
		d.found("contracts", Well, "", "ours are at their addresses")
	}
	for _, outside := range []struct {
		name    string
		address protocol.Address
		without string
	}{
		{"Pyth", working.Contracts.Pyth, "no price question can be published"},
		{"the ERC-8004 identity registry", chain.IdentityRegistry, "a seller has no identity there"},
		{"the ERC-8004 validation registry", chain.ValidationRegistry, "no verdict is entered there"},
		{"the ERC-8004 reputation registry", chain.ReputationRegistry, "no feedback is given"},
		{"Multicall3", chain.Multicall3, "each sale takes a transaction of its own"},
		{"x402's channel contract", chain.BatchSettlement, "there are no payment channels"},
		{"x402's deposit collector", chain.DepositCollector, "there are no payment channels"},
	} {
		if there, err := working.HasCode(ctx, outside.address); err == nil && !there {
			d.found("contracts", Warning, "", "this chain lacks %s, so %s; all else works", outside.name, outside.without)
		}
	}
	return undeployed == nil
}

func (d *doctor) node(s api.StatusResult) {
	role := d.Config.Role
	if s.WalletResult != nil {
		buys := role == protocol.PlainBuyer || role == protocol.Pundit
		d.found("usdc", unless(s.USDC > 0 || !buys, Failing), api.Remedy(d.Settings, chain.ErrNoFunds), "%s", s.USDC)
		d.found("gas", unless(!s.Gas.IsZero() || !d.Config.NeedsGas(), Failing), api.Remedy(d.Settings, chain.ErrNoGas), "%s", s.Fuel())
	}
	alone := Failing
	if role != protocol.PlainBuyer && len(d.Network.Peers) == 0 { // it may be a swarm's first node
		alone = Warning
	}
	d.found("peers", unless(s.Peers > 0, alone), api.Remedy(d.Settings, discovery.ErrNoPeers), "%d, with %d offers and %d open questions", s.Peers, s.Offers, s.Questions)
	switch {
	case role == protocol.PlainBuyer:
	case !s.Running:
		d.found("reachability", Warning, "start it with `credence run`", "the node is not running")
	default:
		d.found("reachability", unless(s.Reachability != discovery.Unreachable, Failing),
			"join a peer with a public address, which will relay for it; or forward its port, and set announce in "+d.Home.ConfigPath(), "%s", s.Reachability)
	}
	for _, problem := range s.Problems {
		if !strings.HasPrefix(problem, discovery.ErrNoPeers.Error()) && !strings.HasPrefix(problem, chain.ErrNoGas.Error()) { // as found above
			d.found("status", Warning, "", "%s", problem)
		}
	}
}

// tools tries each once, as a wrong name or argument shows only then.
func (d *doctor) tools(ctx context.Context) {
	err := apart(d.Settings, func(s sources, meter *llm.Meter) error {
		examiner, err := s.examiner(meter)
		for _, t := range examiner.Tools {
			result, err := t.Call(ctx, "the weather today")
			d.found("tool", unless(err == nil, Warning), "correct its [[tool]] in "+d.Home.ConfigPath(), "%v", cmp.Or(err, fmt.Errorf("%s gives %d bytes for a sample", t.Name, len(result.Text))))
		}
		return err
	})
	if err != nil {
		d.found("model", Failing, "correct it in "+d.Home.ConfigPath(), "%v", err)
	}
}

func (d *doctor) model(ctx context.Context) {
	if c := d.Config; c.Role == protocol.Sentinel && c.LLM.URL != nil {
		graded, err := Calibrate(ctx, d.Settings, calibrate.Recipe{Seed: 1, Questions: 20, MaxSize: c.Verdicts.MaxSize.Money}, 1)
		if err == nil && graded.Model.Failure != "" {
			err = errors.New(graded.Model.Failure)
		}
		d.found("model", unless(err == nil, Failing), "mend it until `credence calibrate` passes", "%v", cmp.Or(err, fmt.Errorf("%s reviews a sample", c.LLM.Model)))
	}
	if c := d.Config; c.Role != protocol.Informant && (c.Role != protocol.Pundit || (c.LLM.URL == nil && !c.Source.IsOwn())) {
		return
	}
	switch trial, err := TrySource(ctx, d.Settings, nil); {
	case err != nil:
		d.found("model", Failing, "mend it until `credence source test` passes", "%v", err)
	case trial.Abstained != "":
		d.found("model", Well, "", "%s runs, and abstains on a sample", trial.Source)
	default:
		d.found("model", Well, "", "%s answers a sample in %d ms", trial.Source, trial.Milliseconds)
	}
}
