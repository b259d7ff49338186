package x402

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/credence/credence/protocol"
)

// Version 1 has its quote in the body, other headers, no extensions, and only
// the exact scheme. This file turns each message into version 2's and back.

const (
	paymentHeaderV1    Header[payloadV1]      = "X-Payment"
	settlementHeaderV1 Header[SettleResponse] = "X-Payment-Response"
)

// namesV1 is what version 1 calls the chains that we run on. For any other we use the CAIP-2 name.
var namesV1 = map[Network]Network{"eip155:8453": "base", "eip155:84532": "base-sepolia"}

func (n Network) inV1() Network { return cmp.Or(namesV1[n], n) }

func (n Network) fromV1() Network {
	for network, name := range namesV1 {
		if name == n {
			return network
		}
	}
	return n
}

type quoteV1 struct {
	Version Version          `json:"x402Version"`
	Error   Code             `json:"error"`
	Accepts []requirementsV1 `json:"accepts"`
}

type requirementsV1 struct {
	Scheme            protocol.Scheme `json:"scheme"`
	Network           Network         `json:"network"`
	Amount            string          `json:"maxAmountRequired"`
	Resource          string          `json:"resource"`
	Description       string          `json:"description"`
	MimeType          string          `json:"mimeType"`
	PayTo             string          `json:"payTo"`
	MaxTimeoutSeconds int             `json:"maxTimeoutSeconds"`
	Asset             string          `json:"asset"`
	Extra             json.RawMessage `json:"extra,omitempty"`
}

type payloadV1 struct {
	Version Version         `json:"x402Version"`
	Scheme  protocol.Scheme `json:"scheme"`
	Network Network         `json:"network"`
	Payload json.RawMessage `json:"payload"`
}

// WriteQuote answers 402 to both versions: the second reads the header, and the first the body.
func WriteQuote(w http.ResponseWriter, quote PaymentRequired) {
	body := quoteV1{Version: V1, Error: cmp.Or(quote.Error, "payment is required"), Accepts: []requirementsV1{}}
	for _, r := range quote.Accepts {
		if about := quote.Resource; r.Scheme == protocol.Exact {
			body.Accepts = append(body.Accepts, requirementsV1{
				r.Scheme, r.Network.inV1(), r.Amount, about.URL, about.Description, about.MimeType, r.PayTo, r.MaxTimeoutSeconds, r.Asset, r.Extra,
			})
		}
	}
	QuoteHeader.Set(w.Header(), quote)
	w.WriteHeader(http.StatusPaymentRequired)
	_, _ = w.Write(Raw(body)) // fails only if the buyer has gone
}

// ReadQuote reads a 402 of either version.
func ReadQuote(header http.Header, body []byte) (PaymentRequired, error) {
	if QuoteHeader.In(header) {
		return QuoteHeader.Get(header)
	}
	var old quoteV1
	if json.Unmarshal(body, &old) != nil || old.Version != V1 {
		return PaymentRequired{}, errors.New("it has no PAYMENT-REQUIRED header, and no x402 version 1 body")
	}
	quote := PaymentRequired{Version: V1, Error: old.Error}
	for _, r := range old.Accepts {
		quote.Accepts = append(quote.Accepts, Requirements{r.Scheme, r.Network.fromV1(), r.Amount, r.Asset, r.PayTo, r.MaxTimeoutSeconds, r.Extra})
	}
	return quote, nil
}

// SetPayment writes a payment in its version.
func SetPayment(header http.Header, p Payload) {
	if p.Version == V1 {
		paymentHeaderV1.Set(header, payloadV1{V1, p.Accepted.Scheme, p.Accepted.Network.inV1(), p.Payload})
	} else {
		PaymentHeader.Set(header, p)
	}
}

// HasPayment reports whether a request carries a payment of either version.
func HasPayment(header http.Header) bool {
	return PaymentHeader.In(header) || paymentHeaderV1.In(header)
}

// ReadPayment reads it. Of what was accepted, version 1 gives only the scheme and the network.
func ReadPayment(header http.Header) (Payload, error) {
	if PaymentHeader.In(header) {
		return PaymentHeader.Get(header)
	}
	old, err := paymentHeaderV1.Get(header)
	return Payload{Version: old.Version, Accepted: Requirements{Scheme: old.Scheme, Network: old.Network.fromV1()}, Payload: old.Payload}, err
}

// SetSettlement writes the result of a payment of some version.
func SetSettlement(header http.Header, version Version, settled SettleResponse) {
	if version == V1 {
		settled.Network = settled.Network.inV1()
		settlementHeaderV1.Set(header, settled)
	} else {
		SettlementHeader.Set(header, settled)
	}
}

// ReadSettlement reads the result of a payment of either version.
func ReadSettlement(header http.Header) (SettleResponse, error) {
	if settlementHeaderV1.In(header) {
		return settlementHeaderV1.Get(header)
	}
	return SettlementHeader.Get(header)
}
