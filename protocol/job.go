package protocol

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
)

// The kinds of a job's two records. Its broker signs both.
const (
	KindPromise  Kind = "promise"
	KindDelivery Kind = "delivery"
)

// JobService is what a ledger calls a job's fee. That is paid through an escrow, and not by x402.
const JobService Service = "job"

const (
	// MaxJobQuestions bounds a job.
	MaxJobQuestions = 64
	// MaxLeg bounds the providers that a route has for one domain, beside the broker itself.
	MaxLeg = 4
	// FullShortfall is how far behind its promise a delivery costs the whole bond.
	FullShortfall = WorstScore / 8
)

// Promise is a broker's quote, and then the terms of a job.
type Promise struct {
	Client    Address       `json:"client"`
	Questions []QuestionKey `json:"questions"`
	// Brier is the most that its answers will score, on average.
	Brier Score `json:"brier"`
	Fee   Money `json:"fee"`
	Bond  Money `json:"bond"`
	// The job must be funded and bonded before BondBy, and delivered before DeliverBy.
	BondBy    Time        `json:"bond_by"`
	DeliverBy Time        `json:"deliver_by"`
	Nonce     common.Hash `json:"nonce"`
}

// Kind implements Body.
func (Promise) Kind() Kind { return KindPromise }

// Validate implements Body.
func (p Promise) Validate() error {
	switch distinct := slices.Compact(slices.SortedFunc(slices.Values(p.Questions), QuestionKey.Cmp)); {
	case len(p.Questions) == 0 || len(p.Questions) > MaxJobQuestions || len(distinct) < len(p.Questions):
		return fmt.Errorf("a job has 1 to %d questions, each once", MaxJobQuestions)
	case p.Bond < p.Fee || p.Brier > WorstScore:
		return errors.New("a bond is at least the fee, and a Brier score at most 2")
	case p.BondBy <= 0 || p.DeliverBy <= p.BondBy:
		return errors.New("the delivery must come after the bond")
	}
	return cmp.Or(checkPrice(p.Fee), checkPrice(p.Bond))
}

// Shortfall mirrors what the Jobs contract pays from the bond, for a mean score.
func (p Promise) Shortfall(mean Score) Money {
	behind := big.NewInt(int64(min(mean-min(mean, p.Brier), FullShortfall)))
	return MoneyOf(behind.Mul(behind, p.Bond.Big()).Div(behind, big.NewInt(int64(FullShortfall))))
}

// Route is whom a broker will buy from. It is sealed on chain before the first purchase.
type Route struct {
	Legs []Leg       `json:"legs"`
	Salt common.Hash `json:"salt"`
}

// Leg is the providers for one domain, in the order in which they are tried.
type Leg struct {
	Domain    Domain    `json:"domain"`
	Providers []Address `json:"providers"`
}

// Providers is those for a domain, which is given by its HashText.
func (r Route) Providers(domain common.Hash) []Address {
	for _, leg := range r.Legs {
		if HashText(leg.Domain) == domain {
			return leg.Providers
		}
	}
	return nil
}

// Routed is a provider's answer to one question of a job. It is zero if there is none.
type Routed struct {
	Provider      Address       `json:"provider,omitzero"`
	Record        ID            `json:"record,omitzero"`
	Probabilities Probabilities `json:"probabilities,omitempty"`
}

// RoutedOf takes it from a record's opening.
func RoutedOf(o Opening) Routed { return Routed{o.Author, o.Record, o.Probabilities} }

// Equal reports whether two are the same.
func (r Routed) Equal(other Routed) bool {
	return r.Provider == other.Provider && r.Record == other.Record && slices.Equal(r.Probabilities, other.Probabilities)
}

// Delivery is all that opens a job. It is private until that is settled.
type Delivery struct {
	Promise ID    `json:"promise"`
	Route   Route `json:"route"`
	// Answers is in the order of the promise's questions.
	Answers []Routed `json:"answers"`
}

// Kind implements Body.
func (Delivery) Kind() Kind { return KindDelivery }

// Validate implements Body.
func (d Delivery) Validate() error {
	if len(d.Answers) > MaxJobQuestions || len(d.Route.Legs) > len(d.Answers) || slices.ContainsFunc(d.Route.Legs, func(l Leg) bool { return len(l.Providers) > MaxLeg+1 }) {
		return fmt.Errorf("a delivery has at most %d answers, no more domains, and %d providers for each", MaxJobQuestions, MaxLeg+1)
	}
	errs := []error{checkNonce(d.Route.Salt)}
	for _, leg := range d.Route.Legs {
		errs = append(errs, leg.Domain.Validate())
	}
	for _, answer := range d.Answers {
		if !answer.Equal(Routed{}) {
			errs = append(errs, answer.Probabilities.Validate())
		}
	}
	return cmp.Or(errs...)
}

// VerifyAnswer reads evidence or a forecast, whichever it is.
func VerifyAnswer(network Network, data []byte) (Opening, error) {
	if kind, _ := KindOf(data); kind == KindForecast {
		forecast, err := Verify[Forecast](network, data)
		return OpeningOf(forecast), err
	}
	evidence, err := Verify[Evidence](network, data)
	return OpeningOf(evidence), err
}
