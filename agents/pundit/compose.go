package pundit

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/llm"
	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/protocol"
)

// Made is a forecast, with the evidence behind it.
type Made struct {
	Question agents.Question
	Forecast protocol.Signed[protocol.Forecast]
	Trace    protocol.Signed[protocol.Trace]
	Bought   []market.Answer
}

// compose makes a forecast of what was bought. If the model fails it falls back on
// pooled, which is nil where there is nothing to fall back on. If the model abstains, so does the pundit.
// With unproven, the buyer is told that no outcome vouches for the sources.
func (p *Pundit) compose(ctx context.Context, question agents.Question, bought []market.Answer, pooled protocol.Probabilities, unproven bool) (made Made, err error) {
	trace, brief, err := p.assemble(question, bought)
	if err != nil {
		return made, err
	}
	reading := source.Reading{Probabilities: pooled}
	if question.Body().AdHoc {
		trace.Method = "the mean of the sources, each weighted by its record"
	}
	if p.Model != nil {
		if len(bought) > 0 {
			brief.Pooled = pooled.Fractions()
		}
		switch own, err := p.Model.Estimate(ctx, brief); {
		case err == nil:
			if reading, trace.Model = own, p.Model.Name; own.Thesis != nil {
				trace.Thesis = own.Thesis
			} else if trace.Thesis != nil {
				trace.Thesis[0].Claim = "Its own model was given these sources, and says no more of how it weighed them."
			}
			trace.Method = "its model, given the evidence. " + own.Remark
		case errors.Is(err, source.ErrNoAnswer) || pooled == nil:
			return made, err
		default:
			trace.Method = fmt.Sprintf("fell back on pooling, which is %s, as %v", trace.Method, causeOf(err))
		}
	}
	trace.Method, trace.Probabilities, trace.Made = protocol.Line(trace.Method, protocol.MaxReason), reading.Probabilities, p.Board.Now()
	why := cmp.Or(reading.Reason, reason(len(bought), trace.Model != ""))
	if unproven && len(bought) > 0 {
		why = protocol.Line("None of its sources has a proven record. "+why, protocol.MaxReason)
	}
	made = Made{Question: question, Bought: bought}
	if made.Trace, err = protocol.Sign(p.Signer, trace); err != nil {
		return made, err
	}
	made.Forecast, err = protocol.Sign(p.Signer, protocol.Forecast{
		Estimate: protocol.NewEstimate(question.ID(), reading.Probabilities), Reason: why, Trace: made.Trace.ID(),
	})
	return made, err
}

// causeOf leaves out what a model or its server said, which may hold a secret.
func causeOf(failure error) error {
	for _, known := range []error{llm.ErrInvalid, llm.ErrCap} {
		if errors.Is(failure, known) {
			return known
		}
	}
	return errors.New("its model failed")
}

// assemble puts what was bought into a trace, and into a brief for the model.
func (p *Pundit) assemble(question agents.Question, bought []market.Answer) (trace protocol.Trace, brief source.Brief, err error) {
	var evidence []protocol.Signed[protocol.Evidence]
	var opinions []protocol.Signed[protocol.Forecast]
	brief = source.BriefOf(question)
	for _, answer := range bought {
		if web := answer.Seller.Web; web != nil { // it signs nothing, so we vouch for what it said
			now := p.Board.Now()
			answer.Evidence, err = protocol.Sign(p.Signer, protocol.Evidence{
				Estimate: protocol.NewEstimate(question.ID(), answer.Probabilities), Source: "bought on the web from " + web.Name, Observed: now,
				Fetched: []protocol.Fetched{{From: web.Name, Time: now, Hash: answer.Record}},
			})
			if answer.Record = answer.Evidence.ID(); err != nil {
				return trace, brief, err
			}
		}
		if market.ServiceOf(answer.Seller) == protocol.EvidenceService {
			evidence = append(evidence, answer.Evidence)
		} else {
			opinions = append(opinions, answer.Opinion)
		}
		brief.Evidence = append(brief.Evidence, source.Heard{
			Record: answer.Record, Seller: answer.Seller.Author(), Name: answer.Seller.Body().Name, Probabilities: answer.Probabilities.Fractions(), Text: answer.Words(),
		})
	}
	return Pooling(question.ID(), evidence, opinions), brief, nil
}

// Pooling is the trace of a pundit with no model, less its probabilities and its time.
func Pooling(question protocol.ID, evidence []protocol.Signed[protocol.Evidence], opinions []protocol.Signed[protocol.Forecast]) protocol.Trace {
	trace := protocol.Trace{
		Question: question, Evidence: evidence, Opinions: opinions, Nonce: protocol.NewNonce(),
		Method: "the base rate, moved by each source as far as its record warrants",
	}
	step := protocol.Step{Claim: "These sources give their probabilities, and the forecast pools them, each weighted by its record."}
	for _, record := range evidence {
		step.Cites = append(step.Cites, record.ID())
	}
	for _, record := range opinions {
		step.Cites = append(step.Cites, record.ID())
	}
	if step.Cites != nil {
		trace.Thesis = []protocol.Step{step}
	}
	return trace
}

// reason becomes public, so it names no supplier.
func reason(sources int, byModel bool) string {
	switch {
	case byModel:
		return "From its own model."
	case sources == 0:
		return "The base rate: no source on sale was worth its price."
	case sources == 1:
		return "Rests on one paid source."
	}
	return fmt.Sprintf("Pools %d paid sources, each weighted by its record.", sources)
}
