// Package informant is the role that sells one source's answers as evidence.
package informant

import (
	"context"
	"errors"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// Source answers questions.
type Source interface {
	// Estimate returns source.ErrNoAnswer to abstain.
	Estimate(ctx context.Context, question protocol.Question) (protocol.Probabilities, error)
}

// Informant implements agents.Role.
type Informant struct {
	agents.Idle
	Signer protocol.Signer
	Board  agents.Board
	Now    func() protocol.Time
	Source Source
	// Desk is the source's name, price and domains.
	Desk source.Desk
}

// Services implements agents.Role.
func (i Informant) Services() []payment.Service {
	return []payment.Service{{
		Name: protocol.EvidenceService, Description: "One source's signed probabilities on a question", Price: i.Desk.Price,
		Prepare: func(_ context.Context, request []byte) (payment.Work, error) {
			question, err := agents.Asked(i.Board, request)
			return func(ctx context.Context) ([]byte, error) { return i.evidence(ctx, question) }, err
		},
	}}
}

func (i Informant) evidence(ctx context.Context, question agents.Question) ([]byte, error) {
	probabilities, err := i.Source.Estimate(ctx, question.Body())
	if errors.Is(err, source.ErrNoAnswer) {
		return nil, payment.NoAnswer(err.Error())
	}
	if err != nil {
		return nil, err
	}
	estimate := protocol.NewEstimate(question.ID(), probabilities)
	if err := estimate.Answers(question); err != nil {
		return nil, err
	}
	evidence, err := protocol.Sign(i.Signer, protocol.Evidence{Estimate: estimate, Source: i.Desk.Name, Observed: i.Now()})
	return evidence.Bytes(), err
}

// Domains implements agents.Role. With more than an offer can list, it names none, which means all.
func (i Informant) Domains() []protocol.Domain {
	if len(i.Desk.Domains) > protocol.MaxOfferDomains {
		return nil
	}
	return i.Desk.Domains
}
