package discovery

import (
	"context"
	"reflect"
	"time"

	"github.com/credence/credence/protocol"
)

const (
	offerLife = 30 * time.Minute
	// offerRenewal is how much of its life an offer has left when it is renewed.
	offerRenewal = 15 * time.Minute
)

// Advertise announces terms as the node's offer, unless its live offer says
// the same and has long to run. It fills in the addresses and times.
func (s *Swarm) Advertise(ctx context.Context, signer protocol.Signer, terms protocol.Offer) error {
	for _, addr := range s.Host.Addrs() {
		if len(terms.Addrs) < protocol.MaxOfferAddrs {
			terms.Addrs = append(terms.Addrs, addr.String())
		}
	}
	now := s.Directory.now()
	current, live := s.Directory.Offer(signer.Address())
	terms.Issued, terms.Expires = current.Body().Issued, current.Body().Expires
	if live && terms.Expires.Sub(now) > offerRenewal && reflect.DeepEqual(terms, current.Body()) {
		return nil
	}
	terms.Issued, terms.Expires = max(terms.Issued+1, now), now.Add(offerLife)
	signed, err := protocol.Sign(signer, terms)
	if err != nil {
		return err
	}
	return s.Announce(ctx, signed.Bytes())
}
