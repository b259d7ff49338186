package payment

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

// way is one scheme on one set of terms.
type way struct {
	Terms
	payer  Payer
	quoted *x402.Requirements
}

// ways is how an order could be paid: the cheapest first, and then by our preference.
func (b *Buyer) ways(ctx context.Context, order Order) (ways []way, quote x402.PaymentRequired, err error) {
	if order.Terms != nil && !b.Forgetful {
		for _, payer := range b.payers {
			ways = append(ways, way{Terms: *order.Terms, payer: payer})
		}
		return ways, x402.PaymentRequired{Version: x402.V2}, nil
	}
	if order.quote != nil {
		quote = *order.quote
	} else if quote, err = b.wire.Quote(ctx, order.URL, order.Request); err != nil {
		return nil, quote, err
	}
	for _, payer := range b.payers {
		for _, asked := range quote.Accepts {
			amount, err := protocol.ParseMicro(asked.Amount)
			terms := Terms{Amount: amount, PayTo: common.HexToAddress(asked.PayTo)}
			if err == nil && amount > 0 && Requirements(b.chain, payer.Name(), terms).SameDeal(asked) {
				ways = append(ways, way{terms, payer, &asked})
			}
		}
	}
	if len(ways) == 0 {
		wanted := "nothing"
		if len(quote.Accepts) > 0 {
			asked := quote.Accepts[0]
			wanted = protocol.Plain(fmt.Sprintf("%.20s of token %.42s on %.40s by %.20s", asked.Amount, asked.Asset, asked.Network, asked.Scheme))
		}
		return nil, quote, fmt.Errorf("%w: we pay in token %s on %s, and it asks for %s", ErrBadReply, b.chain.Contracts.USDC, x402.NetworkOf(b.chain.ID), wanted)
	}
	slices.SortStableFunc(ways, func(x, y way) int { return cmp.Compare(x.Amount, y.Amount) })
	return ways, quote, nil
}

// Quote is what a new purchase would cost, or why Buy would refuse it. It signs nothing.
// The order keeps the seller's terms, so that Buy need not ask for them again.
func (b *Buyer) Quote(ctx context.Context, order *Order) (protocol.Money, error) {
	ways, quote, err := b.ways(ctx, *order)
	if quote.Accepts != nil {
		order.quote = &quote
	}
	if _, free := asRecalled(*order, err); free && b.Forgetful {
		return 0, nil
	}
	if err != nil {
		return 0, err
	}
	price := ways[0].Amount
	if err := order.allows(price); err != nil {
		return 0, err
	}
	if err := b.budget.reserve(Draft{Payment: Payment{Terms: ways[0].Terms}}, b.follower.Now()); err != nil {
		return 0, err
	}
	b.budget.release(price)
	return price, nil
}

// sign makes a payment, which is in the journal before anyone else can see it.
func (b *Buyer) sign(ctx context.Context, order Order) (Entry, error) {
	ways, quote, err := b.ways(ctx, order)
	if err != nil {
		return Entry{}, err
	}
	entry := b.journal.begin(b.follower.Tick())
	entry.Peer, entry.Service, entry.Request, entry.Secret = order.Seller, order.Service, order.Request, x402.Secret(rand.Text())
	var draft Draft
	for i, way := range ways {
		// A deposit that does not fit the caps leaves the payment to another scheme.
		if draft, err = b.draft(ctx, order, entry, way, i == len(ways)-1); !errors.Is(err, ErrPass) && (err == nil || !draft.Deposits) {
			break
		}
	}
	if err != nil {
		return Entry{}, err
	}
	entry.Payment = draft.Payment
	entry.Payload = &x402.Payload{
		Version: quote.Version, Resource: quote.Resource, Accepted: draft.Accepted, Payload: draft.Payload, Extensions: quote.Extensions.With(entry.Secret),
	}
	err = b.journal.add(order.name(), entry, draft.Hold)
	if draft.release(err == nil); err != nil {
		b.budget.release(draft.Amount)
	}
	return entry, err
}

// draft has one scheme sign, and reserves the budget for that.
func (b *Buyer) draft(ctx context.Context, order Order, entry Entry, way way, last bool) (Draft, error) {
	if err := order.allows(way.Amount); err != nil {
		return Draft{}, err
	}
	now := b.follower.Now()
	draft, err := way.payer.Draft(ctx, Deal{
		Terms: way.Terms, Seller: order.Seller, URL: order.URL, Serial: entry.Serial, Habit: b.habits.with(order.Seller, now), Last: last, Quoted: way.quoted,
		Nonce: func() common.Hash {
			return protocol.PaymentNonce(order.Seller, order.Service, protocol.IDOf(order.Request), saltOf(entry.Secret))
		},
		Ask:  func(ctx context.Context) (x402.Requirements, error) { return b.ask(ctx, order, way) },
		Room: func() (protocol.Money, error) { return b.budget.room(now) },
	})
	if err != nil {
		return Draft{}, err
	}
	if err = b.budget.reserve(draft, now); err != nil {
		draft.release(false)
	}
	return draft, err
}

// ask is how the seller asks for a way's terms.
func (b *Buyer) ask(ctx context.Context, order Order, wanted way) (x402.Requirements, error) {
	if wanted.quoted != nil {
		return *wanted.quoted, nil
	}
	order.Terms = nil
	ways, _, err := b.ways(ctx, order)
	for _, way := range ways {
		if way.payer == wanted.payer && way.Terms == wanted.Terms {
			return *way.quoted, nil
		}
	}
	return x402.Requirements{}, cmp.Or(err, ErrPass)
}
