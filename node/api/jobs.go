package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/credence/credence/agents/job"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// Job is one, as this node has it.
type Job struct {
	// ID is its promise's, which verify takes.
	ID    protocol.ID `json:"job"`
	Phase job.Phase   `json:"phase"`
	// Side is Bought for its client, and Sold for its broker. Peer is the other.
	Side    Side             `json:"side"`
	Peer    protocol.Address `json:"peer"`
	Name    string           `json:"name"`
	Started protocol.Time    `json:"started"`
	Promise Terms            `json:"promise"`
	Escrow  chain.EscrowID   `json:"escrow"`
	Answers []JobAnswer      `json:"answers"`
	Calls   []job.Call       `json:"calls"`
	// Route is there once the chain has opened it.
	Route []protocol.Leg `json:"route,omitempty"`
	// Names is what its providers call themselves.
	Names map[protocol.Address]string `json:"names"`
	// Public says that the answers are on chain, as the client did not sign.
	Public bool     `json:"public"`
	Score  *float64 `json:"score,omitempty"`
	// Fee is what has left the client for good, or reached the broker. Held is this side's money that a contract
	// still has, Shortfall what the bond pays the client, and Spent what the answers cost a broker.
	Fee       protocol.Money `json:"fee"`
	Held      protocol.Money `json:"held"`
	Shortfall protocol.Money `json:"shortfall"`
	Spent     protocol.Money `json:"spent"`
	// Releasing says that the fee is about to be.
	Releasing bool `json:"releasing,omitempty"`
	// Over says that nothing more can be due.
	Over    bool   `json:"over"`
	Problem string `json:"problem,omitempty"`
}

// JobAnswer is a question of a job, with any answer.
type JobAnswer struct {
	Question protocol.ID `json:"question"`
	Text     string      `json:"text"`
	Outcomes []string    `json:"outcomes"`
	protocol.Routed
	// Signed says that this node has checked its provider's signature. Otherwise it is the broker's word.
	Signed bool `json:"signed"`
}

func (b *Backend) jobOf(j job.Job) (*Job, error) {
	p, s, id := j.Promise.Body(), j.Standing, j.Promise.ID()
	out := &Job{
		ID: id, Phase: j.Phase(), Side: Bought, Peer: j.Promise.Author(), Name: j.Broker.Body().Name, Started: j.Started, Promise: termsOf(p), Escrow: s.EscrowID,
		Calls: list(j.Calls), Names: map[protocol.Address]string{}, Public: s.PostedIn != 0, Shortfall: s.Shortfall, Spent: j.Spent(), Over: j.Over,
		Releasing: isReleasing(j), Problem: cmp.Or(j.Refusal, b.Jobs.Trouble(j)),
	}
	if out.Held = s.ToClient; s.Escrow.Holds() {
		out.Held += s.Escrow.Budget
	} else if s.Escrow.Status == chain.Completed {
		out.Fee = p.Fee
	}
	if b.Jobs.Brokers(j) {
		out.Side, out.Peer, out.Name, out.Fee, out.Held = Sold, p.Client, b.nameOf(p.Client), s.Earned, s.ToBroker
		if s.Stage == chain.Bonded || s.Stage == chain.Delivered {
			out.Held += p.Bond
		}
	}
	if s.Stage == chain.Scored {
		if out.Route = j.Delivery.Body().Route.Legs; s.Counted > 0 {
			out.Score = new(s.Score.Float())
		}
	}
	questions, err := b.Jobs.QuestionsOf(j)
	for i, question := range questions {
		answer := j.Answers[i]
		if j.Posted != nil {
			answer = j.Posted[i]
		}
		out.Answers = append(out.Answers, JobAnswer{question.ID(), question.Body().Text, question.Body().Outcomes, answer, answer.Probabilities != nil && answer.Equal(j.Answers[i])})
	}
	for _, call := range j.Calls {
		out.Names[call.Provider] = b.nameOf(call.Provider)
	}
	for _, leg := range out.Route {
		for _, provider := range leg.Providers {
			out.Names[provider] = b.nameOf(provider)
		}
	}
	return out, err
}

// Waits reports whether a job's client is still waiting for its answers, or for its money in place of them.
func (j Job) Waits() bool {
	switch j.Phase {
	case job.Opening, job.Funded, job.Working:
		return true
	case job.Cancelled, job.Forfeited:
		return !j.Over
	default:
		return j.Releasing
	}
}

func isReleasing(j job.Job) bool {
	return j.Phase() == job.Delivered && j.Standing.Escrow.Status == chain.Submitted
}

// AwaitInput is a job, as its caller last saw it.
type AwaitInput struct {
	Job   protocol.ID `json:"job"`
	Phase job.Phase   `json:"phase"`
	Calls int         `json:"calls"`
}

// Await sees a job on until it has come further, or needs no more waiting for. It gives up at the first sign that this node cannot do its part.
var Await = Op[AwaitInput, Job]{Name: "await", Spends: true, do: func(ctx context.Context, b *Backend, in AwaitInput) (Job, error) {
	for b.Attend(); ; {
		_, ticked := b.Follower.Watch()
		changed := b.Jobs.Changed()
		j, err := b.Jobs.Get(in.Job)
		if err != nil {
			return Job{}, err
		}
		if now := (Job{Phase: j.Phase(), Over: j.Over, Releasing: isReleasing(j)}); now.Phase != in.Phase || len(j.Calls) != in.Calls || !now.Waits() {
			out, err := b.jobOf(j)
			return *out, err
		}
		if err := b.Keeper.Failure(b.Jobs.Duty().Name); errors.Is(err, chain.ErrNoGas) {
			return Job{}, err
		}
		select {
		case <-changed:
		case <-ticked:
		case <-ctx.Done():
			return Job{}, ctx.Err()
		}
	}
}}

// JobsInput may name one, by its ID or the start of that. Otherwise Limit is how many of the newest; 0 is all.
type JobsInput struct {
	Job   string `json:"job,omitempty"`
	Limit int    `json:"limit"`
}

// JobsResult has the newest first.
type JobsResult struct {
	Jobs []Job `json:"jobs"`
	Staleness
}

// Jobs lists those that this node is on either side of.
var Jobs = Op[JobsInput, JobsResult]{Name: "jobs", do: readJobs}

// FinishJobs first takes the steps that are due on any, as a running node does unasked.
var FinishJobs = Op[JobsInput, JobsResult]{Name: "finish", Spends: true, do: func(ctx context.Context, b *Backend, in JobsInput) (JobsResult, error) {
	if err := b.finish(ctx, []chain.Duty{b.Jobs.Duty()}, b.Sender.Lull()); err != nil {
		return JobsResult{}, err
	}
	return readJobs(ctx, b, in)
}}

func readJobs(ctx context.Context, b *Backend, in JobsInput) (JobsResult, error) {
	result := JobsResult{Jobs: []Job{}, Staleness: b.updateBooks(ctx)}
	ids, err := b.Jobs.Newest()
	if named := strings.ToLower(strings.TrimSpace(in.Job)); named != "" && err == nil {
		if ids = slices.DeleteFunc(ids, func(id protocol.ID) bool { return !strings.HasPrefix(id.String(), named) }); len(ids) != 1 {
			return result, fmt.Errorf("%.80q is not the start of just one job's ID; see `credence jobs`", in.Job)
		}
	}
	if in.Limit > 0 {
		ids = ids[:min(len(ids), in.Limit)]
	}
	for _, id := range ids {
		j, unread := b.Jobs.Get(id)
		if unread != nil {
			return result, unread
		}
		out, failure := b.jobOf(j)
		result.Jobs, err = append(result.Jobs, *out), cmp.Or(err, failure)
	}
	return result, err
}

// outstandingJobs is those that a retiring node has yet to see through.
func (b *Backend) outstandingJobs() (left []Outstanding, _ error) {
	jobs, err := b.Jobs.Open()
	for _, j := range jobs {
		out, failure := b.jobOf(j)
		until := max(j.Promise.Body().DeliverBy, b.Follower.Now())
		if out.Phase == job.Delivered {
			until = max(until, j.Closes.Add(b.Client.Contracts.Window)) // the window runs from the last outcome, which can come at any moment after that close
		}
		left, err = append(left, Outstanding{fmt.Sprintf("running this node, or `credence jobs --finish`, for job %s, which is %s", out.ID, out.Phase), out.Held, until}), cmp.Or(err, failure)
	}
	return left, err
}
