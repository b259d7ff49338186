package chain

import (
	"context"
	"fmt"

	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
)

var pythABI = contracts.NewPyth()

// maxPythFee is far above any fee that Pyth is known to ask.
const maxPythFee = protocol.USDC

// SubmitPrice decides a price question by an update that Pyth signed, and pays
// Pyth's fee. Anyone can send it.
func (c *Client) SubmitPrice(ctx context.Context, at Block, question protocol.Signed[protocol.Question], update [][]byte) (Call, error) {
	fee, err := view(ctx, c, at, c.Contracts.Pyth, pythABI.PackGetUpdateFee(update), pythABI.UnpackGetUpdateFee)
	if err != nil {
		return Call{}, err
	}
	call := Call{
		Intent: Intent("submit the price for " + question.ID().String()), To: c.Contracts.Questions,
		Data: questionsABI.PackSubmitPrice(question.Author(), termsOf(question), update), Value: Wei{*fee},
	}
	if worth := call.Value.Worth(c.CoinPrice); worth > maxPythFee {
		return Call{}, fmt.Errorf("the fee that Pyth asks, %s, is above the limit of %s", worth, maxPythFee)
	}
	return call, nil
}
