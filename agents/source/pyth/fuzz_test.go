package pyth

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/protocol"
)

func FuzzReplies(f *testing.F) {
	f.Add(reply(60_000, now))
	f.Add(reply(-1, now+1))
	f.Add(strings.Replace(reply(1, now), `"expo":-5`, `"expo":400`, 1))
	f.Add(strings.Replace(reply(0, now), `"expo":-5`, `"expo":400`, 1))
	f.Fuzz(func(t *testing.T, text string) {
		client := sourcetest.Always(text).Fetcher(now)
		feed := Feed{client, client}
		price, err := feed.latest(t.Context(), btc.Feed)
		if sourcetest.RequirePlain(t, err); err == nil {
			require.True(t, price.Value > 0 && price.Value <= math.MaxFloat64, "the price is %v", price.Value)
			require.LessOrEqual(t, now.Sub(price.Published), 2*protocol.MaxPriceLag)
		}
		price, err = feed.At(t.Context(), btc.Feed, now)
		if sourcetest.RequirePlain(t, err); err == nil {
			require.NotEmpty(t, price.Update)
			require.True(t, now <= price.Published && price.Published <= now.Add(protocol.MaxPriceLag))
		}
	})
}
