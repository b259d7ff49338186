package interop_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	x402 "github.com/x402-foundation/x402/go/v2"
	x402mcp "github.com/x402-foundation/x402/go/v2/mcp"
	v1client "github.com/x402-foundation/x402/go/v2/mechanisms/evm/exact/v1/client"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/chain/chaintest"
	"github.com/credence/credence/chain/devchain"
	"github.com/credence/credence/node"
	"github.com/credence/credence/node/api"
	"github.com/credence/credence/node/devnet"
	"github.com/credence/credence/node/gateway"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/payment"
	"github.com/credence/credence/payment/interop"
	"github.com/credence/credence/protocol"
)

const price protocol.Money = 8000

// newcomersPrice is that of the devnet's gateway, whose pundit has no record yet.
const newcomersPrice = home.OpinionPrice / 4

var schemes = []protocol.Scheme{protocol.Exact, protocol.BatchSettlement}

// world is a chain that runs in real time, with a faucet.
type world struct {
	*testing.T
	network home.Network
	client  *chain.Client
}

func newWorld(t *testing.T, network home.Network) world {
	t.Helper()
	client, err := chain.NewClient(network.Chain())
	require.NoError(t, err)
	t.Cleanup(client.Close)
	return world{t, network, client}
}

func (w world) funded(gas bool) *protocol.Key {
	key := chaintest.Key(w)
	require.NoError(w, w.client.Faucet(w.Context(), key.Address(), gas))
	return key
}

func (w world) signer(key *protocol.Key) *interop.Signer {
	signer, err := interop.NewSigner(w.Context(), w.client.Config, key)
	require.NoError(w, err)
	return signer
}

// gain is by how much an account's USDC differs from what the faucet gave it.
func (w world) gain(key *protocol.Key) protocol.Money {
	balance, err := chain.NewFollower(w.client).Balance(w.Context(), key.Address())
	require.NoError(w, err)
	return balance - devchain.FaucetUSDC
}

func (w world) node(key *protocol.Key, options node.Options, change func(*home.Config)) *node.Node {
	config := home.DefaultConfig()
	change(&config)
	options.Settings = home.Settings{Home: home.Home(w.TempDir()), Address: key.Address(), Config: config, Network: w.network}
	options.Mode, options.Key, options.Log = node.Serve, key, chaintest.Log(w)
	started, err := node.Start(w.Context(), options)
	require.NoError(w, err)
	w.Cleanup(func() { require.NoError(w, started.Close()) })
	return started
}

func (w world) serve(handler http.Handler, path string) *home.URL {
	server := httptest.NewServer(handler)
	w.Cleanup(server.Close)
	address := new(home.URL)
	require.NoError(w, address.UnmarshalText([]byte(server.URL+path)))
	return address
}

func startDevnet(t *testing.T) (devnet.Ready, home.Network) {
	t.Helper()
	readies, dir := make(chan devnet.Ready, 1), t.TempDir()
	chaintest.Go(t, func(ctx context.Context) {
		defer close(readies)
		assert.NoError(t, devnet.Run(ctx, devnet.Options{
			Dir: dir, Panel: filepath.Join("..", "..", "cmd", "credence", "testdata", "panel.csv"),
			OnReady: func(ready devnet.Ready) error { readies <- ready; return nil }, OnEvent: func(devnet.Event) error { return nil },
		}))
	})
	ready := <-readies
	network, err := home.LoadNetwork(ready.Network)
	require.NoError(t, err)
	return ready, network
}

func TestOnADevnet(t *testing.T) {
	t.Parallel()
	ready, network := startDevnet(t)
	for name, test := range map[string]func(world, devnet.Ready, protocol.Scheme){
		"the TypeScript client buys from us": typeScriptBuys,
		"the Go client buys from us":         goBuys,
		"the MCP client buys from us":        mcpBuys,
		"we buy from the Go server":          weBuy,
	} {
		for _, scheme := range schemes {
			t.Run(name+" by "+string(scheme), func(t *testing.T) {
				t.Parallel()
				test(newWorld(t, network), ready, scheme)
			})
		}
	}
	t.Run("we settle through the facilitator", func(t *testing.T) {
		t.Parallel()
		weSettle(newWorld(t, network))
	})
}

func (w world) listing(url string) (listing gateway.Listing) {
	request, err := http.NewRequestWithContext(w.Context(), http.MethodGet, url, nil)
	require.NoError(w, err)
	response, err := http.DefaultClient.Do(request)
	require.NoError(w, err)
	defer response.Body.Close()
	require.NoError(w, json.NewDecoder(response.Body).Decode(&listing))
	return listing
}

func typeScriptBuys(w world, ready devnet.Ready, scheme protocol.Scheme) {
	key := w.funded(false)
	// The second comes a minute after the first, which is too long for one wait.
	chaintest.WaitFor(w, "half a minute of the chain's", func() bool {
		return slices.ContainsFunc(w.listing(ready.Gateway).Questions, func(q gateway.Question) bool {
			left := time.Until(time.Unix(int64(q.Closes), 0))
			return left > 30*time.Second && left < 210*time.Second
		})
	})
	chaintest.WaitFor(w, "two questions that stay open", func() bool {
		questions := w.listing(ready.Gateway).Questions
		return len(questions) >= 2 && time.Until(time.Unix(int64(questions[1].Closes), 0)) > 30*time.Second
	})
	for range 2 { // the second run has to find the channel again
		script := exec.CommandContext(w.Context(), filepath.Join("node_modules", ".bin", "tsx"), "buy.ts", ready.Gateway, ready.RPC, string(scheme))
		script.Env = append(os.Environ(), "PRIVATE_KEY="+hexutil.Encode(crypto.FromECDSA(key.Private())))
		output, err := script.CombinedOutput()
		require.NoError(w, err, "run `npm ci` first\n%s", output)
		require.Regexp(w, `^(.+ \[ \d+(, \d+)+ \]\n){2}$`, string(output))
	}
	require.Equal(w, -4*newcomersPrice, w.gain(key))
}

func goBuys(w world, ready devnet.Ready, scheme protocol.Scheme) {
	key, url := w.funded(false), w.listing(ready.Gateway).Services[0].URL
	buy := func(client interop.Client) {
		answer, err := interop.Post(w.Context(), client.Client, url, fmt.Appendf(nil, `{"question":%q}`, ready.Question))
		require.NoError(w, err)
		_, err = protocol.Verify[protocol.Forecast](w.client.Network(), answer)
		require.NoError(w, err)
	}
	client, purchases := interop.NewClient(w.signer(key), scheme, 0, nil), 2
	buy(client)
	if scheme == protocol.BatchSettlement {
		// It goes on past a top-up, and a client that has lost its books finds its place again.
		for purchases = 2; purchases < 13; purchases++ {
			buy(client)
		}
		client = interop.NewClient(w.signer(key), scheme, 0, nil)
	}
	if buy(client); scheme == protocol.BatchSettlement {
		refunded, err := client.Channels.Refund(w.Context(), url, nil)
		require.NoError(w, err)
		require.True(w, refunded.Success)
	}
	require.Equal(w, -protocol.Money(purchases)*newcomersPrice, w.gain(key))
}

func mcpBuys(w world, ready devnet.Ready, scheme protocol.Scheme) {
	transport := &mcp.StreamableClientTransport{Endpoint: ready.Gateway + w.listing(ready.Gateway).MCP}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(w.Context(), transport, nil)
	require.NoError(w, err)
	defer func() { require.NoError(w, session.Close()) }()
	key := w.funded(false)
	official := interop.NewClient(w.signer(key), scheme, 0, nil)
	client := x402mcp.NewX402MCPClient(session, official.Payments, x402mcp.Options{})

	free, err := client.CallTool(w.Context(), "questions", map[string]any{})
	require.NoError(w, err)
	require.Contains(w, free.Content[0].Text, ready.Question.String())
	refused, err := client.CallTool(w.Context(), "opinion", map[string]any{"question": "nonsense"})
	require.NoError(w, err)
	require.True(w, refused.IsError && !refused.PaymentMade)

	for range 2 {
		paid, err := client.CallTool(w.Context(), "opinion", map[string]any{"question": ready.Question.String()})
		require.NoError(w, err)
		require.True(w, paid.PaymentMade && !paid.IsError && paid.PaymentResponse.Success, "%+v", paid)
		forecast, err := protocol.Verify[protocol.Forecast](w.client.Network(), []byte(paid.Content[0].Text))
		require.NoError(w, err)
		require.Equal(w, ready.Question, forecast.Body().Question)
	}
	if scheme == protocol.BatchSettlement {
		_, err := official.Channels.Refund(w.Context(), w.listing(ready.Gateway).Services[0].URL, nil)
		require.NoError(w, err)
	}
	require.Equal(w, -2*newcomersPrice, w.gain(key))
}

func weBuy(w world, ready devnet.Ready, scheme protocol.Scheme) {
	sellers, key := w.funded(false), w.funded(true)
	server := interop.NewServer(w.signer(sellers), interop.NewFacilitator(w.signer(w.funded(true))), scheme, price,
		http.HandlerFunc(func(reply http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(reply, `{"probabilities":[0.5,0.3,0.2]}`)
		}))
	source := home.WebSource{Name: "official", URL: w.serve(server, "/answer"), Price: home.Amount{Money: price}}
	buyer := w.node(key, node.Options{}, func(c *home.Config) { c.BuyFrom = []home.WebSource{source} })
	require.NoError(w, buyer.Swarm.CatchUp(w.Context()))

	asked, err := api.Ask.Do(w.Context(), buyer.Backend, api.AskInput{Question: ready.Question.String(), From: "official"})
	require.NoError(w, err)
	require.Equal(w, protocol.Probabilities{5000, 3000, 2000}, asked.Probabilities)
	chaintest.WaitFor(w, "any deposit to be confirmed", func() bool { return buyer.Purses.Depositing() == 0 })
	second, err := buyer.Buyer.Buy(w.Context(), payment.Order{Seller: asked.Seller, Foreign: true, URL: source.URL.String(), Request: []byte("{}"), MaxPrice: price})
	require.NoError(w, err)
	require.Equal(w, scheme, second.Scheme)

	if scheme == protocol.BatchSettlement {
		_, _, err := server.Channels.ClaimAndSettle(w.Context(), nil)
		require.NoError(w, err)
		closed, err := api.Close.Do(w.Context(), buyer.Backend, api.None{})
		require.NoError(w, err)
		require.Equal(w, 1, closed.Closed, "the server refunds")
	}
	require.Equal(w, []protocol.Money{-2 * price, 2 * price}, []protocol.Money{w.gain(key), w.gain(sellers)})
}

func weSettle(w world) {
	w.network.Peers = nil // or the devnet's pundits would buy from it too
	facilitator, sellers, buyers := w.serve(interop.NewFacilitator(w.signer(w.funded(true))), ""), w.funded(false), w.funded(false)
	seller := w.node(sellers, node.Options{Role: interop.Fixed{Price: price, Answer: []byte("{}")}}, func(c *home.Config) {
		c.Role, c.Facilitator, c.Web.Listen, c.Name = protocol.Informant, facilitator, "127.0.0.1:0", "gasless"
	})
	listed := w.listing(seller.Gateway).Services[0]
	require.Len(w, listed.Accepts, 1, "channels take gas")
	_, err := interop.Post(w.Context(), interop.NewClient(w.signer(buyers), protocol.Exact, 0, nil).Client, listed.URL, nil)
	require.NoError(w, err)
	require.Equal(w, price, w.gain(sellers))

	_, err = api.Send.Do(w.Context(), seller.Backend, api.SendInput{To: buyers.Address(), Amount: new(price)})
	require.NoError(w, err)
	require.Zero(w, w.gain(buyers))
}

// onlyV1 is a client that has never heard of version 2's header.
type onlyV1 struct{}

func (onlyV1) RoundTrip(r *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(r)
	if err == nil {
		response.Header.Del("Payment-Required")
	}
	return response, err
}

// Version 1 knows chains only by name, so this local one takes Base Sepolia's ID.
func TestTheGoClientBuysFromUsInVersion1(t *testing.T) {
	t.Parallel()
	local, err := devchain.Start(t.Context(), devchain.Options{ID: 84532, Issuer: chaintest.Key(t)})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, local.Close()) })
	onTime := make(chan struct{})
	close(onTime)
	chaintest.Go(t, func(ctx context.Context) { assert.NoError(t, local.Run(ctx, onTime)) })

	w := newWorld(t, home.NetworkOf(local.Config))
	sellers := w.funded(true)
	seller := w.node(sellers, node.Options{Role: interop.Fixed{Price: price, Answer: []byte("{}")}}, func(c *home.Config) {
		c.Role, c.Web.Listen = protocol.Informant, "127.0.0.1:0"
	})
	client := x402.Newx402Client().RegisterV1("base-sepolia", v1client.NewExactEvmSchemeV1(w.signer(w.funded(false))))
	_, err = interop.Post(t.Context(), interop.Paying(client, onlyV1{}), w.listing(seller.Gateway).Services[0].URL, nil)
	require.NoError(t, err)
	require.Equal(t, price, w.gain(sellers))
}

func TestTheDocsShowTheTypeScriptThatIsTested(t *testing.T) {
	t.Parallel()
	script, err := os.ReadFile("buy.ts")
	require.NoError(t, err)
	docs, err := os.ReadFile(filepath.Join("..", "..", "docs", "payments.md"))
	require.NoError(t, err)
	require.Contains(t, string(docs), string(script))
}
