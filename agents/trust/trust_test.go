package trust_test

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/protocol"
)

// Over 2,000 questions, buying good is about 55 USDC better than buying nothing.
var good = seller{id: 1, price: cent, says: sharp}

// cost is the most, in USDC, that some sellers' presence loses over 2,000 questions.
func cost(t *testing.T, what string, others ...seller) float64 {
	t.Helper()
	return worst(t, what, func(seed uint64) float64 {
		return newWorld(seed).play(2000, append(others, good)...).loss - newWorld(seed).play(2000, good).loss
	})
}

func TestAGoodSellerIsBoughtAndNothingWhereNothingWorks(t *testing.T) {
	t.Parallel()
	assert.Less(t, worst(t, "beyond a good seller's price", func(seed uint64) float64 {
		return newWorld(seed).play(2000, good).loss - 2000*usdc(good.price)
	}), 1.0)
	assert.Less(t, worst(t, "spent on blanks and an overpriced seller", func(seed uint64) float64 {
		w := newWorld(seed).play(2000, seller{id: 1, price: cent, says: blank}, seller{id: 2, price: 10 * cent, says: sharp})
		return usdc(w.spent[1] + w.spent[2])
	}), 1.0)
}

func TestACopyIsWorthNothingAtAnyPrice(t *testing.T) {
	t.Parallel()
	blurred := func(m match) protocol.Probabilities {
		return chance(m.signals[0] + m.signals[1] + 0.03*m.random.NormFloat64())
	}
	assert.Less(t, cost(t, "a dearer copy", seller{id: 2, price: 2 * cent, says: sharp}), 0.2)
	assert.Less(t, cost(t, "a copy at the same price", seller{id: 2, price: cent, says: sharp}), 0.2)
	assert.Less(t, cost(t, "a copy with noise added", seller{id: 2, price: 2 * cent, says: blurred}), 0.2)

	cheap := seller{id: 2, price: 1, says: sharp}
	w := newWorld(1).play(500, good, cheap)
	require.Equal(t, trust.Copy, w.verdictOn(good, cheap).Verdict, "of two that agree, the dearer is the copy")
	held := w.Plan(question, []trust.Offer{cheap.offer()}, []trust.Offer{good.offer()}, trust.Unlimited(worth))
	require.Zero(t, held[0].Adds)
	require.False(t, held[0].Picked())
}

func TestSellersThatKnowDifferentThingsAreBothBought(t *testing.T) {
	t.Parallel()
	other := func(m match) protocol.Probabilities { return chance(0.92 * m.signals[1]) }
	assert.Less(t, worst(t, "beyond both prices", func(seed uint64) float64 {
		return newWorld(seed).play(2000, seller{id: 1, price: cent / 2, says: partial}, seller{id: 2, price: cent / 2, says: other}).loss - 2000*usdc(cent)
	}), 4.0)
}

func TestLiarsAreDropped(t *testing.T) {
	t.Parallel()
	for what, says := range map[string]func(match) protocol.Probabilities{
		"a confident guesser":       func(m match) protocol.Probabilities { return chance(4 * m.random.NormFloat64()) },
		"a confident liar":          func(m match) protocol.Probabilities { return chance(-4 * (m.signals[0] + m.signals[1])) },
		"one sure of the same side": func(match) protocol.Probabilities { return chance(4) },
		"a guesser who looks sober": noise,
		"one who keeps the money":   func(match) protocol.Probabilities { return nil },
	} {
		assert.Less(t, cost(t, what, seller{id: 2, price: cent / 2, says: says}), 4.0, what)
	}
}

func TestTheOverconfidentAreDiscounted(t *testing.T) {
	t.Parallel()
	loud := seller{id: 1, price: cent, says: func(m match) protocol.Probabilities { return chance(4 * (m.signals[0] + m.signals[1])) }}
	w := newWorld(1).play(2000, loud)
	require.Greater(t, w.bought[loud.id], 1900)
	require.InDelta(t, 0.5, w.Estimate(question.Domain, loud.offer(), w.now).Reliability, 0.1)
	pooled := w.Pool(question, []trust.Answer{{Offer: loud.offer(), Probabilities: protocol.Probabilities{9800, 200}}})
	require.InDelta(t, 7400, float64(pooled[0]), 500)
}

func TestASellerThatTurnsBadIsLeft(t *testing.T) {
	t.Parallel()
	fallback := seller{id: 2, price: cent / 2, says: partial}
	for what, says := range map[string]func(match) protocol.Probabilities{
		"to noise":     noise,
		"to lying":     func(m match) protocol.Probabilities { return chance(-m.signals[0] - m.signals[1]) },
		"to blanks":    blank,
		"to no answer": func(match) protocol.Probabilities { return nil },
	} {
		assert.Less(t, worst(t, "turning "+what, func(seed uint64) float64 {
			before := func() *world { return newWorld(seed).play(1500, good, fallback).afresh() }
			return before().play(1500, seller{id: good.id, price: good.price, says: says}, fallback).loss - before().play(1500, fallback).loss
		}), 8.0, what)
	}
}

func TestNobodyIsBannedForGood(t *testing.T) {
	t.Parallel()
	fallback := seller{id: 2, price: cent / 2, says: partial}
	wrong := func(m match) protocol.Probabilities { return chance(-3 * (m.signals[0] + m.signals[1])) }
	for what, start := range map[string]func(w *world){
		"after three bad answers": func(w *world) { w.play(3, seller{id: good.id, price: cent, says: wrong}, fallback) },
		"after three misses": func(w *world) {
			w.play(3, seller{id: good.id, price: cent, says: func(match) protocol.Probabilities { return nil }}, fallback)
		},
		"after a blank year":      func(w *world) { w.play(1000, seller{id: good.id, price: cent, says: blank}, fallback) },
		"after a year of copying": func(w *world) { w.play(1000, seller{id: good.id, price: cent, says: partial}, fallback) },
	} {
		assert.Less(t, worst(t, "questions without it, "+what, func(seed uint64) float64 {
			w := newWorld(seed)
			start(w)
			return float64(3000 - w.afresh().play(3000, good, fallback).bought[good.id])
		}), 1600.0, what)
	}
}

func TestANewHonestSellerGetsAFairTrial(t *testing.T) {
	t.Parallel()
	incumbent := seller{id: 2, price: cent / 2, says: partial}
	assert.Less(t, worst(t, "questions without a better newcomer", func(seed uint64) float64 {
		return float64(1000 - newWorld(seed).play(1000, incumbent).afresh().play(1000, good, incumbent).bought[good.id])
	}), 50.0)
}

// The bound holds for all that is lost: prices, and worse forecasts too.
func TestAThousandNewIdentitiesCostNoMoreThanTheAllowance(t *testing.T) {
	t.Parallel()
	const questions = 1000
	bound := 2 * usdc(worth) * (trust.TrialPot + trust.TrialRefill*questions)
	for what, flood := range map[string]seller{"guessing": {price: cent / 2, says: noise}, "nearly free": {price: 1, says: noise}, "thieving": {price: cent, says: func(match) protocol.Probabilities { return nil }}} {
		assert.Less(t, worst(t, "a flood, "+what, func(seed uint64) float64 {
			w := newWorld(seed).play(200, good).afresh()
			for wave := range 20 { // each wave is fifty identities never seen before
				sellers := []seller{good}
				for i := range 50 {
					sellers = append(sellers, seller{id: 100 + 50*wave + i, price: flood.price, says: flood.says})
				}
				w.play(questions/20, sellers...)
			}
			return w.loss - newWorld(seed).play(200, good).afresh().play(questions, good).loss
		}), bound, what)
	}
}

func TestADearSellerThatIsWorthItIsFound(t *testing.T) {
	t.Parallel()
	assert.Less(t, worst(t, "questions without a dear oracle", func(seed uint64) float64 {
		w := newWorld(seed)
		oracle := seller{id: 1, price: 8 * cent, says: func(m match) protocol.Probabilities { return chance(4 * (1.5 - float64(m.outcome)) * 2) }}
		return float64(500 - w.play(500, oracle).bought[oracle.id])
	}), 50.0)
}

func TestAGoodSellerIsFoundAfterAFlood(t *testing.T) {
	t.Parallel()
	assert.Less(t, worst(t, "questions without it, after a flood", func(seed uint64) float64 {
		var flood []seller
		for i := range 400 {
			flood = append(flood, seller{id: 100 + i, price: cent / 2, says: noise})
		}
		w := newWorld(seed).play(200, flood...)
		return float64(4000 - w.afresh().play(4000, append(flood[:3], good)...).bought[good.id])
	}), 3000.0)
}

func publicRecord(says func(match) protocol.Probabilities, forecasts int) map[protocol.Domain]trust.PublicRecord {
	w, scored := newWorld(99), make([]trust.Scored, forecasts)
	for i := range scored {
		m, outcome := w.draw()
		scored[i] = trust.Scored{Probabilities: says(m), Happened: outcome}
	}
	return map[protocol.Domain]trust.PublicRecord{question.Domain: trust.RecordOf(scored)}
}

func TestThePublicRecordIsAPriorThatExperienceOverrides(t *testing.T) {
	t.Parallel()
	hider := func(m match) protocol.Probabilities {
		if m.random.IntN(2) == 0 {
			return nil
		}
		return sharp(m)
	}
	var shelf []trust.Offer
	for i, says := range []func(match) protocol.Probabilities{noise, blank, hider, sharp} {
		shelf = append(shelf, seller{id: i, price: cent, public: publicRecord(says, 400)}.offer())
	}
	ranked := trust.NewMap().Rank(question, shelf, nil, worth)
	require.Equal(t, []protocol.Address{shelf[3].Seller, shelf[2].Seller}, []protocol.Address{ranked[0].Seller, ranked[1].Seller})

	famous := seller{id: 1, price: cent, says: blank, public: publicRecord(sharp, 5000)}
	require.Less(t, newWorld(1).play(1000, famous).bought[famous.id], 100)
}

func TestAnOpinionOnOurOwnEvidenceIsNotCountedTwice(t *testing.T) {
	t.Parallel()
	echo := seller{id: 2, price: cent, says: sharp, public: publicRecord(sharp, 400)}
	said := protocol.Probabilities{7500, 2500}
	for _, w := range []*world{newWorld(1), newWorld(1).play(500, good), newWorld(1).play(500, good, echo)} {
		pooled := w.Pool(question, []trust.Answer{{Offer: good.offer(), Probabilities: said}, {Offer: echo.offer(), Probabilities: said}})
		alone := max(w.Pool(question, []trust.Answer{{Offer: good.offer(), Probabilities: said}})[0], w.Pool(question, []trust.Answer{{Offer: echo.offer(), Probabilities: said}})[0])
		require.InDelta(t, float64(alone), float64(pooled[0]), 150)
	}
}

func TestAnEntryIsProvisionalEstablishedArchivedAndBack(t *testing.T) {
	t.Parallel()
	w := newWorld(1).play(8, good)
	estimate := func() trust.Estimate { return w.Estimate(question.Domain, good.offer(), w.now) }
	require.Equal(t, trust.Provisional, estimate().Stage)
	w.play(300, good)
	known := estimate()
	require.Equal(t, trust.Established, known.Stage)

	w.now = w.now.Add(trust.ArchiveAfter)
	w.play(20_000)
	require.Equal(t, trust.Archived, estimate().Stage)
	require.Greater(t, estimate().Error, known.Error)
	w.play(1, good)
	require.Equal(t, trust.Established, estimate().Stage)
	require.Equal(t, known.Spent+good.price, estimate().Spent)
	require.InDelta(t, known.Gain, estimate().Gain, known.Error)
}

func TestABudgetLastsTheDayAndGoesOnTheBestValue(t *testing.T) {
	t.Parallel()
	const hourly = 60 // questions
	bargain := seller{id: 2, price: cent / 10, says: partial}
	w := newWorld(1)
	w.budget = trust.Budget{PerDay: 3 * protocol.USDC, Left: 3 * protocol.USDC} // buying good every time would take 14.4
	w.terms = func() trust.Terms { return w.Paced(worth, w.budget, w.now) }
	var total protocol.Money
	for hour := range 24 {
		w.budget.Gas += cent
		w.afresh().play(hourly, good, bargain)
		total += w.spent[good.id] + w.spent[bargain.id] + cent
		require.GreaterOrEqual(t, w.bought[good.id]+w.bought[bargain.id], hourly*9/10, "hour %d", hour)
	}
	require.LessOrEqual(t, total, w.budget.PerDay)
	require.Greater(t, total, w.budget.PerDay*2/3)

	w.budget.Gas += 100 * w.budget.PerDay // as when the coin's price is corrected
	w.play(1, good)
	w.Spend(trust.Choice{}, w.budget, w.now)
	w.now = w.now.Add(32 * time.Hour)
	require.True(t, w.verdictOn(good).Picked())
	w.budget.Left = cent - 1
	require.Equal(t, trust.NoBudget, w.verdictOn(good).Verdict)
}

func TestAMapDecidesTheSameOnceStored(t *testing.T) {
	t.Parallel()
	sellers := []seller{good, {id: 2, price: cent / 2, says: partial}, {id: 3, price: cent, says: noise}}
	kept, stored := newWorld(1).play(300, sellers...), newWorld(1).play(300, sellers...)
	data, err := json.Marshal(stored.Map)
	require.NoError(t, err)
	stored.Map = trust.NewMap()
	require.NoError(t, json.Unmarshal(data, stored.Map))
	require.Equal(t, kept.play(300, sellers...).Map, stored.play(300, sellers...).Map)
}

func TestAPersonIsNotSentToAPunditThatIsAlwaysWrongTheSameWay(t *testing.T) {
	q := trust.Question{Domain: "general", Outcomes: 2}
	for _, losses := range []int{1, 5} {
		record := trust.RecordOf(slices.Repeat([]trust.Scored{{Probabilities: protocol.Probabilities{9800, 200}, Happened: 2}}, losses))
		wrong := trust.Offer{Seller: protocol.Address{1}, Price: 2000, Opinion: true, Public: map[protocol.Domain]trust.PublicRecord{q.Domain: record}}
		untried := trust.Offer{Seller: protocol.Address{2}, Price: 8000, Opinion: true}
		m := trust.NewMap()
		require.Equal(t, untried.Seller, m.Rank(q, []trust.Offer{wrong, untried}, nil, protocol.USDC/2)[0].Seller)
		_, shares := m.Consensus(q, []trust.Answer{{Offer: wrong, Probabilities: protocol.Probabilities{9800, 200}}, {Offer: untried, Probabilities: protocol.Even(2)}})
		require.Less(t, shares[0], 0.1)
	}
	unlucky := trust.RecordOf([]trust.Scored{{Probabilities: protocol.Probabilities{7000, 3000}, Happened: 2}})
	require.Less(t, unlucky.Bias, 0.001)
}
