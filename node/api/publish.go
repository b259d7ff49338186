package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/sentinel"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/polymarket"
	"github.com/credence/credence/agents/source/pyth"
	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

// PublishInput is a question in words, one on a Market, or one on an Asset's price.
type PublishInput struct {
	Text string `json:"text,omitempty"`
	Wording
	Market string `json:"market,omitempty"`
	Asset  string `json:"asset,omitempty"`
	// Threshold, Below and At go with Asset.
	Threshold protocol.Level `json:"threshold,omitzero"`
	Below     bool           `json:"below,omitempty"`
	At        home.When      `json:"at,omitempty"`

	Closes    home.When          `json:"closes,omitempty"`
	Sentinels []protocol.Address `json:"sentinels,omitempty"`
	Spending
}

// PublishResult is a question that is on chain, or on a dry run would be.
type PublishResult struct {
	Question
	Sentinels []protocol.Address `json:"sentinels"`
	// Gas is the most that registering it costs.
	Gas protocol.Money `json:"gas"`
	// Announced says that a peer has heard of it.
	Announced bool `json:"announced"`
	DryRun    bool `json:"dry_run,omitempty"`
}

// Publish registers a sentinel's question, and tells the swarm of it.
var Publish = Op[PublishInput, PublishResult]{Name: "publish", Spends: true, do: func(ctx context.Context, b *Backend, in PublishInput) (result PublishResult, err error) {
	if b.Config.Role != protocol.Sentinel {
		return result, fmt.Errorf("only a sentinel publishes, as it must see its questions scored; set role in %s, or use `credence ask --deadline` for a question of your own", b.Home.ConfigPath())
	}
	s, err := b.Sentinel()
	if err != nil {
		return result, err
	}
	question, err := b.draft(ctx, s, in)
	if err != nil {
		return result, err
	}
	result = PublishResult{Question: describe(b, question), Sentinels: list(question.Body().Sentinels), DryRun: in.DryRun}
	if result.Gas, err = b.Sender.Cost(ctx, b.Client.Contracts.Register(question)); err == nil {
		err = in.allows(result.Gas)
	}
	if err != nil || in.DryRun {
		return result, err
	}
	// A sentinel that has never run starts to read the chain here, or it would miss this question's seals.
	if err := cmp.Or(b.Keeper.Once(ctx, track.WatchSeals(b.Client, s.DB, b.Address)), s.Draft(question)); err != nil {
		return result, err
	}
	listed := false
	failure := b.finish(ctx, []chain.Duty{s.Publishing()}, func() bool { _, listed = b.Swarm.Directory.Question(question.ID()); return listed })
	if !listed {
		return result, errors.Join(failure, errors.New("the question is stored but not on chain so far; `credence run` sees it through"))
	}
	result.Announced = b.Swarm.CatchUp(ctx) == nil
	return result, nil
}}

func (b *Backend) draft(ctx context.Context, s sentinel.Sentinel, in PublishInput) (none agents.Question, _ error) {
	if b.Retirement.Retired() {
		return none, errRetired
	}
	if _, err := b.sync(ctx); err != nil {
		return none, err
	}
	q, err := b.unsigned(ctx, in)
	if err == nil && in.Deadline != "" {
		q.Deadline, err = b.future("the deadline", in.Deadline)
	}
	if err != nil {
		return none, err
	}
	underWay, err := s.Drafts()
	if err != nil {
		return none, err
	}
	for _, other := range append(underWay, b.Swarm.Directory.Questions()...) {
		if other.Author() == b.Address && source.Fold(other.Body().Text) == source.Fold(q.Text) {
			return none, fmt.Errorf("this node has that question open already, as %s", other.ID())
		}
	}
	return s.Sign(q, in.Sentinels)
}

func (b *Backend) unsigned(ctx context.Context, in PublishInput) (q protocol.Question, err error) {
	if in.Asset != "" {
		return b.onPrice(in)
	}
	closes, err := b.future("the close", cmp.Or(in.Closes, "1d"))
	if err != nil {
		return q, err
	}
	if in.Market != "" {
		link, err := polymarket.ParseLink(in.Market)
		if err != nil {
			return q, err
		}
		return b.Polymarket.Question(ctx, link, closes)
	}
	q = in.question(in.Text)
	q.Closes, q.Deadline = closes, closes.Add(source.DecideWithin)
	return q, nil
}

// onPrice closes by default halfway to the price's time, as a forecast made just before it is no forecast.
func (b *Backend) onPrice(in PublishInput) (q protocol.Question, err error) {
	var asset pyth.Asset
	rule := protocol.PriceRule{Threshold: in.Threshold, Below: in.Below}
	if rule.Time, err = b.future("the price's time", in.At); err == nil {
		err = asset.UnmarshalText([]byte(in.Asset))
	}
	closes := (b.Follower.Now() + rule.Time) / 2
	if err == nil && in.Closes != "" {
		closes, err = b.future("the close", in.Closes)
	}
	return asset.Question(rule, closes), err
}
