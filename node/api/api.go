// Package api is the table of operations behind every door to a node, with
// the socket server and client that carry them between processes.
package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/job"
	"github.com/credence/credence/agents/llm"
	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/agents/paper"
	"github.com/credence/credence/agents/pundit"
	"github.com/credence/credence/agents/review"
	"github.com/credence/credence/agents/sentinel"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/polymarket"
	"github.com/credence/credence/agents/source/pyth"
	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/channel"
	"github.com/credence/credence/payment/exact"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
	"github.com/credence/credence/store/ipfs"
)

// Backend is the parts of one node that operations use.
type Backend struct {
	home.Settings
	// Running is false for a node that was started for one command.
	Running bool
	// Offline is why such a node has no chain. It then shows only what is stored.
	Offline error
	// Gateway and Monitor are the URLs of its web port and of its metrics, if those are open.
	Gateway, Monitor string
	Links            Links
	// Offer gives its terms, if it is running a role.
	Offer func() protocol.Offer
	// Signer has no key in a node that only looks.
	Signer     protocol.Signer
	Retirement *agents.Retirement

	DB       *store.DB
	Client   *chain.Client
	Follower *chain.Follower
	Keeper   *chain.Keeper
	Sender   *chain.Sender
	Records  store.Records
	Swarm    *discovery.Swarm
	Exchange *ipfs.Exchange
	// Spreader is nil unless the node is running, and has the DHT or a pinning service.
	Spreader *ipfs.Spreader
	Buyer    *payment.Buyer
	Seller   *payment.Seller
	// Purses is the channels that the node pays through, and Accounts those that it is paid through.
	Purses    *channel.Payer
	Accounts  *channel.Payee
	Transfers *payment.Transfers
	// Facilitator is nil unless the config names one.
	Facilitator *exact.Facilitator
	Market      *market.Market
	Book        *track.Book
	Paper       *paper.Desk
	Jobs        *job.Book
	// Attend has a node that was started for one command see its jobs on, for as long as it lasts.
	Attend     func()
	Polymarket polymarket.Feed
	Tokens     *llm.Meter
	// Source is nil unless the role has started, and has one.
	Source *source.Watched
	// These make their role once, when it is first needed.
	Pundit   func() (*pundit.Pundit, error)
	Sentinel func() (sentinel.Sentinel, error)

	audience audience
}

// Op is one operation.
type Op[In, Out any] struct {
	Name string
	// Spends says that it needs the key. What it buys is bound by the home's
	// caps, which no input can raise.
	Spends bool
	do     func(context.Context, *Backend, In) (Out, error)
}

// None is the input of an operation that takes none.
type None struct{}

// table is what the socket serves.
var table = []Served{
	Status, Questions, Publish, Unresolved, Resolve, Follow, Market, Ask, Export, Verify, Trust, Explain, ExportTrust, ResetTrust,
	League, History, Ledger, Panel, Totals, Wallet, Send, Close, Faucet, Retire, Deploy, Invite, Join, Backup, Review, Report, Disclose,
	Hire, Await, Jobs, FinishJobs, Dashboard,
}

// Do runs the operation in this process.
func (op Op[In, Out]) Do(ctx context.Context, b *Backend, in In) (Out, error) {
	out, err := op.do(ctx, b, in)
	if b.audience == stranger { // a remedy names the operator's files
		return out, err
	}
	return out, WithRemedy(b.Settings, err)
}

// WithRemedy adds what the operator can do about an error, where that is known.
func WithRemedy(s home.Settings, err error) error {
	if remedy := Remedy(s, err); remedy != "" {
		return fmt.Errorf("%w; %s", err, remedy)
	}
	return err
}

// Remedy is that alone, or else empty.
func Remedy(s home.Settings, err error) string {
	fund := "send some to " + s.Address.Hex()
	fuel := fund
	if faucets := s.Network.Faucets(); faucets != nil {
		fund += "; get " + strings.Join(faucets, ", and ")
		fuel = fund
	}
	if s.Network.Devnet != nil {
		fund, fuel = "get some with `credence wallet faucet`", "get some with `credence wallet faucet --gas`"
	}
	for _, known := range []struct {
		cause  error
		remedy string
	}{
		{payment.ErrPaymentCap, "raise per_payment under [caps] in " + s.Home.ConfigPath() + ", and any --max-price"},
		{payment.ErrDailyCap, "wait, or raise per_day under [caps] in " + s.Home.ConfigPath()},
		{market.ErrPaced, "wait, or raise per_day under [caps] in " + s.Home.ConfigPath()},
		{payment.ErrMaxPrice, "raise --max-price, or see `credence market` for another seller"},
		{store.ErrFull, "make room; until then it signs and sells nothing new, and only opens its seals and claims its vouchers"},
		{chain.ErrNoFunds, fund},
		{chain.ErrNoGas, fuel},
		{exact.ErrFacilitator, "check facilitator in " + s.Home.ConfigPath()},
		{chain.ErrUnreachable, "start it, or correct rpc in " + s.Home.NetworkPath()},
		{chain.ErrWrongChain, "check rpc, chain_id and [contracts] in " + s.Home.NetworkPath()},
		{chain.ErrNotDeployed, "anyone with gas can put them there, with `credence network deploy`"},
		{discovery.ErrNoPeers, "get an invite and `credence join` it, or correct peers in " + s.Home.NetworkPath()},
		{ipfs.ErrPinning, "check [pinning] in " + s.Home.ConfigPath()},
		{discovery.ErrNoDHT, "gateways will not find its records; check dht in " + s.Home.NetworkPath()},
		{agents.ErrNotSealed, "it may not follow that question's publisher, so try again later, or with --unsealed"},
		{pyth.ErrKey, "put one in $CREDENCE_PYTH_KEY, or in a pyth_key_file under [feeds] in " + s.Home.ConfigPath()},
		{llm.ErrCap, "wait, or raise tokens_per_day under [llm] in " + s.Home.ConfigPath()},
		{review.ErrSameFamily, "name another sentinel with --from"},
		{pundit.ErrNoSentinel, "see `credence market`, and from under [verdicts] in " + s.Home.ConfigPath()},
		{market.ErrNoSellers, "see `credence market`"},
	} {
		if errors.Is(err, known.cause) {
			return known.remedy
		}
	}
	return ""
}

// sync reads the chain as it is now.
func (b *Backend) sync(ctx context.Context) (chain.Tick, error) {
	if b.Offline != nil {
		return chain.Tick{}, b.Offline
	}
	if b.audience != operator {
		return b.Follower.Tick(), nil
	}
	return b.Follower.Refresh(ctx)
}

// catchUp makes the directory current, as a running node's always is.
func (b *Backend) catchUp(ctx context.Context) error {
	if _, err := b.sync(ctx); err != nil || b.Running {
		return err
	}
	return b.Swarm.CatchUp(ctx)
}

// chainPatience bounds a command's wait for transactions that will land without it.
const chainPatience = time.Minute

// finish does duties at each block, for a while, until a condition holds. It gives their last failure.
func (b *Backend) finish(ctx context.Context, duties []chain.Duty, done func() bool) (failure error) {
	waiting, cancel := context.WithTimeout(ctx, chainPatience)
	defer cancel()
	_ = b.Follower.Until(waiting, func(chain.Tick) (bool, error) { // the caller reports how far things got
		failure = b.Keeper.Once(ctx, append([]chain.Duty{b.Sender.Duty()}, duties...)...)
		return done(), nil
	})
	return failure
}

// Staleness says why a result shows only what is stored, if it does.
type Staleness struct {
	Stale string `json:"stale,omitempty"`
}

// updatePayments brings the channels and the journals up to the chain.
func (b *Backend) updatePayments(ctx context.Context) error {
	tick, err := b.sync(ctx)
	if err != nil || b.audience != operator {
		return err
	}
	return cmp.Or(b.Purses.Look(ctx), b.Accounts.Look(ctx), b.Buyer.Reconcile(ctx, tick), b.Seller.Reconcile(ctx, tick), b.Transfers.Reconcile(ctx, tick))
}

// updateBooks also fetches lost answers, and brings the trust map up to date.
func (b *Backend) updateBooks(ctx context.Context) Staleness {
	err := b.updatePayments(ctx)
	if err == nil {
		err = b.doFirst(ctx, append(b.Market.Duties(), b.Market.League.Duty(), b.Jobs.Watch())...)
	}
	if err != nil {
		return Staleness{WithRemedy(b.Settings, err).Error()}
	}
	return Staleness{}
}

// offers is the live ones. Only the operator may know of the web sources.
func (b *Backend) offers() []market.Offer {
	return slices.DeleteFunc(b.Market.Offers(), func(o market.Offer) bool { return o.Web != nil && b.audience == stranger })
}

// nameOf is what an agent calls itself in its live offer, if it has one.
func (b *Backend) nameOf(agent protocol.Address) string {
	offer, _ := b.Market.Offer(agent)
	if offer.Web != nil && b.audience == stranger {
		return ""
	}
	return offer.Body().Name
}
