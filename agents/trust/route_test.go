package trust_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/protocol"
)

func TestAQuoteStandsUntilItWouldTakeAQuarterMore(t *testing.T) {
	job := func(questions int, brier float64, price protocol.Money) []trust.Outlook {
		return slices.Repeat([]trust.Outlook{{Choice: trust.Choice{Offer: trust.Offer{Price: price}}, Brier: brier, Error: 0.02, Luck: 0.1}}, questions)
	}
	for name, test := range map[string]struct {
		questions int
		brier     float64
		price     protocol.Money
		stands    bool
	}{
		"nothing has changed":                 {50, 0.6, 1000, true},
		"a fifth dearer":                      {50, 0.6, 1200, true},
		"a third dearer":                      {50, 0.6, 1330, false},
		"worse, within one question's luck":   {1, 0.72, 1000, true},
		"as much worse, beyond fifty's":       {50, 0.72, 1000, false},
		"so much worse that the bond is lost": {50, 1.5, 1, false},
		"better, which pays for a dearer one": {1, 0.3, 1300, true},
	} {
		promise, fee := trust.UsualPricing.Quote(job(test.questions, 0.6, 1000), 0)
		require.Equal(t, test.stands, trust.UsualPricing.Stands(job(test.questions, test.brier, test.price), 0, promise, fee), name)
	}
}
