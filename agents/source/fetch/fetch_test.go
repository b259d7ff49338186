package fetch_test

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source/fetch"
	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/protocol"
)

type count struct{ N int }

func get(t *testing.T, c *fetch.Client, route string) (int, error) {
	value, _, err := fetch.Get[count](t.Context(), c, route, time.Hour)
	return value.N, err
}

func TestAReplyIsDatedHashedAndKeptForItsAge(t *testing.T) {
	s := sourcetest.Start(t, 1000)
	s.Reply("/secret/a?x=1&token=hush", `{"n":1}`)
	root := s.Root()
	root.Path, root.RawQuery = "/secret/", "token=hush"
	c := fetch.New(fetch.Service{Root: root, Key: "k"}, s.Client().Transport, s.Now)
	value, fetched, err := fetch.Get[count](t.Context(), c, "a?x=1", time.Hour)
	require.NoError(t, err)
	require.Equal(t, 1, value.N)
	require.Equal(t, protocol.Fetched{From: root.Host + "/a?x=1", Time: 1000, Hash: protocol.IDOf([]byte(`{"n":1}`))}, fetched)
	require.Equal(t, "Bearer k", s.Requests()[0].Header.Get("Authorization"))

	s.Close()
	s.SetNow(1000 + 3599)
	_, again, err := fetch.Get[count](t.Context(), c, "a?x=1", time.Hour)
	require.NoError(t, err)
	require.Equal(t, fetched, again, "it still says when it was really fetched")
	s.SetNow(1000 + 3600)
	_, err = get(t, c, "a?x=1")
	require.Error(t, err, "an old reply does not stand in for a service that is down")
	require.NotRegexp(t, "secret|hush", err.Error())
}

func TestBadRepliesAreErrorsThatAreNotAskedForAgainAtOnce(t *testing.T) {
	s := sourcetest.Start(t, 1000)
	c := s.Fetcher()
	c.Key = "hush"
	s.Reply("/html", "<html>")
	s.Reply("/huge", strings.Repeat(" ", 17<<20))
	s.Refuse("/key", http.StatusUnauthorized, "no such key as hush\x1b[2J")
	for route, want := range map[string]string{"html": "not the JSON", "huge": "larger than the limit", "key": "HTTP 401 no such key as … [2J", "gone": "HTTP 404"} {
		for range 3 {
			_, err := get(t, c, route)
			require.ErrorContains(t, err, want)
		}
	}
	require.Len(t, s.Requests(), 4)
	s.Reply("/html", `{"n":2}`)
	s.SetNow(1015)
	n, err := get(t, c, "html")
	require.NoError(t, err)
	require.Equal(t, 2, n)
}

func TestA429KeepsUsAwayFromEveryRoute(t *testing.T) {
	for header, ban := range map[string]protocol.Time{"": 60, "120": 120} {
		s := sourcetest.Start(t, 1000)
		c := s.Fetcher()
		s.Reply("/b", `{"n":1}`)
		s.Handle("/a", func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", header)
			w.WriteHeader(http.StatusTooManyRequests)
		})
		_, err := get(t, c, "a")
		require.ErrorContains(t, err, "429")
		s.SetNow(1000 + ban - 16)
		_, err = get(t, c, "b")
		require.ErrorContains(t, err, "slow down")
		require.Len(t, s.Requests(), 1)
		s.SetNow(1000 + ban)
		_, err = get(t, c, "b")
		require.NoError(t, err)
	}
}

func TestTheRateLimitAndTheCallersDeadlineHold(t *testing.T) {
	s := sourcetest.Start(t, 1000)
	s.Handle("/hang", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	c := fetch.New(fetch.Service{Root: s.Root(), Interval: time.Hour, Burst: 1}, s.Client().Transport, s.Now)
	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	_, _, err := fetch.Get[count](ctx, c, "hang", time.Hour)
	require.ErrorIs(t, err, context.DeadlineExceeded)

	ctx, cancel = context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	_, _, err = fetch.Get[count](ctx, c, "next", time.Hour)
	require.ErrorContains(t, err, "rate limit")

	c.NeedsKey = true
	_, err = get(t, c, "next")
	require.ErrorIs(t, err, fetch.ErrUnauthorized)
}
