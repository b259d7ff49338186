package protocol

import (
	"cmp"

	"github.com/ethereum/go-ethereum/common"
)

// KindReceipt is the kind of a Receipt.
const KindReceipt Kind = "receipt"

// Scheme is one of x402's ways to pay.
type Scheme string

// The schemes that we pay and are paid by.
const (
	Exact           Scheme = "exact"
	BatchSettlement Scheme = "batch-settlement"
)

// Receipt is a seller's word on what it sold, to whom and for how much. The
// answer's ID covers a nonce, so a receipt needs none of its own.
type Receipt struct {
	Buyer   Address `json:"buyer"`
	Service Service `json:"service"`
	// Request and Answer are the hashes of the two HTTP bodies.
	Request ID      `json:"request"`
	Answer  ID      `json:"answer"`
	Amount  Money   `json:"amount"`
	PayTo   Address `json:"pay_to"`
	Scheme  Scheme  `json:"scheme"`
	// Payment is the nonce that, with Buyer, names the payment on chain. With a
	// Voucher it is the channel's ID.
	Payment common.Hash `json:"payment"`
	Voucher Voucher     `json:"voucher,omitzero"`
	// Salt, if given, shows that the buyer made Payment for this very seller
	// and request: see PaymentNonce.
	Salt common.Hash `json:"salt,omitzero"`
	// Transaction says where to look. One transaction may carry many payments.
	Transaction common.Hash `json:"transaction,omitzero"`
}

// Voucher is a payment through a channel. It holds those of the channel's
// terms that a receipt does not give anyway.
type Voucher struct {
	// Total is all that the buyer has paid through the channel, this payment included.
	Total         Money       `json:"total"`
	Signature     Signature   `json:"signature"`
	Signer        Address     `json:"signer"`
	WithdrawDelay Seconds     `json:"withdraw_delay"`
	Salt          common.Hash `json:"salt"`
}

// PaymentNonce ties a payment to what it is for, which EIP-3009's signature
// does not. With a secret salt it looks as random as any other nonce.
func PaymentNonce(seller Address, service Service, request ID, salt common.Hash) common.Hash {
	return HashWords(AddressWord(seller), HashText(service), common.Hash(request), salt)
}

// Earned reports whether the payment was the seller's to give a receipt for:
// it was made out to the seller, or made for this sale. A channel names its seller.
func (r Receipt) Earned(seller Address) bool {
	return r.PayTo == seller || r.Scheme == BatchSettlement || r.Payment == PaymentNonce(seller, r.Service, r.Request, r.Salt)
}

// PaymentID tells apart one buyer's payments.
func (r Receipt) PaymentID() common.Hash { return HashWords(r.Payment, NumberWord(r.Voucher.Total)) }

var receiptType = HashText("Receipt(bytes32 digest,address buyer,bytes32 answer,uint64 amount,bytes32 payment)")

// signed is what a receipt's signature covers: beside its digest, all that a refund rests on.
func (r Receipt) signed(digest ID) []common.Hash {
	return []common.Hash{receiptType, common.Hash(digest), AddressWord(r.Buyer), common.Hash(r.Answer), NumberWord(r.Amount), r.PaymentID()}
}

// Kind implements Body.
func (Receipt) Kind() Kind { return KindReceipt }

// Validate implements Body.
func (r Receipt) Validate() error {
	return cmp.Or(checkText("service", string(r.Service), 32), checkText("scheme", string(r.Scheme), 32), checkPrice(r.Amount))
}
