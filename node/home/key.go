package home

import (
	"crypto/aes"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common"
	"github.com/google/uuid"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/protocol/textfile"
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

// ExportKey copies the keystore to a new file, once the passphrase has been seen to open it.
func (h Home) ExportKey(path string, passphrase func() (string, error)) (protocol.Address, error) {
	file, err := h.readKey()
	if err != nil {
		return protocol.Address{}, err
	}
	if _, err := h.Unlock(passphrase); err != nil {
		return file.address, err
	}
	copied, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return file.address, err
	}
	_, err = copied.Write(file.data)
	return file.address, errors.Join(err, copied.Sync(), copied.Close())
}

// ImportKey reads any wallet's keystore file, and gives the passphrase that opened it.
func ImportKey(path string, passphrase func() (string, error)) (_ *protocol.Key, secret string, _ error) {
	const (
		maxKeystoreSize = 64 << 10
		// These allow four times the standard's memory, and some seconds.
		maxScryptWork, maxIterations = 4 * 8 * keystore.StandardScryptN, 10_000_000
	)
	data, err := textfile.Read(path, maxKeystoreSize)
	if err != nil {
		return nil, "", err
	}
	var file struct {
		Version int
		Crypto  struct {
			KDF          string
			CipherParams struct{ IV string }
			KDFParams    struct {
				N, R, P, C, DKLen float64
				Salt, PRF         string
			}
		}
	}
	unreadable := json.Unmarshal(data, &file)
	p := file.Crypto.KDFParams
	work := map[string]float64{"scrypt": p.N * p.R * p.P / maxScryptWork, "pbkdf2": p.C / maxIterations}[file.Crypto.KDF]
	// go-ethereum panics at a field that is missing.
	if unreadable != nil || file.Version != 3 || work <= 0 || p.DKLen != 32 || p.Salt == "" || len(file.Crypto.CipherParams.IV) != 2*aes.BlockSize || (file.Crypto.KDF == "pbkdf2" && p.PRF == "") {
		return nil, "", fmt.Errorf("%s is not a keystore file of version 3, which is the JSON that wallets export under a passphrase", path)
	}
	if work > 1 {
		return nil, "", fmt.Errorf("%s would take too much time or memory to open; export it again with the usual settings", path)
	}
	if p.N != unprotectedN {
		if secret, err = passphrase(); err != nil {
			return nil, "", err
		}
	}
	key, err := keystore.DecryptKey(data, secret)
	if errors.Is(err, keystore.ErrDecrypt) {
		return nil, "", fmt.Errorf("wrong passphrase for %s; give the one that it was exported with", path)
	}
	if err != nil {
		return nil, "", fmt.Errorf("%s is damaged: %w", path, err)
	}
	return protocol.KeyOf(key.PrivateKey), secret, nil
}
