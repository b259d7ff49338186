package job

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/league"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

const (
	quoteTimeout = 10 * time.Second
	// oneAnswersLuck is about the standard deviation of an answer's Brier. No honest promise allows for loosestLucks times that.
	oneAnswersLuck, loosestLucks = 0.33, 2.5
	// ownDoubt is how many answers the base rate counts for, beside those that a broker has delivered to us.
	ownDoubt = 100
)

// Quote is one broker's, or why it gave none.
type Quote struct {
	Broker  protocol.Signed[protocol.Offer]
	Promise Promise
	Record  league.Promises
	Failure error
}

// Wish is what a client wants quotes on.
type Wish struct {
	Questions []agents.Question
	// Base is what the base rate would score on them.
	Base float64
	// MaxPrice is for the whole fee.
	MaxPrice protocol.Money
	// Named says that the broker was chosen by hand, and may promise as little as it likes.
	Named bool
}

func (w Wish) luck() float64 { return oneAnswersLuck / math.Sqrt(float64(len(w.Questions))) }

// Quotes asks some brokers side by side. The best comes first.
func (b *Book) Quotes(ctx context.Context, brokers []protocol.Signed[protocol.Offer], wish Wish) ([]Quote, error) {
	ctx, cancel := context.WithTimeout(ctx, quoteTimeout)
	defer cancel()
	records, err := b.League.Brokers()
	past, unread := b.All()
	quotes, ids := make([]Quote, len(brokers)), make([]protocol.ID, len(wish.Questions))
	for i, question := range wish.Questions {
		ids[i] = question.ID()
	}
	var asking sync.WaitGroup
	for i, broker := range brokers {
		q := &quotes[i]
		if known := slices.IndexFunc(records, func(p league.Promises) bool { return p.Broker == broker.Author() }); known >= 0 {
			q.Record = records[known]
		}
		asking.Go(func() {
			promise, err := Quoting.Get(ctx, b.Swarm, broker, ids)
			if q.Broker, q.Failure = broker, cmp.Or(err, b.checkPromise(promise, broker.Author(), wish.Questions)); q.Failure == nil {
				q.Promise, q.Failure = promise, b.checkWorth(promise.Body(), wish)
			}
		})
	}
	asking.Wait()
	slices.SortStableFunc(quotes, func(x, y Quote) int { return cmp.Compare(b.cost(x, wish, past), b.cost(y, wish, past)) })
	return quotes, cmp.Or(err, unread)
}

// cost is a quote's fee and the worth of its score, less what its bond would repay. Anyone can promise anything, and can
// hire itself for a public record. So a broker is taken to match the base rate, until its jobs for us show better or any show worse.
func (b *Book) cost(q Quote, wish Wish, past []Job) float64 {
	if q.Failure != nil {
		return math.Inf(1)
	}
	gained, answers := 0.0, float64(ownDoubt)
	for _, j := range past {
		if n := float64(j.Standing.Counted); j.Promise.Author() == q.Broker.Author() {
			gained, answers = gained+n*(j.Base-j.Standing.Score.Float()), answers+n
		}
	}
	p, believed := q.Promise.Body(), wish.Base-gained/answers+q.Record.Behind()
	return float64(p.Fee) + believed*float64(len(p.Questions))*float64(b.Worth) - float64(p.Bond)*trust.BondAtRisk(p.Brier.Float()-believed, wish.luck())
}

// IsOn reports whether a promise is on just these questions, and is due before any of them closes.
func IsOn(p protocol.Promise, questions []agents.Question) bool {
	return slices.EqualFunc(p.Questions, questions, func(key protocol.QuestionKey, question agents.Question) bool {
		return key == protocol.KeyOfQuestion(question) && p.DeliverBy <= question.Body().Closes
	})
}

func (b *Book) checkPromise(promise Promise, broker protocol.Address, questions []agents.Question) error {
	p, now, step := promise.Body(), b.Follower.Now(), Step(b.Client.Config)
	switch {
	case promise.Author() != broker || promise.Network() != b.Client.Network() || p.Client != b.Self || !IsOn(p, questions):
		return errors.New("its promise is not to this node, on these questions and before their close")
	case p.BondBy < now.Add(4*step) || p.DeliverBy > now.Add(LongestJob+step):
		return fmt.Errorf("its promise leaves no time to fund it, or takes over %s", LongestJob)
	}
	return nil
}

// checkWorth holds each question's share of the fee to the cap on one payment.
func (b *Book) checkWorth(p protocol.Promise, wish Wish) error {
	each, caps := p.Fee/protocol.Money(len(p.Questions)), b.Buyer.Caps()
	switch {
	case p.Fee > wish.MaxPrice:
		return payment.PriceError{Price: p.Fee, Max: wish.MaxPrice}
	case !wish.Named && p.Brier.Float() > wish.Base+loosestLucks*wish.luck():
		return fmt.Errorf("its promise of %s is so loose that answers worse than the base rate would keep it", p.Brier)
	case each > caps.PerPayment:
		return fmt.Errorf("its fee of %s a question is %w, %s", each, payment.ErrPaymentCap, caps.PerPayment)
	}
	return nil
}
