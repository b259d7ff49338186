package interop

import (
	"bytes"
	"context"
	"encoding/hex"
	"errors"
	"math/big"
	"net/http"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/x402-foundation/x402/go/v2/mechanisms/evm"
	channels "github.com/x402-foundation/x402/go/v2/mechanisms/evm/batch-settlement"
	signers "github.com/x402-foundation/x402/go/v2/signers/evm"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// receiptPoll is four times as often as a Credence node looks for a block.
const receiptPoll = 50 * time.Millisecond

// Signer is one key as the SDK wants it: the SDK's own client signer, and what
// it leaves to its users to write for a facilitator and a receiver.
type Signer struct {
	evm.ClientEvmSignerWithReadContract
	on  chain.Config
	key *protocol.Key
	eth *ethclient.Client

	sending sync.Mutex
	nonce   uint64
}

// NewSigner takes a key that has sent no transaction yet.
func NewSigner(ctx context.Context, on chain.Config, key *protocol.Key) (*Signer, error) {
	connection, err := rpc.DialOptions(ctx, on.RPC, rpc.WithHTTPClient(&http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}}))
	if err != nil {
		return nil, err
	}
	eth := ethclient.NewClient(connection)
	client, err := signers.NewClientSignerFromPrivateKeyWithClient(hex.EncodeToString(crypto.FromECDSA(key.Private())), eth)
	if err != nil {
		return nil, err
	}
	return &Signer{ClientEvmSignerWithReadContract: client.(evm.ClientEvmSignerWithReadContract), on: on, key: key, eth: eth}, nil
}

// GetAddresses implements evm.FacilitatorEvmSigner, as do the methods down to SignRefund.
func (s *Signer) GetAddresses() []string { return []string{s.Address()} }

// GetChainID is the chain's.
func (s *Signer) GetChainID(context.Context) (*big.Int, error) { return s.chainID(), nil }

func (s *Signer) chainID() *big.Int { return new(big.Int).SetUint64(uint64(s.on.ID)) }

// GetCode reads an account's code.
func (s *Signer) GetCode(ctx context.Context, address string) ([]byte, error) {
	return s.eth.CodeAt(ctx, common.HexToAddress(address), nil)
}

// GetBalance reads an account's tokens.
func (s *Signer) GetBalance(ctx context.Context, address, token string) (*big.Int, error) {
	balance, err := s.ReadContract(ctx, token, evm.ERC20BalanceOfABI, "balanceOf", common.HexToAddress(address))
	if err != nil {
		return nil, err
	}
	return balance.(*big.Int), nil
}

// VerifyTypedData checks a key's signature.
func (*Signer) VerifyTypedData(_ context.Context, address string, domain evm.TypedDataDomain, fields map[string][]evm.TypedDataField, kind string, message map[string]any, signature []byte) (bool, error) {
	return evm.VerifyEOATypedData(address, domain, fields, kind, message, signature)
}

// WriteContract sends a call.
func (s *Signer) WriteContract(ctx context.Context, address string, contract []byte, function string, suffix []byte, arguments ...any) (string, error) {
	parsed, err := abi.JSON(bytes.NewReader(contract))
	if err != nil {
		return "", err
	}
	data, err := parsed.Pack(function, arguments...)
	if err != nil {
		return "", err
	}
	return s.SendTransaction(ctx, address, append(data, suffix...))
}

// SendTransaction counts nonces itself and estimates no gas, so that it holds the SDK back as little as it can.
func (s *Signer) SendTransaction(ctx context.Context, to string, data []byte) (string, error) {
	const ampleGas = 1_500_000
	s.sending.Lock()
	defer s.sending.Unlock()
	tx, err := types.SignNewTx(s.key.Private(), types.LatestSignerForChainID(s.chainID()), &types.DynamicFeeTx{
		ChainID: s.chainID(), Nonce: s.nonce, To: new(common.HexToAddress(to)), Data: data,
		Gas: ampleGas, GasTipCap: big.NewInt(params.GWei / 1000), GasFeeCap: big.NewInt(params.GWei),
	})
	if err == nil {
		err = s.eth.SendTransaction(ctx, tx)
	}
	if err != nil {
		return "", err
	}
	s.nonce++
	return tx.Hash().Hex(), nil
}

// WaitForTransactionReceipt polls until there is one.
func (s *Signer) WaitForTransactionReceipt(ctx context.Context, tx string) (*evm.TransactionReceipt, error) {
	for ticks := time.Tick(receiptPoll); ; <-ticks {
		receipt, err := s.eth.TransactionReceipt(ctx, common.HexToHash(tx))
		if err == nil {
			return &evm.TransactionReceipt{Status: receipt.Status, BlockNumber: receipt.BlockNumber.Uint64(), TxHash: tx, Logs: receipt.Logs}, nil
		}
		if _, indexing := errors.AsType[rpc.Error](err); !indexing && !errors.Is(err, ethereum.NotFound) {
			return nil, err
		}
	}
}

func number(text string) *big.Int {
	n, _ := new(big.Int).SetString(text, 10) // the SDK has checked it
	return n
}

// SignRefund implements the SDK's AuthorizerSigner.
func (s *Signer) SignRefund(ctx context.Context, channel, amount, nonce, _ string) ([]byte, error) {
	message := map[string]any{"channelId": common.FromHex(channel), "nonce": number(nonce), "amount": number(amount)}
	return s.SignTypedData(ctx, channels.GetBatchSettlementEip712Domain(s.chainID()), channels.RefundTypes, "Refund", message)
}

// SignClaimBatch implements the SDK's AuthorizerSigner.
func (s *Signer) SignClaimBatch(ctx context.Context, claims []channels.BatchSettlementVoucherClaim, network string) ([]byte, error) {
	entries := make([]any, len(claims))
	for i, claim := range claims {
		id, err := channels.ComputeChannelId(claim.Voucher.Channel, network)
		if err != nil {
			return nil, err
		}
		entries[i] = map[string]any{"channelId": common.FromHex(id), "maxClaimableAmount": number(claim.Voucher.MaxClaimableAmount), "totalClaimed": number(claim.TotalClaimed)}
	}
	return s.SignTypedData(ctx, channels.GetBatchSettlementEip712Domain(s.chainID()), channels.ClaimBatchTypes, "ClaimBatch", map[string]any{"claims": entries})
}
