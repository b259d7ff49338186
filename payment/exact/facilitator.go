package exact

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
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
	maxReplySize = 16 << 10
)

// Facilitator is somebody else's server that pays the gas. Its word is never
// taken for whether a payment was made: the chain says that.
type Facilitator struct {
	url       *url.URL
	transport http.RoundTripper

	mu       sync.Mutex
	attempts map[payment.Serial]*attempt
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
	return err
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

func (f *Facilitator) forget(serial payment.Serial) {
	f.mu.Lock()
	defer f.mu.Unlock()
	delete(f.attempts, serial)
}

// verdict is the reply to either request.
type verdict struct {
	IsValid       bool      `json:"isValid"`
	InvalidReason x402.Code `json:"invalidReason"`
	Success       bool      `json:"success"`
	ErrorReason   x402.Code `json:"errorReason"`
	Transaction   string    `json:"transaction"`
}

func (f *Facilitator) post(ctx context.Context, path string, payload x402.Payload, timeout time.Duration) (v verdict, _ error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	body := x402.Raw(struct {
		Version      x402.Version      `json:"x402Version"`
		Payload      x402.Payload      `json:"paymentPayload"`
		Requirements x402.Requirements `json:"paymentRequirements"`
	}{x402.V2, payload, payload.Accepted})
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, f.url.JoinPath(path).String(), bytes.NewReader(body))
	if err != nil {
		return v, f.failure(errors.New("its URL is unusable"))
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := f.transport.RoundTrip(request)
	if err != nil {
		return v, f.failure(err)
	}
	defer response.Body.Close()
	if json.NewDecoder(io.LimitReader(response.Body, maxReplySize)).Decode(&v) != nil || v == (verdict{}) {
		return v, f.failure(fmt.Errorf("its reply, of HTTP status %d, is not x402's", response.StatusCode))
	}
	return v, nil
}

// failure names only the host, as the rest of the URL may hold a secret.
func (f *Facilitator) failure(cause error) error {
	return fmt.Errorf("%w through the facilitator at %s: %s", payment.ErrCannotCollect, f.url.Host, protocol.Plain(cause.Error()))
}
