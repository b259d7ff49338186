package chain

import (
	"cmp"
	"context"
	"errors"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
)

var walletABI = contracts.NewSmartWallet()

// approved is how an EIP-1271 wallet says yes.
var approved = [4]byte{0x16, 0x26, 0xba, 0x7e}

// HasCode reports whether an account runs code now, as a contract does, and a
// key that has delegated by EIP-7702.
func (c *Client) HasCode(ctx context.Context, account protocol.Address) (bool, error) {
	code, err := c.eth.CodeAt(ctx, account, nil)
	return len(code) > 0, c.explain(err)
}

// deployed reports whether the chain has some well-known contracts. It asks once.
func (c *Client) deployed(ctx context.Context, addresses ...protocol.Address) (bool, error) {
	for _, address := range addresses {
		there, known := c.present.Load(address)
		if !known {
			has, err := c.HasCode(ctx, address)
			if err != nil {
				return false, err
			}
			there, _ = c.present.LoadOrStore(address, has)
		}
		if !there.(bool) {
			return false, nil
		}
	}
	return true, nil
}

// Signed reports whether a contract would take a signature as an account's
// now: by EIP-1271 if the account has code, and else by its key.
func (c *Client) Signed(ctx context.Context, account protocol.Address, digest common.Hash, signature []byte) (bool, error) {
	if smart, err := c.HasCode(ctx, account); !smart {
		return err == nil && protocol.SignedBy(account, digest, signature), err
	}
	question := ethereum.CallMsg{To: &account, Gas: maxStrangersGas, Data: walletABI.PackIsValidSignature(digest, signature)}
	output, err := c.eth.CallContract(ctx, question, nil)
	if err = c.explain(err); errors.Is(err, ErrUnreachable) || ctx.Err() != nil {
		return false, cmp.Or(err, ctx.Err())
	}
	answer, unreadable := walletABI.UnpackIsValidSignature(output) // a wallet that fails has not said yes
	return unreadable == nil && answer == approved, nil
}
