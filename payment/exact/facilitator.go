package exact

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

const (
	verifyTimeout = 10 * time.Second
	settleTimeout = 30 * time.Second
	// retryBlocks is how long after one request to settle the next may start.
	retryBlocks  = 3
	maxReplySize = 256 << 10
)

// ErrFacilitator means that the facilitator has failed us.
var ErrFacilitator = fmt.Errorf("%w through the facilitator", payment.ErrCannotCollect)

// Facilitator is somebody else's server that pays the gas. Its word is never
// taken for whether a payment was made: the chain says that.
type Facilitator struct {
	url       *url.URL
	transport http.RoundTripper

	mu       sync.Mutex
	attempts map[payment.Serial]*attempt
	// trouble is its last failure, until a payment goes through.
	trouble error
}

type attempt struct {
	block   uint64
	running bool
	tx      common.Hash
	err     error
}

// NewFacilitator contacts nothing.
func NewFacilitator(address *url.URL, transport http.RoundTripper) *Facilitator {
	return &Facilitator{url: address, transport: transport, attempts: map[payment.Serial]*attempt{}}
}

// verify is for a payment that the token would take, so a refusal is not the buyer's fault.
func (f *Facilitator) verify(ctx context.Context, payload x402.Payload) error {
	verdict, err := f.post(ctx, "verify", payload, verifyTimeout)
	if err == nil && !verdict.IsValid {
		err = f.failure(fmt.Errorf("it refuses a good payment: %.100s", string(verdict.InvalidReason)))
	}
	if err != nil && ctx.Err() == nil {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.trouble = err
	}
	return err
}

// Check asks whether it settles exact payments on a chain.
func (f *Facilitator) Check(ctx context.Context, chain protocol.ChainID) error {
	type kind struct {
		Version x402.Version    `json:"x402Version"`
		Scheme  protocol.Scheme `json:"scheme"`
		Network x402.Network    `json:"network"`
	}
	var supported struct{ Kinds []kind }
	err := exchange(ctx, f, http.MethodGet, "supported", nil, verifyTimeout, &supported, func() bool { return supported.Kinds != nil })
	if wanted := (kind{x402.V2, protocol.Exact, x402.NetworkOf(chain)}); err == nil && !slices.Contains(supported.Kinds, wanted) {
		err = f.failure(fmt.Errorf("it does not settle exact payments on %s", wanted.Network))
	}
	return err
}

// Trouble is why the last payment did not go through, if that was its doing.
func (f *Facilitator) Trouble() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.trouble
}

// settle asks in the background, as a facilitator may go on waiting long after
// the payment has landed. Its error is that of the attempt before.
func (f *Facilitator) settle(ctx context.Context, serial payment.Serial, payload x402.Payload, block uint64) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	last := f.attempts[serial]
	if last != nil && (last.running || block < last.block+retryBlocks) {
		return last.err
	}
	next := &attempt{block: block, running: true}
	f.attempts[serial] = next
	go func() {
		verdict, err := f.post(context.WithoutCancel(ctx), "settle", payload, settleTimeout)
		if err == nil && !verdict.Success && verdict.ErrorReason != x402.SettlementPending {
			err = f.failure(fmt.Errorf("it did not settle: %.100s", string(verdict.ErrorReason)))
		}
		f.mu.Lock()
		defer f.mu.Unlock()
		next.running, next.tx, next.err = false, common.HexToHash(verdict.Transaction), err
	}()
	return nil
}

// carrier is the transaction that the facilitator last named for a payment.
func (f *Facilitator) carrier(serial payment.Serial) (tx common.Hash) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if last := f.attempts[serial]; last != nil {
		tx = last.tx
	}
	return tx
}

func (f *Facilitator) conclude(entry payment.Entry) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if last := f.attempts[entry.Serial]; entry.State == payment.Paid {
		f.trouble = nil
	} else if last != nil {
		f.trouble = cmp.Or(last.err, f.failure(errors.New("it took a payment that never reached the chain")))
	}
	delete(f.attempts, entry.Serial)
}

// verdict is the reply to either request.
type verdict struct {
	IsValid       bool      `json:"isValid"`
	InvalidReason x402.Code `json:"invalidReason"`
	Success       bool      `json:"success"`
	ErrorReason   x402.Code `json:"errorReason"`
	Transaction   string    `json:"transaction"`
}

func (f *Facilitator) post(ctx context.Context, path string, payload x402.Payload, timeout time.Duration) (v verdict, err error) {
	body := x402.Raw(struct {
		Version      x402.Version      `json:"x402Version"`
		Payload      x402.Payload      `json:"paymentPayload"`
		Requirements x402.Requirements `json:"paymentRequirements"`
	}{x402.V2, payload, payload.Accepted})
	err = exchange(ctx, f, http.MethodPost, path, body, timeout, &v, func() bool { return v != verdict{} })
	return v, err
}

// exchange decodes the reply, whatever its status, and takes it if it then makes sense.
func exchange[Reply any](ctx context.Context, f *Facilitator, method, path string, body []byte, timeout time.Duration, reply *Reply, makesSense func() bool) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, f.url.JoinPath(path).String(), bytes.NewReader(body))
	if err != nil {
		return f.failure(errors.New("its URL is unusable"))
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := f.transport.RoundTrip(request)
	if err != nil {
		return f.failure(err)
	}
	defer response.Body.Close()
	if json.NewDecoder(io.LimitReader(response.Body, maxReplySize)).Decode(reply) != nil || !makesSense() {
		return f.failure(fmt.Errorf("its reply to /%s, of HTTP status %d, is not x402's", path, response.StatusCode))
	}
	return nil
}

// failure names only the host, as the rest of the URL may hold a secret.
func (f *Facilitator) failure(cause error) error {
	return fmt.Errorf("%w at %s: %s", ErrFacilitator, f.url.Host, protocol.Plain(cause.Error()))
}
