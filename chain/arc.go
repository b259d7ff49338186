package chain

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"
)

// Where Arc has USDC, and its testnet Pyth and the ERC-8183 escrow.
var (
	ArcUSDC   = common.HexToAddress("0x3600000000000000000000000000000000000000")
	ArcPyth   = common.HexToAddress("0x2880aB155794e7179c9eE2e38200202908C17B43")
	ArcEscrow = common.HexToAddress("0x0747EEf0706327138c69792bF28Cd525089e4583")
)

// ArcLeastFee is in wei for a unit of gas. A transaction that bids less vanishes without an error.
const ArcLeastFee = 20 * params.GWei

// GasIsUSDC reports whether the chain is Arc, whose coin is the USDC itself: one
// balance, with 18 decimals as gas and 6 as a token.
func (c Contracts) GasIsUSDC() bool { return c.USDC == ArcUSDC }

// baseFee is what to bid against in a block that reports some base fee.
func (c Contracts) baseFee(reported *big.Int) *big.Int {
	if least := big.NewInt(ArcLeastFee); c.GasIsUSDC() && reported.Cmp(least) < 0 {
		return least
	}
	return reported
}
