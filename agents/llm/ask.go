package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/sashabaranov/go-openai"

	"github.com/credence/credence/protocol"
)

// ErrInvalid means that neither of two replies could be used.
var ErrInvalid = errors.New("the language model's reply was invalid twice")

// Task is one thing to ask a model. Strangers' text reaches it only as JSON strings in the Document.
type Task[Document, Reply any] struct {
	Instructions string
	Document     Document
	Schema       Schema
	// Check refuses a reply, in words that the model is then shown.
	Check func(Reply) error
	// ForStrangers keeps it to half the day's tokens, so that what anyone can ask for leaves enough for sealed forecasts.
	ForStrangers bool
}

// Ask tries once more after an invalid reply, and without the schema if the endpoint will not take one.
func (t Task[Document, Reply]) Ask(ctx context.Context, c *Client) (reply Reply, retried bool, _ error) {
	messages, format := conversation(t.Instructions, t.Document), &openai.ChatCompletionResponseFormat{
		Type:       openai.ChatCompletionResponseFormatTypeJSONSchema,
		JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{Name: "reply", Strict: true, Schema: json.RawMessage(t.Schema)},
	}
	for {
		text, err := c.chat(ctx, messages, format, c.allowance(t.ForStrangers))
		if errors.Is(err, errRejected) && format != nil {
			format = nil
			continue
		}
		if err != nil {
			return reply, retried, err
		}
		said, invalid := t.read(text)
		if invalid == nil {
			return said, retried, nil
		}
		if retried {
			return reply, true, fmt.Errorf("%w: %w", ErrInvalid, invalid)
		}
		retried, messages = true, append(messages,
			openai.ChatCompletionMessage{Role: openai.ChatMessageRoleAssistant, Content: cmp.Or(protocol.Line(text, 1000), "(nothing)")},
			openai.ChatCompletionMessage{Role: openai.ChatMessageRoleUser, Content: fmt.Sprintf("That reply is invalid: %v. Give the JSON object again.", invalid)})
	}
}

// read takes the object out of whatever fence or chatter is around it.
func (t Task[Document, Reply]) read(text string) (reply Reply, _ error) {
	if start := strings.Index(text, "{"); start < 0 || json.NewDecoder(strings.NewReader(text[start:])).Decode(&reply) != nil {
		return reply, errors.New("it is not a whole JSON object of the shape that was asked for")
	}
	return reply, t.Check(reply)
}

func (c *Client) allowance(forStrangers bool) Tokens {
	if forStrangers {
		return c.PerDay / 2
	}
	return c.PerDay
}

func conversation[Document any](instructions string, document Document) []openai.ChatCompletionMessage {
	data, _ := json.Marshal(document) // text and finite numbers always marshal
	return []openai.ChatCompletionMessage{{Role: openai.ChatMessageRoleSystem, Content: instructions}, {Role: openai.ChatMessageRoleUser, Content: string(data)}}
}
