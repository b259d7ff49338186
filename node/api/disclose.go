package api

import (
	"cmp"
	"context"
	"errors"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Disclosed is what a node now serves to anyone.
type Disclosed struct {
	Record protocol.ID   `json:"record"`
	Kind   protocol.Kind `json:"kind"`
	// Running is false if it will do so only once it runs.
	Running bool `json:"running"`
	// Alone says why the record's seller does not serve it too, if it does not.
	Alone string `json:"alone,omitempty"`
}

// Disclose publishes a report, a verdict's reasoning, or a trace of the node's own. That cannot
// be undone, so it is for the operator alone: no door that an agent or a web page can use may offer it.
var Disclose = Op[protocol.ID, Disclosed]{Name: "disclose", do: func(ctx context.Context, b *Backend, id protocol.ID) (Disclosed, error) {
	d, err := b.disclosure(ctx, id)
	if errors.Is(err, store.ErrNoRecord) {
		err = errors.New("this home does not hold that; only its buyer or its author can publish it")
	}
	if err != nil {
		return Disclosed{}, err
	}
	if d.Running = b.Running; d.sold != nil && d.seller != b.Address {
		if err := cmp.Or(b.catchUp(ctx), b.Market.HandBack(ctx, d.seller, d.sold)); err != nil {
			d.Alone = err.Error()
		}
	}
	return d.Disclosed, b.DB.Write(b.Records.Publish(d.Record)...)
}}

type disclosure struct {
	Disclosed
	seller protocol.Address
	sold   []byte
}

func (b *Backend) disclosure(ctx context.Context, id protocol.ID) (d disclosure, _ error) {
	data, err := b.Records.Get(id)
	if err != nil {
		return d, err
	}
	d.Record = id
	switch d.Kind, _ = protocol.KindOf(data); d.Kind {
	case protocol.KindVerdict:
		verdict, err := protocol.Verify[protocol.Verdict](b.Client.Network(), data)
		document, missing := b.Records.Get(verdict.Body().Reasoning)
		review, wrong := protocol.ReviewOf(verdict, document)
		if err = cmp.Or(err, missing, wrong); err != nil {
			return d, err
		}
		return disclosure{Disclosed{Record: protocol.IDOf(document), Kind: protocol.KindReasoning}, verdict.Author(), review.Bytes()}, b.pastClose(ctx, verdict.Body().Sealed)
	case protocol.KindReport:
		report, err := protocol.Verify[protocol.Report](b.Client.Network(), data)
		return disclosure{d.Disclosed, report.Author(), data}, err
	case protocol.KindTrace:
		trace, _ := protocol.Verify[protocol.Trace](b.Client.Network(), data) // a false one names no question that we hold
		if question, err := b.heldQuestion(trace.Body().Question); err != nil || b.Follower.Tick().Confirmed.Time < question.Body().Closes {
			return d, errors.New("that trace would give its forecast and its evidence away; publish it once its question has closed")
		}
		return d, nil
	default:
		return d, errors.New("give the CID of a verdict, a report or a trace")
	}
}

// pastClose refuses while a question that a forecast is sealed on is open. With none, there is nothing to give away.
func (b *Backend) pastClose(ctx context.Context, sealed protocol.QuestionKey) error {
	if sealed == (protocol.QuestionKey{}) {
		return nil
	}
	tick, err := b.sync(ctx)
	if err != nil {
		return err
	}
	states, err := b.Client.Questions(ctx, tick.Confirmed, sealed)
	if err == nil && states[0].Stage <= chain.Open {
		err = errors.New("that reasoning could give a sealed forecast away; publish it once its question has closed")
	}
	return err
}
