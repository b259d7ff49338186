package gateway

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// ToolsPath is where the port serves MCP.
const ToolsPath = "/mcp"

const maxCallSize = protocol.MaxSubmissionSize + maxHeaderBytes

const (
	questionField = `"question": {"type": "string", "description": "The question's ID, from the questions tool"}`
	recordField   = `"record": {"type": "object", "description": "The question's signed record, which an ad hoc question and a verdict need"}`
)

// requests describes each service's. The service itself checks them, and more.
var requests = map[protocol.Service]json.RawMessage{
	protocol.EvidenceService: object(questionField+","+recordField, `"question"`),
	protocol.OpinionService:  object(questionField, `"question"`),
	protocol.AdHocService:    object(questionField+","+recordField, `"question", "record"`),
	protocol.VerdictService: object(questionField+","+recordField+`,
		"trace": {"type": "object", "description": "A pundit's signed trace"},
		"argument": {"type": "object", "description": "In place of a trace: why, and any probabilities in basis points"},
		"trade": {"type": "object", "description": "outcome, from 1; price, in basis points; size and bankroll, as strings of micro-USDC"}`, `"question", "record"`),
	protocol.ReportService: object(`"topic": {"type": "string"}, "mode": {"type": "string", "enum": ["risk", "alpha", "dao"]}`, `"topic", "mode"`),
}

func object(fields, required string) json.RawMessage {
	return fmt.Appendf(nil, `{"type": "object", "properties": {%s}, "required": [%s]}`, fields, required)
}

// tools serves each service as a paid tool, and the questions that they take as a free one. It keeps no sessions.
func (p Parts) tools() http.Handler {
	server := mcp.NewServer(&mcp.Implementation{Name: "credence", Title: p.Offer.Name, Version: "1"}, nil)
	for _, service := range p.Shop.Services {
		server.AddTool(&mcp.Tool{
			Name: string(service.Name), Description: service.Description + ". Paid, in USDC by x402: a call with no payment gives the price.",
			InputSchema: requests[service.Name],
		}, p.Seller.Tool(p.Shop, service))
	}
	mcp.AddTool(server, &mcp.Tool{
		Name: "questions", Description: "Open questions that this seller answers, the last to close first. Free.",
		OutputSchema: object(`"questions": {"type": "array", "items": {"type": "object"}}`, `"questions"`), Annotations: &mcp.ToolAnnotations{ReadOnlyHint: true},
	}, func(ctx context.Context, _ *mcp.CallToolRequest, _ struct{}) (*mcp.CallToolResult, map[string][]Question, error) {
		return nil, map[string][]Question{"questions": p.questions(ctx)}, nil
	})
	server.AddReceivingMiddleware(p.asRequests)
	handler := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, &mcp.StreamableHTTPOptions{
		Stateless: true, JSONResponse: true,
		DisableLocalhostProtection: true, // all here is for anyone, and a proxy passes on its own name
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(payment.MaxSaleTime + payment.SlowWork)) // a writer that cannot has no deadline
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxCallSize))
		if err != nil || bytes.HasPrefix(bytes.TrimSpace(body), []byte("[")) { // the SDK would start all of a batch at once
			http.Error(w, fmt.Sprintf("send one message, of at most %d bytes", maxCallSize), http.StatusBadRequest)
			return
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		handler.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), requestKey{}, r.Context())))
	})
}

// requestKey holds a request's own context, as the SDK passes on only its values.
type requestKey struct{}

// asRequests gives calls what net/http gives a handler: each ends with its request, and a panic ends no other.
func (p Parts) asRequests(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, call mcp.Request) (_ mcp.Result, err error) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		if request, known := ctx.Value(requestKey{}).(context.Context); known {
			defer context.AfterFunc(request, cancel)()
		}
		defer func() {
			if cause := recover(); cause != nil {
				p.Log.Error("a tool panicked", "cause", cause, "stack", string(debug.Stack()))
				err = errors.New("the work failed")
			}
		}()
		return next(ctx, method, call)
	}
}
