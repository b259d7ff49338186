package protocol

import (
	"crypto/ecdsa"
	"errors"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
)

// Key is an agent's one secp256k1 key: its address and its peer ID.
type Key struct {
	private *ecdsa.PrivateKey
	address Address
}

// NewKey makes a fresh key.
func NewKey() (*Key, error) {
	private, err := crypto.GenerateKey()
	if err != nil {
		return nil, err
	}
	return KeyOf(private), nil
}

// KeyOf wraps a private key.
func KeyOf(private *ecdsa.PrivateKey) *Key {
	return &Key{private: private, address: crypto.PubkeyToAddress(private.PublicKey)}
}

// Address is the agent's name on chain.
func (k *Key) Address() Address { return k.address }

// Private is the secret, for the keystore, libp2p and transactions.
func (k *Key) Private() *ecdsa.PrivateKey { return k.private }

// String keeps the secret out of logs.
func (k *Key) String() string { return "key of " + k.address.Hex() }

// ethereumV is what Ethereum adds to a signature's recovery bit.
const ethereumV = 27

// Sign signs a digest as contracts expect: r, low s, and v of 27 or 28.
func (k *Key) Sign(digest common.Hash) ([]byte, error) {
	signature, err := crypto.Sign(digest[:], k.private)
	if err != nil {
		return nil, err
	}
	signature[crypto.RecoveryIDOffset] += ethereumV
	return signature, nil
}

// Recover finds who signed a digest. It takes only the form that Sign makes,
// so nobody but the signer can turn one signature into another.
func Recover(digest common.Hash, signature []byte) (*ecdsa.PublicKey, error) {
	if len(signature) != crypto.SignatureLength {
		return nil, errors.New("the signature is not 65 bytes long")
	}
	raw := slices.Clone(signature)
	raw[crypto.RecoveryIDOffset] -= ethereumV
	r, s := new(big.Int).SetBytes(raw[:32]), new(big.Int).SetBytes(raw[32:64])
	if !crypto.ValidateSignatureValues(raw[crypto.RecoveryIDOffset], r, s, true) {
		return nil, errors.New("the signature is not in canonical form")
	}
	return crypto.SigToPub(digest[:], raw)
}

// SignedBy reports whether an address's key signed a digest.
func SignedBy(signer Address, digest common.Hash, signature []byte) bool {
	key, err := Recover(digest, signature)
	return err == nil && crypto.PubkeyToAddress(*key) == signer
}

// Signature is one that is kept and compared, as a key's or a smart wallet's
// bytes. It is written in hex.
type Signature string

// MarshalText writes hex.
func (s Signature) MarshalText() ([]byte, error) { return hexutil.Bytes(s).MarshalText() }

// UnmarshalText reads hex.
func (s *Signature) UnmarshalText(text []byte) error {
	var raw hexutil.Bytes
	err := raw.UnmarshalText(text)
	*s = Signature(raw)
	return err
}

// MarshalBinary keeps it from being taken for text.
func (s Signature) MarshalBinary() ([]byte, error) { return []byte(s), nil }

// UnmarshalBinary reads what MarshalBinary writes.
func (s *Signature) UnmarshalBinary(data []byte) error {
	*s = Signature(data)
	return nil
}
