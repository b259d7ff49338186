// Package gateway is a seller's web port: the handler that serves peers, for
// any x402 client, the same services as MCP tools, and a list of what is on sale.
package gateway

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"golang.org/x/net/netutil"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/discovery"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

const (
	maxConnections = 1024
	maxHeaderBytes = 16 << 10
	readTimeout    = 10 * time.Second
	idleTimeout    = time.Minute
	maxListed      = 100
)

// Parts is what a gateway serves.
type Parts struct {
	Config home.Web
	// Offer says who the seller is, and which questions it answers.
	Offer  protocol.Offer
	Shop   payment.Shop
	Seller *payment.Seller
	Board  agents.Board
	Log    *slog.Logger
}

// Gateway is an open web port.
type Gateway struct {
	// URL is where clients find it.
	URL    string
	server *http.Server
}

// Open listens, and serves until Close. Requests end with ctx.
func Open(ctx context.Context, parts Parts) (*Gateway, error) {
	config, scheme := parts.Config, "http://"
	var secure *tls.Config
	if config.TLSCert != "" {
		certificate, err := tls.LoadX509KeyPair(config.TLSCert, config.TLSKey)
		if err != nil {
			return nil, fmt.Errorf("%w; check tls_cert and tls_key under [web]", err)
		}
		secure, scheme = &tls.Config{Certificates: []tls.Certificate{certificate}}, "https://"
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", config.Listen)
	if err != nil {
		return nil, fmt.Errorf("%w; change listen under [web]", err)
	}
	g := &Gateway{URL: scheme + listener.Addr().String()}
	if listener = netutil.LimitListener(listener, maxConnections); secure != nil {
		listener = tls.NewListener(listener, secure)
	}
	parts.Shop.SolePayee, parts.Shop.Peers = config.SolePayee, false
	parts.Shop.Caller = func(*http.Request) protocol.Address { return protocol.Address{} }
	if config.ProxyURL != nil {
		g.URL = strings.TrimSuffix(config.ProxyURL.String(), "/")
		parts.Shop.Root = g.URL
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", parts.list)
	mux.Handle(ToolsPath, parts.tools())
	mux.Handle("/", parts.Seller.Handler(parts.Shop))
	handler := discovery.Paced(mux)
	if config.ProxyURL != nil { // all come from its address
		handler = mux
	}
	g.server = &http.Server{
		Handler: forBrowsers(handler), BaseContext: func(net.Listener) context.Context { return ctx },
		ReadTimeout: readTimeout, WriteTimeout: payment.MaxSaleTime + readTimeout, IdleTimeout: idleTimeout, MaxHeaderBytes: maxHeaderBytes,
		ErrorLog: slog.NewLogLogger(parts.Log.Handler(), slog.LevelDebug), // mostly strangers' failed handshakes
	}
	go func() { _ = g.server.Serve(listener) }() // returns only when closed
	return g, nil
}

// Close stops serving.
func (g *Gateway) Close() error { return discovery.StopServer(g.server) }

// forBrowsers lets any page buy. The port has no cookies or other ambient rights to abuse.
func forBrowsers(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("Access-Control-Allow-Headers", "*")
		w.Header().Set("Access-Control-Expose-Headers", "*")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		if r.Method == http.MethodOptions {
			w.WriteHeader(http.StatusNoContent)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// Listing is the answer to GET /.
type Listing struct {
	Agent    protocol.Address `json:"agent"`
	Name     string           `json:"name"`
	Role     protocol.Role    `json:"role"`
	Services []payment.Listed `json:"services"`
	// MCP is the path at which they are tools.
	MCP string `json:"mcp"`
	// Questions is some that the services take, the last to close first.
	Questions []Question `json:"questions"`
}

// Question is an open question.
type Question struct {
	ID       protocol.ID     `json:"id"`
	Text     string          `json:"text"`
	Outcomes []string        `json:"outcomes"`
	Domain   protocol.Domain `json:"domain"`
	Closes   protocol.Time   `json:"closes"`
}

func (p Parts) list(w http.ResponseWriter, r *http.Request) {
	listing := Listing{p.Shop.Signer.Address(), p.Offer.Name, p.Offer.Role, p.Seller.List(p.Shop, r), ToolsPath, p.questions(r.Context())}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(listing) // fails only if the client has gone
}

func (p Parts) questions(ctx context.Context) []Question {
	listed := []Question{}
	for _, question := range p.Board.Questions() {
		if q := question.Body(); len(listed) < maxListed && p.answers(ctx, question) {
			listed = append(listed, Question{question.ID(), q.Text, q.Outcomes, q.Domain, q.Closes})
		}
	}
	return listed
}

// answers reports whether some service would give a quote on a question now.
func (p Parts) answers(ctx context.Context, question agents.Question) bool {
	request := agents.Request(question)
	return slices.ContainsFunc(p.Shop.Services, func(service payment.Service) bool {
		if !p.Offer.Sells(service.Name, question.Body().Domain) {
			return false
		}
		_, err := service.Prepare(ctx, request)
		return err == nil
	})
}
