package polymarket

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/protocol"
)

// decideWithin is from a market's end, and leaves time for disputes.
const decideWithin = 14 * 24 * time.Hour

// question asks what a market does. It closes by until, and before the market's event starts.
func (m market) question(now, until protocol.Time) (protocol.Question, error) {
	const leastOpen, beforeEnd = time.Minute, time.Hour
	closes := min(until, m.Ends.at.Add(-beforeEnd))
	for _, start := range []instant{m.GameStart, m.EventStart} {
		closes = min(closes, cmp.Or(start.at, closes))
	}
	q, err := m.asked()
	switch q.Closes, q.Deadline = closes, m.Ends.at.Add(decideWithin); {
	case err != nil:
	case m.Ends.at == 0:
		err = fmt.Errorf("the market %q has no end date", m.Slug)
	case closes < min(until, now.Add(leastOpen)):
		err = fmt.Errorf("the event of the market %q has started, or the market ends within an hour", m.Slug)
	}
	return q, err
}

// asked is a question with no times.
func (m market) asked() (protocol.Question, error) {
	q := protocol.Question{
		Text: protocol.Line(m.Question, protocol.MaxQuestionText), Outcomes: labels(m.Outcomes), Domain: Domain,
		Subject: map[string]string{"feed": feedName, "condition": m.Condition, "slug": m.Slug},
	}
	switch {
	case m.Closed || !m.Active || m.Resolution != "":
		return q, fmt.Errorf("the market %q is closed, or its result is being settled", m.Slug)
	case !conditionForm.MatchString(m.Condition) || len(m.Outcomes) < protocol.MinOutcomes:
		return q, fmt.Errorf("the market %q has no outcomes to trade on", m.Slug)
	}
	return q, nil
}

// one is the market that a link names. An event will do if only one of its markets is open.
func (f Feed) one(ctx context.Context, link Link) (market, error) {
	markets, err := f.find(ctx, link)
	if err != nil {
		return market{}, err
	}
	switch open := slices.DeleteFunc(slices.Clone(markets), func(m market) bool { return m.Closed || !m.Active }); len(open) {
	case 0:
		return markets[0], nil
	case 1:
		return open[0], nil
	default:
		return market{}, fmt.Errorf("that event has %d open markets; give one, such as https://polymarket.com/event/%s/%s", len(open), link, protocol.Line(open[0].Slug, 300))
	}
}

// Question is one to publish on a market, which closes by until.
func (f Feed) Question(ctx context.Context, link Link, until protocol.Time) (protocol.Question, error) {
	m, err := f.one(ctx, link)
	if err != nil {
		return protocol.Question{}, err
	}
	return m.question(f.Gamma.Now(), until)
}

// AdHoc is one to ask about a market. Nothing is scored on it, so its event may have started.
func (f Feed) AdHoc(ctx context.Context, link Link) (protocol.Question, error) {
	m, err := f.one(ctx, link)
	if err != nil {
		return protocol.Question{}, err
	}
	q, err := m.asked()
	q.Deadline = max(m.Ends.at, f.Gamma.Now().Add(24*time.Hour)) // a market can stay open past its end date
	return q, err
}

// Markets is a source.Calendar of those that Links name, or else of the Count
// busiest that end within Horizon and are still in doubt.
type Markets struct {
	Feed
	Links            []Link
	Count            int
	OpenFor, Horizon time.Duration
}

// Drafts implements source.Calendar.
func (c Markets) Drafts(ctx context.Context, now protocol.Time, _ int) (drafts []source.Draft, err error) {
	const nearlySure = 0.97
	add := func(m market) {
		if q, err := m.question(now, now.Add(c.OpenFor)); err == nil {
			drafts = append(drafts, source.Draft{Event: feedName + " " + strings.ToLower(m.Condition), Question: q})
		}
	}
	for _, link := range c.Links {
		markets, failure := c.find(ctx, link)
		err = cmp.Or(err, failure)
		for _, m := range markets {
			add(m)
		}
	}
	if len(c.Links) > 0 {
		return drafts, err
	}
	for m, err := range c.busiest(ctx) {
		if err == nil && m.HasBook && m.Ends.at.Sub(now) <= c.Horizon && len(m.Prices) > 0 && slices.Max(m.prices()) < nearlySure {
			add(m)
		}
		if err != nil || len(drafts) == c.Count {
			return drafts, err
		}
	}
	return drafts, nil
}
