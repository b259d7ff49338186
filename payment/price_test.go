package payment

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/protocol"
)

func TestAPriceMovesWithoutRefusingWhatWasJustQuoted(t *testing.T) {
	price := NewPrice(100)
	price.Move(200, 1000)
	require.Equal(t, protocol.Money(200), price.Listed())
	require.Equal(t, protocol.Money(100), price.asked(0, 1059), "a buyer with the old offer is quoted no more than that")
	require.Equal(t, protocol.Money(200), price.asked(200, 1001))
	require.Equal(t, protocol.Money(200), price.asked(0, 1060))
	require.Equal(t, protocol.Money(100), price.asked(100, 1119), "its payment may still be on its way")
	require.Equal(t, protocol.Money(200), price.asked(100, 1120))
	require.Equal(t, protocol.Money(200), price.asked(150, 1120))

	price.Move(50, 2000)
	require.Equal(t, protocol.Money(50), price.asked(0, 2000))
	require.Equal(t, protocol.Money(200), price.asked(200, 2001))
}
