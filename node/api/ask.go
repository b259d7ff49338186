package api

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/agents/trust"
	"github.com/credence/credence/protocol"
)

// askTimeout bounds a purchase on a chain that has stopped making blocks.
const askTimeout = 2 * time.Minute

// AskInput says what to buy.
type AskInput struct {
	// Question is an ID, words from an open question, or a market's URL. With a Deadline, it is a new one.
	Question string `json:"question"`
	Wording
	// Unsealed asks an open question ad hoc, of sellers that need not follow its publisher.
	Unsealed bool `json:"unsealed,omitempty"`
	// From is a seller's name or address. Without it, the best value is picked.
	From string `json:"from,omitempty"`
	// Opinions is how many to buy and pool; 0 is one.
	Opinions int `json:"opinions,omitempty"`
	// MaxPrice is for each.
	MaxPrice *protocol.Money `json:"max_price,omitempty"`
	DryRun   bool            `json:"dry_run,omitempty"`
}

// Answer is one purchase.
type Answer struct {
	Seller  protocol.Address `json:"seller"`
	Name    string           `json:"name"`
	Service protocol.Service `json:"service"`
	Price   protocol.Money   `json:"price"`
	// Repeat says that an earlier command paid for it, and this one paid nothing more.
	Repeat        bool                   `json:"repeat"`
	Probabilities protocol.Probabilities `json:"probabilities,omitempty"`
	Reason        string                 `json:"reason,omitempty"`
	Record        protocol.ID            `json:"record,omitzero"`
	Receipt       protocol.ID            `json:"receipt,omitzero"`
	// Stake is what is behind its seal.
	Stake protocol.Money `json:"stake,omitzero"`
	// Fetched is what evidence rests on.
	Fetched []protocol.Fetched `json:"fetched,omitempty"`
	// Why says how trust came to pick the seller, if it did.
	Why string `json:"why,omitempty"`
	// Share is its weight among several opinions.
	Share float64 `json:"share,omitempty"`
}

func answerOf(a market.Answer) Answer {
	return Answer{
		Seller: a.Seller.Author(), Name: a.Seller.Body().Name, Service: market.ServiceOf(a.Seller), Price: a.Price, Repeat: a.Repeat,
		Probabilities: a.Probabilities, Reason: a.Words(), Record: a.Record, Receipt: a.Receipt, Stake: a.Stake, Fetched: a.Evidence.Body().Fetched,
	}
}

// AskResult is the answer, or on a dry run its price.
type AskResult struct {
	Question Question `json:"question"`
	// Answer is the first of Opinions, but with their pooled probabilities and their total price.
	Answer
	// Opinions is there when more than one was asked for.
	Opinions []Answer `json:"opinions,omitempty"`
	// Short says why there are fewer of them than that.
	Short  string `json:"short,omitempty"`
	DryRun bool   `json:"dry_run,omitempty"`
}

// Ask buys a pundit's opinion, or an informant's evidence.
var Ask = Op[AskInput, AskResult]{Name: "ask", Spends: true, do: func(ctx context.Context, b *Backend, in AskInput) (AskResult, error) {
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	if err := b.catchUp(ctx); err != nil {
		return AskResult{}, err
	}
	b.updateBooks(ctx) // stale books err on the safe side
	question, err := b.questionOf(ctx, in)
	if err != nil {
		return AskResult{}, err
	}
	ask := market.Ask{Question: question, Count: max(in.Opinions, 1), MaxPrice: priceLimit(in.MaxPrice), DryRun: in.DryRun}
	if ask.Count > trust.MaxPicks || (ask.Count > 1 && in.From != "") {
		return AskResult{}, fmt.Errorf("ask for 1 to %d opinions, or name one seller", trust.MaxPicks)
	}
	if in.From != "" {
		if ask.From, err = sellerOn(b, question, in.From); err != nil {
			return AskResult{}, err
		}
	}
	asked, err := b.Market.Ask(ctx, ask)
	if err != nil {
		return AskResult{}, err
	}
	return resultOf(b, ask, asked), nil
}}

func resultOf(b *Backend, ask market.Ask, asked market.Asked) AskResult {
	answers := make([]Answer, len(asked.Answers))
	for i, heard := range asked.Answers {
		answers[i] = answerOf(heard.Answer)
		answers[i].Why = whyPicked(heard, i)
	}
	result := AskResult{Question: describe(b, ask.Question), Answer: answers[0], DryRun: ask.DryRun}
	if ask.Count == 1 {
		return result
	}
	result.Opinions, result.Probabilities, result.Price, result.Reason, result.Why = answers, asked.Consensus, 0, "", ""
	for i, answer := range answers {
		answers[i].Share = asked.Answers[i].Share
		result.Price, result.Repeat = result.Price+answer.Price, result.Repeat && answer.Repeat
	}
	if asked.Short != nil {
		result.Short = WithRemedy(b.Settings, asked.Short).Error()
	}
	return result
}

func sellerOn(b *Backend, question agents.Question, from string) (*market.Offer, error) {
	address, err := b.liveAgent(from)
	seller, _ := b.Market.Offer(address)
	seller.AdHoc = question.Body().AdHoc
	switch offer, domain := seller.Body(), question.Body().Domain; {
	case err != nil:
		return nil, err
	case address == b.Address:
		return nil, errors.New("that is this node itself; see its own forecasts with `credence status --json`")
	case offer.Prices == nil:
		return nil, fmt.Errorf("%s has retired; see `credence market`", offer.Name)
	case !offer.Sells(market.ServiceOf(seller), domain):
		return nil, fmt.Errorf("%s sells nothing on %s; see `credence market`", offer.Name, domain)
	}
	return &seller, nil
}
