package channel

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

// Packing a call panics on a value that its type cannot hold.
func FuzzPayloads(f *testing.F) {
	signature := make([]byte, 65)
	f.Add([]byte(x402.Raw(payload{
		Kind: withDeposit, Terms: chain.Channel{Payer: protocol.Address{1}, WithdrawDelay: 900}, Voucher: voucher{Total: 8000, Signature: protocol.Signature(signature)},
		Deposit: depositOf(chain.Deposit{Amount: 80_000, ValidBefore: 60}, signature),
	})))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := decode(data)
		if err != nil {
			return
		}
		again, err := decode(x402.Raw(p))
		require.NoError(t, err)
		require.Equal(t, p, again)
		require.NotZero(t, chain.Config{}.ChannelID(p.Terms))
		if p.Deposit != nil {
			require.NotEmpty(t, p.depositCall(chain.Config{}).Data)
		}
	})
}

func FuzzStatements(f *testing.F) {
	for _, seed := range []string{`{"chargedAmount":"1"}`, `{"chargedAmount":"9000"}`, `{"chargedAmount":"-1"}`, `{"withdrawDelay":1e18,"minDeposit":"1"}`, `null`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, extra []byte) {
		const price protocol.Money = 8000
		var entry payment.Entry
		entry.Amount = price
		new(Payer).Served(&entry, extra)
		require.Equal(t, price, entry.Amount+entry.Discount)
		require.GreaterOrEqual(t, min(entry.Amount, entry.Discount), protocol.Money(0))
		if terms, err := payment.ExtraOf(x402.Requirements{Extra: extra}); err == nil && terms.WithdrawDelay.Duration() <= MaxWithdrawDelay {
			require.LessOrEqual(t, terms.WithdrawDelay, protocol.SecondsOf(MaxWithdrawDelay), "a long delay must not wrap round to a short one")
		}
	})
}
