package payment

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/credence/credence/chain"
	"github.com/credence/credence/payment/x402"
	"github.com/credence/credence/protocol"
)

// How long an EIP-3009 authorization lasts, be it for a payment or a deposit.
const (
	// Life is what we ask for.
	Life = time.Minute
	// maxSignedLife bounds how long a seller can keep our budget in doubt.
	maxSignedLife = 5 * time.Minute
	// minLifeLeft is the specification's time to get one into a block.
	minLifeLeft = 6 * time.Second
	// maxLifeLeft bounds how long a buyer can keep a sale in doubt.
	maxLifeLeft = 15 * time.Minute
)

// Expiry is when an authorization that we sign now, as asked, ends.
func Expiry(asked x402.Requirements, now protocol.Time) protocol.Time {
	return now + protocol.Time(min(max(asked.MaxTimeoutSeconds, 0), int(protocol.SecondsOf(maxSignedLife))))
}

// GoodExpiry reports whether a seller takes an authorization that ends at some time.
func GoodExpiry(validBefore, now protocol.Time) bool {
	return validBefore >= now.Add(minLifeLeft) && validBefore <= now.Add(maxLifeLeft)
}

// Requirements is terms in a scheme, on a chain's USDC, with no Extra yet.
func Requirements(on chain.Config, scheme protocol.Scheme, terms Terms) x402.Requirements {
	return x402.Requirements{
		Scheme: scheme, Network: x402.NetworkOf(on.ID), Asset: on.Contracts.USDC.Hex(),
		Amount: terms.Amount.Micro(), PayTo: terms.PayTo.Hex(), MaxTimeoutSeconds: int(protocol.SecondsOf(Life)),
	}
}

// ExtraOf reads what a seller asks beside its terms. Its error is ErrPass.
func ExtraOf(asked x402.Requirements) (extra x402.Extra, err error) {
	if len(asked.Extra) > 0 && (json.Unmarshal(asked.Extra, &extra) != nil || !extra.ByAuthorization()) {
		err = fmt.Errorf("%w: it wants something other than an EIP-3009 authorization", ErrPass)
	}
	return extra, err
}

// Parts is what a scheme is made of. Without Domain, Key and Sender, it can still reconcile.
type Parts struct {
	Client   *chain.Client
	Follower *chain.Follower
	// Domain is the token's. We sign under it, whatever domain a seller names.
	Domain protocol.SigningDomain
	Key    *protocol.Key
	Sender *chain.Sender
}
