package replay

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/protocol"
)

func TestABrokerKeepsAboutAsManyPromisesAsItMeansTo(t *testing.T) {
	events := make([]source.Recorded, 3000)
	for i := range events {
		events[i] = source.Recorded{Event: source.Simulation{Seed: 3}.Event(i), Closes: protocol.Time(i), Resolves: protocol.Time(i + 20)}
	}
	for _, confidence := range []float64{0.5, trust.UsualPricing.Confidence} {
		got, err := Broker(t.Context(), events, 25, protocol.USDC/2, trust.Pricing{Confidence: confidence, Margin: trust.UsualPricing.Margin})
		require.NoError(t, err)
		require.Equal(t, len(events)/25, got.Jobs)
		require.InDelta(t, confidence, float64(got.Kept)/float64(got.Jobs), 0.1)
		require.Less(t, got.Delivered, got.Base)
		require.Positive(t, got.Profit())
	}
}
