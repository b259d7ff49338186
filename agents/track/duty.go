package track

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// maxPerBlock is as many refunds or scores as share one transaction.
const maxPerBlock = 32

// Duty seals, publishes, opens, scores, refunds and takes stakes back, each when it is due.
func (b *Book) Duty() chain.Duty { return chain.Duty{Name: "keep the track record", Due: b.due} }

func (b *Book) due(ctx context.Context, tick chain.Tick) (calls []chain.Call, err error) {
	b.keeping.Lock() // a command may do it beside the running node
	defer b.keeping.Unlock()
	unrecovered := b.recoverNowAndThen(ctx, tick)
	entries, err := b.entries.All()
	if err != nil {
		return nil, err
	}
	err = eachSeal(ctx, b.Client, tick, entries, Entry.Ref, func(entry Entry, head, confirmed chain.Standing) error {
		was := entry.Progress
		due, failure := b.next(ctx, tick, &entry, head)
		calls = append(calls, due...)
		return cmp.Or(b.record(tick, entry, was, head, confirmed), failure)
	})
	return calls, cmp.Or(err, unrecovered)
}

// next is the calls that are due on an entry. It notes what the head shows of it.
func (b *Book) next(ctx context.Context, tick chain.Tick, entry *Entry, standing chain.Standing) ([]chain.Call, error) {
	ref, on := entry.Ref(), b.Client.Contracts
	entry.Sealed = standing.Seal == entry.Opening.Seal(ref.Question) || (entry.Recovered && standing.Sealed())
	entry.Published = entry.Sealed && tick.Confirmed.Time >= entry.Closes
	switch {
	case !standing.Sealed() && standing.Question.Stage == chain.Open && !entry.Recovered:
		return b.seal(ctx, *entry)
	case entry.Published && standing.Openable && !standing.Opened:
		return b.open(ctx, *entry, standing)
	case entry.Sealed && entry.Scored && !entry.Refunded && standing.Stake.Refundable(tick.Head.Time):
		refunds, err := b.refunds(ctx, tick, entry, standing.Stake.Pool)
		return append(refunds, on.Finish(ref, standing)...), err
	}
	return on.Finish(ref, standing), nil
}

// refunds pays an entry's buyers from its pool, the earliest first. One whom
// the token refuses to pay is passed over.
func (b *Book) refunds(ctx context.Context, tick chain.Tick, entry *Entry, pool protocol.Money) (calls []chain.Call, err error) {
	receipts, pending, err := b.Sales(entry.Opening.Record)
	if err != nil {
		return nil, err
	}
	refunded, err := b.Client.Refunds(ctx, tick.Confirmed, receipts...)
	if err != nil {
		return nil, err
	}
	for i, receipt := range receipts {
		if refunded[i] > 0 {
			continue
		}
		if pool <= 0 || len(calls) == maxPerBlock {
			break
		}
		call := b.Client.Contracts.Refund(entry.Question, entry.Opening, receipt)
		switch err := b.Client.Try(ctx, call); {
		case err == nil:
			calls, pool = append(calls, call), pool-receipt.Body().Amount
		case !errors.As(err, new(chain.RevertError)):
			return calls, err
		}
	}
	entry.Refunded = !pending && !slices.Contains(refunded, 0)
	return calls, nil
}

// record stores an entry's progress, and drops one that is over.
func (b *Book) record(tick chain.Tick, entry Entry, was Progress, head, confirmed chain.Standing) error {
	if entry.Published && !was.Published && entry.Stake > 0 {
		receipts, _, err := b.Sales(entry.Opening.Record)
		if entry.Buyers = len(receipts); err != nil {
			return err
		}
	}
	entry.Scored = confirmed.Scored
	if stake := confirmed.Stake; confirmed.Finished() {
		if entry.Stake, entry.Lost = stake.Held, stake.Lost(); entry.Lost > 0 {
			entry.LostAt = cmp.Or(entry.LostAt, tick.Confirmed.Time)
		}
	} else if head.Sealed() {
		entry.Stake = head.Stake.Amount
	}
	var ops []store.Op
	if entry.Progress != was {
		ops = b.put(entry)
	}
	if entry.Published && !was.Published && !entry.Recovered {
		ops = append(ops, b.records.Publish(entry.Opening.Record)...)
	}
	if entry.Lost != was.Lost {
		ops = append(ops, b.stakes.note(Forfeit, entry.LostAt, entry.Lost, entry.Opening))
	}
	if confirmed.Settled() || (tick.Confirmed.Time >= entry.Closes && head.Question.Stage == chain.Unregistered) {
		ops = append(ops, b.entries.Delete(entry.key()), b.gas.Release(entry.Ref()), b.stakes.Hold(entry.Opening.Question, 0))
		b.report(entry, head)
	}
	return b.DB.Write(ops...)
}

func (b *Book) report(entry Entry, standing chain.Standing) {
	log := b.Log.With("question", entry.Text, "record", entry.Opening.Record)
	if entry.Lost > 0 {
		log = log.With("forfeited", entry.Lost)
	}
	switch {
	case !standing.Sealed():
		log.Warn(errTooLate.Error())
	case !standing.Scored:
		log.Info("the question is void")
	case !standing.Opened:
		log.Warn("scored the worst, as the seal was not opened in time")
	default:
		log.Info("scored", "brier", standing.Score.Float())
	}
}

// eachSeal visits each row with its seal's standing at the head and, if that
// is finished, at the confirmed block. A row that fails holds up no other.
func eachSeal[Row any](ctx context.Context, client *chain.Client, tick chain.Tick, rows []Row, refOf func(Row) chain.SealRef,
	visit func(row Row, head, confirmed chain.Standing) error,
) error {
	refs := make([]chain.SealRef, len(rows))
	for i, row := range rows {
		refs[i] = refOf(row)
	}
	standings, err := client.Standings(ctx, tick.Head, refs...)
	if err != nil {
		return err
	}
	confirmed := standings
	if slices.ContainsFunc(standings, chain.Standing.Finished) {
		if confirmed, err = client.Standings(ctx, tick.Confirmed, refs...); err != nil {
			return err
		}
	}
	for i, row := range rows {
		err = cmp.Or(err, visit(row, standings[i], confirmed[i]))
	}
	return err
}
