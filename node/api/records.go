package api

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/verify"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	fetchTimeout = 3 * time.Second
	// fetchPeers is how many peers are asked for a record that we do not hold.
	fetchPeers = 32
)

// Fetch reads a record from our store, or else from IPFS peers.
func (b *Backend) Fetch(ctx context.Context, id protocol.ID) ([]byte, error) {
	if data, err := b.held(id); !errors.Is(err, store.ErrNoRecord) {
		return data, err
	}
	if !b.Running {
		_ = b.Swarm.CatchUp(ctx) // it only finds more peers to ask
	}
	return b.fromPeers(ctx, id)
}

// seek is Fetch for a record that the user has named. It also asks the DHT, which is slow, and shows strangers the ID.
func (b *Backend) seek(ctx context.Context, id protocol.ID) ([]byte, error) {
	data, err := b.Fetch(ctx, id)
	if err != nil && b.Swarm.DialProviders(ctx, id) {
		return b.fromPeers(ctx, id)
	}
	return data, err
}

func (b *Backend) heldQuestion(id protocol.ID) (agents.Question, error) {
	data, err := b.held(id)
	if err != nil {
		return agents.Question{}, err
	}
	return protocol.Verify[protocol.Question](b.Client.Network(), data)
}

// fetchQuestion is Fetch for one, by a node that has caught up.
func (b *Backend) fetchQuestion(ctx context.Context, id protocol.ID) (agents.Question, error) {
	if question, err := b.heldQuestion(id); !errors.Is(err, store.ErrNoRecord) {
		return question, err
	}
	data, err := b.fromPeers(ctx, id)
	if err != nil {
		return agents.Question{}, err
	}
	return protocol.Verify[protocol.Question](b.Client.Network(), data)
}

func (b *Backend) fromPeers(ctx context.Context, id protocol.ID) ([]byte, error) {
	if b.Swarm.Connect(ctx, fetchPeers); len(b.Swarm.Host.Network().Peers()) == 0 { // buyers that dialled us count too
		return nil, fmt.Errorf("this home does not hold %s, and no peer answers", id)
	}
	direct, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	if data, err := b.Exchange.Fetch(direct, id); err == nil {
		return data, nil
	}
	relayed, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	if data, found := b.Swarm.FetchRelayed(relayed, id); found {
		return data, nil
	}
	return nil, fmt.Errorf("neither this home nor a peer serves %s; it is private, as a forecast is until its question closes and a report until its buyer runs `publish`, or no node that has it is running", id)
}

// Export gives a record's exact bytes.
var Export = Op[protocol.ID, []byte]{Name: "export", do: func(ctx context.Context, b *Backend, id protocol.ID) ([]byte, error) {
	return b.seek(ctx, id)
}}

// VerifyInput is a record's ID, or else its text.
type VerifyInput struct {
	ID   protocol.ID `json:"id,omitzero"`
	Text []byte      `json:"text,omitempty"`
	// Pasted is either, as a person gives it.
	Pasted string `json:"pasted,omitempty"`
}

// Verify checks a record against its signatures and the chain.
var Verify = Op[VerifyInput, verify.Report]{Name: "verify", do: func(ctx context.Context, b *Backend, in VerifyInput) (verify.Report, error) {
	verifier := verify.Verifier{Client: b.Client, Sync: b.sync, Fetch: b.Fetch, ReceiptFor: b.Market.ReceiptFor}
	if b.audience == stranger {
		verifier.ReceiptFor = func(protocol.ID) ([]byte, uint64, error) { return nil, 0, nil }
	}
	if pasted := strings.TrimSpace(in.Pasted); strings.HasPrefix(pasted, "{") {
		in.Text = []byte(pasted)
	} else if in.Text == nil && in.ID == (protocol.ID{}) {
		id, err := protocol.ParseID(pasted)
		if in.ID = id; err != nil {
			return verify.Report{}, errors.New("that is neither a whole CID, of 59 characters that start with bafkrei, nor a record's JSON")
		}
	}
	if in.ID != (protocol.ID{}) {
		return verifier.ByID(ctx, in.ID, b.seek), nil
	}
	return verifier.Text(ctx, in.Text), nil
}}
