package home

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime/debug"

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

func newKeyFile(key *protocol.Key, passphrase string) (_ []byte, err error) {
	if key == nil {
		if key, err = protocol.NewKey(); err != nil {
			return nil, err
		}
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
	return parseKey(h.KeyPath(), data)
}

func parseKey(path string, data []byte) (keyFile, error) {
	var public struct {
		Address string
		Crypto  struct{ KDFParams struct{ N int } }
	}
	if json.Unmarshal(data, &public) != nil || !common.IsHexAddress(public.Address) {
		return keyFile{}, fmt.Errorf("%s is not a keystore file; restore it from a backup", path)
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
	damaged := fmt.Errorf("%s is damaged; restore it from a backup", h.KeyPath())
	var sealed struct{ Crypto keystore.CryptoJSON }
	if json.Unmarshal(file.data, &sealed) != nil || checkCrypto(sealed.Crypto) != nil {
		return nil, damaged
	}
	var secret string
	if !file.unprotected {
		if secret, err = passphrase(); err != nil {
			return nil, err
		}
	}
	key, err := keystore.DecryptKey(file.data, secret)
	debug.FreeOSMemory() // scrypt takes 256 MB, which an idle node would hold for minutes
	if errors.Is(err, keystore.ErrDecrypt) && !file.unprotected {
		return nil, fmt.Errorf("wrong passphrase for %s; give the one that was set at init", h.KeyPath())
	}
	if err != nil || key.Address != file.address {
		return nil, damaged
	}
	return protocol.KeyOf(key.PrivateKey), nil
}

// Exported is a keystore file that was written.
type Exported struct {
	Address protocol.Address `json:"address"`
	File    string           `json:"file"`
	// Protected is false if it has no passphrase.
	Protected bool `json:"protected"`
}

// ExportKey writes the key to a new file, under its passphrase. A key that has none takes fresh's, which may be empty too.
func (h Home) ExportKey(path string, passphrase, fresh func() (string, error)) (Exported, error) {
	file, err := h.readKey()
	if err != nil {
		return Exported{}, err
	}
	key, err := h.Unlock(passphrase)
	if err == nil && file.unprotected {
		var secret string
		if secret, err = fresh(); err == nil {
			file.data, err = newKeyFile(key, secret)
			file.unprotected = secret == ""
		}
	}
	if err != nil {
		return Exported{}, err
	}
	copied, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return Exported{}, err
	}
	_, err = copied.Write(file.data)
	return Exported{file.address, path, !file.unprotected}, errors.Join(err, copied.Sync(), copied.Close())
}
