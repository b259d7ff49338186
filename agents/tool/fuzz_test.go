package tool

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/protocol"
)

// giving is an MCP server in memory, which answers a call with some fields of JSON-RPC.
type giving string

func (g giving) RoundTrip(r *http.Request) (*http.Response, error) {
	var request struct {
		ID     json.RawMessage
		Method string
	}
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		return nil, err
	}
	status, fields := http.StatusOK, `"error":{"code":-32601,"message":"unknown"}`
	switch {
	case request.ID == nil:
		status = http.StatusAccepted
	case request.Method == "initialize":
		fields = `"result":{"protocolVersion":"2025-06-18","capabilities":{},"serverInfo":{"name":"s","version":"1"}}`
	case request.Method == "tools/call":
		fields = string(g)
	}
	body := fmt.Sprintf(`{"jsonrpc":"2.0",%s,"id":%s}`, fields, request.ID)
	return &http.Response{StatusCode: status, Header: http.Header{"Content-Type": {"application/json"}}, Body: io.NopCloser(strings.NewReader(body))}, nil
}

func FuzzResults(f *testing.F) {
	call := func(ctx context.Context, fields string) (Result, error) {
		return Tool{Name: "search", Argument: "query", URL: sourcetest.Canned{}.Root(), Key: "hush", Web: giving(fields), Timeout: time.Second}.Call(ctx, "rain")
	}
	const sound = `"result":{"content":[{"type":"text","text":"hush\n\u001b[2J"},{"type":"resource_link","uri":"https://example.org/a.","name":"n"}]}`
	_, err := call(f.Context(), sound)
	require.NoError(f, err)
	f.Add(sound)
	f.Add(`"result":{"content":[{"type":"resource","resource":{"uri":"u","text":"t"}},{"type":"resource"}],"isError":true}`)
	f.Add(`"result":{"content":[],"structuredContent":{"a":["hush"]}}`)
	f.Add(`"result":{"content":[null]}`)
	f.Add(`"error":{"code":1,"message":"hush\u001b"}`)
	f.Fuzz(func(t *testing.T, fields string) {
		result, err := call(t.Context(), fields)
		sourcetest.RequirePlain(t, err)
		require.NotContains(t, fmt.Sprint(result, err), "hush")
		require.Equal(t, protocol.Plain(result.Text), result.Text)
		require.LessOrEqual(t, len(result.Text), protocol.MaxCallOutput)
		require.Contains(t, result.Text, result.URL)
	})
}
