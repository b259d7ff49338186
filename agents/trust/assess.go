package trust

import (
	"math"

	"github.com/credence/credence/protocol"
)

const (
	// typicalSpread is what a stranger's is taken to be. That guess counts for
	// spreadDoubt answers, and each related domain sways it like relatedAnswers.
	typicalSpread, spreadDoubt, relatedAnswers = 0.04, 2, 3
	// spreadNoise is how much one answer's straying varies, over its mean.
	spreadNoise = 1.3

	// The variances of reliability: among sellers, and among one seller's domains.
	sellerVariance, entryVariance = 0.1, 0.02
	// boldSpread is so much spread that it may as well be bluster as knowledge.
	// The bolder a seller, the less we expect of it and the sooner outcomes decide.
	boldSpread = 0.3

	// To be proven, a seller needs so many outcomes, which put it so many
	// standard errors above noise.
	provenAnswers, provenErrors = 10, 1.5
	// A public record counts for at most publicAnswers, and for a quarter as
	// much once we have ownAnswers of our own.
	publicAnswers, ownAnswers = 100, 15
)

// assessment is what we expect of one offer.
type assessment struct {
	Offer
	entry  *Entry
	fading float64

	spread, seen float64 // seen is how many answers spread rests on
	// reliability is the mean of calibration, within 0 and 1.
	reliability float64
	calibration Calibration
	delivery    Delivery
	scored      int // answers in any domain
	proven      bool
}

// gain is the Brier that one of its answers saves over the base rate.
func (a assessment) gain() float64 { return a.reliability * a.reliability * a.spread }

// expected is what one payment saves.
func (a assessment) expected() float64 { return a.gain() * a.delivery.rate() }

// swing is how far so many more payments could move expected, as a standard deviation.
func (a assessment) swing(payments float64, outcomes int) float64 {
	bySpread := a.gain() * spreadNoise * math.Sqrt(1/a.seen-1/(a.seen+payments))
	shown := payments * float64(outcomes) * a.spread / a.calibration.Weight
	better := max(min(a.calibration.mean(), 1)+math.Sqrt(1/a.calibration.Weight/(1+1/shown)), 0)
	rate, paid := a.delivery.rate(), a.delivery.payments()
	byDelivery := a.gain() * math.Sqrt(rate*(1-rate)/(paid+1)/(1+paid/payments))
	return math.Hypot(rate*math.Hypot(bySpread, better*better*a.spread-a.gain()), byDelivery)
}

// welcome is the reliability to expect of a stranger: the most that strangers
// could well have had. After a flood of worthless ones, the next are heard
// without being believed.
func (m *Map) welcome() float64 {
	strangers := m.Common.Strangers
	if strangers.Weight == 0 {
		return 1
	}
	return min(strangers.mean()+2/math.Sqrt(strangers.Weight), 1)
}

// proof counts a seller's scored answers, and reports whether they show it to be better than noise.
func (s *Seller) proof() (scored int, proven bool) {
	var shown Calibration
	for _, domain := range inOrder(s.Entries) {
		scored, shown = scored+s.Entries[domain].Answers, shown.plus(s.Entries[domain].Calibration)
	}
	return scored, scored >= provenAnswers && shown.Lean > provenErrors*math.Sqrt(shown.Weight)
}

func (m *Map) assess(domain protocol.Domain, offer Offer) assessment {
	a, welcome := assessment{Offer: offer, entry: m.entry(offer.Seller, domain)}, m.welcome()
	if seller := m.Sellers[offer.Seller]; seller != nil {
		if a.scored, a.proven = seller.proof(); a.proven {
			welcome = seller.Welcome
		}
	}
	if a.entry != nil {
		a.fading = m.fading(domain, a.entry)
	}

	records := m.recordsOf(offer)
	here, typical := records[domain], Straying{1, typicalSpread}
	var elsewhere Calibration
	anywhere := Delivery{Kept: 1}
	for _, other := range inOrder(records) {
		r := records[other]
		if anywhere = anywhere.plus(r.Delivery); other == domain {
			continue
		}
		if elsewhere = elsewhere.plus(r.blurred(entryVariance)); related(other, domain) {
			typical = typical.plus(r.atMost(relatedAnswers))
		}
	}
	straying := here.Straying.plus(typical.times(spreadDoubt / typical.Seen))
	a.spread, a.seen = straying.spread(), straying.Seen

	boldness := a.spread / boldSpread
	prior := belief(welcome/math.Hypot(1, boldness), sellerVariance*(1+4*boldness*boldness))
	a.calibration = prior.plus(elsewhere).blurred(entryVariance).plus(here.Calibration)
	a.reliability = min(max(a.calibration.mean(), 0), 1)
	// Misses here count in full, and those anywhere set where it starts from.
	a.delivery = here.Delivery.plus(anywhere.times(1 / anywhere.payments())).plus(Delivery{Kept: 1})
	return a
}

// recordsOf is our own evidence on a seller, on top of its public record.
func (m *Map) recordsOf(offer Offer) map[protocol.Domain]Record {
	records, own := map[protocol.Domain]Record{}, 0.0
	if seller := m.Sellers[offer.Seller]; seller != nil {
		for _, domain := range inOrder(seller.Entries) {
			e := seller.Entries[domain]
			records[domain] = e.faded(m.fading(domain, e))
			own += records[domain].Seen + records[domain].Missed
		}
	}
	left := ownAnswers / (ownAnswers + own)
	for domain, public := range offer.Public {
		weight := publicAnswers / max(publicAnswers, public.Seen) * left * left
		records[domain] = records[domain].plus(public.times(weight))
	}
	return records
}

// Stage is where an entry stands.
type Stage string

// An entry is provisional until outcomes have proved its seller, and archived
// while it is silent. An archived one comes back with its history.
const (
	Provisional Stage = "provisional"
	Established Stage = "established"
	Archived    Stage = "archived"
)

// Estimate is what a seller is expected to be worth in a domain.
type Estimate struct {
	Stage Stage `json:"stage"`
	// Gain is the Brier that a payment saves over the base rate, give or take Error.
	Gain        float64 `json:"gain"`
	Error       float64 `json:"error"`
	Spread      float64 `json:"spread"`
	Reliability float64 `json:"reliability"`
	// PublicAnswers counts its forecasts on chain, and the rest is ours.
	PublicAnswers int            `json:"public_answers"`
	Answers       int            `json:"answers"`
	Misses        int            `json:"misses"`
	Spent         protocol.Money `json:"spent"`
}

// IsProven reports whether our own purchases, in any domain, show a seller to be better than noise.
func (m *Map) IsProven(seller protocol.Address) (proven bool) {
	if s := m.Sellers[seller]; s != nil {
		_, proven = s.proof()
	}
	return proven
}

// Estimate judges a seller by itself.
func (m *Map) Estimate(domain protocol.Domain, offer Offer, now protocol.Time) Estimate {
	a := m.assess(domain, offer)
	estimate := Estimate{
		Stage: Provisional, Gain: a.expected(), Error: a.swing(math.Inf(1), 1),
		Spread: a.spread, Reliability: a.reliability, PublicAnswers: offer.Public[domain].Count,
	}
	if e := a.entry; e != nil {
		estimate.Answers, estimate.Misses, estimate.Spent = e.Answers, e.Misses, e.Spent
		if now.Sub(e.Last) >= ArchiveAfter {
			estimate.Stage = Archived
		} else if a.proven && e.Answers >= provenAnswers {
			estimate.Stage = Established
		}
	}
	return estimate
}
