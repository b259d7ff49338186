package verify

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

const (
	anchor    check = "anchor"
	reasoning check = "reasoning"
	validated check = "validation"
	hashes    check = "hashes"
	citations check = "citations"
)

const (
	// An anchor follows its sale by a few blocks, so a new record is waited for. It is overdue after anchorDue.
	anchorBlocks, anchorDue = 20, time.Hour
	// privatePatience is for a record that is most likely not published.
	privatePatience = 2 * time.Second
)

func (v Verifier) anchored(ctx context.Context, author protocol.Address, issued protocol.Time, item chain.Anchor) Check {
	ticker := time.NewTicker(v.Client.BlockTime / 2)
	defer ticker.Stop()
	for polls := 0; ; polls++ {
		tick, err := v.Sync(ctx)
		var times []protocol.Time
		if err == nil {
			times, err = v.Client.Anchored(ctx, tick.Head, author, item)
		}
		switch age := tick.Head.Time.Sub(issued); {
		case err != nil:
			return anchor.is(Unknown, "%v", err)
		case times[0] != 0:
			return anchor.is(Pass, "its author put its hashes on chain at %s", times[0])
		case age > anchorDue:
			return anchor.is(Fail, "its author has not put its hashes on chain, %s after it was issued", age)
		case polls >= 2*anchorBlocks || age > time.Minute+anchorBlocks*v.Client.BlockTime:
			return anchor.is(Unknown, "its author has not put its hashes on chain so far")
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return anchor.is(Unknown, "%v", ctx.Err())
		}
	}
}

// verdict takes its reasoning if that came with it, and otherwise looks for it.
func (v Verifier) verdict(ctx context.Context, verdict protocol.Signed[protocol.Verdict], document []byte) []Check {
	body := verdict.Body()
	checks := []Check{v.anchored(ctx, verdict.Author(), body.Issued, chain.AnchorOfVerdict(verdict))}
	if entered, asked := v.validated(ctx, verdict); asked {
		checks = append(checks, entered)
	}
	if document == nil {
		fetching, cancel := context.WithTimeout(ctx, privatePatience)
		defer cancel()
		var err error
		if document, err = v.Fetch(fetching, body.Reasoning); err != nil {
			return append(checks, reasoning.is(Skipped, "it says %d, %s; no peer serves why, which is private until its buyer publishes it", body.Score, body.Gate))
		}
	}
	review, err := protocol.ReviewOf(verdict, document)
	if err != nil {
		return append(checks, reasoning.is(Fail, "%v", err))
	}
	return append(checks,
		reasoning.is(Pass, "its ledger hashes to what it names, and comes to %d, %s", body.Score, body.Gate), v.bought(ctx, protocol.IDOf(review.Bytes())))
}

// validated has nothing to say of a verdict that its agent has not entered in the registry.
func (v Verifier) validated(ctx context.Context, verdict protocol.Signed[protocol.Verdict]) (_ Check, asked bool) {
	tick, err := v.Sync(ctx)
	if there, _ := v.Client.HasValidation(ctx); err != nil || !there {
		return Check{}, false
	}
	switch stage, _ := v.Client.Validation(ctx, tick.Head, verdict); stage {
	case chain.Validated:
		return validated.is(Pass, "the ERC-8004 registry has its score, as its agent asked"), true
	case chain.Requested:
		return validated.is(Skipped, "its agent has asked in the ERC-8004 registry, and it has not answered"), true
	default:
		return Check{}, false
	}
}

func (v Verifier) report(ctx context.Context, report protocol.Signed[protocol.Report]) []Check {
	checks := Grounds(report)
	if slices.ContainsFunc(checks, func(c Check) bool { return c.Result == Fail }) {
		return checks // no anchor is worth waiting for
	}
	return append(checks, v.anchored(ctx, report.Author(), report.Body().Issued, chain.AnchorOfReport(report)), v.bought(ctx, report.ID()))
}

// Grounds hashes a report's calls again, and follows each citation. It needs no chain.
func Grounds(report protocol.Signed[protocol.Report]) []Check {
	r := report.Body()
	hashed := hashes.is(Pass, "each of its %d calls hashes to what it says, and all to %s", len(r.Calls), r.Evidence)
	if protocol.EvidenceHash(r.Calls) != r.Evidence {
		hashed = hashes.is(Fail, "its calls do not hash to what it says")
	}
	signed := map[int]bool{}
	for i, call := range r.Calls {
		if err := checkCall(report.Network(), call); err != nil {
			return []Check{hashes.is(Fail, "call %d: %v", i+1, err)}
		}
		signed[i+1] = call.Kind == protocol.FromInformant
	}
	cited, vouched := 0, 0
	for i, reason := range r.Reasons {
		if !reason.RestsOn(r.Calls) {
			return []Check{hashed, citations.is(Fail, "reason %d cites nothing, or a call that gave no evidence", i+1)}
		}
		for _, number := range reason.Cites {
			if cited++; signed[number] {
				vouched++
			}
		}
	}
	return []Check{hashed, citations.is(Pass, "all %d lead to evidence: %d to an informant's signature, and %d to what a tool gave, on the author's word", cited, vouched, cited-vouched)}
}

func checkCall(network protocol.Network, call protocol.Call) error {
	switch {
	case protocol.IDOf([]byte(call.Input)) != call.InputHash || protocol.IDOf([]byte(call.Output)) != call.OutputHash:
		return errors.New("its input or output does not hash to what it says")
	case call.Kind == protocol.FromTool || call.Status != protocol.CallOK:
		return nil
	case call.Kind != protocol.FromInformant:
		return fmt.Errorf("%.20q is no kind of source", call.Kind)
	}
	question, err := protocol.Verify[protocol.Question](network, []byte(call.Input))
	if err != nil {
		return err
	}
	evidence, err := protocol.Verify[protocol.Evidence](network, []byte(call.Output))
	if err != nil {
		return err
	}
	return evidence.Body().Answers(question)
}

// Ungrounded is the first of a report's Grounds that fails, if any does.
func Ungrounded(report protocol.Signed[protocol.Report]) error {
	for _, check := range Grounds(report) {
		if check.Result == Fail {
			return errors.New(check.Detail)
		}
	}
	return nil
}
