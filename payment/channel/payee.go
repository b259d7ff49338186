package channel

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Policy is a seller's terms for channels.
type Policy struct {
	// Self is the seller's address, which claims and refunds whoever is paid.
	Self protocol.Address
	// MaxUnclaimed bounds the vouchers that are served and not claimed on
	// chain. With 0 none is taken, and those in hand are still claimed and refunded.
	MaxUnclaimed protocol.Money
	// WithdrawDelay is how long the seller can be away and lose nothing.
	WithdrawDelay time.Duration
	// MaxFollowed is how many channels it reads at each block before it forgets
	// all that owe it nothing. One that is forgotten is read again at its next use.
	MaxFollowed int
	// Forgetful says that the store may lack vouchers that were served.
	Forgetful bool
}

// Payee implements payment.Payee.
type Payee struct {
	scheme
	Policy
	accounts store.Table[account]
	tab      payment.Tab
	serving  store.Locks // by channel: each carries one request at a time

	mu        sync.Mutex
	channels  map[chain.ChannelID]*inbound
	unclaimed protocol.Money
	looks     uint64
	// informed says that all the stored channels have been read since the start.
	informed bool
	// payouts is the receivers for whom a claim was seen, by the confirmed block's number.
	payouts map[protocol.Address]uint64
}

// NewPayee takes up the channels in db.
func NewPayee(parts payment.Parts, db *store.DB, policy Policy) (*Payee, error) {
	p := &Payee{
		scheme: scheme{parts, db}, Policy: policy, accounts: store.NewCompactTable[account](db, "channel/accounts"),
		channels: map[chain.ChannelID]*inbound{}, payouts: map[protocol.Address]uint64{},
	}
	return p, p.accounts.Each(store.Range{}, func(row account) {
		c := p.newInbound(row)
		p.channels[c.id] = c
	})
}

func (p *Payee) newInbound(row account) *inbound {
	c := &inbound{used: p.Follower.Now()}
	c.init(p.Client.ChannelID(row.Terms), p.accounts, row)
	return c
}

// Requirements implements payment.Payee. Claims start at half the cap, so a dearer price might never fit.
func (p *Payee) Requirements(terms payment.Terms) (x402.Requirements, bool) {
	asked := payment.Requirements(p.Client.Config, protocol.BatchSettlement, terms)
	asked.Extra = x402.Raw(p.extra(terms.Amount))
	return asked, terms.Amount <= p.MaxUnclaimed/2
}

func (p *Payee) extra(price protocol.Money) *x402.Extra {
	return &x402.Extra{
		Name: p.Domain.Name, Version: p.Domain.Version,
		ReceiverAuthorizer: p.Self, WithdrawDelay: protocol.SecondsOf(p.WithdrawDelay), MinDeposit: leastPurchases * price,
	}
}

// Read implements payment.Payee.
func (p *Payee) Read(sent x402.Payload) (payment.Tender, error) {
	t, err := decode(sent.Payload)
	if err != nil {
		return payment.Tender{}, err
	}
	if t.Kind == forRefund {
		return payment.Tender{Payment: t.payment(0), Refund: func(ctx context.Context, payTo protocol.Address) (x402.SettleResponse, error) {
			return p.refund(ctx, t, payTo)
		}}, nil
	}
	price, err := protocol.ParseMicro(sent.Accepted.Amount)
	var expires protocol.Time
	if t.Deposit != nil {
		expires = t.Deposit.terms().ValidBefore
	}
	return payment.Tender{Payment: t.payment(price), Expires: expires, Accept: func(ctx context.Context) (payment.Settlement, payment.Hold, error) {
		return p.accept(ctx, t, price)
	}}, err
}

// enter checks that a voucher is good for one of our channels, and waits for its turn there.
func (p *Payee) enter(ctx context.Context, t payload) (c *inbound, leave func(), err error) {
	id := t.Voucher.Channel
	switch {
	case p.Client.ChannelID(t.Terms) != id:
		return nil, nil, x402.ChannelMismatch
	case t.Terms.Token != p.Client.Contracts.USDC:
		return nil, nil, x402.TokenMismatch
	case t.Terms.ReceiverAuthorizer != p.Self:
		return nil, nil, x402.WrongAuthorizer
	}
	signed, err := p.Client.VoucherSigned(ctx, t.Terms, id, t.Voucher.Total, []byte(t.Voucher.Signature))
	if err != nil || !signed {
		return nil, nil, cmp.Or(err, error(x402.VoucherSignature))
	}
	if leave, err = p.serving.Lock(ctx, id[:]); err != nil {
		return nil, nil, err
	}
	p.mu.Lock()
	c, informed := p.channels[id], p.informed
	p.mu.Unlock()
	if !informed {
		err = p.Look(ctx)
	}
	if c == nil && err == nil { // it is noted only once it has paid, so strangers cost no memory
		c = p.newInbound(account{Terms: t.Terms})
		c.claimBy = p.Follower.Now().Add(p.claimAfter())
		err = p.refresh(ctx, c)
	}
	if err != nil {
		leave()
	}
	return c, leave, err
}

// waitError is a refusal that a block or two may lift.
type waitError struct{ error }

var (
	errBusy        = waitError{x402.ChannelBusy}
	errUnconfirmed = waitError{fmt.Errorf("%w: the channel's deposit is not confirmed yet", payment.ErrCannotCollect)}
	errFull        = waitError{fmt.Errorf("%w: unclaimed vouchers are at their cap", payment.ErrCannotCollect)}
)

// once runs a check under p.mu, and if it fails, again on a fresh view of the
// channel, and at each block for as long as it says to wait.
func (p *Payee) once(ctx context.Context, c *inbound, check func() error) error {
	locked := func() error {
		p.mu.Lock()
		defer p.mu.Unlock()
		return check()
	}
	refusal := locked()
	if refusal == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, payment.SettleTimeout)
	defer cancel()
	err := p.Follower.Until(ctx, func(chain.Tick) (bool, error) {
		if err := p.refresh(ctx, c); err != nil {
			return true, err
		}
		refusal = locked()
		return !errors.As(refusal, new(waitError)), nil
	})
	if wait, ok := errors.AsType[waitError](refusal); ok {
		return wait.error
	}
	return cmp.Or(err, refusal)
}

// mismatch tells a payer our total, with its own voucher as evidence. The caller holds p.mu.
func (p *Payee) mismatch(c *inbound, price protocol.Money) error {
	said := statement{Extra: p.extra(price), State: stateOf(c.id, c.head, c.paid())}
	if row := c.row(); row.Total == c.paid() {
		said.Voucher = statedVoucher{row.Total, row.Signature}
	}
	return x402.Correction{Code: x402.TotalMismatch, Extra: x402.Raw(said)}
}

// accept takes a voucher at once if sure funds cover it. Otherwise the sale
// waits, like one by exact: for its deposit or, if revocable, for its claim.
func (p *Payee) accept(ctx context.Context, t payload, price protocol.Money) (payment.Settlement, payment.Hold, error) {
	c, leave, err := p.enter(ctx, t)
	if err != nil {
		return payment.Undecided, payment.Hold{}, err
	}
	var sure, funded bool
	err = p.once(ctx, c, func() error {
		sure, funded = t.Voucher.Total <= c.sure() && !t.revocable(), t.Voucher.Total <= safe(c.head)
		return p.admit(c, t, price)
	})
	if err == nil && !funded {
		err = p.checkDeposit(ctx, t, price)
	}
	release := func(journalled bool) {
		p.unhold(c)
		if !journalled && !funded {
			p.tab.Clear(t.Terms.Payer, c.id)
		}
		leave()
		// A top-up is sent only with a sale, or it would cost us gas and the payer nothing.
		if journalled && sure && t.Deposit != nil && t.Deposit.Amount >= price {
			_ = p.Sender.Relay(context.WithoutCancel(ctx), t.Terms.Payer, t.depositCall(p.Client.Config), true) // its payer watches the chain for it
		}
	}
	if err != nil {
		release(false)
		return payment.Undecided, payment.Hold{}, err
	}
	settlement, record := payment.Undecided, func(row *account) { row.Awaited = price }
	if sure {
		settlement, record = payment.Taken, func(row *account) { row.take(t.Voucher.Total, t.Voucher.Signature) }
	}
	return settlement, payment.Hold{Release: release, Record: func() payment.Change {
		p.note(c)
		return c.change(record)
	}}, nil
}

// admit holds room for a voucher under the cap. The caller holds p.mu.
func (p *Payee) admit(c *inbound, t payload, price protocol.Money) error {
	var coming protocol.Money
	if t.Deposit != nil {
		coming = t.Deposit.Amount
	}
	switch total := t.Voucher.Total; {
	case t.Terms.WithdrawDelay.Duration() < p.WithdrawDelay:
		return x402.WrongDelay
	case c.row().busy():
		return errBusy
	case total != c.paid()+price:
		return p.mismatch(c, price)
	case total > safe(c.head)+coming:
		return x402.ExceedsBalance
	case total > c.sure() && t.Deposit == nil && !t.revocable():
		return errUnconfirmed
	case p.unclaimed+price > p.MaxUnclaimed:
		return errFull
	}
	c.held, c.used = price, p.Follower.Now()
	p.recount(c)
	return nil
}

func (p *Payee) checkDeposit(ctx context.Context, t payload, price protocol.Money) error {
	switch {
	case t.Deposit.Amount < price:
		return x402.SmallDeposit
	case !payment.GoodExpiry(t.Deposit.terms().ValidBefore, p.Follower.Now()):
		return x402.DepositFailed
	}
	err := p.Sender.Vet(ctx, t.Terms.Payer, t.depositCall(p.Client.Config))
	if revert, ok := errors.AsType[chain.RevertError](err); ok && strings.Contains(revert.Reason, "exceeds balance") {
		return x402.InsufficientFunds
	} else if ok {
		return x402.DepositFailed
	}
	if err != nil {
		return err
	}
	return p.tab.Add(ctx, p.Follower, t.Terms.Payer, t.Voucher.Channel, t.Deposit.Amount)
}

// note starts to follow a channel.
func (p *Payee) note(c *inbound) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.channels[c.id] = c
}

func (p *Payee) unhold(c *inbound) {
	p.mu.Lock()
	defer p.mu.Unlock()
	c.held = 0
	p.recount(c)
}

// recount keeps p.unclaimed up with a channel. The caller holds p.mu.
func (p *Payee) recount(c *inbound) {
	counted := c.owed() + c.held + c.row().Awaited
	p.unclaimed, c.counted = p.unclaimed+counted-c.counted, counted
}

func (p *Payee) channel(id chain.ChannelID) (c *inbound, v view) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if c = p.channels[id]; c != nil {
		v = c.view
	}
	return c, v
}

// Extra implements payment.Payee.
func (p *Payee) Extra(entry payment.Entry) json.RawMessage {
	_, v := p.channel(entry.Nonce)
	return x402.Raw(statement{Charged: &entry.Amount, State: stateOf(entry.Nonce, v.head, entry.Voucher.Total)})
}
