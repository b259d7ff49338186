package source

import (
	"context"

	"github.com/credence/credence/protocol"
)

// Level is shares on offer at one price. Each pays 1 USDC if its outcome happens.
type Level struct {
	Price  protocol.BasisPoints
	Shares protocol.Money
}

// Books has order books.
type Books interface {
	// Asks has each outcome's, the cheapest first. Its error is ErrNoAnswer if the question has none.
	Asks(ctx context.Context, question protocol.Question) ([][]Level, error)
}

// Asks implements Books with made-up ones, which start a point above the mean of the season's sources.
func (r Replay) Asks(_ context.Context, question protocol.Question) ([][]Level, error) {
	const levels, point, depth = 5, 100, 2 * protocol.USDC
	event, err := r.eventOf(question)
	if err != nil || len(event.Answers) == 0 {
		return nil, ErrUnknown
	}
	asks := make([][]Level, len(event.Outcomes))
	for i := range asks {
		sum := 0
		for _, answer := range event.Answers {
			sum += int(answer.Probabilities[i])
		}
		for price := protocol.BasisPoints(sum/len(event.Answers)) + point; len(asks[i]) < levels && price < protocol.Certain; price += point {
			asks[i] = append(asks[i], Level{price, depth})
		}
	}
	return asks, nil
}
