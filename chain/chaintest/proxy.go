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
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/chain"
)

// Request is one JSON-RPC call.
type Request struct {
	ID     json.RawMessage   `json:"id"`
	Method string            `json:"method"`
	Params []json.RawMessage `json:"params"`
}

// Forward passes requests on to the server at a URL, and answers 502 while that is down.
func Forward(t testing.TB, to string) *httputil.ReverseProxy {
	t.Helper()
	target, err := url.Parse(to)
	require.NoError(t, err)
	return &httputil.ReverseProxy{
		Transport:    &http.Transport{MaxIdleConnsPerHost: 64},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(target)
			r.Out.Host = r.In.Host
			// A body that is still being read when the reply starts cuts that reply off: golang/go#40747.
			if r.Out.Body != nil {
				body, _ := io.ReadAll(r.Out.Body) // a short one fails the request
				r.Out.Body = io.NopCloser(bytes.NewReader(body))
			}
		},
	}
}

// Faulty is the chain behind an RPC server that fails the requests that fail picks.
func (c *Chain) Faulty(fail func(Request) bool) chain.Config {
	c.t.Helper()
	return c.behind(func(w http.ResponseWriter, request Request, pass func(http.ResponseWriter)) {
		if fail(request) {
			w.WriteHeader(http.StatusServiceUnavailable)
		} else {
			pass(w)
		}
	})
}

// Deaf is the chain behind an RPC server that carries out the requests that lose picks, and loses their replies.
func (c *Chain) Deaf(lose func(Request) bool) chain.Config {
	c.t.Helper()
	return c.behind(func(w http.ResponseWriter, request Request, pass func(http.ResponseWriter)) {
		if lose(request) {
			pass(httptest.NewRecorder())
			w.WriteHeader(http.StatusGatewayTimeout)
		} else {
			pass(w)
		}
	})
}

// Cutting is the chain behind an RPC server that breaks off its replies to the requests that cut picks.
func (c *Chain) Cutting(cut func(Request) bool) chain.Config {
	c.t.Helper()
	return c.behind(func(w http.ResponseWriter, request Request, pass func(http.ResponseWriter)) {
		if cut(request) {
			w.Header().Set("Content-Length", "100")
			_, _ = io.WriteString(w, `{"jsonrpc":`)
		} else {
			pass(w)
		}
	})
}

// Answering is the chain behind an RPC server with its own result, in JSON, for one method.
func (c *Chain) Answering(method, result string) chain.Config {
	c.t.Helper()
	return c.Replying(func(request Request) string {
		if request.Method != method {
			return ""
		}
		return fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"result":%s}`, request.ID, result)
	})
}

// Replying is the chain behind an RPC server that sends, with status 200, whatever reply gives for a request, unless that is empty.
func (c *Chain) Replying(reply func(Request) string) chain.Config {
	c.t.Helper()
	return c.behind(func(w http.ResponseWriter, request Request, pass func(http.ResponseWriter)) {
		if text := reply(request); text != "" {
			_, _ = io.WriteString(w, text)
		} else {
			pass(w)
		}
	})
}

// Limited is the chain behind an RPC server like a public one. It gives the logs
// of only so many blocks at once, and turns away one request in every so many.
func (c *Chain) Limited(logRange uint64, every int64) chain.Config {
	c.t.Helper()
	var requests atomic.Int64
	arc, tooWide := c.Config.Contracts.GasIsUSDC(), -32602
	if arc {
		tooWide = -32614
	}
	return c.behind(func(w http.ResponseWriter, request Request, pass func(http.ResponseWriter)) {
		var span struct{ FromBlock, ToBlock hexutil.Uint64 }
		switch turnedAway := requests.Add(1)%every == 0; {
		case turnedAway && arc:
			_, _ = fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,"error":{"code":-32011,"message":"request limit reached"}}`, request.ID)
		case turnedAway:
			w.WriteHeader(http.StatusTooManyRequests)
		case request.Method == "eth_getLogs" && json.Unmarshal(request.Params[0], &span) == nil && uint64(span.ToBlock-span.FromBlock) >= logRange:
			_, _ = fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,"error":{"code":%d,"message":"the range is too wide"}}`, request.ID, tooWide)
		default:
			pass(w)
		}
	})
}

// behind has handle answer each request, which it may pass on to the chain.
func (c *Chain) behind(handle func(w http.ResponseWriter, request Request, pass func(http.ResponseWriter))) chain.Config {
	c.t.Helper()
	proxy := Forward(c.t, c.Config.RPC)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request Request
		body, err := io.ReadAll(r.Body)
		if err != nil || json.Unmarshal(body, &request) != nil {
			return
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		handle(w, request, func(w http.ResponseWriter) { proxy.ServeHTTP(w, r) })
	}))
	c.t.Cleanup(server.Close)
	config := c.Config
	config.RPC = server.URL
	return config
}
