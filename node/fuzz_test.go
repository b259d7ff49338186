package node_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/protocol"
)

// fuzzedNode is a buyer with no peers.
func fuzzedNode(f *testing.F) *agent {
	w := emptyWorld(f, chaintest.Start(f))
	options := w.prepare(chaintest.Key(f), protocol.PlainBuyer, nil)
	options.Log = slog.New(slog.DiscardHandler) // it may not log to f while an input runs
	for _, seed := range []string{
		`{}`, `null`, `{"agent":"0x","limit":-1}`, fmt.Sprintf(`{"agent":"%s","limit":-1}`, options.Address), `{"domain":"a//"}`, `{"text":"e30="}`, fmt.Sprintf("%q", protocol.IDOf(nil)),
		`{"by":"day","days":-1,"before":"zz","side":"sold","job":"b"}`, `{"question":"a","questions":[""],"count":-1,"max_price":"1","topic":"a","mode":"risk","from":"0x"}`,
	} {
		f.Add([]byte(seed))
	}
	return w.start(options)
}

// serve gives each operation one input, and requires a refusal or else JSON.
func serve(t *testing.T, b *api.Backend, input []byte, ops ...api.Served) (replies string) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Second/4) // a search for a record that nobody has takes seconds
	defer cancel()
	for _, op := range ops {
		reply := httptest.NewRecorder()
		op.Serve(reply, httptest.NewRequestWithContext(ctx, http.MethodPost, op.Path(), bytes.NewReader(input)), b)
		require.True(t, reply.Code == http.StatusUnprocessableEntity || json.Valid(reply.Body.Bytes()), op.Path())
		replies += reply.Body.String()
	}
	return replies
}

func FuzzPublicOperations(f *testing.F) {
	a := fuzzedNode(f)
	public := a.Public()
	f.Fuzz(func(t *testing.T, input []byte) {
		require.NotContains(t, serve(t, public, input, api.Questions, api.Market, api.League, api.Domains, api.History, api.Verify, api.ReadVerdict, api.ReadReport), a.Home)
	})
}

// An assistant or a page writes these inputs. With nobody to buy from, none may leave a payment.
func FuzzPrivateOperations(f *testing.F) {
	a := fuzzedNode(f)
	f.Fuzz(func(t *testing.T, input []byte) {
		serve(t, a.Backend, input, api.Feed, api.Totals, api.Ledger, api.Jobs, api.Await, api.Explain, api.Disclose, api.Hire, api.Report, api.Ask, api.Review)
		require.Zero(t, a.Buyer.Spent())
	})
}
