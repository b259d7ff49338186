package chain

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

var (
	forecastsABI = contracts.NewForecasts()
	sealedEvent  = forecastsABI.GetABI().Events[contracts.ForecastsSealedEventName].ID
)

// Ample gas for sealing a forecast, for then opening and scoring it, and for putting in or getting out a stake.
const (
	SealingGas = 250_000
	OpeningGas = 400_000
	StakeGas   = 200_000
)

// SealRef names the one seal that an agent may make on a question.
type SealRef struct {
	Question protocol.QuestionKey `json:"question"`
	Agent    protocol.Address     `json:"agent"`
}

// Key is the reference as a table's key.
func (r SealRef) Key() store.Key { return store.Join(r.Question[:], r.Agent[:]) }

// Standing is what the chain says of a seal and its question.
type Standing struct {
	Question QuestionState
	Seal     common.Hash
	SealedAt protocol.Time // zero if there is no seal
	sealedIn uint64
	// Openable says whether the time for opening seals on the question is now.
	Openable bool
	Opened   bool
	Scored   bool
	Score    protocol.Score
	// Record and Probabilities are what was opened.
	Record        protocol.ID
	Probabilities protocol.Probabilities
	Stake         Stake
}

// Sealed reports whether there is a seal.
func (s Standing) Sealed() bool { return s.SealedAt != 0 }

// Scorable reports whether a call to Score would go through.
func (s Standing) Scorable() bool {
	return s.Sealed() && !s.Scored && s.Question.Stage == Decided && (s.Opened || !s.Openable)
}

// Earned is the score that the seal has or is sure to get, recomputed, and whether there is one yet.
func (s Standing) Earned() (score protocol.Score, due bool) {
	if s.Opened {
		return s.Probabilities.Brier(s.Question.Outcome), s.Scored || s.Scorable()
	}
	return protocol.WorstScore, s.Scored || s.Scorable()
}

// Finished reports whether nothing more can happen to the seal, or ever make one.
func (s Standing) Finished() bool {
	return s.Scored || s.Question.Stage == Void || (!s.Sealed() && s.Question.Stage != Open && s.Question.Stage != Unregistered)
}

// Settled reports whether it is finished, and all of any stake has left the contract.
func (s Standing) Settled() bool { return s.Finished() && s.Stake.Held == 0 }

// Standings reads each seal's standing at a block.
func (c *Client) Standings(ctx context.Context, at Block, refs ...SealRef) ([]Standing, error) {
	rows := make([]contracts.ForecastsRef, len(refs))
	for i, ref := range refs {
		rows[i] = contracts.ForecastsRef{Question: ref.Question, Agent: ref.Agent}
	}
	return viewEach(ctx, c, at, c.Contracts.Forecasts, rows, forecastsABI.PackStandingsOf, forecastsABI.UnpackStandingsOf,
		func(row contracts.ForecastsStanding) Standing {
			return Standing{
				Question:      questionState(row.Question),
				Seal:          row.Entry.Seal,
				SealedAt:      protocol.Time(row.Entry.SealedAt.Int64()),
				sealedIn:      row.Entry.SealedIn,
				Openable:      row.Openable,
				Opened:        row.Entry.Probabilities != [32]byte{},
				Scored:        row.Entry.Scored,
				Score:         protocol.Score(row.Entry.Score),
				Record:        row.Entry.Record,
				Probabilities: protocol.Unpack(row.Entry.Probabilities, int(row.Question.Outcomes)),
				Stake:         stakeOf(row),
			}
		})
}

// SealsOf names an agent's latest seals at a block, newest first, and counts all that it ever made.
func (c *Client) SealsOf(ctx context.Context, at Block, agent protocol.Address, most int) (refs []SealRef, total int, err error) {
	for {
		data := forecastsABI.PackSealsOf(agent, big.NewInt(int64(len(refs))), big.NewInt(int64(min(most-len(refs), maxViewBatch))))
		seals, err := view(ctx, c, at, c.Contracts.Forecasts, data, forecastsABI.UnpackSealsOf)
		if err != nil {
			return nil, 0, err
		}
		for _, question := range seals.Page {
			refs = append(refs, SealRef{question, agent})
		}
		if len(seals.Page) < maxViewBatch || len(refs) >= most {
			return refs, int(seals.Total.Int64()), nil
		}
	}
}

// SealsSince is SealsOf for all but an agent's first so many.
func (c *Client) SealsSince(ctx context.Context, at Block, agent protocol.Address, seen int) ([]SealRef, int, error) {
	_, total, err := c.SealsOf(ctx, at, agent, 0)
	if err != nil || total <= seen {
		return nil, total, err
	}
	return c.SealsOf(ctx, at, agent, total-seen)
}

// Seal commits the sender, who must be its author, to a record.
func (s *Sender) Seal(question protocol.QuestionKey, o protocol.Opening) Call {
	return s.client.Contracts.step("seal", SealRef{question, o.Author}, forecastsABI.PackSeal(question, o.Seal(question), s.key.Note(o)))
}

// Opening reads what opens a seal of the sender's from the note that went with it.
func (s *Sender) Opening(ctx context.Context, question protocol.QuestionKey, standing Standing) (protocol.Opening, error) {
	query := logsOf(s.client.Contracts.Forecasts, sealedEvent, topic{question}, topic{protocol.AddressWord(s.key.Address())})
	for log, err := range s.client.logs(ctx, query, standing.sealedIn, standing.sealedIn) {
		if err != nil {
			return protocol.Opening{}, err
		}
		sealed, err := forecastsABI.UnpackSealedEvent(&log)
		if err != nil {
			return protocol.Opening{}, err
		}
		return s.key.ReadNote(sealed.Note, standing.Question.Record, standing.Question.Outcomes)
	}
	return protocol.Opening{}, fmt.Errorf("the RPC at %s has no log of our seal in block %d", s.client.server, standing.sealedIn)
}

// TrialSeal is for simulating a seal before there is a forecast. Never send it.
func (c Contracts) TrialSeal(question protocol.QuestionKey, staked bool) Call {
	call := Call{To: c.Forecasts, Data: forecastsABI.PackSeal(question, common.MaxHash, nil), spare: OpeningGas}
	if staked {
		call.spare += 2 * StakeGas // to put it in, and to get it out
	}
	return call
}

// Open reveals a forecast. Even simulating it shows the forecast to the RPC
// server, so make it only once the close is confirmed.
func (c Contracts) Open(question protocol.QuestionKey, o protocol.Opening) Call {
	data := forecastsABI.PackOpen(question, o.Author, o.Record, o.Probabilities.Word(), o.Nonce)
	return c.step("open", SealRef{question, o.Author}, data).finishing()
}

// Score has the contract score a seal.
func (c Contracts) Score(ref SealRef) Call {
	return c.step("score", ref, forecastsABI.PackScore(ref.Question, ref.Agent)).finishing()
}

// ScoreStranger is Score for a seal in which we have no stake. Anyone can make those, so it leaves gas for some twenty votes.
func (c Contracts) ScoreStranger(ref SealRef) Call {
	call := c.Score(ref)
	call.finishes, call.spare = false, 2_000_000
	return call
}

func (c Contracts) step(verb string, ref SealRef, data []byte) Call {
	return Call{Intent: Intent(fmt.Sprintf("%s %s by %s", verb, ref.Question, ref.Agent)), To: c.Forecasts, Data: data}
}

// WatchSeals is a chore that hands over each seal on a publisher's questions,
// at least once. A reorg may undo one without notice.
func (c *Client) WatchSeals(db *store.DB, publisher protocol.Address, handle func(SealRef) store.Op) Duty {
	query := logsOf(c.Contracts.Forecasts, sealedEvent, nil, nil, topic{protocol.AddressWord(publisher)})
	return c.watch(db, "follow seals", 0, query, decoding(forecastsABI.UnpackSealedEvent, func(e *contracts.ForecastsSealed, _ uint64) store.Op {
		return handle(SealRef{e.Question, e.Agent})
	}))
}
