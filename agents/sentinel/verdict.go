package sentinel

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/identity"
	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/agents/review"
	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Reviewer is the part of a sentinel that sells verdicts.
type Reviewer struct {
	review.Examiner
	Signer      protocol.Signer
	Board       agents.Board
	Market      *market.Market
	Anchors     track.Anchors
	Advances    *track.Advances
	Validations identity.Validations
	// MaxSize is the largest trade that it passes, and Evidence the most that it spends on one review.
	Price, MaxSize, Evidence protocol.Money
}

// Services implements agents.Role.
func (s Sentinel) Services() []payment.Service {
	r := s.Reviewer
	return []payment.Service{{
		Name: protocol.VerdictService, Description: "A review of the reasoning behind a forecast or a trade, with its issues, score and gate",
		Price: payment.NewPrice(r.Price), Indexed: true, MaxRequest: protocol.MaxSubmissionSize, Slow: r.Model != nil, Prepare: r.prepare,
	}}
}

func (r Reviewer) prepare(_ context.Context, request []byte) (payment.Work, error) {
	c, err := review.Read(r.Signer.Network, request)
	if err != nil {
		return nil, payment.BadRequest(err)
	}
	earlier, err := r.Admit(c, r.Signer.Address())
	if err != nil {
		return nil, payment.NoAnswer(err.Error())
	}
	if c.Bare() { // with no evidence of ours either, its verdict would be worth nothing
		err = r.Advances.Allowed()
	}
	return func(ctx context.Context) ([]byte, error) { return r.review(ctx, c, earlier) }, err
}

func (r Reviewer) review(ctx context.Context, c *review.Case, earlier protocol.Reasoning) ([]byte, error) {
	verdict, facts := protocol.Verdict{Agent: c.Author}, review.Facts{Now: r.Board.Now(), MaxSize: r.MaxSize}
	if c.Opening.Author != (protocol.Address{}) {
		ref := chain.SealRef{Question: protocol.KeyOfQuestion(c.Asked), Agent: c.Author}
		tick, err := r.Market.Follower.Refresh(ctx)
		if err != nil {
			return nil, err
		}
		standings, err := r.Market.Client.Standings(ctx, tick.Head, ref)
		if err != nil {
			return nil, err
		}
		if facts.SealedOther = standings[0].Sealed(); standings[0].Seal == c.Opening.Seal(ref.Question) {
			verdict.Sealed, facts.SealedOther = ref.Question, false
		}
	}
	var lent track.Advance
	if !slices.ContainsFunc(c.Prove(facts), review.Blocks) {
		facts.Independent, facts.Proven, lent = r.sample(ctx, c)
	}
	reasoning, err := r.Examine(ctx, c, earlier, facts)
	if err != nil {
		r.Log.Warn("the model failed", "error", err)
		return nil, fmt.Errorf("%w: %w", payment.NoAnswer("its model failed, so there is no verdict and the gate stays shut"), err)
	}
	verdict.Issued = r.Board.Now()
	made, err := protocol.SignReview(r.Signer, verdict, reasoning)
	if err != nil {
		return nil, err
	}
	public := made.Verdict()
	ops := []store.Op{
		store.NewRecords(r.Market.DB).Keep(public.Bytes()),
		r.Anchors.Add(track.Anchoring{Anchor: chain.AnchorOfVerdict(public), Answer: protocol.IDOf(made.Bytes()), Made: verdict.Issued, Public: true}),
	}
	if lent.Answer = protocol.IDOf(made.Bytes()); lent.Amount > 0 {
		ops = append(ops, r.Advances.Note(lent))
	}
	if c.Validation && c.Author != (protocol.Address{}) {
		ops = append(ops, r.Validations.Add(public))
	}
	return made.Bytes(), r.Market.DB.Write(ops...)
}

// sample buys evidence from sellers that the case does not rest on. On a question that
// we follow, its outcome then teaches us whom to believe. Any other is asked ad hoc.
// Once unpaid reviews have had their share of the day's budget, it buys none.
func (r Reviewer) sample(ctx context.Context, c *review.Case) (_ protocol.Probabilities, proven bool, lent track.Advance) {
	if r.Evidence == 0 || r.Board.Now() >= c.Asked.Body().Deadline {
		return nil, false, lent
	}
	lent, err := r.Advances.Lend(r.Evidence)
	if err != nil {
		r.Log.Warn("buys no evidence for a review", "error", err)
		return nil, false, track.Advance{}
	}
	ctx, cancel := context.WithTimeout(ctx, payment.WorkTimeout/2)
	defer cancel()
	question, followed := r.Board.Question(c.Question)
	if !followed {
		q := c.Asked.Body()
		q.Closes = 0
		question, err = r.Market.Pose(r.Signer, q)
	}
	var sampled market.Sampled
	if err == nil {
		sampled, err = r.Market.Sample(ctx, question, r.Evidence, append(c.Suppliers, c.Author)...)
	}
	lent.Amount, lent.Spent = sampled.Signed, 0 // a paid review has covered it
	if err = cmp.Or(err, r.Market.DB.Write(r.Advances.Note(lent))); err != nil && !errors.Is(err, context.Canceled) {
		r.Log.Warn("cannot buy evidence for a review", "error", err)
	}
	return sampled.Pooled, sampled.Proven, lent
}
