package job

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Watch brings the open jobs and their money up to the chain. It sends nothing.
func (b *Book) Watch() chain.Duty {
	return chain.Chore("follow jobs", func(ctx context.Context, _ chain.Tick) error { _, err := b.tend(ctx, false); return err })
}

// Duty also takes each step that is due, for either side.
func (b *Book) Duty() chain.Duty {
	return chain.Duty{Name: "see jobs through", Due: func(ctx context.Context, _ chain.Tick) ([]chain.Call, error) { return b.tend(ctx, true) }}
}

func (b *Book) tend(ctx context.Context, acts bool) (calls []chain.Call, _ error) {
	b.tending.Lock() // a command may do it beside the running node
	defer b.tending.Unlock()
	jobs, err := b.Open()
	for _, j := range jobs {
		due, failure := b.tendOne(ctx, j, acts)
		calls, err = append(calls, due...), cmp.Or(err, failure)
	}
	return calls, err
}

// view is a job, with its standing at both of a tick's blocks.
type view struct {
	Job
	head, confirmed chain.JobStanding
	on              chain.Job
	tick            chain.Tick
}

func (b *Book) tendOne(ctx context.Context, j Job, acts bool) (calls []chain.Call, _ error) {
	on := b.OnChain(j)
	sending := !acts || slices.ContainsFunc([]chain.Call{on.Create(), on.Fund(0), b.Client.Contracts.Allow(0)}, func(c chain.Call) bool { return b.Sender.Queued(c.Intent) })
	tick := b.Follower.Tick() // read after the queue, so it has any transaction that has left that
	if was := j.Standing; was.Stage == chain.Delivered && was.Escrow.Status == chain.Completed && tick.Head.Time < j.Closes && !b.lacksPosted(j) {
		return nil, nil
	}
	var err error
	id := j.Standing.EscrowID
	if id == 0 {
		if id, err = b.Client.FindEscrow(ctx, on, j.Since, tick.Confirmed); err != nil {
			return nil, err
		}
	}
	head, unread := b.standing(ctx, tick.Head, j, id)
	confirmed := head
	if head != j.Standing && tick.Confirmed.Hash != tick.Head.Hash && isUsable(unread) {
		confirmed, unread = b.standing(ctx, tick.Confirmed, j, id)
	}
	if !isUsable(unread) {
		return nil, unread
	}
	if err = cmp.Or(unread, b.readPosted(ctx, &j, head)); acts {
		v := view{j, head, confirmed, on, tick}
		own, failure := b.opening(ctx, v, sending)
		calls, err = slices.Concat(own, b.paying(ctx, v), b.dividing(v)), cmp.Or(err, failure)
	}
	over := err == nil && !sending && head == confirmed && b.isPaidOut(j, confirmed, tick.Confirmed.Time) && b.allRefused(ctx, calls)
	if over {
		calls = nil
	}
	if confirmed != j.Standing || over {
		err = cmp.Or(err, b.Update(j.Promise.ID(), func(j *Job) []store.Op { return b.note(j, confirmed, over, tick.Confirmed.Time) }))
	}
	return calls, err
}

// standing has the escrow as it was last seen, if that cannot be read, so that the bond settles all the same.
func (b *Book) standing(ctx context.Context, at chain.Block, j Job, id chain.EscrowID) (chain.JobStanding, error) {
	s, err := b.Client.JobStanding(ctx, at, b.OnChain(j), id)
	if err != nil {
		s.Escrow = j.Standing.Escrow
	}
	return s, err
}

func isUsable(unread error) bool { return unread == nil || errors.As(unread, new(chain.EscrowError)) }

// isPaidOut reports whether a job has ended, and no money of this side's is left in it.
func (b *Book) isPaidOut(j Job, s chain.JobStanding, now protocol.Time) bool {
	ended := s.Stage >= chain.Scored || (s.Stage == chain.Unbonded && (now >= j.Promise.Body().BondBy || j.Refusal != ""))
	if b.Brokers(j) {
		return ended && s.ToBroker == 0 && (!s.Escrow.Holds() || s.Answers == common.Hash{})
	}
	return ended && s.ToClient == 0 && !s.Escrow.Holds()
}

// allRefused keeps a payee that the token has blocked from holding the other side's job open.
func (b *Book) allRefused(ctx context.Context, calls []chain.Call) bool {
	return !slices.ContainsFunc(calls, func(call chain.Call) bool {
		return b.Sender.Queued(call.Intent) || !errors.As(b.Sender.Simulate(ctx, call), new(chain.RevertError))
	})
}

// opening is the steps up to the delivery, which only one side can take.
func (b *Book) opening(ctx context.Context, v view, sending bool) ([]chain.Call, error) {
	if b.Brokers(v.Job) {
		return b.brokering(ctx, v)
	}
	if v.Standing.Stage != chain.Unbonded || sending {
		return nil, nil
	}
	return b.funding(ctx, v)
}

// paying is the steps that empty the escrow.
func (b *Book) paying(ctx context.Context, v view) []chain.Call {
	p, now, delivered := v.on, v.tick.Head.Time, v.head.Answers != common.Hash{}
	var due chain.Call
	switch {
	case !v.head.Escrow.Holds() || (v.head.Escrow.Budget == 0 && v.on.Broker == b.Self):
		return nil
	case delivered && v.head.Escrow.Status == chain.Submitted:
		due = v.on.Release()
	case !delivered && (now >= p.DeliverBy || (v.head.Stage == chain.Unbonded && now >= p.BondBy)):
		due = v.on.Cancel(v.head.EscrowID)
	case now >= v.head.Escrow.Expires && v.on.Client == b.Self:
		return []chain.Call{b.Client.Contracts.ClaimRefund(v.head.EscrowID)}
	default:
		return nil
	}
	if now >= v.head.Escrow.Expires && errors.As(b.Client.Try(ctx, due), new(chain.RevertError)) {
		due = b.Client.Contracts.ClaimRefund(v.head.EscrowID)
	}
	return []chain.Call{due}
}

// dividing is the steps that empty the bond. A client leaves its broker a little time to pay for the settlement.
func (b *Book) dividing(v view) (calls []chain.Call) {
	switch opens := v.HasDelivery() && chain.HashOfAnswers(v.Delivery.Body().Answers) == v.head.Answers; {
	case v.head.Settles && opens && (v.on.Broker == b.Self || v.head.Silent || (v.Settling != 0 && v.tick.Head.Time >= v.Settling.Add(3*Step(b.Client.Config)))):
		calls = append(calls, v.on.Settle(v.Delivery.Body()))
	case v.head.Silent:
		calls = append(calls, v.on.Forfeit())
	}
	if v.head.ToClient > 0 {
		calls = append(calls, v.on.PayClient())
	}
	if v.head.ToBroker > 0 && v.head.Stage >= chain.Scored {
		calls = append(calls, v.on.PayBroker())
	}
	return calls
}

// held is this side's money that a job has, or is about to take.
func (b *Book) held(j Job) protocol.Money {
	switch p, s := j.Promise.Body(), j.Standing; {
	case j.Over:
	case b.Brokers(j) && s.Stage < chain.Scored:
		return p.Bond
	case !b.Brokers(j) && s.Escrow.Status < chain.Completed:
		return p.Fee
	}
	return 0
}

// note takes a confirmed standing, and gives the changes that follow from it.
func (b *Book) note(j *Job, is chain.JobStanding, over bool, now protocol.Time) (ops []store.Op) {
	id, was, brokers := j.Promise.ID(), j.Standing, b.Brokers(*j)
	if j.Standing, j.Over = is, over; is.Settles {
		j.Settling = cmp.Or(j.Settling, now)
	}
	move := track.Move{Time: now, Agent: j.Promise.Author(), Record: id, Job: true}
	fee, shortfall := track.Fee, track.Refund
	if move.Amount = j.Promise.Body().Fee; brokers {
		move.Agent, move.Amount, fee, shortfall = j.Promise.Body().Client, is.Earned, track.Earning, track.Forfeit
	}
	if move.Kind = fee; is.Escrow.Status == chain.Completed && was.Escrow.Status != chain.Completed {
		ops = append(ops, b.Stakes.Note(move))
	}
	moved := func(s chain.JobStanding) bool { return s.Shortfall > 0 && (brokers || s.ToClient == 0) }
	if move.Kind, move.Amount = shortfall, is.Shortfall; moved(is) && !moved(was) {
		ops = append(ops, b.Stakes.Note(move))
	}
	if is.Stage != was.Stage {
		ops = append(ops, b.publish(*j)...)
		b.Log.Info("a job is "+string(j.Phase()), "job", id)
	}
	if over {
		ops = append(ops, b.open.Delete(id[:]), b.Gas.Release(b.gasRef(*j)))
	}
	return append(ops, b.Stakes.Hold(id, b.held(*j)))
}

// publish lets strangers verify a job: its promise once that is bonded, and the rest once the chain shows it anyway.
func (b *Book) publish(j Job) []store.Op {
	ops := b.records.Publish(j.Promise.ID())
	if j.Standing.Stage == chain.Scored && j.HasDelivery() {
		ops = append(ops, b.records.Publish(j.Delivery.ID())...)
		for _, answer := range j.Answers {
			if answer.Probabilities != nil {
				ops = append(ops, b.records.Publish(answer.Record)...)
			}
		}
	}
	return ops
}
