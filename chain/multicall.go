package chain

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/credence/credence/chain/contracts"
	"github.com/credence/credence/protocol"
)

// Multicall3 has this address on every chain that has it.
var Multicall3 = common.HexToAddress("0xcA11bde05977b3631167028862bE2a173976CA11")

var multicallABI = contracts.NewMulticall3()

// maxViews keeps one eth_call within what public servers allow.
const maxViews = 600

// views makes many calls to one contract at one block, and gives their outputs.
func (c *Client) views(ctx context.Context, at Block, contract protocol.Address, data [][]byte) (outputs [][]byte, err error) {
	for some := range slices.Chunk(data, maxViews) {
		calls := make([]contracts.Multicall3Call3, len(some))
		for i := range some {
			calls[i] = contracts.Multicall3Call3{Target: contract, CallData: some[i]}
		}
		results, err := view(ctx, c, at, Multicall3, multicallABI.PackAggregate3(calls), multicallABI.UnpackAggregate3)
		if err != nil {
			return nil, err
		}
		if len(results) != len(some) {
			return nil, c.malformed()
		}
		for _, result := range results {
			outputs = append(outputs, result.ReturnData)
		}
	}
	return outputs, nil
}
