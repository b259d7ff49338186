// Package pundit is the role that buys evidence, pools it, seals the forecast
// and sells it as its opinion.
package pundit

import (
	"context"
	"log/slog"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// Pundit implements agents.Role.
type Pundit struct {
	agents.Idle
	Signer   protocol.Signer
	Board    agents.Board
	Market   *market.Market
	Book     *track.Book
	Follower *chain.Follower
	// Price is that of one opinion.
	Price protocol.Money
	Log   *slog.Logger
}

// Services implements agents.Role.
func (p Pundit) Services() []payment.Service {
	return []payment.Service{{
		Name: protocol.OpinionService, Description: "A forecast that is sealed on chain, with its reason", Price: p.Price, Prepare: p.opinion,
	}}
}

// opinion sells only what is sealed already. It never buys anything.
func (p Pundit) opinion(_ context.Context, request []byte) (payment.Work, error) {
	question, err := agents.Asked(p.Board, request)
	if err != nil {
		return nil, err
	}
	entry, _, err := p.Book.Entry(question.ID())
	if err != nil {
		return nil, err
	}
	if !entry.Sealed {
		return nil, payment.NotYet("it has sealed no opinion on that question so far")
	}
	return func(context.Context) ([]byte, error) { return entry.Forecast.Bytes(), nil }, nil
}
