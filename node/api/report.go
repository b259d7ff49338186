package api

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// ReportInput says what to have researched.
type ReportInput struct {
	Topic string        `json:"topic"`
	Mode  protocol.Mode `json:"mode"`
	Buying
}

// ReportResult is the report, or on a dry run its price.
type ReportResult struct {
	Deal
	*protocol.Report
}

// Report buys a pundit's research.
var Report = Op[ReportInput, ReportResult]{Name: "report", Spends: true, do: func(ctx context.Context, b *Backend, in ReportInput) (ReportResult, error) {
	ctx, cancel := context.WithTimeout(ctx, askTimeout+payment.SlowWork)
	defer cancel()
	brief := protocol.Brief{Topic: protocol.Line(in.Topic, len(in.Topic)+1), Mode: in.Mode}
	if err := brief.Validate(); err != nil {
		return ReportResult{}, err
	}
	if err := b.catchUp(ctx); err != nil {
		return ReportResult{}, err
	}
	b.updateBooks(ctx) // stale books err on the safe side
	terms, err := b.terms(in.Buying, protocol.ReportService, b.Market.Selling(protocol.ReportService))
	if err == nil && len(terms.Sellers) == 0 {
		err = errors.New("nobody is selling reports; only a pundit with a language model does")
	}
	if err != nil {
		return ReportResult{}, err
	}
	report, delivery, err := b.Market.BuyReport(ctx, brief, terms)
	result := ReportResult{Deal: dealOf(delivery, report.ID(), in.DryRun)}
	if !in.DryRun {
		result.Report = new(report.Body())
	}
	return result, err
}}

// Disclosed is what a node now serves to anyone.
type Disclosed struct {
	Record protocol.ID   `json:"record"`
	Kind   protocol.Kind `json:"kind"`
	// Running is false if it will do so only once it runs.
	Running bool `json:"running"`
}

// Disclose publishes a report, a verdict's reasoning, or a trace of the node's own. That cannot
// be undone, so it is for the operator alone: no door that an agent or a web page can use may offer it.
var Disclose = Op[protocol.ID, Disclosed]{Name: "disclose", do: func(_ context.Context, b *Backend, id protocol.ID) (Disclosed, error) {
	data, err := b.Records.Get(id)
	if verdict, other := protocol.Verify[protocol.Verdict](b.Client.Network(), data); other == nil {
		id = verdict.Body().Reasoning
		data, err = b.Records.Get(id)
	}
	if errors.Is(err, store.ErrNoRecord) {
		return Disclosed{}, fmt.Errorf("this home does not hold %s; only its buyer or its author can publish it", id)
	}
	kind, _ := protocol.KindOf(data) // none is not among these
	if err == nil && !slices.Contains([]protocol.Kind{protocol.KindReasoning, protocol.KindReport, protocol.KindTrace}, kind) {
		err = errors.New("only a verdict's reasoning, a report or a trace is published this way")
	}
	if trace, other := protocol.Verify[protocol.Trace](b.Client.Network(), data); other == nil {
		if question, unread := b.heldQuestion(trace.Body().Question); unread != nil || b.Follower.Tick().Confirmed.Time < question.Body().Closes {
			err = errors.New("that trace would give its forecast and its evidence away; publish it once its question has closed")
		}
	}
	if err != nil {
		return Disclosed{}, err
	}
	return Disclosed{id, kind, b.Running}, b.DB.Write(b.Records.Publish(id)...)
}}
