// Package sourcetest gives tests a local stand-in for an outside service, and a clock to drive.
package sourcetest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/fetch"
	"github.com/credence/credence/protocol"
)

// Server answers each route as it was told to, and any other with 404.
type Server struct {
	*httptest.Server
	now atomic.Int64

	mu       sync.Mutex
	routes   map[string]http.HandlerFunc
	requests []*http.Request
}

// Start starts one that lasts as long as the test, with its clock at some time.
func Start(t testing.TB, now protocol.Time) *Server {
	s := &Server{routes: map[string]http.HandlerFunc{}}
	s.SetNow(now)
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		handler := s.routes[r.URL.RequestURI()]
		s.requests = append(s.requests, r)
		s.mu.Unlock()
		if handler == nil {
			handler = http.NotFound
		}
		handler(w, r)
	}))
	t.Cleanup(s.Close)
	return s
}

// Handle sets what answers a path with its query.
func (s *Server) Handle(route string, handler http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.routes[route] = handler
}

// Reply sets a route's body.
func (s *Server) Reply(route, body string) { s.Refuse(route, http.StatusOK, body) }

// Refuse sets a route's status and body.
func (s *Server) Refuse(route string, status int, body string) {
	s.Handle(route, func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body) // fails only if the client has gone
	})
}

// Requests is all that it has had.
func (s *Server) Requests() []*http.Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Now is its clock.
func (s *Server) Now() protocol.Time { return protocol.Time(s.now.Load()) }

// SetNow moves that.
func (s *Server) SetNow(now protocol.Time) { s.now.Store(int64(now)) }

// Root is its URL.
func (s *Server) Root() *url.URL { return &url.URL{Scheme: "http", Host: s.Listener.Addr().String()} }

// Fetcher is a new client of it, with nothing cached and no rate limit.
func (s *Server) Fetcher() *fetch.Client {
	return fetch.New(fetch.Service{Name: "the stand-in", Root: s.Root()}, s.Client().Transport, s.Now)
}

// At reads a date.
func At(t testing.TB, text string) protocol.Time {
	t.Helper()
	at, err := source.ParseTime(text)
	require.NoError(t, err)
	return at
}

// Shared is the path of some recorded data, which lies beside the repository. Without it the test is skipped.
func Shared(t testing.TB, path string) string {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	path = filepath.Join(filepath.Dir(here), "../../../../shared", path)
	if _, err := os.Stat(path); err != nil {
		t.Skip("the recorded data is not part of this repository:", err)
	}
	return path
}

// Sample is a reply that was recorded from a live service.
func Sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(Shared(t, "reference/samples/"+name))
	require.NoError(t, err)
	return string(data)
}
