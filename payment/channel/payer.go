package channel

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Payer implements payment.Payer. It counts each channel's total itself, and
// takes no seller's word for it.
type Payer struct {
	scheme
	wire   payment.Wire
	purses store.Table[purse]
	gas    chain.GasBook
	// deposits says that we may lock funds, as the node stays up to get them back.
	deposits bool
	looking  sync.Mutex

	mu       sync.Mutex
	channels map[chain.ChannelID]*outbound
	// rested is when to think again of a deposit with each seller.
	rested map[protocol.Address]protocol.Time
}

// NewPayer takes up the channels in db. transport reaches their sellers.
// Unless deposits is set, it only spends what they hold.
func NewPayer(parts payment.Parts, db *store.DB, transport http.RoundTripper, deposits bool) (*Payer, error) {
	p := &Payer{
		scheme: scheme{parts, db}, wire: payment.Wire{Transport: transport}, deposits: deposits,
		purses: store.NewCompactTable[purse](db, "channel/purses"), gas: chain.NewGasBook(db, parts.Follower),
		channels: map[chain.ChannelID]*outbound{}, rested: map[protocol.Address]protocol.Time{},
	}
	return p, p.purses.Each(store.Range{}, func(row purse) { p.adopt(row) })
}

func (p *Payer) adopt(row purse) *outbound {
	c := &outbound{}
	c.init(p.Client.ChannelID(row.Terms), p.purses, row)
	p.channels[c.id] = c
	return c
}

// Draft implements payment.Payer.
func (p *Payer) Draft(ctx context.Context, deal payment.Deal) (payment.Draft, error) {
	c, err := p.pick(deal)
	if err != nil {
		return payment.Draft{}, err
	}
	var funding funding
	if c == nil || c.row().runsLow(deal.Amount) {
		funding, err = p.fund(ctx, deal, c)
	}
	switch {
	case c == nil && err != nil:
		return payment.Draft{}, err
	case c == nil:
		c = p.open(deal, funding)
	case err != nil && !c.row().covers(deal.Amount):
		p.release(c, false)
		return payment.Draft{}, err
	}
	draft, err := p.sign(ctx, c, deal, funding)
	if err != nil {
		p.release(c, false)
	}
	return draft, err
}

// pick takes the free channel that has funds, and of those the last used, so
// that spare ones fall idle and close.
func (p *Payer) pick(deal payment.Deal) (best *outbound, _ error) {
	var quoted x402.Extra
	if deal.Quoted != nil {
		var err error
		if quoted, err = payment.ExtraOf(*deal.Quoted); err != nil {
			return nil, err
		}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, c := range p.channels {
		row := c.row()
		switch {
		case row.Seller != deal.Seller || row.Terms.Receiver != deal.PayTo || !c.free(deal.Amount):
		case deal.Quoted != nil && row.Terms.ReceiverAuthorizer != quoted.ReceiverAuthorizer:
		case row.depositing() && !row.covers(deal.Amount):
		case best == nil:
			best = c
		case row.covers(deal.Amount) != best.row().covers(deal.Amount):
			if row.covers(deal.Amount) {
				best = c
			}
		case row.Used > best.row().Used:
			best = c
		}
	}
	if best != nil {
		best.drafting = true
	}
	return best, nil
}

func (p *Payer) open(deal payment.Deal, f funding) *outbound {
	self := p.Key.Address()
	p.mu.Lock()
	defer p.mu.Unlock()
	c := p.adopt(purse{Seller: deal.Seller, Terms: chain.Channel{
		Payer: self, PayerAuthorizer: self, Receiver: deal.PayTo, ReceiverAuthorizer: f.extra.ReceiverAuthorizer,
		Token: p.Client.Contracts.USDC, WithdrawDelay: f.extra.WithdrawDelay, Salt: protocol.NewNonce(),
	}})
	c.drafting = true
	return c
}

func (p *Payer) sign(ctx context.Context, c *outbound, deal payment.Deal, f funding) (draft payment.Draft, err error) {
	row, now := c.row(), p.Follower.Now()
	signed := payload{Kind: plainVoucher, Terms: row.Terms}
	if signed.Voucher, err = p.voucher(c.id, row.Paid+deal.Amount); err != nil {
		return draft, err
	}
	var deposit chain.Deposit
	var earmarked chain.Authorization
	switch {
	case f.amount > 0:
		draft.Accepted, draft.Deposits = f.asked, true
		deposit = chain.Deposit{Amount: f.amount, ValidBefore: payment.Expiry(f.asked, now), Salt: protocol.NewNonce()}
		earmarked = deposit.Authorization(row.Terms.Payer, c.id)
		if err := p.Sender.Earmark(ctx, earmarked); err != nil {
			return payment.Draft{}, fmt.Errorf("%w: %w", errNoRoom, err)
		}
		signature, err := p.Key.Sign(earmarked.ReceiveDigest(p.Domain))
		if err != nil {
			return draft, err
		}
		signed.Kind, signed.Deposit = withDeposit, depositOf(deposit, signature)
		p.mu.Lock()
		c.drafted = f.amount
		p.mu.Unlock()
	case deal.Quoted != nil:
		draft.Accepted = *deal.Quoted
	default:
		if c.asked.Amount != deal.Amount.Micro() {
			c.asked = payment.Requirements(p.Client.Config, protocol.BatchSettlement, deal.Terms)
		}
		draft.Accepted = c.asked
	}
	draft.Payment, draft.Payload, draft.Prepaid = signed.payment(deal.Amount), x402.Raw(signed), true
	draft.Release = func(journalled bool) {
		if p.release(c, journalled); draft.Deposits && !journalled {
			p.Sender.Redeem(earmarked.Nonce)
		}
	}
	draft.Record = func() payment.Change {
		change := c.change(func(row *purse) {
			if row.Out, row.Used, row.URL = (voucherOut{signed.Voucher.Total, deal.Serial}), now, deal.URL; draft.Deposits {
				row.Deposit, row.LastDeposit = deposit, deposit.Amount
			}
		})
		if draft.Deposits {
			change.Ops = append(change.Ops, p.gas.SetAsideToWithdraw(c.id))
		}
		return change
	}
	return draft, nil
}

func (p *Payer) voucher(id chain.ChannelID, total protocol.Money) (voucher, error) {
	signature, err := p.Key.Sign(p.Client.VoucherDigest(id, total))
	return voucher{id, total, protocol.Signature(signature)}, err
}

func (p *Payer) release(c *outbound, journalled bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	c.drafting, c.drafted = false, 0
	if journalled {
		c.sending, c.declined = true, true // until a sending ends otherwise
	} else if c.row().Used == 0 {
		delete(p.channels, c.id)
	}
}

// holder is the channel whose voucher out is an entry's, or nil. The caller holds p.mu.
func (p *Payer) holder(entry payment.Entry) *outbound {
	if c := p.channels[entry.Nonce]; c != nil && c.row().holds(entry) {
		return c
	}
	return nil
}

func (p *Payer) lockedHolder(entry payment.Entry) *outbound {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.holder(entry)
}

// Resend implements payment.Payer.
func (p *Payer) Resend(entry payment.Entry) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	c := p.holder(entry)
	if c == nil {
		return entry.State == payment.Paid
	}
	c.sending = !c.drafting
	return c.sending
}

// Served implements payment.Payer. A seller may charge less than it quoted, and never more.
func (*Payer) Served(entry *payment.Entry, extra json.RawMessage) {
	var said heard
	if extra != nil && json.Unmarshal(extra, &said) == nil && said.Charged != nil {
		entry.Discount = max(entry.Amount-*said.Charged, 0)
		entry.Amount -= entry.Discount
	}
	entry.Settlement = payment.Taken
}

// Failed implements payment.Payer.
func (p *Payer) Failed(entry payment.Entry, cause error) {
	c := p.lockedHolder(entry)
	if c == nil {
		return
	}
	declined := payment.Declined(cause)
	// Only closing the channel voids a voucher that is refused, and so frees its order.
	if correction, ok := errors.AsType[x402.Correction](cause); ok && declined {
		_ = p.correct(c, correction) // if it is lost, the voucher is in doubt and the chain will tell
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if c.row().holds(entry) {
		c.sending, c.declined = false, c.declined && declined
	}
}

// correct closes a channel on which we and the seller disagree. It takes the
// seller's total only as far as a voucher of our own backs it.
func (p *Payer) correct(c *outbound, correction x402.Correction) error {
	var said heard
	backed := json.Unmarshal(correction.Extra, &said) == nil && said.State.Total <= said.Voucher.Total &&
		protocol.SignedBy(c.row().Terms.PayerAuthorizer, p.Client.VoucherDigest(c.id, said.Voucher.Total), []byte(said.Voucher.Signature))
	return p.edit(c, func(row *purse) {
		if row.close(p.Follower.Now()); backed {
			row.learn(said.State.Total)
		}
	})
}

// edit stores a change to a purse, if it is one.
func (p *Payer) edit(c *outbound, edit func(*purse)) error {
	trial := *c.row()
	was := trial
	if edit(&trial); trial == was {
		return nil
	}
	if err := c.change(edit).Write(p.db); err != nil {
		return fmt.Errorf("channel %s: %w", c.id, err)
	}
	return nil
}

// Reconcile implements payment.Scheme, by what Look last saw.
func (p *Payer) Reconcile(_ context.Context, entry payment.Entry, _ chain.Tick) (payment.Settlement, error) {
	c := p.lockedHolder(entry)
	if c == nil { // the next voucher has taken its place
		return payment.Dead, nil
	}
	switch row := c.row(); {
	case row.Taken > row.Paid:
		return payment.Taken, nil
	case row.empty():
		return payment.Dead, nil
	}
	return payment.Undecided, nil
}

// Moved implements payment.Scheme.
func (p *Payer) Moved(entry payment.Entry) payment.Change {
	c := p.lockedHolder(entry)
	if c == nil {
		return payment.Change{}
	}
	held := false
	change := c.change(func(row *purse) {
		if held = row.holds(entry); !held {
			return
		}
		if row.Out = (voucherOut{}); entry.Answer != nil {
			row.Paid += entry.Amount
		}
		row.learn(0)
	})
	done := change.Done
	change.Done = func(written bool) {
		p.mu.Lock()
		defer p.mu.Unlock()
		if done(written); held {
			c.sending, c.declined = false, false
		}
	}
	return change
}

// Locked implements payment.Payer.
func (p *Payer) Locked() (sum protocol.Money) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, c := range p.channels {
		sum += c.row().locked() + c.drafted
	}
	return sum
}
