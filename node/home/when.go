package home

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/protocol"
)

var leadingDays = regexp.MustCompile(`^(\d{1,4})(d(?:ays?)?|w(?:eeks?)?)(.*)$`)

// parseSpan reads a positive length of time with its unit, which may be days or weeks.
func parseSpan(text string) (span time.Duration, err error) {
	rest := strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if parts := leadingDays.FindStringSubmatch(rest); parts != nil {
		days, _ := strconv.Atoi(parts[1]) // they are digits
		if parts[2][0] == 'w' {
			days *= 7
		}
		span, rest = time.Duration(days)*24*time.Hour, cmp.Or(parts[3], "0")
	}
	more, err := time.ParseDuration(rest)
	if err != nil || span+more <= 0 {
		return 0, fmt.Errorf("%.40q is not a length of time; write it like \"90s\", \"2h\" or \"3d\"", text)
	}
	return span + more, nil
}

// When is a time as people type it: a date, or how long from now. The zero value is none.
type When string

// At reads it, by the chain's clock.
func (w When) At(now protocol.Time) (protocol.Time, error) {
	if span, err := parseSpan(string(w)); err == nil {
		return now.Add(span), nil
	}
	if _, err := strconv.ParseFloat(string(w), 64); err == nil && len(w) != len("20060102") {
		return 0, fmt.Errorf("%.40q has no unit; write it like 90m, 2h or 3d", w)
	}
	at, err := source.ParseTime(string(w))
	if err != nil {
		err = fmt.Errorf("%w, or give a span such as 2h or 3d", err)
	}
	return at, err
}
