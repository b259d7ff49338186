// Package pyth has price questions, the signed updates that decide them, and a volatility model.
package pyth

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/fetch"
	"github.com/credence/credence/protocol"
)

// Where Pyth has its recent prices, and its older ones.
const (
	HermesRoot     = "https://hermes.pyth.network"
	BenchmarksRoot = "https://benchmarks.pyth.network"
)

// ErrKey means that Pyth wants a key, or another one.
var ErrKey = errors.New("prices from Pyth need an API key that covers them")

const (
	latestLife = 5 * time.Second
	// hermesMemory is within the time for which Hermes keeps a price.
	hermesMemory = 8 * time.Minute
	// A price of the past never changes.
	pastLife = 48 * time.Hour
)

// Feed reads the two services.
type Feed struct{ Hermes, Benchmarks *fetch.Client }

// Price is one that Pyth published.
type Price struct {
	// Value and Published are the server's word. Only Update is signed.
	Value     float64
	Published protocol.Time
	Update    [][]byte
	Fetched   protocol.Fetched
}

// Reply is as both services give it.
type Reply struct {
	Binary struct{ Data []string }
	Parsed []struct {
		ID    string
		Price struct {
			Price     int64 `json:"price,string"`
			Expo      int
			Published int64 `json:"publish_time"`
		}
	}
}

// Update is the signed part, for the contract.
func (r Reply) Update() (update [][]byte, err error) {
	for _, text := range r.Binary.Data {
		data, err := hex.DecodeString(strings.TrimPrefix(text, "0x"))
		if err != nil {
			return nil, errors.New("the signed update is not in hex")
		}
		update = append(update, data)
	}
	if update == nil {
		err = errors.New("there is no signed update under binary.data")
	}
	return update, err
}

func get(ctx context.Context, client *fetch.Client, route string, feed common.Hash, maxAge time.Duration) (Price, error) {
	reply, fetched, err := fetch.Get[Reply](ctx, client, route+hex.EncodeToString(feed[:]), maxAge)
	if errors.Is(err, fetch.ErrUnauthorized) || errors.Is(err, fetch.ErrForbidden) {
		return Price{}, fmt.Errorf("%w (%w)", ErrKey, err)
	}
	if err != nil {
		return Price{}, err
	}
	for _, p := range reply.Parsed {
		if value := float64(p.Price.Price) * math.Pow10(p.Price.Expo); common.HexToHash(p.ID) == feed && !math.IsInf(value, 0) && !math.IsNaN(value) {
			update, err := reply.Update()
			return Price{value, protocol.Time(p.Price.Published), update, fetched}, err
		}
	}
	return Price{}, fmt.Errorf("%s: its reply has no price of the feed that we asked for", client.Name)
}

// latest abstains on a price that is old, or that no model of ours can take.
func (f Feed) latest(ctx context.Context, feed common.Hash) (Price, error) {
	price, err := get(ctx, f.Hermes, "v2/updates/price/latest?ids[]=", feed, latestLife)
	if err == nil && (f.Hermes.Now().Sub(price.Published) > 2*protocol.MaxPriceLag || price.Value <= 0) {
		err = source.Abstain("there is no fresh price, so the market may be shut")
	}
	return price, err
}

// At is the one price that counts for a second. It abstains if that was published too long after.
func (f Feed) At(ctx context.Context, feed common.Hash, second protocol.Time) (price Price, err error) {
	recent := f.Hermes.Now().Sub(second) < hermesMemory
	if recent {
		price, err = get(ctx, f.Hermes, fmt.Sprintf("v2/updates/price/%d?ids[]=", second), feed, pastLife)
	} else {
		price, err = get(ctx, f.Benchmarks, fmt.Sprintf("v1/updates/price/%d?ids=", second), feed, pastLife)
	}
	switch {
	case errors.Is(err, fetch.ErrNotFound):
		err = source.Abstain("Pyth has no price for %s so far", second)
	case err == nil && (price.Published < second || price.Published.Sub(second) > protocol.MaxPriceLag):
		err = source.Abstain("Pyth published no price within a minute of %s", second)
	}
	return price, err
}
