// Package llm has a language model give typed replies, such as a forecast, through any OpenAI-compatible endpoint and within a daily cap.
package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/sashabaranov/go-openai"

	"github.com/credence/credence/agents/source/fetch"
)

// Config says which model to use, and how much.
type Config struct {
	URL        *url.URL
	Model, Key string
	// PerDay holds for any 24 hours, and PerReply for one reply.
	PerDay, PerReply Tokens
	Timeout          time.Duration
}

// Client is a source.Source for a pundit.
type Client struct {
	Config
	Meter *Meter
	api   *openai.Client
}

// New contacts nothing.
func New(config Config, meter *Meter, transport http.RoundTripper) *Client {
	settings := openai.DefaultConfig(config.Key)
	settings.BaseURL = strings.TrimSuffix(strings.TrimSuffix(config.URL.String(), "/"), "/chat/completions")
	settings.HTTPClient = &http.Client{Transport: fetch.Bounded{RoundTripper: transport}, Timeout: config.Timeout}
	return &Client{config, meter, openai.NewClientWithConfig(settings)}
}

// errRejected means that the endpoint would not take a request as it was.
var errRejected = errors.New("the endpoint rejects the request")

// chat gets one reply, if the most that it could cost leaves the day's tokens within most.
func (c *Client) chat(ctx context.Context, messages []openai.ChatCompletionMessage, format *openai.ChatCompletionResponseFormat, most Tokens) (string, error) {
	request := openai.ChatCompletionRequest{Model: c.Model, Messages: messages, ResponseFormat: format, MaxCompletionTokens: int(c.PerReply)}
	older := request
	older.MaxTokens, older.MaxCompletionTokens = int(c.PerReply), 0 //nolint:staticcheck // some endpoints know the limit only by this name
	if openai.NewReasoningValidator().Validate(older) == nil {
		request = older
	}
	// No token is shorter than a byte, and the JSON around the text covers a chat template.
	sent, err := json.Marshal(request)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return "", err
	}
	reserved := Tokens(len(sent)) + c.PerReply
	settle, err := c.Meter.reserve(reserved, most)
	if err != nil {
		return "", err
	}
	response, err := c.api.CreateChatCompletion(ctx, request)
	// A count is bounded so that the day's sum cannot overflow.
	status, used := statusOf(err), cmp.Or(Tokens(min(max(response.Usage.TotalTokens, 0), math.MaxInt32)), reserved)
	if dial, ok := errors.AsType[*net.OpError](err); status >= http.StatusBadRequest || (ok && dial.Op == "dial") {
		used = 0 // any other failure may have been billed
	}
	unsettled := settle(used)
	switch {
	case status == http.StatusBadRequest || status == http.StatusUnprocessableEntity:
		return "", fmt.Errorf("%w: %s", errRejected, fetch.Redact(err.Error(), c.Key))
	case err != nil:
		return "", fmt.Errorf("the language model failed: %s", fetch.Redact(fetch.WithoutURL(err).Error(), c.Key))
	case len(response.Choices) == 0:
		return "", unsettled
	}
	// Some endpoints leave a model's thinking in front of its reply.
	parts := strings.Split(response.Choices[0].Message.Content, "</think>")
	return parts[len(parts)-1], unsettled
}

func statusOf(err error) int {
	if refused, ok := errors.AsType[*openai.RequestError](err); ok {
		return refused.HTTPStatusCode
	}
	if refused, ok := errors.AsType[*openai.APIError](err); ok {
		return refused.HTTPStatusCode
	}
	return 0
}
