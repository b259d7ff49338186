package api

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/review"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// ReviewInput is a trace, or else a market and a reason. Either may have a trade.
type ReviewInput struct {
	// Record names a trace or a forecast that the home holds. Text is a trace, ours or in Prism's shape.
	Record protocol.ID `json:"record,omitzero"`
	Text   []byte      `json:"text,omitempty"`
	// Market is a URL, or an open question. Chance is the side's, if its trader has one in mind.
	Market string               `json:"market,omitempty"`
	Why    string               `json:"why,omitempty"`
	Chance protocol.BasisPoints `json:"chance,omitempty"`

	Side  string               `json:"side,omitempty"`
	Price protocol.BasisPoints `json:"price,omitempty"`
	Size  protocol.Money       `json:"size,omitzero"`
	// Bankroll is nil for UsualBankroll.
	Bankroll *protocol.Money `json:"bankroll,omitempty"`
	// Replies answer the issues of the last review of the same.
	Replies []protocol.Reply `json:"replies,omitempty"`
	Buying
}

// UsualBankroll is what Kelly's size is reckoned on, for a trader who names none.
const UsualBankroll = 100 * protocol.USDC

// ReviewResult is a verdict with its ledger. A dry run has neither.
type ReviewResult struct {
	Question Question        `json:"question"`
	Trade    *protocol.Trade `json:"trade,omitempty"`
	Deal
	*protocol.Ruling
	Issues []protocol.Issue `json:"issues"`
	Round  int              `json:"round,omitempty"`
	// Model attacked the reasoning, if one did. Independent is what the sentinel's own evidence says.
	Model       string                 `json:"model,omitempty"`
	Independent protocol.Probabilities `json:"independent,omitempty"`
}

// Review buys a sentinel's verdict.
var Review = Op[ReviewInput, ReviewResult]{Name: "review", Spends: true, do: func(ctx context.Context, b *Backend, in ReviewInput) (ReviewResult, error) {
	ctx, cancel := context.WithTimeout(ctx, askTimeout+payment.SlowWork)
	defer cancel()
	if err := b.catchUp(ctx); err != nil {
		return ReviewResult{}, err
	}
	b.updateBooks(ctx) // stale books err on the safe side
	terms, err := b.terms(in.Buying, protocol.VerdictService, b.Market.Sentinels())
	if err == nil && len(terms.Sellers) == 0 {
		err = errors.New("no sentinel that this node follows is selling verdicts; see `credence market`, and name one that you trust with --from")
	}
	if err != nil {
		return ReviewResult{}, err
	}
	s, question, err := b.submission(ctx, in)
	if err != nil {
		return ReviewResult{}, err
	}
	got, delivery, err := b.Market.BuyVerdict(ctx, s, terms)
	r := got.Reasoning()
	result := ReviewResult{describe(b, question), s.Trade, dealOf(delivery, got.Verdict().ID(), in.DryRun), nil, list(r.Issues), r.Round, r.Model, r.Independent}
	if !in.DryRun {
		result.Ruling = new(got.Verdict().Body().Ruling)
	}
	return result, err
}}

func (b *Backend) submission(ctx context.Context, in ReviewInput) (s protocol.Submission, question agents.Question, err error) {
	if in.Record != (protocol.ID{}) {
		if s.Forecast, in.Text, err = b.heldTrace(in.Record); err != nil {
			return s, question, err
		}
	}
	switch kind, _ := protocol.KindOf(in.Text); {
	case in.Text == nil && strings.TrimSpace(in.Why) == "":
		err = errors.New("say why; a sentinel reviews the reasoning behind a trade")
	case in.Text == nil:
		s.Argument = &protocol.Argument{Why: protocol.OneLine(in.Why)}
		question, err = b.questionOf(ctx, AskInput{Question: in.Market})
	case kind == protocol.KindTrace:
		s.Trace = in.Text
		question, err = b.questionOfTrace(ctx, in.Text)
	case kind != "":
		err = fmt.Errorf("that record is a %.20q, and not a trace", kind)
	default:
		s.Argument, s.Trade, question, err = b.prism(in.Text)
	}
	if err == nil {
		err = in.addTrade(&s, question.Body())
	}
	if err == nil && question.Body().AdHoc && question.Author() == b.Address && !in.DryRun {
		err = b.Market.Await(question) // so that posing it again gives the same one
	}
	s.Query, s.Replies = protocol.Query{Question: question.ID(), Record: question.Bytes()}, in.Replies
	return s, question, err
}

// heldTrace never asks a peer, as a trace is private.
func (b *Backend) heldTrace(id protocol.ID) (forecast, trace []byte, err error) {
	if trace, err = b.Records.Get(id); err == nil {
		if record, other := protocol.Verify[protocol.Forecast](b.Client.Network(), trace); other == nil {
			forecast = trace
			trace, err = b.Records.Get(record.Body().Trace)
		}
	}
	if err != nil {
		err = fmt.Errorf("this home holds no trace by the name %s; a trace stays with its pundit, who can `export` it to a file", id)
	}
	return forecast, trace, err
}

// questionOfTrace does not check the trace. That is what the sentinel is paid for.
func (b *Backend) questionOfTrace(ctx context.Context, text []byte) (agents.Question, error) {
	var trace struct{ Body protocol.Query }
	if json.Unmarshal(text, &trace) != nil || trace.Body.Question == (protocol.ID{}) {
		return agents.Question{}, errors.New("that trace names no question")
	}
	return b.fetchQuestion(ctx, trace.Body.Question)
}

func (b *Backend) prism(text []byte) (*protocol.Argument, *protocol.Trade, agents.Question, error) {
	p, err := review.ReadPrism(text)
	if err != nil {
		return nil, nil, agents.Question{}, fmt.Errorf("cannot read the trace: %w", err)
	}
	q := protocol.Question{Text: p.Question, Outcomes: source.YesNo, Domain: UsualDomain, Deadline: b.Follower.Now().Add(source.DecideWithin)}
	// An open question in the same words can be asked of its informants.
	for _, open := range b.Swarm.Directory.Questions() {
		if o := open.Body(); source.Fold(o.Text) == source.Fold(q.Text) && slices.EqualFunc(o.Outcomes, q.Outcomes, strings.EqualFold) {
			return &p.Argument, p.Trade, open, nil
		}
	}
	question, err := b.Market.Pose(b.Signer, q)
	return &p.Argument, p.Trade, question, err
}

// addTrade puts the input's in the place of any that the trace has.
func (in ReviewInput) addTrade(s *protocol.Submission, q protocol.Question) error {
	if in.Side != "" {
		side := slices.IndexFunc(q.Outcomes, func(outcome string) bool { return strings.EqualFold(outcome, strings.TrimSpace(in.Side)) })
		if side < 0 {
			return fmt.Errorf("%.40q is not a side of that question; use one of %q", in.Side, q.Outcomes)
		}
		s.Trade = &protocol.Trade{Outcome: protocol.Outcome(side + 1), Price: in.Price, Size: in.Size}
		if in.Chance != 0 && in.Text == nil {
			weights := slices.Repeat([]float64{float64(protocol.Certain-min(in.Chance, protocol.Certain)) / float64(len(q.Outcomes)-1)}, len(q.Outcomes))
			weights[side] = float64(in.Chance)
			s.Argument.Probabilities, _ = protocol.Apportion(weights) // they are finite, and one is positive
		}
	}
	if s.Trade != nil {
		s.Trade.Bankroll = *cmp.Or(in.Bankroll, new(UsualBankroll))
	}
	return s.Validate(len(q.Outcomes))
}
