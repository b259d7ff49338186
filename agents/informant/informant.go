// Package informant is the role that sells one source's answers as evidence.
package informant

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// Informant implements agents.Role.
type Informant struct {
	Signer protocol.Signer
	Board  agents.Board
	Source *source.Watched
	// Desk is the source's name, price and domains.
	Desk source.Desk
	// Book, if set, seals one answer to each question, and that is the one on sale.
	Book *track.Book
}

// Services implements agents.Role.
func (i Informant) Services() []payment.Service {
	return []payment.Service{{
		Name: protocol.EvidenceService, Description: "One source's signed probabilities on a question",
		Price: payment.NewPrice(i.Desk.Price), Indexed: i.Book != nil, Prepare: i.prepare,
	}}
}

func (i Informant) prepare(_ context.Context, request []byte) (payment.Work, error) {
	question, err := agents.Asked(i.Board, request)
	switch {
	case err != nil:
		return nil, err
	case !question.Body().Domain.Among(i.Desk.Domains):
		return nil, agents.ErrOtherDomain
	case i.Book != nil && !question.Body().AdHoc:
		return i.Book.Sell(question)
	}
	return func(ctx context.Context) ([]byte, error) {
		evidence, err := i.evidence(ctx, question)
		if errors.Is(err, source.ErrNoAnswer) {
			return nil, payment.NoAnswer(err.Error())
		}
		if err != nil { // the cause is for the operator
			return nil, fmt.Errorf("%w: %w", payment.NoAnswer("its source is not working"), err)
		}
		return evidence.Bytes(), nil
	}, nil
}

func (i Informant) evidence(ctx context.Context, question agents.Question) (protocol.Signed[protocol.Evidence], error) {
	reading, err := i.Source.Estimate(ctx, source.BriefOf(question))
	estimate := protocol.NewEstimate(question.ID(), reading.Probabilities)
	if err = cmp.Or(err, estimate.Answers(question)); err != nil {
		return protocol.Signed[protocol.Evidence]{}, err
	}
	return protocol.Sign(i.Signer, protocol.Evidence{Estimate: estimate, Source: i.Desk.Name, Claim: reading.Reason, Observed: i.Board.Now(), Fetched: reading.Fetched})
}

// Domains implements agents.Role. With more than an offer can list, it names none, which means all.
func (i Informant) Domains() []protocol.Domain {
	if len(i.Desk.Domains) > protocol.MaxOfferDomains {
		return nil
	}
	return i.Desk.Domains
}

// Duties implements agents.Role.
func (i Informant) Duties() []chain.Duty {
	return []chain.Duty{chain.Chore("prepare the source", func(ctx context.Context, _ chain.Tick) error { return i.Source.Warm(ctx) })}
}

// Run implements agents.Role.
func (i Informant) Run(ctx context.Context) {
	if i.Book != nil {
		track.Answering{Book: i.Book, Board: i.Board, Domains: i.Desk.Domains}.Run(ctx, i.seal)
	}
}

func (i Informant) seal(ctx context.Context, question agents.Question, _ protocol.Time) error {
	if err := i.Book.CanSeal(ctx, question); err != nil {
		return err
	}
	reading, cancel := i.Book.InTime(ctx, question)
	defer cancel()
	evidence, err := i.evidence(reading, question)
	if err != nil {
		return err
	}
	return i.Book.Commit(ctx, question, protocol.OpeningOf(evidence), evidence.Bytes())
}
