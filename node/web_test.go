package node_test

import (
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/credence/credence/agents/verify"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/gateway"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/protocol"
)

func withWebPort(c *home.Config) { c.Web.Listen = "127.0.0.1:0" }

func (w *world) urlOf(text string) *home.URL {
	address := new(home.URL)
	require.NoError(w.t, address.UnmarshalText([]byte(text)))
	return address
}

func (w *world) listing(client *http.Client, address string) (listing gateway.Listing) {
	request, err := http.NewRequestWithContext(w.t.Context(), http.MethodGet, address, nil)
	require.NoError(w.t, err)
	response, err := client.Do(request)
	require.NoError(w.t, err)
	defer response.Body.Close()
	require.NoError(w.t, json.NewDecoder(response.Body).Decode(&listing))
	return listing
}

func TestAWebPortListsItsServicesOverTLS(t *testing.T) {
	w := newWorld(t)
	require.Empty(t, w.sentinel.Gateway, "it is off by default")
	lender := httptest.NewTLSServer(nil) // for a certificate, and a client that trusts it
	t.Cleanup(lender.Close)
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	require.NoError(t, err)
	file := filepath.Join(t.TempDir(), "both.pem")
	both := slices.Concat(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}))
	require.NoError(t, os.WriteFile(file, both, 0o600))

	seller := w.add(protocol.Informant, func(c *home.Config) { c.Web = home.Web{Listen: "127.0.0.1:0", TLSCert: file, TLSKey: file} })
	w.until("the question", func() bool { return len(w.listing(lender.Client(), seller.Gateway).Questions) == 1 })
	service := w.listing(lender.Client(), seller.Gateway).Services[0]
	require.Regexp(t, `^https://127\.0\.0\.1:\d+/v1/evidence$`, service.URL)
	require.Positive(t, service.Price)
	require.Len(t, service.Accepts, 2)
}

// The source is an informant that the pundit hears of only from its config, behind a server that speaks only x402 version 1.
func TestAPunditBuysFromAWebSourceAndRatesItLikeAPeer(t *testing.T) {
	w := newWorld(t)
	seller := w.add(protocol.Informant, withWebPort)
	w.until("the question", func() bool { return len(w.listing(http.DefaultClient, seller.Gateway).Questions) == 1 })
	require.NoError(t, seller.Swarm.Host.Close())
	old := chaintest.Forward(t, seller.Gateway)
	old.ModifyResponse = func(r *http.Response) error { r.Header.Del("Payment-Required"); return nil }
	server := httptest.NewServer(old)
	t.Cleanup(server.Close)

	source := home.WebSource{Name: "far", URL: w.urlOf(server.URL + "/v1/evidence?key=secret"), Price: home.Amount{Money: 2 * w.listing(http.DefaultClient, seller.Gateway).Services[0].Price}}
	pundit := w.add(protocol.Pundit, func(c *home.Config) { c.BuyFrom, c.Worth.Money = []home.WebSource{source}, 5*protocol.USDC })
	w.until("the seal", func() bool {
		entry, _, err := pundit.Book.Entry(w.question.ID())
		require.NoError(t, err)
		return entry.Sealed
	})
	ledger, err := api.Ledger.Do(t.Context(), pundit.Backend, api.LedgerInput{})
	require.NoError(t, err)
	require.Len(t, ledger.Payments, 1)
	row := ledger.Payments[0]
	require.Equal(t, "far", row.Name)
	require.Equal(t, payment.Paid, row.State)
	require.Equal(t, funds+source.Price.Money/2, w.Balance(seller.Address))

	w.Advance(openFor)
	rated := w.trustOf(pundit)
	require.Len(t, rated, 1)
	require.Equal(t, "far", rated[0].Name)
	require.Equal(t, row.Amount, rated[0].Spent)
	require.Positive(t, rated[0].Answers)
}

// close runs `wallet close`, with blocks for it to wait on.
func (w *world) close(a *agent) api.CloseResult {
	results := make(chan api.CloseResult, 1)
	go func() {
		result, err := api.Close.Do(w.t.Context(), a.Backend, api.None{})
		assert.NoError(w.t, err)
		results <- result
	}()
	w.until("the channels to close", func() bool { return len(results) > 0 })
	return <-results
}

func TestNodesMoveToAChannelOverLibp2pAndTheReceiptsCheckOut(t *testing.T) {
	w := newWorld(t)
	buyer, seller := w.buyOften(4)
	asked, err := api.Ask.Do(t.Context(), buyer.Backend, api.AskInput{Question: w.question.ID().String(), From: seller.Address.Hex()})
	require.NoError(t, err)
	newest := func() api.Payment {
		ledger, err := api.Ledger.Do(t.Context(), buyer.Backend, api.LedgerInput{Limit: 1})
		require.NoError(t, err)
		return ledger.Payments[0]
	}
	require.Equal(t, api.ByVoucher, newest().Proof)
	report, err := api.Verify.Do(t.Context(), buyer.Backend, api.VerifyInput{ID: asked.Receipt})
	require.NoError(t, err)
	require.Equal(t, verify.Pass, report.Result, report)
	wallet, err := api.Wallet.Do(t.Context(), buyer.Backend, api.None{})
	require.NoError(t, err)
	require.Equal(t, funds, wallet.USDC+wallet.Locked+wallet.Spent)
	require.Equal(t, wallet.Caps.PerDay, wallet.Left+wallet.Spent+wallet.Locked+wallet.GasCosts.Total())

	// A seller claims as it stops, and a command then has that paid out.
	seller.stop()
	w.until("the claim", func() bool { return newest().Proof == api.ByClaim })
	once := seller.options
	once.Mode = node.Buy
	command := w.start(once)
	require.Equal(t, asked.Price, w.close(command).Collected)
	require.Equal(t, funds+wallet.Spent, w.Balance(seller.Address))
	command.stop()
	seller = w.start(seller.options)
	w.until("its new address", func() bool {
		_ = buyer.Swarm.CatchUp(t.Context())
		offer, _ := buyer.Swarm.Directory.Offer(seller.Address)
		return slices.Contains(offer.Body().Addrs, seller.Swarm.Host.Addrs()[0].String())
	})

	// A command with no running node finds the seller again, and has the rest refunded.
	buyer.stop()
	buyer.options.Mode = node.Buy
	buyer = w.start(buyer.options)
	require.Equal(t, 1, w.close(buyer).Closed)
	require.Equal(t, funds-wallet.Spent, w.Balance(buyer.Address))
}
