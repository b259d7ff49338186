package source

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/protocol/textfile"
)

// MaxPanelSize bounds a panel file, in bytes.
const MaxPanelSize = 256 << 20

// Panel records what every source would have answered to a run of questions.
type Panel struct {
	// Events are in order of closing.
	Events []Recorded
	desks  []Desk
	// These index the two by their folded names.
	byText, byName map[string]int
}

// Recorded is an event with its times.
type Recorded struct {
	Event
	Closes, Resolves protocol.Time
}

// LoadPanel reads a panel file.
func LoadPanel(path string) (*Panel, error) {
	text, err := textfile.Read(path, MaxPanelSize)
	if err != nil {
		return nil, fmt.Errorf("read the panel: %w", err)
	}
	panel, err := ParsePanel(text)
	if err != nil {
		return nil, fmt.Errorf("panel %s: %w", path, err)
	}
	return panel, nil
}

// ParsePanel reads CSV as a program or a spreadsheet saves it. Where that is
// ambiguous or wrong, the error names the line.
func ParsePanel(text []byte) (*Panel, error) {
	sheet, err := readSheet(text)
	if err != nil {
		return nil, err
	}
	p := &Panel{byText: map[string]int{}, byName: map[string]int{}}
	for _, row := range sheet.rows {
		event, err := sheet.parse(row)
		if err == nil {
			err = p.add(event)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", row.line, err)
		}
	}
	if len(p.Events) == 0 {
		return nil, errors.New("it has a header and no rows")
	}
	slices.SortStableFunc(p.Events, func(a, b Recorded) int { return cmp.Compare(a.Closes, b.Closes) })
	for i, event := range p.Events {
		p.byText[Fold(event.Text)] = i
	}
	return p, nil
}

// Fold is the same for names that differ only in letter case, spacing or the encoding of accents.
func Fold(name string) string {
	return strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(name)), " "))
}

// add takes one row: an event with a single answer.
func (p *Panel) add(row Recorded) error {
	answer := &row.Answers[0]
	answer.Source = p.deskFor(*answer, row.Domain)
	i, known := p.byText[Fold(row.Text)]
	if !known {
		p.byText[Fold(row.Text)] = len(p.Events)
		row.Subject, row.Outcomes = map[string]string{"panel": row.Text}, outcomeNames(row.Domain, len(answer.Probabilities))
		p.Events = append(p.Events, row)
		return nil
	}
	event := &p.Events[i]
	if row.Domain != event.Domain || row.Closes != event.Closes || row.Resolves != event.Resolves ||
		row.Outcome != event.Outcome || len(answer.Probabilities) != len(event.Outcomes) {
		return fmt.Errorf("an earlier row gives %q another domain, time, outcome or number of probabilities; make them agree, or reword one question", row.Text)
	}
	if slices.ContainsFunc(event.Answers, func(a Answer) bool { return a.Source == answer.Source }) {
		return fmt.Errorf("%s answers %q a second time; remove one row", answer.Source, row.Text)
	}
	event.Answers = append(event.Answers, *answer)
	return nil
}

// deskFor notes an answer's source, and gives its name as first spelt.
func (p *Panel) deskFor(answer Answer, domain protocol.Domain) string {
	i, known := p.byName[Fold(answer.Source)]
	if !known {
		p.byName[Fold(answer.Source)] = len(p.desks)
		i, p.desks = len(p.desks), append(p.desks, Desk{Name: answer.Source, Price: answer.Price})
	}
	if !slices.Contains(p.desks[i].Domains, domain) {
		p.desks[i].Domains = append(p.desks[i].Domains, domain)
	}
	return p.desks[i].Name
}

func outcomeNames(domain protocol.Domain, count int) []string {
	switch {
	case protocol.Domain("football").Covers(domain) && count == len(HomeDrawAway):
		return HomeDrawAway
	case protocol.Domain("crypto").Covers(domain) && count == 2:
		return []string{"up", "down"}
	}
	names := make([]string, count)
	for i := range names {
		names[i] = "outcome " + strconv.Itoa(i+1)
	}
	return names
}

// Event implements Season. After the last event the panel starts over, and says so.
func (p *Panel) Event(n int) Event {
	event := p.Events[n%len(p.Events)].Event
	if lap := n / len(p.Events); lap > 0 {
		event.Text = fmt.Sprintf("%.270s (replay %d)", event.Text, lap+1)
	}
	return event
}

// Find implements Season.
func (p *Panel) Find(subject map[string]string) (Event, bool) {
	i, found := p.byText[Fold(subject["panel"])]
	return p.Events[i].Event, found
}

// Desks implements Season. A source's price is that of its first row.
func (p *Panel) Desks() []Desk { return p.desks }
