package discovery

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/multiformats/go-multiaddr"
	"github.com/stretchr/testify/require"
)

func TestAHostOnTheWebHasOneShareOfRequestsThatBuyNothing(t *testing.T) {
	t.Parallel()
	const share = sharesPerHost * requestsAtOnce
	mux := http.NewServeMux()
	mux.HandleFunc(shopRoute, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/paid" {
			NoteFalsePayment(r.Context())
			w.WriteHeader(http.StatusPaymentRequired)
		}
	})
	handler := Paced(mux)
	served := func(path, addresses string) (count int) {
		for ; count < share; count++ {
			r, w := httptest.NewRequestWithContext(t.Context(), http.MethodPost, path, nil), httptest.NewRecorder()
			r.RemoteAddr = fmt.Sprintf(addresses, count+1)
			if handler.ServeHTTP(w, r); w.Code == http.StatusTooManyRequests {
				break
			}
		}
		return count
	}
	require.Equal(t, share, served("/paid", "192.0.2.1:%d"))
	for _, host := range []string{"192.0.2.1:%d", "192.0.2.2:%d", "[2001:db8::%x]:1"} {
		count := served("/worthless", host)
		require.GreaterOrEqual(t, count, share/requestsPerFalsePayment, host)
		require.Less(t, count, share/4, host)
	}
	for _, proxy := range []string{"127.0.0.1:%d", "10.0.0.1:%d"} {
		require.Equal(t, share, served("/worthless", proxy))
	}
}

func TestPeersShareTheirHostsAccountButNotTheirRelays(t *testing.T) {
	t.Parallel()
	h := newHosts()
	direct := h.behind(multiaddr.StringCast("/ip4/192.0.2.1/tcp/1"))
	require.Same(t, direct[0], h.behind(multiaddr.StringCast("/ip4/192.0.2.1/udp/2/quic-v1"))[0])
	require.NotSame(t, direct[0], h.behind(multiaddr.StringCast("/ip4/192.0.2.2/tcp/1"))[0])
	require.Empty(t, h.behind(multiaddr.StringCast("/ip4/192.0.2.1/tcp/1/p2p-circuit")))
}
