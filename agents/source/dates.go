package source

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/credence/credence/protocol"
)

// dateOrder is how to read 01/02/2024.
type dateOrder int

const (
	dayFirst dateOrder = iota
	monthFirst
)

var dateLayouts = func() (layouts [2][]string) {
	clocks := []string{
		"T15:04:05Z07:00", "", "T15:04:05", "T15:04", "T15:04Z07:00", "T15:04:05Z0700", " 15:04", " 15:04:05", " 15:04:05Z07:00",
		" 15:04:05Z07", " 15:04:05 Z0700", " 15:04:05 UTC", " 15:04 UTC", " 3:04 PM", " 3:04:05 PM",
	}
	plain := []string{
		"2006-1-2", "2006/1/2", "2006.1.2", "20060102", "2.1.2006", "2.1.06", "2 Jan 2006", "2 January 2006",
		"2-Jan-2006", "2-Jan-06", "Jan 2 2006", "January 2 2006", "Monday January 2 2006", "Mon 2 Jan 2006",
	}
	for order, days := range [2][]string{dayFirst: {"2/1/2006", "2/1/06", "2-1-2006"}, monthFirst: {"1/2/2006", "1/2/06", "1-2-2006"}} {
		for _, day := range slices.Concat(plain, days) {
			for _, clock := range clocks {
				layouts[order] = append(layouts[order], day+clock)
			}
		}
	}
	return layouts
}()

// dateReader reads the dates of one file. Whether the day or the month comes
// first is settled by those dates in it that can be read only one way. A date
// with no zone is in UTC.
type dateReader struct {
	// readings is each date in either order, or zero where it cannot be read so.
	readings map[string][2]protocol.Time
	// proved is the orders that some date needs.
	proved [2]bool
}

func newDateReader() *dateReader { return &dateReader{readings: map[string][2]protocol.Time{}} }

// survey must see every date before read is called.
func (d *dateReader) survey(texts ...string) {
	for _, text := range texts {
		if _, seen := d.readings[text]; !seen {
			reading := [2]protocol.Time{parseDate(text, dayFirst), parseDate(text, monthFirst)}
			d.readings[text] = reading
			d.proved[dayFirst] = d.proved[dayFirst] || (reading[dayFirst] != 0 && reading[monthFirst] == 0)
			d.proved[monthFirst] = d.proved[monthFirst] || (reading[monthFirst] != 0 && reading[dayFirst] == 0)
		}
	}
}

func (d *dateReader) read(text string) (protocol.Time, error) {
	reading := d.readings[text]
	switch day, month := reading[dayFirst], reading[monthFirst]; {
	case day == 0 && month == 0:
		return 0, fmt.Errorf("%q is not a date; write it like 2024-01-31T15:00:00Z", text)
	case day == month:
		return day, nil
	case d.proved[dayFirst] == d.proved[monthFirst]:
		return 0, fmt.Errorf("in %q the day or the month may come first, and nothing settles which; write dates like 2024-01-31", text)
	case d.proved[dayFirst]:
		return day, nil
	default:
		return month, nil
	}
}

func parseDate(text string, order dateOrder) protocol.Time {
	// A spreadsheet's bare number counts days, and is this for 1970-01-01.
	const unixDay, lastDay = 25_569, 100_000
	if days, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err == nil && days > unixDay && days < lastDay {
		return protocol.Time(math.Round((days-unixDay)*24*60)) * 60
	}
	const lastYear = 9999 // that RFC 3339 can write, which a zone may carry a date past
	text = strings.Join(strings.Fields(strings.ToUpper(strings.ReplaceAll(text, ", ", " "))), " ")
	for _, layout := range dateLayouts[order] {
		if parsed, err := time.Parse(layout, text); err == nil && parsed.UTC().Year() >= 0 && parsed.UTC().Year() <= lastYear {
			return protocol.Time(parsed.Unix())
		}
	}
	return 0
}

// ParseTime reads one date, which is in UTC unless it says otherwise.
func ParseTime(text string) (protocol.Time, error) {
	reader := newDateReader()
	reader.survey(text)
	return reader.read(text)
}
