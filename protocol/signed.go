// Package protocol is what all nodes must agree on: records, their canonical
// bytes and signatures, money and scoring. It does no I/O and reads no clock.
package protocol

import (
	"bytes"
	"crypto/ecdsa"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/go-json-experiment/json/jsontext"
)

// MaxRecordSize bounds any record, in bytes.
const MaxRecordSize = 64 << 10

var (
	// ErrMalformed means that the bytes are not a well-formed record.
	ErrMalformed = errors.New("malformed record")
	// ErrForged means that the named author did not sign these bytes.
	ErrForged = errors.New("the signature is not the author's: the record was changed or forged")
	// ErrOtherNetwork means that the record is sound, but was made elsewhere.
	ErrOtherNetwork = errors.New("the record belongs to another network")
)

// Kind says what a record's body is.
type Kind string

// Body is the content of a record.
type Body interface {
	Kind() Kind
	Validate() error
}

// Network is where a signature counts: a chain, and the Forecasts contract on it.
type Network struct {
	Chain    ChainID `json:"chain"`
	Contract Address `json:"contract"`
}

// Signer makes one agent's records on one network.
type Signer struct {
	*Key
	Network Network
}

// Signed is a record whose body is valid and whose author signed it. Apart
// from the zero value, it can only be had by signing or by verifying.
type Signed[T Body] struct {
	envelope envelope[T]
	signer   *ecdsa.PublicKey
	bytes    []byte
	id       ID
}

type envelope[T Body] struct {
	Author    Address       `json:"author"`
	Body      T             `json:"body"`
	Kind      Kind          `json:"kind"`
	Network   Network       `json:"network"`
	Signature hexutil.Bytes `json:"signature,omitempty"`
}

var recordType = HashText("Record(string kind,bytes32 digest)")

// unsigned is the canonical form of everything but the signature, and its digest.
func (e envelope[T]) unsigned() (data []byte, digest common.Hash, err error) {
	e.Signature = nil
	domain := SigningDomain{Name: "Credence", Version: "1", Chain: e.Network.Chain, Contract: e.Network.Contract}
	if receipt, ok := any(&e).(*envelope[Receipt]); ok {
		data = canonicalReceipt(receipt)
		return data, domain.Digest(receipt.Body.signed(IDOf(data))...), nil
	}
	if data, err = json.Marshal(e); err == nil {
		data, err = Canonical(data)
	}
	return data, domain.Digest(recordType, HashText(e.Kind), common.Hash(IDOf(data))), err
}

// The signature's name sorts last, so it ends the canonical form.
const signatureStart, signatureEnd = `,"signature":"0x`, `"}`

func withSignature(unsigned, signature []byte) []byte {
	return slices.Concat(unsigned[:len(unsigned)-1], []byte(signatureStart), hex.AppendEncode(nil, signature), []byte(signatureEnd))
}

// Canonical rewrites JSON in its RFC 8785 form.
func Canonical(data []byte) ([]byte, error) {
	canonical := jsontext.Value(bytes.Clone(data))
	if err := canonical.Canonicalize(); err != nil {
		return nil, fmt.Errorf("%w: not JSON: %w", ErrMalformed, err)
	}
	return canonical, nil
}

// Sign makes a record.
func Sign[T Body](signer Signer, body T) (Signed[T], error) {
	if err := body.Validate(); err != nil {
		return Signed[T]{}, fmt.Errorf("invalid %s: %w", body.Kind(), err)
	}
	e := envelope[T]{Author: signer.Address(), Body: body, Kind: body.Kind(), Network: signer.Network}
	unsigned, digest, err := e.unsigned()
	if err != nil {
		return Signed[T]{}, err
	}
	if e.Signature, err = signer.Sign(digest); err != nil {
		return Signed[T]{}, err
	}
	data := withSignature(unsigned, e.Signature)
	return Signed[T]{envelope: e, signer: &signer.private.PublicKey, bytes: data, id: IDOf(data)}, checkSize(data)
}

// Expect is Verify for one who knows what the record must say, and by whom. It
// has no need to parse it.
func Expect[T Body](network Network, author Address, body T, data []byte) (Signed[T], error) {
	e := envelope[T]{Author: author, Body: body, Kind: body.Kind(), Network: network}
	end := max(len(data)-len(signatureEnd), 0)
	e.Signature, _ = hex.AppendDecode(nil, data[max(end-2*crypto.SignatureLength, 0):end]) // if it is no hex, the bytes will differ
	if err := body.Validate(); err != nil {
		return Signed[T]{}, fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	return e.prove(data)
}

// prove checks that data is this envelope's one spelling, and that its author
// signed it. Unknown fields and second spellings would give one signed content several names.
func (e envelope[T]) prove(data []byte) (Signed[T], error) {
	unsigned, digest, err := e.unsigned()
	if err != nil || !bytes.Equal(withSignature(unsigned, e.Signature), data) {
		return Signed[T]{}, fmt.Errorf("%w: it has an unknown or missing field, or a value not in canonical form", ErrMalformed)
	}
	signer, err := Recover(digest, e.Signature)
	if err != nil || crypto.PubkeyToAddress(*signer) != e.Author {
		return Signed[T]{}, ErrForged
	}
	return Signed[T]{envelope: e, signer: signer, bytes: data, id: IDOf(data)}, nil
}

// Verify reads a record of this network from its canonical bytes.
func Verify[T Body](network Network, data []byte) (Signed[T], error) {
	record, err := verifyAnywhere[T](data)
	if err != nil {
		return Signed[T]{}, err
	}
	if made := record.envelope.Network; made != network {
		return Signed[T]{}, fmt.Errorf("%w: chain %d, contract %s", ErrOtherNetwork, made.Chain, made.Contract)
	}
	return record, nil
}

func verifyAnywhere[T Body](data []byte) (Signed[T], error) {
	e, err := decode[T](data)
	if err != nil {
		return Signed[T]{}, fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	return e.prove(data)
}

func decode[T Body](data []byte) (e envelope[T], err error) {
	if err := checkSize(data); err != nil {
		return e, err
	}
	if err := json.Unmarshal(data, &e); err != nil {
		return e, err
	}
	if e.Kind != e.Body.Kind() {
		return e, fmt.Errorf("its kind is %.20q, not %q", e.Kind, e.Body.Kind())
	}
	return e, e.Body.Validate()
}

func checkSize(data []byte) error {
	if len(data) > MaxRecordSize {
		return fmt.Errorf("the record is larger than the limit of %d bytes", MaxRecordSize)
	}
	return nil
}

// KindOf reads the kind that data claims, and checks nothing else.
func KindOf(data []byte) (Kind, error) {
	var claimed struct {
		Kind Kind `json:"kind"`
	}
	if err := json.Unmarshal(data, &claimed); err != nil {
		return "", fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	return claimed.Kind, nil
}

// ID is the record's name.
func (s Signed[T]) ID() ID { return s.id }

// Author signed the record.
func (s Signed[T]) Author() Address { return s.envelope.Author }

// Network is where its signature counts.
func (s Signed[T]) Network() Network { return s.envelope.Network }

// PublicKey is the author's, from which its peer ID follows.
func (s Signed[T]) PublicKey() *ecdsa.PublicKey { return s.signer }

// Body is the content. Callers must not change its slices or maps.
func (s Signed[T]) Body() T { return s.envelope.Body }

// Bytes is the canonical form, which hashes to ID. Callers must not change it.
func (s Signed[T]) Bytes() []byte { return s.bytes }

// Proof is what a contract needs to check the record: the hash of it less its signature, and that signature.
func (s Signed[T]) Proof() (digest ID, signature []byte) {
	unsigned, _, _ := s.envelope.unsigned() // as it did when the record was made
	return IDOf(unsigned), s.envelope.Signature
}

// MarshalJSON embeds the record in a larger document.
func (s Signed[T]) MarshalJSON() ([]byte, error) { return s.bytes, nil }

// UnmarshalJSON verifies an embedded record against the network that it
// names. Records from strangers go through Verify, which also checks that.
func (s *Signed[T]) UnmarshalJSON(data []byte) error {
	canonical, err := Canonical(data)
	if err != nil {
		return err
	}
	*s, err = verifyAnywhere[T](canonical)
	return err
}
