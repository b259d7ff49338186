package source

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"

	"github.com/credence/credence/protocol"
)

// Simulation is an endless season of made-up football, the same for one seed.
type Simulation struct{ Seed uint64 }

var leagues = []struct {
	domain protocol.Domain
	teams  []string
}{
	{"simulated/coast", []string{"Gull Bay", "Port Anchor", "Saltmarsh", "Driftwood", "Kelp Harbour", "Tidewater", "Cape Lantern", "Shingle Town"}},
	{"simulated/hills", []string{"High Tarn", "Scree United", "Old Quarry", "Heather Vale", "Cairn City", "Foxglove", "Millrace", "Windy Gap"}},
}

// simulatedDesk sees the true gap between two teams through noise.
type simulatedDesk struct {
	name  string
	price protocol.Money
	noise [2]float64 // in each league
	// boldness scales what it sees; 1 is calibrated, and below 0 it lies.
	boldness float64
	// eyes says whose noise it shares: desks with the same eyes are copies.
	eyes uint64
}

var simulatedDesks = []simulatedDesk{
	{"agate", 30_000, [2]float64{0.1, 0.1}, 1, 1}, // sharp and dear
	{"basalt", 3_000, [2]float64{1, 1}, 1, 2},     // a cheap guide
	{"chalk", 15_000, [2]float64{1, 1}, 0, 3},     // always the base rate
	{"flint", 9_000, [2]float64{0.2, 2}, 1, 4},    // knows the coast
	{"garnet", 9_000, [2]float64{2, 0.2}, 1, 5},   // knows the hills
	{"jasper", 10_000, [2]float64{1, 1}, 1, 2},    // resells the guide
	{"mica", 6_000, [2]float64{0.7, 0.7}, 3, 6},   // overconfident
	{"onyx", 5_000, [2]float64{0.5, 0.5}, -1, 7},  // backs the wrong side
	{"quartz", 7_000, [2]float64{0.6, 0.6}, 1, 8}, // middling
	{"slate", 2_000, [2]float64{3, 3}, 1, 9},      // next to no signal
}

// Event implements Season.
func (s Simulation) Event(n int) Event {
	// Stream 0 draws the match, and each pair of eyes has a stream of its own.
	stream := func(i uint64) *rand.Rand { return rand.New(rand.NewPCG(s.Seed, uint64(n)<<8|i)) }
	random := stream(0)
	league := random.IntN(len(leagues))
	teams, order := leagues[league].teams, random.Perm(len(leagues[league].teams))
	gap := random.NormFloat64()
	event := Event{
		Text:     fmt.Sprintf("%s v %s (simulated match %d)", teams[order[0]], teams[order[1]], n+1),
		Domain:   leagues[league].domain,
		Outcomes: HomeDrawAway,
		Subject:  map[string]string{"simulation": strconv.FormatUint(s.Seed, 10), "match": strconv.Itoa(n + 1)},
		Outcome:  draw(random, chances(gap)),
	}
	for _, desk := range simulatedDesks {
		noise := desk.noise[league]
		seen := (gap + noise*stream(desk.eyes).NormFloat64()) / (1 + noise*noise)
		event.Answers = append(event.Answers, Answer{desk.name, desk.price, chances(desk.boldness * seen)})
	}
	return event
}

// chances is an ordered logit of home, draw and away, with a home advantage.
func chances(gap float64) protocol.Probabilities {
	home, away := 1/(1+math.Exp(0.25-gap)), 1/(1+math.Exp(0.95+gap))
	p, _ := protocol.Apportion([]float64{home, max(1-home-away, 0), away}) // these are positive and finite
	return p
}

func draw(random *rand.Rand, p protocol.Probabilities) protocol.Outcome {
	outcome := 0
	for left := protocol.BasisPoints(random.UintN(uint(protocol.Certain))); left >= p[outcome]; outcome++ {
		left -= p[outcome]
	}
	return protocol.Outcome(outcome + 1)
}

// Find implements Season.
func (s Simulation) Find(subject map[string]string) (Event, bool) {
	match, err := strconv.Atoi(subject["match"])
	if err != nil || match < 1 || subject["simulation"] != strconv.FormatUint(s.Seed, 10) {
		return Event{}, false
	}
	return s.Event(match - 1), true
}

// Desks implements Season.
func (Simulation) Desks() []Desk {
	desks := make([]Desk, len(simulatedDesks))
	for i, desk := range simulatedDesks {
		desks[i] = Desk{desk.name, desk.price, []protocol.Domain{"simulated"}}
	}
	return desks
}
