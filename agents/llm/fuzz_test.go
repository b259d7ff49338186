package llm

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source"
	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/protocol"
)

func FuzzReplies(f *testing.F) {
	f.Add(good)
	f.Add("Sure!\n```json\n" + `{"thesis":[{"claim":"a\u001b","evidence":[]}],"probabilities":[0,100],"reason":"b\n"}` + "\n```")
	f.Add(`{"thesis":[{"claim":"a","evidence":[3]}],"probabilities":[0.5,0.5],"reason":"b"}`)
	f.Fuzz(func(t *testing.T, text string) {
		var reading source.Reading
		_, err := Task[prompt, reply]{Check: func(r reply) (err error) { reading, err = read(r, brief); return err }}.read(text)
		if sourcetest.RequireSound(t, len(brief.Outcomes), reading, err); err != nil {
			return
		}
		require.InDeltaSlice(t, brief.Pooled, reading.Probabilities.Fractions(), leash+1e-4)
		require.LessOrEqual(t, len(reading.Thesis), protocol.MaxThesisSteps)
		for _, step := range reading.Thesis {
			require.Equal(t, protocol.Line(step.Claim, protocol.MaxReason), step.Claim)
			require.Subset(t, []protocol.ID{{1}, {2}}, step.Cites)
		}
	})
}

// No count that an endpoint gives may lower the day's tokens, as that would lift the cap.
func FuzzEndpoints(f *testing.F) {
	f.Add(true, `{"choices":[{"message":{"content":"<think>a</think>b"}}],"usage":{"total_tokens":100}}`)
	f.Add(true, `{"choices":[],"usage":{"total_tokens":-5}}`)
	f.Add(true, `{"usage":{"total_tokens":9223372036854775807}}`)
	f.Add(false, `{"error":{"message":"hush is wrong\u001b[2J"}}`)
	db, now := chaintest.Store(f), protocol.Time(1_800_000_000)
	f.Fuzz(func(t *testing.T, ok bool, text string) {
		server := sourcetest.Always(text)
		if !ok {
			server.Status = http.StatusBadRequest
		}
		now = now.Add(48 * time.Hour) // so that each input has a day of its own
		client := New(Config{URL: server.Root(), Model: "m", Key: "hush", PerReply: 500}, NewMeter(db, func() protocol.Time { return now }), server)
		for before, turn := Tokens(0), 0; turn < 2; turn++ {
			_, err := client.chat(t.Context(), conversation("", ""), nil, 100_000)
			sourcetest.RequirePlain(t, err)
			require.NotContains(t, fmt.Sprint(err), client.Key)
			used, err := client.Meter.Used()
			require.NoError(t, err)
			require.GreaterOrEqual(t, used, before)
			before = used
		}
	})
}
