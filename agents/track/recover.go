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

// Recover takes up the agent's seals that are on chain and not in the book, as after
// a restore from an old backup, or with the key alone. It needs no key.
func (b *Book) Recover(ctx context.Context, at chain.Block) error {
	seen, _, err := b.seen.Get(seenKey)
	if err != nil {
		return err
	}
	refs, total, err := b.Client.SealsSince(ctx, at, b.Self, seen)
	if err != nil {
		return err
	}
	standings, err := b.Client.Standings(ctx, at, refs...)
	for i, standing := range standings {
		if !standing.Settled() {
			err = cmp.Or(err, b.takeUp(refs[i], standing))
		}
	}
	if err != nil || total == seen || at.Number > b.Follower.Tick().Confirmed.Number { // a reorg could change the count
		return err
	}
	return b.DB.Write(b.seen.Put(seenKey, total))
}

// recoverNowAndThen needs b.keeping.
func (b *Book) recoverNowAndThen(ctx context.Context, tick chain.Tick) error {
	if tick.Head.Time < b.recoverAt {
		return nil
	}
	b.recoverAt = tick.Head.Time.Add(min(recoverEvery, b.Client.Contracts.Window/4))
	return b.Recover(ctx, tick.Confirmed)
}

// takeUp replaces any other answer that the book has, as that could never be sealed.
func (b *Book) takeUp(ref chain.SealRef, standing chain.Standing) error {
	b.committing.Lock()
	defer b.committing.Unlock()
	question := standing.Question
	if held, found, err := b.Entry(question.Record); err != nil || (found && (held.Recovered || held.Opening.Seal(ref.Question) == standing.Seal)) {
		return err
	}
	b.Log.Info("taking up a seal that the store had lost", "question", question.Record, "stake", standing.Stake.Held)
	return b.DB.Write(b.put(Entry{
		Question: ref.Question, Text: question.Record.String(), Closes: question.Closes, Recovered: true, Progress: Progress{Stake: standing.Stake.Held},
		Opening: protocol.Opening{Author: ref.Agent, Estimate: protocol.Estimate{Question: question.Record}},
	})...)
}

// open is the call that opens an entry. There is none for a seal that some other program made with our key.
func (b *Book) open(ctx context.Context, entry Entry, standing chain.Standing) (_ []chain.Call, err error) {
	if entry.Recovered {
		if entry.Opening, err = b.Sender.Opening(ctx, entry.Question, standing); errors.Is(err, protocol.ErrForeignNote) {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
	}
	return []chain.Call{b.Client.Contracts.Open(entry.Question, entry.Opening)}, nil
}
