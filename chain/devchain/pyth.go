package devchain

import (
	"cmp"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"net/http"
	"path"
	"slices"
	"strconv"

	"github.com/ethereum/go-ethereum/common"
	ethmath "github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/credence/credence/protocol"
)

// Price is one that the stand-in for Pyth publishes: Value times ten to Exponent.
type Price struct {
	Feed     common.Hash
	Value    int64
	Exponent int32
	// Previous is when the price before it was published.
	Published, Previous protocol.Time
}

// Update signs a price, for the stand-in to take.
func (c *Chain) Update(p Price) []byte {
	word := func(n int64) []byte { return ethmath.U256Bytes(big.NewInt(n)) }
	message := slices.Concat(p.Feed[:], word(p.Value), word(int64(p.Exponent)), word(int64(p.Published)), word(int64(p.Previous)))
	signature, _ := c.issuer.Sign(crypto.Keccak256Hash(message)) // a sound key signs any digest
	return slices.Concat([]byte("PNAU"), message, signature)
}

// madeUp is where each feed's price wanders, and by what share of it in a day.
// The feeds are BTC, ETH, USDC and US10Y, by the start of their IDs.
var madeUp = map[string]struct{ level, daily float64 }{
	"e62df6c8": {60_000, 0.025}, "ff61491a": {3_000, 0.035}, "eaa020c6": {1, 0.0002}, "9c196541": {4.2, 0.012},
}

// wander is close to a random walk with a variance of 1 a day. It adds up noise
// of every period, so any second of it can be had without those before.
func wander(seed uint64, t protocol.Time) (sum float64) {
	const octaves, secondsPerDay = 22, 86_400
	for octave := range uint64(octaves) {
		period := int64(1) << octave
		knot := func(i int64) float64 { return rand.New(rand.NewPCG(seed+octave, uint64(i))).NormFloat64() }
		i, along := int64(t)/period, float64(int64(t)%period)/float64(period)
		sum += (knot(i)*(1-along) + knot(i+1)*along) * math.Sqrt(float64(period)/secondsPerDay) / 2
	}
	return sum
}

// servePrice answers Hermes's routes for the latest price and that of one second, and Benchmarks' for the latter.
func (c *Chain) servePrice(w http.ResponseWriter, r *http.Request) {
	feed := common.HexToHash(cmp.Or(r.FormValue("ids[]"), r.FormValue("ids")))
	usual, known := madeUp[hex.EncodeToString(feed[:4])]
	if !known {
		http.Error(w, "Price ids not found: "+feed.Hex(), http.StatusNotFound)
		return
	}
	now := c.Now()
	at := now
	if last := path.Base(r.URL.Path); last != "latest" {
		second, err := strconv.ParseUint(last, 10, 40)
		if at = protocol.Time(second); err != nil || at > now {
			http.Error(w, "Update data not found", http.StatusNotFound)
			return
		}
	}
	const exponent = -8
	value := usual.level * math.Exp(usual.daily*wander(binary.BigEndian.Uint64(feed[:])^uint64(c.Config.ID), at))
	price := Price{feed, int64(value / math.Pow10(exponent)), exponent, at, at - 1}
	w.Header().Set("Content-Type", "application/json")
	_, _ = fmt.Fprintf(w, `{"binary":{"encoding":"hex","data":["%x"]},"parsed":[{"id":"%x",`+ // fails only if the client has gone
		`"price":{"price":"%d","conf":"0","expo":%d,"publish_time":%d},"metadata":{"prev_publish_time":%d}}]}`,
		c.Update(price), feed[:], price.Value, price.Exponent, price.Published, price.Previous)
}
