package sourcetest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/assert"
)

// Prompt is what a language model was shown, as far as any of our tasks' documents go.
type Prompt struct {
	Instructions string `json:"-"`
	Text         string `json:"-"`
	Topic        string
	Steps        []struct {
		Number int
		Claim  string
	}
	Items []struct {
		Number          int
		Challenge, Text string
	}
	Sources, Evidence []struct {
		Number int
		Text   string
	}
	Challenges []struct{ Issue int }
}

// Chat is an OpenAI-compatible endpoint whose replies a test writes.
type Chat struct {
	*Server
	mu    sync.Mutex
	reply func(Prompt) string
}

// StartChat starts one. An empty reply is an outage.
func StartChat(t testing.TB, reply func(Prompt) string) *Chat {
	c := &Chat{Server: Start(t, 0), reply: reply}
	c.Handle("/chat/completions", func(w http.ResponseWriter, r *http.Request) {
		var request struct{ Messages []struct{ Content string } }
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&request))
		prompt := Prompt{Instructions: request.Messages[0].Content, Text: request.Messages[1].Content}
		assert.NoError(t, json.Unmarshal([]byte(prompt.Text), &prompt))
		c.mu.Lock()
		defer c.mu.Unlock()
		text, _ := json.Marshal(c.reply(prompt)) // a string always marshals
		if string(text) == `""` {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		_, _ = fmt.Fprintf(w, `{"choices":[{"message":{"role":"assistant","content":%s}}],"usage":{"total_tokens":100}}`, text)
	})
	return c
}

// Become changes how it replies.
func (c *Chat) Become(reply func(Prompt) string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.reply = reply
}

var silly = regexp.MustCompile(`coin|horoscope|lucky|dreamt|birthday|plays in red|rumour`)

// Critic stands in for a good model. It challenges each step with a silly word in it, and is satisfied by any text that has "confirmed".
func Critic(p Prompt) string {
	var found []string
	for _, step := range p.Steps {
		if silly.MatchString(step.Claim) {
			found = append(found, fmt.Sprintf(`{"step":%d,"challenge":"Nothing bears this out.","type":"logic","severity":"material","query":"team news"}`, step.Number))
		}
	}
	for _, item := range p.Items {
		if strings.Contains(item.Text, "confirmed") {
			found = append(found, fmt.Sprintf(`{"number":%d,"quote":%q}`, item.Number, item.Text))
		}
	}
	return fmt.Sprintf(`{"issues":[%s],"settled":[%[1]s]}`, strings.Join(found, ","))
}

// Researcher stands in for a model that calls every source with the topic, and cites all that comes back.
func Researcher(p Prompt) string {
	var calls, cites []string
	for _, source := range p.Sources {
		calls = append(calls, fmt.Sprintf(`{"source":%d,"query":%q}`, source.Number, p.Topic))
	}
	for _, piece := range p.Evidence {
		cites = append(cites, fmt.Sprint(piece.Number))
	}
	return fmt.Sprintf(`{"calls":[%s],"reasons":[{"claim":"It looks shaky.","cites":[%s]}],"risk":60,"alpha":80}`, strings.Join(calls, ","), strings.Join(cites, ","))
}

// Search is an MCP server with one tool, "search", that takes a "query".
func Search(find func(query string) (string, error)) *mcp.Server {
	type input struct {
		Query string `json:"query"`
	}
	server := mcp.NewServer(&mcp.Implementation{Name: "stand-in", Version: "1"}, nil)
	mcp.AddTool(server, &mcp.Tool{Name: "search"}, func(_ context.Context, _ *mcp.CallToolRequest, in input) (*mcp.CallToolResult, any, error) {
		text, err := find(in.Query)
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: text}}}, nil, err
	})
	return server
}

// ServeSearch puts that on loopback for as long as the test, and gives its URL.
func ServeSearch(t testing.TB, find func(query string) (string, error)) string {
	search := Search(find)
	server := httptest.NewServer(mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return search }, nil))
	t.Cleanup(server.Close)
	return server.URL
}
