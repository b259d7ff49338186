package replay

import (
	"maps"
	"math"
	"slices"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/protocol"
)

// Arm is one buyer's play of a panel.
type Arm struct {
	Name  string
	Steps []Step
}

// Arms puts the policy's steps first, and then those of buying nothing, of
// buying everything, and of the best single source in each domain in hindsight.
func Arms(events []source.Recorded, policy []Step, worth protocol.Money) []Arm {
	nothing := buyNothing(events)
	return []Arm{{"credence", policy}, {"nothing", nothing}, {"everything", buyEverything(events)}, {"hindsight", hindsight(events, nothing, worth)}}
}

// buyNothing forecasts each domain's outcomes so far, starting from five of each.
func buyNothing(events []source.Recorded) []Step {
	type kind struct {
		domain   protocol.Domain
		outcomes int
	}
	steps, counts := make([]Step, len(events)), map[kind][]float64{}
	kindOf := func(i int) kind { return kind{events[i].Domain, len(events[i].Outcomes)} }
	_ = inTimeOrder(events, func(i int) error { // which fails only if this does
		if counts[kindOf(i)] == nil {
			counts[kindOf(i)] = slices.Repeat([]float64{5}, kindOf(i).outcomes)
		}
		steps[i].Probabilities, _ = protocol.Apportion(counts[kindOf(i)]) // they are positive
		return nil
	}, func(i int) { counts[kindOf(i)][events[i].Outcome-1]++ })
	return steps
}

// buyEverything takes the plain mean.
func buyEverything(events []source.Recorded) []Step {
	steps := make([]Step, len(events))
	for i, event := range events {
		sums := make([]float64, len(event.Outcomes))
		for _, answer := range event.Answers {
			steps[i].Spend += answer.Price
			for k, p := range answer.Probabilities {
				sums[k] += float64(p)
			}
		}
		steps[i].Probabilities, _ = protocol.Apportion(sums) // an event has at least one answer
	}
	return steps
}

func hindsight(events []source.Recorded, nothing []Step, worth protocol.Money) []Step {
	stepOf := func(answer source.Answer) Step { return Step{Spend: answer.Price, Probabilities: answer.Probabilities} }
	saved := map[protocol.Domain]map[string]float64{}
	for i, event := range events {
		if saved[event.Domain] == nil {
			saved[event.Domain] = map[string]float64{"": 0} // no source at all
		}
		for _, answer := range event.Answers {
			saved[event.Domain][answer.Source] += nothing[i].loss(event, worth) - stepOf(answer).loss(event, worth)
		}
	}
	best := map[protocol.Domain]string{}
	for domain, sources := range saved {
		for _, name := range slices.Sorted(maps.Keys(sources)) {
			if sources[name] > sources[best[domain]] {
				best[domain] = name
			}
		}
	}
	steps := slices.Clone(nothing)
	for i, event := range events {
		if k := slices.IndexFunc(event.Answers, func(a source.Answer) bool { return a.Source == best[event.Domain] }); k >= 0 {
			steps[i] = stepOf(event.Answers[k])
		}
	}
	return steps
}

func (s Step) brier(event source.Recorded) float64 {
	return s.Probabilities.Brier(event.Outcome).Float()
}

// loss is in micro-USDC.
func (s Step) loss(event source.Recorded, worth protocol.Money) float64 {
	return float64(worth)*s.brier(event) + float64(s.Spend)
}

// Summary is how one buyer did. Each error is half a 95% interval.
type Summary struct {
	Buyer      string  `json:"buyer"`
	Brier      float64 `json:"brier"`
	BrierError float64 `json:"brier_error"`
	// Spend and Net are for one question, and Total is all its spending. Net
	// is what it is better off by than buying nothing, on the same questions.
	Spend      protocol.Money `json:"spend"`
	SpendError protocol.Money `json:"spend_error"`
	Total      protocol.Money `json:"total"`
	Net        protocol.Money `json:"net"`
	NetError   protocol.Money `json:"net_error"`
	// Share is Net over hindsight's. It is missing where no source was worth buying.
	Share *float64 `json:"share,omitempty"`
}

// Summarise takes what Arms gives.
func Summarise(events []source.Recorded, arms []Arm, worth protocol.Money) []Summary {
	nothing, best := arms[1].Steps, arms[len(arms)-1].Steps
	netOf := func(steps []Step) (float64, float64) {
		return meanOf(len(events), func(i int) float64 { return nothing[i].loss(events[i], worth) - steps[i].loss(events[i], worth) })
	}
	limit, _ := netOf(best)
	summaries := make([]Summary, len(arms))
	for a, arm := range arms {
		s := Summary{Buyer: arm.Name}
		s.Brier, s.BrierError = meanOf(len(events), func(i int) float64 { return arm.Steps[i].brier(events[i]) })
		spend, spendError := meanOf(len(events), func(i int) float64 { return float64(arm.Steps[i].Spend) })
		net, netError := netOf(arm.Steps)
		s.Spend, s.SpendError, s.Total, s.Net, s.NetError = money(spend), money(spendError), money(spend*float64(len(events))), money(net), money(netError)
		if limit > 0 {
			s.Share = new(net / limit)
		}
		summaries[a] = s
	}
	return summaries
}

func money(micro float64) protocol.Money { return protocol.Money(math.Round(micro)) }

func meanOf(n int, value func(int) float64) (mean, halfInterval float64) {
	var sum, squares float64
	for i := range n {
		x := value(i)
		sum, squares = sum+x, squares+x*x
	}
	mean = sum / float64(n)
	return mean, 1.96 * math.Sqrt(max(squares-sum*mean, 0)/float64(max(n-1, 1))/float64(n))
}
