package tool

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/source/sourcetest"
	"github.com/credence/credence/protocol"
)

const asServer = "serve-mcp"

func find(query string) (string, error) {
	switch query {
	case "fail":
		return "", errors.New("the key hush is wrong")
	case "long":
		return strings.Repeat("é", protocol.MaxCallOutput), nil
	}
	return "On " + query + ":\n\x1b[2Jsee https://example.org/a. " + os.Getenv("CREDENCE_PASSPHRASE"), nil
}

func TestMain(m *testing.M) {
	if os.Args[len(os.Args)-1] == asServer {
		_ = sourcetest.Search(find).Run(context.Background(), &mcp.StdioTransport{}) // it ends when its client does
		return
	}
	m.Run()
}

func overHTTP(t *testing.T) Tool {
	address, err := url.Parse(sourcetest.ServeSearch(t, find))
	require.NoError(t, err)
	return Tool{Name: "search", Argument: "query", URL: address, Key: "hush", Web: http.DefaultTransport, Timeout: time.Minute}
}

func TestAToolIsCalledOverHTTPOrAsAProgram(t *testing.T) {
	want := Result{Text: "On rain: [2Jsee https://example.org/a.", URL: "https://example.org/a"}
	got, err := overHTTP(t).Call(t.Context(), "rain")
	require.NoError(t, err)
	require.Equal(t, want, got)

	t.Setenv("CREDENCE_PASSPHRASE", "none of its business")
	got, err = Tool{Name: "search", Argument: "query", Command: []string{os.Args[0], asServer}, Timeout: time.Minute}.Call(t.Context(), "rain")
	require.NoError(t, err)
	require.Equal(t, want, got)
}

func TestAToolsFailuresAndLongRepliesAreBounded(t *testing.T) {
	search := overHTTP(t)
	_, err := search.Call(t.Context(), "fail")
	require.EqualError(t, err, "the tool search failed: the key … is wrong")
	long, err := search.Call(t.Context(), "long")
	require.NoError(t, err)
	require.Len(t, long.Text, protocol.MaxCallOutput)
	search.Argument = "other"
	_, err = search.Call(t.Context(), "rain")
	require.Error(t, err)
}

func TestNoURLReachesATool(t *testing.T) {
	got, err := overHTTP(t).Call(t.Context(), `http://user@127.0.0.1:1/a ..\b`)
	require.NoError(t, err)
	require.Contains(t, got.Text, "On http user 1 a .. b:")
}
