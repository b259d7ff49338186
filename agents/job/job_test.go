package job

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/protocol"
)

func TestAnInterruptedPaymentCountsUntilAnotherTakesItsPlace(t *testing.T) {
	var j Job
	for _, step := range []struct {
		why   string
		call  Call
		spent protocol.Money
	}{
		{"it is cut short", Call{Price: 10}, 10},
		{"that lapsed, and the next is cut short too", Call{Price: 11}, 11},
		{"the same payment brings the answer", Call{Result: Answered}, 11},
		{"another question's is cut short", Call{Question: 1, Price: 20}, 31},
		{"another provider is paid for it", Call{Question: 1, Provider: protocol.Address{1}, Price: 40, Result: Failed}, 71},
		{"the first provider is paid anew", Call{Question: 1, Price: 21, Result: Answered}, 72},
	} {
		j.Note(step.call)
		require.Equal(t, step.spent, j.Spent(), step.why)
	}
	require.Len(t, j.Calls, 3)
}
