package chain

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
)

var usdcABI = contracts.NewUSDC()

// Balance is an account's USDC at a block.
func (c *Client) Balance(ctx context.Context, at Block, account protocol.Address) (protocol.Money, error) {
	balance, err := view(ctx, c, at, c.Contracts.USDC, usdcABI.PackBalanceOf(account), usdcABI.UnpackBalanceOf)
	if err != nil {
		return 0, err
	}
	return protocol.MoneyOf(balance), nil
}

// Balances is many accounts', in few calls.
func (c *Client) Balances(ctx context.Context, at Block, accounts []protocol.Address) ([]protocol.Money, error) {
	calls := make([][]byte, len(accounts))
	for i, account := range accounts {
		calls[i] = usdcABI.PackBalanceOf(account)
	}
	outputs, err := c.views(ctx, at, c.Contracts.USDC, calls)
	balances := make([]protocol.Money, len(outputs))
	for i, output := range outputs {
		balances[i] = protocol.MoneyOf(new(big.Int).SetBytes(output))
	}
	return balances, err
}

// USDCDomain is what payment signatures are bound to. The name differs by chain.
func (c *Client) USDCDomain(ctx context.Context, at Block) (domain protocol.SigningDomain, err error) {
	domain = protocol.SigningDomain{Chain: c.ID, Contract: c.Contracts.USDC}
	if domain.Name, err = view(ctx, c, at, domain.Contract, usdcABI.PackName(), usdcABI.UnpackName); err != nil {
		return domain, err
	}
	domain.Version, err = view(ctx, c, at, domain.Contract, usdcABI.PackVersion(), usdcABI.UnpackVersion)
	return domain, err
}

// Transfer is an EIP-3009 payment. From and Nonce name it.
type Transfer struct {
	From, To protocol.Address
	Value    protocol.Money
	Nonce    common.Hash
}

// Authorization allows a transfer strictly between two times.
type Authorization struct {
	Transfer
	ValidAfter, ValidBefore protocol.Time
}

var (
	transferType = protocol.HashText("TransferWithAuthorization(address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,bytes32 nonce)")
	receiveType  = protocol.HashText("ReceiveWithAuthorization(address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,bytes32 nonce)")
)

// Digest is what the payer signs for a transfer that anyone may submit.
func (a Authorization) Digest(domain protocol.SigningDomain) common.Hash {
	return a.digest(domain, transferType)
}

// ReceiveDigest is what it signs for one that only the payee may.
func (a Authorization) ReceiveDigest(domain protocol.SigningDomain) common.Hash {
	return a.digest(domain, receiveType)
}

func (a Authorization) digest(domain protocol.SigningDomain, kind common.Hash) common.Hash {
	return domain.Digest(kind, protocol.AddressWord(a.From), protocol.AddressWord(a.To),
		protocol.NumberWord(a.Value), protocol.NumberWord(a.ValidAfter), protocol.NumberWord(a.ValidBefore), a.Nonce)
}

// TransferGas is ample for settling one authorization alone.
const TransferGas = 250_000

// Settle moves the money of a signed authorization. Anyone can send it.
func (c Contracts) Settle(a Authorization, signature []byte) Call {
	data := usdcABI.PackTransferWithAuthorization(a.From, a.To, a.Value.Big(),
		big.NewInt(int64(a.ValidAfter)), big.NewInt(int64(a.ValidBefore)), a.Nonce, signature)
	return Call{Intent: Intent(fmt.Sprintf("settle %s from %s", a.Nonce, a.From)), To: c.USDC, Data: data}
}

// NonceSpent reports whether a transfer's nonce was spent by a block. That
// proves no payment: a cancel spends it too, and so does another transfer.
func (c *Client) NonceSpent(ctx context.Context, at Block, t Transfer) (bool, error) {
	return view(ctx, c, at, c.Contracts.USDC, usdcABI.PackAuthorizationState(t.From, t.Nonce), usdcABI.UnpackAuthorizationState)
}

// Spending is how a nonce was spent.
type Spending struct {
	Block       uint64
	Transaction common.Hash
	// Paid says that it moved just this transfer's value to its payee.
	Paid bool
}

// FindSpending looks for what spent a nonce, from around block since to block
// until. Not finding it is an error.
func (c *Client) FindSpending(ctx context.Context, t Transfer, since, until uint64) (Spending, error) {
	spending, found, err := c.spendingIn(ctx, t, since, until)
	if err == nil && !found {
		spending, found, err = c.spendingIn(ctx, t, safelyBefore(since), min(since, until))
	}
	if err == nil && !found {
		err = fmt.Errorf("the RPC at %s has no logs of how nonce %s was spent", c.server, t.Nonce)
	}
	return spending, err
}

func (c *Client) spendingIn(ctx context.Context, t Transfer, from, to uint64) (_ Spending, found bool, _ error) {
	events := usdcABI.GetABI().Events
	used, canceled := events[contracts.USDCAuthorizationUsedEventName].ID, events[contracts.USDCAuthorizationCanceledEventName].ID
	token, payer := []common.Address{c.Contracts.USDC}, []common.Hash{protocol.AddressWord(t.From)}

	query := ethereum.FilterQuery{Addresses: token, Topics: [][]common.Hash{{used, canceled}, payer, {t.Nonce}}}
	for log, err := range c.logs(ctx, query, from, to) {
		if err != nil {
			return Spending{}, false, err
		}
		spending := Spending{Block: log.BlockNumber, Transaction: log.TxHash}
		if log.Topics[0] == canceled {
			return spending, true, nil
		}
		// The use names no payee or amount: the token's next Transfer log does.
		transfers, err := c.filter(ctx, ethereum.FilterQuery{
			BlockHash: &log.BlockHash, Addresses: token, Topics: [][]common.Hash{{events[contracts.USDCTransferEventName].ID}, payer},
		})
		if err != nil {
			return Spending{}, false, err
		}
		for _, next := range transfers {
			if next.TxHash == log.TxHash && next.Index > log.Index {
				moved, err := usdcABI.UnpackTransferEvent(&next)
				spending.Paid = err == nil && moved.To == t.To && moved.Value.Cmp(t.Value.Big()) == 0
				return spending, true, err
			}
		}
	}
	return Spending{}, false, nil
}

// Balance is an account's USDC in the newest block.
func (f *Follower) Balance(ctx context.Context, account protocol.Address) (protocol.Money, error) {
	tick, err := f.Refresh(ctx)
	if err != nil {
		return 0, err
	}
	return f.client.Balance(ctx, tick.Head, account)
}
