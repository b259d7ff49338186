package payment

import (
	"errors"
	"fmt"

	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// A peer that asks for a quote on what it has bought already gets the answer
// and its receipt again. So a buyer that has lost its journal does not pay twice.

func orderOf(buyer protocol.Address, service protocol.Service, request []byte) store.Key {
	return Order{Seller: buyer, Service: service, Request: request}.name()
}

// recall is the paid sale of a request to its sender, if there is one.
func (c *counter) recall(v visit) (Entry, bool, error) {
	if !c.shop.Peers {
		return Entry{}, false, nil
	}
	key, found, err := c.orders.Get(orderOf(v.caller, c.service.Name, v.body))
	if !found {
		return Entry{}, false, err
	}
	entry, _, err := c.journal.entries.Get(key)
	if err == nil && !entry.Final {
		err = NotYet("an earlier payment for that request is not settled yet")
	}
	return entry, err == nil && entry.State == Paid, err
}

// recalledError is such a reply, where a quote was expected.
type recalledError struct {
	answer  []byte
	settled x402.SettleResponse
}

func (recalledError) Error() string { return "the seller says that it was paid for already" }

// recalled journals an earlier purchase on its seller's word. That can win the seller no
// money, and counts against the budget for no more than the order would have.
func (b *Buyer) recalled(order Order, reply recalledError) (Entry, error) {
	if !b.Forgetful {
		return Entry{}, fmt.Errorf("%w: %w, and our journal has no such payment; if this home is an old copy, use `credence backup` and `restore` on it", ErrBadReply, reply)
	}
	signed, err := protocol.Verify[protocol.Receipt](b.chain.Network(), reply.settled.Extensions.Receipt.Info)
	r := signed.Body()
	if _, unknown := named(b.payers, r.Scheme); err != nil || unknown != nil || signed.Author() != order.Seller || r.Service != order.Service || r.Request != protocol.IDOf(order.Request) || r.Answer != protocol.IDOf(reply.answer) {
		return Entry{}, fmt.Errorf("%w: it answers unpaid, with no receipt of its own for that", ErrBadReply)
	}
	entry := b.journal.begin(b.follower.Tick())
	entry.Payment = Payment{Terms{min(r.Amount, order.MaxPrice), r.PayTo}, r.Scheme, r.Buyer, r.Payment, r.Voucher}
	entry.Settlement, entry.Since = Settlement{State: Paid, Transaction: r.Transaction, Final: true}, 0
	entry.Peer, entry.Service, entry.Request, entry.Answer, entry.Receipt = order.Seller, order.Service, order.Request, reply.answer, signed.Bytes()
	if err := b.journal.add(order.name(), entry, Hold{}); err != nil {
		return Entry{}, err
	}
	b.budget.add(entry)
	return entry, nil
}

func asRecalled(order Order, err error) (recalledError, bool) {
	reply, is := errors.AsType[recalledError](err)
	return reply, is && !order.Foreign
}
