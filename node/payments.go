package node

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/channel"
	"github.com/credence/credence/payment/exact"
	"github.com/credence/credence/protocol"
)

// router sends a request to a peer over the swarm, and any other to the web.
// Only the config names URLs of that kind.
type router struct{ peers, web http.RoundTripper }

func (r router) RoundTrip(request *http.Request) (*http.Response, error) {
	if discovery.IsPeer(request.URL) {
		return r.peers.RoundTrip(request)
	}
	return r.web.RoundTrip(request)
}

func (n *Node) openPayments(ctx context.Context) (err error) {
	parts := payment.Parts{Client: n.Client, Follower: n.Follower, Key: n.options.Key, Sender: n.Sender}
	if n.options.Mode > Look {
		if parts.Domain, err = n.Client.USDCDomain(ctx, n.Follower.Tick().Head); err != nil {
			return err
		}
	}
	lost, forgetful, err := gaps(n.DB).Get(gapKey)
	if err != nil {
		return err
	}
	if err := n.openBuyer(parts, router{n.Swarm.Transport(), n.sources.web}); err != nil {
		return err
	}
	if n.Buyer.Forgetful = forgetful; forgetful && !lost.Handled && n.Offline == nil {
		if err := n.handleGap(lost); err != nil {
			return err
		}
	}
	return n.openSeller(ctx, parts, n.sources.web)
}

func (n *Node) openBuyer(parts payment.Parts, transport http.RoundTripper) (err error) {
	if n.Purses, err = channel.NewPayer(parts, n.DB, transport, n.Running); err != nil {
		return err
	}
	limits, gas, stakes := n.Config.Caps, chain.NewGasBook(n.DB, n.Follower), track.NewStakes(n.DB, n.Follower.Now)
	overhead := func() (protocol.Money, error) {
		forGas, err := gas.Total()
		staked, failure := stakes.Costs()
		return forGas + staked.Total(), cmp.Or(err, failure)
	}
	caps := payment.Caps{PerPayment: limits.PerPayment.Money, PerDay: limits.PerDay.Money, Locked: limits.Locked.Money, Overhead: overhead}
	n.Buyer, err = payment.NewBuyer(n.DB, n.Client.Config, n.Follower, []payment.Payer{n.Purses, exact.NewPayer(parts)}, transport, caps)
	return err
}

func (n *Node) openSeller(ctx context.Context, parts payment.Parts, web http.RoundTripper) (err error) {
	const maxFollowed = 1000
	policy := channel.Policy{Self: n.Address, MaxFollowed: maxFollowed, WithdrawDelay: n.Network.WithdrawDelay.Duration, Forgetful: n.Buyer.Forgetful}
	if n.Config.Facilitator != nil {
		n.Facilitator = exact.NewFacilitator(n.Config.Facilitator.Get(), web)
	} else if n.Running {
		possible, err := n.Client.HasChannels(ctx)
		if err != nil {
			return err
		}
		if possible {
			policy.MaxUnclaimed = n.Config.Caps.Unclaimed.Money
		}
	}
	if n.Accounts, err = channel.NewPayee(parts, n.DB, policy); err != nil {
		return err
	}
	// exact is listed first, as a client that knows both takes the first, and may come only once.
	if n.Seller, err = payment.NewSeller(n.DB, n.Follower, []payment.Payee{exact.NewPayee(parts, n.Facilitator), n.Accounts}, n.options.Log); err != nil {
		return err
	}
	n.Transfers, err = payment.NewTransfers(n.DB, n.Follower, exact.NewPayer(parts), exact.NewPayee(parts, n.Facilitator))
	return err
}

// paymentDuties has the claims first, as they are what a restart must not put off.
func (n *Node) paymentDuties() []chain.Duty {
	return slices.Concat(n.Accounts.Duties(), n.Purses.Duties(), []chain.Duty{n.Sender.Duty(), n.Buyer.Duty(), n.Seller.Duty(), n.Transfers.Duty()})
}

// claimOnLeaving sends claims for all vouchers in hand, as nobody knows when the node will be back.
func (n *Node) claimOnLeaving() {
	const patience = 5 * time.Second
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if unclaimed := n.Accounts.ClaimNow(); unclaimed > 0 {
		if err := n.Keeper.Once(ctx, n.Accounts.Duties()...); err != nil {
			n.options.Log.Warn("vouchers are left unclaimed; run the node or `credence wallet close` within the withdrawal delay",
				"amount", unclaimed, "delay", n.Network.WithdrawDelay, "error", err)
		}
	}
}
