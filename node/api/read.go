package api

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/review"
	"github.com/credence/credence/agents/verify"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Authored is a record, and who signed it.
type Authored struct {
	Record protocol.ID      `json:"record"`
	Author protocol.Address `json:"author"`
	Name   string           `json:"name"`
}

func readSigned[T protocol.Body](ctx context.Context, b *Backend, id protocol.ID) (record protocol.Signed[T], _ Authored, _ error) {
	data, err := b.seek(ctx, id)
	if err != nil {
		return record, Authored{}, err
	}
	if record, err = protocol.Verify[T](b.Client.Network(), data); err != nil {
		return record, Authored{}, fmt.Errorf("cannot read %s: %w", id, err)
	}
	return record, Authored{id, record.Author(), b.nameOf(record.Author())}, nil
}

// ReadReportResult is a report that the node holds, or that was published.
type ReadReportResult struct {
	Authored
	protocol.Report
}

// ReadReport checks its signature, its hashes and its citations, and not its anchor.
var ReadReport = Op[protocol.ID, ReadReportResult]{Name: "read-report", do: func(ctx context.Context, b *Backend, id protocol.ID) (ReadReportResult, error) {
	report, authored, err := readSigned[protocol.Report](ctx, b, id)
	if err != nil {
		return ReadReportResult{}, err
	}
	if err := verify.Ungrounded(report); err != nil {
		return ReadReportResult{}, fmt.Errorf("the report %s is false: %w", id, err)
	}
	return ReadReportResult{authored, report.Body()}, nil
}}

// ReadVerdictResult is a verdict's public part, and as much of the rest as the node may show.
type ReadVerdictResult struct {
	Authored
	protocol.Verdict
	// Ledger is its buyer's and its sentinel's, until it is published. Case is only ever theirs.
	Ledger *protocol.Reasoning `json:"ledger,omitempty"`
	Case   *review.Outline     `json:"case,omitempty"`
}

// ReadVerdict checks its signature, and that it follows from its issues.
var ReadVerdict = Op[protocol.ID, ReadVerdictResult]{Name: "read-verdict", do: func(ctx context.Context, b *Backend, id protocol.ID) (ReadVerdictResult, error) {
	verdict, authored, err := readSigned[protocol.Verdict](ctx, b, id)
	result := ReadVerdictResult{Authored: authored, Verdict: verdict.Body()}
	if err != nil {
		return result, err
	}
	sale, err := b.saleOf(verdict)
	if c, none := review.Read(b.Client.Network(), sale.Request); none == nil {
		result.Case = new(c.Outline())
	}
	got, wrong := protocol.ReadReview(b.Client.Network(), sale.Answer)
	if wrong != nil { // it was neither bought nor sold here
		document, _ := b.held(result.Reasoning) // it is private, as a rule
		if len(document) == 0 {
			return result, err
		}
		got, wrong = protocol.ReviewOf(verdict, document)
	}
	result.Ledger = new(got.Reasoning())
	return result, cmp.Or(err, wrong)
}}

// saleOf is the payment that this node made or took for a verdict, or else zero.
func (b *Backend) saleOf(verdict protocol.Signed[protocol.Verdict]) (sale payment.Entry, err error) {
	if b.audience == stranger {
		return sale, nil
	}
	side := Bought
	if verdict.Author() == b.Address {
		side = Sold
	}
	const slack = payment.MaxSaleTime + payment.SlowWork + time.Minute
	issued := verdict.Body().Issued
	around := store.Range{From: store.Number(max(issued.Add(-slack), 0)), Before: store.Number(issued.Add(slack))}
	err = b.books()[side].Scan(around, func(_ store.Key, entry payment.Entry) {
		if entry.Service == protocol.VerdictService && agents.GistOf(entry).Record == verdict.ID() {
			sale = entry
		}
	})
	return sale, err
}
