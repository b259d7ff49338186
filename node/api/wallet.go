package api

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/channel"
	"github.com/credence/credence/protocol"
)

// Balances is what an account holds.
type Balances struct {
	Address protocol.Address `json:"address"`
	USDC    protocol.Money   `json:"usdc"`
	Gas     chain.Wei        `json:"gas"`
	// GasIsUSDC says that those two are one balance, in two scales.
	GasIsUSDC bool `json:"gas_is_usdc,omitempty"`
}

// Fuel is the gas, for people.
func (b Balances) Fuel() string {
	switch {
	case b.GasIsUSDC:
		return "paid from the same USDC"
	case b.Gas.IsZero():
		return "none"
	}
	return b.Gas.String()
}

// WalletResult is the node's money, and how much of it may be spent.
type WalletResult struct {
	Balances
	// Spent is the last day's payments. They, Locked, GasCosts and Stakes leave Left of the budget.
	Spent    protocol.Money   `json:"spent"`
	GasCosts chain.GasCosts   `json:"gas_costs"`
	Stakes   track.StakeCosts `json:"stakes"`
	Left     protocol.Money   `json:"left"`
	Caps     payment.Caps     `json:"caps"`
	Runway   Runway           `json:"runway"`
	// Locked is ours, and waits in channels to sellers.
	Locked    protocol.Money `json:"locked"`
	Unsettled Unsettled      `json:"unsettled"`
	Channels  []Channel      `json:"channels"`
}

// Unsettled is money that is on its way.
type Unsettled struct {
	// Out and In are the payments whose state is unknown.
	Out protocol.Money `json:"out"`
	In  protocol.Money `json:"in"`
	// Unclaimed is sales by voucher that are not on chain yet. AwaitingPayout
	// is those that are, and have yet to be sent to the payee.
	Unclaimed      protocol.Money `json:"unclaimed"`
	AwaitingPayout protocol.Money `json:"awaiting_payout"`
}

func (u Unsettled) earned() protocol.Money { return u.Unclaimed + u.AwaitingPayout }

// Channel is one that the node pays or is paid through.
type Channel struct {
	channel.Summary
	Side Side   `json:"side"`
	Name string `json:"name,omitempty"`
}

func (b *Backend) channels(side Side, summaries []channel.Summary) []Channel {
	channels := make([]Channel, len(summaries))
	for i, summary := range summaries {
		channels[i] = Channel{summary, side, b.nameOf(summary.Peer)}
	}
	slices.SortFunc(channels, func(x, y Channel) int { return cmp.Or(x.Peer.Cmp(y.Peer), x.ID.Cmp(y.ID)) })
	return channels
}

func (b *Backend) unsettled(ctx context.Context, channels []Channel) (Unsettled, error) {
	both := []protocol.Scheme{protocol.Exact, protocol.BatchSettlement}
	u := Unsettled{Out: b.Buyer.Unknown(both...) + b.Transfers.Unknown(both...), In: b.Seller.Unknown(both...)}
	for _, c := range channels {
		if c.Side == Sold {
			u.Unclaimed += c.Unclaimed
		}
	}
	there, err := b.Client.HasChannels(ctx)
	if there {
		u.AwaitingPayout, err = b.Client.AwaitingPayout(ctx, b.Follower.Tick().Head, b.PayTo())
	}
	return u, err
}

// Runway is how many days each balance lasts at the pace of the last day's
// spending, with no income. One that is not being spent has none.
type Runway struct {
	USDCDays *float64 `json:"usdc_days,omitempty"`
	GasDays  *float64 `json:"gas_days,omitempty"`
}

// runwayOf scales up a day that has only begun, but not past the budget.
func runwayOf(b *Backend, w WalletResult) (runway Runway) {
	const day = 24 * time.Hour
	w.Spent += w.Stakes.Fees + w.Stakes.Forfeited
	elapsed := min(max(b.Follower.Now().Sub(b.Buyer.SpentSince()), time.Hour), day)
	scale := max(min(float64(day)/float64(elapsed), float64(w.Caps.PerDay)/float64(w.Spent+w.GasCosts.Spent+1)), 1)
	if w.GasIsUSDC {
		w.Spent, w.GasCosts.Spent = w.Spent+w.GasCosts.Spent, 0
	}
	if w.Spent > 0 {
		runway.USDCDays = new(float64(w.USDC+b.Buyer.Locked()) / float64(w.Spent) / scale)
	}
	if w.GasCosts.Spent > 0 {
		runway.GasDays = new(float64(max(w.Gas.Worth(b.Client.CoinPrice)-w.GasCosts.SetAside, 0)) / float64(w.GasCosts.Spent) / scale)
	}
	return runway
}

// Wallet shows the node's balances.
var Wallet = Op[None, WalletResult]{Name: "wallet", do: func(ctx context.Context, b *Backend, _ None) (WalletResult, error) {
	return readWallet(ctx, b)
}}

func readWallet(ctx context.Context, b *Backend) (WalletResult, error) {
	_ = b.updatePayments(ctx) // if it fails, so does the next line, or else Spent errs on the safe side
	_ = b.doFirst(ctx, b.Jobs.Watch())
	balances, err := readBalances(ctx, b, b.Address)
	if err != nil {
		return WalletResult{}, err
	}
	budget, gas, err := b.Market.Budget()
	stakes, failure := b.Market.Stakes.Costs()
	failure = cmp.Or(err, failure)
	wallet := WalletResult{Balances: balances, Spent: b.Buyer.Spent(), GasCosts: gas, Stakes: stakes, Left: budget.Left, Caps: b.Buyer.Caps()}
	wallet.Runway, wallet.Locked = runwayOf(b, wallet), b.Buyer.Locked()
	wallet.Channels = append(b.channels(Bought, b.Purses.Summaries()), b.channels(Sold, b.Accounts.Summaries())...)
	wallet.Unsettled, err = b.unsettled(ctx, wallet.Channels)
	return wallet, cmp.Or(err, failure)
}

func readBalances(ctx context.Context, b *Backend, account protocol.Address) (balances Balances, err error) {
	balances.Address, balances.GasIsUSDC = account, b.Client.Contracts.GasIsUSDC()
	tick, err := b.sync(ctx)
	if err != nil {
		return balances, err
	}
	if balances.USDC, err = b.Client.Balance(ctx, tick.Head, account); err != nil {
		return balances, err
	}
	balances.Gas, err = b.Client.GasBalance(ctx, account)
	return balances, err
}

// FaucetInput says whom to fund; nobody means the node itself.
type FaucetInput struct {
	To *protocol.Address `json:"to,omitempty"`
	// Gas asks for gas even for a plain buyer.
	Gas bool `json:"gas,omitempty"`
}

// Faucet gets play money on a devnet. All but a plain buyer get gas too.
var Faucet = Op[FaucetInput, Balances]{Name: "faucet", do: func(ctx context.Context, b *Backend, in FaucetInput) (Balances, error) {
	if b.Network.Devnet == nil {
		return Balances{}, errors.New("only a devnet has a faucet here; send USDC to " + b.Address.Hex())
	}
	to := *cmp.Or(in.To, &b.Address)
	if _, err := b.sync(ctx); err != nil {
		return Balances{}, err
	}
	if err := b.Client.Faucet(ctx, to, in.Gas || to != b.Address || b.Config.Role != protocol.PlainBuyer); err != nil {
		return Balances{}, err
	}
	return readBalances(ctx, b, to)
}}
