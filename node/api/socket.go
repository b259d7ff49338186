package api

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
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/credence/credence/discovery"
	"github.com/credence/credence/node/home"
)

const (
	maxInputSize = 1 << 20
	// maxSocketPath is within every system's limit on a socket's path.
	maxSocketPath = 100
)

// Serve takes operations on the home's socket, which only its owner can open,
// until stop is called. The caller holds the home's lock.
func Serve(ctx context.Context, b *Backend) (stop func() error, err error) {
	path := b.Home.SocketPath()
	_ = os.Remove(path) // a killed node leaves one; any other trouble shows when we listen
	listener, err := byShortPath(path, func(path string) (net.Listener, error) { return new(net.ListenConfig).Listen(ctx, "unix", path) })
	if err != nil {
		return nil, fmt.Errorf("open the node's socket: %w", err)
	}
	if err := os.Chmod(path, 0o600); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	mux := http.NewServeMux()
	for _, op := range table {
		mux.HandleFunc("POST "+op.Path(), func(w http.ResponseWriter, r *http.Request) { op.Serve(w, r, b) })
	}
	server := &http.Server{Handler: mux, BaseContext: func(net.Listener) context.Context { return ctx }, ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }() // returns only when closed
	return func() error {
		defer func() { _ = os.Remove(path) }() // the listener does so only if it knows the real path
		return discovery.StopServer(server)
	}, nil
}

// Served is any operation, as JSON over HTTP.
type Served interface {
	Path() string
	Serve(http.ResponseWriter, *http.Request, *Backend)
}

// Path implements Served.
func (op Op[In, Out]) Path() string { return "/" + op.Name }

// Serve implements Served. An error goes as plain text.
func (op Op[In, Out]) Serve(w http.ResponseWriter, r *http.Request, b *Backend) {
	var in In
	var out Out
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxInputSize)).Decode(&in)
	if err == nil {
		out, err = op.Do(r.Context(), b, in)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(out) // fails only if the caller has gone
}

// Session is a node that was started for some operations, or else the home whose node is running.
type Session struct {
	Started *Backend
	Home    home.Home
}

// In runs the operation in a session.
func (op Op[In, Out]) In(ctx context.Context, s Session, in In) (Out, error) {
	if s.Started != nil {
		return op.Do(ctx, s.Started, in)
	}
	return op.Call(ctx, s.Home, in)
}

func dial(ctx context.Context, h home.Home) (net.Conn, error) {
	return byShortPath(h.SocketPath(), func(path string) (net.Conn, error) { return new(net.Dialer).DialContext(ctx, "unix", path) })
}

// Serving reports whether a node is running in a home.
func Serving(ctx context.Context, h home.Home) bool {
	conn, err := dial(ctx, h)
	return err == nil && conn.Close() == nil
}

// Call runs the operation in a home's running node.
func (op Op[In, Out]) Call(ctx context.Context, h home.Home, in In) (out Out, err error) {
	body, err := json.Marshal(in)
	if err != nil {
		return out, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://node"+op.Path(), bytes.NewReader(body))
	if err != nil {
		return out, err
	}
	transport := http.Transport{DisableKeepAlives: true, DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) { return dial(ctx, h) }}
	response, err := transport.RoundTrip(request)
	if err != nil {
		if err = cmp.Or(ctx.Err(), err); op.Spends {
			return out, fmt.Errorf("no answer from the running node: %w; a payment may still go through, and trying again will not pay twice", err)
		}
		return out, fmt.Errorf("no answer from the running node: %w; try again", err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		message, _ := io.ReadAll(response.Body) // half a message is better than none
		return out, errors.New(strings.TrimSpace(string(message)))
	}
	return out, json.NewDecoder(response.Body).Decode(&out)
}

// byShortPath reaches a socket whose path is too long through a passing link to its folder.
func byShortPath[T any](path string, use func(string) (T, error)) (result T, err error) {
	if len(path) <= maxSocketPath {
		return use(path)
	}
	folder, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return result, err
	}
	temporary, err := os.MkdirTemp("", "cr")
	if err != nil {
		return result, err
	}
	defer func() { _ = os.RemoveAll(temporary) }()
	link := filepath.Join(temporary, "h")
	if err := os.Symlink(folder, link); err != nil {
		return result, err
	}
	return use(filepath.Join(link, filepath.Base(path)))
}
