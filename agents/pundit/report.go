package pundit

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"unicode"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/research"
	"github.com/credence/credence/agents/tool"
	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// maxRelated is how many open questions a plan may pick from.
const maxRelated = 8

func (p *Pundit) report(_ context.Context, request []byte) (payment.Work, error) {
	var brief protocol.Brief
	if err := json.Unmarshal(request, &brief); err != nil {
		return nil, payment.BadRequest(fmt.Errorf(`the request must be {"topic": TEXT, "mode": MODE}: %w`, err))
	}
	if err := brief.Validate(); err != nil {
		return nil, payment.BadRequest(err)
	}
	if len(p.Tools) == 0 && len(p.related(brief.Topic)) == 0 {
		return nil, payment.NoAnswer("it has no tool, and no informant answers an open question on that topic")
	}
	return func(ctx context.Context) ([]byte, error) { return p.research(ctx, brief) }, p.Advances.Allowed()
}

func (p *Pundit) research(ctx context.Context, brief protocol.Brief) ([]byte, error) {
	lent, err := p.Advances.Lend(p.ReportPrice)
	if err != nil {
		return nil, err
	}
	var signed atomic.Int64
	var sources []research.Source
	for _, t := range p.Tools {
		sources = append(sources, p.toolSource(t))
	}
	for _, question := range p.related(brief.Topic) {
		sources = append(sources, p.informantSource(question, &signed))
	}
	body, err := research.Write(ctx, p.LLM, brief, sources)
	var report protocol.Signed[protocol.Report]
	if body.Issued = p.Board.Now(); err == nil {
		report, err = protocol.Sign(p.Signer, body)
	}
	var ops []store.Op
	switch lent.Spent, lent.Answer = protocol.Money(signed.Load()), report.ID(); {
	case err == nil:
		ops = append(ops, store.NewRecords(p.Market.DB).Keep(report.Bytes()), p.Anchors.Add(track.Anchoring{Anchor: chain.AnchorOfReport(report), Answer: report.ID(), Made: body.Issued}))
	case errors.Is(err, research.ErrNoEvidence):
		lent.Amount, err = lent.Spent, payment.NoAnswer(err.Error())
	default:
		p.Log.Warn("cannot write a report", "error", err)
		lent.Amount, err = lent.Spent, fmt.Errorf("%w: %w", payment.NoAnswer("its model could not write the report"), err)
	}
	return report.Bytes(), cmp.Or(p.Market.DB.Write(append(ops, p.Advances.Note(lent))...), err)
}

func (p *Pundit) toolSource(t tool.Tool) research.Source {
	return research.Source{Kind: protocol.FromTool, Name: t.Name, About: cmp.Or(t.About, "the tool "+t.Name), Call: func(ctx context.Context, query string) (research.Result, error) {
		result, err := t.Call(ctx, query)
		if err != nil {
			p.Log.Warn("a source of a report failed", "error", err)
		}
		return research.Result{Input: tool.Query(query), Output: result.Text}, err
	}}
}

// evidenceShare is the most that one call may cost, so that all of them leave some of the price.
func (p *Pundit) evidenceShare() protocol.Money { return p.ReportPrice / (protocol.MaxCalls + 1) }

// informantSource asks an open question ad hoc, so that our own forecast on it buys as it would have.
func (p *Pundit) informantSource(open agents.Question, signed *atomic.Int64) research.Source {
	q := open.Body()
	return research.Source{Kind: protocol.FromInformant, Name: "the swarm", About: "an informant's probabilities on: " + q.Text, Call: func(ctx context.Context, _ string) (research.Result, error) {
		question, err := p.Market.Pose(p.Signer, q)
		if err != nil {
			return research.Result{}, err
		}
		ctx, cancel := context.WithTimeout(ctx, payment.WorkTimeout)
		defer cancel()
		sampled, err := p.Market.Sample(ctx, question, p.evidenceShare())
		signed.Add(int64(sampled.Signed))
		result := research.Result{Input: string(question.Bytes())}
		for _, answer := range sampled.Answers {
			if evidence := answer.Evidence.Bytes(); len(evidence) > 0 && len(evidence) <= protocol.MaxCallOutput && result.Output == "" {
				result.Output = string(evidence)
				result.Gist = fmt.Sprintf("On %q, an informant gives %q the chances %v. %s", q.Text, q.Outcomes, answer.Probabilities, answer.Words())
			}
		}
		return result, err
	}}
}

// related is the open questions that share most words with a topic, and that an informant would answer.
func (p *Pundit) related(topic string) []agents.Question {
	wanted := keywords(topic)
	shared := map[protocol.ID]int{}
	var questions []agents.Question
	for _, question := range p.Board.Questions() {
		for _, word := range keywords(question.Body().Text + " " + string(question.Body().Domain)) {
			if slices.Contains(wanted, word) {
				shared[question.ID()]++
			}
		}
		if shared[question.ID()] > 0 && len(question.Bytes()) <= protocol.MaxCallOutput {
			questions = append(questions, question)
		}
	}
	slices.SortStableFunc(questions, func(a, b agents.Question) int { return cmp.Compare(shared[b.ID()], shared[a.ID()]) })
	return slices.DeleteFunc(questions[:min(len(questions), maxRelated)], func(q agents.Question) bool { return len(p.Market.EvidenceWithin(q, p.evidenceShare())) == 0 })
}

func keywords(text string) []string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	return slices.DeleteFunc(words, func(word string) bool {
		return len(word) < 3 || slices.Contains([]string{"the", "will", "and", "for", "with"}, word)
	})
}
