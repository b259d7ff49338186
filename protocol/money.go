package protocol

import (
	"encoding/json"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// Money is an amount of micro-USDC. Machines see an integer in a string
// ("8000"); people read and type USDC ("0.008").
type Money int64

// USDC is one whole coin.
const USDC Money = 1_000_000

// MaxMoney bounds every amount that is read, so that sums cannot overflow.
const MaxMoney = 1_000_000_000 * USDC

const usdcDecimals = 6

var decimalUSDC = regexp.MustCompile(`^(?i)(\d*)(?:\.(\d*))?(?:\s*usdc)?$`)

// ParseUSDC reads an amount as people type it: "0.008" or "0.008 USDC".
func ParseUSDC(text string) (Money, error) {
	parts := decimalUSDC.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil || parts[1]+parts[2] == "" {
		return 0, fmt.Errorf("%q is not an amount of USDC; write it like 0.008, with no comma", text)
	}
	fraction := strings.TrimRight(parts[2], "0")
	if len(fraction) > usdcDecimals {
		return 0, fmt.Errorf("%q is finer than USDC's %d decimals; round it", text, usdcDecimals)
	}
	micro, err := strconv.ParseInt(parts[1]+fraction+strings.Repeat("0", usdcDecimals-len(fraction)), 10, 64)
	if err != nil || Money(micro) > MaxMoney {
		return 0, fmt.Errorf("%q is above the limit of %s", text, MaxMoney)
	}
	return Money(micro), nil
}

// ParseMicro reads the wire form: a plain decimal count of micro-USDC.
func ParseMicro(text string) (Money, error) {
	micro, err := strconv.ParseUint(text, 10, 63)
	if err != nil || Money(micro) > MaxMoney {
		return 0, fmt.Errorf("%.40q is not a count of micro-USDC up to %d", text, MaxMoney)
	}
	return Money(micro), nil
}

// MoneyOf converts a token balance, saturating at MaxMoney.
func MoneyOf(micro *big.Int) Money {
	if !micro.IsInt64() {
		return MaxMoney
	}
	return min(Money(micro.Int64()), MaxMoney)
}

// Big is the amount as a contract takes it.
func (m Money) Big() *big.Int { return big.NewInt(int64(m)) }

// Float is the amount in USDC, for charts and metrics. Nothing is paid by it.
func (m Money) Float() float64 { return float64(m) / float64(USDC) }

// Micro is the wire form.
func (m Money) Micro() string { return strconv.FormatInt(int64(m), 10) }

// Decimal is the amount in USDC, without the unit.
func (m Money) Decimal() string { return decimal(int64(m), int64(USDC), usdcDecimals) }

func decimal(parts, whole int64, decimals int) string {
	return strings.TrimSuffix(strings.TrimRight(big.NewRat(parts, whole).FloatString(decimals), "0"), ".")
}

func (m Money) String() string { return m.Decimal() + " USDC" }

// MarshalJSON writes a string, because JSON numbers lose precision.
func (m Money) MarshalJSON() ([]byte, error) { return json.Marshal(m.Micro()) }

// UnmarshalJSON reads what MarshalJSON writes.
func (m *Money) UnmarshalJSON(data []byte) (err error) {
	var text string
	if err := json.Unmarshal(data, &text); err != nil {
		return err
	}
	*m, err = ParseMicro(text)
	return err
}
