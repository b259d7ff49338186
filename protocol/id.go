package protocol

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"math/big"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ipfs/go-cid"
	"github.com/multiformats/go-multihash"
)

// Address names an agent or a contract.
type Address = common.Address

// AgentID names an identity in the ERC-8004 registry. The first is 0.
type AgentID uint64

// Big is the ID as a contract takes it.
func (id AgentID) Big() *big.Int { return new(big.Int).SetUint64(uint64(id)) }

// ParseAddress reads an address as people type it. One in mixed case must
// carry its EIP-55 checksum, which catches a slip that would lose money.
func ParseAddress(text string) (Address, error) {
	digits, prefixed := strings.CutPrefix(strings.TrimSpace(text), "0x")
	if !prefixed || len(digits) != 2*common.AddressLength || !common.IsHexAddress(digits) {
		return Address{}, fmt.Errorf("%.60q is not an address; it needs 0x and 40 hex digits", text)
	}
	address := common.HexToAddress(digits)
	if digits != strings.ToLower(digits) && digits != strings.ToUpper(digits) && "0x"+digits != address.Hex() {
		return Address{}, fmt.Errorf("%s fails its checksum, so it has a typing error; copy it again", text)
	}
	return address, nil
}

// ID is the SHA-256 of a record's bytes. It is written as a CIDv1 (raw,
// sha2-256), and goes on chain as these same 32 bytes.
type ID [sha256.Size]byte

// IDOf names data.
func IDOf(data []byte) ID { return sha256.Sum256(data) }

// ParseID reads a CID in any multibase, or as an ipfs:// URI.
func ParseID(text string) (ID, error) {
	c, err := cid.Decode(strings.TrimPrefix(text, "ipfs://"))
	if err != nil {
		return ID{}, fmt.Errorf("%.80q is not a CID: %w", text, err)
	}
	return IDFromCID(c)
}

// IDFromCID refuses a CID that cannot name a record.
func IDFromCID(c cid.Cid) (ID, error) {
	hash, err := multihash.Decode(c.Hash())
	if err != nil || c.Type() != cid.Raw || hash.Code != multihash.SHA2_256 || hash.Length != sha256.Size {
		return ID{}, fmt.Errorf("%.80s names no record: records are raw blocks hashed with sha2-256", c)
	}
	return ID(hash.Digest), nil
}

// CID is the record's name on IPFS.
func (id ID) CID() cid.Cid {
	return cid.NewCidV1(cid.Raw, append([]byte{multihash.SHA2_256, sha256.Size}, id[:]...))
}

func (id ID) String() string { return id.CID().String() }

// MarshalText writes the CID.
func (id ID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText reads a CID.
func (id *ID) UnmarshalText(text []byte) (err error) {
	*id, err = ParseID(string(text))
	return err
}

// NewNonce is 32 bytes that nobody can guess.
func NewNonce() (nonce common.Hash) {
	_, _ = rand.Read(nonce[:]) // never fails, by its contract
	return nonce
}
