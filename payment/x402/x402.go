// Package x402 holds the wire types of x402 version 2 over HTTP.
package x402

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/credence/credence/protocol"
)

// Version is the version of x402 that we speak.
const Version = 2

// Resource describes what is on sale.
type Resource struct {
	URL         string `json:"url"`
	Description string `json:"description,omitempty"`
	MimeType    string `json:"mimeType,omitempty"`
}

// Requirements is one way to pay. Its fields are strings, as a seller may list
// ways on networks whose addresses and amounts we cannot read.
type Requirements struct {
	Scheme            string          `json:"scheme"`
	Network           string          `json:"network"`
	Amount            string          `json:"amount"`
	Asset             string          `json:"asset"`
	PayTo             string          `json:"payTo"`
	MaxTimeoutSeconds int             `json:"maxTimeoutSeconds"`
	Extra             json.RawMessage `json:"extra,omitempty"`
}

// SameDeal reports whether both move the same money to the same place in the same way.
func (r Requirements) SameDeal(other Requirements) bool {
	return r.Scheme == other.Scheme && r.Network == other.Network && r.Amount == other.Amount &&
		strings.EqualFold(r.Asset, other.Asset) && strings.EqualFold(r.PayTo, other.PayTo)
}

// NetworkOf is a chain's CAIP-2 name.
func NetworkOf(chain protocol.ChainID) string { return fmt.Sprintf("eip155:%d", chain) }

// PaymentRequired is a quote.
type PaymentRequired struct {
	Version    int            `json:"x402Version"`
	Error      Code           `json:"error,omitempty"`
	Resource   Resource       `json:"resource"`
	Accepts    []Requirements `json:"accepts"`
	Extensions Extensions     `json:"extensions,omitzero"`
}

// Payload is a signed payment.
type Payload struct {
	Version  int          `json:"x402Version"`
	Accepted Requirements `json:"accepted"`
	// Payload is the scheme's own part.
	Payload    json.RawMessage `json:"payload"`
	Extensions Extensions      `json:"extensions,omitzero"`
}

// SettleResponse says what became of a payment.
type SettleResponse struct {
	Success     bool       `json:"success"`
	Transaction string     `json:"transaction"`
	Network     string     `json:"network"`
	Payer       string     `json:"payer,omitempty"`
	ErrorReason Code       `json:"errorReason,omitempty"`
	Amount      string     `json:"amount,omitempty"`
	Extensions  Extensions `json:"extensions,omitzero"`
}

// Extensions holds those that we know. Others are ignored.
type Extensions struct {
	Identifier Extension[Identifier] `json:"payment-identifier,omitzero"`
	// Receipt is ours. Its info is a signed protocol.Receipt.
	Receipt Extension[json.RawMessage] `json:"credence-receipt,omitzero"`
}

// Extension is one entry of Extensions.
type Extension[Info any] struct {
	Info   Info            `json:"info"`
	Schema json.RawMessage `json:"schema,omitempty"`
}

// Identifier is a secret of the buyer's, with which it can fetch an answer again.
type Identifier struct {
	Required bool   `json:"required"`
	ID       string `json:"id,omitempty"`
}

// MinIdentifier is the length of the shortest ID that counts.
const MinIdentifier = 16

// IdentifierOffer is how a seller says that it honours an Identifier.
func IdentifierOffer() Extension[Identifier] {
	const schema = `{"type":"object","properties":{"required":{"type":"boolean"},"id":{"type":"string","minLength":16,"maxLength":128}},"required":["required"]}`
	return Extension[Identifier]{Schema: json.RawMessage(schema)}
}

// Header is an HTTP header that carries a T, as JSON in base64.
type Header[T any] string

// The three headers of a purchase.
const (
	QuoteHeader      Header[PaymentRequired] = "PAYMENT-REQUIRED"
	PaymentHeader    Header[Payload]         = "PAYMENT-SIGNATURE"
	SettlementHeader Header[SettleResponse]  = "PAYMENT-RESPONSE"
)

// In reports whether the header is present.
func (h Header[T]) In(header http.Header) bool { return header.Get(string(h)) != "" }

// Set writes the header.
func (h Header[T]) Set(header http.Header, value T) error {
	data, err := json.Marshal(value)
	header.Set(string(h), base64.StdEncoding.EncodeToString(data))
	return err
}

// Get reads the header.
func (h Header[T]) Get(header http.Header) (value T, err error) {
	data, err := base64.StdEncoding.DecodeString(header.Get(string(h)))
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	if err != nil {
		return value, fmt.Errorf("the %s header is not x402's JSON in base64: %w", string(h), err)
	}
	return value, nil
}
