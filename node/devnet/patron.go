package devnet

import (
	"context"
	"fmt"

	"github.com/credence/credence/agents/job"
	"github.com/credence/credence/chain"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

// patronise has the client hire a broker for each lasting question, as a round is too short for a job.
func (d *devnet) patronise(ctx context.Context) {
	const everyBlocks = 5
	var next uint64
	_ = d.patron.Follower.Until(ctx, func(tick chain.Tick) (bool, error) { // ends only with ctx
		var in api.HireInput
		for _, question := range d.patron.Swarm.Directory.Questions() {
			if question.Body().Closes.Sub(tick.Head.Time) > lingerOpen/2 {
				in.Questions = append(in.Questions, question.ID().String())
			}
		}
		if len(in.Questions) > 0 && tick.Head.Number >= next {
			next = tick.Head.Number + everyBlocks
			_, _ = api.Hire.Do(ctx, d.patron.Backend, in) // a broker may not have heard of the question yet
		}
		return false, nil
	})
}

// tellJobs tells of the client's as they are bonded, delivered and ended. The first call only takes stock.
func (n *narrator) tellJobs() error {
	open, err := n.patron.Jobs.Open()
	phases := map[protocol.ID]job.Phase{}
	for _, j := range open {
		id, p, broker := j.Promise.ID(), j.Promise.Body(), j.Broker.Body().Name
		text := map[job.Phase]string{
			job.Working:   fmt.Sprintf("%s hired %s for %s, which bonded %s on a Brier of at most %s", patronName, broker, p.Fee, p.Bond, p.Brier),
			job.Delivered: fmt.Sprintf("%s delivered to %s; the job, to verify: %s", broker, patronName, id),
			job.Kept:      fmt.Sprintf("%s kept its promise of %s, with %s", broker, p.Brier, j.Standing.Score),
			job.Short:     fmt.Sprintf("%s scored %s on a promise of %s, so its bond pays %s %s", broker, j.Standing.Score, p.Brier, patronName, j.Standing.Shortfall),
			job.Forfeited: fmt.Sprintf("%s was silent, so %s gets its bond of %s", broker, patronName, p.Bond),
		}[j.Phase()]
		if phases[id] = j.Phase(); text != "" && n.phases != nil && n.phases[id] != j.Phase() {
			n.tell(Event{Kind: Brokered, Record: id, Text: text})
		}
	}
	n.phases = phases
	return err
}
