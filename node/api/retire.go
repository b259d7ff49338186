package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/credence/credence/agents/sentinel"
	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// maxRetiredSeals is how many of its latest seals a retiring node looks for money behind.
const maxRetiredSeals = 20_000

var errRetired = errors.New("this node has retired; `credence retire --undo` puts it back to work")

// RetireInput says whether to go back to work instead, or only to say what is outstanding.
type RetireInput struct {
	Undo   bool `json:"undo,omitempty"`
	DryRun bool `json:"dry_run,omitempty"`
}

// Outstanding is something that a retired node has yet to see through.
type Outstanding struct {
	What   string         `json:"what"`
	Amount protocol.Money `json:"amount"`
	// Until is when it must be done by, or is over at the latest.
	Until protocol.Time `json:"until"`
}

// RetireResult is where things stand.
type RetireResult struct {
	Retired bool `json:"retired"`
	Balances
	// Left has the first to end first.
	Left []Outstanding `json:"left"`
	// Problem is why something that is due could not be done.
	Problem string `json:"problem,omitempty"`
	DryRun  bool   `json:"dry_run,omitempty"`
}

// Retire stops the node taking on work, and brings home all the money that can come now.
var Retire = Op[RetireInput, RetireResult]{Name: "retire", Spends: true, do: func(ctx context.Context, b *Backend, in RetireInput) (result RetireResult, err error) {
	if !in.DryRun {
		if err := b.Retirement.Set(!in.Undo); err != nil {
			return result, err
		}
	}
	result = RetireResult{Retired: b.Retirement.Retired(), Left: []Outstanding{}, DryRun: in.DryRun}
	if !in.Undo {
		if stale := b.updateBooks(ctx).Stale; stale != "" {
			result.Problem = stale
		}
		seals, err := b.unsettledSeals(ctx)
		if err != nil {
			return result, err
		}
		if !in.DryRun {
			if failure := b.windUp(ctx); failure != nil {
				result.Problem = WithRemedy(b.Settings, failure).Error()
			}
		}
		if result.Left, err = b.outstanding(ctx, seals); err != nil {
			return result, err
		}
	}
	result.Balances, err = readBalances(ctx, b, b.Address)
	return result, err
}}

// unsettledSeals goes by the chain as well as the book, so it finds a stake that a lost store has forgotten.
func (b *Backend) unsettledSeals(ctx context.Context) (unsettled []chain.SealRef, err error) {
	head := b.Follower.Tick().Head
	refs, _, err := b.Client.SealsOf(ctx, head, b.Address, maxRetiredSeals)
	if err != nil {
		return nil, err
	}
	standings, err := b.Client.Standings(ctx, head, refs...)
	if err != nil {
		return nil, err
	}
	for i, standing := range standings {
		if !standing.Settled() {
			unsettled = append(unsettled, refs[i])
		}
	}
	entries, err := b.Book.Entries()
	for _, entry := range entries {
		if !slices.Contains(unsettled, entry.Ref()) {
			unsettled = append(unsettled, entry.Ref())
		}
	}
	return unsettled, err
}

func (b *Backend) windUp(ctx context.Context) error {
	duties := []chain.Duty{b.Book.Duty(), b.Market.Claims.Duty(b.Sender), b.Market.Claims.Watch(), b.Seller.Duty(), b.Jobs.Duty(), track.NewAnchors(b.Book.Parts).Duty()}
	var broken error
	if b.Config.Role == protocol.Sentinel {
		var s sentinel.Sentinel
		if s, broken = b.listeningSentinel(ctx); broken == nil {
			duties = append(duties, s.Deciding())
		}
		duties = append(duties, track.Sweep(b.Client, b.DB, track.SweptPerDay))
	}
	failure := b.finish(ctx, duties, b.Sender.Lull())
	_, err := Close.do(ctx, b, None{})
	return cmp.Or(failure, err, broken)
}

func (b *Backend) outstanding(ctx context.Context, seals []chain.SealRef) ([]Outstanding, error) {
	wallet, err := readWallet(ctx, b)
	if err != nil {
		return nil, err
	}
	left, err := b.outstandingSeals(ctx, seals)
	if err != nil {
		return nil, err
	}
	jobs, err := b.outstandingJobs()
	if left = append(left, jobs...); err != nil {
		return nil, err
	}
	now := b.Follower.Now()
	for _, c := range wallet.Channels {
		if c.Side == Bought && c.Left > 0 {
			left = append(left, Outstanding{"a channel to " + cmp.Or(c.Name, c.Peer.Hex()), c.Left, cmp.Or(c.Matures, now.Add(b.Network.WithdrawDelay.Duration))})
		}
	}
	if earned := wallet.Unsettled.earned() + wallet.Unsettled.In; earned > 0 {
		left = append(left, Outstanding{"earnings to collect", earned, now.Add(b.Network.WithdrawDelay.Duration)})
	}
	if b.Config.Role == protocol.Sentinel {
		owed, err := b.outstandingQuestions(ctx)
		if left = append(left, owed...); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(left, func(x, y Outstanding) int { return cmp.Compare(x.Until, y.Until) })
	return list(left), nil
}

// outstandingSeals is our own that are yet to be opened or hold money, and those of others that may yet refund us.
func (b *Backend) outstandingSeals(ctx context.Context, seals []chain.SealRef) (left []Outstanding, err error) {
	head, window := b.Follower.Tick().Head, b.Client.Contracts.Window
	claims, err := b.Market.Claims.All()
	if err != nil {
		return nil, err
	}
	refs := slices.Clone(seals)
	for _, claim := range claims {
		refs = append(refs, claim.Ref())
	}
	standings, err := b.Client.Standings(ctx, head, refs...)
	for i, s := range standings {
		about := s.Question.Record.String()
		if question, err := b.heldQuestion(s.Question.Record); err == nil {
			about = strconv.Quote(question.Body().Text)
		}
		decided := cmp.Or(s.Question.DecidedAt, s.Question.Deadline)
		refundsEnd := cmp.Or(s.Stake.RefundsEnd, max(decided, head.Time).Add(window))
		if i < len(seals) && !s.Opened && !s.Finished() && (s.Openable || s.Question.Stage == chain.Open) {
			// The window runs from the decision, which can come at any moment after the close.
			safe := max(s.Question.Closes, s.Question.DecidedAt).Add(window)
			left = append(left, Outstanding{What: fmt.Sprintf("running this node between %s and then, to open its seal on %s", s.Question.Closes, about), Until: safe})
		}
		switch {
		case i >= len(seals):
			left = append(left, Outstanding{"a refund, if the answer bought on " + about + " proves bad", claims[i-len(seals)].Receipt.Body().Amount, refundsEnd})
		case s.Stake.Held > 0 && s.Scored:
			left = append(left, Outstanding{"what buyers do not claim of a forfeit on " + about, s.Stake.Held, refundsEnd})
		case s.Stake.Held > 0:
			left = append(left, Outstanding{"a stake that awaits the outcome of " + about, s.Stake.Held, refundsEnd})
		}
	}
	return left, err
}

// outstandingQuestions is those that a sentinel has yet to decide, and the seals on its own that it may have to score.
func (b *Backend) outstandingQuestions(ctx context.Context) (left []Outstanding, err error) {
	s, _ := b.Sentinel() // its books need no feed
	docket, err := s.Docketed()
	for _, question := range docket {
		left = append(left, Outstanding{What: fmt.Sprintf("deciding %q", question.Body().Text), Until: question.Body().Deadline})
	}
	head := b.Follower.Tick().Head
	refs, unread := track.Unswept(s.DB)
	standings, failure := b.Client.Standings(ctx, head, refs...)
	if standings = slices.DeleteFunc(standings, chain.Standing.Finished); len(standings) > 0 {
		scoring := Outstanding{What: fmt.Sprintf("seeing that the seals on its questions are scored, %d in all", len(standings))}
		for _, standing := range standings {
			scoring.Until = max(scoring.Until, cmp.Or(standing.Question.DecidedAt, standing.Question.Deadline).Add(b.Client.Contracts.Window+time.Second))
		}
		left = append(left, scoring)
	}
	return left, cmp.Or(err, unread, failure)
}
