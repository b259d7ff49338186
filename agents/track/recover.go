package track

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// recoverEvery catches a seal that a lost node had still on its way.
const recoverEvery = 10 * time.Minute

var seenKey = store.Key("seals")

// recover takes up the agent's seals that are on chain and not in the book, as after
// a restore from an old backup, or with the key alone. It needs b.keeping.
func (b *Book) recover(ctx context.Context, tick chain.Tick) error {
	if tick.Head.Time < b.recoverAt {
		return nil
	}
	seen, _, err := b.seen.Get(seenKey)
	if err != nil {
		return err
	}
	refs, total, err := b.Client.SealsSince(ctx, tick.Confirmed, b.Sender.Address(), seen)
	if err != nil {
		return err
	}
	standings, err := b.Client.Standings(ctx, tick.Confirmed, refs...)
	for i, standing := range standings {
		if !standing.Settled() {
			err = cmp.Or(err, b.takeUp(ctx, refs[i], standing))
		}
	}
	if err == nil && total != seen {
		err = b.DB.Write(b.seen.Put(seenKey, total))
	}
	if err == nil {
		b.recoverAt = tick.Head.Time.Add(min(recoverEvery, b.Client.Contracts.Window/4))
	}
	return err
}

// takeUp replaces any other answer that the book has, as that could never be sealed.
func (b *Book) takeUp(ctx context.Context, ref chain.SealRef, standing chain.Standing) error {
	b.committing.Lock()
	defer b.committing.Unlock()
	question := standing.Question
	if held, found, err := b.Entry(question.Record); err != nil || (found && held.Opening.Seal(ref.Question) == standing.Seal) {
		return err
	}
	opening, err := b.Sender.Opening(ctx, ref.Question, standing)
	if errors.Is(err, protocol.ErrForeignNote) { // it cannot be opened, but its stake can still be settled
		opening, err = protocol.Opening{Author: ref.Agent, Estimate: protocol.Estimate{Question: question.Record}}, nil
	}
	if err != nil {
		return err
	}
	b.Log.Info("taking up a seal that the store had lost", "question", question.Record, "stake", standing.Stake.Held)
	return b.DB.Write(b.put(Entry{
		Question: ref.Question, Text: question.Record.String(), Closes: question.Closes, Opening: opening, Recovered: true, Progress: Progress{Stake: standing.Stake.Held},
	})...)
}
