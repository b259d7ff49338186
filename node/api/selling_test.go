package api

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// listedSales has the newest first.
type listedSales []payment.Entry

func (l listedSales) Latest(limit int) ([]payment.Entry, error) { return l[:min(limit, len(l))], nil }

func (l listedSales) PaidSince(from protocol.Time) (paid payment.Sum, _ error) {
	for _, sale := range l {
		if sale.State == payment.Paid && sale.Time >= from {
			paid.Payments++
		}
	}
	return paid, nil
}

func TestAPaidSaleIsFoundBehindAnyNumberInDoubt(t *testing.T) {
	sale := func(at protocol.Time, settlement payment.Settlement) (entry payment.Entry) {
		entry.Time, entry.Settlement = at, settlement
		return entry
	}
	inDoubt := slices.Repeat(listedSales{sale(200, payment.Undecided)}, 50)
	for name, c := range map[string]struct {
		book listedSales
		want bool
	}{
		"none":                {nil, false},
		"the newest":          {listedSales{sale(100, payment.Taken)}, true},
		"too old":             {listedSales{sale(99, payment.Taken)}, false},
		"only in doubt":       {inDoubt, false},
		"behind all of those": {slices.Concat(inDoubt, listedSales{sale(100, payment.Taken)}), true},
	} {
		paid, err := paidSince(c.book, 100)
		require.NoError(t, err, name)
		require.Equal(t, c.want, paid, name)
	}
}
