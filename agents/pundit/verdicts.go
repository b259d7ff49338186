package pundit

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/identity"
	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/agents/paper"
	"github.com/credence/credence/agents/review"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Reviewing is how a pundit has its sealed forecasts reviewed.
type Reviewing struct {
	// From is the sentinels to buy from; with none, the publishers that it follows.
	From []protocol.Address
	// Validations, if set, has each verdict entered in the registry.
	Validations *identity.Validations
}

// ErrNoSentinel means that none that we trust sells verdicts.
var ErrNoSentinel = errors.New("no sentinel that it follows or names is selling verdicts")

// unreviewed is a forecast that awaits its verdict.
type unreviewed struct {
	Question agents.Question                    `json:"question"`
	Forecast protocol.Signed[protocol.Forecast] `json:"forecast"`
	// Trade is fixed once it is Proposed, so that every try is the same purchase.
	Proposed bool            `json:"proposed"`
	Trade    *protocol.Trade `json:"trade,omitempty"`
	// Replies is those of the latest round.
	Replies  []protocol.Reply `json:"replies,omitempty"`
	Failures int              `json:"failures"`
	RetryAt  protocol.Time    `json:"retry_at"`
}

func (u unreviewed) key() store.Key { return agents.KeyByClose(u.Question) }

// buyVerdicts waits for each seal, so that a verdict can be graded and no sentinel learns a forecast that could yet change.
func (p *Pundit) buyVerdicts(ctx context.Context, tick chain.Tick) error {
	const maxDoublings, maxFailures = 10, 12
	rows, err := p.unreviewed.All()
	for _, row := range rows {
		now := max(tick.Head.Time, p.Board.Now())
		entry, _, unread := p.Book.Entry(row.Question.ID())
		if err = cmp.Or(err, unread); now >= row.Question.Body().Closes || row.Failures >= maxFailures {
			err = cmp.Or(err, p.Market.DB.Write(p.unreviewed.Delete(row.key())))
			continue
		}
		if !entry.Sealed || entry.Opening.Record != row.Forecast.ID() || now < row.RetryAt {
			continue
		}
		failure := p.getVerdict(ctx, &row)
		if p.reviewTrouble.Store(&failure); failure != nil && ctx.Err() == nil {
			row.RetryAt, row.Failures = now.Add(time.Second<<min(row.Failures, maxDoublings)), row.Failures+1
			err = cmp.Or(err, p.Market.DB.Write(p.unreviewed.Put(row.key(), row)))
		}
	}
	return err
}

// ReviewTrouble is why its last try for a verdict failed, if that did.
func (p *Pundit) ReviewTrouble() error {
	if trouble := p.reviewTrouble.Load(); trouble != nil {
		return *trouble
	}
	return nil
}

func (p *Pundit) getVerdict(ctx context.Context, row *unreviewed) (err error) {
	db, terms := p.Market.DB, market.Terms{Sellers: p.Market.Sentinels(p.Reviewing.From...), MaxPrice: protocol.MaxMoney}
	if len(terms.Sellers) == 0 {
		return ErrNoSentinel
	}
	if !row.Proposed {
		if row.Trade, err = p.Paper.Propose(ctx, row.Question, row.Forecast.Body().Probabilities); err != nil {
			p.Log.Warn("no trade, as its order book cannot be read", "question", row.Question.Body().Text, "error", err)
		}
		row.Proposed = true
	}
	s := protocol.Submission{
		Query: protocol.Query{Question: row.Question.ID(), Record: row.Question.Bytes()}, Forecast: row.Forecast.Bytes(), Trade: row.Trade, Validation: p.Reviewing.Validations != nil,
	}
	if s.Trace, err = store.NewRecords(db).Get(row.Forecast.Body().Trace); err != nil {
		return err
	}
	var got protocol.Review
	for replies := row.Replies; got.Reasoning().Round == 0 || replies != nil; replies = p.defend(ctx, s, got) {
		s.Replies, row.Replies = replies, replies
		if err := db.Write(p.unreviewed.Put(row.key(), *row)); err != nil {
			return err
		}
		if got, _, err = p.Market.BuyVerdict(ctx, s, terms); err != nil {
			return err
		}
	}
	verdict := got.Verdict()
	p.Log.Info("has a verdict", "question", row.Question.Body().Text, "score", verdict.Body().Score, "gate", verdict.Body().Gate, "record", verdict.ID())
	if err := p.trade(ctx, got, s); err != nil {
		return err
	}
	ops := []store.Op{p.unreviewed.Delete(row.key())}
	if s.Validation {
		ops = append(ops, p.Reviewing.Validations.Add(verdict))
	}
	return db.Write(ops...)
}

// defend gives nothing new to say as nil.
func (p *Pundit) defend(ctx context.Context, s protocol.Submission, got protocol.Review) []protocol.Reply {
	if p.LLM == nil {
		return nil
	}
	last := s.Replies
	s.Replies = nil
	request, _ := protocol.Document(s) // it has just been sent
	c, err := review.Read(p.Signer.Network, request)
	var replies []protocol.Reply
	if err == nil {
		replies, err = c.Defend(ctx, p.LLM, got.Reasoning())
	}
	if err != nil {
		p.Log.Warn("cannot answer a review", "error", err)
	}
	if err != nil || slices.Equal(replies, last) {
		return nil
	}
	return replies
}

func (p *Pundit) trade(ctx context.Context, got protocol.Review, s protocol.Submission) error {
	permit, err := review.PermitOf(got, s, p.Signer.Address())
	var position paper.Position
	if err == nil {
		position, err = p.Paper.Trade(ctx, permit, p.Board.Now())
	}
	switch {
	case err == nil:
		p.Log.Info("traded on paper", "question", position.Text, "side", position.Side, "cost", position.Cost)
	case errors.Is(err, review.ErrShut) || errors.Is(err, paper.ErrUnfilled) || errors.Is(err, source.ErrNoAnswer):
		return nil
	}
	return err
}
