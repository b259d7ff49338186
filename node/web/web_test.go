package web

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

type timedWriter struct {
	http.ResponseWriter
	deadline time.Time
}

func (w *timedWriter) SetWriteDeadline(deadline time.Time) error {
	w.deadline = deadline
	return nil
}

func TestOnlyTheOperatorHasUnlimitedTimeToReadAReply(t *testing.T) {
	d := &Dashboard{token: "secret"}
	for token, timed := range map[string]bool{"secret": false, "other": true} {
		w, r := &timedWriter{ResponseWriter: httptest.NewRecorder()}, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "http://localhost/", nil)
		r.Header.Set("Authorization", "Bearer "+token)
		d.guard(http.NotFoundHandler()).ServeHTTP(w, r)
		require.Equal(t, timed, !w.deadline.IsZero(), token)
	}
}
