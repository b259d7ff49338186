// Package calibrate grades a sentinel, on a seeded corpus of sound traces and of copies with one thing changed.
package calibrate

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/paper"
	"github.com/credence/credence/agents/pundit"
	"github.com/credence/credence/agents/replay"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/protocol"
)

// The corpus has a network and a clock of its own, so nothing in it counts anywhere.
var network = protocol.Network{Chain: 1, Contract: protocol.Address{0xca, 0x11}}

const (
	start    protocol.Time = 1_800_000_000
	bankroll               = 100 * protocol.USDC
	// heldOutShare is in percent.
	heldOutShare = 30
)

// worths is those of the devnet's pundits.
var worths = []protocol.Money{150_000, 250_000, 500_000, 1_000_000, 2_000_000}

// Split is a part of the corpus. The rules' constants were chosen on the first alone.
type Split string

// A lineage is wholly in one.
const (
	Dev     Split = "dev"
	HeldOut Split = "held-out"
)

// Row is one case. Its sentinel sees only the request, at that time.
type Row struct {
	// Lineage is the question's number. All traces on one share their evidence.
	Lineage  int             `json:"lineage"`
	Split    Split           `json:"split"`
	Mutation Mutation        `json:"mutation,omitempty"`
	Now      protocol.Time   `json:"now"`
	Request  json.RawMessage `json:"request"`
}

// Recipe says which corpus to build. One recipe always gives the same bytes.
type Recipe struct {
	Seed      uint64 `json:"seed"`
	Questions int    `json:"questions"`
	// MaxSize is the cap of the sentinel that it is for.
	MaxSize protocol.Money `json:"max_size"`
}

func (r Recipe) splitOf(lineage int) Split {
	hash := sha256.Sum256(fmt.Appendf(nil, "%d:%d", r.Seed, lineage))
	if binary.BigEndian.Uint32(hash[:])%100 < heldOutShare {
		return HeldOut
	}
	return Dev
}

// Build plays the devnet's season through each of its pundits' buying policy, and writes their traces as they
// would. One that bought nothing is left out. On each question, one pundit's trace also gets every mutation.
func (r Recipe) Build(ctx context.Context) (rows []Row, _ error) {
	season, events := source.Simulation{Seed: r.Seed}, make([]source.Recorded, r.Questions)
	for i := range events {
		closes := start.Add(time.Duration(i+1) * time.Hour)
		events[i] = source.Recorded{Event: season.Event(i), Closes: closes, Resolves: closes + 1}
	}
	plays := make([][]replay.Step, len(worths))
	for i, worth := range worths {
		var err error
		if plays[i], err = replay.Run(ctx, events, replay.Options{Worth: worth}); err != nil {
			return nil, err
		}
	}
	for lineage, event := range events {
		w := &world{Recipe: r, event: event, random: rand.New(rand.NewPCG(r.Seed, uint64(lineage)))}
		var parents []func() *draft
		for i, play := range plays {
			if len(play[lineage].Bought) > 0 {
				parents = append(parents, func() *draft { return w.draft(ctx, fmt.Sprint("pundit ", i), play[lineage]) })
			}
		}
		add := func(d *draft, mutation Mutation) {
			rows = append(rows, Row{lineage, r.splitOf(lineage), mutation, d.trace.Made.Add(5 * time.Second), d.request()})
		}
		for _, parent := range parents {
			add(parent(), "")
		}
		for _, m := range mutations[:len(mutations)*min(len(parents), 1)] {
			if d := parents[lineage%len(parents)](); m.apply(d) {
				add(d, m.name)
			}
		}
		if err := cmp.Or(w.failure, ctx.Err()); err != nil {
			return nil, err
		}
	}
	return rows, nil
}

// Seal is a corpus as JSON lines, and the hash of those.
func Seal(rows []Row) (text []byte, seal protocol.ID) {
	for _, row := range rows {
		line, _ := json.Marshal(row) // its request is JSON
		text = append(append(text, line...), '\n')
	}
	return text, protocol.IDOf(text)
}

// world is one question of the corpus. It keeps the first thing that could not be signed.
type world struct {
	Recipe
	event   source.Recorded
	random  *rand.Rand
	failure error
}

// signer has a key that anyone can work out, and that guards nothing.
func (w *world) signer(name string) protocol.Signer {
	key := crypto.ToECDSAUnsafe(crypto.Keccak256(fmt.Appendf(nil, "corpus %d %s", w.Seed, name)))
	return protocol.Signer{Key: protocol.KeyOf(key), Network: network}
}

func (w *world) nonce() common.Hash { return protocol.HashText(fmt.Sprint(w.random.Uint64())) }

func sign[T protocol.Body](w *world, signer protocol.Signer, body T) protocol.Signed[T] {
	record, err := protocol.Sign(signer, body)
	w.failure = cmp.Or(w.failure, err)
	return record
}

func (w *world) question(event source.Event) agents.Question {
	publisher := w.signer("publisher")
	return sign(w, publisher, protocol.Question{
		Text: event.Text, Outcomes: event.Outcomes, Domain: event.Domain, Subject: event.Subject,
		Closes: w.event.Closes, Deadline: w.event.Closes.Add(source.DecideWithin), Sentinels: []protocol.Address{publisher.Address()},
	})
}

// draft is a submission that can still be changed. Its author signs whatever it then holds.
type draft struct {
	*world
	author   protocol.Signer
	asked    agents.Question
	evidence []protocol.Evidence
	trace    protocol.RawTrace
	trade    *protocol.Trade
	// sells is the forecast's probabilities, if they are not the trace's.
	sells protocol.Probabilities
}

func (w *world) draft(ctx context.Context, author string, step replay.Step) *draft {
	d, made := &draft{world: w, author: w.signer(author), asked: w.question(w.event.Event)}, w.event.Closes.Add(-30*time.Minute)
	var signed []protocol.Signed[protocol.Evidence]
	for _, answer := range w.event.Answers {
		if slices.Contains(step.Bought, answer.Source) {
			estimate := protocol.Estimate{Question: d.asked.ID(), Probabilities: answer.Probabilities, Nonce: w.nonce()}
			d.evidence = append(d.evidence, protocol.Evidence{Estimate: estimate, Source: answer.Source, Observed: made - protocol.Time(w.random.IntN(600))})
			signed = append(signed, sign(w, w.signer(answer.Source), d.evidence[len(d.evidence)-1]))
		}
	}
	trace := pundit.Pooling(d.asked.ID(), signed, nil)
	d.trace = protocol.RawTrace{Question: trace.Question, Probabilities: step.Probabilities, Made: made, Method: trace.Method, Thesis: trace.Thesis, Nonce: w.nonce()}
	for _, record := range signed {
		d.trace.Evidence = append(d.trace.Evidence, record.Bytes())
	}
	asks, _ := source.Replay{Season: source.Simulation{Seed: w.Seed}}.Asks(ctx, d.asked.Body()) // with none there is no trade
	d.trade = paper.Best(asks, step.Probabilities, bankroll, w.MaxSize)
	return d
}

func (d *draft) request() []byte {
	trace := sign(d.world, d.author, d.trace)
	forecast := protocol.Forecast{Estimate: protocol.Estimate{Question: d.asked.ID(), Probabilities: d.trace.Probabilities, Nonce: d.nonce()}, Reason: "Pools its sources.", Trace: trace.ID()}
	if d.sells != nil {
		forecast.Probabilities = d.sells
	}
	request, err := protocol.Document(protocol.Submission{
		Query: protocol.Query{Question: d.asked.ID(), Record: d.asked.Bytes()}, Trace: trace.Bytes(), Forecast: sign(d.world, d.author, forecast).Bytes(), Trade: d.trade,
	})
	d.failure = cmp.Or(d.failure, err)
	return request
}
