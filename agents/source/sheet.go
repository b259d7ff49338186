package source

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/credence/credence/protocol"
)

// PanelColumns come before p1, p2 and so on.
var PanelColumns = []string{"question", "domain", "closes", "resolves", "outcome", "source", "price"}

const (
	maxTitleLines = 50
	// sumTolerance allows for probabilities rounded to two places.
	sumTolerance = 0.025
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

var oneLine = strings.NewReplacer("\n", " ", "\t", " ")

// sheet is a panel's cells, not yet understood.
type sheet struct {
	separator     rune
	header        []string
	probabilities []int // the columns of p1, p2 and so on
	rows          []row
	dates         *dateReader
}

type row struct {
	line  int
	cells []string
}

func readSheet(text []byte) (*sheet, error) {
	s, body, above, err := findHeader([]byte(lineEnds.Replace(string(text))))
	if err != nil {
		return nil, err
	}
	for reader := newReader(body, s.separator); ; {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		line, _ := reader.FieldPos(0)
		r := row{above + line, cells}
		for i, cell := range cells {
			if cells[i] = strings.TrimSpace(cell); !utf8.ValidString(cell) {
				return nil, fmt.Errorf("line %d: it is not UTF-8; save the file as CSV UTF-8", r.line)
			}
		}
		blank := !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" })
		if repeatsHeader := strings.EqualFold(s.cell(r, "closes"), "closes"); !blank && !repeatsHeader {
			s.rows = append(s.rows, r)
			s.dates.survey(s.cell(r, "closes"), s.cell(r, "resolves"))
		}
	}
	return s, nil
}

func newReader(text []byte, separator rune) *csv.Reader {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	return reader
}

// findHeader looks past any title for the line that names the columns, which
// also shows the separator. It returns what follows, and the lines before that.
func findHeader(text []byte) (s *sheet, body []byte, lines int, err error) {
	for body = text; len(body) > 0 && lines < maxTitleLines; {
		var line []byte
		line, body, _ = bytes.Cut(body, []byte("\n"))
		lines++
		for _, separator := range ",;\t|" {
			header, _ := newReader(line, separator).Read() // a line that does not parse is no header
			for i, name := range header {
				header[i] = strings.ToLower(strings.TrimSpace(name))
			}
			if named := slices.DeleteFunc(slices.Clone(PanelColumns), func(c string) bool { return !slices.Contains(header, c) }); len(named) > 2 {
				s = &sheet{separator: separator, header: header, dates: newDateReader()}
				if err := s.checkHeader(); err != nil {
					return nil, nil, 0, fmt.Errorf("line %d: %w", lines, err)
				}
				return s, body, lines, nil
			}
		}
	}
	return nil, nil, 0, fmt.Errorf("it has no header; it needs a line with the columns %s, p1, p2", strings.Join(PanelColumns, ", "))
}

func (s *sheet) checkHeader() error {
	needed := slices.Clone(PanelColumns)
	for i := 1; i <= protocol.MinOutcomes || slices.Contains(s.header, "p"+strconv.Itoa(i)); i++ {
		needed = append(needed, "p"+strconv.Itoa(i))
		s.probabilities = append(s.probabilities, slices.Index(s.header, "p"+strconv.Itoa(i)))
	}
	for _, name := range needed {
		switch first := slices.Index(s.header, name); {
		case first < 0:
			return fmt.Errorf("the header has no column %q; add it", name)
		case slices.Contains(s.header[first+1:], name):
			return fmt.Errorf("the header has the column %q twice; remove one", name)
		}
	}
	return nil
}

func (s *sheet) cell(r row, column string) string { return r.at(slices.Index(s.header, column)) }

func (r row) at(i int) string {
	if i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

// parse reads a row as an event with one answer.
func (s *sheet) parse(r row) (event Recorded, err error) {
	if extra := r.cells[min(len(r.cells), len(s.header)):]; strings.Join(extra, "") != "" {
		return event, fmt.Errorf("it has more cells than the header; put quotes around any cell that holds %q", s.separator)
	}
	event.Text = fromCell(oneLine.Replace(s.cell(r, "question")))
	event.Domain = protocol.Domain(strings.ToLower(s.cell(r, "domain")))
	answer := Answer{Source: fromCell(s.cell(r, "source"))}
	for _, column := range PanelColumns {
		switch text := s.cell(r, column); column {
		case "question":
			err = protocol.CheckQuestionText(event.Text)
		case "domain":
			err = event.Domain.Validate()
		case "closes":
			event.Closes, err = s.dates.read(text)
		case "resolves":
			if event.Resolves, err = s.dates.read(text); err == nil && event.Resolves < event.Closes {
				err = errors.New("it is before the close")
			}
		case "source":
			if err = protocol.CheckName(answer.Source); strings.Contains(text, NameSeparator) {
				err = fmt.Errorf("a name cannot hold %q; rename it", NameSeparator)
			}
		case "price":
			answer.Price, err = s.price(text)
		}
		if err != nil {
			return event, fmt.Errorf("column %s: %w", column, err)
		}
	}
	if answer.Probabilities, err = s.readProbabilities(r); err != nil {
		return event, err
	}
	outcome, err := s.number(s.cell(r, "outcome"))
	if err != nil || outcome != math.Trunc(outcome) || outcome < 1 || outcome > float64(len(answer.Probabilities)) {
		return event, fmt.Errorf("column outcome: %q is not a whole number from 1 to %d", s.cell(r, "outcome"), len(answer.Probabilities))
	}
	event.Outcome, event.Answers = protocol.Outcome(outcome), []Answer{answer}
	return event, nil
}

func (s *sheet) readProbabilities(r row) (protocol.Probabilities, error) {
	columns := s.probabilities
	for len(columns) > protocol.MinOutcomes && r.at(columns[len(columns)-1]) == "" {
		columns = columns[:len(columns)-1]
	}
	fractions, sum := make([]float64, len(columns)), 0.0
	for i, column := range columns {
		text, percent := strings.CutSuffix(r.at(column), "%")
		fraction, err := s.number(strings.TrimSpace(text))
		if percent {
			fraction /= 100
		}
		if err != nil || !(fraction >= 0 && fraction <= 1) {
			return nil, fmt.Errorf("column p%d: %q is not a probability; write it like 0.62 or 62%%", i+1, r.at(column))
		}
		fractions[i], sum = fraction, sum+fraction
	}
	if math.Abs(sum-1) > sumTolerance {
		return nil, fmt.Errorf("the probabilities sum to %.4g, not 1", sum)
	}
	return protocol.Apportion(fractions)
}

func (s *sheet) price(text string) (protocol.Money, error) {
	bare := strings.TrimSpace(strings.TrimSuffix(strings.Trim(strings.ToUpper(text), "$"), "USDC"))
	amount, err := s.number(bare)
	micro := math.Round(amount * float64(protocol.USDC))
	if err != nil || !(micro >= 1 && micro <= float64(protocol.MaxMoney)) {
		return 0, fmt.Errorf("%q is not a price in USDC of at least 0.000001; write it like 0.012", text)
	}
	return protocol.Money(micro), nil
}

// number takes a decimal comma, unless it could be a comma between thousands.
func (s *sheet) number(text string) (float64, error) {
	if whole, fraction, comma := strings.Cut(text, ","); comma && (s.separator == ';' || whole == "0" || len(fraction) != 3) {
		text = whole + "." + fraction
	}
	return strconv.ParseFloat(text, 64)
}
