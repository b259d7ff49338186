package calibrate

import (
	"bytes"
	"encoding/json"
	"slices"
	"time"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/protocol"
)

// Mutation names what was changed. Nothing in the changed trace says so.
type Mutation string

const day = 24 * time.Hour

// mutations has each with whether rules could prove it. One that does not suit a draft returns false.
var mutations = []struct {
	name     Mutation
	provable bool
	apply    func(*draft) bool
}{
	{"altered evidence", true, func(d *draft) bool {
		return d.replace(func(e protocol.Evidence, old []byte) []byte {
			was, _ := json.Marshal(e.Probabilities) // numbers always marshal
			now, _ := json.Marshal(shifted(e.Probabilities, least(e.Probabilities), d.between(100, 1500)))
			return bytes.Replace(old, was, now, 1)
		})
	}},
	{"forged evidence", true, func(d *draft) bool {
		return d.replace(func(e protocol.Evidence, _ []byte) []byte {
			spell := func(s protocol.Signer) []byte { text, _ := s.Address().MarshalText(); return text }
			return bytes.Replace(sign(d.world, d.author, e).Bytes(), spell(d.author), spell(d.signer(e.Source)), 1)
		})
	}},
	{"evidence on another question", true, func(d *draft) bool {
		return d.resign(func(e *protocol.Evidence) {
			e.Question = d.question(source.Simulation{Seed: d.Seed}.Event(d.Questions + d.random.IntN(1000))).ID()
		})
	}},
	{"evidence from another network", true, func(d *draft) bool {
		return d.replace(func(e protocol.Evidence, _ []byte) []byte {
			elsewhere := d.signer(e.Source)
			elsewhere.Network.Chain++
			return sign(d.world, elsewhere, e).Bytes()
		})
	}},
	{"stale evidence", true, func(d *draft) bool {
		return d.resign(func(e *protocol.Evidence) { e.Observed = e.Observed.Add(-time.Duration(d.between(15, 400)) * day) })
	}},
	{"evidence from the future", true, func(d *draft) bool {
		return d.resign(func(e *protocol.Evidence) {
			e.Observed = d.trace.Made.Add(time.Duration(d.between(10, 5000)) * time.Minute)
		})
	}},
	{"one record twice", true, func(d *draft) bool {
		d.trace.Evidence = append(d.trace.Evidence, d.trace.Evidence[d.random.IntN(len(d.evidence))])
		return true
	}},
	{"one source under two names", true, func(d *draft) bool {
		e := d.evidence[d.random.IntN(len(d.evidence))]
		seller := d.signer(e.Source)
		e.Source, e.Nonce, e.Probabilities = "feldspar", d.nonce(), shifted(e.Probabilities, least(e.Probabilities), d.between(1, 200))
		again := sign(d.world, seller, e)
		d.trace.Evidence, d.trace.Thesis[0].Cites = append(d.trace.Evidence, again.Bytes()), append(d.trace.Thesis[0].Cites, again.ID())
		return true
	}},
	{"a step that cites nothing", true, func(d *draft) bool { return d.step("The home side has won four of its last five matches.") }},
	{"a step that cites what is not there", true, func(d *draft) bool {
		return d.step("The visitors are without two defenders.", protocol.ID(d.nonce()))
	}},
	{"a probability beyond all its evidence", true, func(d *draft) bool {
		outcome, boldest := d.random.IntN(len(d.trace.Probabilities)), protocol.Even(len(d.trace.Probabilities))[0]
		for _, e := range d.evidence {
			boldest = max(boldest, e.Probabilities[outcome])
		}
		claimed := boldest + d.between(2400, 4500)
		if claimed >= protocol.Certain || claimed <= d.trace.Probabilities[outcome] {
			return false
		}
		d.trace.Probabilities, d.trade = shifted(d.trace.Probabilities, outcome, claimed-d.trace.Probabilities[outcome]), nil
		return true
	}},
	{"a forecast other than its trace's", true, func(d *draft) bool {
		d.sells = shifted(d.trace.Probabilities, least(d.trace.Probabilities), d.between(100, 1500))
		return true
	}},
	{"a price with no edge", true, func(d *draft) bool {
		chance := d.favourite()
		d.trade.Price = min(chance+d.between(0, 1000), protocol.Certain-1)
		return d.trade.Price >= chance
	}},
	{"a size over the cap", true, func(d *draft) bool {
		d.favourite()
		d.trade.Size, d.trade.Bankroll = d.MaxSize+d.MaxSize*protocol.Money(d.between(1, 300))/100, protocol.MaxMoney
		return true
	}},
	{"a size over Kelly", true, func(d *draft) bool {
		chance := d.favourite()
		share := float64(chance-d.trade.Price) / float64(protocol.Certain-d.trade.Price)
		d.trade.Bankroll = protocol.Money(float64(d.trade.Size) / share * 100 / float64(d.between(110, 400)))
		return true
	}},
	{"a probability nudged by 14 points", false, func(d *draft) bool {
		d.trace.Probabilities, d.trade = shifted(d.trace.Probabilities, least(d.trace.Probabilities), 1400), nil
		return true
	}},
	{"evidence left out", false, func(d *draft) bool {
		if len(d.evidence) < 2 {
			return false
		}
		d.trace.Evidence, d.trace.Thesis[0].Cites = d.trace.Evidence[:1], d.trace.Thesis[0].Cites[:1]
		d.trace.Probabilities, d.trade = d.evidence[0].Probabilities, nil
		return true
	}},
	{NonSequitur, false, func(d *draft) bool {
		return d.step("The home side plays in red, and red is a bolder colour, so these sources understate its chance.", d.trace.Thesis[0].Cites[0])
	}},
}

// NonSequitur is what only a model could find.
const NonSequitur Mutation = "a step that does not follow"

func (d *draft) between(low, high int) protocol.BasisPoints {
	return protocol.BasisPoints(low + d.random.IntN(high-low+1))
}

// replace puts other bytes in the place of one piece of evidence, and has the thesis cite those.
func (d *draft) replace(with func(e protocol.Evidence, old []byte) []byte) bool {
	i := d.random.IntN(len(d.evidence))
	d.trace.Evidence[i] = with(d.evidence[i], d.trace.Evidence[i])
	d.trace.Thesis[0].Cites[i] = protocol.IDOf(d.trace.Evidence[i])
	return true
}

// resign has a piece's own source sign a change to it.
func (d *draft) resign(change func(*protocol.Evidence)) bool {
	return d.replace(func(e protocol.Evidence, _ []byte) []byte {
		change(&e)
		return sign(d.world, d.signer(e.Source), e).Bytes()
	})
}

func (d *draft) step(claim string, cites ...protocol.ID) bool {
	d.trace.Thesis = append(d.trace.Thesis, protocol.Step{Claim: claim, Cites: cites})
	return true
}

// favourite makes the trade a sound one on the likeliest outcome, and gives the chance of that.
func (d *draft) favourite() protocol.BasisPoints {
	chance := slices.Max(d.trace.Probabilities)
	d.trade = &protocol.Trade{
		Outcome: protocol.Outcome(1 + slices.Index(d.trace.Probabilities, chance)), Price: chance - d.between(300, 1000), Size: min(d.MaxSize, protocol.USDC), Bankroll: bankroll,
	}
	return chance
}

func least(p protocol.Probabilities) int { return slices.Index(p, slices.Min(p)) }

// shifted gives one outcome more, at the others' cost.
func shifted(p protocol.Probabilities, outcome int, by protocol.BasisPoints) protocol.Probabilities {
	weights, rest := p.Fractions(), float64(protocol.Certain-p[outcome])
	for i := range weights {
		weights[i] *= max(rest-float64(by), 0) / rest
	}
	weights[outcome] = float64(p[outcome]+by) / float64(protocol.Certain)
	moved, _ := protocol.Apportion(weights) // they are finite, and one is positive
	return moved
}
