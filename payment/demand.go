package payment

import (
	"sync"
)

// Demand is what buyers have asked of a seller since it started.
type Demand struct {
	Quotes int `json:"quotes"`
	// Orders came with a good payment. Of those, Unanswered got no answer and were not charged.
	Orders     int `json:"orders"`
	Unanswered int `json:"unanswered"`
	// Trouble is why the last order went unanswered, if it did. It is for the operator only.
	Trouble string `json:"trouble,omitempty"`
}

type tally struct {
	mu     sync.Mutex
	demand Demand
}

func (t *tally) quoted() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.demand.Quotes++
}

func (t *tally) worked(failure error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.demand.Orders++
	if t.demand.Trouble = ""; failure != nil {
		t.demand.Unanswered++
		t.demand.Trouble = failure.Error()
	}
}

// Demand is the counts so far.
func (s *Seller) Demand() Demand {
	s.tally.mu.Lock()
	defer s.tally.mu.Unlock()
	return s.tally.demand
}
