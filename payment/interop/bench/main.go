// Command bench races Credence against x402's official Go SDK on one local
// chain. It reports as it goes on stderr, and ends with one line of JSON.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/signal"
	"runtime/pprof"
	"slices"
	"time"

	"github.com/credence/credence/protocol"
)

const price protocol.Money = 1000

const (
	manyBuyers = 32
	// answerSize is about that of a signed piece of evidence.
	answerSize = 600
)

type settings struct {
	rounds, soak, blocks int
	window               time.Duration
	profile              string
}

func main() {
	var s settings
	flag.IntVar(&s.rounds, "rounds", 3, "turns that each side takes with channels; the median counts")
	flag.DurationVar(&s.window, "window", 4*time.Second, "how long one turn is")
	flag.IntVar(&s.blocks, "blocks", 20, "purchases that each buyer makes by exact; 0 skips that race")
	flag.IntVar(&s.soak, "soak", 100_000, "purchases over which our memory is watched; 0 skips that")
	flag.StringVar(&s.profile, "profile", "", "write a CPU profile of the soak to this file")
	flag.Parse()
	log.SetFlags(0)
	log.SetOutput(os.Stderr)
	if err := run(s); err != nil {
		log.Fatal(err)
	}
}

// result is the last line. Rates are paid requests a second.
type result struct {
	ChannelRatio float64 `json:"channel_ratio"`
	ExactRatio   float64 `json:"exact_ratio"`
	GasRatio     float64 `json:"gas_ratio"`

	Channel1  pair `json:"channel_1"`
	Channel32 pair `json:"channel_32"`
	// Channel32OneNode has our buyers share one node, with one key and store, and a channel each.
	Channel32OneNode pair `json:"channel_32_one_node"`
	// Bare32 has, on our side, only the signatures, syncs and HTTP of 32 nodes, and no payment.
	Bare32  pair `json:"bare_32"`
	Exact1  pair `json:"exact_1"`
	Exact32 pair `json:"exact_32"`
	Gas1    pair `json:"gas_1"`
	Gas32   pair `json:"gas_32"`
	// Floor is the rate if a purchase were only its four signature operations.
	Floor float64 `json:"floor"`
	// HeapMB is the live heap of all 33 nodes and the chain, at the soak's start and after each tenth of it.
	HeapMB []float64 `json:"heap_mb"`
	// Pages is how long the seller's dashboard then takes to answer.
	Pages map[string]timing `json:"pages_ms"`
}

type pair struct {
	Ours float64 `json:"ours"`
	SDK  float64 `json:"sdk"`
}

func (p pair) ratio() float64 {
	if p.SDK == 0 {
		return 0
	}
	return rounded(p.Ours/p.SDK, 3)
}

func run(s settings) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	track, err := openTrack(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, track.close()) }()

	var r result
	for _, race := range []func() error{
		func() (err error) { r.Floor, err = floor(); return err },
		func() (err error) { r.Channel1, err = track.raceChannels(ctx, 1, 1, s); return err },
		func() (err error) { r.Channel32, err = track.raceChannels(ctx, manyBuyers, manyBuyers, s); return err },
		func() (err error) { r.Channel32OneNode, err = track.raceChannels(ctx, manyBuyers, 1, s); return err },
		func() (err error) { r.Bare32, err = track.raceBare(ctx, s); return err },
		func() (err error) { r.Exact1, r.Gas1, err = track.raceExact(ctx, 1, s); return err },
		func() (err error) { r.Exact32, r.Gas32, err = track.raceExact(ctx, manyBuyers, s); return err },
		func() (err error) { r.HeapMB, r.Pages, err = track.soak(ctx, s); return err },
	} {
		if err := race(); err != nil {
			return err
		}
	}
	r.ChannelRatio, r.ExactRatio, r.GasRatio = r.Channel32.ratio(), r.Exact32.ratio(), r.Gas32.ratio()
	return json.NewEncoder(os.Stdout).Encode(r)
}

func (t *track) raceChannels(ctx context.Context, buyers, nodes int, s settings) (pair, error) {
	if s.rounds == 0 {
		return pair{}, nil
	}
	teams, err := t.teams(ctx, protocol.BatchSettlement, buyers, nodes)
	if err != nil {
		return pair{}, err
	}
	return takeTurns(ctx, fmt.Sprintf("batch-settlement, %d buying from %d of our nodes", buyers, nodes), teams, buyers, s)
}

func (t *track) raceBare(ctx context.Context, s settings) (pair, error) {
	theirs, err := t.sdkTeam(ctx, protocol.BatchSettlement, manyBuyers)
	if err != nil || s.rounds == 0 {
		return pair{}, err
	}
	return takeTurns(ctx, "bare signatures, syncs and HTTP", [2]team{bareTeam{t}, theirs}, manyBuyers, s)
}

// takeTurns stops each side during the other's turn.
func takeTurns(ctx context.Context, name string, teams [2]team, buyers int, s settings) (pair, error) {
	var rates [2][]float64
	for round := range s.rounds {
		for side, team := range teams {
			err := team.run(ctx, func(buy buyFunc) error {
				rate, err := forAWhile(ctx, buyers, s.window, buy)
				rates[side] = append(rates[side], rate)
				return err
			})
			if err != nil {
				return pair{}, err
			}
		}
		log.Printf("%s: ours %.0f/s, the SDK %.0f/s", name, rates[0][round], rates[1][round])
	}
	return pair{rounded(median(rates[0]), 0), rounded(median(rates[1]), 0)}, nil
}

func (t *track) raceExact(ctx context.Context, buyers int, s settings) (rate, gas pair, err error) {
	if s.blocks == 0 {
		return rate, gas, nil
	}
	teams, err := t.teams(ctx, protocol.Exact, buyers, buyers)
	if err != nil {
		return rate, gas, err
	}
	var rates, gases [2]float64
	for side, team := range teams {
		err := team.run(ctx, func(buy buyFunc) error {
			used, err := t.gasUsed(ctx, func() (err error) {
				rates[side], err = soMany(ctx, buyers, s.blocks, buy)
				return err
			})
			gases[side] = float64(used) / float64(buyers*s.blocks)
			return err
		})
		if err != nil {
			return rate, gas, err
		}
	}
	log.Printf("exact, %d buying: ours %.2f/s at %.0f gas, the SDK %.2f/s at %.0f gas", buyers, rates[0], gases[0], rates[1], gases[1])
	return pair{rounded(rates[0], 2), rounded(rates[1], 2)}, pair{rounded(gases[0], 0), rounded(gases[1], 0)}, nil
}

func (t *track) soak(ctx context.Context, s settings) (heap []float64, pages map[string]timing, _ error) {
	const parts = 10
	if s.soak == 0 {
		return nil, nil, nil
	}
	ours, err := t.ourTeam(ctx, protocol.BatchSettlement, manyBuyers, manyBuyers)
	if err != nil {
		return nil, nil, err
	}
	err = ours.run(ctx, func(buy buyFunc) error {
		if s.profile != "" {
			file, err := os.Create(s.profile)
			if err != nil {
				return err
			}
			defer file.Close()
			if err := pprof.StartCPUProfile(file); err != nil {
				return err
			}
			defer pprof.StopCPUProfile()
		}
		heap = append(heap, liveHeapMB())
		for range parts {
			rate, err := soMany(ctx, manyBuyers, (s.soak-1)/(parts*manyBuyers)+1, buy)
			if err != nil {
				return err
			}
			heap = append(heap, liveHeapMB())
			log.Printf("soak: %.0f/s, %.1f MB", rate, heap[len(heap)-1])
		}
		pages, err = timePages(ctx, ours.dashboard)
		return err
	})
	return heap, pages, err
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func rounded(value float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Round(value*scale) / scale
}
