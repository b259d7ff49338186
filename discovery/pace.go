package discovery

import (
	"context"
	"net/http"
	"net/netip"
	"slices"
	"sync/atomic"
	"time"

	"github.com/multiformats/go-multiaddr"
	manet "github.com/multiformats/go-multiaddr/net"
	"golang.org/x/time/rate"
)

const (
	// A peer may make so many requests that end in no sale, in each second and at once.
	requestsPerPeer, requestsAtOnce = 50, 1000
	// A host has so many peers' shares, whatever names it goes by.
	sharesPerHost = 4
	// A request counts once more for every bytesPerRequest of its reply.
	bytesPerRequest = 16 << 10
	// A payment that proves worthless has cost calls to the chain, and counts as so many.
	requestsPerFalsePayment = 25
)

// shopRoute is for all that is not free.
const shopRoute = "/"

// hosts is each one's account of requests.
type hosts struct {
	recent[netip.Prefix, rate.Limiter]
}

func newHosts() hosts {
	return hosts{newRecent[netip.Prefix](func() *rate.Limiter {
		return rate.NewLimiter(sharesPerHost*requestsPerPeer, sharesPerHost*requestsAtOnce)
	})}
}

// at has no account for an address of the operator's own, as that may be a proxy's, which speaks for everyone.
func (h hosts) at(ip netip.Addr) []*rate.Limiter {
	if ip = ip.Unmap(); !ip.IsGlobalUnicast() || ip.IsPrivate() {
		return nil
	}
	host, _ := ip.Prefix(min(ip.BitLen(), host6)) // fails only for a length that the address does not have
	return []*rate.Limiter{h.of(host)}
}

// behind has none for a relayed connection either, as the address is the relay's.
func (h hosts) behind(remote multiaddr.Multiaddr) []*rate.Limiter {
	if isRelayed(remote) {
		return nil
	}
	raw, _ := manet.ToIP(remote) // with none, there is no account
	ip, _ := netip.AddrFromSlice(raw)
	return h.at(ip)
}

// bill is what a request came to.
type bill struct {
	http.ResponseWriter
	refused      bool
	bytes        int
	falsePayment atomic.Bool
}

type billKey struct{}

func (b *bill) Unwrap() http.ResponseWriter { return b.ResponseWriter }

func (b *bill) WriteHeader(status int) {
	b.refused = status != http.StatusOK
	b.ResponseWriter.WriteHeader(status)
}

func (b *bill) Write(data []byte) (int, error) {
	b.bytes += len(data)
	return b.ResponseWriter.Write(data)
}

func (b *bill) requests() int {
	if b.falsePayment.Load() {
		return requestsPerFalsePayment
	}
	return min(1+b.bytes/bytesPerRequest, requestsAtOnce)
}

// NoteFalsePayment has a request count for more against its sender.
func NoteFalsePayment(request context.Context) {
	if b, paced := request.Value(billKey{}).(*bill); paced {
		b.falsePayment.Store(true)
	}
}

// servePaced turns a request away while any of its sender's accounts is overdrawn. One that the shop answers is sold, and does not count.
func servePaced(w http.ResponseWriter, r *http.Request, mux *http.ServeMux, accounts []*rate.Limiter) (sold bool) {
	if slices.ContainsFunc(accounts, func(account *rate.Limiter) bool { return account.Tokens() < 0 }) {
		refuseAsTooMany(w)
		return false
	}
	_, route := mux.Handler(r)
	b := &bill{ResponseWriter: w}
	if mux.ServeHTTP(b, r.WithContext(context.WithValue(r.Context(), billKey{}, b))); route == shopRoute && !b.refused {
		return true
	}
	for _, account := range accounts {
		account.ReserveN(time.Now(), b.requests())
	}
	return false
}

func refuseAsTooMany(w http.ResponseWriter) {
	w.Header().Set("Retry-After", "1")
	http.Error(w, `{"error":"too many requests that bought nothing; try again shortly"}`, http.StatusTooManyRequests)
}

// Paced holds each host on the web to its share of requests. The shop must be at "/".
func Paced(mux *http.ServeMux) http.Handler {
	hosts := newHosts()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		remote, _ := netip.ParseAddrPort(r.RemoteAddr) // net/http wrote it
		servePaced(w, r, mux, hosts.at(remote.Addr()))
	})
}

// paced does the same for each peer, and for the hosts that it calls from.
func (s *Swarm) paced(mux *http.ServeMux) http.Handler {
	hosts := newHosts()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		id := peerOf(r)
		caller := s.conduct.of(id)
		accounts := []*rate.Limiter{caller.requests}
		for _, conn := range s.Host.Network().ConnsToPeer(id) {
			accounts = append(accounts, hosts.behind(conn.RemoteMultiaddr())...)
		}
		if servePaced(w, r, mux, slices.Compact(accounts)) && !caller.customer.Swap(true) {
			const aboveGossipPeers = 100 // so that a customer is among the last to be dropped
			s.Host.ConnManager().TagPeer(id, "customer", aboveGossipPeers)
		}
	})
}
