// Package pundit is the role that buys evidence, makes a forecast of it, seals
// that and sells it as its opinion.
package pundit

import (
	"context"
	"log/slog"
	"sync/atomic"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/llm"
	"github.com/credence/credence/agents/market"
	"github.com/credence/credence/agents/paper"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/tool"
	"github.com/credence/credence/agents/track"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Parts is what a pundit is made of.
type Parts struct {
	Signer   protocol.Signer
	Board    agents.Board
	Market   *market.Market
	Book     *track.Book
	Advances *track.Advances
	// Model, if set, takes the place of pooling.
	Model *source.Watched
	// Covers is the domains that its model keeps to; none means all.
	Covers []protocol.Domain
	// Base is the price that its record scales.
	Base protocol.Money
	// LLM, if set, is that model, and lets it answer reviews and sell reports from Tools and informants.
	LLM         *llm.Client
	Tools       []tool.Tool
	ReportPrice protocol.Money
	Anchors     track.Anchors
	// Reviewing is nil if it buys no verdicts. Paper then makes no trade.
	Reviewing *Reviewing
	Paper     *paper.Desk
	Log       *slog.Logger
}

// Pundit implements agents.Role.
type Pundit struct {
	Parts
	price *payment.Price

	unreviewed    store.Table[unreviewed] // by close
	reviewTrouble atomic.Pointer[error]
}

// New starts at the price that the stored record gives.
func New(parts Parts) (*Pundit, error) {
	p := &Pundit{Parts: parts, unreviewed: store.NewTable[unreviewed](parts.Market.DB, "pundit/unreviewed")}
	price, err := p.earned(parts.Market.Follower.Tick())
	p.price = payment.NewPrice(price)
	return p, err
}

// Services implements agents.Role.
func (p *Pundit) Services() []payment.Service {
	services := []payment.Service{
		{Name: protocol.OpinionService, Description: "A forecast that is sealed on chain, with its reason", Price: p.price, Indexed: true, Prepare: p.opinion},
		{Name: protocol.AdHocService, Description: "A forecast on a buyer's own signed question, neither sealed nor scored", Price: payment.NewPrice(p.Base), Indexed: true, Prepare: p.adHoc},
	}
	if p.LLM != nil {
		services = append(services, payment.Service{
			Name: protocol.ReportService, Description: "Research on a topic, whose every reason cites evidence that it holds", Price: payment.NewPrice(p.ReportPrice), Indexed: true, Slow: true, Prepare: p.report,
		})
	}
	return services
}

func (p *Pundit) opinion(_ context.Context, request []byte) (payment.Work, error) {
	question, err := agents.Asked(p.Board, request)
	if err != nil {
		return nil, err
	}
	if question.Body().AdHoc {
		return nil, payment.NoAnswer("it seals nothing on an ad hoc question; ask its adhoc service")
	}
	return p.Book.Sell(question)
}

// Domains implements agents.Role.
func (p *Pundit) Domains() []protocol.Domain { return p.Covers }

// Duties implements agents.Role.
func (p *Pundit) Duties() []chain.Duty {
	duties := []chain.Duty{chain.Chore("set the price", p.reprice)}
	if p.Reviewing != nil {
		duties = append(duties, chain.Chore("buy verdicts", p.buyVerdicts))
	}
	return duties
}

// Run implements agents.Role.
func (p *Pundit) Run(ctx context.Context) {
	p.answering().Run(ctx, func(ctx context.Context, question agents.Question, first protocol.Time) error {
		_, err := p.forecast(ctx, question, first)
		return err
	})
}

func (p *Pundit) answering() track.Answering {
	return track.Answering{Book: p.Book, Board: p.Board, Domains: p.Covers}
}
