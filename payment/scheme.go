package payment

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Scheme is what both ends of a way to pay do.
type Scheme interface {
	Name() protocol.Scheme
	// Reconcile says what has become of an entry that is not final.
	Reconcile(ctx context.Context, entry Entry, tick chain.Tick) (Settlement, error)
	// Moved is the scheme's part of the write that gives an entry a new settlement.
	Moved(entry Entry) Change
}

// Payer is a buyer's end.
type Payer interface {
	Scheme
	// Draft signs a payment. ErrPass leaves the deal to another scheme.
	Draft(ctx context.Context, deal Deal) (Draft, error)
	// Resend reports whether an entry's payment may be sent again now.
	Resend(entry Entry) bool
	// Served amends an entry that is not final, now that it has its answer.
	Served(entry *Entry, extra json.RawMessage)
	// Failed hears that a sending brought no answer.
	Failed(entry Entry, cause error)
	// Locked is the buyer's money that the scheme holds, and has not yet paid out.
	Locked() protocol.Money
}

// Payee is a seller's end.
type Payee interface {
	Scheme
	// Requirements is how it asks for terms, if it takes payments on them.
	Requirements(terms Terms) (_ x402.Requirements, offered bool)
	// Read checks only a payment's form.
	Read(payload x402.Payload) (Tender, error)
	// Settle starts to collect an Unknown entry. Calling it again is harmless.
	Settle(ctx context.Context, entry Entry) error
	// Carrier is the transaction that was sent for an Unknown entry, or zero.
	Carrier(entry Entry) common.Hash
	// Extra is what the reply to a paid entry says for the scheme.
	Extra(entry Entry) json.RawMessage
}

// ErrPass means that a scheme cannot meet a deal, or would rather not.
var ErrPass = errors.New("there is no way to pay it")

// Deal is terms that a buyer is willing to meet.
type Deal struct {
	Terms
	Seller protocol.Address
	// URL is where the seller takes payments.
	URL string
	// Serial will be that of the entry.
	Serial Serial
	// Nonce is for a scheme that needs one. It ties the payment to the order.
	Nonce func() common.Hash
	Habit Habit
	// Last says that no other scheme is left to try.
	Last bool
	// Quoted is how the seller asks for the terms in this scheme, or nil if it has not been asked.
	Quoted *x402.Requirements
	// Ask gets that, or ErrPass.
	Ask func(context.Context) (x402.Requirements, error)
	// Room is how much more the caps would let a scheme lock.
	Room func() (protocol.Money, error)
}

// Draft is a signed payment that nobody has seen yet.
type Draft struct {
	Payment
	Hold
	Accepted x402.Requirements
	Payload  json.RawMessage
	// Prepaid says that it is paid from locked funds, and Deposits that it adds to them.
	Prepaid, Deposits bool
}

// Tender is a payment as a seller is shown it.
type Tender struct {
	Payment
	// Expires is when it can no longer be collected, if ever.
	Expires protocol.Time
	// Accept makes sure that it can be collected, and keeps it from other use.
	// An x402.Code refuses it; any other error is the seller's own trouble.
	Accept func(context.Context) (Settlement, Hold, error)
	// Refund is set instead if the payer wants locked funds back, and buys nothing. payTo is the seller's.
	Refund func(ctx context.Context, payTo protocol.Address) (x402.SettleResponse, error)
}

// Hold is what a scheme keeps for a payment on its way into the journal. Either part may be nil.
type Hold struct {
	// Record is the scheme's part of the write that puts it there.
	Record func() Change
	// Release is called once, last.
	Release func(journalled bool)
}

func (h Hold) record() Change {
	if h.Record == nil {
		return Change{}
	}
	return h.Record()
}

func (h Hold) release(journalled bool) {
	if h.Release != nil {
		h.Release(journalled)
	}
}

// Change is writes that must land together with an entry's.
type Change struct {
	Ops []store.Op
	// Urgent says that, though it only moves an entry, it must not wait for the next sync.
	Urgent bool
	// Done, if set, is called once they have been tried.
	Done func(written bool)
}

// Write applies the change on its own.
func (c Change) Write(db *store.DB) error { return c.write(db.Write) }

func (c Change) write(to func(...store.Op) error, more ...store.Op) error {
	err := to(append(more, c.Ops...)...)
	c.done(err == nil)
	return err
}

func (c Change) done(written bool) {
	if c.Done != nil {
		c.Done(written)
	}
}

// Then is the same change, with something to do once it is done.
func (c Change) Then(next func()) Change {
	return Change{c.Ops, c.Urgent, func(written bool) { c.done(written); next() }}
}

func named[S Scheme](schemes []S, name protocol.Scheme) (none S, _ error) {
	for _, scheme := range schemes {
		if scheme.Name() == name {
			return scheme, nil
		}
	}
	return none, fmt.Errorf("%w: %.32q", x402.UnsupportedScheme, name)
}
