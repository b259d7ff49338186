// Package retention bounds a store. What a node has done with goes once it is old. What
// records money never does: payments, receipts, transactions, stakes' moves and jobs.
package retention

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/identity"
	"github.com/credence/credence/agents/job"
	"github.com/credence/credence/agents/llm"
	"github.com/credence/credence/agents/sentinel"
	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const sweepEvery = 24 * time.Hour

// Rule is one node's.
type Rule struct {
	// Keep is 0 for ever.
	Keep   time.Duration
	Jobs   *job.Book
	Book   *track.Book
	Seller *payment.Seller
	Tokens *llm.Meter
}

// Duty sweeps once a day.
func (r Rule) Duty() chain.Duty {
	swept := store.NewTable[protocol.Time](r.Book.DB, "retention")
	return chain.Chore("drop what is old", func(ctx context.Context, tick chain.Tick) error {
		now := tick.Confirmed.Time
		last, _, err := swept.Get(nil)
		if err != nil || r.Keep == 0 || now.Sub(last) < sweepEvery {
			return err
		}
		if err := r.Sweep(ctx, now); err != nil {
			return err
		}
		return r.Book.DB.Write(swept.Put(nil, now))
	})
}

// Sweep may be cut short at any point.
func (r Rule) Sweep(ctx context.Context, now protocol.Time) error {
	db, market, rule := r.Book.DB, r.Jobs.Market, store.Retention{Now: now, Keep: r.Keep}
	records := store.NewRecords(db)
	used, err := r.inUse()
	if err != nil {
		return err
	}
	slimming := payment.Slimming{Before: rule.Cutoff(), Gist: func(entry payment.Entry) (payment.Gist, bool) {
		gist := agents.GistOf(entry)
		return gist, used.questions[gist.About] || (entry.Receipt != nil && !records.Has(gist.Receipt))
	}}
	return cmp.Or(
		market.Buyer.Slim(ctx, slimming), r.Seller.Slim(ctx, slimming), records.Expire(ctx, rule, used.needs),
		market.Expire(ctx, rule), sentinel.Sentinel{DB: db}.Expire(ctx, rule), r.Tokens.Expire(ctx, rule), r.compact(ctx))
}

func (r Rule) compact(ctx context.Context) error {
	if err := ctx.Err(); err != nil { // it cannot be cut short
		return err
	}
	return r.Book.DB.Compact()
}

// uses is what must stay, however old. All that is about one of its questions does.
type uses struct{ questions, records map[protocol.ID]bool }

func (u uses) needs(id protocol.ID, data []byte) bool {
	var record struct {
		Kind protocol.Kind
		Body struct{ Question protocol.ID }
	}
	_ = json.Unmarshal(data, &record) // one that is not signed has neither
	return record.Kind == protocol.KindReceipt || u.records[id] || u.questions[id] || u.questions[record.Body.Question]
}

// inUse has each question that is open, sealed on, bought on or to be decided, until that is over. It also has the records of every job, and the identity's file.
func (r Rule) inUse() (uses, error) {
	u, market := uses{map[protocol.ID]bool{}, map[protocol.ID]bool{}}, r.Jobs.Market
	docket, noDocket := sentinel.Sentinel{DB: market.DB}.Docketed()
	for _, question := range append(docket, market.Swarm.Directory.Questions()...) {
		u.questions[question.ID()] = true
	}
	seals, noSeals := r.Book.Entries()
	for _, seal := range seals {
		u.questions[seal.Opening.Question] = true
	}
	awaited, noAwaited := market.Awaited()
	for _, id := range awaited {
		u.questions[id] = true
	}
	claims, noClaims := market.Claims.All()
	for _, claim := range claims {
		u.questions[claim.Opening.Question] = true
	}
	jobs, noJobs := r.Jobs.All()
	for _, j := range jobs {
		u.records[j.Promise.ID()], u.records[j.Delivery.ID()] = true, true
		for i, id := range j.Questions {
			u.records[id], u.records[j.Answers[i].Record] = true, true
		}
	}
	own, _, noIdentity := identity.Stored(market.DB)
	if file, none := protocol.ParseID(strings.TrimPrefix(own.URI, "ipfs://")); none == nil {
		u.records[file] = true
	}
	return u, cmp.Or(noDocket, noSeals, noAwaited, noClaims, noJobs, noIdentity)
}
