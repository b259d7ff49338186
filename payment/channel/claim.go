package channel

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// claimAfter is how long a voucher waits to share a claim with later ones.
func (p *Payee) claimAfter() time.Duration { return min(time.Hour, p.WithdrawDelay/4) }

// Look reads every channel from the chain. It needs no key.
func (p *Payee) Look(ctx context.Context) error {
	p.mu.Lock()
	channels := slices.Collect(maps.Values(p.channels))
	p.mu.Unlock()
	if err := p.see(ctx, channels...); err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.informed = true
	return nil
}

// refresh is see, for a caller who must not be behind a buyer.
func (p *Payee) refresh(ctx context.Context, c *inbound) error {
	if _, err := p.Follower.Refresh(ctx); err != nil {
		return err
	}
	return p.see(ctx, c)
}

// see reads some channels at the latest tick. Most have not changed, and cost no second call.
func (p *Payee) see(ctx context.Context, channels ...*inbound) error {
	ids, views := make([]chain.ChannelID, len(channels)), make([]view, len(channels))
	p.mu.Lock()
	p.looks++
	look, tick := p.looks, p.Follower.Tick()
	for i, c := range channels {
		ids[i], views[i] = c.id, c.view
	}
	p.mu.Unlock()

	heads, err := p.Client.Channels(ctx, tick.Head, ids...)
	if err != nil {
		return err
	}
	var changed []chain.ChannelID
	for i := range views {
		if views[i].head = heads[i]; heads[i] != views[i].confirmed {
			changed = append(changed, ids[i])
		}
	}
	confirmed, err := p.Client.Channels(ctx, tick.Confirmed, changed...)
	if err != nil {
		return err
	}

	p.mu.Lock()
	defer p.mu.Unlock()
	for i, c := range channels {
		if views[i].head != views[i].confirmed {
			views[i].confirmed, confirmed = confirmed[0], confirmed[1:]
		}
		if look < c.look { // a later reading has overtaken this one
			continue
		}
		if views[i].claimed() > c.claimed() && p.channels[c.id] == c {
			p.payouts[c.row().Terms.Receiver] = tick.Confirmed.Number
			if c.look > 0 {
				c.claimBy = tick.Head.Time.Add(p.claimAfter())
			}
		}
		c.view, c.look = views[i], look
		p.recount(c)
	}
	return nil
}

// ClaimNow makes every voucher in hand due, and gives their sum.
func (p *Payee) ClaimNow() protocol.Money {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, c := range p.channels {
		c.claimBy = 0
	}
	return p.unclaimed
}

// Duties claim, refund, and have what was claimed paid out.
func (p *Payee) Duties() []chain.Duty {
	return []chain.Duty{{Name: "claim vouchers", Due: p.claims}, {Name: "have claims paid out", Due: p.payOut}}
}

func (p *Payee) claims(ctx context.Context, tick chain.Tick) ([]chain.Call, error) {
	if err := p.Look(ctx); err != nil {
		return nil, err
	}
	calls, refunded, idle, err := p.due(tick.Head.Time)
	for c, done := range refunded {
		err = cmp.Or(err, c.change(func(row *account) {
			if row.Refund == done {
				row.Refund = refund{}
			}
		}).Write(p.db))
	}
	for _, c := range idle {
		err = cmp.Or(err, p.forget(c, tick.Head.Time))
	}
	return calls, err
}

// due claims all channels at half the cap, and any one whose time has come or whose payer is leaving.
func (p *Payee) due(now protocol.Time) (calls []chain.Call, refunded map[*inbound]refund, idle []*inbound, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	refunded = map[*inbound]refund{}
	for _, c := range p.channels {
		row := c.row()
		if c.owed() == 0 {
			c.claimBy = now.Add(p.claimAfter())
		}
		leaving := c.head.Withdrawing > 0 || row.Refund.Amount > 0
		if c.claimable() > c.head.Claimed && (leaving || now >= c.claimBy || p.unclaimed >= p.MaxUnclaimed/2) {
			calls = append(calls, p.Client.Claim(row.Terms, c.claimable(), row.Total, []byte(row.Signature)))
		}
		switch granted := row.Refund; {
		case granted.Amount == 0:
			if p.idle(c, now) {
				idle = append(idle, c)
			}
		case c.confirmed.Refunds > granted.Nonce:
			refunded[c] = granted
		case c.head.Refunds == granted.Nonce:
			call, failure := p.Client.Refund(p.Key, row.Terms, granted.Amount, granted.Nonce)
			calls, err = append(calls, call), cmp.Or(err, failure)
		}
	}
	return calls, refunded, idle, err
}

// idle reports whether the chain knows all that we do of a channel, which has no use. The caller holds p.mu.
func (p *Payee) idle(c *inbound, now protocol.Time) bool {
	row := c.row()
	_, unpaid := p.payouts[row.Terms.Receiver]
	spent, crowded := c.confirmed.Balance <= c.paid(), len(p.channels) > p.MaxFollowed
	return !row.busy() && c.held == 0 && row.Total <= c.claimed() && !unpaid && (spent || crowded || now.Sub(c.used) >= IdleFor)
}

func (p *Payee) forget(c *inbound, now protocol.Time) error {
	leave, free := p.serving.TryLock(c.id[:])
	if !free {
		return nil
	}
	defer leave()
	p.mu.Lock()
	idle := p.idle(c, now)
	if idle {
		delete(p.channels, c.id)
	}
	p.mu.Unlock()
	if !idle {
		return nil
	}
	return p.db.Write(p.accounts.Delete(c.id[:]))
}

func (p *Payee) payOut(ctx context.Context, tick chain.Tick) (calls []chain.Call, _ error) {
	p.mu.Lock()
	receivers := maps.Clone(p.payouts)
	p.mu.Unlock()
	for receiver, since := range receivers {
		confirmed, err := p.Client.AwaitingPayout(ctx, tick.Confirmed, receiver)
		if err != nil {
			return calls, err
		}
		if confirmed == 0 {
			p.mu.Lock()
			if p.payouts[receiver] == since && since <= tick.Confirmed.Number {
				delete(p.payouts, receiver)
			}
			p.mu.Unlock()
			continue
		}
		waiting, err := p.Client.AwaitingPayout(ctx, p.Follower.Tick().Head, receiver)
		if err != nil {
			return calls, err
		}
		if waiting > 0 {
			calls = append(calls, p.Client.PayOut(receiver))
		}
	}
	return calls, nil
}

// Summaries is the channels that we are paid through.
func (p *Payee) Summaries() (summaries []Summary) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, c := range p.channels {
		row := c.row()
		summary := summarise(c.id, row.Terms, c.head, c.paid(), row.Refund.Amount > 0)
		summary.Peer = row.Terms.Payer
		summaries = append(summaries, summary)
	}
	return summaries
}
