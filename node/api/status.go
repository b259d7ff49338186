package api

import (
	"context"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/protocol"
)

// StatusResult is how a node is doing.
type StatusResult struct {
	WalletResult
	Name    string           `json:"name"`
	Role    protocol.Role    `json:"role"`
	Running bool             `json:"running"`
	ChainID protocol.ChainID `json:"chain_id"`
	Block   uint64           `json:"block"`
	// Addrs is where a running node can be dialled, by peers and by IPFS.
	Addrs     []string `json:"addrs"`
	Peers     int      `json:"peers"`
	Offers    int      `json:"offers"`
	Questions int      `json:"questions"`
	// Forecasts is those of its own that are not scored yet.
	Forecasts []OwnForecast `json:"forecasts"`
	Problems  []string      `json:"problems"`
}

// OwnForecast is one of a pundit's forecasts.
type OwnForecast struct {
	Question  protocol.ID `json:"question"`
	Record    protocol.ID `json:"record"`
	Sealed    bool        `json:"sealed"`
	Published bool        `json:"published"`
}

// Status says how the node is doing, and what is wrong.
var Status = Op[None, StatusResult]{Name: "status", do: func(ctx context.Context, b *Backend, _ None) (StatusResult, error) {
	wallet, err := readWallet(ctx, b)
	if err != nil {
		return StatusResult{}, err
	}
	status := StatusResult{
		WalletResult: wallet, Name: b.Config.Name, Role: b.Config.Role, Running: b.Running,
		ChainID: b.Network.ChainID, Block: b.Follower.Tick().Head.Number, Addrs: b.Swarm.Addrs(), Problems: b.Keeper.Problems(),
	}
	report := func(err error) { status.Problems = append(status.Problems, WithRemedy(b.Settings, err).Error()) }
	if err := b.catchUp(ctx); err != nil {
		report(err)
	} else if len(b.Swarm.Host.Network().Peers()) == 0 {
		report(discovery.ErrNoPeers)
	}
	if b.Config.Role != protocol.PlainBuyer && wallet.Gas.IsZero() {
		report(chain.ErrNoGas)
	}
	status.Peers, status.Offers, status.Questions = len(b.Swarm.Host.Network().Peers()), len(b.Swarm.Directory.Offers()), len(b.Swarm.Directory.Questions())
	entries, err := b.Book.Entries()
	for _, entry := range entries {
		status.Forecasts = append(status.Forecasts, OwnForecast{entry.Question.ID(), entry.Forecast.ID(), entry.Sealed, entry.Published})
	}
	status.Addrs, status.Forecasts, status.Problems = list(status.Addrs), list(status.Forecasts), list(status.Problems)
	return status, err
}}

// list makes an empty result [] in JSON, and not null.
func list[T any](items []T) []T { return append([]T{}, items...) }
