package protocol

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// MaxPriceLag is how long after its second a price may be published and still
// decide a question. It is the contract's.
const MaxPriceLag = time.Minute

// PriceRule has Pyth's signed price for one second decide a question. Outcome 1
// happens if it is strictly above the threshold, or with Below strictly below.
type PriceRule struct {
	Feed      common.Hash `json:"feed"`
	Time      Time        `json:"time"`
	Threshold Level       `json:"threshold"`
	Below     bool        `json:"below,omitempty"`
}

// words is the rule as the contract hashes it.
func (r PriceRule) words() []common.Hash {
	below := 0
	if r.Below {
		below = 1
	}
	return []common.Hash{r.Feed, NumberWord(r.Time), NumberWord(r.Threshold), NumberWord(below)}
}

// Level is a price in hundred-millionths. It is written as a decimal.
type Level int64

const (
	levelDecimals = 8
	wholeLevel    = 100_000_000
)

var levelForm = regexp.MustCompile(`^\$?(\d{1,10}(?:\.\d{1,8})?)%?$`)

// ParseLevel reads a price as people type it. A comma could mean two things, so it is refused.
func ParseLevel(text string) (Level, error) {
	parts := levelForm.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return 0, fmt.Errorf("%.40q is not a price; write it like 61400 or 0.9995, with no comma and at most %d decimals", text, levelDecimals)
	}
	exact, _ := new(big.Rat).SetString(parts[1]) // the form is a number's
	return Level(exact.Mul(exact, big.NewRat(wholeLevel, 1)).Num().Int64()), nil
}

// Float is the price as a number.
func (l Level) Float() float64 { return float64(l) / wholeLevel }

func (l Level) String() string { return decimal(int64(l), wholeLevel, levelDecimals) }

// MarshalText writes the decimal.
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads it.
func (l *Level) UnmarshalText(text []byte) (err error) {
	*l, err = ParseLevel(string(text))
	return err
}
