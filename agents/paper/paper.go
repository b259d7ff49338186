// Package paper trades on paper: against a real order book, with no money, and only by a sentinel's leave.
package paper

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/review"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	// leastEdge is what a forecast must have over the best ask. A limit gives up slippage of it.
	leastEdge, slippage protocol.BasisPoints = 300, 100
	// leastSize is not worth a position.
	leastSize = protocol.USDC / 100
)

// ErrUnfilled means that a permitted trade did not happen.
var ErrUnfilled = errors.New("the order book has nothing at the limit, or the caps leave no room")

// Limits bound a desk. With no Bankroll it makes no trade.
type Limits struct {
	Bankroll protocol.Money
	// MaxSize is for one position, and MaxOpen for all that are open.
	MaxSize, MaxOpen protocol.Money
}

// Position is the one trade on a question.
type Position struct {
	Record  protocol.ID      `json:"question"`
	Text    string           `json:"text"`
	Outcome protocol.Outcome `json:"outcome"`
	Side    string           `json:"side"`
	Opened  protocol.Time    `json:"opened"`
	Verdict protocol.ID      `json:"verdict"`
	Cost    protocol.Money   `json:"cost"`
	// Shares is what it pays if it wins, and Payout what it did pay, once it is Settled.
	Shares  protocol.Money `json:"shares"`
	Settled bool           `json:"settled"`
	Payout  protocol.Money `json:"payout"`
}

func (p Position) key() store.Key { return store.Join(store.Number(p.Opened), p.Record[:]) }

// held is an open position.
type held struct {
	Position
	Key protocol.QuestionKey `json:"key"`
}

// Totals is of all positions.
type Totals struct {
	// Open is the cost of those that are. Cost and Payout are of the settled ones.
	Open   protocol.Money `json:"open"`
	Cost   protocol.Money `json:"cost"`
	Payout protocol.Money `json:"payout"`
}

// Desk keeps a pundit's positions.
type Desk struct {
	Limits
	Books     source.Books
	client    *chain.Client
	db        *store.DB
	positions store.Table[Position] // by time
	open      store.Table[held]     // by question
	totals    store.Table[Totals]
	mu        sync.Mutex
}

var totalsKey = store.Key("all")

// NewDesk takes up those in db.
func NewDesk(db *store.DB, client *chain.Client, books source.Books, limits Limits) *Desk {
	return &Desk{
		Limits: limits, Books: books, client: client, db: db,
		positions: store.NewTable[Position](db, "paper/positions"), open: store.NewTable[held](db, "paper/open"), totals: store.NewTable[Totals](db, "paper/totals"),
	}
}

// Totals adds them up.
func (d *Desk) Totals() (Totals, error) {
	totals, _, err := d.totals.Get(totalsKey)
	return totals, err
}

// Positions is the newest, newest first; all of them if limit is 0.
func (d *Desk) Positions(limit int) ([]Position, error) {
	return d.positions.List(store.Range{Reverse: true, Limit: limit})
}

func (d *Desk) equity(t Totals) protocol.Money { return d.Bankroll + t.Payout - t.Cost }

func (d *Desk) room(t Totals) protocol.Money {
	return min(d.MaxSize, d.MaxOpen-t.Open, d.equity(t)-t.Open)
}

// Propose is the Best on a question's books, within the limits.
func (d *Desk) Propose(ctx context.Context, question agents.Question, forecast protocol.Probabilities) (*protocol.Trade, error) {
	totals, err := d.Totals()
	if err != nil || d.Bankroll == 0 || d.room(totals) < leastSize {
		return nil, err
	}
	asks, err := d.Books.Asks(ctx, question.Body())
	if errors.Is(err, source.ErrNoAnswer) {
		return nil, nil
	}
	return Best(asks, forecast, d.equity(totals), d.room(totals)), err
}

// Best is the trade with most edge, at half of Kelly's size or else all the room, or nil if none has enough.
func Best(asks [][]source.Level, forecast protocol.Probabilities, bankroll, room protocol.Money) (best *protocol.Trade) {
	most := leastEdge - 1
	for i, levels := range asks {
		if len(levels) == 0 || forecast[i] <= levels[0].Price+most {
			continue
		}
		trade := protocol.Trade{Outcome: protocol.Outcome(i + 1), Price: levels[0].Price + slippage, Bankroll: bankroll}
		if trade.Size = min(trade.Kelly(forecast[i])/2, room); trade.Size >= leastSize {
			best, most = &trade, forecast[i]-levels[0].Price
		}
	}
	return best
}

// Trade is the only way to open a position. It takes the asks up to the limit, as
// the book is now. Doing so again on one question changes nothing.
func (d *Desk) Trade(ctx context.Context, permit review.Permit, now protocol.Time) (Position, error) {
	question, trade, verdict, err := permit.Use(now)
	if err != nil {
		return Position{}, err
	}
	if now >= question.Body().Closes {
		return Position{}, ErrUnfilled
	}
	asks, err := d.Books.Asks(ctx, question.Body())
	if err != nil {
		return Position{}, err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	id := question.ID()
	if old, found, err := d.open.Get(id[:]); found || err != nil {
		return old.Position, err
	}
	totals, err := d.Totals()
	p := Position{Record: id, Text: question.Body().Text, Outcome: trade.Outcome, Side: question.Body().Label(trade.Outcome), Opened: now, Verdict: verdict}
	if p.Cost, p.Shares = fill(asks[trade.Outcome-1], trade.Price, min(trade.Size, d.room(totals))); err != nil || p.Cost == 0 {
		return Position{}, cmp.Or(err, ErrUnfilled)
	}
	totals.Open += p.Cost
	return p, d.db.Write(d.positions.Put(p.key(), p), d.open.Put(id[:], held{p, protocol.KeyOfQuestion(question)}), d.totals.Put(totalsKey, totals))
}

// fill rounds against the trader.
func fill(asks []source.Level, limit protocol.BasisPoints, size protocol.Money) (cost, shares protocol.Money) {
	const whole = protocol.Money(protocol.Certain)
	for _, level := range asks {
		if level.Price > limit || cost >= size {
			break
		}
		price := protocol.Money(level.Price)
		taken := min(level.Shares, protocol.Money(float64(size-cost)*float64(whole)/float64(price)))
		cost, shares = min(cost+taken/whole*price+(taken%whole*price+whole-1)/whole, size), shares+taken
	}
	return cost, shares
}

// Duty settles each position once a confirmed block has its outcome. A void question gives the cost back.
func (d *Desk) Duty() chain.Duty {
	return chain.Chore("settle paper trades", func(ctx context.Context, tick chain.Tick) error {
		d.mu.Lock()
		defer d.mu.Unlock()
		open, err := d.open.All()
		if err != nil || len(open) == 0 {
			return err
		}
		keys := make([]protocol.QuestionKey, len(open))
		for i, h := range open {
			keys[i] = h.Key
		}
		states, err := d.client.Questions(ctx, tick.Confirmed, keys...)
		totals, unread := d.Totals()
		var ops []store.Op
		for i, state := range states {
			p := open[i].Position
			switch {
			case state.Stage == chain.Void:
				p.Payout = p.Cost
			case state.Stage != chain.Decided:
				continue
			case state.Outcome == p.Outcome:
				p.Payout = p.Shares
			}
			p.Settled, totals = true, Totals{totals.Open - p.Cost, totals.Cost + p.Cost, totals.Payout + p.Payout}
			ops = append(ops, d.positions.Put(p.key(), p), d.open.Delete(p.Record[:]), d.totals.Put(totalsKey, totals))
		}
		if err = cmp.Or(err, unread); err != nil {
			return err
		}
		return d.db.Write(ops...)
	})
}
