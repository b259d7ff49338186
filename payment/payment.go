// Package payment buys and sells answers with x402, and keeps the journal that
// makes each purchase happen once. It knows nothing of forecasts.
package payment

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

// Limits on the two bodies of a purchase, in bytes.
const (
	MaxRequestSize = 16 << 10
	MaxAnswerSize  = protocol.MaxRecordSize
)

// Service is a price and a piece of work.
type Service struct {
	Name        protocol.Service
	Description string
	Price       protocol.Money
	// Prepare checks a request, cheaply and before any quote, and returns the
	// work that answers it. Neither is charged for if it fails. Only a
	// Refusal's text reaches the buyer.
	Prepare func(ctx context.Context, request []byte) (Work, error)
}

// Work makes the answer to one paid request.
type Work func(ctx context.Context) ([]byte, error)

// Refusal is a seller's "no".
type Refusal struct {
	Status int
	Reason string
}

func (r Refusal) Error() string { return r.Reason }

// BadRequest refuses a request that makes no sense.
func BadRequest(cause error) Refusal { return Refusal{http.StatusBadRequest, cause.Error()} }

// NoAnswer refuses a request that the seller has nothing to say to.
func NoAnswer(reason string) Refusal { return Refusal{http.StatusNotFound, reason} }

// NotYet refuses a request that the seller expects to answer in a few blocks.
func NotYet(reason string) Refusal { return Refusal{http.StatusTooEarly, reason} }

// Temporary reports whether the refusal is NotYet's.
func (r Refusal) Temporary() bool { return r.Status == http.StatusTooEarly }

// Terms is a price, and who gets it.
type Terms struct {
	Amount protocol.Money   `json:"amount"`
	PayTo  protocol.Address `json:"pay_to"`
}

// Payment is what a signed payload promises. Payer and Nonce name it.
type Payment struct {
	Terms
	Payer protocol.Address `json:"payer"`
	Nonce common.Hash      `json:"nonce"`
}

// State is what the chain says of a payment.
type State string

// A payment starts Unknown, and only the chain makes it anything else.
const (
	Unknown State = "unknown" // signed; it may yet be settled
	Paid    State = "paid"
	Unpaid  State = "unpaid" // it can never be settled
)

// Settlement is a state with its proof.
type Settlement struct {
	State       State       `json:"state"`
	Transaction common.Hash `json:"transaction,omitzero"`
	// Final says that a confirmed block shows it. Unpaid is always final.
	Final bool `json:"final"`
}

// Scheme is a way to sign, verify, settle and reconcile. payload is the
// scheme's own part of an x402.Payload.
type Scheme interface {
	// Requirements is how a seller asks for terms in this scheme.
	Requirements(terms Terms) x402.Requirements
	// Sign makes a new payment that meets asked, whose terms are given.
	Sign(ctx context.Context, terms Terms, nonce common.Hash, asked x402.Requirements) (json.RawMessage, error)
	// Read says what a payload promises, and checks only its form.
	Read(payload json.RawMessage) (Payment, error)
	// Verify returns an x402.Code unless the payment would settle now. Any
	// other error is the seller's own trouble.
	Verify(ctx context.Context, payload json.RawMessage) error
	// Funds is the most that a payer could pay now.
	Funds(ctx context.Context, payer protocol.Address) (protocol.Money, error)
	// Settle starts to collect a payment. Calling it again is harmless.
	Settle(ctx context.Context, payload json.RawMessage) error
	// Reconcile looks on the chain for a payment made after block since.
	Reconcile(ctx context.Context, payload json.RawMessage, since uint64, tick chain.Tick) (Settlement, error)
}

// Schemes is those that a node can use, the preferred first.
type Schemes []Scheme

func (s Schemes) named(name string) (Scheme, error) {
	for _, scheme := range s {
		if scheme.Requirements(Terms{}).Scheme == name {
			return scheme, nil
		}
	}
	return nil, fmt.Errorf("%w: %.32q", x402.UnsupportedScheme, name)
}
