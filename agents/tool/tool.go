// Package tool puts a query to a tool of an MCP server that the operator named.
package tool

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/credence/credence/agents/source/fetch"
	"github.com/credence/credence/agents/source/hook"
	"github.com/credence/credence/protocol"
)

// Tool is one tool of one server. It is connected anew for each call, so none leaves state for the next.
type Tool struct {
	// Name is the server's for it, and Argument that of the one string which it is given.
	Name, Argument string
	// About says what it is good for, to a model that plans.
	About string
	// Its server is a Command that runs in Dir, or else at a URL.
	Command []string
	Dir     string
	URL     *url.URL
	// Key is sent to the URL as a bearer token.
	Key     string
	Web     http.RoundTripper
	Timeout time.Duration
}

// Result is what a tool gave.
type Result struct {
	// Text is one plain line, cut to what a record can hold.
	Text string
	// URL is the first that it names, if any. Nothing ever fetches it.
	URL string
}

var webURL = regexp.MustCompile(`https?://[^\s"'<>()\\]{1,400}`)

var (
	dotted      = regexp.MustCompile(`\.(\pL)`)
	addressLike = regexp.MustCompile(`(?i)[/\\:@]|%[0-9a-f]{2}|\d+(\.\d+){2,}|localhost`)
)

// Query makes a model's words fit to send. Strangers steer that model, so no URL, host or path survives: a tool may fetch or open what it is given.
func Query(text string) string {
	return protocol.Line(addressLike.ReplaceAllString(dotted.ReplaceAllString(text, " $1"), " "), 200)
}

// Call sends Query of some text.
func (t Tool) Call(ctx context.Context, text string) (Result, error) {
	ctx, cancel := context.WithTimeout(ctx, t.Timeout)
	defer cancel()
	result, err := t.call(ctx, Query(text))
	if err != nil {
		cause := fetch.WithoutURL(err).Error()
		if t.URL != nil {
			cause = strings.ReplaceAll(cause, t.URL.String(), t.URL.Host)
		}
		return result, fmt.Errorf("the tool %s failed: %s", t.Name, fetch.Redact(cause, t.Key))
	}
	return result, nil
}

func (t Tool) call(ctx context.Context, query string) (Result, error) {
	transport, err := t.transport(ctx)
	if err != nil {
		return Result{}, err
	}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "credence", Version: "1"}, nil).Connect(ctx, transport, nil)
	if err != nil {
		return Result{}, err
	}
	defer func() { _ = session.Close() }() // how the server ends is nothing to us
	reply, err := session.CallTool(ctx, &mcp.CallToolParams{Name: t.Name, Arguments: map[string]string{t.Argument: query}})
	if err != nil {
		return Result{}, err
	}
	text := textOf(reply)
	if reply.IsError {
		return Result{}, errors.New(cmp.Or(text, "it gives no reason"))
	}
	if t.Key != "" {
		text = strings.ReplaceAll(text, t.Key, "…")
	}
	text = protocol.OneLine(text)
	text = strings.ToValidUTF8(text[:min(len(text), protocol.MaxCallOutput)], "")
	return Result{text, strings.TrimRight(webURL.FindString(text), ".,;")}, nil
}

func (t Tool) transport(ctx context.Context) (mcp.Transport, error) {
	if t.URL != nil {
		client := &http.Client{Transport: keyed{t.Web, t.Key}, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
		return &mcp.StreamableClientTransport{Endpoint: t.URL.String(), HTTPClient: client, MaxRetries: -1, DisableStandaloneSSE: true}, nil
	}
	start, err := hook.Program(t.Command, t.Dir)
	if err != nil {
		return nil, err
	}
	return &mcp.CommandTransport{Command: start(ctx), TerminateDuration: time.Second}, nil
}

func textOf(reply *mcp.CallToolResult) string {
	var parts []string
	for _, content := range reply.Content {
		switch c := content.(type) {
		case *mcp.TextContent:
			parts = append(parts, c.Text)
		case *mcp.ResourceLink:
			parts = append(parts, c.URI, c.Title, c.Description)
		case *mcp.EmbeddedResource:
			if c.Resource != nil {
				parts = append(parts, c.Resource.URI, c.Resource.Text)
			}
		}
	}
	if parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" }); len(parts) == 0 && reply.StructuredContent != nil {
		data, _ := json.Marshal(reply.StructuredContent) // it came as JSON
		return string(data)
	}
	return strings.Join(parts, " ")
}

// keyed sends the key, and cuts off a reply that is far longer than could be used.
type keyed struct {
	http.RoundTripper
	key string
}

func (k keyed) RoundTrip(request *http.Request) (*http.Response, error) {
	if k.key != "" {
		request = request.Clone(request.Context())
		request.Header.Set("Authorization", "Bearer "+k.key)
	}
	return fetch.Bounded{RoundTripper: k.RoundTripper}.RoundTrip(request)
}
