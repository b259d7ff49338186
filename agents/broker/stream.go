package broker

import (
	"context"
	"errors"
	"time"

	"github.com/credence/credence/agents/job"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// streamLife is well within the server's time-out. A client then asks again.
const streamLife = 40 * time.Second

func (b Broker) jobOf(client protocol.Address, id protocol.ID) (job.Job, error) {
	j, err := b.Get(id)
	if errors.Is(err, job.ErrUnknown) || (err == nil && j.Promise.Body().Client != client) {
		return job.Job{}, discovery.Refusal("it has no such job of yours")
	}
	return j, err
}

func (b Broker) stream(ctx context.Context, client protocol.Address, at job.Place, reply func(job.News)) error {
	for ending, told := time.After(streamLife), max(at.Calls, 0); ; {
		changed := b.Changed()
		j, err := b.jobOf(client, at.Promise)
		for ; err == nil && told < len(j.Calls); told++ {
			news := job.News{Call: &j.Calls[told]}
			if news.Call.Price = 0; news.Call.Result == job.Answered {
				news.Record, err = store.NewRecords(b.DB).Get(j.Answers[news.Call.Question].Record)
			}
			if err == nil {
				reply(news)
			}
		}
		if err == nil && j.HasDelivery() {
			reply(job.News{Record: j.Delivery.Bytes()})
		}
		if err != nil || j.HasDelivery() {
			return err
		}
		select {
		case <-changed:
		case <-ending:
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (b Broker) consent(_ context.Context, client protocol.Address, c job.Consent, reply func(struct{})) error {
	j, err := b.jobOf(client, c.Promise)
	switch {
	case err != nil:
	case !j.HasDelivery() || !protocol.SignedBy(client, b.Client.DeliveryDigest(b.OnChain(j), j.Answers), []byte(c.Signature)):
		err = discovery.Refusal("that is not your signature for its answers")
	case j.Signature == "":
		err = b.Update(c.Promise, func(j *job.Job) []store.Op { j.Signature = c.Signature; return nil })
	}
	if err == nil {
		reply(struct{}{})
	}
	return err
}
