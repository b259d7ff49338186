package calibrate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/credence/credence/agents/review"
	"github.com/credence/credence/protocol"
)

// What a sentinel must reach.
const (
	mostBlocked = 0.02
	leastGap    = 45
)

// ErrUnfit means that a sentinel cannot tell good from bad.
var ErrUnfit = errors.New("this sentinel cannot tell good traces from bad")

// Tally is how some cases fared.
type Tally struct {
	Cases int `json:"cases"`
	// Stopped is those that a review kept the gate shut on. Failed got no review, and score 0.
	Stopped int     `json:"stopped"`
	Failed  int     `json:"failed"`
	Score   float64 `json:"mean_score"`
}

func (t *Tally) add(ruling protocol.Ruling, failed bool) {
	t.Cases++
	t.Score += (float64(ruling.Score) - t.Score) / float64(t.Cases)
	if failed {
		t.Failed++
	} else if !ruling.Gate.Allows() {
		t.Stopped++
	}
}

// Kind is the cases of one mutation.
type Kind struct {
	Mutation Mutation `json:"mutation"`
	Provable bool     `json:"provable"`
	Tally
}

// Grade is a sentinel's on some rows.
type Grade struct {
	Sound    Tally `json:"sound"`
	Provable Tally `json:"provable"`
	// Broken has the unprovable defects too.
	Broken Tally  `json:"broken"`
	Kinds  []Kind `json:"kinds"`
	// Median and Slowest are of one review, from its request's bytes to its ruling.
	Median  time.Duration `json:"median_ns"`
	Slowest time.Duration `json:"slowest_ns"`
	// Failure is the last reason for no review.
	Failure string `json:"failure,omitempty"`
}

// Run has an examiner review each row, as it would a request.
func (r Recipe) Run(ctx context.Context, examiner review.Examiner, rows []Row) (g Grade, _ error) {
	for _, m := range mutations {
		g.Kinds = append(g.Kinds, Kind{Mutation: m.name, Provable: m.provable})
	}
	var times []time.Duration
	for _, row := range rows {
		started := time.Now()
		ruling, err := r.rule(ctx, examiner, row)
		if times = append(times, time.Since(started)); ctx.Err() != nil {
			return g, ctx.Err()
		}
		if err != nil {
			g.Failure = err.Error()
		}
		tallies := []*Tally{&g.Sound}
		if i := slices.IndexFunc(g.Kinds, func(k Kind) bool { return k.Mutation == row.Mutation }); i >= 0 {
			if tallies = []*Tally{&g.Broken, &g.Kinds[i].Tally}; g.Kinds[i].Provable {
				tallies = append(tallies, &g.Provable)
			}
		}
		for _, tally := range tallies {
			tally.add(ruling, err != nil)
		}
	}
	if slices.Sort(times); len(times) > 0 {
		g.Median, g.Slowest = times[len(times)/2], times[len(times)-1]
	}
	g.Kinds = slices.DeleteFunc(g.Kinds, func(k Kind) bool { return k.Cases == 0 })
	return g, nil
}

func (r Recipe) rule(ctx context.Context, examiner review.Examiner, row Row) (protocol.Ruling, error) {
	c, err := review.Read(network, row.Request)
	if err != nil {
		return protocol.Ruling{}, err
	}
	reasoning, err := examiner.Examine(ctx, c, protocol.Reasoning{}, review.Facts{Now: row.Now, MaxSize: r.MaxSize})
	if err != nil {
		return protocol.Ruling{}, err
	}
	return protocol.RulingOf(reasoning.Issues, reasoning.Model != ""), nil
}

// RulesFit holds a grade with no model to the mark.
func (g Grade) RulesFit() error {
	switch gap := g.Sound.Score - g.Provable.Score; {
	case g.Sound.Cases == 0 || g.Provable.Cases == 0:
		return errors.New("the corpus is too small to grade by; ask for more questions")
	case g.Provable.Stopped < g.Provable.Cases:
		return fmt.Errorf("%w: it passes %d of %d provable defects", ErrUnfit, g.Provable.Cases-g.Provable.Stopped, g.Provable.Cases)
	case float64(g.Sound.Stopped) > mostBlocked*float64(g.Sound.Cases):
		return fmt.Errorf("%w: it stops %d of %d sound ones, which is over %g%%", ErrUnfit, g.Sound.Stopped, g.Sound.Cases, 100*mostBlocked)
	case gap < leastGap:
		return fmt.Errorf("%w: it scores them only %.0f points apart", ErrUnfit, gap)
	}
	return nil
}

// ForModel is so many pairs from some rows: a sound trace, and one with a step that does not follow.
func ForModel(rows []Row, pairs int) (picked []Row) {
	for _, row := range rows {
		if row.Mutation == NonSequitur && len(picked) < 2*pairs {
			picked = append(picked, rows[slices.IndexFunc(rows, func(r Row) bool { return r.Lineage == row.Lineage })], row)
		}
	}
	return picked
}

// ModelFits holds a grade on those to the mark, which is to be right on most of each.
func (g Grade) ModelFits() error {
	passed, caught := g.Sound.Cases-g.Sound.Stopped-g.Sound.Failed, g.Broken.Stopped
	if 2*passed > g.Sound.Cases && 2*caught > g.Broken.Cases {
		return nil
	}
	err := fmt.Errorf("%w: with its model it passes %d of %d sound ones, and stops %d of %d with a step that does not follow; a model that overlooks the planted step stops both", ErrUnfit, passed, g.Sound.Cases, caught, g.Broken.Cases)
	if g.Failure != "" {
		err = fmt.Errorf("%w; %d got no review, the last because %s", err, g.Sound.Failed+g.Broken.Failed, g.Failure)
	}
	return err
}
