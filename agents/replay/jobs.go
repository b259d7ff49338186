package replay

import (
	"context"
	"math"
	"slices"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/protocol"
)

// Brokered is how a broker's jobs came out. It counts no gas.
type Brokered struct {
	// Declined is the jobs that it gave no quote on, which count in nothing else.
	Jobs     int `json:"jobs"`
	Declined int `json:"declined"`
	Kept     int `json:"kept"`
	// These are means of Brier over jobs. Base is what the base rate of the time scored on them.
	Promised  float64 `json:"promised"`
	Delivered float64 `json:"delivered"`
	Base      float64 `json:"base"`
	// Dearest is the highest fee for one question.
	Dearest    protocol.Money `json:"dearest"`
	Fees       protocol.Money `json:"fees"`
	Answers    protocol.Money `json:"answers"`
	Trials     protocol.Money `json:"trials"`
	Shortfalls protocol.Money `json:"shortfalls"`
}

// Profit may be a loss.
func (b Brokered) Profit() protocol.Money { return b.Fees - b.Answers - b.Trials - b.Shortfalls }

// Broker plays events in jobs of so many, from an empty trust map. It quotes and buys a whole job
// at its first close, knowing only the outcomes of that time. What is left over at the end is not played.
func Broker(ctx context.Context, events []source.Recorded, size int, worth protocol.Money, pricing trust.Pricing) (Brokered, error) {
	b := brokering{learnt: trust.NewMap(), worth: worth, pricing: pricing, bought: make([][]trust.Answer, len(events))}
	err := inTimeOrder(events, func(i int) error {
		if i%size == 0 && i+size <= len(events) {
			b.play(events[i:i+size], b.bought[i:])
		}
		return ctx.Err()
	}, func(i int) { b.learnt.Resolved(questionOf(events[i]), b.bought[i], events[i].Outcome) })
	jobs := math.Max(float64(b.Jobs), 1)
	b.Promised, b.Delivered, b.Base = b.Promised/jobs, b.Delivered/jobs, b.Base/jobs
	return b.Brokered, err
}

type brokering struct {
	Brokered
	learnt  *trust.Map
	worth   protocol.Money
	pricing trust.Pricing
	bought  [][]trust.Answer
}

func (b *brokering) play(job []source.Recorded, bought [][]trust.Answer) {
	var first []trust.Outlook
	now, n := job[0].Closes, protocol.Money(len(job))
	for _, event := range job {
		b.learnt.Asked(questionOf(event))
		shelf, _ := shelfOf(event, now)
		if route := b.learnt.Route(questionOf(event), shelf, b.worth); len(route) > 0 {
			first = append(first, route[0])
		}
	}
	if len(first) < len(job) {
		b.Declined++
		return
	}
	var promise protocol.Promise
	promise.Brier, promise.Bond = b.pricing.Quote(first, 0)
	var sum, base float64
	for i, event := range job {
		q := questionOf(event)
		shelf, recorded := shelfOf(event, now)
		b.learnt.Spend(b.learnt.Outlook(q, first[i].Offer, b.worth).Choice, trust.Budget{}, now)
		bought[i], b.Answers = []trust.Answer{{Offer: first[i].Offer, Probabilities: recorded[first[i].Seller].Probabilities}}, b.Answers+first[i].Price
		shelf = slices.DeleteFunc(shelf, func(o trust.Offer) bool { return o.Seller == first[i].Seller })
		for _, trial := range b.learnt.Trials(q, shelf, []trust.Offer{first[i].Offer}, trust.Unlimited(b.worth)) {
			b.learnt.Spend(trial, trust.Budget{}, now)
			bought[i], b.Trials = append(bought[i], trust.Answer{Offer: trial.Offer, Probabilities: recorded[trial.Seller].Probabilities}), b.Trials+trial.Price
		}
		sum, base = sum+bought[i][0].Probabilities.Brier(event.Outcome).Float(), base+b.learnt.Pool(q, nil).Brier(event.Outcome).Float()
		b.learnt.Bought(q, bought[i], now)
	}
	mean := protocol.ScoreOf(sum / float64(n))
	if b.Jobs++; mean <= promise.Brier {
		b.Kept++
	}
	b.Promised, b.Delivered, b.Base = b.Promised+promise.Brier.Float(), b.Delivered+mean.Float(), b.Base+base/float64(n)
	b.Fees, b.Dearest, b.Shortfalls = b.Fees+promise.Bond, max(b.Dearest, (promise.Bond+n-1)/n), b.Shortfalls+promise.Shortfall(mean)
}
