package home

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common"
	"github.com/google/uuid"

	"github.com/credence/credence/protocol"
)

// unprotectedN is the scrypt cost of a key with no passphrase. It has nothing
// to slow down, and shows that there is nothing to ask for.
const unprotectedN = 2

// keyFile is a key in the standard keystore format, version 3.
type keyFile struct {
	data        []byte
	address     protocol.Address
	unprotected bool
}

func newKeyFile(passphrase string) ([]byte, error) {
	key, err := protocol.NewKey()
	if err != nil {
		return nil, err
	}
	cost := keystore.StandardScryptN
	if passphrase == "" {
		cost = unprotectedN
	}
	return keystore.EncryptKey(&keystore.Key{Id: uuid.New(), Address: key.Address(), PrivateKey: key.Private()}, passphrase, cost, keystore.StandardScryptP)
}

func (h Home) readKey() (keyFile, error) {
	data, err := os.ReadFile(h.KeyPath())
	if err != nil {
		return keyFile{}, err
	}
	var public struct {
		Address string
		Crypto  struct{ KDFParams struct{ N int } }
	}
	if json.Unmarshal(data, &public) != nil || !common.IsHexAddress(public.Address) {
		return keyFile{}, fmt.Errorf("%s is not a keystore file; restore it from a backup", h.KeyPath())
	}
	return keyFile{data, common.HexToAddress(public.Address), public.Crypto.KDFParams.N == unprotectedN}, nil
}

// Address is the key's, which can be read without the passphrase.
func (h Home) Address() (protocol.Address, error) {
	file, err := h.readKey()
	return file.address, err
}

// Unlock decrypts the key. It calls passphrase only if the key has one.
func (h Home) Unlock(passphrase func() (string, error)) (*protocol.Key, error) {
	file, err := h.readKey()
	if err != nil {
		return nil, err
	}
	var secret string
	if !file.unprotected {
		if secret, err = passphrase(); err != nil {
			return nil, err
		}
	}
	key, err := keystore.DecryptKey(file.data, secret)
	if errors.Is(err, keystore.ErrDecrypt) {
		return nil, fmt.Errorf("wrong passphrase for %s; give the one that was set at init", h.KeyPath())
	}
	if err != nil || key.Address != file.address {
		return nil, fmt.Errorf("%s is damaged; restore it from a backup", h.KeyPath())
	}
	return protocol.KeyOf(key.PrivateKey), nil
}
