package verify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

const (
	bond      check = "bond"
	escrow    check = "escrow"
	delivered check = "delivery"
	route     check = "route"
	answers   check = "answers"
)

// jobCase is a job, with all that the chain says of it.
type jobCase struct {
	chain.JobStanding
	promise   protocol.Signed[protocol.Promise]
	questions []chain.QuestionState
}

func (v Verifier) delivery(ctx context.Context, delivery protocol.Signed[protocol.Delivery]) []Check {
	data, err := v.Fetch(ctx, delivery.Body().Promise)
	if err != nil {
		return []Check{bond.is(Unknown, "%v", err)}
	}
	promise, err := protocol.Verify[protocol.Promise](v.Client.Network(), data)
	if err != nil {
		return []Check{bond.is(Fail, "its promise is false: %v", err)}
	}
	return v.job(ctx, promise, delivery.Bytes())
}

func (v Verifier) promise(ctx context.Context, promise protocol.Signed[protocol.Promise]) []Check {
	return v.job(ctx, promise, nil)
}

// job takes its delivery if that is at hand, and otherwise looks for the one that the chain names.
func (v Verifier) job(ctx context.Context, promise protocol.Signed[protocol.Promise], delivery []byte) []Check {
	p, j := promise.Body(), jobCase{promise: promise}
	tick, err := v.Sync(ctx)
	if err == nil {
		j.JobStanding, err = v.Client.JobStanding(ctx, tick.Head, v.Client.Contracts.Job(promise), 0)
	}
	if err == nil {
		j.questions, err = v.Client.Questions(ctx, tick.Head, p.Questions...)
	}
	switch {
	case err != nil:
		return []Check{bond.is(Unknown, "%v", err)}
	case j.Stage == chain.Unbonded && tick.Head.Time < p.BondBy:
		return []Check{bond.is(Unknown, "it is a quote, which can be bonded until %s", p.BondBy)}
	case j.Stage == chain.Unbonded:
		return []Check{bond.is(Fail, "it was never bonded, so it is only a quote")}
	}
	checks := []Check{bond.is(Pass, "%s went behind a mean Brier of at most %s", p.Bond, p.Brier), j.escrow()}
	if j.Answers == (common.Hash{}) {
		if tick.Head.Time < p.DeliverBy {
			return append(checks, delivered.is(Skipped, "it is due by %s", p.DeliverBy))
		}
		return append(checks, delivered.is(Skipped, "none came by %s, which forfeits the bond", p.DeliverBy))
	}
	return append(checks, v.opened(ctx, j, delivery)...)
}

func (j jobCase) escrow() Check {
	if !j.Escrow.Agreed || j.Escrow.Budget != j.promise.Body().Fee {
		return escrow.is(Fail, "number %d is no longer on these terms", j.EscrowID)
	}
	fate := "holds it"
	if j.Escrow.Status == chain.Completed {
		fate = fmt.Sprintf("paid the broker %s", j.Earned)
	} else if !j.Escrow.Holds() {
		fate = "gave it back"
	}
	return escrow.is(Pass, "number %d took %s from %s on these terms, and %s", j.EscrowID, j.Escrow.Budget, j.promise.Body().Client, fate)
}

func (v Verifier) opened(ctx context.Context, j jobCase, data []byte) []Check {
	how := map[bool]string{true: "with the client's signature", false: "in the open, as the client did not sign"}[j.PostedIn == 0]
	var err error
	if data == nil {
		data, err = v.Fetch(ctx, j.Delivery)
	}
	switch {
	case err != nil && j.Stage == chain.Scored:
		return []Check{delivered.is(Unknown, "%v", err)}
	case err != nil && j.Stage == chain.Forfeited:
		return []Check{delivered.is(Skipped, "it was never opened, which forfeited the bond")}
	case err != nil:
		return []Check{delivered.is(Pass, "its hash went on chain before the first close, %s", how), answers.is(Skipped, "they are private until the job is settled")}
	}
	record, err := protocol.Verify[protocol.Delivery](v.Client.Network(), data)
	d := record.Body()
	if err != nil || record.Author() != j.promise.Author() || d.Promise != j.promise.ID() || len(d.Answers) != len(j.questions) || chain.HashOfAnswers(d.Answers) != j.Answers {
		return []Check{delivered.is(Fail, "these are not the answers whose hash its broker put on chain")}
	}
	checks := []Check{delivered.is(Pass, "its hash went on chain before the first close, %s", how), j.route(d), v.answers(ctx, j, d)}
	return append(checks, j.score(d))
}

func (j jobCase) isRouted(d protocol.Delivery, i int) bool {
	return slices.Contains(d.Route.Providers(j.questions[i].Domain), d.Answers[i].Provider)
}

func (j jobCase) route(d protocol.Delivery) Check {
	if chain.SealOfRoute(d.Route) != j.Route {
		return route.is(Fail, "it is not the one that was sealed with the bond")
	}
	for i, answer := range d.Answers {
		if answer.Probabilities != nil && !j.isRouted(d, i) {
			return route.is(Fail, "answer %d is from %s, who is not on it", i+1, answer.Provider)
		}
	}
	return route.is(Pass, "it is the one that was sealed with the bond, and every answer is from it")
}

func (v Verifier) answers(ctx context.Context, j jobCase, d protocol.Delivery) Check {
	signed := 0
	for i, answer := range d.Answers {
		if answer.Probabilities == nil {
			continue
		}
		data, err := v.Fetch(ctx, answer.Record)
		if err != nil {
			return answers.is(Unknown, "answer %d: %v", i+1, err)
		}
		opening, err := protocol.VerifyAnswer(v.Client.Network(), data)
		if signed++; err != nil || !answer.Equal(protocol.RoutedOf(opening)) || opening.Question != j.questions[i].Record {
			return answers.is(Fail, "answer %d: %v", i+1, cmp.Or(err, errors.New("it is not what its provider signed on that question")))
		}
	}
	return answers.is(Pass, "%d of %d questions have one, each as its provider signed it", signed, len(d.Answers))
}

func (j jobCase) score(d protocol.Delivery) Check {
	if j.Stage == chain.Forfeited {
		return score.is(Skipped, "it was not opened in time, which forfeited the bond")
	}
	if j.Stage != chain.Scored {
		return score.is(Skipped, "it is not settled yet")
	}
	var sum, counted uint64
	for i, question := range j.questions {
		if p := d.Answers[i].Probabilities; question.Stage == chain.Decided && j.isRouted(d, i) && len(p) == question.Outcomes {
			sum, counted = sum+uint64(p.Brier(question.Outcome)), counted+1
		} else if question.Stage == chain.Decided {
			sum, counted = sum+uint64(protocol.WorstScore), counted+1
		}
	}
	p, mean := j.promise.Body(), protocol.Score(sum/max(counted, 1))
	if mean != j.Score || p.Shortfall(mean) != j.Shortfall {
		return score.is(Fail, "the chain has %s and a shortfall of %s, where the answers give %s", j.Score, j.Shortfall, mean)
	}
	return score.is(Pass, "%s on the %d of %d that were not void, against a promise of %s, so the bond pays the client %s", mean, counted, len(j.questions), p.Brier, j.Shortfall)
}
