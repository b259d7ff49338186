package track_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/chain/devchain"
	"github.com/credence/credence/protocol"
)

func TestStrangersSealsAreScoredOnlySoManyADayAndNeverWithTheLastGas(t *testing.T) {
	c := chaintest.Start(t)
	on, publisher := c.Config.Contracts, c.NewAccount()
	question := publisher.Question(2)
	publisher.Do(on.Register(question))
	strangers := []*chaintest.Account{c.NewAccount(), c.NewAccount()}
	for _, stranger := range strangers {
		stranger.Do(stranger.Sender.Seal(protocol.KeyOfQuestion(question), protocol.OpeningOf(stranger.Forecast(question, 5000, 5000))))
	}
	c.Advance(time.Hour)
	publisher.Do(on.Attest(question, 1))
	c.Advance(devchain.Window + time.Second)

	const tip = 1_000_000_000_000 // at which one ether pays for a score, and for little more
	poor := c.Connect(c.Answering("eth_maxPriorityFeePerGas", fmt.Sprintf(`"%#x"`, tip)), publisher.Key, publisher.DB)
	require.ErrorIs(t, poor.Keeper.Once(t.Context(), track.WatchSeals(poor.Client, poor.DB, poor.Address()), track.Sweep(poor.Client, poor.DB, 1)), chain.ErrNoGas)
	poor.Stop()

	sweep := track.Sweep(publisher.Client, publisher.DB, 1)
	scoredAfterASweep := func() (scored int) {
		_, err := publisher.Follower.Refresh(t.Context())
		require.NoError(t, err)
		require.NoError(t, publisher.Keeper.Once(t.Context(), sweep))
		chaintest.WaitFor(t, "its transactions", publisher.Sender.Idle)
		for _, stranger := range strangers {
			if c.Standing(question, stranger.Address()).Scored {
				scored++
			}
		}
		return scored
	}
	require.Equal(t, []int{1, 1}, []int{scoredAfterASweep(), scoredAfterASweep()})
	c.Advance(24 * time.Hour)
	require.Equal(t, 2, scoredAfterASweep())
}
