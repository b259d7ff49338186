package protocol

import (
	"encoding/binary"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/lru"
	"github.com/ethereum/go-ethereum/crypto"
)

// ChainID is a chain's EIP-155 number.
type ChainID uint64

// SigningDomain is an EIP-712 domain.
type SigningDomain struct {
	Name, Version string
	Chain         ChainID
	Contract      Address
}

var domainType = HashText("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)")

// Digest is what is signed for a struct, given as its type hash and then its
// fields, one word each.
func (d SigningDomain) Digest(words ...common.Hash) common.Hash {
	separator, message := d.separator(), HashWords(words...)
	return crypto.Keccak256Hash([]byte{0x19, 0x01}, separator[:], message[:])
}

// separators saves over half the hashing of a digest. A node has three domains; strangers can name more.
var separators = lru.NewCache[SigningDomain, common.Hash](16)

func (d SigningDomain) separator() common.Hash {
	separator, known := separators.Get(d)
	if !known {
		separator = HashWords(domainType, HashText(d.Name), HashText(d.Version), NumberWord(d.Chain), AddressWord(d.Contract))
		separators.Add(d, separator)
	}
	return separator
}

// HashWords is Solidity's keccak256(abi.encode(...)) of static values.
func HashWords(words ...common.Hash) common.Hash {
	encoded := make([]byte, 0, len(words)*common.HashLength)
	for _, word := range words {
		encoded = append(encoded, word[:]...)
	}
	return crypto.Keccak256Hash(encoded)
}

// HashText is Solidity's keccak256(bytes(text)).
func HashText[T ~string](text T) common.Hash { return crypto.Keccak256Hash([]byte(text)) }

// AddressWord is an address as an ABI word.
func AddressWord(address Address) common.Hash { return common.BytesToHash(address[:]) }

// NumberWord is a number, which must not be negative, as an ABI word.
func NumberWord[T ~int | ~int64 | ~uint64](n T) (word common.Hash) {
	binary.BigEndian.PutUint64(word[common.HashLength-8:], uint64(n))
	return word
}
