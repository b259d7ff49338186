package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/credence/credence/agents/identity"
	"github.com/credence/credence/agents/job"
	"github.com/credence/credence/agents/llm"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// StatusResult is how a node is doing.
type StatusResult struct {
	Address protocol.Address `json:"address"`
	// WalletResult is missing while a running node cannot reach the chain.
	*WalletResult
	Name    string           `json:"name"`
	Role    protocol.Role    `json:"role"`
	Running bool             `json:"running"`
	ChainID protocol.ChainID `json:"chain_id"`
	Block   uint64           `json:"block"`
	// Addrs is where a running node can be dialled, by peers and by IPFS.
	Addrs        []string               `json:"addrs"`
	Reachability discovery.Reachability `json:"reachability"`
	// Gateway and Monitor are the URLs of its web port and of its metrics, if those are open.
	Gateway string `json:"gateway,omitempty"`
	Monitor string `json:"monitor,omitempty"`
	// Dashboard says that it serves one. Its link is a secret, and so is not here.
	Dashboard bool `json:"dashboard,omitempty"`
	Peers     int  `json:"peers"`
	Offers    int  `json:"offers"`
	Questions int  `json:"questions"`
	// Identity is a seller's in the ERC-8004 registry, once it has one.
	Identity *identity.Identity `json:"identity,omitempty"`
	// Forecasts is those of its own that it has not seen the end of.
	Forecasts []OwnForecast `json:"forecasts"`
	// Selling is an informant's or a pundit's.
	Selling *Selling `json:"selling,omitempty"`
	// Tokens is what its language model has used in the last day, of TokensPerDay.
	Tokens       llm.Tokens `json:"tokens,omitempty"`
	TokensPerDay llm.Tokens `json:"tokens_per_day,omitempty"`
	Retired      bool       `json:"retired"`
	// Jobs is how many are not over.
	Jobs     int      `json:"jobs"`
	Problems []string `json:"problems"`
}

// ForecastStage is how far a forecast has come.
type ForecastStage string

// The stages, in order. A forecast ends forfeited, finished or void.
const (
	Unsealed  ForecastStage = "unsealed"
	Sealed    ForecastStage = "sealed"
	DueToOpen ForecastStage = "due to open"
	Opened    ForecastStage = "opened"
	Forfeited ForecastStage = "forfeited"
	Finished  ForecastStage = "finished"
	Void      ForecastStage = "void"
)

// OwnForecast is one of the node's sealed answers.
type OwnForecast struct {
	Question protocol.ID `json:"question"`
	// Record is missing if a restored store has lost it.
	Record protocol.ID   `json:"record,omitzero"`
	Stage  ForecastStage `json:"stage"`
}

// Status says how the node is doing, and what is wrong.
var Status = Op[None, StatusResult]{Name: "status", do: func(ctx context.Context, b *Backend, _ None) (StatusResult, error) {
	status := StatusResult{
		Address: b.Address, Name: b.Name(), Role: b.Config.Role, Running: b.Running, Gateway: b.Gateway, Monitor: b.Monitor, Retired: b.Retirement.Retired(),
		Dashboard: b.Links.Private != "", ChainID: b.Network.ChainID, Addrs: list(b.Swarm.Addrs()), Reachability: b.Swarm.Reachability(), Problems: list(b.Keeper.Problems()),
	}
	report := func(err error) { status.Problems = append(status.Problems, WithRemedy(b.Settings, err).Error()) }
	if full := b.DB.Room(); full != nil {
		status.Problems = slices.DeleteFunc(status.Problems, func(problem string) bool { return strings.Contains(problem, store.ErrFull.Error()) })
		report(full)
	}
	wallet, offline := readWallet(ctx, b)
	switch {
	case offline != nil && !b.Running:
		return status, offline
	case offline != nil:
		report(offline)
	default:
		status.WalletResult = &wallet
		reportMoney(ctx, b, wallet, report)
		_ = b.catchUp(ctx) // if it fails there are no peers, as is said below
	}
	if reportSources(ctx, b, report); b.Spreader != nil && b.Spreader.Trouble() != nil {
		report(b.Spreader.Trouble())
	}
	status.Block, status.Peers = b.Follower.Tick().Head.Number, len(b.Swarm.Peers())
	status.Offers, status.Questions = len(b.Swarm.Directory.Offers()), len(b.Swarm.Directory.Questions())
	if status.Peers == 0 {
		report(discovery.ErrNoPeers)
	}

	own, registered, err := identity.Stored(b.DB)
	if err != nil {
		return status, err
	}
	if registered {
		status.Identity = &own
	}
	if role := b.Config.Role; offline == nil && (role == protocol.Informant || role == protocol.Pundit) {
		if status.Selling, err = selling(b, wallet); err != nil {
			return status, err
		}
	}
	if b.Config.LLM.URL != nil {
		status.TokensPerDay = b.Config.LLM.TokensPerDay
		if status.Tokens, err = b.Tokens.Used(); err != nil {
			return status, err
		}
	}
	jobs, err := b.Jobs.Open()
	if status.Jobs = len(jobs); err != nil {
		return status, err
	}
	reportJobs(b, jobs, report)
	status.Forecasts, err = ownForecasts(ctx, b)
	for _, forecast := range status.Forecasts {
		if forecast.Stage == DueToOpen && !b.Running {
			report(fmt.Errorf("its forecast on %s is due to open; run this node now, or it will score the worst", forecast.Question))
		} else if forecast.Stage == Forfeited {
			report(fmt.Errorf("its forecast on %s was not opened in time, and scores the worst", forecast.Question))
		}
	}
	return status, err
}}

func reportJobs(b *Backend, jobs []job.Job, report func(error)) {
	for _, j := range jobs {
		if trouble := b.Jobs.Trouble(j); trouble != "" {
			report(fmt.Errorf("job %s is held up: %s", j.Promise.ID(), trouble))
		} else if !b.Running && b.Jobs.Brokers(j) && j.Standing.Stage < chain.Scored {
			report(fmt.Errorf("job %s is under way; run this node, or it may forfeit the bond", j.Promise.ID()))
		}
	}
}

func reportMoney(ctx context.Context, b *Backend, wallet WalletResult, report func(error)) {
	if b.Config.NeedsGas() && wallet.Gas.IsZero() {
		report(chain.ErrNoGas)
	}
	if b.Facilitator != nil {
		if trouble := cmp.Or(b.Facilitator.Check(ctx, b.Network.ChainID), b.Facilitator.Trouble()); trouble != nil {
			report(trouble)
		}
	}
	if unclaimed := wallet.Unsettled.Unclaimed; unclaimed > 0 && !b.Running {
		report(fmt.Errorf("%s of vouchers is unclaimed, and buyers could take it back; run this node, or `credence wallet close`", unclaimed))
	}
	if b.Purses.Searching() {
		report(errors.New("it was restored, and has yet to look on the chain for channels that it lost; run this node, or `credence wallet close`"))
	}
	if held := b.Market.Held(); held != nil && b.Config.Role == protocol.Pundit {
		report(held)
	}
	if room, err := b.Market.StakeRoom(); err == nil && b.Config.Seals() && !b.Retirement.Retired() && b.Config.Stake.Money > min(room, wallet.USDC) {
		report(fmt.Errorf("its next seal will have no stake, as there is only %s for one; add USDC, lower stake, or raise per_day under [caps]", min(room, wallet.USDC)))
	}
}

func reportSources(ctx context.Context, b *Backend, report func(error)) {
	for _, web := range b.Config.BuyFrom {
		if web.Price.Money > b.Config.Caps.PerPayment.Money {
			report(fmt.Errorf("no plan buys from %s, as its price is %w", web.Name, payment.ErrPaymentCap))
		}
	}
	if b.Running && b.Source != nil {
		if trouble := b.Source.Trouble(); trouble != nil {
			report(fmt.Errorf("its last answer failed, which `credence source test` may show again: %w", trouble))
		}
	}
	if b.Running && b.Config.Role == protocol.Pundit {
		if p, err := b.Pundit(); err == nil && p.ReviewTrouble() != nil {
			report(fmt.Errorf("its last forecast has no verdict, and so no trade: %w", p.ReviewTrouble()))
		}
	}
	if b.Config.Role != protocol.Sentinel {
		return
	}
	due, _ := Unresolved.do(ctx, b, None{}) // the duties report what is wrong with the chain
	if late := slices.DeleteFunc(due, func(q Question) bool { return q.Feed != "" || q.SecondsLeft > -60 }); len(late) > 0 {
		report(fmt.Errorf("questions that no feed decides await its vote, %d in all; see `credence question resolve`", len(late)))
	}
}

// ownForecasts goes by the chain, or without one by what was last seen there.
func ownForecasts(ctx context.Context, b *Backend) ([]OwnForecast, error) {
	entries, err := b.Book.Entries()
	forecasts, refs := make([]OwnForecast, len(entries)), make([]chain.SealRef, len(entries))
	for i, entry := range entries {
		forecasts[i], refs[i] = OwnForecast{entry.Opening.Question, entry.Opening.Record, Unsealed}, entry.Ref()
		if entry.Sealed {
			forecasts[i].Stage = Sealed
		}
	}
	standings, _ := b.Client.Standings(ctx, b.Follower.Tick().Head, refs...)
	for i, standing := range standings {
		forecasts[i].Stage = stageOf(standing)
	}
	return forecasts, err
}

func stageOf(s chain.Standing) ForecastStage {
	switch {
	case s.Sealed() && !s.Opened && s.Openable:
		return DueToOpen
	case s.Sealed() && !s.Opened && s.Question.Stage == chain.Decided:
		return Forfeited
	case s.Question.Stage == chain.Void:
		return Void
	case s.Finished():
		return Finished
	case s.Opened:
		return Opened
	case s.Sealed():
		return Sealed
	}
	return Unsealed
}

// list makes an empty result [] in JSON, and not null.
func list[T any](items []T) []T { return append([]T{}, items...) }
