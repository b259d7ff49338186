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

	// The variances of reliability: among networks, among one network's
	// sellers, and among one seller's domains.
	networkVariance, sellerVariance, entryVariance = 0.03, 0.1, 0.02
	// boldSpread is so much spread that it is more likely bluster than knowledge.
	boldSpread = 0.4

	// provenAnswers is the fewest outcomes that can establish a seller.
	provenAnswers = 10
	// A public record counts for at most publicAnswers, and for half as much
	// once we have ownAnswers of our own.
	publicAnswers, ownAnswers = 100, 10
)

// assessment is what we expect of one offer.
type assessment struct {
	Offer
	entry  *Entry
	fading float64

	spread, seen       float64 // seen is how many answers spread rests on
	reliability, doubt float64 // doubt is the variance of reliability
	delivery           float64 // the chance that a payment buys an answer
	proven             bool
}

// gain is the Brier that one of its answers saves over the base rate.
func (a assessment) gain() float64 { return a.reliability * a.reliability * a.spread }

// swing is how far so many more answers could move gain, as a standard deviation.
func (a assessment) swing(answers float64, outcomes int) float64 {
	bySpread := a.gain() * spreadNoise * math.Sqrt(1/a.seen-1/(a.seen+answers))
	shown := answers * float64(outcomes) * a.spread * a.doubt
	better := a.reliability + math.Sqrt(a.doubt/(1+1/shown))
	return math.Hypot(bySpread, better*better*a.spread-a.gain())
}

// welcome is the reliability to expect of a stranger. A flood of worthless
// ones lowers it, so that the next are heard without being believed.
func (m *Map) welcome() float64 { return belief(1, networkVariance).plus(m.Common.Strangers).mean() }

// proven reports whether outcomes have shown a seller to be better than noise.
func (s *Seller) proven() bool {
	answers, shown := 0, Calibration{}
	for _, domain := range inOrder(s.Entries) {
		answers, shown = answers+s.Entries[domain].Answers, shown.plus(s.Entries[domain].Calibration)
	}
	return answers >= provenAnswers && shown.Lean > math.Sqrt(shown.Weight)
}

func (m *Map) assess(domain protocol.Domain, offer Offer) assessment {
	a, welcome := assessment{Offer: offer, entry: m.entry(offer.Seller, domain)}, m.welcome()
	if seller := m.Sellers[offer.Seller]; seller != nil && seller.proven() {
		a.proven, welcome = true, seller.Welcome
	}
	if a.entry != nil {
		a.fading = m.fading(domain, a.entry)
	}

	records := m.recordsOf(offer)
	here, typical := records[domain], Straying{1, typicalSpread}
	var elsewhere Calibration
	var kept, missed float64
	for _, other := range inOrder(records) {
		r := records[other]
		if kept, missed = kept+r.Seen, missed+r.Missed; other == domain {
			continue
		}
		if elsewhere = elsewhere.plus(r.blurred(entryVariance)); related(other, domain) {
			typical = typical.plus(r.atMost(relatedAnswers))
		}
	}
	straying := here.Straying.plus(typical.times(spreadDoubt / typical.Seen))
	a.spread, a.seen = straying.spread(), straying.Seen

	prior := belief(welcome/math.Hypot(1, a.spread/boldSpread), sellerVariance)
	calibration := prior.plus(elsewhere).blurred(entryVariance).plus(here.Calibration)
	a.reliability, a.doubt = min(max(calibration.mean(), 0), 1), 1/calibration.Weight
	// Misses here count in full, and those anywhere set where it starts from.
	a.delivery = (here.Seen + spreadDoubt*(kept+1)/(kept+1+missed)) / (here.Seen + spreadDoubt + here.Missed)
	return a
}

// recordsOf is our own evidence on a seller, on top of its public record.
func (m *Map) recordsOf(offer Offer) map[protocol.Domain]Record {
	records, own := map[protocol.Domain]Record{}, 0.0
	if seller := m.Sellers[offer.Seller]; seller != nil {
		for _, domain := range inOrder(seller.Entries) {
			e := seller.Entries[domain]
			records[domain] = e.times(m.fading(domain, e))
			own += records[domain].Seen + records[domain].Missed
		}
	}
	for domain, public := range offer.Public {
		weight := publicAnswers / max(publicAnswers, public.Seen) * ownAnswers / (ownAnswers + own)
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

// Estimate judges a seller by itself.
func (m *Map) Estimate(domain protocol.Domain, offer Offer, now protocol.Time) Estimate {
	a := m.assess(domain, offer)
	estimate := Estimate{
		Stage: Provisional, Gain: a.gain() * a.delivery, Error: a.swing(math.Inf(1), 1) * a.delivery,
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
