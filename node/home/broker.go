package home

import (
	"errors"
	"time"

	"github.com/credence/credence/agents/trust"
)

// Broker is how one prices its promises, and how long it waits for an answer.
type Broker struct {
	Confidence float64  `toml:"confidence"`
	Margin     float64  `toml:"margin"`
	Latency    Duration `toml:"latency"`
}

// Pricing is the first two.
func (b Broker) Pricing() trust.Pricing {
	return trust.Pricing{Confidence: b.Confidence, Margin: b.Margin}
}

func (b Broker) validate() error {
	if b.Confidence >= 0.5 && b.Confidence <= 0.999 && b.Margin >= 0 && b.Margin <= 100 && b.Latency.Duration >= time.Second {
		return nil
	}
	return errors.New("under [broker], confidence is from 0.5 to 0.999, margin from 0 to 100, such as 0.4 for 40%, and latency at least a second")
}
