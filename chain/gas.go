package chain

import (
	"context"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/params"

	"github.com/credence/credence/protocol"
)

// ErrNoGas means that the account cannot pay for a transaction.
var ErrNoGas = errors.New("there is not enough gas, beyond what is set aside for seals and channels")

// UsualCoinPrice is a round figure for ether, for networks that give none.
const UsualCoinPrice = 3000 * protocol.USDC

// Wei is an amount of the chain's own coin, which pays for gas. Machines see
// an integer in a string.
type Wei struct{ amount big.Int }

// IsZero reports whether there is none.
func (w Wei) IsZero() bool { return w.amount.Sign() == 0 }

// Worth is the amount in USDC, rounded up, at a price for one whole coin.
func (w Wei) Worth(coinPrice protocol.Money) protocol.Money {
	worth := new(big.Int).Mul(&w.amount, coinPrice.Big())
	return protocol.MoneyOf(worth.Add(worth, big.NewInt(params.Ether-1)).Div(worth, big.NewInt(params.Ether)))
}

func (w Wei) plus(other Wei) Wei { return Wei{*new(big.Int).Add(&w.amount, &other.amount)} }

func (w Wei) String() string {
	return new(big.Rat).SetFrac(&w.amount, big.NewInt(params.Ether)).FloatString(6) + " ETH"
}

// MarshalText writes the count of wei.
func (w Wei) MarshalText() ([]byte, error) { return w.amount.MarshalText() }

// UnmarshalText reads a count of wei.
func (w *Wei) UnmarshalText(text []byte) error { return w.amount.UnmarshalText(text) }

// GasBalance is what an account has now to pay for transactions.
func (c *Client) GasBalance(ctx context.Context, account protocol.Address) (Wei, error) {
	balance, err := c.eth.BalanceAt(ctx, account, nil)
	if err != nil {
		return Wei{}, c.explain(err)
	}
	return Wei{*balance}, nil
}

// fees is an EIP-1559 bid, per unit of gas.
type fees struct{ tip, limit *big.Int }

func (f fees) cost(gas uint64) Wei {
	return Wei{*new(big.Int).Mul(f.limit, new(big.Int).SetUint64(gas))}
}

// bidding leaves room for the base fee to double.
func bidding(tip *big.Int, head Block) fees {
	limit := new(big.Int).Lsh(head.BaseFee, 1)
	return fees{tip: tip, limit: limit.Add(limit, tip)}
}

func (c *Client) marketTip(ctx context.Context) (*big.Int, error) {
	tip, err := c.eth.SuggestGasTipCap(ctx)
	if err != nil {
		return nil, c.explain(err)
	}
	c.tip.Store(tip)
	return tip, nil
}

func (c *Client) marketFees(ctx context.Context, head Block) (fees, error) {
	tip, err := c.marketTip(ctx)
	if err != nil {
		return fees{}, err
	}
	return bidding(tip, head), nil
}

// replacing raises a bid far enough above an old one for pools to swap them.
func (f fees) replacing(old fees) fees {
	raise := func(now, before *big.Int) *big.Int {
		least := new(big.Int).Rsh(before, 3)
		if least.Add(least, before).Add(least, big.NewInt(1)); least.Cmp(now) > 0 {
			return least
		}
		return now
	}
	return fees{tip: raise(f.tip, old.tip), limit: raise(f.limit, old.limit)}
}
