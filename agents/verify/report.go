package verify

import (
	"fmt"
	"slices"

	"github.com/credence/credence/protocol"
)

// Result is how a check came out.
type Result string

// A record is false if any check fails, and otherwise in doubt if any is unknown.
const (
	Pass    Result = "pass"
	Fail    Result = "fail"
	Unknown Result = "unknown" // what it needs could not be had
	Skipped Result = "skipped" // there is nothing to check, or not yet
)

// Check is one claim, tested.
type Check struct {
	Name   string `json:"name"`
	Result Result `json:"result"`
	Detail string `json:"detail"`
}

// Report is every check on one record.
type Report struct {
	Record protocol.ID   `json:"record,omitzero"`
	Kind   protocol.Kind `json:"kind,omitempty"`
	Result Result        `json:"result"`
	Checks []Check       `json:"checks"`
}

func newReport(id protocol.ID, kind protocol.Kind, checks []Check) Report {
	report := Report{Record: id, Kind: kind, Result: Pass, Checks: checks}
	for _, worse := range []Result{Unknown, Fail} {
		if slices.ContainsFunc(checks, func(c Check) bool { return c.Result == worse }) {
			report.Result = worse
		}
	}
	return report
}

// check is a check's name, before its result is known.
type check string

const (
	signature check = "signature"
	cid       check = "cid"
	question  check = "question"
	seal      check = "seal"
	score     check = "score"
	payment   check = "payment"
)

func (c check) is(result Result, format string, args ...any) Check {
	return Check{Name: string(c), Result: result, Detail: protocol.Plain(fmt.Sprintf(format, args...))}
}
