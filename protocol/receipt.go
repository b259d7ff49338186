package protocol

import "github.com/ethereum/go-ethereum/common"

// KindReceipt is the kind of a Receipt.
const KindReceipt Kind = "receipt"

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
	Scheme  string  `json:"scheme"`
	// Payment is the nonce that, with Buyer, names the payment on chain.
	Payment common.Hash `json:"payment"`
	// Transaction says where to look. One transaction may carry many payments.
	Transaction common.Hash `json:"transaction"`
}

// Kind implements Body.
func (Receipt) Kind() Kind { return KindReceipt }

// Validate implements Body.
func (r Receipt) Validate() error {
	return firstError(checkText("service", string(r.Service), 32), checkText("scheme", r.Scheme, 32), checkPrice(r.Amount))
}
