package channel

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

// When to deposit, and how much.
const (
	// usualHabit is the recent purchases beyond which we expect more.
	usualHabit = 3
	// A deposit is for about this many hours at the recent pace,
	hoursAhead = 4
	// but for at most this part of what could be locked, or of the wallet,
	shareOfRoom = 4
	// and for at least this many times the gas that would get it back.
	leastPerGas = 5
	// A channel is topped up with this part of its last deposit left, so that
	// purchases go on while the new one is confirmed.
	lowShare = 2

	maxChannelsEach = 32
	// restFor is how long a seller that takes no channel of ours is not asked again.
	restFor = 10 * time.Minute
)

// MaxWithdrawDelay bounds how long a seller can keep our funds from us.
const MaxWithdrawDelay = 24 * time.Hour

func (p *purse) covers(amount protocol.Money) bool { return p.Paid+amount <= p.Chain.Balance }

func (p *purse) runsLow(amount protocol.Money) bool {
	return !p.depositing() && !p.covers(amount+p.LastDeposit/lowShare)
}

// funding is a deposit to make, and how the seller asks for it.
type funding struct {
	amount protocol.Money
	asked  x402.Requirements
	extra  x402.Extra
}

func pass(reason string) error { return fmt.Errorf("%w: a channel %s", payment.ErrPass, reason) }

var (
	errOneCommand = pass("is opened only by a running node")
	errNoHabit    = pass("would not be used enough")
	errUnsettled  = pass("with this seller is not ready yet")
	errNoRoom     = pass("would not fit the cap on locked funds, the day's budget or the wallet")
)

// fund decides on a deposit into a channel, or into a new one if that is nil.
func (p *Payer) fund(ctx context.Context, deal payment.Deal, into *outbound) (f funding, err error) {
	channels, err := p.mayDeposit(deal, into)
	if err != nil {
		return f, err
	}
	room, err := deal.Room()
	if err != nil {
		return f, err
	}
	least := leastPurchases * deal.Amount
	if room < least {
		return f, errNoRoom
	}
	if f, least, err = p.negotiate(ctx, deal, into, least); errors.Is(err, payment.ErrPass) {
		p.rest(deal.Seller)
	}
	if err != nil {
		return funding{}, err
	}
	wallet, kept, err := p.Sender.Funds(ctx)
	if err != nil {
		return funding{}, err
	}
	if room = min(room, wallet-kept-p.Depositing()); room < least {
		return funding{}, errNoRoom
	}
	most := max(room/shareOfRoom, least)
	if f.extra.MinDeposit > most {
		p.rest(deal.Seller)
		return funding{}, errNoRoom
	}
	f.amount = max(min(hoursAhead*deal.Habit.Spent()/protocol.Money(channels), most), least, f.extra.MinDeposit)
	return f, nil
}

func (p *Payer) rest(seller protocol.Address) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.rested[seller] = p.Follower.Now().Add(restFor)
}

// mayDeposit gives how many channels there would be with the seller. A new one
// is opened only if the others are busy, and none is in trouble or waits for funds.
func (p *Payer) mayDeposit(deal payment.Deal, into *outbound) (channels int, _ error) {
	switch {
	case !p.deposits:
		return 0, errOneCommand
	case deal.Habit.Purchases <= usualHabit && !deal.Last:
		return 0, errNoHabit
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.Follower.Now() < p.rested[deal.Seller] && !deal.Last {
		return 0, errUnsettled
	}
	channels = 1
	for _, c := range p.channels {
		row := c.row()
		if row.Seller != deal.Seller || c == into {
			continue
		}
		channels++
		if waiting := row.depositing() && !c.sending && !c.drafting; into == nil && (waiting || row.Closing != 0 || c.inDoubt() || channels > maxChannelsEach) {
			return 0, errUnsettled
		}
	}
	return channels, nil
}

// negotiate gets the seller's terms, and raises the least deposit to fit the price of gas.
func (p *Payer) negotiate(ctx context.Context, deal payment.Deal, into *outbound, least protocol.Money) (f funding, _ protocol.Money, err error) {
	if into == nil {
		there, err := p.Client.HasChannels(ctx)
		if err != nil {
			return f, 0, err
		}
		if !there {
			return f, 0, pass("needs contracts that this chain lacks")
		}
		wayOut, err := p.Sender.Price(ctx, chain.WithdrawalGas)
		if errors.Is(err, chain.ErrNoGas) {
			return f, 0, pass("takes gas, to get out of should the seller vanish")
		}
		if least = max(least, leastPerGas*wayOut); err != nil {
			return f, 0, err
		}
	}
	if f.asked, err = deal.Ask(ctx); err != nil {
		return f, 0, err
	}
	if f.extra, err = payment.ExtraOf(f.asked); err != nil {
		return f, 0, err
	}
	switch delay := f.extra.WithdrawDelay.Duration(); {
	case delay < chain.MinWithdrawDelay || delay > MaxWithdrawDelay || f.extra.ReceiverAuthorizer == protocol.Address{}:
		return f, 0, pass("on its terms would lock funds for over a day, or is invalid")
	case into != nil && into.row().Terms.ReceiverAuthorizer != f.extra.ReceiverAuthorizer:
		return f, 0, pass("is on terms that it no longer offers")
	}
	return f, least, nil
}

// Depositing is the deposits that are signed, and may not have left the wallet yet.
func (p *Payer) Depositing() (sum protocol.Money) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, c := range p.channels {
		sum += c.row().Deposit.Amount + c.drafted
	}
	return sum
}
