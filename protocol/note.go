package protocol

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/sha256"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// ErrForeignNote means that a seal was made by some other program.
var ErrForeignNote = errors.New("the seal has no note that this key can read")

// notes fails only for a length that is not its own.
func (k *Key) notes() cipher.AEAD {
	secret, _ := hkdf.Key(sha256.New, crypto.FromECDSA(k.private), nil, "credence seal note", sha256.Size)
	block, _ := aes.NewCipher(secret)
	aead, _ := cipher.NewGCMWithRandomNonce(block)
	return aead
}

// Note is an opening that only this key can read. It goes on chain with the
// seal, so that the key alone can open that. All have one length.
func (k *Key) Note(o Opening) []byte {
	return k.notes().Seal(nil, nil, slices.Concat(o.Record[:], o.Probabilities.Word().Bytes(), o.Nonce[:]), o.Question[:])
}

// ReadNote gives the opening again, of a seal on a question with so many outcomes.
func (k *Key) ReadNote(note []byte, question ID, outcomes int) (Opening, error) {
	const word = common.HashLength
	plain, err := k.notes().Open(nil, nil, note, question[:])
	if err != nil || len(plain) != 3*word {
		return Opening{}, ErrForeignNote
	}
	return Opening{k.address, ID(plain), Estimate{question, Unpack(common.Hash(plain[word:]), outcomes), common.Hash(plain[2*word:])}}, nil
}
