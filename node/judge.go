package node

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/credence/credence/agents/calibrate"
	"github.com/credence/credence/agents/llm"
	"github.com/credence/credence/agents/review"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

func (s sources) examiner(meter *llm.Meter) (review.Examiner, error) {
	model, err := s.languageModel(meter)
	tools, failure := s.tools()
	return review.Examiner{Model: model, Tools: tools, Log: s.log}, cmp.Or(err, failure)
}

// Calibration is a sentinel's grade on the held-out part of a corpus.
type Calibration struct {
	calibrate.Recipe
	// Seal is the hash of the whole corpus, which has so many Rows.
	Seal   protocol.ID `json:"seal"`
	Rows   int         `json:"rows"`
	Corpus []byte      `json:"-"`
	// Rules is with no model. Model is on a few pairs, if there is one.
	Rules     calibrate.Grade  `json:"rules"`
	ModelName string           `json:"model_name,omitempty"`
	Model     *calibrate.Grade `json:"model,omitempty"`
	// Unfit says why it falls short, if it does.
	Unfit string `json:"unfit,omitempty"`
}

// Calibrate grades the sentinel that some settings describe, and its model on so many pairs. It uses no chain, key or money.
func Calibrate(ctx context.Context, settings home.Settings, recipe calibrate.Recipe, pairs int) (c Calibration, _ error) {
	err := apart(settings, func(s sources, meter *llm.Meter) error {
		examiner, err := s.examiner(meter)
		if err != nil {
			return err
		}
		c.Recipe = recipe
		rows, err := recipe.Build(ctx)
		if err != nil {
			return err
		}
		c.Corpus, c.Seal = calibrate.Seal(rows)
		c.Rows, rows = len(rows), slices.DeleteFunc(rows, func(row calibrate.Row) bool { return row.Split != calibrate.HeldOut })
		if c.Rules, err = recipe.Run(ctx, review.Examiner{}, rows); err != nil {
			return err
		}
		unfit := c.Rules.RulesFit()
		if examiner.Model != nil && pairs > 0 {
			examiner.Tools = nil // no tool knows of a made-up match
			grade, failure := recipe.Run(ctx, examiner, calibrate.ForModel(rows, pairs))
			c.ModelName, c.Model, unfit, err = examiner.Model.Model, &grade, cmp.Or(unfit, grade.ModelFits()), failure
		}
		if unfit != nil {
			c.Unfit = unfit.Error()
		}
		return err
	})
	return c, err
}

// qualify refuses a sentinel that cannot tell good from bad. Its rules are tried at every start. Its
// model is only until it has once passed, so that an outage does not keep the sentinel from its votes.
func (n *Node) qualify(ctx context.Context, examiner review.Examiner) error {
	const pairs = 3
	recipe := calibrate.Recipe{Seed: 1, Questions: 1, MaxSize: n.Config.Verdicts.MaxSize.Money}
	passes, key := store.NewTable[bool](n.DB, "node/models"), store.Key(nil)
	if examiner.Model != nil {
		key = protocol.HashText(examiner.Model.URL.String() + " " + examiner.Model.Model).Bytes()
		if passed, err := passes.Has(key); err != nil {
			return err
		} else if passed {
			key = nil
		} else {
			recipe.Questions = pairs
		}
	}
	rows, err := recipe.Build(ctx)
	if err != nil {
		return err
	}
	grade, err := recipe.Run(ctx, review.Examiner{}, rows)
	if err = cmp.Or(err, grade.RulesFit()); err != nil || key == nil {
		return err
	}
	n.options.Log.Info("trying its model on a few traces", "model", examiner.Model.Model)
	examiner.Tools = nil
	grade, err = recipe.Run(ctx, examiner, calibrate.ForModel(rows, pairs))
	if err = cmp.Or(err, grade.ModelFits()); err != nil {
		return fmt.Errorf("%w; use another model, or remove [llm] from %s to judge by rules alone", err, n.Home.ConfigPath())
	}
	return n.DB.Write(passes.Put(key, true))
}
