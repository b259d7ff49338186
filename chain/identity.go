package chain

import (
	"bytes"
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
)

// IdentityRegistry is ERC-8004's, which has this address on every testnet that has it.
var IdentityRegistry = common.HexToAddress("0x8004A818BFB912233c491871b3d84c89A494BD9e")

var identityABI = contracts.NewIdentityRegistry()

// The metadata that marks an identity as a node's, so that one which its key holds for another purpose is left alone.
const markKey = "credence"

var mark = []byte{1}

// HasIdentities reports whether the chain has the registry.
func (c *Client) HasIdentities(ctx context.Context) (bool, error) {
	return c.deployed(ctx, IdentityRegistry)
}

// RegisterIdentity mints one for its sender, and another each time that it is sent.
func RegisterIdentity() Call {
	data := identityABI.PackRegister("", []contracts.IdentityRegistryMetadataEntry{{MetadataKey: markKey, MetadataValue: mark}})
	return Call{Intent: "register an identity", To: IdentityRegistry, Data: data}
}

// Describe points an identity at its registration file.
func Describe(id protocol.AgentID, uri string) Call {
	return Call{Intent: "describe the identity", To: IdentityRegistry, Data: identityABI.PackSetAgentURI(id.Big(), uri)}
}

// IdentitiesHeld counts an account's at a block, whoever registered them.
func (c *Client) IdentitiesHeld(ctx context.Context, at Block, account protocol.Address) (int, error) {
	held, err := view(ctx, c, at, IdentityRegistry, identityABI.PackBalanceOf(account), identityABI.UnpackBalanceOf)
	if err != nil {
		return 0, err
	}
	return int(held.Int64()), nil
}

// Identity is who holds one at a block, and where its registration file is.
func (c *Client) Identity(ctx context.Context, at Block, id protocol.AgentID) (owner protocol.Address, uri string, err error) {
	if owner, err = view(ctx, c, at, IdentityRegistry, identityABI.PackOwnerOf(id.Big()), identityABI.UnpackOwnerOf); err == nil {
		uri, err = view(ctx, c, at, IdentityRegistry, identityABI.PackTokenURI(id.Big()), identityABI.UnpackTokenURI)
	}
	return owner, uri, err
}

// Holding is an identity that an account holds.
type Holding struct {
	ID protocol.AgentID
	// Own says that the account's node registered it.
	Own bool
}

// IdentitiesReceived is those that came to an account in blocks from..to, and that it holds at a block, oldest first.
func (c *Client) IdentitiesReceived(ctx context.Context, at Block, account protocol.Address, from, to uint64) (held []Holding, _ error) {
	query := logsOf(IdentityRegistry, identityABI.GetABI().Events[contracts.IdentityRegistryTransferEventName].ID, nil, topic{protocol.AddressWord(account)})
	for log, err := range c.logs(ctx, query, from, to) {
		if err != nil {
			return nil, err
		}
		moved, err := identityABI.UnpackTransferEvent(&log)
		if err != nil {
			return nil, err
		}
		id := protocol.AgentID(moved.TokenId.Uint64())
		owner, _, err := c.Identity(ctx, at, id)
		if err != nil {
			return nil, err
		}
		marked, err := view(ctx, c, at, IdentityRegistry, identityABI.PackGetMetadata(id.Big(), markKey), identityABI.UnpackGetMetadata)
		if err != nil {
			return nil, err
		}
		if owner == account && !slices.ContainsFunc(held, func(h Holding) bool { return h.ID == id }) {
			held = append(held, Holding{id, moved.From == protocol.Address{} && bytes.Equal(marked, mark)})
		}
	}
	return held, nil
}
