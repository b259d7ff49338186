package home

import (
	"cmp"
	"crypto/aes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/protocol/textfile"
)

// ImportKey reads any wallet's keystore file, and gives the passphrase that opened it.
func ImportKey(path string, passphrase func() (string, error)) (_ *protocol.Key, secret string, _ error) {
	const maxKeystoreSize = 64 << 10
	if _, err := ReadManifest(path); err == nil {
		return nil, "", fmt.Errorf("%s is a whole backup; use `credence restore`", path)
	}
	data, err := textfile.Read(path, maxKeystoreSize)
	if err != nil {
		return nil, "", err
	}
	var file struct {
		Version json.Number
		Crypto  keystore.CryptoJSON
	}
	if json.Unmarshal(data, &file) != nil || file.Version != "3" {
		return nil, "", fmt.Errorf("%s is not a keystore file of version 3, which is the JSON that wallets export under a passphrase", path)
	}
	if err := checkCrypto(file.Crypto); err != nil {
		return nil, "", fmt.Errorf("%s cannot be opened: %w", path, err)
	}
	if file.Crypto.KDFParams["n"] != float64(unprotectedN) {
		if secret, err = passphrase(); err != nil {
			return nil, "", err
		}
	}
	plain, err := keystore.DecryptDataV3(file.Crypto, secret)
	if errors.Is(err, keystore.ErrDecrypt) {
		return nil, "", fmt.Errorf("wrong passphrase for %s; give the one that it was exported with", path)
	}
	key, unfit := crypto.ToECDSA(plain)
	if err = cmp.Or(err, unfit); err != nil {
		return nil, "", fmt.Errorf("%s is damaged: %w", path, err)
	}
	return protocol.KeyOf(key), secret, nil
}

// checkCrypto finds what go-ethereum would panic at, or take too long over.
func checkCrypto(c keystore.CryptoJSON) error {
	// These allow four times the standard's memory, and some seconds.
	const maxScryptWork, maxIterations = 4 * 8 * keystore.StandardScryptN, 10_000_000
	numbers, texts, work := []string{"n", "r", "p"}, []string{"salt"}, 1.0/maxScryptWork
	if c.KDF == "pbkdf2" {
		numbers, texts, work = []string{"c"}, []string{"salt", "prf"}, 1.0/maxIterations
	}
	for _, name := range numbers {
		number, _ := c.KDFParams[name].(float64)
		if work *= number; number < 1 {
			return fmt.Errorf("its kdfparams need a number %q", name)
		}
	}
	for _, name := range texts {
		if _, given := c.KDFParams[name].(string); !given {
			return fmt.Errorf("its kdfparams need a %q", name)
		}
	}
	switch {
	case c.KDFParams["dklen"] != 32.0 || len(c.CipherParams.IV) != 2*aes.BlockSize:
		return errors.New(`it needs a "dklen" of 32, and an "iv" of 32 hex digits`)
	case work > 1:
		return errors.New("it would take too much time or memory; export it again with the usual settings")
	}
	return nil
}
