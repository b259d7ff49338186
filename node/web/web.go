// Package web is the dashboard: a page that is built into the program, and the operations that it may call.
package web

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"embed"
	"encoding/json"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"golang.org/x/net/netutil"

	"github.com/credence/credence/discovery"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

//go:embed static
var files embed.FS

const (
	maxConnections = 512
	maxHeaderBytes = 16 << 10
	readTimeout    = 10 * time.Second
	// maxStrangers is how many operations without the token are worked on at once.
	maxStrangers = 16
	// maxStrangersInput allows for a record that has been indented and quoted.
	maxStrangersInput = 4 * protocol.MaxRecordSize
	// publicTimeout bounds each of their operations.
	publicTimeout = 30 * time.Second

	// policy lets the page load only its own files, and turn no string into markup.
	policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
)

// access is who may call an operation, and how.
type access struct {
	public bool
	// fresh has it catch up with the chain first, as a command does.
	fresh bool
}

// offered leaves out all that no cap binds, or that cannot be undone.
var offered = map[access][]api.Served{
	{public: true}:              {api.Pulse, api.Questions, api.Market, api.League, api.Domains, api.History, api.ReadVerdict, api.ReadReport},
	{public: true, fresh: true}: {api.Verify},
	{}:                          {api.Status, api.Wallet, api.Trust, api.Explain, api.Feed, api.Totals, api.Jobs},
	{fresh: true}:               {api.Ask, api.Review, api.Report},
}

// Dashboard is an open port.
type Dashboard struct {
	// URL has the token, if there is one, where no browser sends it on.
	URL string

	nodes     []*api.Backend
	token     string
	strangers chan struct{}
	listener  net.Listener
	server    *http.Server
}

// Open takes a loopback address for the operator's view of some running nodes. Without its token, it shows what is public of the first.
func Open(ctx context.Context, address string, nodes ...*api.Backend) (*Dashboard, error) {
	return open(ctx, address, rand.Text(), nodes)
}

// OpenPublic takes one for what is public, which it shows to anyone and under any name.
func OpenPublic(ctx context.Context, address string, node *api.Backend) (*Dashboard, error) {
	return open(ctx, address, "", []*api.Backend{node})
}

func open(ctx context.Context, address, token string, nodes []*api.Backend) (*Dashboard, error) {
	static, err := fs.Sub(files, "static")
	if err != nil {
		return nil, err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	d := &Dashboard{URL: "http://" + listener.Addr().String() + "/", nodes: nodes, token: token, listener: listener, strangers: make(chan struct{}, maxStrangers)}
	if token != "" {
		d.URL += "#token=" + token
	}
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(static))
	mux.HandleFunc("POST /api/views", d.views)
	for who, ops := range offered {
		for _, op := range ops {
			mux.HandleFunc("POST /api"+op.Path(), func(w http.ResponseWriter, r *http.Request) { d.serve(w, r, op, who) })
		}
	}
	d.server = &http.Server{
		Handler: d.guard(mux), BaseContext: func(net.Listener) context.Context { return ctx },
		ReadTimeout: readTimeout, IdleTimeout: time.Minute, MaxHeaderBytes: maxHeaderBytes,
	}
	return d, nil
}

// Start answers from now until Close. Each answer copies a node's Backend, which must no longer change.
func (d *Dashboard) Start() {
	go func() { _ = d.server.Serve(netutil.LimitListener(d.listener, maxConnections)) }() // returns only when closed
}

// Close stops serving.
func (d *Dashboard) Close() error {
	defer func() { _ = d.listener.Close() }() // the server has done so, if it was started
	return discovery.StopServer(d.server)
}

// guard keeps other sites out. They could not send the token anyway, as it is in no cookie.
func (d *Dashboard) guard(next http.Handler) http.Handler {
	next = http.NewCrossOriginProtection().Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if d.token != "" && !home.AskedAsLoopback(r.Host) {
			http.Error(w, "ask for it as localhost", http.StatusForbidden)
			return
		}
		if !d.trusts(r) { // one who stops reading must not keep a connection
			_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(publicTimeout + readTimeout)) // a writer that cannot has no deadline
		}
		for name, value := range map[string]string{
			"Content-Security-Policy": policy, "X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer", "Cache-Control": "no-store",
			"Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Resource-Policy": "same-origin",
		} {
			w.Header().Set(name, value)
		}
		next.ServeHTTP(w, r)
	})
}

func (d *Dashboard) trusts(r *http.Request) bool {
	return d.token != "" && subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+d.token)) == 1
}

// Views is whose eyes a visitor may look through.
type Views struct {
	// Private says that it has the token, and Public that the port has none.
	Private bool             `json:"private"`
	Public  bool             `json:"public"`
	Nodes   []api.SelfResult `json:"nodes"`
}

func (d *Dashboard) views(w http.ResponseWriter, r *http.Request) {
	views, nodes := Views{Private: d.trusts(r), Public: d.token == ""}, d.nodes
	if !views.Private {
		nodes = nodes[:1]
	}
	for _, node := range nodes {
		views.Nodes = append(views.Nodes, node.Self())
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(views) // fails only if the visitor has gone
}

func (d *Dashboard) serve(w http.ResponseWriter, r *http.Request, op api.Served, who access) {
	switch node := d.named(r.URL.Query()); {
	case !d.trusts(r) && !who.public:
		http.Error(w, "that is private; open the link that `credence dashboard` prints", http.StatusUnauthorized)
	case !d.trusts(r):
		d.serveStranger(w, r, op)
	case node == nil:
		http.Error(w, "no such agent is served here", http.StatusNotFound)
	case who.fresh:
		op.Serve(w, r, node)
	default:
		op.Serve(w, r, node.Watched())
	}
}

func (d *Dashboard) named(query url.Values) *api.Backend {
	for _, node := range d.nodes {
		if address := query.Get("as"); address == "" || strings.EqualFold(address, node.Address.Hex()) {
			return node
		}
	}
	return nil
}

// serveStranger bounds the work that a crowd can give the node and its RPC. A pulse only waits, and so takes no place.
func (d *Dashboard) serveStranger(w http.ResponseWriter, r *http.Request, op api.Served) {
	ctx, cancel := context.WithTimeout(r.Context(), publicTimeout)
	defer cancel()
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxStrangersInput)) // first, so that a slow sender holds no place
	if r.Body = io.NopCloser(bytes.NewReader(body)); err != nil {
		http.Error(w, "that is larger than any record", http.StatusRequestEntityTooLarge)
		return
	}
	if op.Path() != api.Pulse.Path() {
		select {
		case d.strangers <- struct{}{}:
			defer func() { <-d.strangers }()
		default:
			http.Error(w, "this node is busy; try again in a moment", http.StatusServiceUnavailable)
			return
		}
	}
	op.Serve(w, r.WithContext(ctx), d.nodes[0].Public())
}
