// Package fetch reads JSON from an outside service within its limits, and says
// where and when it got it.
package fetch

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common/lru"
	"golang.org/x/time/rate"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	timeout  = 10 * time.Second
	maxReply = 16 << 20
	// failureLife is how long a failure stands, so that asking at every block hammers nobody.
	failureLife = 15 * time.Second
	// usualBan is how long to stay away after a 429 that does not say.
	usualBan, longestBan = time.Minute, time.Hour
	keptReplies          = 1024
)

// Service is one outside service.
type Service struct {
	// Name is for people.
	Name string
	Root *url.URL
	// Key is sent as a bearer token, if there is one. With NeedsKey and none, the service is never asked.
	Key      string
	NeedsKey bool
	// It is sent at most Burst requests at once, and then one each Interval.
	Interval time.Duration
	Burst    int
}

// Client reads one service.
type Client struct {
	Service
	Now func() protocol.Time

	http        *http.Client
	limiter     *rate.Limiter
	replies     *lru.Cache[string, reply]
	fetching    store.Locks
	bannedUntil atomic.Int64
}

type reply struct {
	value   any // as Get decoded it
	fetched protocol.Fetched
	err     error
}

// New contacts nothing. now dates the replies, and ages them.
func New(service Service, transport http.RoundTripper, now func() protocol.Time) *Client {
	return &Client{
		Service: service, Now: now, http: &http.Client{Transport: transport, Timeout: timeout},
		limiter: rate.NewLimiter(rate.Every(service.Interval), service.Burst), replies: lru.NewCache[string, reply](keptReplies),
	}
}

// Folder reads a copy of a service's files.
func Folder(name, dir string, now func() protocol.Time) *Client {
	return New(Service{Name: name, Root: &url.URL{Scheme: "file"}}, http.NewFileTransport(http.Dir(dir)), now)
}

// StatusError is a reply other than 200.
type StatusError struct {
	Status int
	Text   string
}

func (e StatusError) Error() string {
	return strings.TrimSpace(fmt.Sprint("HTTP ", e.Status, " ", e.Text))
}

// Is matches by status alone.
func (e StatusError) Is(other error) bool { return other == error(StatusError{Status: e.Status}) }

// The refusals that callers tell apart.
var (
	ErrNotFound     error = StatusError{Status: http.StatusNotFound}
	ErrUnauthorized error = StatusError{Status: http.StatusUnauthorized}
	ErrForbidden    error = StatusError{Status: http.StatusForbidden}
)

// Get reads a path and query under the root, unless a reply younger than
// maxAge is at hand. One route always takes the same T, which callers must not change.
func Get[T any](ctx context.Context, c *Client, route string, maxAge time.Duration) (value T, _ protocol.Fetched, _ error) {
	if c.NeedsKey && c.Key == "" {
		return value, protocol.Fetched{}, ErrUnauthorized
	}
	unlock, err := c.fetching.Lock(ctx, store.Key(route))
	if err != nil {
		return value, protocol.Fetched{}, err
	}
	defer unlock()
	r, kept := c.replies.Get(route)
	if r.err != nil {
		maxAge = failureLife
	}
	if !kept || c.Now().Sub(r.fetched.Time) >= maxAge {
		if err := c.limiter.Wait(ctx); err != nil {
			return value, protocol.Fetched{}, fmt.Errorf("%s: no time is left to wait for its rate limit: %w", c.Name, err)
		}
		body, err := c.read(ctx, route)
		hash := protocol.IDOf(body)
		if kept && r.err == nil && hash == r.fetched.Hash {
			value = r.value.(T)
		} else if err == nil && json.Unmarshal(body, &value) != nil {
			err = errors.New("its reply is not the JSON that it should be")
		}
		// The root's path may hold a secret, so it is left out.
		r = reply{value, protocol.Fetched{From: cmp.Or(c.Root.Host, "a copy of "+c.Name) + "/" + route, Time: c.Now(), Hash: hash}, err}
		if ctx.Err() == nil {
			c.replies.Add(route, r)
		}
	}
	if r.err != nil {
		return value, protocol.Fetched{}, fmt.Errorf("%s: %w", c.Name, r.err)
	}
	return r.value.(T), r.fetched, nil
}

func (c *Client) read(ctx context.Context, route string) ([]byte, error) {
	if until := protocol.Time(c.bannedUntil.Load()); c.Now() < until {
		return nil, fmt.Errorf("it has asked us to slow down, until %s", until)
	}
	address := *c.Root
	path, query, _ := strings.Cut(route, "?")
	address.Path, address.RawQuery = strings.TrimSuffix(address.Path, "/")+"/"+path, strings.Trim(query+"&"+address.RawQuery, "&")
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return nil, WithoutURL(err)
	}
	request.Header.Set("User-Agent", "credence")
	if c.Key != "" {
		request.Header.Set("Authorization", "Bearer "+c.Key)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, WithoutURL(err)
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusTooManyRequests {
		ban := usualBan
		if seconds, err := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 32); err == nil {
			ban = min(time.Duration(seconds)*time.Second, longestBan)
		}
		c.bannedUntil.Store(int64(c.Now().Add(ban)))
	}
	return Body(response, maxReply, c.Key)
}

// Body reads a reply of at most limit bytes. A refusal's text is kept short, and free of a secret that it may repeat.
func Body(response *http.Response, limit int64, secret string) ([]byte, error) {
	body, err := io.ReadAll(io.LimitReader(response.Body, limit+1))
	switch {
	case err != nil:
		return nil, err
	case response.StatusCode != http.StatusOK:
		return nil, StatusError{response.StatusCode, Redact(string(body), secret)}
	case int64(len(body)) > limit:
		return nil, fmt.Errorf("its reply is larger than the limit of %d bytes", limit)
	}
	return body, nil
}

// Redact makes a server's text short and plain, and takes a secret out of it.
func Redact(text, secret string) string {
	if secret != "" {
		text = strings.ReplaceAll(text, secret, "…")
	}
	return protocol.Line(text, 200)
}

// WithoutURL drops the URL from an HTTP client's error, as it may hold a secret.
func WithoutURL(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	}
	return err
}

// Bounded cuts off a reply that is far longer than any that a model or a tool is asked for.
type Bounded struct{ http.RoundTripper }

// RoundTrip implements http.RoundTripper.
func (b Bounded) RoundTrip(request *http.Request) (*http.Response, error) {
	const longest = 4 << 20
	response, err := b.RoundTripper.RoundTrip(request)
	if err == nil {
		response.Body = http.MaxBytesReader(nil, response.Body, longest)
	}
	return response, err
}
