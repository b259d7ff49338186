// Package hook runs an operator's own model: a command or an HTTP endpoint that
// is given a source.Brief as JSON, and answers in JSON.
package hook

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/fetch"
	"github.com/credence/credence/protocol"
	"github.com/credence/credence/protocol/textfile"
)

const (
	maxReply = 64 << 10
	// maxRunning bounds how many questions a model is given at once.
	maxRunning = 4
)

// Model is a source.Source. Whatever goes wrong in one run costs only that answer.
type Model struct {
	run     func(ctx context.Context, brief []byte) (reply []byte, err error)
	timeout time.Duration
	now     func() protocol.Time
	running *semaphore.Weighted
}

func newModel(timeout time.Duration, now func() protocol.Time, run func(context.Context, []byte) ([]byte, error)) *Model {
	return &Model{run, timeout, now, semaphore.NewWeighted(maxRunning)}
}

// Endpoint posts each brief to a URL. It follows no redirect.
func Endpoint(address *url.URL, transport http.RoundTripper, timeout time.Duration, now func() protocol.Time) *Model {
	return newModel(timeout, now, func(ctx context.Context, brief []byte) ([]byte, error) {
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, address.String(), bytes.NewReader(brief))
		if err != nil {
			return nil, fetch.WithoutURL(err)
		}
		request.Header.Set("Content-Type", "application/json")
		response, err := transport.RoundTrip(request)
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		return fetch.Body(response, maxReply, address.RawQuery)
	})
}

// Estimate implements source.Source.
func (m *Model) Estimate(ctx context.Context, brief source.Brief) (source.Reading, error) {
	input, err := json.Marshal(brief)
	if err != nil {
		return source.Reading{}, err
	}
	if err := m.running.Acquire(ctx, 1); err != nil {
		return source.Reading{}, fmt.Errorf("the model is busy with other questions: %w", err)
	}
	defer m.running.Release(1)
	limited, cancel := context.WithTimeout(ctx, m.timeout)
	defer cancel()
	output, err := m.run(limited, append(input, '\n'))
	switch {
	case err != nil && ctx.Err() != nil:
		return source.Reading{}, errors.New("the model gave no answer in the time that was left")
	case err != nil && limited.Err() != nil:
		return source.Reading{}, fmt.Errorf("the model gave no answer within its timeout of %s", m.timeout)
	case err != nil:
		return source.Reading{}, fmt.Errorf("the model failed: %w", err)
	}
	reading, err := read(output, len(brief.Outcomes))
	reading.Fetched = []protocol.Fetched{{From: "its operator's model", Time: m.now(), Hash: protocol.IDOf(output)}}
	return reading, err
}

func read(output []byte, outcomes int) (source.Reading, error) {
	var reply struct {
		Probabilities []*float64
		Reason        string
		Abstain       json.RawMessage
	}
	text, err := textfile.Decode(output)
	if err == nil {
		err = json.Unmarshal(text, &reply)
	}
	if err == nil && !slices.Contains([]string{"", "false", "null", `""`}, string(reply.Abstain)) {
		why := "the model abstains"
		_ = json.Unmarshal(reply.Abstain, &why) // it is true, or else gives its reason
		return source.Reading{}, source.Abstain("%s", protocol.Line(why, 100))
	}
	if err != nil || reply.Probabilities == nil || slices.Contains(reply.Probabilities, nil) {
		return source.Reading{}, fmt.Errorf(`the model must print only JSON like {"probabilities": [0.6, 0.4]} or {"abstain": "why"}, and it printed %.120q`, bytes.TrimSpace(output))
	}
	numbers := make([]float64, len(reply.Probabilities))
	for i, number := range reply.Probabilities {
		numbers[i] = *number
	}
	probabilities, err := protocol.ParseProbabilities(numbers, outcomes)
	if err != nil {
		return source.Reading{}, fmt.Errorf("the model's answer is no good: %w", err)
	}
	return source.Reading{Probabilities: probabilities, Reason: protocol.Line(reply.Reason, protocol.MaxReason)}, nil
}
