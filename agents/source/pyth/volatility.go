package pyth

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/protocol"
)

const (
	// pastHours is how many hourly prices the model looks back on, and leastMoves how many moves between them it needs.
	pastHours, leastMoves = 24, 8
	leastChance           = 0.005
)

// Volatility is a source.Source for price questions. The price has no drift,
// moves as much as it did in the last day, and has heavy tails.
type Volatility struct {
	feed   Feed
	assets []Asset

	warmed map[common.Hash]protocol.Time // the last hour fetched; only Warm uses it

	mu    sync.Mutex
	hours map[common.Hash][]Price // oldest first
}

// NewVolatility abstains until it has been warmed, as a day's prices take longer to fetch than a sale may.
func NewVolatility(feed Feed, assets []Asset) *Volatility {
	return &Volatility{feed: feed, assets: assets, warmed: map[common.Hash]protocol.Time{}, hours: map[common.Hash][]Price{}}
}

// Warm implements source.Warmer. It leaves out the hours in which a market was shut.
func (v *Volatility) Warm(ctx context.Context) (err error) {
	const hour = protocol.Time(time.Hour / time.Second)
	last := v.feed.Hermes.Now().Add(-hermesMemory) / hour * hour
	for _, asset := range v.assets {
		if v.warmed[asset.Feed] == last {
			continue
		}
		var prices []Price
		var failure error
		for at := last - pastHours*hour; at <= last && failure == nil; at += hour {
			if price, missing := v.feed.At(ctx, asset.Feed, at); missing == nil && price.Value > 0 {
				prices = append(prices, price)
			} else if !errors.Is(missing, source.ErrNoAnswer) {
				failure = missing
			}
		}
		if err = cmp.Or(err, failure); failure == nil {
			v.mu.Lock()
			v.hours[asset.Feed], v.warmed[asset.Feed] = prices, last
			v.mu.Unlock()
		}
	}
	return err
}

// Estimate implements source.Source.
func (v *Volatility) Estimate(ctx context.Context, brief source.Brief) (source.Reading, error) {
	rule := brief.Price
	if !slices.ContainsFunc(v.assets, func(a Asset) bool { return a.Feed == rule.Feed }) {
		return source.Reading{}, source.ErrUnknown
	}
	now, err := v.feed.latest(ctx, rule.Feed)
	if err != nil {
		return source.Reading{}, err
	}
	v.mu.Lock()
	past := slices.DeleteFunc(slices.Clone(v.hours[rule.Feed]), func(p Price) bool { return now.Published.Sub(p.Published) > 2*pastHours*time.Hour })
	v.mu.Unlock()
	if len(past) <= leastMoves {
		return source.Reading{}, source.Abstain("it has too few past prices so far")
	}
	variance, fetched := 0.0, []protocol.Fetched{now.Fetched, past[0].Fetched} // in an hour
	for i, price := range past[1:] {
		move := math.Log(price.Value / past[i].Value)
		variance += move * move / price.Published.Sub(past[i].Published).Hours() / float64(len(past)-1)
		fetched = append(fetched, price.Fetched)
	}
	spread := math.Sqrt(variance * rule.Time.Sub(now.Published).Hours())
	if !(spread > 0) || rule.Threshold == 0 {
		return source.Reading{}, source.Abstain("the price has not moved in a day, or the question's time has passed")
	}
	yes := min(max(heavyTailed(math.Log(now.Value/rule.Threshold.Float())/spread), leastChance), 1-leastChance)
	if rule.Below {
		yes = 1 - yes
	}
	reason := fmt.Sprintf("The price is %s, and has moved about %.2g%% an hour over the last day.", fiveDigits(now.Value), 100*math.Sqrt(variance))
	return source.ReadingOf([]float64{yes, 1 - yes}, reason, fetched)
}

// heavyTailed is the distribution function of Student's t with four degrees of freedom, scaled to a variance of 1.
func heavyTailed(z float64) float64 {
	sine := z / math.Sqrt(2+z*z)
	return 0.5 + sine*(3-sine*sine)/4
}
