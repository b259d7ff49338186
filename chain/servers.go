package chain

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/credence/credence/protocol"
)

const (
	// A server that says 429, and not for how long, rests for firstRest, and twice as long at each further one.
	firstRest, longestRest = 250 * time.Millisecond, 30 * time.Second
	// maxTries bounds one call, counting those that a rate limit turns away.
	maxTries = 8
)

// servers is an http.RoundTripper that sends JSON-RPC to whichever of several
// servers works. Every call of ours is safe to repeat, but for a devnet's faucet, which then gives twice.
type servers struct {
	chain     protocol.ChainID
	urls      []*url.URL
	heights   []atomic.Uint64 // each one's head, when it was last vetted
	transport *http.Transport
	// confirmed is the highest block that we rely on. A server that lacks it would give its logs as none.
	confirmed atomic.Uint64

	mu      sync.Mutex
	current int
	rests   []rest
}

type rest struct {
	length time.Duration
	until  time.Time
}

func newServers(config Config) (*servers, error) {
	s := &servers{chain: config.ID, transport: &http.Transport{Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: 64, IdleConnTimeout: time.Minute}}
	for _, text := range append([]string{config.RPC}, config.FallbackRPC...) {
		address, err := url.Parse(text)
		if err != nil || address.Host == "" || (address.Scheme != "http" && address.Scheme != "https") {
			return nil, errors.New("each rpc must be an http:// or https:// URL")
		}
		s.urls, s.rests = append(s.urls, address), append(s.rests, rest{})
	}
	s.heights = make([]atomic.Uint64, len(s.urls))
	s.transport.DisableCompression = net.ParseIP(s.urls[0].Hostname()).IsLoopback() // there it only costs time
	return s, nil
}

// String is the host in use. The rest of its URL may hold a secret.
func (s *servers) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.urls[s.current].Host
}

// RoundTrip stays with a server until it fails. Its error is that server's.
func (s *servers) RoundTrip(request *http.Request) (*http.Response, error) {
	body, err := io.ReadAll(request.Body)
	if err = cmp.Or(err, request.Body.Close()); err != nil {
		return nil, err
	}
	ctx, failed := request.Context(), make([]bool, len(s.urls))
	var first error
	for range maxTries {
		i, moved, wait := s.pick(failed)
		if i < 0 || wait > rpcTimeout {
			break
		}
		if wait > 0 {
			select {
			case <-time.After(wait):
			case <-ctx.Done():
				return nil, ctx.Err()
			}
		}
		var reply []byte
		confirmed := s.confirmed.Load()
		if err = nil; moved || (s.heights[i].Load() < confirmed && bytes.Contains(body, []byte(`"eth_getLogs"`))) {
			err = s.vet(ctx, i, confirmed)
		}
		if err == nil {
			reply, err = s.post(ctx, i, body)
		}
		if err == nil {
			s.settle(i, moved)
			return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(reply)), Request: request}, nil
		}
		if first, failed[i] = cmp.Or(first, err), !errors.Is(err, errRateLimit); ctx.Err() != nil {
			break
		}
	}
	return nil, cmp.Or(first, errRateLimit)
}

// pick is the server that can be asked soonest, of those that have not failed, or else -1.
func (s *servers) pick(failed []bool) (best int, moved bool, wait time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	best = -1
	for step := range s.urls {
		i := (s.current + step) % len(s.urls)
		if resting := max(time.Until(s.rests[i].until), 0); !failed[i] && (best < 0 || resting < wait) {
			best, wait = i, resting
		}
	}
	return best, best != s.current, wait
}

// settle notes an answer. A late one from a server that we have left does not take us back.
func (s *servers) settle(i int, moved bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.rests[i].length = 0; moved {
		s.current = i
	}
}

// overtake moves to the first server that has a block after this one, if any has.
func (s *servers) overtake(ctx context.Context, block uint64) {
	for i := range s.urls {
		if len(s.urls) > 1 && s.vet(ctx, i, block+1) == nil {
			s.settle(i, true)
			return
		}
	}
}

var errRateLimit = errors.New("its rate limit turns us away")

func (s *servers) post(ctx context.Context, i int, body []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, rpcTimeout)
	defer cancel()
	reply, err := s.exchange(ctx, i, body)
	if err != nil && ctx.Err() == nil { // one connection can break while its server is well
		reply, err = s.exchange(ctx, i, body)
	}
	switch {
	case err != nil:
		return nil, err
	case reply.status == http.StatusTooManyRequests:
		s.rest(i, reply.retryAfter)
		return nil, errRateLimit
	case reply.status != http.StatusOK:
		return nil, fmt.Errorf("%d %s", reply.status, http.StatusText(reply.status))
	}
	if err = unserved(reply.body); errors.Is(err, errRateLimit) {
		s.rest(i, "")
	}
	return reply.body, err
}

type httpReply struct {
	status     int
	retryAfter string
	body       []byte
}

// exchange fails only if no whole reply came.
func (s *servers) exchange(ctx context.Context, i int, body []byte) (httpReply, error) {
	const maxReply = 128 << 20
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.urls[i].String(), bytes.NewReader(body))
	if err != nil {
		return httpReply{}, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := (&http.Client{Transport: s.transport}).Do(request)
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return httpReply{}, failed.Err // without the URL, which may hold a secret
	}
	defer response.Body.Close()
	reply := httpReply{status: response.StatusCode, retryAfter: response.Header.Get("Retry-After")}
	reply.body, err = io.ReadAll(io.LimitReader(response.Body, maxReply))
	return reply, err
}

// unserved finds the failures that come with status 200, and that another server might not have.
func unserved(reply []byte) error {
	const limitExceeded, arcUnderLoad, baseUnderLoad = -32005, -32011, -32016
	var answer struct {
		Error struct {
			Code    int
			Message string
		}
	}
	if json.Unmarshal(reply, &answer) != nil {
		return errors.New("its reply is not JSON-RPC")
	}
	switch answer.Error.Code {
	case arcUnderLoad, baseUnderLoad:
		return errRateLimit
	case limitExceeded: // EIP-1474's, which may also mean too many logs
		return fmt.Errorf("it says %.200q", answer.Error.Message)
	}
	return nil
}

func (s *servers) rest(i int, retryAfter string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := &s.rests[i]
	if time.Now().Before(r.until) { // another call has just been told the same
		return
	}
	r.length = max(2*r.length, firstRest)
	if seconds, err := strconv.ParseUint(retryAfter, 10, 16); err == nil {
		r.length = max(time.Duration(seconds)*time.Second, firstRest)
	}
	r.length = min(r.length, longestRest)
	r.until = time.Now().Add(r.length)
}

// vet refuses a server of another chain, or one that lacks a block.
func (s *servers) vet(ctx context.Context, i int, block uint64) error {
	number := func(method string) (uint64, error) {
		var reply struct{ Result hexutil.Uint64 }
		data, err := s.post(ctx, i, fmt.Appendf(nil, `{"jsonrpc":"2.0","id":1,"method":%q,"params":[]}`, method))
		if err == nil {
			err = json.Unmarshal(data, &reply)
		}
		return uint64(reply.Result), err
	}
	if id, err := number("eth_chainId"); err != nil || protocol.ChainID(id) != s.chain {
		return cmp.Or(err, fmt.Errorf("%s serves chain %d", s.urls[i].Host, id))
	}
	head, err := number("eth_blockNumber")
	if err != nil || head < block {
		return cmp.Or(err, fmt.Errorf("%s is behind, at block %d", s.urls[i].Host, head))
	}
	s.heights[i].Store(head)
	return nil
}
