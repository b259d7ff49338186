package api

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/credence/credence/payment/channel"
	"github.com/credence/credence/protocol"
)

// CloseResult is what came of closing the channels.
type CloseResult struct {
	Closed int `json:"closed"`
	// Left is those that still hold money of ours.
	Left []Channel `json:"left"`
	// Collected is our earnings that were in channels and have been paid out, and Uncollected the rest.
	Collected   protocol.Money `json:"collected"`
	Uncollected protocol.Money `json:"uncollected"`
	// Running says that the node may open channels again.
	Running bool `json:"running"`
}

// Close takes our money out of every channel: by a refund or else, after its delay, by
// a withdrawal. It also collects what we have earned in others.
var Close = Op[None, CloseResult]{Name: "close", Spends: true, do: func(ctx context.Context, b *Backend, _ None) (CloseResult, error) {
	// A search for lost channels gets a while. What is left of it, or wrong with it, shows in status.
	for until := time.Now().Add(chainPatience); time.Now().Before(until); {
		if unsearched, _ := b.Purses.Search(ctx); unsearched == 0 {
			break
		}
	}
	before, err := readWallet(ctx, b)
	if err != nil {
		return CloseResult{}, err
	}
	b.Accounts.ClaimNow()
	closing, err := b.Purses.CloseAll()
	if err != nil {
		return CloseResult{}, err
	}
	if !b.Running {
		var keeping sync.WaitGroup
		duties, stop := context.WithCancel(ctx)
		keeping.Go(func() {
			b.Keeper.Run(duties, append(slices.Concat(b.Purses.Duties(), b.Accounts.Duties()), b.Buyer.Duty())...)
		})
		defer func() { stop(); keeping.Wait() }()
	}
	left := func() []channel.Summary {
		return slices.DeleteFunc(b.Purses.Summaries(), func(c channel.Summary) bool { return !slices.Contains(closing, c.ID) })
	}
	earned := before.Unsettled.earned()
	result := CloseResult{Uncollected: earned, Running: b.Running}
	_ = b.finish(ctx, nil, func() bool { // what is left tells how it went
		if now, err := b.unsettled(ctx, b.channels(Sold, b.Accounts.Summaries())); err == nil {
			result.Uncollected = min(result.Uncollected, now.earned()) // a running node goes on earning
		}
		return (result.Uncollected == 0 || (b.Running && result.Uncollected < earned)) && !slices.ContainsFunc(left(), func(c channel.Summary) bool { return c.Matures <= b.Follower.Now() })
	})
	result.Left, result.Collected = b.channels(Bought, left()), earned-result.Uncollected
	result.Closed = len(closing) - len(result.Left)
	return result, ctx.Err()
}}
