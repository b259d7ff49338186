package channel

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

// When a buyer leaves a channel.
const (
	// IdleFor is how long one stays open unused.
	IdleFor = time.Hour
	// doubtFor is how long one waits for the fate of a voucher whose reply was lost. Closing it then tells.
	doubtFor = time.Minute
	// refundPatience is how long a seller has to refund, before we withdraw without it.
	refundPatience = 10 * time.Minute
	// maxRefundGap bounds, as a power of two, the blocks between two requests for a refund.
	maxRefundGap = 10
)

// Duties follow the channels on chain, and get the money out of those that are closing.
func (p *Payer) Duties() []chain.Duty {
	return []chain.Duty{
		chain.Chore("follow channels", func(ctx context.Context, _ chain.Tick) error { return p.Look(ctx) }),
		chain.Chore("find lost channels", func(ctx context.Context, _ chain.Tick) error { _, err := p.Search(ctx); return err }),
		chain.Chore("ask for refunds", p.askForRefunds),
		chain.Chore("remind sellers to claim", p.remind),
		{Name: "withdraw from channels", Due: p.withdrawals},
	}
}

// stored is the channels that have a row.
func (p *Payer) stored() []*outbound {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.DeleteFunc(slices.Collect(maps.Values(p.channels)), func(c *outbound) bool { return c.row().Used == 0 })
}

// Look brings every channel up to the confirmed block. It needs no key.
func (p *Payer) Look(ctx context.Context) error {
	p.looking.Lock()
	defer p.looking.Unlock()
	channels, tick := p.stored(), p.Follower.Tick()
	ids := make([]chain.ChannelID, len(channels))
	for i, c := range channels {
		ids[i] = c.id
	}
	states, err := p.Client.Channels(ctx, tick.Confirmed, ids...)
	for i, state := range states {
		err = cmp.Or(err, p.update(ctx, channels[i], state, tick))
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	maps.DeleteFunc(p.rested, func(_ protocol.Address, until protocol.Time) bool { return until <= tick.Head.Time })
	return err
}

func (p *Payer) update(ctx context.Context, c *outbound, state chain.ChannelState, tick chain.Tick) (err error) {
	seen, now := c.row(), tick.Head.Time
	if tick.Confirmed.Number < seen.Seen { // after a restart, from a server that lags: a deposit would seem lost
		return nil
	}
	over := tick.Confirmed.Time >= seen.Deposit.ValidBefore
	if seen.depositing() {
		deposit := seen.Deposit.Authorization(seen.Terms.Payer, c.id)
		if !over {
			over, err = p.Client.NonceSpent(ctx, tick.Confirmed, deposit.Transfer)
		}
		if err != nil {
			return err
		}
		if over && p.Sender != nil {
			p.Sender.Redeem(deposit.Nonce)
		}
	}
	p.mu.Lock()
	busy, doubtful := c.drafting || c.sending, c.inDoubt()
	p.mu.Unlock()
	err = p.edit(c, func(row *purse) {
		if state != row.Chain {
			row.Chain, row.Seen = state, tick.Confirmed.Number
		}
		if over && row.Deposit == seen.Deposit {
			row.Deposit = chain.Deposit{}
		}
		overclaimed := state.Claimed > row.promised() // it has taken back a discount
		row.learn(state.Claimed)
		// A later deposit would bring a voucher that is not covered to life.
		uncovered := !row.depositing() && row.promised() > state.Balance
		if unused := now.Sub(row.Used); overclaimed || uncovered || state.Withdrawing > 0 || (!busy && unused >= IdleFor) || (doubtful && unused >= doubtFor) {
			row.close(now)
		}
	})
	if row := c.row(); err != nil || !row.empty() || row.Out.Total > 0 {
		return err
	}
	return p.forget(c)
}

func (p *Payer) forget(c *outbound) error {
	c.writing.Lock()
	defer c.writing.Unlock()
	p.mu.Lock()
	inUse := c.drafting || c.row().Out.Total > 0 // by a purchase that picked it before it began to close
	p.mu.Unlock()
	if inUse {
		return nil
	}
	if err := p.db.Write(append(p.owe(c.row()), p.purses.Delete(c.id[:]), p.gas.ReleaseWithdrawal(c.id))...); err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.channels, c.id)
	return nil
}

// leaving is the closing channels that hold money of ours.
func (p *Payer) leaving() []*outbound {
	return slices.DeleteFunc(p.stored(), func(c *outbound) bool {
		row := c.row()
		return row.Closing == 0 || row.Chain.Balance <= row.Paid
	})
}

// askForRefunds waits twice as long after each try. A seller's failure is no error, as we can withdraw.
func (p *Payer) askForRefunds(ctx context.Context, tick chain.Tick) error {
	channels := p.leaving()
	errs := make([]error, len(channels))
	var asking sync.WaitGroup
	for i, c := range channels {
		p.mu.Lock()
		if tick.Head.Number >= c.refundAt && !c.sending && c.row().URL != "" {
			c.refundTries++
			c.refundAt = tick.Head.Number + 1<<min(c.refundTries, maxRefundGap)
			asking.Go(func() { errs[i] = p.askForRefund(ctx, c) })
		}
		p.mu.Unlock()
	}
	asking.Wait()
	return errors.Join(errs...)
}

// askForRefund also finds out whether the seller took a voucher that is in doubt.
func (p *Payer) askForRefund(ctx context.Context, c *outbound) error {
	correction, err := p.requestRefund(ctx, c.row())
	if correction != nil {
		err = p.correct(c, *correction)
	}
	return err
}

// requestRefund gives the seller's own account of the channel, if it disagrees with ours.
func (p *Payer) requestRefund(ctx context.Context, row *purse) (_ *x402.Correction, err error) {
	request := payload{Kind: forRefund, Terms: row.Terms}
	if request.Voucher, err = p.voucher(p.Client.ChannelID(row.Terms), row.Paid); err != nil {
		return nil, err
	}
	// Other servers want their current terms quoted back. Ours gives none for an empty request, and needs none.
	empty := []byte("{}")
	quote, failure := p.wire.Quote(ctx, row.URL, empty)
	if errors.Is(failure, payment.ErrSellerUnreachable) {
		return nil, nil
	}
	sent := x402.Payload{Version: x402.V2, Accepted: x402.Requirements{Scheme: protocol.BatchSettlement}, Payload: x402.Raw(request), Extensions: quote.Extensions}
	for _, asked := range quote.Accepts {
		if asked.Scheme == protocol.BatchSettlement && asked.Network == x402.NetworkOf(p.Client.ID) {
			sent.Accepted = asked
		}
	}
	_, _, failure = p.wire.Pay(ctx, row.URL, empty, sent)
	if correction, ok := errors.AsType[x402.Correction](failure); ok {
		return &correction, nil
	}
	return nil, nil
}

// withdrawals leave in each channel what we owe its seller.
func (p *Payer) withdrawals(_ context.Context, tick chain.Tick) (calls []chain.Call, _ error) {
	for _, c := range p.leaving() {
		switch row := c.row(); {
		case row.Chain.Withdrawing > 0:
			if tick.Head.Time >= maturity(row.Terms, row.Chain) {
				calls = append(calls, p.Client.FinishWithdrawal(row.Terms))
			}
		case tick.Head.Time.Sub(row.Closing) >= refundPatience && p.triedRefund(c) && row.Taken <= row.Paid:
			calls = append(calls, p.Client.StartWithdrawal(row.Terms, row.Chain.Balance-row.Paid))
		}
	}
	return calls, nil
}

// triedRefund keeps a node that was away for long from withdrawing before it has asked.
func (p *Payer) triedRefund(c *outbound) bool {
	const enough = 3
	p.mu.Lock()
	defer p.mu.Unlock()
	return c.refundTries >= enough || c.row().URL == ""
}

// CloseAll starts to close every channel, with no more patience for a seller
// than a few blocks. The duties do the rest.
func (p *Payer) CloseAll() (closing []chain.ChannelID, err error) {
	for _, c := range p.stored() {
		err = cmp.Or(err, p.edit(c, func(row *purse) { row.Closing = p.Follower.Now().Add(-refundPatience) }))
		closing = append(closing, c.id)
	}
	return closing, err
}

// Summaries is the channels that we pay through.
func (p *Payer) Summaries() (summaries []Summary) {
	for _, c := range p.stored() {
		row := c.row()
		summary := summarise(c.id, row.Terms, row.Chain, row.Paid, row.Closing != 0)
		summary.Peer, summary.Left = row.Seller, row.locked()
		summaries = append(summaries, summary)
	}
	return summaries
}
