package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/sentinel"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
)

// ResolveInput says how to decide a question. With no Outcome, Void or Update, the node looks it up.
type ResolveInput struct {
	// Question is an ID, or words from one that awaits this sentinel.
	Question string `json:"question"`
	// Outcome is its name, or its number from 1.
	Outcome string `json:"outcome,omitempty"`
	Void    bool   `json:"void,omitempty"`
	// Update is Pyth's signed price.
	Update []hexutil.Bytes `json:"update,omitempty"`
	Spending
}

// ResolveResult is a vote or a price that is in a block, or on a dry run would be taken.
type ResolveResult struct {
	Question Question `json:"question"`
	// Vote is missing where a price decides, and Outcome until there is a decision. Either can be "void".
	Vote    string         `json:"vote,omitempty"`
	Outcome string         `json:"outcome,omitempty"`
	Gas     protocol.Money `json:"gas"`
	DryRun  bool           `json:"dry_run,omitempty"`
}

// Unresolved lists the closed questions that await this node's vote or a price.
var Unresolved = Op[None, []Question]{Name: "unresolved", do: func(ctx context.Context, b *Backend, _ None) ([]Question, error) {
	s, err := b.listeningSentinel(ctx)
	if err != nil {
		return nil, err
	}
	due, err := s.Due(ctx, b.Follower.Tick())
	questions := []Question{}
	for _, question := range due {
		questions = append(questions, describe(b, question))
	}
	return questions, err
}}

func (b *Backend) listeningSentinel(ctx context.Context) (sentinel.Sentinel, error) {
	if _, err := b.sync(ctx); err != nil {
		return sentinel.Sentinel{}, err
	}
	s, err := b.Sentinel()
	if b.Config.Role == protocol.Sentinel {
		_ = b.Keeper.Once(ctx, s.Listening()...) // a question that cannot be fetched keeps no other from its vote
	}
	return s, err
}

// Resolve gives a sentinel's vote on a question, or anyone's price.
var Resolve = Op[ResolveInput, ResolveResult]{Name: "resolve", Spends: true, do: func(ctx context.Context, b *Backend, in ResolveInput) (result ResolveResult, err error) {
	s, err := b.listeningSentinel(ctx)
	if err != nil {
		return result, err
	}
	question, err := b.docketed(ctx, s, in.Question)
	if err != nil {
		return result, err
	}
	q := question.Body()
	state, err := b.stateOf(ctx, question)
	if err = cmp.Or(err, b.mayResolve(q, state)); err != nil {
		return result, err
	}
	ruling, err := b.ruling(ctx, s, question, in)
	if err != nil {
		return result, err
	}
	if result = (ResolveResult{Question: describe(b, question), DryRun: in.DryRun}); !q.ByPrice() {
		result.Vote = q.Label(ruling.Outcome)
	}
	if result.Gas, err = b.Sender.Cost(ctx, ruling.Call); err == nil {
		err = in.allows(result.Gas)
	}
	if err == nil && !in.DryRun {
		result.Outcome, err = b.submit(ctx, question, ruling)
	}
	return result, explainUpdate(q, err)
}}

func (b *Backend) submit(ctx context.Context, question agents.Question, ruling sentinel.Ruling) (outcome string, err error) {
	if err := b.Sender.Send(ctx, ruling.Call); err != nil {
		return "", err
	}
	_ = b.finish(ctx, nil, func() bool { return !b.Sender.Queued(ruling.Call.Intent) }) // the state tells how it went
	switch state, err := b.stateOf(ctx, question); {
	case err != nil:
		return "", err
	case state.Stage != chain.Closed:
		return question.Body().Label(state.Outcome), nil
	case !state.AttestedBy(question.Body(), b.Address):
		return "", errors.New("its transaction is sent, but has not gone through so far; run this again to see")
	}
	return "", nil
}

func (b *Backend) docketed(ctx context.Context, s sentinel.Sentinel, query string) (agents.Question, error) {
	if id, err := protocol.ParseID(strings.TrimSpace(query)); err == nil {
		_ = b.catchUp(ctx) // it only finds peers to ask
		return b.fetchQuestion(ctx, id)
	}
	docket, err := s.Docketed()
	if err != nil {
		return agents.Question{}, err
	}
	question, err := findQuestion(docket, query)
	if errors.Is(err, errNoMatch) {
		err = fmt.Errorf("no question that awaits this node matches %.80q; see `credence question resolve`, or give a whole ID", query)
	}
	return question, err
}

func (b *Backend) stateOf(ctx context.Context, question agents.Question) (chain.QuestionState, error) {
	states, err := b.Client.Questions(ctx, b.Follower.Tick().Head, protocol.KeyOfQuestion(question))
	if err != nil {
		return chain.QuestionState{}, err
	}
	return states[0], nil
}

func (b *Backend) mayResolve(q protocol.Question, state chain.QuestionState) error {
	switch {
	case state.Stage == chain.Unregistered:
		return errors.New("that question is not on chain")
	case state.Stage == chain.Open:
		return fmt.Errorf("that question is open until %s", q.Closes)
	case state.Stage != chain.Closed:
		return fmt.Errorf("that question has ended already, as %q", q.Label(state.Outcome))
	case !q.ByPrice() && !slices.Contains(q.Sentinels, b.Address):
		return errors.New("this node is not one of that question's sentinels")
	case state.AttestedBy(q, b.Address):
		return errors.New("this node has voted on that question, and a vote is final")
	}
	return nil
}

func (b *Backend) ruling(ctx context.Context, s sentinel.Sentinel, question agents.Question, in ResolveInput) (r sentinel.Ruling, err error) {
	q, head := question.Body(), b.Follower.Tick().Head
	switch voted := in.Void || in.Outcome != ""; {
	case voted && q.ByPrice():
		return r, errors.New("only Pyth's price decides that question; give no outcome")
	case in.Update != nil && !q.ByPrice():
		return r, errors.New("sentinels decide that question, and no price does; leave out --update")
	case in.Update != nil:
		update := make([][]byte, len(in.Update))
		for i, part := range in.Update {
			update[i] = part
		}
		r.Call, err = b.Client.SubmitPrice(ctx, head, question, update)
		return r, err
	case !voted:
		if r, err = s.Rule(ctx, head, question); errors.Is(err, source.ErrUnknown) {
			err = fmt.Errorf("no feed knows that question; give its outcome, one of %q, or --void", q.Outcomes)
		}
		return r, err
	case !in.Void:
		r.Outcome, err = outcomeNamed(q, in.Outcome)
	}
	r.Call = b.Client.Contracts.Attest(question, r.Outcome)
	return r, err
}

// outcomeNamed takes a name before a number, as an outcome can be called "2".
func outcomeNamed(q protocol.Question, name string) (protocol.Outcome, error) {
	for _, named := range []func(i int) bool{
		func(i int) bool { return source.Fold(q.Outcomes[i]) == source.Fold(name) },
		func(i int) bool { return strconv.Itoa(i+1) == name },
	} {
		for i := range q.Outcomes {
			if named(i) {
				return protocol.Outcome(i + 1), nil
			}
		}
	}
	return 0, fmt.Errorf("%.80q is not an outcome of that question; give one of %q, or --void", name, q.Outcomes)
}

func explainUpdate(q protocol.Question, err error) error {
	switch refusal, _ := errors.AsType[chain.RevertError](err); refusal.Reason {
	case "PriceFeedNotFoundWithinRange":
		return fmt.Errorf("the contract refuses that update: it is not this feed's first price at or within a minute after %s, which is second %d", q.Price.Time, q.Price.Time)
	case "InvalidUpdateData", "InvalidWormholeVaa":
		return errors.New("the contract refuses that update: it is not one that this chain's Pyth has signed")
	}
	return err
}
