package identity

import (
	"cmp"
	"context"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// validationLife is how long either side waits for the other.
const validationLife = time.Hour

// Validations is the verdicts on their way into the validation registry. The
// agent that was judged must ask there first, and only the sentinel can answer.
type Validations struct {
	Parts
	rows store.Table[validating]
}

type validating struct {
	Verdict protocol.Signed[protocol.Verdict] `json:"verdict"`
	Added   protocol.Time                     `json:"added"`
	Next    protocol.Time                     `json:"next"`
}

// NewValidations takes up those in the store.
func NewValidations(parts Parts) Validations {
	return Validations{parts, store.NewTable[validating](parts.DB, "identity/validations")}
}

// Add is the change that has the duty do this node's part for a verdict.
func (v Validations) Add(verdict protocol.Signed[protocol.Verdict]) store.Op {
	id := verdict.ID()
	return v.rows.Put(id[:], validating{Verdict: verdict, Added: v.Follower.Now()})
}

// Duty waits longer between looks as a verdict ages, so that one which nobody asks for costs few.
func (v Validations) Duty() chain.Duty {
	return chain.Duty{Name: "enter verdicts for validation", Due: func(ctx context.Context, tick chain.Tick) (calls []chain.Call, _ error) {
		rows, err := v.rows.All()
		for _, row := range rows {
			now, id := tick.Head.Time, row.Verdict.ID()
			if now < row.Next {
				continue
			}
			due, over, failure := v.step(ctx, row.Verdict)
			row.Next = now + (now-row.Added)/4
			change := v.rows.Put(id[:], row)
			if over || now.Sub(row.Added) > validationLife {
				change = v.rows.Delete(id[:])
			}
			calls, err = append(calls, due...), cmp.Or(err, failure, v.DB.Note(change))
		}
		return calls, err
	}}
}

func (v Validations) step(ctx context.Context, verdict protocol.Signed[protocol.Verdict]) (_ []chain.Call, over bool, _ error) {
	if there, err := v.Client.HasValidation(ctx); !there {
		return nil, err == nil, err
	}
	call, waitsAt := chain.Validate(verdict), chain.Requested
	if verdict.Author() != v.Sender.Address() {
		own, registered, err := Stored(v.DB)
		if !registered {
			return nil, false, err
		}
		call, waitsAt = chain.RequestValidation(own.Agent, verdict), chain.Unrequested
	}
	if v.Sender.Queued(call.Intent) {
		return nil, false, nil
	}
	stage, err := v.Client.Validation(ctx, v.Follower.Tick().Head, verdict)
	if err != nil || stage != waitsAt {
		return nil, stage > waitsAt, err
	}
	calls, err := v.affordable(ctx, call)
	return calls, false, err
}
