package hook

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source/sourcetest"
)

func FuzzReplies(f *testing.F) {
	f.Add(true, `{"probabilities":[0.6,0.4],"reason":"Clouds\n\u001b[2J"}`)
	f.Add(true, "\xef\xbb\xbf"+`{"probabilities":[61,40],"abstain":false}`)
	f.Add(true, `{"abstain":"no\u202e data"}`)
	f.Add(false, "it broke\x1b[2J")
	f.Fuzz(func(t *testing.T, ok bool, reply string) {
		server := sourcetest.Always(reply)
		if !ok {
			server.Status = http.StatusBadGateway
		}
		reading, err := Endpoint(server.Root(), server, time.Minute, noon).Estimate(t.Context(), brief)
		sourcetest.RequireSound(t, len(brief.Outcomes), reading, err)
		require.True(t, ok || err != nil, "a refusal is no answer")
	})
}
