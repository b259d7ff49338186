// Package verify checks records against their signatures and the chain. It
// needs no key, and takes no author's word.
package verify

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// Verifier checks any record of one network.
type Verifier struct {
	Client *chain.Client
	// Sync gives the chain as it is now.
	Sync func(context.Context) (chain.Tick, error)
	// Fetch gives a record by its ID, from wherever it can be had.
	Fetch func(context.Context, protocol.ID) ([]byte, error)
	// ReceiptFor gives the receipt that we hold for an answer, or nil, and the
	// block after which we paid.
	ReceiptFor func(answer protocol.ID) (receipt []byte, since uint64, err error)
}

// ByID gets a record by seek, and checks it.
func (v Verifier) ByID(ctx context.Context, id protocol.ID, seek func(context.Context, protocol.ID) ([]byte, error)) Report {
	data, err := seek(ctx, id)
	if err != nil {
		return newReport(id, "", []Check{cid.is(Unknown, "%v", err)})
	}
	if protocol.IDOf(data) != id {
		return newReport(id, "", []Check{cid.is(Fail, "the bytes that were fetched hash to %s", protocol.IDOf(data))})
	}
	if kind, _ := protocol.KindOf(data); kind == "" && partsOf(data).Verdict == nil {
		return newReport(id, "", []Check{signature.is(Unknown, "its bytes hash to that CID, but nobody signed them, so there is no more to check")})
	}
	return v.check(ctx, data)
}

// Text checks a record that may have been reformatted as JSON.
func (v Verifier) Text(ctx context.Context, text []byte) Report {
	data, err := protocol.Canonical(text)
	if err != nil {
		return newReport(protocol.ID{}, "", []Check{signature.is(Fail, "%v", err)})
	}
	return v.check(ctx, data)
}

func (v Verifier) check(ctx context.Context, data []byte) Report {
	var checks []Check
	kind, _ := protocol.KindOf(data) // none is an unknown kind
	var parts bundle
	if kind == "" {
		if parts = partsOf(data); parts.Verdict != nil {
			data, kind = parts.Verdict, protocol.KindVerdict
		}
	}
	switch kind {
	case protocol.KindVerdict:
		checks = signedThen(ctx, v, data, func(ctx context.Context, verdict protocol.Signed[protocol.Verdict]) []Check {
			return v.verdict(ctx, verdict, parts.Reasoning)
		})
	case protocol.KindReasoning:
		checks = []Check{signature.is(Unknown, "it is a verdict's reasoning, which has no signature of its own; verify the verdict")}
	case protocol.KindReport:
		checks = signedThen(ctx, v, data, v.report)
	case protocol.KindPromise:
		checks = signedThen(ctx, v, data, v.promise)
	case protocol.KindDelivery:
		checks = signedThen(ctx, v, data, v.delivery)
	case protocol.KindForecast:
		checks = signedThen(ctx, v, data, v.forecast)
	case protocol.KindEvidence:
		checks = signedThen(ctx, v, data, v.evidence)
	case protocol.KindQuestion:
		checks = signedThen(ctx, v, data, v.question)
	case protocol.KindReceipt:
		checks = signedThen(ctx, v, data, func(ctx context.Context, receipt protocol.Signed[protocol.Receipt]) []Check {
			return []Check{v.paid(ctx, receipt, 0)}
		})
	case protocol.KindTrace:
		checks = signedThen(ctx, v, data, v.trace)
	case protocol.KindOffer:
		checks = signedThen(ctx, v, data, func(context.Context, protocol.Signed[protocol.Offer]) []Check { return nil })
	default:
		kind, checks = "", []Check{signature.is(Fail, "it is no kind of record that Credence makes")}
	}
	return newReport(protocol.IDOf(data), kind, checks)
}

// bundle is a verdict with its reasoning, as it was sold.
type bundle struct{ Verdict, Reasoning json.RawMessage }

func partsOf(data []byte) (parts bundle) {
	_ = json.Unmarshal(data, &parts) // anything else leaves it empty
	return parts
}

func signedThen[T protocol.Body](ctx context.Context, v Verifier, data []byte, more func(context.Context, protocol.Signed[T]) []Check) []Check {
	record, err := protocol.Verify[T](v.Client.Network(), data)
	if errors.Is(err, protocol.ErrOtherNetwork) {
		return []Check{signature.is(Unknown, "%v; check it with that network's file", err)}
	}
	if err != nil {
		return []Check{signature.is(Fail, "%v", err)}
	}
	return append([]Check{
		signature.is(Pass, "signed by %s", record.Author()),
		cid.is(Pass, "its bytes hash to %s", record.ID()),
	}, more(ctx, record)...)
}

func (v Verifier) forecast(ctx context.Context, forecast protocol.Signed[protocol.Forecast]) []Check {
	return v.answer(ctx, protocol.OpeningOf(forecast), true)
}

func (v Verifier) evidence(ctx context.Context, evidence protocol.Signed[protocol.Evidence]) []Check {
	return v.answer(ctx, protocol.OpeningOf(evidence), false)
}

func (v Verifier) answer(ctx context.Context, record protocol.Opening, needsSeal bool) []Check {
	asked, about := v.about(ctx, record.Estimate)
	checks := []Check{about}
	if about.Result == Pass {
		checks = append(checks, v.sealAndScore(ctx, asked, record, needsSeal)...)
	}
	return append(checks, v.bought(ctx, record.Record))
}

func (v Verifier) trace(_ context.Context, trace protocol.Signed[protocol.Trace]) []Check {
	const evidence check = "evidence"
	t, network := trace.Body(), v.Client.Network()
	if slices.ContainsFunc(t.Evidence, func(e protocol.Signed[protocol.Evidence]) bool {
		return e.Network() != network || e.Body().Question != t.Question
	}) ||
		slices.ContainsFunc(t.Opinions, func(f protocol.Signed[protocol.Forecast]) bool {
			return f.Network() != network || f.Body().Question != t.Question
		}) {
		return []Check{evidence.is(Fail, "a piece of it is about another question or network")}
	}
	return []Check{evidence.is(Pass, "its %d pieces are signed, and about its question", len(t.Evidence)+len(t.Opinions))}
}

// about fetches the question that an estimate answers.
func (v Verifier) about(ctx context.Context, estimate protocol.Estimate) (asked protocol.Signed[protocol.Question], _ Check) {
	data, err := v.Fetch(ctx, estimate.Question)
	if err != nil {
		return asked, question.is(Unknown, "%v", err)
	}
	if asked, err = protocol.Verify[protocol.Question](v.Client.Network(), data); err == nil {
		err = estimate.Answers(asked)
	}
	if err != nil {
		return asked, question.is(Fail, "%v", err)
	}
	return asked, question.is(Pass, "%q, published by %s", asked.Body().Text, asked.Author())
}

func (v Verifier) question(ctx context.Context, asked protocol.Signed[protocol.Question]) []Check {
	if asked.Body().AdHoc {
		return []Check{question.is(Skipped, "it is ad hoc, so the chain knows nothing of it")}
	}
	decider := "its sentinels"
	if asked.Body().ByPrice() {
		decider = "Pyth's price"
	}
	standing, err := v.standing(ctx, asked, asked.Author())
	switch {
	case err != nil:
		return []Check{question.is(Unknown, "%v", err)}
	case standing.Question.Stage == chain.Unregistered:
		return []Check{question.is(Unknown, "its publisher has not registered it on chain")}
	case standing.Question.Stage == chain.Decided:
		return []Check{question.is(Pass, "registered on chain with these terms; %s decided %q", decider, asked.Body().Label(standing.Question.Outcome))}
	case standing.Question.Stage == chain.Void:
		return []Check{question.is(Pass, "registered on chain with these terms; void")}
	}
	return []Check{question.is(Pass, "registered on chain with these terms; not decided")}
}

func (v Verifier) standing(ctx context.Context, asked protocol.Signed[protocol.Question], agent protocol.Address) (chain.Standing, error) {
	tick, err := v.Sync(ctx)
	if err != nil {
		return chain.Standing{}, err
	}
	standings, err := v.Client.Standings(ctx, tick.Head, chain.SealRef{Question: protocol.KeyOfQuestion(asked), Agent: agent})
	if err != nil {
		return chain.Standing{}, err
	}
	return standings[0], nil
}
