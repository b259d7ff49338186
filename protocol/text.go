package protocol

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Plain makes a stranger's text safe for a terminal or a log: whatever could
// move the cursor, start a line or reorder what is shown becomes a space.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, text)
}

// checkText requires one plain line of 1 to limit characters.
func checkText(field, text string, limit int) error {
	if n := utf8.RuneCountInString(text); n == 0 || n > limit {
		return fmt.Errorf("the %s has %d characters, not 1 to %d", field, n, limit)
	}
	if Plain(text) != text {
		return fmt.Errorf("the %s holds a control character", field)
	}
	return nil
}

func checkOptional(field, text string, limit int) error {
	if text == "" {
		return nil
	}
	return checkText(field, text, limit)
}

// OneLine is Plain, with single spaces between its words and none around them.
func OneLine(text string) string { return strings.Join(strings.Fields(Plain(text)), " ") }

// Line fits a stranger's text to a record: OneLine, of at most limit characters.
func Line(text string, limit int) string {
	line := OneLine(text)
	if utf8.RuneCountInString(line) <= limit {
		return line
	}
	return fmt.Sprintf("%.*s…", limit-1, line)
}

// CheckName checks the name that an agent or a source goes by.
func CheckName(name string) error { return checkText("name", name, 40) }

// Domain is a subject area, such as "football/epl".
type Domain string

var domainForm = regexp.MustCompile(`^[a-z0-9][a-z0-9_.-]*(/[a-z0-9][a-z0-9_.-]*)*$`)

// Validate checks the domain's form.
func (d Domain) Validate() error {
	if len(d) > 64 || !domainForm.MatchString(string(d)) {
		return fmt.Errorf("%.80q is not a domain; use lower-case words joined by /, like football/epl", d)
	}
	return nil
}

// Among reports whether one of some domains covers d. No domains at all cover every one.
func (d Domain) Among(domains []Domain) bool {
	return len(domains) == 0 || slices.ContainsFunc(domains, func(other Domain) bool { return other.Covers(d) })
}

// Covers reports whether other is d or lies under it.
func (d Domain) Covers(other Domain) bool {
	return d == other || strings.HasPrefix(string(other), string(d)+"/")
}
