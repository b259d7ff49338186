package devnet

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/job"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// EventKind is what happened.
type EventKind string

// A round is opened, sealed on by each pundit, and scored. A sale, a refund or a step of a job can come at any time.
const (
	Opened   EventKind = "opened"
	Sealed   EventKind = "sealed"
	Scored   EventKind = "scored"
	Sold     EventKind = "sold"
	Refunded EventKind = "refunded"
	Brokered EventKind = "brokered"
)

// Event is one line of the story. None gives a forecast away before its close.
type Event struct {
	Kind     EventKind   `json:"event"`
	Round    int         `json:"round,omitempty"`
	Question protocol.ID `json:"question,omitzero"`
	Text     string      `json:"text"`
	// Record is the forecast that was sealed. Its ID tells nothing of it.
	Record protocol.ID `json:"record,omitzero"`
	// Scores are read from the chain, the best first.
	Scores []Score `json:"scores,omitempty"`
}

// Score is one pundit's on one question.
type Score struct {
	Name   string           `json:"name"`
	Agent  protocol.Address `json:"agent"`
	Record protocol.ID      `json:"record"`
	Brier  float64          `json:"brier"`
	// Forfeited is what that cost of its stake.
	Forfeited protocol.Money `json:"forfeited"`
}

// recentPayments is more than a pundit makes or takes between two blocks.
const recentPayments = 48

// narrator watches the chain and the pundits' books, and changes neither.
type narrator struct {
	*devnet
	onEvent func(Event) error
	failure error      // the first of onEvent's
	host    *node.Node // publishes the rounds
	pundits []*node.Node
	rounds  []*round
	begun   protocol.Time // the close of the last round that this run told of
	told    uint64        // the last block whose refunds it has told of
	sales   map[payment.Serial]bool
	phases  map[protocol.ID]job.Phase
}

type round struct {
	number   int
	question agents.Question
	// forecasts is each pundit's, once told of.
	forecasts map[protocol.Address]protocol.ID
}

func newNarrator(d *devnet, onEvent func(Event) error) *narrator {
	pundits := slices.DeleteFunc(slices.Clone(d.nodes), func(n *node.Node) bool { return n.Config.Role != protocol.Pundit })
	return &narrator{devnet: d, onEvent: onEvent, host: d.nodes[0], pundits: pundits}
}

func (n *narrator) tell(event Event) { n.failure = cmp.Or(n.failure, n.onEvent(event)) }

// awaitOpinions waits until the sentinels, whom a newcomer asks, know every
// offer and a lasting question on which the gateway's pundit has an opinion to sell.
func (n *narrator) awaitOpinions(ctx context.Context) (agents.Question, error) {
	const patience = time.Minute
	ticker := time.NewTicker(50 * time.Millisecond)
	defer ticker.Stop()
	for deadline := time.After(patience); ; {
		if open := n.host.Swarm.Directory.Questions(); len(open) > 0 && n.onSale(open[0]) {
			return open[0], nil
		}
		select {
		case <-ticker.C:
		case <-deadline:
			return agents.Question{}, fmt.Errorf("no pundit had an opinion to sell within %s; see %s", patience, n.path("warnings.log"))
		case <-ctx.Done():
			return agents.Question{}, ctx.Err()
		}
	}
}

func (n *narrator) onSale(question agents.Question) bool {
	for _, sentinel := range n.nodes[:len(sentinelNames)] {
		if _, known := sentinel.Swarm.Directory.Question(question.ID()); !known || len(sentinel.Swarm.Directory.Offers()) < len(n.nodes) {
			return false
		}
	}
	entry, _, _ := n.pundits[0].Book.Entry(question.ID()) // an unreadable book has nothing on sale
	return entry.Sealed && question.Body().Closes.Sub(protocol.Time(time.Now().Unix())) >= timeToAsk
}

// narrate tells what each block brings, until the wanted rounds are scored.
func (n *narrator) narrate(ctx context.Context, wanted int) error {
	scored := 0
	return n.host.Follower.Until(ctx, func(tick chain.Tick) (bool, error) {
		if err := cmp.Or(n.tellSales(), n.tellJobs(), n.tellRefunds(ctx, tick.Confirmed.Number), n.failure); err != nil {
			return false, err
		}
		for _, r := range slices.Clone(n.rounds) {
			over, err := n.follow(ctx, tick, r)
			if err != nil {
				return false, err
			}
			if over {
				n.rounds = slices.DeleteFunc(n.rounds, func(other *round) bool { return other == r })
				scored += min(len(r.forecasts), 1)
			}
		}
		if wanted > 0 && scored+len(n.rounds) >= wanted {
			return scored >= wanted, nil
		}
		return false, n.begin()
	})
}

func (n *narrator) begin() error {
	for _, question := range slices.Backward(n.host.Swarm.Directory.Questions()) {
		if q := question.Body(); question.Author() == n.host.Address && q.Closes > n.begun {
			if q.Closes > n.LastClose { // else an earlier run began it
				n.Rounds++
			}
			n.begun, n.LastClose = q.Closes, q.Closes
			n.rounds = append(n.rounds, &round{n.Rounds, question, map[protocol.Address]protocol.ID{}})
			n.tell(Event{Kind: Opened, Round: n.Rounds, Question: question.ID(), Text: fmt.Sprintf("%s (%s)", q.Text, q.Domain)})
			return n.save()
		}
	}
	return nil
}

// follow tells what is new in a round, and reports whether it is over.
func (n *narrator) follow(ctx context.Context, tick chain.Tick, r *round) (over bool, err error) {
	refs := make([]chain.SealRef, len(n.pundits))
	for i, p := range n.pundits {
		refs[i] = chain.SealRef{Question: protocol.KeyOfQuestion(r.question), Agent: p.Address}
	}
	standings, err := n.host.Client.Standings(ctx, tick.Confirmed, refs...)
	if err != nil {
		return false, err
	}
	var scores []Score
	for i, p := range n.pundits {
		if _, told := r.forecasts[p.Address]; standings[i].Sealed() && !told {
			if err := n.tellSeal(ctx, r, p); err != nil {
				return false, err
			}
		}
		if standings[i].Scored {
			scores = append(scores, Score{p.Config.Name, p.Address, r.forecasts[p.Address], standings[i].Score.Float(), standings[i].Stake.Forfeited})
		}
	}
	over = !slices.ContainsFunc(standings, func(s chain.Standing) bool { return !s.Finished() })
	if over && len(scores) > 0 {
		n.tellScores(r, standings[0].Question.Outcome, scores)
	}
	return over, nil
}

func (n *narrator) tellSeal(ctx context.Context, r *round, pundit *node.Node) error {
	entry, _, err := pundit.Book.Entry(r.question.ID())
	if err != nil {
		return err
	}
	ledger, err := api.Ledger.Do(ctx, pundit.Backend, api.LedgerInput{Limit: recentPayments})
	if err != nil {
		return err
	}
	var bought []string
	for _, p := range ledger.Payments {
		if p.Side == api.Bought && p.Question == r.question.ID() && p.State == payment.Paid {
			if p.Service == protocol.VerdictService {
				continue
			}
			if p.Service == protocol.OpinionService {
				p.Name += "'s opinion"
			}
			bought = append(bought, fmt.Sprintf("%s %s", p.Name, p.Amount.Decimal()))
		}
	}
	slices.Sort(bought)
	what := "nothing"
	if len(bought) > 0 {
		what = strings.Join(bought, ", ") + " USDC"
	}
	r.forecasts[pundit.Address] = entry.Opening.Record
	seal := entry.Opening.Seal(entry.Question)
	n.tell(Event{
		Kind: Sealed, Round: r.number, Record: entry.Opening.Record, Question: r.question.ID(),
		Text: fmt.Sprintf("%-7s sealed %.10s, staking %s, after buying %s", pundit.Config.Name, seal.Hex(), entry.Stake.Decimal(), what),
	})
	return nil
}

func (n *narrator) tellScores(r *round, outcome protocol.Outcome, scores []Score) {
	slices.SortStableFunc(scores, func(a, b Score) int { return cmp.Compare(a.Brier, b.Brier) })
	table := make([]string, len(scores))
	for i, score := range scores {
		table[i] = fmt.Sprintf("%s %.3f", score.Name, score.Brier)
		if score.Forfeited > 0 {
			table[i] += fmt.Sprintf(" (forfeits %s)", score.Forfeited.Decimal())
		}
	}
	n.tell(Event{
		Kind: Scored, Round: r.number, Question: r.question.ID(), Scores: scores,
		Text: fmt.Sprintf("result: %s. Brier on chain: %s", r.question.Body().Label(outcome), strings.Join(table, ", ")),
	})
}

// tellSales tells of the opinions sold to visitors since the last block. The first call only takes stock.
func (n *narrator) tellSales() error {
	paid := map[payment.Serial]bool{}
	for _, pundit := range n.pundits {
		sales, err := pundit.Seller.Latest(recentPayments)
		if err != nil {
			return err
		}
		for _, sale := range sales {
			ours := slices.ContainsFunc(n.nodes, func(p *node.Node) bool { return p.Address == sale.Payer })
			if paid[sale.Serial] = sale.State == payment.Paid; paid[sale.Serial] && !ours && n.sales != nil && !n.sales[sale.Serial] {
				n.tell(Event{Kind: Sold, Text: fmt.Sprintf("%s bought an opinion from %s for %s", n.nameOf(sale.Payer), pundit.Config.Name, sale.Amount)})
			}
		}
	}
	n.sales = paid
	return nil
}

// tellRefunds tells of those since the last call, up to a block.
func (n *narrator) tellRefunds(ctx context.Context, block uint64) error {
	refunds, err := n.host.Client.RefundsIn(ctx, cmp.Or(n.told, block)+1, block)
	for _, refund := range refunds {
		n.tell(Event{Kind: Refunded, Text: fmt.Sprintf("%s's stake refunded %s to %s", n.nameOf(refund.Agent), refund.Amount, n.nameOf(refund.Buyer))})
	}
	n.told = block
	return err
}

func (n *narrator) nameOf(buyer protocol.Address) string {
	if buyer == n.you.Address {
		return "you"
	}
	offer, _ := n.host.Swarm.Directory.Offer(buyer)
	return cmp.Or(offer.Body().Name, buyer.Hex())
}
