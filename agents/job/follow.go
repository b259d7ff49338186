package job

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// talkTimeout is longer than a broker keeps one stream open.
const talkTimeout = time.Minute

// Follow is a client's part off chain: it orders each job, checks the answers as they come, and signs for them.
func (b *Book) Follow(ctx context.Context) {
	b.Attend(ctx, func(j Job) bool {
		s := j.Standing
		return !b.Brokers(j) && j.Refusal == "" && s.EscrowID != 0 &&
			(j.Phase() == Opening && s.Escrow.Budget == 0 || s.Stage == chain.Bonded || (s.Stage == chain.Delivered && !j.HasDelivery()))
	}, b.talk)
}

func (b *Book) talk(ctx context.Context, j Job) error {
	ctx, cancel := context.WithTimeout(ctx, talkTimeout)
	defer cancel()
	id := j.Promise.ID()
	if j.Standing.Stage == chain.Unbonded {
		_, err := Ordering.Get(ctx, b.Swarm, j.Broker, Order{j.Promise, j.Questions, j.Standing.EscrowID})
		if refusal, refused := errors.AsType[discovery.Refusal](err); refused && refusal != discovery.TryLater {
			return b.refuse(j, "the broker withdrew its quote: "+refusal.Error())
		}
		return err
	}
	questions, err := b.QuestionsOf(j)
	if err == nil && !j.HasDelivery() {
		err = Following.Ask(ctx, b.Swarm, j.Broker, Place{id, len(j.Calls)}, func(news News) error { return b.hear(&j, questions, news) })
	}
	if lie, lied := errors.AsType[falseNews](err); lied {
		return b.refuse(j, "it does not sign, as "+lie.Error())
	}
	if err != nil || !j.HasDelivery() || j.Standing.Stage != chain.Bonded {
		return err
	}
	signature, err := b.Signer.Sign(b.Client.DeliveryDigest(b.OnChain(j), j.Answers))
	if err == nil {
		_, err = Signing.Get(ctx, b.Swarm, j.Broker, Consent{id, protocol.Signature(signature)})
	}
	return err
}

// falseNews is something that no honest broker sends.
type falseNews struct{ error }

// hear checks some news of a job, and stores it.
func (b *Book) hear(j *Job, questions []agents.Question, news News) error {
	var wrong error
	if news.Call != nil {
		wrong = b.takeCall(j, questions, *news.Call, news.Record)
	} else {
		wrong = b.takeDelivery(j, questions, news.Record)
	}
	if wrong != nil {
		return falseNews{wrong}
	}
	return b.Update(j.Promise.ID(), func(stored *Job) []store.Op {
		if stored.Calls, stored.Answers, stored.Delivery = j.Calls, j.Answers, j.Delivery; news.Call != nil && news.Call.Result != Answered {
			return nil
		}
		return []store.Op{b.records.Keep(news.Record)}
	})
}

func (b *Book) takeCall(j *Job, questions []agents.Question, call Call, record []byte) error {
	if call.Question < 0 || call.Question >= len(questions) || j.Answers[call.Question].Probabilities != nil || len(j.Calls) >= MaxCalls || j.HasDelivery() ||
		!slices.Contains([]Result{Answered, Failed, Late}, call.Result) {
		return errors.New("the broker told of a call that cannot be")
	}
	if call.Price = 0; call.Result == Answered {
		answer, err := protocol.VerifyAnswer(b.Client.Network(), record)
		if err = cmp.Or(err, answer.Answers(questions[call.Question])); err == nil && answer.Author != call.Provider {
			err = fmt.Errorf("it is signed by %s", answer.Author)
		}
		if err != nil {
			return fmt.Errorf("the answer that the broker had from %s is false: %w", call.Provider, err)
		}
		j.Answers[call.Question] = protocol.RoutedOf(answer)
	}
	j.Calls = append(j.Calls, call)
	return nil
}

func (b *Book) takeDelivery(j *Job, questions []agents.Question, record []byte) error {
	delivery, err := protocol.Verify[protocol.Delivery](b.Client.Network(), record)
	d := delivery.Body()
	switch {
	case err != nil:
		return fmt.Errorf("the delivery is false: %w", err)
	case delivery.Author() != j.Promise.Author() || d.Promise != j.Promise.ID() || !slices.EqualFunc(d.Answers, j.Answers, protocol.Routed.Equal) || j.HasDelivery():
		return errors.New("the delivery is not the answers that were streamed")
	case chain.SealOfRoute(d.Route) != j.Standing.Route:
		return errors.New("the delivery's route is not the one that was sealed")
	}
	for i, answer := range d.Answers {
		if answer.Probabilities != nil && !slices.Contains(d.Route.Providers(protocol.HashText(questions[i].Body().Domain)), answer.Provider) {
			return fmt.Errorf("%s is not on the route", answer.Provider)
		}
	}
	j.Delivery = delivery
	return nil
}

func (b *Book) lacksPosted(j Job) bool {
	return j.Standing.PostedIn != 0 && j.Posted == nil && chain.HashOfAnswers(j.Answers) != j.Standing.Answers
}

// readPosted gives a client the answers that it has paid for, even if the broker tells it nothing.
func (b *Book) readPosted(ctx context.Context, j *Job, is chain.JobStanding) error {
	seen := *j
	if seen.Standing = is; !b.lacksPosted(seen) {
		return nil
	}
	questions, err := b.QuestionsOf(*j)
	outcomes := make([]int, len(questions))
	for i, question := range questions {
		outcomes[i] = len(question.Body().Outcomes)
	}
	if err == nil {
		j.Posted, err = b.Client.Posted(ctx, b.OnChain(*j), is.PostedIn, outcomes)
	}
	if err != nil {
		return err
	}
	return b.Update(j.Promise.ID(), func(stored *Job) []store.Op { stored.Posted = j.Posted; return nil })
}
