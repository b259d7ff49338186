package api

import (
	"cmp"
	"context"
	"fmt"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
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
	Addrs []string `json:"addrs"`
	// Gateway is the URL of its web port, if that is open.
	Gateway   string `json:"gateway,omitempty"`
	Peers     int    `json:"peers"`
	Offers    int    `json:"offers"`
	Questions int    `json:"questions"`
	// Forecasts is those of its own that it has not seen the end of.
	Forecasts []OwnForecast `json:"forecasts"`
	Problems  []string      `json:"problems"`
}

// ForecastStage is how far a forecast has come.
type ForecastStage string

// The stages, in order. A forecast ends forfeited or finished.
const (
	Unsealed  ForecastStage = "unsealed"
	Sealed    ForecastStage = "sealed"
	DueToOpen ForecastStage = "due to open"
	Opened    ForecastStage = "opened"
	Forfeited ForecastStage = "forfeited"
	Finished  ForecastStage = "finished"
)

// OwnForecast is one of a pundit's forecasts.
type OwnForecast struct {
	Question protocol.ID   `json:"question"`
	Record   protocol.ID   `json:"record"`
	Stage    ForecastStage `json:"stage"`
}

// Status says how the node is doing, and what is wrong.
var Status = Op[None, StatusResult]{Name: "status", do: func(ctx context.Context, b *Backend, _ None) (StatusResult, error) {
	status := StatusResult{
		Address: b.Address, Name: b.Config.Name, Role: b.Config.Role, Running: b.Running, Gateway: b.Gateway,
		ChainID: b.Network.ChainID, Addrs: list(b.Swarm.Addrs()), Problems: list(b.Keeper.Problems()),
	}
	report := func(err error) { status.Problems = append(status.Problems, WithRemedy(b.Settings, err).Error()) }
	wallet, offline := readWallet(ctx, b)
	switch {
	case offline != nil && !b.Running:
		return status, offline
	case offline != nil:
		report(offline)
	default:
		if status.WalletResult = &wallet; b.Config.NeedsGas() && wallet.Gas.IsZero() {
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
		if held := b.Market.Held(); held != nil && b.Config.Role == protocol.Pundit {
			report(held)
		}
		_ = b.catchUp(ctx) // if it fails there are no peers, as is said below
	}
	for _, source := range b.Config.BuyFrom {
		if source.Price.Money > b.Config.Caps.PerPayment.Money {
			report(fmt.Errorf("no plan buys from %s, as its price is %w", source.Name, payment.ErrPaymentCap))
		}
	}
	status.Block, status.Peers = b.Follower.Tick().Head.Number, len(b.Swarm.Host.Network().Peers())
	status.Offers, status.Questions = len(b.Swarm.Directory.Offers()), len(b.Swarm.Directory.Questions())
	if status.Peers == 0 {
		report(discovery.ErrNoPeers)
	}

	var err error
	status.Forecasts, err = ownForecasts(ctx, b)
	for _, forecast := range status.Forecasts {
		if forecast.Stage == DueToOpen && !b.Running {
			report(fmt.Errorf("forecast %s is due to open; run this node now, or it will score the worst", forecast.Record))
		} else if forecast.Stage == Forfeited {
			report(fmt.Errorf("forecast %s was not opened in time, and scores the worst", forecast.Record))
		}
	}
	return status, err
}}

// ownForecasts goes by the chain, or without one by what was last seen there.
func ownForecasts(ctx context.Context, b *Backend) ([]OwnForecast, error) {
	entries, err := b.Book.Entries()
	forecasts, refs := make([]OwnForecast, len(entries)), make([]chain.SealRef, len(entries))
	for i, entry := range entries {
		forecasts[i], refs[i] = OwnForecast{entry.Question.ID(), entry.Forecast.ID(), Unsealed}, entry.Ref()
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
