// Package x402 holds the wire types of x402 over HTTP: version 2, and version 1
// as a spelling of it.
package x402

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/credence/credence/protocol"
)

// Version is a version of x402.
type Version int

// The versions that we speak.
const (
	V1 Version = 1
	V2 Version = 2
)

// Resource describes what is on sale.
type Resource struct {
	URL         string `json:"url"`
	Description string `json:"description,omitempty"`
	MimeType    string `json:"mimeType,omitempty"`
}

// Requirements is one way to pay. Its fields are strings, as a seller may list
// ways on networks whose addresses and amounts we cannot read.
type Requirements struct {
	Scheme            protocol.Scheme `json:"scheme"`
	Network           Network         `json:"network"`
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

// Extra is the Requirements.Extra of the two EVM schemes.
type Extra struct {
	// Name and Version are those of the token's signing domain.
	Name           string `json:"name"`
	Version        string `json:"version"`
	TransferMethod string `json:"assetTransferMethod,omitempty"`

	ReceiverAuthorizer protocol.Address `json:"receiverAuthorizer,omitzero"`
	WithdrawDelay      protocol.Seconds `json:"withdrawDelay,omitzero"`
	MinDeposit         protocol.Money   `json:"minDeposit,omitzero"`
}

// ByAuthorization reports whether money moves by EIP-3009, the one way that we sign for.
func (e Extra) ByAuthorization() bool { return e.TransferMethod == "" || e.TransferMethod == "eip3009" }

// Raw is JSON of one of the wire's own types, none of which can fail to marshal.
func Raw[T any](value T) json.RawMessage {
	data, _ := json.Marshal(value)
	return data
}

// Network is a chain's CAIP-2 name.
type Network string

// NetworkOf names a chain.
func NetworkOf(chain protocol.ChainID) Network { return Network(fmt.Sprintf("eip155:%d", chain)) }

// PaymentRequired is a quote.
type PaymentRequired struct {
	Version    Version        `json:"x402Version"`
	Error      Code           `json:"error,omitempty"`
	Resource   Resource       `json:"resource"`
	Accepts    []Requirements `json:"accepts"`
	Extensions Extensions     `json:"extensions,omitempty"`
}

// Payload is a signed payment.
type Payload struct {
	Version  Version      `json:"x402Version"`
	Resource Resource     `json:"resource,omitzero"`
	Accepted Requirements `json:"accepted"`
	// Payload is the scheme's own part.
	Payload    json.RawMessage `json:"payload"`
	Extensions Extensions      `json:"extensions,omitempty"`
}

// SettleResponse says what became of a payment.
type SettleResponse struct {
	Success     bool            `json:"success"`
	Transaction string          `json:"transaction"`
	Network     Network         `json:"network"`
	Payer       string          `json:"payer,omitempty"`
	ErrorReason Code            `json:"errorReason,omitempty"`
	Amount      string          `json:"amount,omitempty"`
	Extra       json.RawMessage `json:"extra,omitempty"`
	Extensions  Settled         `json:"extensions,omitzero"`
}

// Header is an HTTP header that carries a T, as JSON in base64.
type Header[T any] string

// The three headers of a purchase.
const (
	QuoteHeader      Header[PaymentRequired] = "Payment-Required"
	PaymentHeader    Header[Payload]         = "Payment-Signature"
	SettlementHeader Header[SettleResponse]  = "Payment-Response"
)

// In reports whether the header is present.
func (h Header[T]) In(header http.Header) bool { return header.Get(string(h)) != "" }

// Set writes the header.
func (h Header[T]) Set(header http.Header, value T) {
	header.Set(string(h), base64.StdEncoding.EncodeToString(Raw(value)))
}

// Get reads the header.
func (h Header[T]) Get(header http.Header) (value T, err error) {
	data, err := base64.StdEncoding.DecodeString(header.Get(string(h)))
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	if err != nil {
		return value, fmt.Errorf("the %s header is not x402's JSON in base64: %w", strings.ToUpper(string(h)), err)
	}
	return value, nil
}
