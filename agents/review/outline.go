package review

import "github.com/credence/credence/protocol"

// Outline is a case as a sentinel read it, for people.
type Outline struct {
	Question      string                 `json:"question"`
	Outcomes      []string               `json:"outcomes"`
	Probabilities protocol.Probabilities `json:"probabilities,omitempty"`
	Why           string                 `json:"why,omitempty"`
	Trade         *protocol.Trade        `json:"trade,omitempty"`
	// Steps and issues name the evidence by its place, from 1.
	Evidence []Exhibit              `json:"evidence,omitempty"`
	Steps    []protocol.Proposition `json:"steps,omitempty"`
}

// Exhibit is one piece of its evidence.
type Exhibit struct {
	// Supplier signed it, if anyone did. A false one has nothing else.
	Supplier      protocol.Address       `json:"supplier,omitzero"`
	Text          string                 `json:"text,omitempty"`
	Probabilities protocol.Probabilities `json:"probabilities,omitempty"`
	Genuine       bool                   `json:"genuine"`
}

// Outline shows what the rules went by.
func (c *Case) Outline() Outline {
	q := c.Asked.Body()
	o := Outline{Question: q.Text, Outcomes: q.Outcomes, Probabilities: c.claim, Trade: c.Trade, Steps: c.steps}
	if c.Argument != nil {
		o.Why = c.Argument.Why
	}
	for _, p := range c.pieces {
		o.Evidence = append(o.Evidence, Exhibit{p.supplier, p.text, p.probabilities, p.genuine})
	}
	return o
}
