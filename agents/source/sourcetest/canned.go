package sourcetest

import (
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/fetch"
	"github.com/credence/credence/protocol"
)

// Canned answers every request from memory, as a fuzz test has no time for a server.
type Canned struct {
	Status int
	// Body gives the reply to a path.
	Body func(path string) string
}

// Always gives one body, with status 200.
func Always(body string) Canned { return Canned{http.StatusOK, func(string) string { return body }} }

// RoundTrip implements http.RoundTripper.
func (c Canned) RoundTrip(r *http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: c.Status, Header: http.Header{}, Body: io.NopCloser(strings.NewReader(c.Body(r.URL.Path))), Request: r}, nil
}

// Root is a URL for it, which is never dialled.
func (Canned) Root() *url.URL { return &url.URL{Scheme: "http", Host: "canned.invalid"} }

// Fetcher is a new client of it, whose clock stands still.
func (c Canned) Fetcher(now protocol.Time) *fetch.Client {
	return fetch.New(fetch.Service{Name: "the stand-in", Root: c.Root()}, c, func() protocol.Time { return now })
}

// RequirePlain holds an error, if there is one, to text that is safe for a terminal.
func RequirePlain(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		require.Equal(t, protocol.Plain(err.Error()), err.Error())
	}
}

// RequireSound holds a source's answer to what a record can say, and its failure to plain text.
func RequireSound(t testing.TB, outcomes int, reading source.Reading, err error) {
	t.Helper()
	if RequirePlain(t, err); err == nil {
		require.NoError(t, reading.Probabilities.Validate())
		require.Len(t, reading.Probabilities, outcomes)
		require.Equal(t, protocol.Line(reading.Reason, protocol.MaxReason), reading.Reason)
	}
}
