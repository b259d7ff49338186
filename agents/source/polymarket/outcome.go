package polymarket

import (
	"context"
	"slices"
	"strings"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/fetch"
	"github.com/credence/credence/protocol"
)

// Outcome implements source.Oracle. Gamma and the CLOB must name the same winner.
// A market that was split evenly, or that closed before the question did, is void.
func (f Feed) Outcome(ctx context.Context, q protocol.Question) (protocol.Outcome, error) {
	condition, err := conditionOf(q)
	if err != nil {
		return 0, err
	}
	markets, fetched, err := fetch.Get[[]market](ctx, f.Gamma, "markets?closed=true&condition_ids="+condition, marketLife)
	if err != nil {
		return 0, err
	}
	i := slices.IndexFunc(markets, func(m market) bool { return m.Closed && strings.EqualFold(m.Condition, condition) })
	if i < 0 {
		return 0, source.Abstain("the market had not closed when it was last read, at %s", fetched.Time)
	}
	m := markets[i]
	if !slices.Contains([]string{"", "resolved", "settled"}, m.Resolution) {
		return 0, source.Abstain("the market's result is %.20q", m.Resolution)
	}
	traded, _, err := f.traded(ctx, q, condition, marketLife)
	if err != nil {
		return 0, err
	}
	prices := m.prices()
	winner := slices.Index(prices, 1)
	paidInFull := winner >= 0 && len(prices) == len(q.Outcomes) && slices.Equal(slices.DeleteFunc(slices.Clone(prices), func(p float64) bool { return p == 0 }), []float64{1})
	switch {
	case !slices.Equal(labels(m.Outcomes), q.Outcomes):
		return 0, errOtherOutcomes
	case slices.Equal(prices, []float64{0.5, 0.5}) && (traded.Split || m.Resolution != ""):
		return protocol.NoOutcome, nil
	case !paidInFull:
		return 0, source.Abstain("the market has closed, but its prices show no one winner")
	case !traded.won(winner):
		return 0, source.Abstain("the order book's service does not confirm the winner")
	case m.ClosedAt.at != 0 && m.ClosedAt.at < q.Closes:
		return protocol.NoOutcome, nil
	}
	return protocol.Outcome(winner + 1), nil
}
