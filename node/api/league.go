package api

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/credence/credence/agents/league"
	"github.com/credence/credence/protocol"
)

// LeagueInput may narrow the table to one domain.
type LeagueInput struct {
	Domain protocol.Domain `json:"domain,omitempty"`
}

// Standing is one line of the league. Name and Role are those of a live offer.
type Standing struct {
	Agent protocol.Address `json:"agent"`
	Name  string           `json:"name"`
	Role  protocol.Role    `json:"role"`
	// A forecaster has the first of these, a sentinel the second, and a broker the third.
	*league.Standing
	Verdicts *league.Grade    `json:"verdicts,omitempty"`
	Promises *league.Promises `json:"promises,omitempty"`
}

// League ranks agents by their scores on chain, the best first, then sentinels by their verdicts, and brokers by their jobs.
var League = Op[LeagueInput, []Standing]{Name: "league", do: func(ctx context.Context, b *Backend, in LeagueInput) ([]Standing, error) {
	if _, err := b.sync(ctx); err != nil {
		return nil, err
	}
	_ = b.catchUp(ctx) // peers give only the names
	if err := b.doFirst(ctx, b.Market.League.Duty(), b.Market.League.Grading(), b.Market.League.Bonding()); err != nil {
		return nil, err
	}
	rounds, err := b.Market.League.Rounds()
	if domain := protocol.Domain(strings.ToLower(string(in.Domain))); err == nil && domain != "" {
		if rounds = slices.DeleteFunc(rounds, func(r league.Round) bool { return r.Domain != protocol.HashText(domain) }); len(rounds) == 0 {
			err = fmt.Errorf("no decided question has the domain %.80q; give a whole one, as `credence questions` shows them", domain)
		}
	}
	table := []Standing{}
	for _, standing := range league.Rank(rounds) {
		offer, _ := b.Swarm.Directory.Offer(standing.Agent)
		table = append(table, Standing{Agent: standing.Agent, Name: offer.Body().Name, Role: offer.Body().Role, Standing: &standing})
	}
	grades, failure := b.Market.League.Grades(rounds)
	for _, grade := range grades {
		// Anyone can anchor anything, so only those count that the node could buy a verdict from.
		if offer, _ := b.Market.Offer(grade.Sentinel); offer.Body().Prices[protocol.VerdictService] > 0 || slices.Contains(b.Swarm.Directory.Publishers(), grade.Sentinel) {
			table = append(table, Standing{Agent: grade.Sentinel, Name: offer.Body().Name, Role: protocol.Sentinel, Verdicts: &grade})
		}
	}
	brokers, unread := b.Market.League.Brokers()
	for _, promises := range brokers {
		if in.Domain == "" { // a job can span several
			table = append(table, Standing{Agent: promises.Broker, Name: b.nameOf(promises.Broker), Role: protocol.Broker, Promises: &promises})
		}
	}
	return table, cmp.Or(err, failure, unread)
}}

// Domains lists those that League can be narrowed to, as far as the node knows their names.
var Domains = Op[None, []protocol.Domain]{Name: "domains", do: func(_ context.Context, b *Backend, _ None) ([]protocol.Domain, error) {
	known, err := b.Swarm.Directory.Domains()
	decided, unread := b.Market.League.Decided(known)
	return list(decided), cmp.Or(err, unread)
}}
