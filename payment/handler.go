package payment

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

// Shop is what a seller has on sale.
type Shop struct {
	Services []Service
	// Signer signs the receipts.
	Signer protocol.Signer
	PayTo  protocol.Address
	// Caller is who the transport has proved a request's sender to be, or else zero.
	Caller func(*http.Request) protocol.Address
}

// Handler serves a shop at POST /v1/SERVICE, in plain x402 v2.
func (s *Seller) Handler(shop Shop) http.Handler {
	mux := http.NewServeMux()
	for _, service := range shop.Services {
		mux.Handle("POST "+servicePath(service.Name), counter{s, shop, service})
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		writeError(w, NoAnswer("no such service is sold here; POST to /v1/SERVICE for one in the seller's offer"))
	})
	return mux
}

// counter serves one service.
type counter struct {
	*Seller
	shop    Shop
	service Service
}

func (c counter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	err := c.serve(w, r)
	if code, ok := errors.AsType[x402.Code](err); ok {
		err = c.writeQuote(w, r, code)
	}
	if err == nil {
		return
	}
	refusal, ok := errors.AsType[Refusal](err)
	if !ok {
		// The cause may name our RPC or our files, so it stays in our log.
		c.log.Warn("cannot serve a request", "service", c.service.Name, "error", err)
		refusal = Refusal{http.StatusInternalServerError, "the work failed, and is not charged for"}
		if errors.Is(err, chain.ErrUnreachable) || errors.Is(err, chain.ErrNoGas) {
			refusal = Refusal{http.StatusServiceUnavailable, "it cannot use the chain just now; try again later"}
		}
	}
	writeError(w, refusal)
}

func (c counter) serve(w http.ResponseWriter, r *http.Request) error {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, MaxRequestSize))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return Refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("the request is larger than the limit of %d bytes", MaxRequestSize)}
	}
	if err != nil {
		return BadRequest(err)
	}
	if !x402.PaymentHeader.In(r.Header) {
		if _, err := c.service.Prepare(r.Context(), body); err != nil {
			return err
		}
		return c.writeQuote(w, r, "")
	}
	payload, err := x402.PaymentHeader.Get(r.Header)
	if err != nil {
		return BadRequest(err)
	}
	entry, err := c.sell(r.Context(), paidRequest{seller: c.shop.Signer.Address(), service: c.service, terms: c.terms(), body: body, payload: payload, caller: c.shop.Caller(r)})
	if err != nil {
		return err
	}
	return c.writeAnswer(w, entry)
}

func (c counter) terms() Terms { return Terms{Amount: c.service.Price, PayTo: c.shop.PayTo} }

func (c counter) writeQuote(w http.ResponseWriter, r *http.Request, code x402.Code) error {
	network := x402.NetworkOf(c.shop.Signer.Network.Chain)
	if code == x402.SettlementPending {
		// No new terms go with this, lest a buyer take them as a cue to sign again.
		if err := x402.SettlementHeader.Set(w.Header(), x402.SettleResponse{Network: network, ErrorReason: code}); err != nil {
			return err
		}
		writeError(w, Refusal{http.StatusPaymentRequired, string(code)})
		return nil
	}
	quote := x402.PaymentRequired{
		Version:    x402.Version,
		Error:      code,
		Resource:   x402.Resource{URL: "http://" + r.Host + r.URL.Path, Description: c.service.Description, MimeType: "application/json"},
		Extensions: x402.Extensions{Identifier: x402.IdentifierOffer()},
	}
	for _, scheme := range c.schemes {
		quote.Accepts = append(quote.Accepts, scheme.Requirements(c.terms()))
	}
	if err := x402.QuoteHeader.Set(w.Header(), quote); err != nil {
		return err
	}
	w.WriteHeader(http.StatusPaymentRequired)
	_ = json.NewEncoder(w).Encode(quote) // fails only if the buyer has gone
	return nil
}

func (c counter) writeAnswer(w http.ResponseWriter, entry Entry) error {
	receipt, err := protocol.Sign(c.shop.Signer, entry.receipt(c.shop.Signer.Address()))
	if err != nil {
		return err
	}
	settled := x402.SettleResponse{
		Success: true, Transaction: entry.Transaction.Hex(), Network: entry.Payload.Accepted.Network,
		Payer: entry.Payer.Hex(), Amount: entry.Amount.Micro(),
	}
	settled.Extensions.Receipt.Info = receipt.Bytes()
	if err := x402.SettlementHeader.Set(w.Header(), settled); err != nil {
		return err
	}
	_, _ = w.Write(entry.Answer) // a buyer that has gone can ask again
	return nil
}

func writeError(w http.ResponseWriter, refusal Refusal) {
	w.WriteHeader(refusal.Status)
	_ = json.NewEncoder(w).Encode(errorBody{refusal.Reason}) // fails only if the buyer has gone
}
