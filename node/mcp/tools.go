package mcp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

func (d Door) tools() []tool {
	none := func(api.None) (api.None, error) { return api.None{}, nil }
	all := func(Page) api.None { return api.None{} }
	return []tool{
		listing(api.Questions, "List the open questions, the last to close first.", all),
		listing(api.Market, "List who sells what, and at what price.", all),
		listing(api.League, "Rank agents by their scores on chain, the best first; then sentinels by their verdicts, and brokers by their jobs.",
			func(in leagueInput) api.LeagueInput { return api.LeagueInput{Domain: in.Domain} }),
		plain(api.Ask, "Buy a pundit's sealed opinion on a question, or an informant's evidence. Asking the same again pays nothing more.", d.ask),
		plain(api.Review, "Buy a sentinel's verdict on a trade and its reasoning, or on a trace. Only a gate of ALLOW_PAPER or ENDORSE allows the trade.", d.review),
		plain(api.Report, "Buy a research report from a pundit, with reasons that cite their evidence.", d.report),
		newTool(api.Hire, "Hire a broker to answer some questions under a bonded promise, and wait for its answers. It also takes gas. "+
			"Calling it again with the same questions carries on with the same job, and pays nothing more. A domain may have new ones by then, which start a new, paid job.", d.hire),
		plain(api.Verify, "Check a record against its signatures and the chain. The result is pass, fail or unknown.", verifyInput.read),
		plain(api.Trust, "Show what this node has privately learnt of each seller, by domain.", none),
		plain(api.Status, "Show this node's money, caps, peers and problems.", none),
	}
}

type leagueInput struct {
	Domain protocol.Domain `json:"domain,omitempty" jsonschema:"Only this domain, such as football/epl"`
	Page
}

// usdc is an amount as a person says it.
type usdc float64

func (u *usdc) money() (*protocol.Money, error) {
	if u == nil {
		return nil, nil
	}
	amount, err := protocol.ParseUSDC(strconv.FormatFloat(float64(*u), 'f', -1, 64))
	return &amount, err
}

// Buying is what every tool that spends takes.
type Buying struct {
	From     string `json:"from,omitempty" jsonschema:"The seller's name or address; by default the best value"`
	MaxPrice *usdc  `json:"max_price_usdc,omitempty" jsonschema:"Pay at most this, such as 0.01. It can only lower the operator's cap"`
	DryRun   bool   `json:"dry_run,omitempty" jsonschema:"Give the price, and pay nothing"`
}

func (d Door) capped(in Buying) (api.Buying, error) {
	limit, err := in.MaxPrice.money()
	if d.MaxPrice != nil && (limit == nil || *limit > *d.MaxPrice) {
		limit = d.MaxPrice
	}
	return api.Buying{From: in.From, Spending: api.Spending{MaxPrice: limit, DryRun: in.DryRun}}, err
}

type askInput struct {
	Question string          `json:"question" jsonschema:"An open question's ID, words from its text, or a Polymarket URL. With a deadline, a new question in your own words"`
	Opinions uint8           `json:"opinions,omitempty" jsonschema:"How many to buy and pool, up to 8. Each gets an equal part of the price limit"`
	Deadline home.When       `json:"deadline,omitempty" jsonschema:"Only for a new question: when it will be known, as a date or a span such as 3d"`
	Outcomes []string        `json:"outcomes,omitempty" jsonschema:"A new question's outcomes; by default yes and no"`
	Domain   protocol.Domain `json:"domain,omitempty" jsonschema:"A new question's domain; by default general"`
	Buying
}

func (d Door) ask(in askInput) (api.AskInput, error) {
	buying, err := d.capped(in.Buying)
	if limit := buying.MaxPrice; limit != nil {
		buying.MaxPrice = new(*limit / protocol.Money(max(in.Opinions, 1)))
	}
	if in.Deadline == "" && (in.Outcomes != nil || in.Domain != "") {
		err = errors.New("outcomes and domain are for a new question, which needs a deadline")
	}
	return api.AskInput{
		Question: in.Question, Wording: api.Wording{Outcomes: in.Outcomes, Domain: in.Domain, Deadline: in.Deadline},
		From: in.From, Opinions: int(in.Opinions), MaxPrice: buying.MaxPrice, DryRun: in.DryRun,
	}, err
}

type reviewInput struct {
	Market      string           `json:"market,omitempty" jsonschema:"An open question's ID or words, or a Polymarket URL"`
	Why         string           `json:"why,omitempty" jsonschema:"The reasoning behind the trade"`
	Side        string           `json:"side,omitempty" jsonschema:"The outcome to buy"`
	Price       *float64         `json:"price,omitempty" jsonschema:"The most to pay for a share of it, between 0 and 1"`
	Size        *usdc            `json:"size_usdc,omitempty" jsonschema:"How much the trade would spend. No trade is made"`
	Probability *float64         `json:"probability,omitempty" jsonschema:"The chance that you give that side, between 0 and 1"`
	Bankroll    *usdc            `json:"bankroll_usdc,omitempty" jsonschema:"All that the trader trades with; 100 by default"`
	Trace       string           `json:"trace,omitempty" jsonschema:"In place of market and why: the JSON of a pundit's trace, or of one in Prism's shape"`
	Replies     []protocol.Reply `json:"replies,omitempty" jsonschema:"Answers to the last review of the same, whose issues count from 1. This buys another round"`
	Buying
}

func (d Door) review(in reviewInput) (api.ReviewInput, error) {
	out := api.ReviewInput{Market: in.Market, Why: in.Why, Side: in.Side, Replies: in.Replies}
	if in.Trace != "" {
		out.Text = []byte(in.Trace)
	}
	var errs [5]error
	var size *protocol.Money
	out.Buying, errs[0] = d.capped(in.Buying)
	out.Price, errs[1] = chance("price", in.Price)
	out.Chance, errs[2] = chance("probability", in.Probability)
	out.Bankroll, errs[3] = in.Bankroll.money()
	if size, errs[4] = in.Size.money(); size != nil {
		out.Size = *size
	}
	switch trades := in.Side != ""; {
	case trades != (in.Price != nil) || trades != (size != nil):
		return out, errors.New("side, price and size_usdc go together")
	case in.Trace == "" && (in.Market == "" || !trades):
		return out, errors.New("give a trace, or else market, side, price, size_usdc and why")
	case in.Trace != "" && (in.Market != "" || in.Why != "" || in.Probability != nil):
		return out, errors.New("a trace has its own question and reasons; leave out market, why and probability")
	}
	return out, cmp.Or(errs[:]...)
}

func chance(field string, fraction *float64) (protocol.BasisPoints, error) {
	if fraction == nil {
		return 0, nil
	}
	points, between := protocol.ChanceOf(*fraction)
	if !between {
		return 0, fmt.Errorf("%s must lie between 0 and 1, like 0.62", field)
	}
	return points, nil
}

type reportInput struct {
	Topic string        `json:"topic"`
	Mode  protocol.Mode `json:"mode,omitempty" jsonschema:"risk, which is the default, alpha or dao"`
	Buying
}

func (d Door) report(in reportInput) (api.ReportInput, error) {
	buying, err := d.capped(in.Buying)
	return api.ReportInput{Topic: in.Topic, Mode: cmp.Or(in.Mode, protocol.RiskMode), Buying: buying}, err
}

type hireInput struct {
	Questions []string        `json:"questions,omitempty" jsonschema:"Open questions, each by its ID or by words from its text"`
	Domain    protocol.Domain `json:"domain,omitempty" jsonschema:"In place of questions: all that are open in this domain"`
	Buying
}

func (d Door) hire(ctx context.Context, s api.Session, in hireInput) (result api.HireResult, _ error) {
	buying, err := d.capped(in.Buying)
	if err == nil {
		result, err = api.Hire.In(ctx, s, api.HireInput{Questions: in.Questions, Domain: in.Domain, Buying: buying})
	}
	if err == nil {
		err = result.Follow(ctx, s, func(api.Job, api.AwaitInput) error { return nil })
	}
	return result, err
}

type verifyInput struct {
	Record string `json:"record" jsonschema:"A CID, or a record's whole JSON"`
}

func (in verifyInput) read() (api.VerifyInput, error) { return api.VerifyInput{Pasted: in.Record}, nil }
