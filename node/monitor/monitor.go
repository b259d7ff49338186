// Package monitor serves a node's status to Prometheus and to health checks.
package monitor

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/credence/credence/discovery"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/home"
)

// patience is within the ten seconds that Prometheus waits.
const patience = 8 * time.Second

// Monitor is an open port.
type Monitor struct {
	node   *api.Backend
	server *http.Server
}

// Open serves /metrics and /health until Close, and tells the node where.
func Open(ctx context.Context, node *api.Backend) (*Monitor, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", node.Config.Monitor)
	if err != nil {
		return nil, err
	}
	node.Monitor = "http://" + listener.Addr().String()
	m := &Monitor{node: node}
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", m.withStatus(m.metrics))
	mux.Handle("GET /health", m.withStatus(health))
	m.server = &http.Server{Handler: mux, BaseContext: func(net.Listener) context.Context { return ctx }, ReadTimeout: patience}
	go func() { _ = m.server.Serve(listener) }() // returns only when closed
	return m, nil
}

// Close stops serving.
func (m *Monitor) Close() error { return discovery.StopServer(m.server) }

func (m *Monitor) withStatus(serve func(http.ResponseWriter, *http.Request, api.StatusResult)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !home.AskedAsLoopback(r.Host) {
			http.Error(w, "ask for it as localhost", http.StatusForbidden)
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), patience)
		defer cancel()
		status, err := api.Status.Do(ctx, m.node, api.None{})
		if err != nil {
			status.Problems = append(status.Problems, err.Error())
		}
		serve(w, r, status)
	}
}

func health(w http.ResponseWriter, _ *http.Request, status api.StatusResult) {
	w.Header().Set("Content-Type", "application/json")
	if len(status.Problems) > 0 {
		w.WriteHeader(http.StatusServiceUnavailable)
	}
	_ = json.NewEncoder(w).Encode(map[string][]string{"problems": status.Problems}) // fails only if the asker has gone
}

func (m *Monitor) metrics(w http.ResponseWriter, r *http.Request, status api.StatusResult) {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	for _, g := range gauges(status, m.node.Follower.Now()) {
		registry.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Namespace: "credence", Name: g.name, Help: g.help}, func() float64 { return g.value }))
	}
	promhttp.HandlerFor(registry, promhttp.HandlerOpts{}).ServeHTTP(w, r)
}
