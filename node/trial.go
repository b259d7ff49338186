package node

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"os"
	"time"

	"github.com/credence/credence/agents/llm"
	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// Trial is one question put to a source.
type Trial struct {
	Source   string       `json:"source"`
	Question source.Brief `json:"question"`
	source.Reading
	// Abstained is the source's reason, if it did.
	Abstained    string `json:"abstained,omitempty"`
	Milliseconds int64  `json:"milliseconds"`
}

// apart lends out the sources that some settings name. They have no chain, key or money, and nothing of the home's store.
func apart(settings home.Settings, use func(sources, *llm.Meter) error) (err error) {
	scratch, err := os.MkdirTemp("", "credence-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	web := newWebTransport()
	defer web.CloseIdleConnections()
	s := sources{Settings: settings, now: func() protocol.Time { return protocol.Time(time.Now().Unix()) }, web: web, log: slog.New(slog.DiscardHandler)}
	db, err := store.Open(scratch, s.log)
	if err != nil {
		return err
	}
	return errors.Join(use(s, llm.NewMeter(db, s.now)), db.Close())
}

// TrySource puts a question to the source or model that some settings name, or with none a sample that suits it.
func TrySource(ctx context.Context, settings home.Settings, question *source.Brief) (trial Trial, err error) {
	err = apart(settings, func(s sources, meter *llm.Meter) (err error) {
		trial, err = s.try(ctx, meter, question)
		return err
	})
	return trial, err
}

func (s sources) try(ctx context.Context, meter *llm.Meter, question *source.Brief) (trial Trial, err error) {
	d, err := s.tried(meter)
	if err != nil {
		return trial, err
	}
	if question == nil {
		if question, err = s.sample(ctx, d); err != nil {
			return trial, err
		}
	}
	if err := s.watched(d).Warm(ctx); err != nil {
		return trial, api.WithRemedy(s.Settings, err)
	}
	started := time.Now()
	reading, err := d.source.Estimate(ctx, *question)
	trial = Trial{Source: d.Name, Question: *question, Reading: reading, Milliseconds: time.Since(started).Milliseconds()}
	if errors.Is(err, source.ErrNoAnswer) {
		trial.Abstained, err = err.Error(), nil
	}
	return trial, api.WithRemedy(s.Settings, err)
}

func (s sources) tried(meter *llm.Meter) (desk, error) {
	if s.Config.Role != protocol.Pundit {
		return s.informants()
	}
	d, err := s.pundits(meter)
	if d.source == nil && err == nil {
		err = errors.New("this pundit pools its evidence, and has no model to test; add [llm], or a command under [source]")
	}
	return d, err
}

func (s sources) sample(ctx context.Context, d desk) (*source.Brief, error) {
	if d.samples != nil {
		drafts, err := d.samples.Drafts(ctx, s.now(), 0)
		if len(drafts) == 0 {
			return nil, api.WithRemedy(s.Settings, cmp.Or(err, errors.New("its feed has no coming event to try it on; give one with --question")))
		}
		return &source.Brief{Question: drafts[0].Question}, nil
	}
	closes := s.now().Add(24 * time.Hour)
	brief := &source.Brief{Question: protocol.Question{
		Text: "Lakeside v Moorland (a made-up match)", Outcomes: source.HomeDrawAway, Domain: "football/sample",
		Subject: map[string]string{"home": "Lakeside", "away": "Moorland"}, Closes: closes, Deadline: closes.Add(source.DecideWithin),
	}}
	if s.Config.Role == protocol.Pundit {
		brief.Pooled, brief.Evidence = []float64{0.55, 0.25, 0.2}, []source.Heard{
			{Record: protocol.ID{1}, Name: "a made-up seller", Probabilities: []float64{0.6, 0.23, 0.17}, Text: "Elo ratings: Lakeside 1610, Moorland 1495."},
			{Record: protocol.ID{2}, Name: "another", Probabilities: []float64{0.48, 0.27, 0.25}, Text: "Goal difference: Lakeside +3 in its last 8 matches, Moorland +1 in 8."},
		}
	}
	return brief, nil
}
