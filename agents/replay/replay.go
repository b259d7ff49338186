// Package replay plays the buying policy on a recorded panel, beside buyers
// that need no policy.
package replay

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/protocol"
)

// Options says what kind of buyer to be.
type Options struct {
	Worth protocol.Money
	// PerDay is a budget to pace by the panel's own times; 0 is none.
	PerDay protocol.Money
	// Progress, if set, hears how many events are done.
	Progress func(done int)
}

// Step is what one buyer did on one event.
type Step struct {
	Bought        []string
	Spend         protocol.Money
	Probabilities protocol.Probabilities
}

// Run plays events, which are in order of closing. An outcome is learnt only
// once it has resolved.
func Run(ctx context.Context, events []source.Recorded, options Options) ([]Step, error) {
	learnt, steps := trust.NewMap(), make([]Step, len(events))
	bought := make([][]trust.Answer, len(events))
	budget, dayStart := trust.Budget{PerDay: options.PerDay, Left: options.PerDay}, 0
	err := inTimeOrder(events, func(i int) error {
		for ; events[i].Closes.Sub(events[dayStart].Closes) >= 24*time.Hour; dayStart++ {
			budget.Left += steps[dayStart].Spend
		}
		steps[i], bought[i] = play(learnt, events[i], options.Worth, budget)
		budget.Left -= steps[i].Spend
		if options.Progress != nil {
			options.Progress(i + 1)
		}
		return ctx.Err()
	}, func(i int) {
		learnt.Resolved(questionOf(events[i]), bought[i], events[i].Outcome)
		bought[i] = nil
	})
	return steps, err
}

// inTimeOrder calls ask for each event, and resolve for each earlier one whose
// outcome is known by that one's close.
func inTimeOrder(events []source.Recorded, ask func(int) error, resolve func(int)) error {
	var waiting []int // by when they resolve
	for i, event := range events {
		for ; len(waiting) > 0 && events[waiting[0]].Resolves <= event.Closes; waiting = waiting[1:] {
			resolve(waiting[0])
		}
		if err := ask(i); err != nil {
			return err
		}
		place, _ := slices.BinarySearchFunc(waiting, event.Resolves+1, func(j int, t protocol.Time) int { return cmp.Compare(events[j].Resolves, t) })
		waiting = slices.Insert(waiting, place, i)
	}
	return nil
}

func questionOf(event source.Recorded) trust.Question {
	return trust.Question{Domain: event.Domain, Outcomes: len(event.Outcomes)}
}

// shelfOf is in an order that a time decides, and not that of the panel's rows.
func shelfOf(event source.Recorded, now protocol.Time) (shelf []trust.Offer, _ map[protocol.Address]source.Answer) {
	recorded := map[protocol.Address]source.Answer{}
	for _, answer := range event.Answers {
		name := protocol.IDOf([]byte(source.Fold(answer.Source)))
		seller := protocol.Address(name[:len(protocol.Address{})])
		recorded[seller], shelf = answer, append(shelf, trust.Offer{Seller: seller, Price: answer.Price})
	}
	trust.Shuffle(shelf, []byte(now.String()))
	return shelf, recorded
}

func play(learnt *trust.Map, event source.Recorded, worth protocol.Money, budget trust.Budget) (step Step, answers []trust.Answer) {
	q := questionOf(event)
	shelf, recorded := shelfOf(event, event.Closes)
	terms := trust.Unlimited(worth)
	if budget.PerDay > 0 {
		terms = learnt.Paced(worth, budget, event.Closes)
	}
	learnt.Asked(q)
	for _, choice := range learnt.Plan(q, shelf, nil, terms) {
		if answer := recorded[choice.Seller]; choice.Picked() {
			learnt.Spend(choice, budget, event.Closes)
			answers = append(answers, trust.Answer{Offer: choice.Offer, Probabilities: answer.Probabilities})
			step.Bought, step.Spend = append(step.Bought, answer.Source), step.Spend+answer.Price
		}
	}
	learnt.Bought(q, answers, event.Closes)
	step.Probabilities = learnt.Pool(q, trust.Delivered(answers))
	return step, answers
}
