package payment

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/credence/credence/payment/x402"
)

// Where x402's MCP transport puts a payment and its result, in _meta.
const (
	paymentKey    = "x402/payment"
	settlementKey = "x402/payment-response"
)

// Tool sells one of a shop's services by x402's MCP transport. Its arguments are the request, and its caller is nobody that we know.
func (s *Seller) Tool(shop Shop, service Service) mcp.ToolHandler {
	c := s.counter(shop, service)
	return func(ctx context.Context, call *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		payload, answer, settled, err := c.call(ctx, call.Params)
		if err == nil {
			result := resultOf(answer)
			result.Meta = mcp.Meta{settlementKey: settled}
			return result, nil
		}
		var result *mcp.CallToolResult
		switch code, unpaid := errors.AsType[x402.Code](err); {
		case code == x402.SettlementPending:
			result = resultOf(x402.Raw(errorBody{string(code)}))
			result.Meta = mcp.Meta{settlementKey: c.unsettled(err)}
		case unpaid:
			result = resultOf(x402.Raw(c.quote("mcp://tool/"+string(service.Name), payload, err)))
		default:
			result = resultOf(x402.Raw(errorBody{c.refusal(ctx, err).Reason}))
		}
		result.IsError = true
		return result, nil
	}
}

func resultOf(body json.RawMessage) *mcp.CallToolResult {
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: string(body)}}, StructuredContent: body}
}

func (c *counter) call(ctx context.Context, params *mcp.CallToolParamsRaw) (payload x402.Payload, answer []byte, settled x402.SettleResponse, err error) {
	if limit := c.maxRequest(); int64(len(params.Arguments)) > limit {
		return payload, nil, settled, tooLarge(limit)
	}
	v := visit{body: params.Arguments}
	if given := params.Meta[paymentKey]; given == nil {
		answer, settled, err = c.consider(ctx, v)
	} else if err = json.Unmarshal(x402.Raw(given), &payload); err != nil {
		err = BadRequest(fmt.Errorf("%s under _meta is not an x402 payment", paymentKey))
	} else {
		answer, settled, err = c.take(ctx, v, payload)
	}
	return payload, answer, settled, err
}
