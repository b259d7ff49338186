package market

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/credence/credence/agents/review"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// reviewed is the latest round on a subject.
type reviewed struct {
	Round int `json:"round"`
	// Review is what was bought, in answer to Replies to the Earlier one.
	Review  protocol.ID      `json:"review"`
	Earlier protocol.ID      `json:"earlier,omitzero"`
	Replies []protocol.Reply `json:"replies,omitempty"`
}

// Sentinels is those that sell verdicts, of some that are named or else of the
// publishers that we follow. A verdict is worth only the trust in its author, who also sees the whole trace.
func (m *Market) Sentinels(named ...protocol.Address) []Offer {
	if len(named) == 0 {
		named = m.Swarm.Directory.Publishers()
	}
	return slices.DeleteFunc(m.Selling(protocol.VerdictService), func(o Offer) bool { return !slices.Contains(named, o.Author()) })
}

// BuyVerdict buys a review of a submission. With replies, it buys the next round from the sentinel of the last.
func (m *Market) BuyVerdict(ctx context.Context, s protocol.Submission, terms Terms) (got protocol.Review, _ Delivery, _ error) {
	subject := s.Subject()
	row, err := m.nextRound(&s, &terms)
	if err != nil {
		return got, Delivery{}, err
	}
	request := func(asked protocol.Time) []byte {
		s.Asked = asked
		data, _ := protocol.Document(s) // Read reports one that is not JSON
		return data
	}
	c, err := review.Read(m.Client.Network(), request(0))
	if err != nil {
		return got, Delivery{}, err
	}
	if others := slices.DeleteFunc(slices.Clone(terms.Sellers), func(o Offer) bool { return c.SharesFamily(o.Body().Family) }); len(others) > 0 {
		terms.Sellers = others
	} else if len(terms.Sellers) > 0 {
		return got, Delivery{}, fmt.Errorf("%s: %w", terms.Sellers[0].Body().Name, review.ErrSameFamily)
	}
	delivery, err := m.commission(ctx, protocol.VerdictService, terms, request, func(seller protocol.Address, answer []byte) (_ []store.Op, err error) {
		if got, err = protocol.ReadReview(m.Client.Network(), answer); err != nil {
			return nil, err
		}
		verdict := got.Verdict()
		if verdict.Author() != seller || got.Reasoning().Subject != subject || got.Reasoning().Round != row.Round {
			return nil, errors.New("it is not that sentinel's review of what was sent")
		}
		ops := append(m.records.Publish(verdict.ID()), m.records.Keep(verdict.Bytes()), m.records.Keep(got.Document()))
		// A repeat of the first round must not hide a later one.
		if last, _, _ := m.reviews.Get(subject[:]); row.Round > 1 || last.Earlier == (protocol.ID{}) || !m.records.Has(protocol.IDOf(answer)) {
			row.Review = protocol.IDOf(answer)
			ops = append(ops, m.reviews.Put(subject[:], row))
		}
		return ops, nil
	})
	return got, delivery, err
}

// nextRound adds the review that a submission's replies answer, and keeps to its sentinel.
func (m *Market) nextRound(s *protocol.Submission, terms *Terms) (reviewed, error) {
	if s.Replies == nil {
		return reviewed{Round: 1}, nil
	}
	subject := s.Subject()
	last, found, err := m.reviews.Get(subject[:])
	if err == nil && !found {
		err = errors.New("there is no review of that to answer; buy one first")
	}
	if err != nil {
		return last, err
	}
	next := reviewed{Round: last.Round + 1, Earlier: last.Review, Replies: s.Replies}
	if slices.Equal(s.Replies, last.Replies) { // it is that round again
		next = last
	}
	if s.Earlier, err = m.records.Get(next.Earlier); err != nil {
		return next, err
	}
	earlier, err := protocol.ReadReview(m.Client.Network(), s.Earlier)
	if terms.Sellers = m.Sentinels(earlier.Verdict().Author()); err != nil {
		return next, err
	}
	return next, review.CheckReplies(earlier.Reasoning().Issues, s.Replies)
}
