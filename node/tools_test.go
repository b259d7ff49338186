package node_test

import (
	"context"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/node/gateway"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

// brittle panics at any request but one, on which it waits until that ends.
type brittle struct {
	agents.Idle
	waiting, ended chan struct{}
}

func (b brittle) Services() []payment.Service {
	return []payment.Service{{Name: protocol.EvidenceService, Price: payment.NewPrice(1), Prepare: func(ctx context.Context, request []byte) (payment.Work, error) {
		if string(request) != `{"question":"wait"}` {
			panic("a bug")
		}
		close(b.waiting)
		<-ctx.Done()
		close(b.ended)
		return nil, ctx.Err()
	}}}
}

func TestAToolsCallIsBoundedAsARequestIs(t *testing.T) {
	w := newWorld(t)
	seller, role := w.add(protocol.Informant, withWebPort), brittle{waiting: make(chan struct{}), ended: make(chan struct{})}
	seller.stop()
	seller.options.Role = role
	seller = w.start(seller.options)
	post := func(ctx context.Context, body string) string {
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, seller.Gateway+gateway.ToolsPath, strings.NewReader(body))
		if err != nil {
			return err.Error()
		}
		request.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return err.Error()
		}
		defer response.Body.Close()
		reply, _ := io.ReadAll(response.Body) // half a reply matches nothing
		return string(reply)
	}
	const call = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"evidence","arguments":{"question":"wait"}}}`
	require.Contains(t, post(t.Context(), " ["+call+"]"), "send one message")
	require.Contains(t, post(t.Context(), strings.Replace(call, "wait", "other", 1)), "the work failed")

	ctx, hangUp := context.WithCancel(t.Context())
	go func() { <-role.waiting; hangUp() }()
	require.Contains(t, post(ctx, call), "canceled")
	chaintest.WaitFor(t, "the work to end", func() bool {
		select {
		case <-role.ended:
			return true
		default:
			return false
		}
	})
}
