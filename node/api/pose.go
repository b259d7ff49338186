package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/polymarket"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

// UsualDomain is that of a question in words that names none.
const UsualDomain protocol.Domain = "general"

// Wording is a question in a person's own words.
type Wording struct {
	// Outcomes is yes and no if there are none.
	Outcomes []string        `json:"outcomes,omitempty"`
	Domain   protocol.Domain `json:"domain,omitempty"`
	Deadline home.When       `json:"deadline,omitempty"`
}

func (w Wording) question(text string) protocol.Question {
	q := protocol.Question{Text: strings.Join(strings.Fields(text), " "), Domain: cmp.Or(protocol.Domain(strings.ToLower(string(w.Domain))), UsualDomain)}
	for _, outcome := range w.Outcomes {
		q.Outcomes = append(q.Outcomes, strings.TrimSpace(outcome))
	}
	if q.Outcomes == nil {
		q.Outcomes = source.YesNo
	}
	return q
}

// future reads a time that must be yet to come.
func (b *Backend) future(what string, when home.When) (protocol.Time, error) {
	now := b.Follower.Now()
	at, err := when.At(now)
	if err == nil && at <= now+1 {
		err = fmt.Errorf("%s, %s, has passed: it is %s by the chain's clock", what, at, now)
	}
	return at, err
}

// questionOf is the open question that an ask names, or else an ad hoc one made of it.
func (b *Backend) questionOf(ctx context.Context, in AskInput) (question agents.Question, err error) {
	switch {
	case polymarket.IsURL(in.Question):
		question, err = b.questionAt(ctx, in.Question)
	case in.Deadline != "":
		q := in.question(in.Question)
		if q.Deadline, err = b.future("the deadline", in.Deadline); err != nil {
			return question, err
		}
		return b.Market.Pose(b.Signer, q)
	default:
		if question, err = findQuestion(b.Swarm.Directory.Questions(), in.Question); errors.Is(err, errNoMatch) {
			err = fmt.Errorf("no open question matches %.80q; see `credence questions`, or `credence ask` it as a new one with --deadline", in.Question)
		}
	}
	if err != nil || !in.Unsealed || question.Body().AdHoc {
		return question, err
	}
	return b.Market.Pose(b.Signer, question.Body())
}

// questionAt prefers a followed publisher's question on a market, as opinions on that are sealed.
func (b *Backend) questionAt(ctx context.Context, address string) (agents.Question, error) {
	link, err := polymarket.ParseLink(address)
	if err != nil {
		return agents.Question{}, err
	}
	open := b.Swarm.Directory.Questions()
	published := func() int {
		return slices.IndexFunc(open, func(q agents.Question) bool { return link.Names(q.Body()) })
	}
	if i := published(); i >= 0 {
		return open[i], nil
	}
	q, err := b.Polymarket.AdHoc(ctx, link)
	if err != nil {
		return agents.Question{}, err
	}
	if link = polymarket.LinkOf(q); published() >= 0 { // the URL was its event's
		return open[published()], nil
	}
	return b.Market.Pose(b.Signer, q)
}
