package payment_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

func TestSumsCountEachPaymentOnceAndAreRebuiltForAStoreWithNone(t *testing.T) {
	tr := newTrade(t, byExact)
	tr.open(tr.Config)
	var times []protocol.Time
	for _, request := range []string{"a", "b", "c"} {
		times = append(times, tr.buy(request).Time)
		tr.Advance(25 * time.Hour)
		tr.catchUp()
	}
	require.Equal(t, 3*price, summed(t, tr.buyer.Book))
	for i, from := range times {
		sums, err := tr.buyer.Sums(payment.DayOf(from))
		require.NoError(t, err)
		require.Len(t, sums, 3-i)
		for later := range protocol.Time(2) {
			paid, err := tr.buyer.PaidSince(from + later)
			require.NoError(t, err)
			require.Equal(t, 3-i-int(later), paid.Payments)
		}
	}

	tr.buyer.Stop()
	for _, name := range []string{"sums", "hours"} {
		table, gone := store.NewCompactTable[payment.Sum](tr.buyer.DB, "payment/purchases/"+name), []store.Op{}
		require.NoError(t, table.Scan(store.Range{}, func(key store.Key, _ payment.Sum) { gone = append(gone, table.Delete(key)) }))
		require.NotEmpty(t, gone)
		require.NoError(t, tr.buyer.DB.Write(gone...))
	}
	for range 2 {
		tr.restartBoth()
		tr.catchUp()
		tr.buyer.Stop()
		require.Equal(t, 3*price, summed(t, tr.buyer.Book))
	}
}
