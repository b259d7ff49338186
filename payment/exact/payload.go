package exact

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

type signedAuthorization struct {
	chain.Authorization
	signature []byte
}

// wirePayload is the scheme's part of an x402 payment.
type wirePayload struct {
	Signature     hexutil.Bytes     `json:"signature"`
	Authorization wireAuthorization `json:"authorization"`
}

type wireAuthorization struct {
	From        protocol.Address `json:"from"`
	To          protocol.Address `json:"to"`
	Value       protocol.Money   `json:"value"`
	ValidAfter  int64            `json:"validAfter,string"`
	ValidBefore int64            `json:"validBefore,string"`
	Nonce       common.Hash      `json:"nonce"`
}

func (a signedAuthorization) encode() json.RawMessage {
	return x402.Raw(wirePayload{a.signature, wireAuthorization{a.From, a.To, a.Value, int64(a.ValidAfter), int64(a.ValidBefore), a.Nonce}})
}

func (a signedAuthorization) payment() payment.Payment {
	return payment.Payment{Terms: payment.Terms{Amount: a.Value, PayTo: a.To}, Scheme: protocol.Exact, Payer: a.From, Nonce: a.Nonce}
}

func decode(payload json.RawMessage) (signedAuthorization, error) {
	var wire wirePayload
	if err := json.Unmarshal(payload, &wire); err != nil {
		return signedAuthorization{}, fmt.Errorf("the payment is not an EIP-3009 authorization: %w", err)
	}
	a := wire.Authorization
	if len(wire.Signature) == 0 || a.From == (protocol.Address{}) || a.ValidAfter < 0 || a.ValidBefore <= 0 {
		return signedAuthorization{}, errors.New("the payment lacks a signature, a payer or its times")
	}
	return signedAuthorization{
		Authorization: chain.Authorization{
			Transfer:   chain.Transfer{From: a.From, To: a.To, Value: a.Value, Nonce: a.Nonce},
			ValidAfter: protocol.Time(a.ValidAfter), ValidBefore: protocol.Time(a.ValidBefore),
		},
		signature: wire.Signature,
	}, nil
}
