package node_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

func TestOnlyPublishedRecordsArePinnedAndAFailedPinIsTriedAgain(t *testing.T) {
	w := newWorld(t)
	var pinned sync.Map
	var down atomic.Bool
	service := sourcetest.Start(t, 0)
	service.Handle("/psa/pins", func(out http.ResponseWriter, r *http.Request) {
		var pin struct {
			CID     protocol.ID
			Origins []string
		}
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&pin))
		assert.NotEmpty(t, pin.Origins)
		if out.Header().Set("Content-Type", "application/json"); down.Load() || r.Header.Get("Authorization") != "Bearer sesame" {
			out.WriteHeader(http.StatusUnauthorized)
			_, _ = fmt.Fprint(out, `{"error":{"reason":"UNAUTHORIZED","details":"Bearer sesame"}}`)
			return
		}
		pinned.Store(pin.CID, true)
		out.WriteHeader(http.StatusAccepted)
		_, _ = fmt.Fprintf(out, `{"requestid":"1","status":"queued","created":"2027-01-01T00:00:00Z","pin":{"cid":%q},"delegates":[]}`, pin.CID)
	})
	isPinned := func(id protocol.ID) bool { _, is := pinned.Load(id); return is }
	token := filepath.Join(t.TempDir(), "token")
	require.NoError(t, os.WriteFile(token, []byte("sesame\n"), 0o600))

	w.add(protocol.Informant, nil)
	pundit := w.add(protocol.Pundit, func(c *home.Config) { c.Pinning = home.Pinning{URL: w.endpoint(service.URL + "/psa/"), KeyFile: token} })
	w.until("the seal and the first pins", func() bool {
		entry, _, _ := pundit.Book.Entry(w.question.ID())
		return entry.Sealed && isPinned(w.question.ID())
	})
	entry, _, err := pundit.Book.Entry(w.question.ID())
	require.NoError(t, err)
	forecast := held[protocol.Forecast](w, pundit, entry.Opening.Record)
	w.registered(pundit, true)
	pundit.Spreader.Once(t.Context(), protocol.Time(time.Now().Unix()))
	require.False(t, isPinned(forecast.ID()))

	down.Store(true)
	w.Advance(openFor)
	w.until("the failure", func() bool { return pundit.Spreader.Trouble() != nil })
	require.Contains(t, fmt.Sprint(do(w, api.Status, pundit, api.None{}).Problems), "check [pinning]")
	require.ErrorContains(t, pundit.Spreader.Trouble(), "Bearer …")
	down.Store(false)
	w.until("the pin", func() bool {
		pundit.Spreader.Once(t.Context(), protocol.Time(time.Now().Add(time.Hour).Unix()))
		return isPinned(forecast.ID())
	})
	require.NoError(t, pundit.Spreader.Trouble())
	require.False(t, isPinned(forecast.Body().Trace))
}
