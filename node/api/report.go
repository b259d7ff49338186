package api

import (
	"context"
	"errors"

	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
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
	brief := protocol.Brief{Topic: protocol.OneLine(in.Topic), Mode: in.Mode}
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
