// Package agents says what a role is. Roles decide; they never touch HTTP,
// x402, nonces or gossip, and none imports another.
package agents

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Role is the one job that a node does.
type Role interface {
	// Services is what it sells, in Domains; no domains means all.
	Services() []payment.Service
	Domains() []protocol.Domain
	Duties() []chain.Duty
	// Run is whatever it does unasked. It returns by the time that ctx ends.
	Run(ctx context.Context)
}

// Idle is a plain buyer's role. Other roles embed it for what they do not do.
type Idle struct{}

// Services implements Role.
func (Idle) Services() []payment.Service { return nil }

// Domains implements Role.
func (Idle) Domains() []protocol.Domain { return nil }

// Duties implements Role.
func (Idle) Duties() []chain.Duty { return nil }

// Run implements Role.
func (Idle) Run(context.Context) {}

// Question is a verified question.
type Question = protocol.Signed[protocol.Question]

// KeyByID names a question's row in a table.
func KeyByID(question Question) store.Key { id := question.ID(); return id[:] }

// KeyByClose does so in a table that is kept in order of closing.
func KeyByClose(question Question) store.Key {
	return store.Join(store.Number(question.Body().Closes), KeyByID(question))
}

// Board is the open questions of the publishers that a node follows.
type Board interface {
	// Questions has the last to close first.
	Questions() []Question
	Question(id protocol.ID) (Question, bool)
	// Changed closes when there may be something new.
	Changed() <-chan struct{}
}

// Request is what a buyer sends about a question, and Asked reads.
func Request(question protocol.ID) []byte {
	request, _ := json.Marshal(protocol.Query{Question: question}) // an ID always marshals
	return request
}

// Asked is the open question that a request is about. Its error is a refusal.
func Asked(board Board, request []byte) (Question, error) {
	var query protocol.Query
	if err := json.Unmarshal(request, &query); err != nil {
		return Question{}, payment.BadRequest(fmt.Errorf(`the request must be {"question": CID}: %w`, err))
	}
	question, open := board.Question(query.Question)
	if !open {
		return Question{}, payment.NoAnswer("that question is closed, or is not one that it follows")
	}
	return question, nil
}

// Offer is what a role has on sale, as the terms of an offer.
func Offer(role Role, kind protocol.Role, name string, payTo protocol.Address) protocol.Offer {
	offer := protocol.Offer{Name: name, Role: kind, Domains: role.Domains(), PayTo: payTo}
	if services := role.Services(); len(services) > 0 {
		offer.Prices = map[protocol.Service]protocol.Money{}
		for _, service := range services {
			offer.Prices[service.Name] = service.Price
		}
	}
	return offer
}
