package pyth

import (
	"encoding/hex"
	"fmt"
	"math"
	"net/http"
	"os"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
)

var (
	btc = Assets[0]
	id  = hex.EncodeToString(btc.Feed[:])
)

const (
	now    = protocol.Time(1_800_000_000 + 1800) // half past an hour
	latest = "/v2/updates/price/latest?ids[]="
)

func reply(value float64, published protocol.Time) string {
	return fmt.Sprintf(`{"binary":{"encoding":"hex","data":["504e4155"]},"parsed":[{"id":%q,"price":{"price":"%.0f","conf":"1","expo":-5,"publish_time":%d},`+
		`"metadata":{"prev_publish_time":null}}]}`, id, value*1e5, published)
}

func past(second protocol.Time) string { return fmt.Sprintf("/v1/updates/price/%d?ids=%s", second, id) }

func start(t *testing.T) (*sourcetest.Server, Feed) {
	s := sourcetest.Start(t, now)
	return s, Feed{s.Fetcher(), s.Fetcher()}
}

func TestTheRecordedSample(t *testing.T) {
	s, feed := start(t)
	s.SetNow(1714746103)
	s.Reply(latest+id, sourcetest.Sample(t, "hermes_latest.json"))
	price, err := feed.latest(t.Context(), btc.Feed)
	require.NoError(t, err)
	require.InDelta(t, 61409.93501, price.Value, 1e-6)
	require.Equal(t, "PNAU", string(price.Update[0][:4]))
}

func TestTheStandInHasTheRealFunctions(t *testing.T) {
	standIn := contracts.NewPyth().GetABI()
	read := func(name string) abi.ABI {
		file, err := os.Open(sourcetest.Shared(t, "reference/abi/"+name))
		require.NoError(t, err)
		defer file.Close()
		parsed, err := abi.JSON(file)
		require.NoError(t, err)
		return parsed
	}
	published, errs := read("IPyth.json"), read("PythErrors.json")
	for _, name := range []string{"getUpdateFee", "parsePriceFeedUpdatesUnique"} {
		require.Equal(t, published.Methods[name].ID, standIn.Methods[name].ID)
		require.Equal(t, published.Methods[name].Outputs[0].Type.String(), standIn.Methods[name].Outputs[0].Type.String())
	}
	for name, known := range standIn.Errors {
		require.Equal(t, errs.Errors[name].ID, known.ID)
	}
}

func TestASecondsPriceIsAskedOfWhoeverHasIt(t *testing.T) {
	s, feed := start(t)
	s.Reply(fmt.Sprintf("/v2/updates/price/%d?ids[]=%s", now-5, id), reply(1, now-5))
	s.Reply(past(now-5000), reply(2, now-4940))
	s.Reply(past(now-6000), reply(3, now-5939))
	s.Refuse(past(now-7000), http.StatusUnauthorized, "unauthorized")
	for second, want := range map[protocol.Time]float64{now - 5: 1, now - 5000: 2} {
		price, err := feed.At(t.Context(), btc.Feed, second)
		require.NoError(t, err)
		require.InDelta(t, want, price.Value, 1e-9)
	}
	for second, want := range map[protocol.Time]error{now - 1: source.ErrNoAnswer, now - 6000: source.ErrNoAnswer, now - 7000: ErrKey} {
		_, err := feed.At(t.Context(), btc.Feed, second)
		require.ErrorIs(t, err, want)
	}
}

func TestThresholdsLieAroundThePriceAndAShutMarketGetsNone(t *testing.T) {
	s, feed := start(t)
	s.Reply(latest+id, reply(61409.935, now-2))
	calendar := Thresholds{feed, Assets[:1], time.Hour, 23 * time.Hour}
	for turn, want := range map[int]string{1: "59894", 2: "61410", 3: "62965"} {
		drafts, err := calendar.Drafts(t.Context(), now, turn)
		require.NoError(t, err)
		require.NoError(t, drafts[0].Validate())
		require.Equal(t, "Will BTC/USD be above "+want+" at 2027-01-16T08:30:00Z?", drafts[0].Text)
	}
	s.SetNow(now + 600)
	drafts, err := calendar.Drafts(t.Context(), s.Now(), 0)
	require.NoError(t, err)
	require.Empty(t, drafts)
}

func TestVolatilityGoesByTheLastDaysMoves(t *testing.T) {
	s, feed := start(t)
	s.Reply(latest+id, reply(100, now))
	model := NewVolatility(feed, Assets[:1])
	chance := func(threshold float64, below bool) (protocol.BasisPoints, error) {
		rule := protocol.PriceRule{Time: now.Add(4 * time.Hour), Threshold: protocol.Level(threshold * 1e8), Below: below}
		reading, err := model.Estimate(t.Context(), source.Brief{Question: btc.Question(rule, now+60)})
		if err != nil {
			return 0, err
		}
		require.Len(t, reading.Fetched, 2+pastHours)
		return reading.Probabilities[0], nil
	}
	_, err := chance(100, false)
	require.ErrorIs(t, err, source.ErrNoAnswer, "it assumes no volatility")

	for hour := range protocol.Time(pastHours + 1) { // 1% up and down
		at := now - 1800 - hour*3600
		s.Reply(past(at), reply(100*math.Exp(0.01*float64(hour%2)), at))
	}
	require.NoError(t, model.Warm(t.Context()))
	asked := len(s.Requests())
	require.NoError(t, model.Warm(t.Context()))
	require.Len(t, s.Requests(), asked)
	// Four hours make 2%. Student's t with four degrees of freedom passes its 1.414 with a chance of 11.5%.
	for _, test := range []struct {
		threshold float64
		below     bool
		want      float64
	}{{100, false, 5000}, {100 * math.Exp(0.02), false, 1151}, {100 * math.Exp(0.02), true, 8849}, {1000, false, 50}} {
		got, err := chance(test.threshold, test.below)
		require.NoError(t, err)
		require.InDelta(t, test.want, float64(got), 2)
	}

	s.Close()
	s.SetNow(now + 60)
	_, err = chance(100, false)
	require.Error(t, err)
}
