// Package payment buys and sells answers with x402, and keeps the journal that
// makes each purchase happen once. It knows nothing of forecasts.
package payment

import (
	"context"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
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
	Price       *Price
	// Indexed says that Receipts must find its sales by their answer.
	Indexed bool
	// MaxRequest, if set, takes the place of MaxRequestSize.
	MaxRequest int64
	// Slow says that its work may take SlowWork longer, as a language model's does.
	Slow bool
	// Prepare checks a request, cheaply and before any quote, and returns the
	// work that answers it. Neither is charged for if it fails. Only a
	// Refusal's text reaches the buyer.
	Prepare func(ctx context.Context, request []byte) (Work, error)
}

// SlowWork is that much.
const SlowWork = 3 * time.Minute

func slowness(slow bool) time.Duration {
	if slow {
		return SlowWork
	}
	return 0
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

// Abstains reports whether the refusal is NoAnswer's.
func (r Refusal) Abstains() bool { return r.Status == http.StatusNotFound }

// Temporary reports whether the refusal is NotYet's.
func (r Refusal) Temporary() bool { return r.Status == http.StatusTooEarly }

// Terms is a price, and who gets it.
type Terms struct {
	Amount protocol.Money   `json:"amount"`
	PayTo  protocol.Address `json:"pay_to"`
}

// Payment is what a signed payload promises.
type Payment struct {
	Terms
	Scheme protocol.Scheme  `json:"scheme"`
	Payer  protocol.Address `json:"payer"`
	// Nonce is the authorization's or, with a Voucher, the channel's ID.
	Nonce   common.Hash      `json:"nonce"`
	Voucher protocol.Voucher `json:"voucher,omitzero"`
}

// name is the same for all copies of a payment, of which at most one can be collected.
func (p Payment) name() store.Key {
	return store.Join(p.Payer[:], p.Nonce[:], store.Number(p.Voucher.Total))
}

// State is whether a payment's money is the seller's.
type State string

// A payment starts Unknown. Only the chain makes it anything else, or else a
// voucher's being taken, or replaced by the next.
const (
	Unknown State = "unknown" // signed; it may yet be collected
	Paid    State = "paid"
	Unpaid  State = "unpaid" // it can never be collected
)

// Settlement is a state with its proof.
type Settlement struct {
	State       State       `json:"state"`
	Transaction common.Hash `json:"transaction,omitzero"`
	// Final says that no reorg short of the confirmations can change it. Unpaid is always final.
	Final bool `json:"final"`
}

// The settlements that have no transaction.
var (
	Undecided = Settlement{State: Unknown}
	Taken     = Settlement{State: Paid, Final: true}
	Dead      = Settlement{State: Unpaid, Final: true}
)
