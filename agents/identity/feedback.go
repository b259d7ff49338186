package identity

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	// A seller gets feedback at most this often, on at most so many answers.
	feedbackEvery, maxResults = 24 * time.Hour, 200
	// blocksApart is how often the duty looks.
	blocksApart = 10
	// A mean Brier is given with so many decimals, which is a score divided by so much.
	brierDecimals, scorePerUnit = 4, 10_000
)

// Result is a published answer that we bought, with how it came out. Anyone can check it.
type Result struct {
	Question protocol.ID      `json:"question"`
	Record   protocol.ID      `json:"record"`
	Outcome  protocol.Outcome `json:"outcome"`
	Score    protocol.Score   `json:"score"`
}

// FeedbackFile is ERC-8004's, with the results that it is the mean of.
type FeedbackFile struct {
	Registration
	Client   string        `json:"clientAddress"`
	Created  protocol.Time `json:"createdAt"`
	Value    int64         `json:"value"`
	Decimals uint8         `json:"valueDecimals"`
	Tag1     string        `json:"tag1"`
	Tag2     string        `json:"tag2"`
	Results  []Result      `json:"results"`
}

// Feedback tells the reputation registry how the sealed answers that a node bought came out.
type Feedback struct {
	Parts
	results store.Table[unposted] // by seller and record
	posts   store.Table[post]     // by seller
}

type unposted struct {
	Seller protocol.Address `json:"seller"`
	Agent  protocol.AgentID `json:"agent"`
	Result
}

func (u unposted) key() store.Key { return store.Join(u.Seller[:], u.Record[:]) }

// post is the last feedback on a seller.
type post struct {
	Seller protocol.Address `json:"seller"`
	Time   protocol.Time    `json:"time"`
	// Pending is there until the registry counts more entries of ours than Before, or for a day if it never does.
	Pending *chain.Feedback `json:"pending,omitempty"`
	Before  uint64          `json:"before"`
}

// NewFeedback takes up what is in the store.
func NewFeedback(parts Parts) *Feedback {
	return &Feedback{Parts: parts, results: store.NewTable[unposted](parts.DB, "identity/results"), posts: store.NewTable[post](parts.DB, "identity/feedback")}
}

// Add is the change that notes a result, for the identity that its seller claims.
func (f *Feedback) Add(seller protocol.Address, agent protocol.AgentID, result Result) store.Op {
	row := unposted{seller, agent, result}
	return f.results.Put(row.key(), row)
}

// Duty posts each once. The registry would take a duplicate, so it goes by the count there.
func (f *Feedback) Duty() chain.Duty {
	return chain.Duty{Name: "give feedback", Due: func(ctx context.Context, tick chain.Tick) (calls []chain.Call, _ error) {
		err := f.draftAll(ctx, tick.Confirmed)
		posts, unread := f.posts.All()
		for _, p := range posts {
			if p.Pending != nil {
				due, failure := f.send(ctx, p)
				calls, err = append(calls, due...), cmp.Or(err, failure)
			}
		}
		return calls, cmp.Or(err, unread)
	}}.Every(blocksApart)
}

func (f *Feedback) draftAll(ctx context.Context, at chain.Block) error {
	rows, err := f.results.All()
	bySeller := map[protocol.Address][]unposted{}
	for _, row := range rows {
		bySeller[row.Seller] = append(bySeller[row.Seller], row)
	}
	for seller, rows := range bySeller {
		last, _, unread := f.posts.Get(seller[:])
		if err = cmp.Or(err, unread); unread == nil && last.Pending == nil && at.Time.Sub(last.Time) >= feedbackEvery {
			err = cmp.Or(err, f.draft(ctx, at, rows))
		}
	}
	return err
}

// draft drops the results if there is no registry, or the identity is not their seller's.
func (f *Feedback) draft(ctx context.Context, at chain.Block, rows []unposted) error {
	seller, agent, self := rows[0].Seller, rows[0].Agent, f.Sender.Address()
	var ops []store.Op
	for _, row := range rows {
		ops = append(ops, f.results.Delete(row.key()))
	}
	there, err := f.Client.HasReputation(ctx)
	var owner protocol.Address
	if there {
		owner, _, err = f.Client.Identity(ctx, at, agent)
	}
	if err != nil && !errors.As(err, new(chain.RevertError)) {
		return err
	}
	if owner != seller {
		return f.DB.Write(ops...)
	}
	file := FeedbackFile{
		Registration: Registration{agent, RegistryOn(f.Client.ID)}, Client: fmt.Sprintf("eip155:%d:%s", f.Client.ID, self), Created: at.Time,
		Decimals: brierDecimals, Tag1: "brier", Tag2: "credence",
	}
	for _, row := range rows[:min(len(rows), maxResults)] { // in the order of their hashes, so a fair sample
		file.Results, file.Value = append(file.Results, row.Result), file.Value+int64(row.Score)
	}
	file.Value /= int64(len(file.Results)) * scorePerUnit
	data, _ := json.Marshal(file) // plain data always marshals
	before, err := f.Client.FeedbackGiven(ctx, f.Follower.Tick().Head, agent, self)
	if err != nil {
		return err
	}
	pending := &chain.Feedback{Agent: agent, Value: file.Value, Decimals: file.Decimals, Tags: [2]string{file.Tag1, file.Tag2}, File: data}
	return f.publish(data, append(ops, f.posts.Put(seller[:], post{seller, at.Time, pending, before}))...)
}

func (f *Feedback) send(ctx context.Context, p post) ([]chain.Call, error) {
	call := chain.GiveFeedback(*p.Pending)
	if f.Sender.Queued(call.Intent) {
		return nil, nil
	}
	given, err := f.Client.FeedbackGiven(ctx, f.Follower.Tick().Head, p.Pending.Agent, f.Sender.Address())
	if err != nil {
		return nil, err
	}
	if given > p.Before || f.Follower.Now().Sub(p.Time) >= feedbackEvery {
		p.Pending = nil
		return nil, f.DB.Write(f.posts.Put(p.Seller[:], p))
	}
	return f.affordable(ctx, call)
}
