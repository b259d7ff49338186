package market

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/credence/credence/discovery"
	"github.com/credence/credence/protocol"
)

// disclosure hands a review or a report back to its seller, to be published. Only its buyer, or one whom that gave it to, has those bytes.
var disclosure = discovery.Call[json.RawMessage, protocol.ID]{Path: "/disclosures"}

// HandBack asks that of a seller, as few can reach a plain buyer.
func (m *Market) HandBack(ctx context.Context, seller protocol.Address, answer []byte) error {
	offer, live := m.Swarm.Directory.Offer(seller)
	if !live {
		return errors.New("it is not running")
	}
	_, err := disclosure.Get(ctx, m.Swarm, offer, answer)
	return err
}

// TakeDisclosures has a running seller publish what is handed back to it.
func (m *Market) TakeDisclosures() {
	disclosure.Answer(m.Swarm, func(_ context.Context, _ protocol.Address, text json.RawMessage, reply func(protocol.ID)) error {
		data, _ := protocol.Canonical(text) // it has been read as JSON
		report, _ := protocol.Verify[protocol.Report](m.Client.Network(), data)
		if review, _ := protocol.ReadReview(m.Client.Network(), data); review.Verdict().Author() == m.Self {
			data = review.Document()
		} else if report.Author() != m.Self {
			return discovery.Refusal("that is no review or report of its own")
		}
		err := m.DB.Write(append(m.records.Publish(protocol.IDOf(data)), m.records.Keep(data))...)
		if err == nil {
			reply(protocol.IDOf(data))
		}
		return err
	})
}
