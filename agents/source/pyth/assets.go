package pyth

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/protocol"
)

// Asset is something that Pyth prices.
type Asset struct {
	Symbol string
	Feed   common.Hash
	Domain protocol.Domain
	// name is how a question speaks of it.
	name string
	// usualMove is about how much it moves in a day, as a share. It only places thresholds.
	usualMove float64
}

// Assets is all that questions are asked about.
var Assets = []Asset{
	{"BTC", common.HexToHash("e62df6c8b4a85fe1a67db44dc12de5db330f7ac66b72dc658afedf0f4a415b43"), "crypto/btc", "BTC/USD", 0.025},
	{"ETH", common.HexToHash("ff61491a931112ddf1bd8147cd1b641375f79f5825126d665480874634fd0ace"), "crypto/eth", "ETH/USD", 0.035},
	{"USDC", common.HexToHash("eaa020c61cc479712813461ce153894a96a6c00b21ed0cfc2798d1f9a9e9c94a"), "crypto/usdc", "USDC/USD", 0.0002},
	{"US10Y", common.HexToHash("9c196541230ba421baa2a499214564312a46bb47fb6b61ef63db2f70d3ce34c1"), "rates/us10y", "the US10Y yield", 0.012},
}

// UsualAssets is those that a config means by naming none.
var UsualAssets = Assets[:2]

// UnmarshalText takes a symbol, with or without "/USD".
func (a *Asset) UnmarshalText(text []byte) error {
	symbol := strings.TrimSuffix(strings.ToUpper(strings.TrimSpace(string(text))), "/USD")
	i := slices.IndexFunc(Assets, func(known Asset) bool { return known.Symbol == symbol })
	if i < 0 {
		return fmt.Errorf("%.40q is not an asset; use BTC, ETH, USDC or US10Y", text)
	}
	*a = Assets[i]
	return nil
}

// decideWithin is from a question's second. It is short, as a shut market's questions can only wait to turn void.
const decideWithin = 48 * time.Hour

// Question asks whether the asset's price will keep to a rule, whose feed it fills in.
func (a Asset) Question(rule protocol.PriceRule, closes protocol.Time) protocol.Question {
	side := "above"
	if rule.Feed = a.Feed; rule.Below {
		side = "below"
	}
	return protocol.Question{
		Text: fmt.Sprintf("Will %s be %s %s at %s?", a.name, side, rule.Threshold, rule.Time), Outcomes: source.YesNo, Domain: a.Domain,
		Subject: map[string]string{"feed": "pyth", "asset": a.Symbol}, Closes: closes, Deadline: rule.Time.Add(decideWithin), Price: rule,
	}
}

// Thresholds is a source.Calendar of one question on each asset, about its price Horizon after the close.
type Thresholds struct {
	Feed
	Assets           []Asset
	OpenFor, Horizon time.Duration
}

// distances are taken in turn. They are from the price now, in usual moves, as
// a threshold right at it would always be a coin flip.
var distances = []float64{0.5, -1, 0, 1, -0.5}

// Drafts implements source.Calendar. An asset whose market is shut gets none.
func (c Thresholds) Drafts(ctx context.Context, now protocol.Time, turn int) (drafts []source.Draft, err error) {
	for _, asset := range c.Assets {
		price, failure := c.latest(ctx, asset.Feed)
		if errors.Is(failure, source.ErrNoAnswer) {
			continue
		}
		move := asset.usualMove * math.Sqrt((c.OpenFor+c.Horizon).Hours()/24) * distances[turn%len(distances)]
		rule := protocol.PriceRule{Time: now.Add(c.OpenFor + c.Horizon)}
		if failure == nil {
			rule.Threshold, failure = protocol.ParseLevel(fiveDigits(price.Value * math.Exp(move)))
		}
		if err = cmp.Or(err, failure); failure == nil {
			drafts = append(drafts, source.Draft{Question: asset.Question(rule, now.Add(c.OpenFor))})
		}
	}
	return drafts, err
}

func fiveDigits(price float64) string {
	return strconv.FormatFloat(price, 'f', min(max(4-int(math.Floor(math.Log10(price))), 0), 8), 64)
}
