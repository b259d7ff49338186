// Package agents says what a role is. Roles decide; they never touch HTTP,
// x402, nonces or gossip, and none imports another.
package agents

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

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
	// Network and Now are where and when a question counts.
	Network() protocol.Network
	Now() protocol.Time
}

// Request is what a buyer sends about a question, and Asked reads. Nobody else knows an ad hoc one, so it goes along.
func Request(question Question) []byte {
	query := protocol.Query{Question: question.ID()}
	if question.Body().AdHoc {
		query.Record = question.Bytes()
	}
	request, _ := json.Marshal(query) // an ID and a record always marshal
	return request
}

// GistOf names the question that a payment was about, what it bought, and its receipt. Of a review, the verdict is what was bought.
func GistOf(entry payment.Entry) (gist payment.Gist) {
	if entry.Gist != nil {
		return *entry.Gist
	}
	var query protocol.Query
	var review struct{ Verdict json.RawMessage }
	_ = json.Unmarshal(entry.Request, &query) // a request about no question leaves it zero
	switch gist.About = query.Question; {
	case entry.Service == protocol.VerdictService && json.Unmarshal(entry.Answer, &review) == nil && review.Verdict != nil:
		gist.Record = protocol.IDOf(review.Verdict)
	case entry.Answer != nil:
		gist.Record = protocol.IDOf(entry.Answer)
	}
	if entry.Receipt != nil {
		gist.Receipt = protocol.IDOf(entry.Receipt)
	}
	return gist
}

// AdHocLife is how long an ad hoc question takes answers.
const AdHocLife = time.Hour

// ErrNotSealed refuses a request for an answer that may be sealed soon.
var ErrNotSealed = payment.NotYet("it has sealed no answer to that question so far")

// ErrOtherDomain refuses a question that a seller's offer does not cover.
var ErrOtherDomain = payment.NoAnswer("it does not answer on that domain")

// Asked is the open question that a request is about: one on the board, or an ad hoc one. Its error is a refusal.
func Asked(board Board, request []byte) (Question, error) {
	var query protocol.Query
	if err := json.Unmarshal(request, &query); err != nil {
		return Question{}, payment.BadRequest(fmt.Errorf(`the request must be {"question": CID}: %w`, err))
	}
	if query.Record == nil {
		question, open := board.Question(query.Question)
		if !open {
			return Question{}, payment.NoAnswer("that question is closed, or is not one that it follows")
		}
		return question, nil
	}
	var question Question
	if err := json.Unmarshal(query.Record, &question); err != nil {
		return Question{}, payment.BadRequest(err)
	}
	// Its asker's clock may be ahead of ours.
	if left := question.Body().Closes.Sub(board.Now()); !question.Body().AdHoc || question.ID() != query.Question ||
		question.Network() != board.Network() || left <= 0 || left > 2*AdHocLife {
		return Question{}, payment.BadRequest(fmt.Errorf("the record must be that ad hoc question, of this network, and close within %s", AdHocLife))
	}
	return question, nil
}

// Offer adds what a role has on sale now to the other terms of an offer.
func Offer(role Role, offer protocol.Offer) protocol.Offer {
	offer.Domains = role.Domains()
	if services := role.Services(); len(services) > 0 {
		offer.Prices = map[protocol.Service]protocol.Money{}
		for _, service := range services {
			offer.Prices[service.Name] = service.Price.Listed()
		}
	}
	return offer
}
