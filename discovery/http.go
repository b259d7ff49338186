package discovery

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"
	libp2pprotocol "github.com/libp2p/go-libp2p/core/protocol"
	"github.com/libp2p/go-libp2p/p2p/net/gostream"
)

const (
	maxHeaderBytes  = 16 << 10
	readTimeout     = 10 * time.Second
	writeTimeout    = time.Minute
	idleTimeout     = time.Minute
	shutdownTimeout = 2 * time.Second
)

// We run net/http on streams ourselves, as libp2p's own HTTP client ignores
// cancellation and its server has no time-outs.
func (s *Swarm) httpProtocol() libp2pprotocol.ID { return libp2pprotocol.ID(s.prefix + "/http") }

// Transport reaches the URLs that Reach gives, and keeps their streams open.
func (s *Swarm) Transport() http.RoundTripper { return s.transport }

// urlOf spells the peer ID as a CID, which is lower case as a host name must be.
func urlOf(id peer.ID) string { return "http://" + peer.ToCid(id).String() }

// IsPeer reports whether a URL is one for Transport.
func IsPeer(u *url.URL) bool { return u.Scheme == "http" && strings.HasPrefix(u.Host, peerHostPrefix) }

// peerHostPrefix starts the CID of every secp256k1 peer.
const peerHostPrefix = "bafzaajii"

func (s *Swarm) newTransport() *http.Transport {
	return &http.Transport{
		DialContext: func(ctx context.Context, _, address string) (net.Conn, error) {
			name, _, err := net.SplitHostPort(address)
			if err != nil {
				return nil, err
			}
			id, err := peer.Decode(name)
			if err != nil {
				return nil, err
			}
			if offer, live := s.Directory.Offer(addressOf(id)); live {
				_, _ = s.Reach(ctx, offer) // for a caller who has only the URL; if it fails, so does the next line
			}
			return gostream.Dial(overRelays(ctx), s.Host, id, s.httpProtocol())
		},
		DisableCompression:     true,
		MaxIdleConnsPerHost:    32,
		IdleConnTimeout:        idleTimeout / 2, // so that we hang up before the server does
		MaxResponseHeaderBytes: maxHeaderBytes,
	}
}

func (s *Swarm) listen(ctx context.Context, handler http.Handler) error {
	listener, err := gostream.Listen(s.Host, s.httpProtocol())
	if err != nil {
		return err
	}
	s.server = &http.Server{
		Handler:        handler,
		BaseContext:    func(net.Listener) context.Context { return ctx },
		ReadTimeout:    readTimeout,
		WriteTimeout:   writeTimeout,
		IdleTimeout:    idleTimeout,
		MaxHeaderBytes: maxHeaderBytes,
		ErrorLog:       slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	go func() { _ = s.server.Serve(listener) }() // returns only when closed
	return nil
}

// StopServer waits a little for running requests, whose contexts should have ended, and then cuts them off.
func StopServer(server *http.Server) error {
	ctx, cancel := context.WithTimeout(context.Background(), shutdownTimeout)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		return server.Close()
	}
	return nil
}
