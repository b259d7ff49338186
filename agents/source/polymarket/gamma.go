// Package polymarket has questions and outcomes from Polymarket's markets, and evidence from their order books.
package polymarket

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/fetch"
	"github.com/credence/credence/protocol"
)

// Where Polymarket lists its markets, and where it has their books.
const (
	GammaRoot = "https://gamma-api.polymarket.com"
	CLOBRoot  = "https://clob.polymarket.com"
)

// Domain is that of its questions.
const Domain protocol.Domain = "polymarket"

const (
	feedName   = "polymarket"
	marketLife = 5 * time.Minute
)

// Feed reads the two services. It is a source.Oracle.
type Feed struct{ Gamma, CLOB *fetch.Client }

// market is Gamma's account of one. Any field may be missing.
type market struct {
	Question   string            `json:"question"`
	Slug       string            `json:"slug"`
	Condition  string            `json:"conditionId"`
	Outcomes   list[string]      `json:"outcomes"`
	Prices     list[json.Number] `json:"outcomePrices"`
	Active     bool              `json:"active"`
	Closed     bool              `json:"closed"`
	HasBook    bool              `json:"enableOrderBook"`
	Resolution string            `json:"umaResolutionStatus"`
	Ends       instant           `json:"endDate"`
	ClosedAt   instant           `json:"closedTime"`
	GameStart  instant           `json:"gameStartTime"`
	EventStart instant           `json:"eventStartTime"`
}

// list is a JSON array, which Gamma mostly puts inside a string.
type list[T any] []T

// UnmarshalJSON reads what is neither as empty, so that one odd market does not spoil a page.
func (l *list[T]) UnmarshalJSON(data []byte) error {
	var inside string
	if json.Unmarshal(data, &inside) == nil {
		data = []byte(inside)
	}
	if json.Unmarshal(data, (*[]T)(l)) != nil {
		*l = nil
	}
	return nil
}

// instant is a time in one of Gamma's spellings, or else zero.
type instant struct{ at protocol.Time }

func (i *instant) UnmarshalText(text []byte) error {
	i.at, _ = source.ParseTime(string(text))
	return nil
}

func (m market) prices() []float64 {
	prices := make([]float64, len(m.Prices))
	for i, price := range m.Prices {
		prices[i], _ = price.Float64() // the decoder has checked it
	}
	return prices
}

// labels is outcomes as a question can hold them.
func labels(outcomes []string) []string {
	lines := make([]string, len(outcomes))
	for i, outcome := range outcomes {
		lines[i] = protocol.Line(outcome, 100)
	}
	return lines
}

var conditionForm = regexp.MustCompile(`^0x[0-9a-fA-F]{64}$`)

// conditionOf reads a stranger's subject, which goes into a URL.
func conditionOf(q protocol.Question) (string, error) {
	if condition := q.Subject["condition"]; q.Subject["feed"] == feedName && conditionForm.MatchString(condition) {
		return condition, nil
	}
	return "", source.ErrUnknown
}

// Link is a market's or an event's slug.
type Link string

var (
	slugForm = regexp.MustCompile(`^[a-z0-9][a-z0-9_.-]{0,299}$`)
	urlForm  = regexp.MustCompile(`^(?i)(https?://|(www\.)?polymarket\.com/)\S*$`)
)

// IsURL reports whether text is meant as a URL, be it Polymarket's or not.
func IsURL(text string) bool {
	return urlForm.MatchString(strings.TrimSpace(text))
}

// ParseLink takes a URL on Polymarket's site, or a bare slug.
func ParseLink(text string) (Link, error) {
	slug := strings.ToLower(strings.TrimSpace(text))
	if IsURL(slug) {
		address, err := url.Parse("//" + strings.TrimPrefix(strings.TrimPrefix(slug, "https://"), "http://"))
		if err != nil || strings.TrimPrefix(address.Host, "www.") != "polymarket.com" {
			return "", fmt.Errorf("%.80q is not a URL on polymarket.com", text)
		}
		slug = path.Base(address.Path)
	}
	if !slugForm.MatchString(slug) {
		return "", fmt.Errorf("%.80q names no market; give one like https://polymarket.com/event/some-market", text)
	}
	return Link(slug), nil
}

// LinkOf names the market of one of our questions.
func LinkOf(q protocol.Question) Link { return Link(q.Subject["slug"]) }

// Names reports whether a question is about the market that the link names.
func (l Link) Names(q protocol.Question) bool {
	return q.Subject["feed"] == feedName && LinkOf(q) == l
}

// find is the market that a link names or, if that is an event, all of the event's.
func (f Feed) find(ctx context.Context, link Link) ([]market, error) {
	for _, closed := range []bool{false, true} { // a list leaves out closed markets unless it is asked for them
		query := fmt.Sprintf("?slug=%s&closed=%t", link, closed)
		markets, _, err := fetch.Get[[]market](ctx, f.Gamma, "markets"+query, marketLife)
		if markets = slices.DeleteFunc(slices.Clone(markets), func(m market) bool { return m.Slug != string(link) }); err != nil || len(markets) > 0 {
			return markets, err
		}
		events, _, err := fetch.Get[[]event](ctx, f.Gamma, "events"+query, marketLife)
		if i := slices.IndexFunc(events, func(e event) bool { return e.Slug == string(link) }); i >= 0 && len(events[i].Markets) > 0 {
			return events[i].Markets, nil
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, fmt.Errorf("there is no market or event %q on Polymarket", link)
}

type event struct {
	Slug    string   `json:"slug"`
	Markets []market `json:"markets"`
}

// busiest yields the open markets that have traded most in the last day, a page at a time.
func (f Feed) busiest(ctx context.Context) iter.Seq2[market, error] {
	const maxPages = 20
	type page struct {
		Markets []market `json:"markets"`
		Next    string   `json:"next_cursor"`
	}
	return func(yield func(market, error) bool) {
		query := url.Values{"closed": {"false"}, "order": {"volume24hr"}, "ascending": {"false"}, "limit": {"100"}}
		for range maxPages {
			p, _, err := fetch.Get[page](ctx, f.Gamma, "markets/keyset?"+query.Encode(), marketLife)
			if err != nil {
				yield(market{}, err)
				return
			}
			for _, m := range p.Markets {
				if !yield(m, nil) {
					return
				}
			}
			if p.Next == "" || p.Next == query.Get("after_cursor") { // a short page is not the end
				return
			}
			query.Set("after_cursor", p.Next)
		}
	}
}
