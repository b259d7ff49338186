package chaintest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
)

// Request is one JSON-RPC call.
type Request struct {
	ID     json.RawMessage   `json:"id"`
	Method string            `json:"method"`
	Params []json.RawMessage `json:"params"`
}

// Faulty is the chain behind an RPC server that fails the requests that fail picks.
func (c *Chain) Faulty(fail func(Request) bool) chain.Config {
	c.t.Helper()
	return c.behind(func(w http.ResponseWriter, request Request) bool {
		failing := fail(request)
		if failing {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		return failing
	})
}

// Answering is the chain behind an RPC server with its own result, in JSON, for one method.
func (c *Chain) Answering(method, result string) chain.Config {
	c.t.Helper()
	return c.behind(func(w http.ResponseWriter, request Request) bool {
		if request.Method == method {
			_, _ = fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,"result":%s}`, request.ID, result)
		}
		return request.Method == method
	})
}

// behind passes on the requests that intercept does not answer itself.
func (c *Chain) behind(intercept func(http.ResponseWriter, Request) bool) chain.Config {
	c.t.Helper()
	target, err := url.Parse(c.Config.RPC)
	require.NoError(c.t, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request Request
		body, err := io.ReadAll(r.Body)
		if err != nil || json.Unmarshal(body, &request) != nil || intercept(w, request) {
			return
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		proxy.ServeHTTP(w, r)
	}))
	c.t.Cleanup(server.Close)
	config := c.Config
	config.RPC = server.URL
	return config
}
