package interop

import (
	"context"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// Fixed is a role that sells one answer to any request, so that a purchase costs only what paying does.
type Fixed struct {
	agents.Idle
	Price  protocol.Money
	Answer []byte
}

// Services implements agents.Role.
func (f Fixed) Services() []payment.Service {
	var work payment.Work = func(context.Context) ([]byte, error) { return f.Answer, nil }
	return []payment.Service{{
		Name: protocol.EvidenceService, Price: payment.NewPrice(f.Price), Prepare: func(context.Context, []byte) (payment.Work, error) { return work, nil },
	}}
}
