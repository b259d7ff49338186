package api

import (
	"cmp"
	"context"
	"fmt"

	"golang.org/x/sync/errgroup"

	"github.com/credence/credence/agents/league"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// maxHistory is how many of an agent's latest seals are read.
const maxHistory = 2000

// HistoryInput names an agent, or with none this node.
type HistoryInput struct {
	Agent string `json:"agent,omitempty"`
	// Limit is how many forecasts to list; 0 is all that are read.
	Limit int `json:"limit"`
}

// Past is one seal.
type Past struct {
	Question protocol.ID `json:"question"`
	// Text and Outcomes are missing if nobody serves the question.
	Text      string           `json:"text,omitempty"`
	Outcomes  []string         `json:"outcomes,omitempty"`
	Publisher protocol.Address `json:"publisher"`
	Followed  bool             `json:"followed"`
	Sealed    protocol.Time    `json:"sealed"`
	Stage     ForecastStage    `json:"stage"`
	// Record and Probabilities are there once it is opened.
	Record        protocol.ID            `json:"record,omitzero"`
	Probabilities protocol.Probabilities `json:"probabilities,omitempty"`
	Outcome       protocol.Outcome       `json:"outcome,omitempty"`
	Brier         *float64               `json:"brier,omitempty"`
	Stake         protocol.Money         `json:"stake"`
	Forfeited     protocol.Money         `json:"forfeited"`
	Refunded      protocol.Money         `json:"refunded"`
}

// HistoryResult is an agent's record. Its figures are of the seals read that are on followed publishers' questions.
type HistoryResult struct {
	Agent protocol.Address `json:"agent"`
	Name  string           `json:"name"`
	// Seals is all that it ever made. Unfollowed is those of the ones read that are left out of the figures.
	Seals      int `json:"seals"`
	Unfollowed int `json:"unfollowed"`
	Scored     int `json:"scored"`
	Unopened   int `json:"unopened"`
	// Brier is its mean, and Even that of an even guess on the same questions.
	Brier       float64        `json:"brier"`
	Even        float64        `json:"even"`
	Forfeited   protocol.Money `json:"forfeited"`
	Refunded    protocol.Money `json:"refunded"`
	Calibration []league.Bin   `json:"calibration"`
	Forecasts   []Past         `json:"forecasts"`
}

// History reads an agent's forecasts from the chain alone, and recomputes each score. Only the questions' words come from peers.
var History = Op[HistoryInput, HistoryResult]{Name: "history", do: func(ctx context.Context, b *Backend, in HistoryInput) (result HistoryResult, err error) {
	tick, err := b.sync(ctx)
	if err != nil {
		return result, err
	}
	_ = b.catchUp(ctx) // peers give only names and words
	if result.Agent, result.Name, err = b.anyAgent(cmp.Or(in.Agent, b.Address.Hex())); err != nil {
		return result, err
	}
	refs, total, err := b.Client.SealsOf(ctx, tick.Head, result.Agent, maxHistory)
	if err != nil {
		return result, err
	}
	standings, err := b.Client.Standings(ctx, tick.Head, refs...)
	if err != nil {
		return result, err
	}
	if result.Seals, result.Forecasts = total, make([]Past, len(refs)); in.Limit > 0 {
		result.Forecasts = result.Forecasts[:min(in.Limit, len(refs))]
	}
	for i := range result.Forecasts {
		result.Forecasts[i] = pastOf(b, standings[i])
	}
	b.findWords(ctx, refs, result.Forecasts)
	return result, result.sum(b, standings)
}}

func pastOf(b *Backend, s chain.Standing) Past {
	past := Past{
		Question: s.Question.Record, Publisher: s.Question.Publisher, Followed: b.Swarm.Directory.Follows(s.Question.Publisher), Sealed: s.SealedAt, Stage: stageOf(s),
		Record: s.Record, Probabilities: s.Probabilities, Outcome: s.Question.Outcome, Stake: s.Stake.Amount, Forfeited: s.Stake.Forfeited, Refunded: s.Stake.Refunded,
	}
	if score, due := s.Earned(); due {
		past.Brier = new(score.Float())
	}
	return past
}

// sum also counts a score that nobody has had recorded yet, so that putting that off hides nothing.
func (h *HistoryResult) sum(b *Backend, standings []chain.Standing) error {
	var opened []trust.Scored
	for _, s := range standings {
		score, due := s.Earned()
		switch {
		case s.Scored && score != s.Score:
			return fmt.Errorf("the chain gives Brier %s on question %s, but its probabilities score %s; check rpc in network.toml", s.Score, s.Question.Record, score)
		case !b.Swarm.Directory.Follows(s.Question.Publisher):
			h.Unfollowed++
		case due:
			h.Scored++
			h.Brier += (score.Float() - h.Brier) / float64(h.Scored)
			h.Even += (protocol.Even(s.Question.Outcomes).Brier(s.Question.Outcome).Float() - h.Even) / float64(h.Scored)
			h.Forfeited, h.Refunded = h.Forfeited+s.Stake.Forfeited, h.Refunded+s.Stake.Refunded
			if opened = append(opened, trust.Scored{Probabilities: s.Probabilities, Happened: s.Question.Outcome}); !s.Opened {
				h.Unopened++
			}
		}
	}
	h.Calibration = league.Calibration(opened)
	return nil
}

// findWords fills in what it can of the questions' own words.
func (b *Backend) findWords(ctx context.Context, refs []chain.SealRef, forecasts []Past) {
	const atOnce = 32
	ctx, cancel := context.WithTimeout(ctx, 2*fetchTimeout)
	defer cancel()
	var fetching errgroup.Group
	fetching.SetLimit(atOnce)
	for i := range forecasts {
		fetching.Go(func() error {
			question, err := b.fetchQuestion(ctx, forecasts[i].Question)
			if err == nil && protocol.KeyOfQuestion(question) == refs[i].Question {
				forecasts[i].Text, forecasts[i].Outcomes = question.Body().Text, question.Body().Outcomes
			}
			return nil
		})
	}
	_ = fetching.Wait() // none fails
}
