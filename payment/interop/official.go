// Package interop puts x402's official Go SDK and Credence nodes on one local
// chain, to test them against each other and to race them. It is a module of its
// own, so that the product does not depend on the SDK.
package interop

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	x402 "github.com/x402-foundation/x402/go/v2"
	x402http "github.com/x402-foundation/x402/go/v2/http"
	"github.com/x402-foundation/x402/go/v2/http/nethttp"
	channelclient "github.com/x402-foundation/x402/go/v2/mechanisms/evm/batch-settlement/client"
	channelfacilitator "github.com/x402-foundation/x402/go/v2/mechanisms/evm/batch-settlement/facilitator"
	channelserver "github.com/x402-foundation/x402/go/v2/mechanisms/evm/batch-settlement/server"
	exactclient "github.com/x402-foundation/x402/go/v2/mechanisms/evm/exact/client"
	exactfacilitator "github.com/x402-foundation/x402/go/v2/mechanisms/evm/exact/facilitator"
	exactserver "github.com/x402-foundation/x402/go/v2/mechanisms/evm/exact/server"

	"github.com/credence/credence/chain"
	wire "github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

func networkOf(on chain.Config) x402.Network { return x402.Network(wire.NetworkOf(on.ID)) }

// Facilitator is the SDK's, for both schemes.
type Facilitator struct{ *x402.X402Facilitator }

// NewFacilitator makes one that pays gas from a signer's key.
func NewFacilitator(signer *Signer) Facilitator {
	networks := []x402.Network{networkOf(signer.on)}
	return Facilitator{x402.Newx402Facilitator().
		Register(networks, exactfacilitator.NewExactEvmScheme(signer, nil)).
		Register(networks, channelfacilitator.NewBatchSettlementEvmScheme(signer, signer))}
}

// GetSupported lets a server call the facilitator in process.
func (f Facilitator) GetSupported(context.Context) (x402.SupportedResponse, error) {
	return f.X402Facilitator.GetSupported(), nil
}

// ServeHTTP serves /supported, /verify and /settle, which the SDK leaves to its users.
func (f Facilitator) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var request struct{ PaymentPayload, PaymentRequirements json.RawMessage }
	err := json.NewDecoder(r.Body).Decode(&request)
	switch {
	case r.URL.Path == "/supported":
		err = answer(w)(f.GetSupported(r.Context()))
	case err != nil:
	case r.URL.Path == "/verify":
		err = answer(w)(f.Verify(r.Context(), request.PaymentPayload, request.PaymentRequirements))
	default:
		err = answer(w)(f.Settle(r.Context(), request.PaymentPayload, request.PaymentRequirements))
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
	}
}

func answer(w io.Writer) func(any, error) error {
	return func(response any, err error) error {
		if err != nil {
			return err
		}
		return json.NewEncoder(w).Encode(response)
	}
}

// Server is the SDK's, selling a handler's answers at POST /answer.
type Server struct {
	http.Handler
	Channels *channelserver.BatchSettlementChannelManager
}

// NewServer makes one that takes one scheme, keeps its channels in memory, and is paid at the seller's address.
func NewServer(seller *Signer, facilitator Facilitator, scheme protocol.Scheme, price protocol.Money, handler http.Handler) Server {
	network := networkOf(seller.on)
	channels := channelserver.NewBatchSettlementEvmScheme(seller.Address(), &channelserver.BatchSettlementEvmSchemeServerConfig{ReceiverAuthorizerSigner: seller})
	amount := map[string]any{"amount": price.Micro(), "asset": seller.on.Contracts.USDC.Hex(), "extra": map[string]any{"name": "USDC", "version": "2"}}
	paid := nethttp.X402Payment(nethttp.Config{
		Routes:      x402http.RoutesConfig{"POST /answer": {Accepts: x402http.PaymentOptions{{Scheme: string(scheme), Network: network, PayTo: seller.Address(), Price: amount}}}},
		Facilitator: facilitator,
		Schemes:     []nethttp.SchemeConfig{{Network: network, Server: exactserver.NewExactEvmScheme()}, {Network: network, Server: channels}},
	})
	return Server{paid(handler), channelserver.NewBatchSettlementChannelManager(channelserver.ChannelManagerConfig{
		Scheme: channels, Facilitator: facilitator, Receiver: seller.Address(), Token: seller.on.Contracts.USDC.Hex(), Network: network,
	})}
}

// Client is the SDK's, for one scheme.
type Client struct {
	*http.Client
	Payments *x402.X402Client
	Channels *channelclient.BatchSettlementEvmScheme
}

// NewClient makes one that deposits so much at a time, or as the SDK sees fit if that is 0.
func NewClient(buyer *Signer, scheme protocol.Scheme, deposit protocol.Money, transport http.RoundTripper) Client {
	var options channelclient.BatchSettlementEvmSchemeOptions
	if deposit > 0 {
		options.DepositStrategy = func(context.Context, channelclient.DepositStrategyContext) (channelclient.DepositStrategyResult, error) {
			return channelclient.DepositStrategyResult{Amount: deposit.Micro()}, nil
		}
	}
	client, channels := x402.Newx402Client(x402.WithSpendControlsDisabled()), channelclient.NewBatchSettlementEvmScheme(buyer, &options)
	if scheme == protocol.Exact {
		client.Register(networkOf(buyer.on), exactclient.NewExactEvmScheme(buyer, nil))
	} else {
		client.Register(networkOf(buyer.on), channels)
	}
	return Client{Paying(client, transport), client, channels}
}

// Paying is an HTTP client that pays as an x402 client does.
func Paying(client *x402.X402Client, transport http.RoundTripper) *http.Client {
	return x402http.WrapHTTPClientWithPayment(&http.Client{Transport: transport}, x402http.Newx402HTTPClient(client))
}

// Post gives the body of a 200, and otherwise an error.
func Post(ctx context.Context, client *http.Client, url string, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(response.Body); response.StatusCode != http.StatusOK {
		quote, _ := wire.QuoteHeader.Get(response.Header) // it may say why
		return nil, fmt.Errorf("%s: %s %s", response.Status, string(quote.Error), body)
	}
	return body, err
}
